import { useEffect, useState } from "preact/hooks";
import { Icon } from "../kit/controls.jsx";

/** @import {ComponentChildren} from "preact" */

/**
 * What it holds is made only while it is open, since tables may hold their own kind without end.
 * @param {object} props
 * @param {string} props.title
 * @param {string} [props.name] Of its option.
 * @param {string} [props.note] Stands after the title.
 * @param {string} [props.help]
 * @param {boolean} [props.opened] It opens whenever this becomes true.
 * @param {ComponentChildren} [props.tools]
 * @param {ComponentChildren} props.children
 */
export function Fold({ title, name, note, help, opened = false, tools, children }) {
  const [open, setOpen] = useState(opened);
  useEffect(() => void (opened && setOpen(true)), [opened]);
  return (
    <div class="form-fold">
      <div class="form-fold-head">
        <button
          type="button"
          data-option={name}
          aria-expanded={open}
          title={help?.replaceAll("`", "")}
          onClick={() => setOpen(!open)}
        >
          <Icon name={open ? "down" : "next"} />
          <span>{title}</span>
          {note && <small>{note}</small>}
        </button>
        {tools && <span class="form-tools">{tools}</span>}
      </div>
      {open && <div class="form-fold-body">{children}</div>}
    </div>
  );
}
