/** @import {State, ViewProps} from "../core/types.js" */

/** @param {ViewProps} props */
export function ComponentSettings(props) {
  return <p class="empty">ComponentSettings {Object.keys(props).length}</p>;
}
