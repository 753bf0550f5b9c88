// The computer plays the game's battles against itself.
import { useState } from "preact/hooks";
import { revision } from "../core/live.js";
import { Button, Empty, Select } from "../kit/controls.jsx";
import { FightingMap } from "./field.jsx";
import "./playtest.css";
import { Stepper } from "./stepper.jsx";
import { changeTrial, play, trialOf } from "./trial.js";
import { Verdict } from "./verdict.jsx";
import { words } from "./words.js";

/** @import {Battle} from "./types.js" */
/** @import {Outcome} from "./trial.js" */

/** @param {{battle: Battle}} props */
function BoardViews({ battle }) {
  const [stepping, setStepping] = useState(false);
  return (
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
  );
}

/** @param {{outcome?: Outcome, scenario: string, isStale: boolean}} props */
function Result({ outcome, scenario, isStale }) {
  const battle = outcome?.battles.find((one) => one.scenario === scenario) ?? outcome?.battles[0];
  if (!outcome || (isStale && !battle)) {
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
      {!isStale && outcome.problems.length > 0 && <pre role="alert">{outcome.problems.join("\n")}</pre>}
      {battle && (
        <div class="playtest-report">
          <Verdict battle={battle} before={outcome.before.find((one) => one.scenario === battle.scenario)} />
          {/* The pictures follow the game, so an old game's moves would not fit them. */}
          {isStale ? (
            <Empty icon="die" title={words.staleReport}>
              <p>{words.staleReportHint}</p>
            </Empty>
          ) : (
            <BoardViews key={battle} battle={battle} />
          )}
        </div>
      )}
    </div>
  );
}

export function PlaytestPage() {
  const { skill, scenario, playing, outcome } = trialOf();
  const battles = outcome?.battles ?? [];
  const isStale = !!outcome && outcome.revision !== revision.value;
  return (
    <div class="view playtest">
      <div class="toolbar">
        <Button primary icon="die" disabled={playing} onClick={play}>
          {words.play}
        </Button>
        <Select
          label={words.skill}
          choices={Object.entries(words.skills)}
          value={skill}
          onChoose={(chosen) => changeTrial({ skill: chosen })}
        />
        {battles.length > 1 && (
          <Select
            label={words.scenario}
            choices={battles.map((one) => [one.scenario, one.title])}
            value={scenario}
            onChoose={(chosen) => changeTrial({ scenario: chosen })}
          />
        )}
        <output>{playing ? words.playing : isStale && words.stale}</output>
      </div>
      <Result outcome={outcome} scenario={scenario} isStale={isStale} />
    </div>
  );
}
