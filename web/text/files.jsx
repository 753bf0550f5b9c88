/** @import {State, ViewProps} from "../core/types.js" */

/** @param {{state: State}} props */
export function FilesPage(props) {
  return <p class="empty">FilesPage {Object.keys(props).length}</p>;
}
