import { useLayoutEffect, useRef } from "preact/hooks";
import { PictureLoader } from "../core/pictures.js";

/** @import {Query} from "../core/api.js" */

/**
 * A picture from the printing code. It follows the game, and keeps its last good state while that has an error.
 * @param {object} props
 * @param {string} props.route It may not change.
 * @param {string} props.label
 * @param {Query} props.subject What it is a picture of.
 * @param {Query} [props.query] How it is drawn.
 * @param {string} [props.body]
 * @param {(headers: Headers) => void} [props.onArrive] Hears what came with a picture, once that is on show.
 * @param {string | Record<string, string | number>} [props.style]
 */
export function Picture({ route, label, subject, query, body, onArrive, style }) {
  const image = useRef(/** @type {HTMLImageElement | null} */ (null));
  const loader = useRef(/** @type {PictureLoader | undefined} */ (undefined));
  useLayoutEffect(() => {
    loader.current ??= new PictureLoader(/** @type {HTMLImageElement} */ (image.current), route);
    loader.current.arrived = onArrive ?? (() => {});
    loader.current.show(subject, { query, body });
  });
  useLayoutEffect(() => () => loader.current?.release(), []);
  return <img ref={image} class="picture" alt={label} draggable={false} style={style} />;
}
