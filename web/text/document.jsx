/** @import {State, ViewProps} from "../core/types.js" */

/** @param {ViewProps} props */
export function DocumentView(props) {
  return <p class="empty">DocumentView {Object.keys(props).length}</p>;
}
