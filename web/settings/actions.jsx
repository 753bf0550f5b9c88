// Rename, copy and remove.
import { useState } from "preact/hooks";
import { useFiles } from "../core/answers.js";
import { edit, remove } from "../core/edits.js";
import { isOwn, valueAt } from "../core/paths.js";
import { linkTo, visit } from "../core/route.js";
import { toast } from "../core/toast.js";
import { labelOf } from "../forms/labels.js";
import { Button, Dialog } from "../kit/controls.jsx";
import { carryOut, copying, nameFor, renaming } from "./plans.js";
import { referencesTo } from "./references.js";
import { words } from "./words.js";

/** @import {Component, Settings, State} from "../core/types.js" */
/** @import {Holdings} from "./plans.js" */
/** @typedef {{component: Component, state: State, game: Holdings, onClose: () => void}} DialogProps */

/** @param {DialogProps} props */
function Rename({ component, state, game, onClose }) {
  const [typed, setTyped] = useState(component.title);
  const title = typed.trim();
  async function accept() {
    onClose();
    await carryOut(await renaming(component, title, state.game?.language ?? "en", game));
  }
  return (
    <Dialog title={words.rename} accept={words.rename} ready={title !== ""} onAccept={accept} onClose={onClose}>
      <input
        aria-label={words.newName}
        value={typed}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <p class="hint">{words.renameHint(`${nameFor(component, title, game.values)}.pdf`)}</p>
    </Dialog>
  );
}

/** @param {DialogProps} props */
function Remove({ component: { kind, name, title }, state, game, onClose }) {
  const users = referencesTo(game.values, name, "")
    .filter(({ path }) => path[0] !== kind || path[1] !== name)
    .map(
      ({ path }) =>
        state.game?.components.find((one) => one.kind === path[0] && one.name === path[1])?.title ??
        labelOf(String(path[0])),
    );
  async function accept() {
    onClose();
    if (await edit(remove(Object.keys(game.values[kind]).length === 1 ? [kind] : [kind, name]))) {
      toast(words.removed(title));
      visit(linkTo({}));
    }
  }
  return (
    <Dialog title={words.removeTitle(title)} accept={words.remove} onAccept={accept} onClose={onClose}>
      <p>{words.removeHint}</p>
      {users.length > 0 && <p class="settings-warning">{words.usedBy([...new Set(users)].join(", "))}</p>}
    </Dialog>
  );
}

/** @param {{component: Component, state: State, settings: Settings}} props */
export function Actions({ component, state, settings }) {
  const [open, setOpen] = useState(/** @type {"rename" | "remove" | ""} */ (""));
  const game = { values: settings.values, files: useFiles().map(({ name }) => name) };
  const supplied = !isOwn(valueAt(settings.own, [component.kind, component.name]));
  const shared = { component, state, game, onClose: () => setOpen("") };
  return (
    <>
      <div class="row settings-actions">
        <Button icon="pencil" disabled={supplied} onClick={() => setOpen("rename")}>
          {words.rename}
        </Button>
        <Button icon="copy" onClick={async () => carryOut(await copying(component, game))}>
          {words.copy}
        </Button>
        <Button icon="remove" disabled={supplied} onClick={() => setOpen("remove")}>
          {words.remove}
        </Button>
      </div>
      {supplied && <p class="hint">{words.supplied(labelOf("kit"))}</p>}
      {open === "rename" && <Rename {...shared} />}
      {open === "remove" && <Remove {...shared} />}
    </>
  );
}
