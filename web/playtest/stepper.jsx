// One game, to step through on the board.
import { useState } from "preact/hooks";
import { IconButton, Slider } from "../kit/controls.jsx";
import { Moment } from "./field.jsx";
import { setUpLength } from "./replay.js";
import { words } from "./words.js";

/** @import {Battle} from "./types.js" */

/** @param {{battle: Battle}} props */
export function Stepper({ battle }) {
  const { record } = battle;
  const [first, end] = [setUpLength(record), record.events.length];
  const [count, setCount] = useState(first);
  const last = count > first ? record.events[count - 1] : undefined;
  return (
    <>
      <div class="playtest-steps">
        <IconButton icon="previous" label={words.back} onClick={() => setCount(Math.max(first, count - 1))} />
        <IconButton icon="next" label={words.forward} onClick={() => setCount(Math.min(end, count + 1))} />
        <Slider aria-label={words.move} min={first} max={end} value={count} onSlide={setCount} />
      </div>
      <p class="playtest-caption" aria-live="polite">
        <b>{last ? words.turn(last.turn) : words.setUp}</b> {last?.text} {count === end && <b>{record.text}</b>}
      </p>
      <Moment battle={battle} count={count} />
    </>
  );
}
