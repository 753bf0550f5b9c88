// The ways to add a component: the sidebar's button, and the first page of an empty game.
import { useState } from "preact/hooks";
import { useAnswer, useSettings } from "../core/answers.js";
import { problems } from "../core/live.js";
import { linkTo } from "../core/route.js";
import { languagesOf } from "../forms/form.jsx";
import { Button, Dialog, Empty, Icon } from "../kit/controls.jsx";
import { carryOut } from "./plans.js";
import { isPossible, planFor, recipes } from "./recipes.js";
import "./settings.css";
import { words } from "./words.js";

/** @import {GameFile, State} from "../core/types.js" */

const choices = /** @type {(keyof recipes)[]} */ (Object.keys(recipes));

/** @param {{onAdded?: () => void}} props */
function Choices({ onAdded }) {
  const settings = useSettings();
  /** @type {GameFile[] | undefined} */
  const files = useAnswer("files").answer;
  const [busy, setBusy] = useState(false);
  if (!settings || !files) {
    return null;
  }
  if (!settings.editable) {
    return <p class="hint">{words.notEditable}</p>;
  }
  const game = { values: settings.values, languages: languagesOf(settings), files: files.map(({ name }) => name) };
  /** @param {keyof recipes} choice */
  async function add(choice) {
    setBusy(true);
    await carryOut(planFor(choice, game));
    setBusy(false);
    onAdded?.();
  }
  return (
    <div class="settings-choices" aria-busy={busy}>
      {choices
        .filter((choice) => isPossible(choice, game.values))
        .map((choice) => (
          <button key={choice} type="button" data-choice={choice} onClick={() => busy || add(choice)}>
            <Icon name={recipes[choice].icon} />
            <strong>{words.choices[choice][0]}</strong>
            <span>{words.choices[choice][1]}</span>
          </button>
        ))}
    </div>
  );
}

export function Unreadable() {
  const problem = problems.value.find(({ severity, source }) => severity === "error" && source);
  return (
    <Empty icon="warning" title={words.unreadable}>
      <p>{problem?.message}</p>
      <a class="settings-link" href={linkTo({ page: "files", file: problem?.source, at: problem?.at })}>
        {words.mend}
      </a>
    </Empty>
  );
}

/** @param {{state: State}} props */
export function FirstSteps({ state }) {
  if (!state.game) {
    return <Unreadable />;
  }
  return (
    <div class="scroller">
      <div class="settings-first">
        <h2>{words.firstSteps}</h2>
        <p>{words.firstStepsHint}</p>
        <Choices />
      </div>
    </div>
  );
}

export function AddComponent() {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button icon="plus" onClick={() => setOpen(true)}>
        {words.add}
      </Button>
      {open && (
        <Dialog title={words.add} width={860} onClose={close}>
          <Choices onAdded={close} />
        </Dialog>
      )}
    </>
  );
}
