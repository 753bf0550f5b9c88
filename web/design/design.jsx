// The designer: a face's layers, the piece with handles, and the chosen layer's properties.
import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../core/answers.js";
import { remove } from "../core/edits.js";
import { problems } from "../core/live.js";
import { valueAt } from "../core/paths.js";
import { amend, go, linkTo, routed } from "../core/route.js";
import { Button, Dialog, Empty, IconButton, Section } from "../kit/controls.jsx";
import { AddLayer } from "./add.jsx";
import { columnsOf } from "./columns.js";
import { useDraft } from "./draft.js";
import { KindColours } from "./kind-colours.jsx";
import { Layouts } from "./layouts.jsx";
import { nodesOf } from "./nodes.js";
import { namedAt } from "./plan.js";
import { nodeOfProblem } from "./problems.js";
import { PieceData, Properties } from "./properties.jsx";
import { Stage } from "./stage.jsx";
import { LayerTree } from "./tree.jsx";
import { words } from "./words.js";
import "./design.css";

/** @import {Pair, ViewProps} from "../core/types.js" */
/** @import {Bench} from "./actions.js" */
/** @import {Column} from "./columns.js" */

/** For a component that has not loaded. @type {Pair} */
const usualSize = [63, 88];

/** Chooses the layer of the problem that was clicked, on whichever face has it. @param {Bench | undefined} bench */
function useProblemLayer(bench) {
  const problem = problems.value.find(({ at }) => at && at === routed("at"));
  const node = bench && problem && nodeOfProblem(bench, problem);
  const back = bench && namedAt(bench.design.settings, [...bench.design.setting.slice(0, 2), "back"]);
  const onBack = !!back && back === problem?.path?.[1];
  useEffect(() => {
    if (node) {
      bench.draft.chosen.value = node.id;
    } else if (onBack) {
      amend({ back: 1 });
    }
  }, [node?.id, onBack]);
  // Once another layer is chosen, the same problem can be clicked again.
  useEffect(() => {
    if (node && bench.draft.chosen.value !== node.id) {
      amend({ at: "" });
    }
  }, [bench?.chosen?.id]);
}

/** @param {{bench: Bench, columns: Column[]}} props */
function AboutDesign({ bench, columns }) {
  const { settings, setting } = bench.design;
  const [choosing, setChoosing] = useState(false);
  const close = () => setChoosing(false);
  return (
    <Section title={words.thisDesign}>
      <p>{words.howTo}</p>
      <p class="hint">{bench.design.written ? words.sharedByAll : words.readyMade}</p>
      <Button onClick={() => setChoosing(true)}>{words.otherLayout}</Button>
      {setting[2] === "back" && valueAt(settings.own, setting) && (
        <Button onClick={() => bench.draft.save([remove(setting)])}>{words.removeBack}</Button>
      )}
      {choosing && (
        <Dialog title={words.otherLayout} onClose={close}>
          <Layouts bench={bench} columns={columns} onChosen={close} />
        </Dialog>
      )}
    </Section>
  );
}

/** @param {{bench: Bench, columns: Column[], back: boolean}} props */
function LeftPanel({ bench, columns, back }) {
  if (bench.design.flat) {
    return (
      <>
        <AddLayer bench={bench} columns={columns} />
        <LayerTree bench={bench} />
      </>
    );
  }
  return (
    <Section title={back ? words.addBack : words.chooseLayout}>
      {!back && <p>{bench.design.name ? words.unknown(bench.design.name) : words.automatic}</p>}
      <Layouts bench={bench} columns={columns} />
    </Section>
  );
}

/** @param {ViewProps} props */
export function DesignView({ component, state }) {
  const count = component.pieces?.length ?? 0;
  const row = Math.max(0, Math.min(parseInt(routed("row")) || 0, count - 1));
  const back = !!routed("back");
  const shape = state.shapes[component.name];
  const [guides, setGuides] = useState(false);
  const columns = columnsOf(component, useAnswer("table", { name: component.name }).answer?.columns);
  const draft = useDraft(component, row, back);
  const design = draft.design.value;
  const size = component.size_mm ?? usualSize;
  const nodes = design ? nodesOf(design, size) : [];
  const chosen = nodes.find(({ id }) => id === draft.chosen.value);
  const bench = design && { draft, design, component, size, nodes, chosen };
  useProblemLayer(bench);

  const step = (/** @type {number} */ by) => component.pieces?.[row + by] && go({ row: row + by });
  const backless = back && !design?.name;
  const drawable = shape && count > 0;
  return (
    <div class="view split">
      <aside class="panel design-left" aria-label={words.layersAndAdding}>
        {bench && <LeftPanel bench={bench} columns={columns} back={back} />}
      </aside>
      <div class="view">
        <div class="toolbar">
          <IconButton icon="previous" label={words.previous} disabled={row === 0} onClick={() => step(-1)} />
          <span>{`${Math.min(row + 1, count)} / ${count}`}</span>
          <IconButton icon="next" label={words.next} disabled={row >= count - 1} onClick={() => step(1)} />
          <div class="design-faces">
            <Button pressed={!back} onClick={() => go({ back: "" })}>
              {words.front}
            </Button>
            <Button pressed={back} icon={shape?.backed ? undefined : "plus"} onClick={() => go({ back: 1 })}>
              {shape?.backed ? words.back : words.addBack}
            </Button>
          </div>
          <Button pressed={guides} onClick={() => setGuides(!guides)}>
            {words.guides}
          </Button>
        </div>
        {bench && drawable && !backless && (
          <Stage bench={bench} shape={shape} row={row} back={back} guides={guides} onStep={step} />
        )}
        {bench && drawable && backless && (
          <Empty icon="flip" title={words.noBack}>
            {words.noBackHint}
          </Empty>
        )}
        {!drawable && (
          <Empty icon="cards" title={words.nothingToDraw}>
            {shape ? words.noRows : words.mendFirst}
            <a class="design-link" href={linkTo({ component: component.name, tab: "data" })}>
              {words.editData}
            </a>
          </Empty>
        )}
      </div>
      <aside class="panel design-right" aria-label={words.properties}>
        {bench && chosen && <Properties key={chosen.id} bench={bench} node={chosen} columns={columns} />}
        {bench?.design.flat && !chosen && <AboutDesign bench={bench} columns={columns} />}
        {bench && <KindColours bench={bench} columns={columns} painted={chosen?.layer ?? bench.design.flat} />}
        {bench && !chosen && <PieceData bench={bench} row={row} />}
      </aside>
    </div>
  );
}
