import { useState } from "preact/hooks";
import { arrows, Button } from "../kit/controls.jsx";
import { words } from "./words.js";

/** @import {JSX} from "preact" */

const batch = 120;

/** @param {JSX.TargetedKeyboardEvent<HTMLElement>} event */
function stepByArrow(event) {
  const arrow = arrows[event.key];
  const all = [...event.currentTarget.querySelectorAll("button")];
  if (arrow) {
    const across = all.filter(({ offsetTop }) => offsetTop === all[0].offsetTop).length;
    all[all.findIndex((one) => one === event.target) + arrow[0] + across * arrow[1]]?.focus();
    event.preventDefault();
  }
}

/**
 * @param {object} props
 * @param {string[]} props.names
 * @param {(name: string) => string} props.sourceOf
 * @param {(name: string) => string} props.captionOf
 * @param {(name: string) => unknown} props.onChoose
 */
export function Thumbnails({ names, sourceOf, captionOf, onChoose }) {
  const [most, setMost] = useState(batch);
  const [tabStop, setTabStop] = useState(0);
  if (names.length === 0) {
    return <p class="empty">{words.nothingFound}</p>;
  }
  return (
    <>
      <div class="picker-thumbnails" onKeyDown={stepByArrow}>
        {names.slice(0, most).map((name, n) => (
          <Button
            key={name}
            title={name}
            tabIndex={n === tabStop ? 0 : -1}
            onFocus={() => setTabStop(n)}
            onClick={() => onChoose(name)}
          >
            <img src={sourceOf(name)} alt="" loading="lazy" draggable={false} />
            <span>{captionOf(name)}</span>
          </Button>
        ))}
      </div>
      {names.length > most && <Button onClick={() => setMost(most + batch)}>{words.more(names.length - most)}</Button>}
    </>
  );
}
