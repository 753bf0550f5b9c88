/** @import {State, ViewProps} from "../core/types.js" */

/** @param {ViewProps} props */
export function GalleryView(props) {
  return <p class="empty">GalleryView {Object.keys(props).length}</p>;
}
