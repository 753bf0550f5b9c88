/** @import {State, ViewProps} from "../core/types.js" */

/** @param {ViewProps} props */
export function DataView(props) {
  return <p class="empty">DataView {Object.keys(props).length}</p>;
}
