// Holds the map still under the pointer, though the legend grows or the list of problems opens.
import { useLayoutEffect } from "preact/hooks";

/** @import {Camera} from "../kit/camera.js" */

/** A map that fitted its window is fitted again once the pointer has left. @param {Camera} camera */
export function useSteadiness(camera) {
  useLayoutEffect(() => {
    const surface = /** @type {HTMLElement} */ (camera.surface);
    const leaving = new AbortController();
    let height = surface.clientHeight;
    /** The camera's centre, for as long as the user has not moved it. @type {unknown} */
    let held;
    function hold() {
      held = camera.fitted ? camera.centre.value : held;
      camera.fitted = false;
    }
    const observer = new ResizeObserver(() => {
      const [growth, old] = [surface.clientHeight - height, camera.centre.value];
      height = surface.clientHeight;
      if (!camera.fitted) {
        camera.centre.value = [old[0], old[1] + growth / 2 / camera.scale.value];
        held = held === old ? camera.centre.value : held;
      }
    });
    observer.observe(surface);
    surface.addEventListener("pointerdown", hold, leaving);
    surface.addEventListener("pointermove", hold, leaving);
    surface.addEventListener("pointerleave", () => held === camera.centre.value && camera.fit(), leaving);
    return () => (observer.disconnect(), leaving.abort());
  }, [camera]);
}
