// What belongs to the game as a whole, beside its cover.
import { useAnswer } from "../core/answers.js";
import { Fold } from "../forms/fold.jsx";
import { languagesOf, OptionForm, savingAt } from "../forms/form.jsx";
import { labelOf } from "../forms/labels.js";
import { componentKinds } from "../forms/meanings.js";
import { tidily } from "../forms/nested.jsx";
import { optionTable } from "../forms/options.js";
import { isTable } from "../forms/values.js";
import { Empty } from "../kit/controls.jsx";
import { BattleRules, isBattle } from "./battle.jsx";
import { Unreadable } from "./components.jsx";
import { Languages } from "./languages.jsx";
import { Card, Sheet } from "./sheet.jsx";
import { words } from "./words.js";

/** @import {Settings, State} from "../core/types.js" */

const naming = ["title", "subtitle", "credits"];
const oftenChangedInBattles = ["terrain", "print"];
const oftenChangedInOthers = ["fields", "lookup", "style", "replace", ...oftenChangedInBattles];
const shownElsewhere = [...naming, "format", "languages", "museum", "cover", "template", ...componentKinds];

/** @param {{name: "museum" | "cover", values: Record<string, any>}} props */
function Part({ name, values }) {
  const own = isTable(values[name]) ? values[name] : {};
  return (
    <Card title={labelOf(name)} hint={words.hints[name]}>
      <OptionForm table={optionTable([name])} values={own} path={[name]} onChange={tidily(savingAt([name]), own)} />
    </Card>
  );
}

/** @param {{state: State}} props */
export function GamePage({ state }) {
  /** @type {{answer?: Settings, refusal?: unknown}} */
  const { answer: settings, refusal } = useAnswer("settings");
  if (!settings) {
    return refusal || !state.game ? <Unreadable /> : null;
  }
  if (!settings.editable) {
    return <Empty icon="settings" title={words.notEditable} />;
  }
  const { values } = settings;
  const battle = isBattle(settings);
  const oftenChanged = battle ? oftenChangedInBattles : oftenChangedInOthers;
  const table = optionTable([]);
  const shared = { table, values, path: [], onChange: savingAt([]) };
  /** @param {string[]} names */
  const allBut = (names) => table.options.map(({ name }) => name).filter((name) => !names.includes(name));
  return (
    <Sheet output="kit" caption={words.coverCaption}>
      <Card title={words.game}>
        <OptionForm {...shared} omit={allBut(naming)} />
        <Languages languages={languagesOf(settings)} />
      </Card>
      {battle && <BattleRules settings={settings} />}
      <Part name="museum" values={values} />
      <Part name="cover" values={values} />
      <Card title={words.rest} hint={battle ? undefined : words.hints.rest}>
        <OptionForm {...shared} omit={allBut(oftenChanged)} first={oftenChanged} />
        <Fold title={words.seldom}>
          <OptionForm {...shared} omit={[...shownElsewhere, ...oftenChanged]} />
        </Fold>
      </Card>
    </Sheet>
  );
}
