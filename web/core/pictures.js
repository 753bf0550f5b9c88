// Pictures from the server, fetched only while they are on screen.
import { givenIn, isBroken, request } from "./api.js";

/** @import {Query} from "./api.js" */

// A browser opens six connections to a server: one waits for changes, and one is left for data.
const mostAtOnce = 4;
const mostPiecesTogether = 24;

/** @type {WeakMap<Element, PictureLoader>} */
const pictures = new WeakMap();
/** @type {Set<PictureLoader>} */
const onScreen = new Set();
/** @type {Map<PictureLoader, Promise<unknown>>} */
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

/**
 * @typedef {{query: Query, body?: string, look: string}} Order `look` names the picture that is on show.
 * @typedef {{response: Response, look: string, content?: Blob | string}} Delivery A text is an address. One with the look on show has no content.
 */

/** @param {string} route @param {Order} order @returns {Promise<Delivery>} */
async function fetchPicture(route, { query, body }) {
  const response = await request(route, query, { body });
  return { response, look: "", content: await response.blob() };
}

/** @param {{svg?: string, png?: string}} piece */
function contentOf({ svg, png }) {
  if (png) {
    return `data:image/png;base64,${png}`;
  }
  return svg ? new Blob([svg], { type: "image/svg+xml" }) : undefined;
}

/**
 * A save leaves most of a gallery as it was, so one request asks for them all, and only those that changed are sent.
 * @param {Order[]} orders
 * @param {boolean} [latest] Of the newest reading, errors and all.
 * @returns {Promise<Delivery>[]}
 */
function fetchPieces(orders, latest = false) {
  const body = JSON.stringify(orders.map(({ query, look }) => givenIn({ ...query, look })));
  const answer = request("pieces", { latest }, { body }).then(async (response) => ({
    response,
    all: await response.json(),
  }));
  return orders.map(async (order, n) => {
    const { response, all } = await answer;
    if (!all[n] && !latest) {
      return fetchPieces([order], true)[0]; // it was added after the last reading without errors
    }
    return { response, look: all[n].look, content: contentOf(all[n]) };
  });
}

/** @param {PictureLoader[]} group Pieces, or one picture of another kind. */
function load(group) {
  const [{ route }] = group;
  const orders = group.map((picture) => picture.order());
  const deliveries = route === "piece" ? fetchPieces(orders) : [fetchPicture(route, orders[0])];
  const loaded = Promise.all(group.map((picture, n) => picture.receive(deliveries[n]))).finally(() => {
    group.forEach((picture) => loading.delete(picture));
    loadMore();
  });
  group.forEach((picture) => loading.set(picture, loaded));
}

function loadMore() {
  while (new Set(loading.values()).size < mostAtOnce) {
    const waiting = [...onScreen].filter((picture) => picture.stale && !loading.has(picture));
    if (waiting.length === 0) {
      return;
    }
    const pieces = waiting.filter(({ route }) => route === "piece").slice(0, mostPiecesTogether);
    load(pieces.includes(waiting[0]) ? pieces : [waiting[0]]);
  }
}

/**
 * A browser shows a small bitmap much sooner than the outlines of a card's letters. A large piece stays a drawing.
 * @param {number} shown The piece's longer side on the page, in CSS pixels.
 * @returns {Query}
 */
export function sharpAt(shown) {
  const [step, most] = [25, 1600];
  const pixels = Math.ceil((shown * devicePixelRatio) / step) * step;
  return pixels <= most ? { pixels } : {};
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
  /** @type {{query: Query, body?: string} | undefined} */
  #request;
  #subject = "";
  #fetched = "";
  #look = "";
  /** The subject of the picture that is shown, if it was drawn from a game without errors. */
  #good = "";

  /** @param {HTMLImageElement} element @param {string} route */
  constructor(element, route) {
    this.element = element;
    this.route = route;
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

  /** It is then stale no longer. @returns {Order} */
  order() {
    this.#fetched = this.#wanted;
    return { query: {}, ...this.#request, look: this.#look };
  }

  /** @param {Promise<Delivery>} delivery Of the order that was just made. */
  async receive(delivery) {
    const subject = this.#subject;
    try {
      const { response, look, content } = await delivery;
      const broken = isBroken(response);
      if (!broken || this.#good !== subject) {
        this.#good = broken ? "" : subject;
        this.#look = look;
        if (content) {
          await this.#replace(content);
        }
        this.arrived(response.headers);
      }
    } catch {
      // The old picture stays. The list of problems or the status line says why.
    }
  }

  /** @param {Blob | string} content */
  async #replace(content) {
    const old = this.element.src;
    this.element.src = content instanceof Blob ? URL.createObjectURL(content) : content;
    await this.element.decode().finally(() => URL.revokeObjectURL(old));
  }

  release() {
    observer.unobserve(this.element);
    onScreen.delete(this);
    URL.revokeObjectURL(this.element.src);
  }
}
