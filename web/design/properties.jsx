// The panel for the chosen layer, or else for the piece.
import { useState } from "preact/hooks";
import { problems } from "../core/live.js";
import { linkTo } from "../core/route.js";
import { OptionForm } from "../forms/form.jsx";
import { choiceLabel } from "../forms/labels.js";
import { optionTable } from "../forms/options.js";
import { Button, Icon, Section } from "../kit/controls.jsx";
import { borrowedLayers, chooseOption, rename, unpack } from "./actions.js";
import { lookOf } from "./looks.js";
import { setFree } from "./order.js";
import { nodeOfProblem, writtenPath } from "./problems.js";
import { words } from "./words.js";

/** @import {Bench} from "./actions.js" */
/** @import {Column} from "./columns.js" */
/** @import {LayerNode} from "./types.js" */

const onlyInStacks = ["width", "height", "grow"];

/** @param {{bench: Bench, node: LayerNode}} props */
function Notes({ bench, node }) {
  return (
    <>
      {borrowedLayers(bench, node).length > 0 && <Button onClick={() => unpack(bench, node)}>{words.unpack}</Button>}
      {!node.shown && <p class="design-note">{words.absent}</p>}
      {node.placedBy && (
        <p class="design-note">
          {words.placedBy[node.placedBy]}
          {node.placedBy === "stack" && <Button onClick={() => setFree(bench, node)}>{words.setFree}</Button>}
        </p>
      )}
    </>
  );
}

/** It stands below the fields, which would otherwise jump as it comes and goes. @param {{bench: Bench, node: LayerNode}} props */
function Trouble({ bench, node }) {
  const own = problems.value.filter((problem) => nodeOfProblem(bench, problem) === node);
  const problem = own.find(({ row }) => row === bench.draft.row) ?? own.at(0);
  return problem ? (
    <p class="design-note design-trouble">
      {problem.message}
      <small>{problem.hint}</small>
    </p>
  ) : null;
}

/** @param {{bench: Bench, node: LayerNode}} props */
function LayerName({ bench, node }) {
  const { name = "", type = "" } = node.layer;
  const [typed, setTyped] = useState(/** @type {string | undefined} */ (undefined));
  return (
    <input
      class="design-name"
      aria-label={words.name}
      title={words.name}
      placeholder={choiceLabel(String(type))}
      value={typed ?? name}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={(event) => (rename(bench, node, event.currentTarget.value.trim()), setTyped(undefined))}
    />
  );
}

/** @param {{bench: Bench, node: LayerNode, columns: Column[]}} props */
export function Properties({ bench, node, columns }) {
  const { layer } = node;
  const inStack = node.parent?.layer.type === "stack";
  const placing = inStack ? onlyInStacks : [layer.inset !== undefined && !layer.box ? "inset" : "box", "rotate"];
  const unused = inStack ? [] : onlyInStacks.filter((name) => layer[name] === undefined);
  return (
    <section aria-label={words.chosenLayer}>
      <div class="row">
        <Icon name={lookOf(layer.type).icon} />
        <LayerName bench={bench} node={node} />
      </div>
      <Notes bench={bench} node={node} />
      <div class="design-form">
        <OptionForm
          table={optionTable(["template", "layer"])}
          values={layer}
          columns={columns.map(({ name }) => name)}
          first={[...lookOf(layer.type).first, ...placing]}
          omit={["type", "name", "layer", ...unused]}
          path={writtenPath(bench, node)}
          onChange={(path, value) => chooseOption(bench, node, path, value, columns)}
        />
      </div>
      <Trouble bench={bench} node={node} />
    </section>
  );
}

/** @param {{bench: Bench, row: number}} props */
export function PieceData({ bench: { component }, row }) {
  return (
    <Section title={words.data}>
      <table class="design-data">
        <tbody>
          {Object.entries(component.pieces?.[row]?.fields ?? {})
            .filter(([, text]) => text)
            .map(([name, text]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{text}</td>
              </tr>
            ))}
        </tbody>
      </table>
      <a class="design-link" href={linkTo({ component: component.name, tab: "data", row })}>
        {words.editData}
      </a>
    </Section>
  );
}
