// Holds the grid still, though the legend grows or the list of problems opens.
import { useLayoutEffect, useMemo } from "preact/hooks";

/** @import {Pair} from "../core/types.js" */
/** @import {Camera} from "../kit/camera.js" */
/** @import {Board} from "./board.js" */

/**
 * Once work has begun, a map that fitted its window is fitted again only for another window or another grid.
 * @param {Camera} camera @param {Board} board @param {Pair} origin Of the grid, in the picture on show.
 */
export function useSteadiness(camera, board, origin) {
  const hold = useMemo(() => {
    /** The camera's centre, for as long as the user has not moved it. @type {unknown} */
    let held;
    return {
      origin,
      begin() {
        held = camera.fitted ? camera.centre.value : held;
        camera.fitted = false;
      },
      /** @param {number} across @param {number} down In mm. */
      shift(across, down) {
        const old = camera.centre.value;
        if (!camera.fitted) {
          camera.centre.value = [old[0] + across, old[1] + down];
          held = held === old ? camera.centre.value : held;
        }
      },
      refit: () => held === camera.centre.value && camera.fit(),
    };
  }, [camera]);

  useLayoutEffect(() => {
    const surface = /** @type {HTMLElement} */ (camera.surface);
    const leaving = new AbortController();
    let height = surface.clientHeight;
    const observer = new ResizeObserver(() => {
      hold.shift(0, (surface.clientHeight - height) / 2 / camera.scale.value);
      height = surface.clientHeight;
    });
    observer.observe(surface);
    for (const type of ["pointerdown", "keydown"]) {
      surface.closest(".map-view")?.addEventListener(type, hold.begin, { signal: leaving.signal, capture: true });
    }
    surface.addEventListener("pointermove", hold.begin, leaving);
    addEventListener("resize", hold.refit, leaving);
    return () => (observer.disconnect(), leaving.abort());
  }, [camera]);

  useLayoutEffect(() => {
    hold.shift(origin[0] - hold.origin[0], origin[1] - hold.origin[1]);
    hold.origin = origin;
  }, [camera, ...origin]);

  const { grid, columns, rows, cell_mm: cell } = board.component;
  useLayoutEffect(() => {
    camera.size = board.reading.sheet.size; // its picture may not have come yet
    hold.refit();
  }, [grid, columns, rows, cell]);
}
