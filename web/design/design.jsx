/** @import {State, ViewProps} from "../core/types.js" */

/** @param {ViewProps} props */
export function DesignView(props) {
  return <p class="empty">DesignView {Object.keys(props).length}</p>;
}
