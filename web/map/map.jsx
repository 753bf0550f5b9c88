/** @import {State, ViewProps} from "../core/types.js" */

/** @param {ViewProps} props */
export function MapView(props) {
  return <p class="empty">MapView {Object.keys(props).length}</p>;
}
