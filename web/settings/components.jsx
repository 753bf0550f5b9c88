/** @import {State, ViewProps} from "../core/types.js" */

/** @param {{state: State}} props */
export function FirstSteps(props) {
  return <p class="empty">FirstSteps {Object.keys(props).length}</p>;
}

/** @param {{}} props */
export function AddComponent(props) {
  return <p class="empty">AddComponent {Object.keys(props).length}</p>;
}
