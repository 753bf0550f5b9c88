// A game's first page. Each costs the server a whole reading, so only those on screen are fetched, and few at a time.
import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal, request } from "../core/api.js";
import { Icon } from "../kit/controls.jsx";

/** @import {Query} from "../core/api.js" */
/** @typedef {{picture?: string, title?: string}} Found */

const mostAtOnce = 2;
/** Shown at once on coming back, until the new ones are there. @type {Map<string, Found>} */
const known = new Map();
/** @type {Set<() => Promise<void>>} */
const waiting = new Set();
let loading = 0;

function loadMore() {
  for (const load of [...waiting].slice(0, mostAtOnce - loading)) {
    waiting.delete(load);
    loading += 1;
    load().finally(() => {
      loading -= 1;
      loadMore();
    });
  }
}

/** A game with no pages has no cover, but may still have a title. @param {Query} query @returns {Promise<Found>} */
async function fetchCover(query) {
  try {
    const response = await request("cover", query);
    const title = JSON.parse(response.headers.get("X-Title") ?? '""');
    return { picture: URL.createObjectURL(await response.blob()), title };
  } catch (fault) {
    if (!(fault instanceof Refusal)) {
      throw fault;
    }
    return { title: query.kind ? "" : (await (await request("state", query)).json()).game?.title };
  }
}

/** Give `frame` to a `Cover`. @param {Query} query A `game` or a `kind`. @param {string} name Indexes get reused. */
export function useCover(query, name) {
  const key = JSON.stringify([query, name]);
  const frame = useRef(/** @type {HTMLSpanElement | null} */ (null));
  const [found, setFound] = useState(known.get(key));
  useEffect(() => {
    if (query.kind && found) {
      return undefined; // what ships with the program does not change
    }
    const load = async () => {
      observer.disconnect();
      const latest = await fetchCover(query).catch(() => undefined);
      if (latest) {
        URL.revokeObjectURL(known.get(key)?.picture ?? "");
        known.set(key, latest);
        setFound(latest);
      }
    };
    const observer = new IntersectionObserver((entries) => {
      waiting[entries.at(-1)?.isIntersecting ? "add" : "delete"](load);
      loadMore();
    });
    observer.observe(/** @type {Element} */ (frame.current));
    return () => {
      observer.disconnect();
      waiting.delete(load);
    };
  }, [key]);
  return { frame, found };
}

/** @param {ReturnType<typeof useCover> & {standIn?: string}} props */
export function Cover({ frame, found, standIn }) {
  return (
    <span ref={frame} class={`home-cover ${found && !found.picture ? "bare" : ""}`} aria-hidden="true">
      {found?.picture && <img src={found.picture} alt="" draggable={false} />}
      {found && !found.picture && (
        <>
          <Icon name="tiles" />
          {standIn}
        </>
      )}
    </span>
  );
}
