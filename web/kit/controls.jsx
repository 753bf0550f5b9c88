// The small parts that every view is made of.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { icons } from "./icons.js";
import { words } from "./words.js";

/** @import {ComponentChildren, JSX} from "preact" */
/** @typedef {JSX.IntrinsicElements["button"]} ButtonProps */

/** @type {Record<string, [number, number] | undefined>} */
export const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Whether a key press belongs to a text that is being typed. @param {Event} event */
export function isTyping({ target }) {
  const fields = "textarea, [contenteditable=true], input:not([type=checkbox], [type=radio], [type=range])";
  return target instanceof Element && target.closest(fields) !== null;
}

/** @param {{name: string}} props One of `icons`, or else an outline of the caller's own. */
export function Icon({ name }) {
  const outline = icons[/** @type {keyof icons} */ (name)] ?? (name.startsWith("M") ? name : icons.document);
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outline} />
    </svg>
  );
}

/** With `pressed`, it stays down. @param {ButtonProps & {icon?: string, primary?: boolean, pressed?: boolean}} props */
export function Button({ icon, primary, pressed, children, ...rest }) {
  return (
    <button type="button" class={primary ? "primary" : undefined} aria-pressed={pressed} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** @param {ButtonProps & {icon: string, label: string, pressed?: boolean}} props */
export function IconButton({ label, ...rest }) {
  return <Button class="square" title={label} aria-label={label} {...rest} />;
}

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string[][]} props.choices Each a value and its label. The first stands in for a value that is not there.
 * @param {string} props.value
 * @param {(value: string) => unknown} props.onChoose
 * @param {boolean} [props.labelled] The label is shown too.
 * @param {boolean} [props.disabled]
 */
export function Select({ label, choices, value, onChoose, labelled, disabled }) {
  const chosen = choices.some(([one]) => one === value) ? value : choices[0]?.[0];
  const select = (
    <select
      aria-label={label}
      value={chosen}
      disabled={disabled}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      {choices.map(([one, name]) => (
        <option key={one} value={one}>
          {name}
        </option>
      ))}
    </select>
  );
  return labelled ? <Labelled label={label}>{select}</Labelled> : select;
}

/** @param {{min: number, max: number, step?: number, value: number, onSlide: (value: number) => void, style?: string, "aria-label"?: string}} props */
export function Slider({ onSlide, ...rest }) {
  return <input type="range" {...rest} onInput={(event) => onSlide(event.currentTarget.valueAsNumber)} />;
}

/** @param {{label: string, children: ComponentChildren}} props */
export function Labelled({ label, children }) {
  return (
    <label class="labelled">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** A titled part of a panel. @param {{title: string, children: ComponentChildren}} props */
export function Section({ title, children }) {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Says what would be here, and how to get it. @param {{icon: string, title: string, children?: ComponentChildren}} props */
export function Empty({ icon, title, children }) {
  return (
    <div class="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/**
 * It is open for as long as it is rendered.
 * @param {object} props
 * @param {string} props.title
 * @param {() => void} props.onClose
 * @param {() => unknown} [props.onAccept] Without it, there is only a button to close.
 * @param {string} [props.accept] The label of the main button.
 * @param {boolean} [props.ready] Whether that may be pressed.
 * @param {number} [props.width]
 * @param {ComponentChildren} props.children
 */
export function Dialog({ title, onClose, onAccept, accept = words.done, ready = true, width = 460, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    event.stopPropagation();
    return ready && onAccept?.();
  };
  return (
    <dialog ref={dialog} aria-label={title} style={{ "--width": `${width}px` }} onClose={onClose}>
      <form onSubmit={submit}>
        <h1>{title}</h1>
        {children}
        <div class="row buttons">
          <Button onClick={onClose}>{onAccept ? words.cancel : words.close}</Button>
          {onAccept && (
            <Button type="submit" primary disabled={!ready}>
              {accept}
            </Button>
          )}
        </div>
      </form>
    </dialog>
  );
}

/** @param {{accept?: string, multiple?: boolean, onFiles: (files: File[]) => unknown, children: ComponentChildren}} props */
export function FileButton({ accept, multiple, onFiles, children }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {JSX.TargetedEvent<HTMLInputElement>} event */
  const take = ({ currentTarget }) => {
    onFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return (
    <>
      <Button icon="upload" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} type="file" hidden accept={accept} multiple={multiple} onChange={take} />
    </>
  );
}

/** Spread `handlers` on the element that takes files. @param {(files: File[], event: DragEvent) => unknown} onFiles */
export function useDrop(onFiles) {
  const [over, setOver] = useState(false);
  /** @param {DragEvent} event */
  const claim = (event) => {
    const hasFiles = event.dataTransfer?.types.includes("Files") ?? false;
    if (hasFiles) {
      event.preventDefault();
      event.stopPropagation();
    }
    return hasFiles;
  };
  const handlers = {
    onDragOver: (/** @type {DragEvent} */ event) => setOver(claim(event)),
    onDragLeave: () => setOver(false),
    onDrop: (/** @type {DragEvent} */ event) => {
      setOver(false);
      return claim(event) && onFiles([...(event.dataTransfer?.files ?? [])], event);
    },
  };
  return { over, handlers };
}
