/** @import {State, ViewProps} from "../core/types.js" */

/** @param {{state: State}} props */
export function PrintPage(props) {
  return <p class="empty">PrintPage {Object.keys(props).length}</p>;
}
