// A component's own settings, beside its first page.
import { useSettings } from "../core/answers.js";
import { groupOf } from "../core/catalogue.js";
import { valueAt } from "../core/paths.js";
import { OptionForm, savingAt } from "../forms/form.jsx";
import { choiceLabel } from "../forms/labels.js";
import { optionTable } from "../forms/options.js";
import { isTable } from "../forms/values.js";
import { Empty } from "../kit/controls.jsx";
import { Actions } from "./actions.jsx";
import { Card, Sheet } from "./sheet.jsx";
import { words } from "./words.js";

/** @import {Settings, ViewProps} from "../core/types.js" */

/** @type {Record<string, string | undefined>} */
const oftenChanged = {
  aid: "title template landscape kit",
  board: "title heading subtitle grid top cell theme numbers scale legend kit",
  track: "title heading first last shape size colour marker kit",
  net: "title shape size for kit",
  document: "title source layout size columns text_size font colour pages landscape kit",
};
const oftenChangedOfPieces = "title size shape data template back kit";
const drawnOnTheMap = ["terrain", "line", "area", "landmark", "objective", "place", "arrow", "label"];

const usualLayout = optionTable(["document"]).options.find(({ name }) => name === "layout")?.fallback;

/** What a document's layout says, over those that it builds on. @param {Settings} settings @param {string} [name] */
function givenByLayout(settings, name = usualLayout) {
  const chain = new Set([name]);
  let given = {};
  for (const one of chain) {
    const path = [one ?? ""];
    const { layout, ...own } = { ...valueAt(settings.layouts, path), ...valueAt(settings.values.layout, path) };
    given = { ...own, ...given };
    chain.add(layout ?? one);
  }
  return given;
}

/** @type {Record<string, Record<string, unknown> | undefined>} */
const defaultsOfKind = {
  cards: { size: "poker" },
  counters: { size: "15mm", template: "counter" },
  tokens: { size: "20mm", shape: "round", template: "token" },
  tiles: { size: "40mm", shape: "hexagon" },
};

/** @param {ViewProps} props */
export function ComponentSettings({ component, state }) {
  const settings = useSettings();
  const { kind, name } = component;
  const path = [kind, name];
  const values = valueAt(settings?.values, path);
  if (settings && !settings.editable) {
    return <Empty icon="settings" title={words.notEditable} />;
  }
  if (!settings || !isTable(values)) {
    return null;
  }
  return (
    <Sheet output={name} caption={words.firstPage}>
      <Actions component={component} state={state} settings={settings} />
      <Card title={choiceLabel(kind)}>
        <OptionForm
          table={optionTable([kind])}
          values={values}
          path={path}
          onChange={savingAt(path)}
          first={(oftenChanged[kind] ?? oftenChangedOfPieces).split(" ")}
          omit={groupOf(component) === "boards" ? drawnOnTheMap : ["rows"]}
          labels={kind === "board" ? { scale: words.metresPerCell } : undefined}
          defaults={kind === "document" ? givenByLayout(settings, values.layout) : defaultsOfKind[kind]}
        />
      </Card>
    </Sheet>
  );
}
