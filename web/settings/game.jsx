/** @import {State, ViewProps} from "../core/types.js" */

/** @param {{state: State}} props */
export function GamePage(props) {
  return <p class="empty">GamePage {Object.keys(props).length}</p>;
}
