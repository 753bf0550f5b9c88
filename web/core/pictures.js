// Pictures from the server, fetched only while they are on screen.
import { isBroken, request } from "./api.js";

/** @import {Query} from "./api.js" */

// A browser opens six connections to a server: one waits for changes, and one is left for data.
const mostAtOnce = 4;

/** @type {WeakMap<Element, PictureLoader>} */
const pictures = new WeakMap();
/** @type {Set<PictureLoader>} */
const onScreen = new Set();
/** @type {Map<PictureLoader, Promise<void>>} */
const loading = new Map();
let edition = 0;

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const picture = pictures.get(target);
    if (picture) {
      onScreen[isIntersecting ? "add" : "delete"](picture);
    }
  }
  loadMore();
});

function loadMore() {
  for (const picture of onScreen) {
    if (loading.size < mostAtOnce && picture.stale && !loading.has(picture)) {
      const loaded = picture.load().finally(() => {
        loading.delete(picture);
        loadMore();
      });
      loading.set(picture, loaded);
    }
  }
}

/** Makes every picture out of date, and waits for those on screen. */
export async function redrawPictures() {
  edition += 1;
  loadMore();
  // Painting or scrolling keeps the queue full, so wait for no more than one screenful.
  for (let left = onScreen.size; left > 0 && loading.size > 0; --left) {
    await Promise.race(loading.values());
  }
}

export class PictureLoader {
  /** Hears what came with a picture, once that is the one on show. @type {(headers: Headers) => void} */
  arrived = () => {};
  #route;
  /** @type {{query: Query, body?: string} | undefined} */
  #request;
  #subject = "";
  #fetched = "";
  #digest = "";
  /** The subject of the picture that is shown, if it was drawn from a game without errors. */
  #good = "";

  /** @param {HTMLImageElement} element @param {string} route */
  constructor(element, route) {
    this.element = element;
    this.#route = route;
    pictures.set(this.element, this);
    observer.observe(this.element);
  }

  /**
   * @param {Query} subject What it is a picture of.
   * @param {{query?: Query, body?: string}} detail How it is drawn. Another body makes it a picture of something else.
   */
  show(subject, { query, body } = {}) {
    this.#subject = JSON.stringify([subject, body]);
    this.#request = { query: { ...subject, ...query }, body };
    if (onScreen.has(this)) {
      loadMore();
    }
  }

  get #wanted() {
    return JSON.stringify([edition, this.#request]);
  }

  get stale() {
    return this.#request !== undefined && this.#fetched !== this.#wanted;
  }

  async load() {
    const subject = this.#subject;
    const { query, body } = this.#request ?? {};
    this.#fetched = this.#wanted;
    try {
      const response = await request(this.#route, query, { body });
      const broken = isBroken(response);
      const blob = await response.blob();
      if (!broken || this.#good !== subject) {
        this.#good = broken ? "" : subject;
        await this.#replace(blob);
        this.arrived(response.headers);
      }
    } catch {
      // The old picture stays. The list of problems or the status line says why.
    }
  }

  /** Parsing an SVG costs more than fetching it, and a save leaves most of a gallery as it was. @param {Blob} blob */
  async #replace(blob) {
    const digest = String(new Uint32Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer())));
    if (digest === this.#digest) {
      return;
    }
    this.#digest = digest;
    const old = this.element.src;
    this.element.src = URL.createObjectURL(blob);
    await this.element.decode().finally(() => URL.revokeObjectURL(old));
  }

  release() {
    observer.unobserve(this.element);
    onScreen.delete(this);
    URL.revokeObjectURL(this.element.src);
  }
}
