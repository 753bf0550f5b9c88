// The choice of what to print, beside the pages that it gives.
import { useRef, useState } from "preact/hooks";
import { useAnswer } from "../core/answers.js";
import { hasError } from "../core/live.js";
import { Empty, Select } from "../kit/controls.jsx";
import { orderFor, queryOf } from "./choice.js";
import { pressFor } from "./jobs.js";
import { LeftOut } from "./left-out.jsx";
import { Options, Targets } from "./options.jsx";
import { words as paging } from "./pages-words.js";
import { PageGrid, SizeSlider } from "./pages.jsx";
import { Press } from "./press.jsx";
import { Scope } from "./scope.jsx";
import { SheetSettings } from "./sheets.jsx";
import { words } from "./words.js";

/** @import {Game} from "../core/types.js" */
/** @import {Order} from "./choice.js" */
/** @typedef {{name: string, title: string, pages: number, parts: string[]}} Output */

const builds = pressFor("build", { readsGame: true });
const usualWidth = 320;

/** @param {{output?: Output, order: Order, width: number, known: boolean, refusal?: Error}} props */
function Pages({ output, order, width, known, refusal }) {
  if (order.empty) {
    return <Empty icon="check" title={words.tickSomething} />;
  }
  if (output) {
    return (
      <PageGrid key={output.name} name={output.name} count={output.pages} width={width} query={queryOf(order.flags)} />
    );
  }
  return known || refusal ? (
    <Empty icon="kit" title={words.noPages}>
      {refusal && <p>{refusal.message}</p>}
    </Empty>
  ) : (
    <p class="empty">{paging.drawing}</p>
  );
}

/** @param {{game: Game, order: Order}} props */
function Preview({ game, order }) {
  const { answer, refusal } = useAnswer("outputs", order.empty ? null : queryOf(order.flags));
  const [wanted, setWanted] = useState({ name: "", kit: "" });
  const [width, setWidth] = useState(usualWidth);
  // The pages of the last choice stay until those of this one come, which keeps the place in them.
  const last = useRef(/** @type {Output[]} */ ([]));
  last.current = order.empty || refusal ? [] : (answer ?? last.current);
  const outputs = last.current;
  const named = (/** @type {string} */ name) => outputs.find((one) => one.name === name);
  const output = named(wanted.kit === order.kit ? wanted.name : "") ?? named(order.kit) ?? outputs[0];
  /** @param {Output} one */
  const titleOf = ({ name, title }) =>
    name === order.target.kit ? words.everything : title.replace(`${game.title}: `, "");
  return (
    <div class="view">
      <div class="toolbar">
        {outputs.length > 1 && (
          <Select
            labelled
            label={words.file}
            choices={outputs.map((one) => [one.name, titleOf(one)])}
            value={output.name}
            onChoose={(name) => setWanted({ name, kit: order.kit })}
          />
        )}
        <output>{output && `${paging.pages}: ${output.pages}`}</output>
        <SizeSlider width={width} onChange={setWidth} />
      </div>
      {order.scope === "all" && <LeftOut game={game} kit={named(order.kit)} />}
      {order.flags.since && <p class="print-note">{words.notJustChanges}</p>}
      <Pages output={output} order={order} width={width} known={!!answer} refusal={refusal} />
    </div>
  );
}

/** @param {{game: Game}} props */
export function MakeFiles({ game }) {
  const order = orderFor(game);
  const { target, kit, flags } = order;
  return (
    <div class="view split">
      <div class="panel print-panel">
        <div class="scroller">
          <Targets order={order} />
          {order.scopes.length > 1 && <Scope game={game} order={order} />}
          <Options game={game} order={order} />
          {target.sheets && <SheetSettings game={game} />}
        </div>
        <Press
          press={builds}
          flags={flags}
          label={words.make}
          isMain={(name) => target.main?.test(name) ?? name.endsWith(`/${kit}.pdf`)}
          advice={words.targets[target.name].advice}
          obstacle={hasError.value ? words.hasError : undefined}
          disabled={order.empty}
        />
      </div>
      <Preview game={game} order={order} />
    </div>
  );
}
