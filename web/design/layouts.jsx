// The ways to give a face a design: one's own, a ready-made one, or another of the game's.
import { add, set } from "../core/edits.js";
import { each, isOwn, valueAt } from "../core/paths.js";
import { Button, Icon, Select } from "../kit/controls.jsx";
import { newColours, sortsIntoKinds } from "./colour-lists.js";
import { rolesOf } from "./columns.js";
import { newTemplateName } from "./plan.js";
import { ownBack, ownFront, stockFields } from "./starters.js";
import { words } from "./words.js";

/** @import {Change} from "../core/types.js" */
/** @import {Bench} from "./actions.js" */
/** @import {Column} from "./columns.js" */

const stockInclude = "card-layouts";
const card = "M5 2h14v20H5z";
const sketches = {
  "picture-card": `${card}M5 6h14M8 13l3-4 2 2.5 1-1 2 2.5zM8 16h8M9 19h6`,
  "text-card": `${card}M9 6h6M8 11h8M8 14h8M9 17h6`,
  "poster-card": `${card}M5 14l5-6 4 5 2-2 3 3M5 16h14M9 19h6`,
  "number-card": `${card}M10 9h4l-3 6M7.5 4.5v1M16.5 18.5v1`,
  "plain-back": `${card}M12 7l4 5-4 5-4-5z`,
};

/** @param {Bench} bench @param {string} name @param {Column[]} columns */
function stockChanges({ design: { settings, setting } }, name, columns) {
  const fields = [...setting.slice(0, 2), "fields"];
  const aliases = setting[2] === "back" ? [] : stockFields(columns);
  return [
    ...(settings.templates[name] ? [] : [add(["include", each(settings.values.include).length + 1], stockInclude)]),
    set(setting, name),
    ...aliases
      .filter(([field]) => valueAt(settings.values, [...fields, field]) === undefined)
      .map(([field, column]) => set([...fields, field], column)),
  ];
}

/** @param {{bench: Bench, columns: Column[], onChosen?: () => void}} props */
export function Layouts({ bench, columns, onChosen }) {
  const { draft, design, size, component } = bench;
  const { settings, setting } = design;
  const back = setting[2] === "back";
  const stock = /** @type {(keyof sketches)[]} */ (Object.keys(sketches)).filter(
    (name) => component.kind === "cards" && (name === "plain-back") === back,
  );
  const own = Object.keys(settings.values.template ?? {}).filter((name) => isOwn(settings.own.template?.[name]));

  /** @param {Change[]} changes */
  function choose(changes) {
    if (!draft.isSaving) {
      draft.chosen.value = "";
      draft.save(changes);
      onChosen?.();
    }
  }

  function start() {
    const name = newTemplateName(settings, setting);
    const { colour, type } = rolesOf(columns);
    const kinds = columns.find(
      (column) => !back && !colour && column.name === type && sortsIntoKinds(settings, column),
    );
    choose([
      ...(kinds ? newColours(settings, kinds.name, kinds.texts) : []),
      set(["template", name], back ? ownBack(size) : ownFront(columns, size, kinds?.name)),
      set(setting, name),
    ]);
  }

  return (
    <div class="design-layouts">
      <Button icon="pencil" primary onClick={start}>
        {back ? words.ownBack : words.ownFront}
      </Button>
      {stock.length > 0 && <p class="hint">{words.orReadyMade}</p>}
      {stock.map((name) => (
        <button
          key={name}
          type="button"
          class="design-layout"
          onClick={() => choose(stockChanges(bench, name, columns))}
        >
          <Icon name={sketches[name]} />
          <span>
            <b>{words.layouts[name][0]}</b> <small>{words.layouts[name][1]}</small>
          </span>
        </button>
      ))}
      {own.length > 0 && (
        <Select
          label={words.orExisting}
          value=""
          choices={[["", words.orExisting], ...own.map((name) => [name, name])]}
          onChoose={(name) => name && choose([set(setting, name)])}
        />
      )}
    </div>
  );
}
