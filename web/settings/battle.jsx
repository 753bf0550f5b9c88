// The few rules that each battle decides for itself.
import { isOwn, valueAt } from "../core/paths.js";
import { linkTo } from "../core/route.js";
import { OptionForm, savingAt } from "../forms/form.jsx";
import { entryLabel } from "../forms/labels.js";
import { useSides } from "../forms/sides.js";
import { Card } from "./sheet.jsx";
import { words } from "./words.js";

/** @import {Option, Settings} from "../core/types.js" */

const forms = { first: "a side", turns: "a number", orders: "a number", unit_points: "a number", special: "words" };
const names = Object.keys(forms);
const labels = Object.fromEntries(names.map((name) => [name, entryLabel(name)]));

/** @type {Option[]} */
const options = Object.entries(forms).map(([name, form]) => {
  return { name, form, holds: "value", fallback: "", help: `{${name}}`, choices: [], table: null };
});

/** @param {Settings} settings */
export const isBattle = ({ values }) => names.every((name) => valueAt(values, ["fields", name]) !== undefined);

/** @param {{settings: Settings}} props */
export function BattleRules({ settings }) {
  const values = { ...settings.values.fields };
  const sides = useSides(settings);
  // Where the ready-made starting side does not play, that of the first row starts.
  if (!isOwn(valueAt(settings.own, ["fields", "first"])) && !sides.some(([id]) => id === values.first)) {
    values.first = sides[0]?.[0];
  }
  return (
    <Card title={words.battle}>
      <p class="hint">
        {words.sidesHint}{" "}
        <a class="inline-link" href={linkTo({ component: "units", tab: "data" })}>
          {words.openForces}
        </a>
      </p>
      <OptionForm
        table={{ options, variants: [], open: false, others: null }}
        values={values}
        path={["fields"]}
        labels={labels}
        onChange={savingAt(["fields"])}
      />
    </Card>
  );
}
