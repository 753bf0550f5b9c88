// Fields for single values.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PicturePicker } from "../assets/picture-picker.jsx";
import { usualKey, valueAt } from "../core/paths.js";
import { IconButton } from "../kit/controls.jsx";
import { choiceLabel } from "./labels.js";
import { isSide, offeredFor } from "./meanings.js";
import { Typed } from "./typed.jsx";
import { asNumber, asText, isBound, shown } from "./values.js";
import { words } from "./words.js";

/** @import {JSX} from "preact" */
/** @import {ControlProps} from "./types.js" */

/** @param {ControlProps & {read?: (text: string) => unknown, example?: string, tag?: string}} props */
export function Plain({ option, label, value, onChange, read = asText, example, tag }) {
  return (
    <Typed
      name={option.name}
      label={label}
      text={shown(value)}
      placeholder={option.fallback || example}
      lines={typeof value === "string" && value.includes("\n")}
      tag={tag}
      onCommit={(text) => onChange([], read(text))}
    />
  );
}

/** A bare length is in mm, but whoever types 12 over 9pt means points. @param {ControlProps} props */
export function Amount(props) {
  const present = shown(props.value ?? props.option.fallback);
  /** @param {string} text */
  function read(text) {
    const amount = asNumber(text);
    return typeof amount === "number" && present.endsWith("pt") ? `${amount}pt` : amount;
  }
  const isMillimetres = /^[-\d.]*$/.test(present) && props.option.form.includes("length");
  return <Plain {...props} read={read} tag={isMillimetres ? "mm" : undefined} />;
}

/** @param {ControlProps} props */
export function Flag({ option, label, value, onChange }) {
  return (
    <input
      type="checkbox"
      aria-label={label}
      data-option={option.name}
      checked={String(value ?? option.fallback) === "true"}
      onChange={(event) => onChange([], event.currentTarget.checked)}
    />
  );
}

const otherValue = "\u0000";

/** @param {ControlProps & {choices: string[][], onOther?: () => void}} props */
function Menu({ option, label, value, onChange, choices, onOther, around, path }) {
  const text = shown(value);
  const written = choices.find(([one]) => usualKey(one) === usualKey(text));
  // A side may be written by its name.
  const chosen = (written ?? choices.find(([, name]) => isSide(option) && name === text))?.[0] ?? text;
  const strange = chosen && !choices.some(([one]) => one === chosen) ? [[chosen, chosen]] : [];
  const usual = choices.find(([one]) => one === option.fallback)?.[1] ?? option.fallback;
  // The default is listed once, unless leaving the value out may give that of the part which this one is `from`.
  const borrows = path && valueAt(around.settings?.values, [...path.slice(0, 2), "from"]) !== undefined;
  const merged = !borrows && choices.some(([one]) => one === option.fallback) ? option.fallback : "";
  /** @param {JSX.TargetedEvent<HTMLSelectElement>} event */
  function choose({ currentTarget: { value: picked } }) {
    if (picked === otherValue) {
      return onOther?.();
    }
    return onChange([], /^(true|false)$/.test(picked) ? picked === "true" : picked || undefined);
  }
  return (
    <select
      aria-label={label}
      data-option={option.name}
      class={text ? "" : "form-unset"}
      value={chosen || merged}
      onChange={choose}
    >
      <option value={merged}>{usual ? words.usual(usual) : "—"}</option>
      {[...strange, ...choices.filter(([one]) => !merged || one !== merged)].map(([one, name]) => (
        <option key={one} value={one}>
          {name}
        </option>
      ))}
      {onOther && <option value={otherValue}>{words.other}</option>}
    </select>
  );
}

/** @param {ControlProps} props */
export function Choice(props) {
  const values = props.option.holds === "flag" ? ["true", "false"] : props.option.choices;
  const labels = values.map((one) => props.labels?.[one] ?? choiceLabel(one));
  // Two words for one thing are offered once.
  const choices = values
    .map((one, n) => [one, labels[n]])
    .filter(([one, label], n) => one === props.value || labels.indexOf(label) === n);
  return <Menu {...props} choices={choices} />;
}

/** One of the game's files, fonts or parts, or else whatever is typed. @param {ControlProps & {read?: (text: string) => unknown}} props */
export function Offer(props) {
  const [typing, setTyping] = useState(false);
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => void (typing && holder.current?.querySelector("input")?.select()), [typing]);
  return (
    <div ref={holder} onFocusOut={(event) => event.target instanceof HTMLInputElement && setTyping(false)}>
      {typing ? (
        <Plain {...props} />
      ) : (
        <Menu {...props} choices={offeredFor(props.option, props.around) ?? []} onOther={() => setTyping(true)} />
      )}
    </div>
  );
}

/** As the browser's colour picker wants it. @param {string} colour */
function hexOf(colour) {
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
  pen.fillStyle = "#ffffff";
  pen.fillStyle = /^#\w{8}$/.test(colour) ? colour.slice(0, 7) : colour;
  return String(pen.fillStyle).startsWith("#") ? String(pen.fillStyle) : "#ffffff";
}

/** @param {ControlProps} props */
export function Colour(props) {
  const { option, label, value, onChange, around } = props;
  const written = shown(value ?? option.fallback);
  const colour = shown(isBound(written) ? around.settings?.values.fields?.[written.slice(1, -1)] : written);
  return (
    <div class="form-joined">
      <span class="form-swatch" style={{ "--colour": CSS.supports("color", colour) ? colour : "transparent" }}>
        <input
          type="color"
          aria-label={words.pickColour(label)}
          value={hexOf(colour)}
          onChange={(event) => onChange([], event.currentTarget.value)}
        />
      </span>
      <Plain {...props} />
    </div>
  );
}

/** @param {ControlProps} props */
export function PictureFile(props) {
  const [picking, setPicking] = useState(false);
  /** @param {string} file */
  function pick(file) {
    setPicking(false);
    props.onChange([], file);
  }
  return (
    <div class="form-joined">
      <Plain {...props} />
      <IconButton icon="picture" label={words.pickPicture(props.label)} onClick={() => setPicking(true)} />
      {picking && <PicturePicker onPick={pick} onClose={() => setPicking(false)} />}
    </div>
  );
}
