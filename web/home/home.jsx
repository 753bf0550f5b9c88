/** @import {State, ViewProps} from "../core/types.js" */

/** @param {{}} props */
export function Home(props) {
  return <p class="empty">Home {Object.keys(props).length}</p>;
}
