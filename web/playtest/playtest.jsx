// The computer plays the game's battles against itself.
import { useState } from "preact/hooks";
import { ask, reasonOf } from "../core/api.js";
import { revision } from "../core/live.js";
import { Button, Empty, Select } from "../kit/controls.jsx";
import { FightingMap } from "./field.jsx";
import "./playtest.css";
import { Stepper } from "./stepper.jsx";
import { Verdict } from "./verdict.jsx";
import { words } from "./words.js";

/** @import {Battle} from "./types.js" */
/** @typedef {{battles: Battle[], problems: string[], revision: number}} Outcome */

/** @param {{battle: Battle}} props */
function Report({ battle }) {
  const [stepping, setStepping] = useState(false);
  return (
    <div class="playtest-report">
      <Verdict battle={battle} />
      <section aria-label={words.board}>
        <div class="playtest-steps">
          <Button pressed={!stepping} onClick={() => setStepping(false)}>
            {words.fighting}
          </Button>
          <Button pressed={stepping} onClick={() => setStepping(true)}>
            {words.oneGame}
          </Button>
        </div>
        {stepping ? (
          <Stepper battle={battle} />
        ) : (
          <>
            <p class="playtest-caption">{words.fightingKey}</p>
            <FightingMap battle={battle} />
          </>
        )}
      </section>
    </div>
  );
}

/** @param {{outcome?: Outcome, battle?: Battle}} props */
function Result({ outcome, battle }) {
  if (!outcome) {
    return (
      <Empty icon="die" title={words.question}>
        <p>{words.explanation}</p>
      </Empty>
    );
  }
  if (!battle && outcome.problems.length === 0) {
    return (
      <Empty icon="die" title={words.noBattle}>
        <p>{words.noBattleHint}</p>
      </Empty>
    );
  }
  return (
    <div class="scroller" tabIndex={0}>
      {outcome.problems.length > 0 && <pre role="alert">{outcome.problems.join("\n")}</pre>}
      {battle && <Report key={battle} battle={battle} />}
    </div>
  );
}

export function PlaytestPage() {
  const [skill, setSkill] = useState("usual");
  const [scenario, setScenario] = useState("");
  const [playing, setPlaying] = useState(false);
  const [outcome, setOutcome] = useState(/** @type {Outcome | undefined} */ (undefined));

  async function play() {
    const asked = revision.value;
    setPlaying(true);
    const answer = await ask("playtest", { skill }).catch((fault) => ({ battles: [], problems: [reasonOf(fault)] }));
    setOutcome({ ...answer, revision: asked });
    setPlaying(false);
  }

  const battles = outcome?.battles ?? [];
  const isStale = outcome && outcome.revision !== revision.value;
  return (
    <div class="view playtest">
      <div class="toolbar">
        <Button primary icon="die" disabled={playing} onClick={play}>
          {words.play}
        </Button>
        <Select label={words.skill} choices={Object.entries(words.skills)} value={skill} onChoose={setSkill} />
        {battles.length > 1 && (
          <Select
            label={words.scenario}
            choices={battles.map((one) => [one.scenario, one.title])}
            value={scenario}
            onChoose={setScenario}
          />
        )}
        <output>{playing ? words.playing : isStale && words.stale}</output>
      </div>
      <Result
        outcome={isStale ? undefined : outcome}
        battle={battles.find((one) => one.scenario === scenario) ?? battles[0]}
      />
    </div>
  );
}
