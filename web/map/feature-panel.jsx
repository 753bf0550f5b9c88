// The chosen feature's properties, and the list to choose one from.
import { useEffect, useRef } from "preact/hooks";
import { OptionForm } from "../forms/form.jsx";
import { optionTable } from "../forms/options.js";
import { Button, Section } from "../kit/controls.jsx";
import { isCourse, kindName, nameOf, pointsOf, spotsOf } from "./features.js";
import { changeOption, removeFeature, removePoint, reverseCourse } from "./reshape.js";
import { words } from "./words.js";

/** @import {Feature, Kind, ToolProps} from "./types.js" */

/** @type {Record<Kind, string[]>} */
const mainOptions = {
  line: ["name", "type", "width"],
  arrow: ["name", "type", "side"],
  area: ["name", "outline"],
  landmark: ["name", "type"],
  objective: ["points", "side", "name", "text"],
  label: ["text", "size", "style", "rotate"],
  place: ["name"],
};
const setOnTheMap = ["through", "cells", "at", "name_at", "from", "where"];

/** @param {ToolProps & {feature: Feature}} props */
function Actions({ editor, feature }) {
  const point = editor.choice.value?.point ?? -1;
  return (
    <div class="map-actions">
      {point >= 0 && spotsOf(feature).length > 2 && (
        <Button icon="minus" onClick={() => (removePoint(editor, feature, point), editor.focus())}>
          {words.removePoint}
        </Button>
      )}
      {feature.kind === "line" && <Button onClick={() => reverseCourse(editor, feature)}>{words.reverse}</Button>}
      {feature.values.name_at && (
        <Button onClick={() => changeOption(editor, feature, ["name_at"], undefined)}>{words.freeName}</Button>
      )}
      {feature.kind === "place" ? (
        <Button icon="counters" onClick={() => (editor.use("setUp"), editor.focus())}>
          {words.movePieces}
        </Button>
      ) : (
        <Button icon="remove" onClick={() => (removeFeature(editor, feature), editor.focus())}>
          {words.remove}
        </Button>
      )}
      <Button icon="check" onClick={() => ((editor.choice.value = undefined), editor.focus())}>
        {words.done}
      </Button>
    </div>
  );
}

/** @param {ToolProps} props */
export function Properties({ editor, board }) {
  const { feature } = editor;
  const form = useRef(/** @type {HTMLDivElement | null} */ (null));
  const choice = editor.choice.value;
  useEffect(() => {
    const field = choice?.fresh && form.current?.querySelector("input, textarea");
    if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
      field.focus();
      field.select();
    }
  }, [choice]);
  if (!feature) {
    return null;
  }
  return (
    <Section title={kindName(board, feature)}>
      <div ref={form}>
        <OptionForm
          key={String(feature.path)}
          table={optionTable(["board", feature.kind])}
          values={feature.values}
          path={feature.path}
          first={mainOptions[feature.kind]}
          labels={{ ...words.types, ...(feature.kind === "objective" && words.objective) }}
          omit={setOnTheMap}
          onChange={(path, value) => changeOption(editor, feature, path, value)}
        />
      </div>
      {isCourse(feature) && <p class="hint">{words.reshapeHint}</p>}
      {nameOf(board, feature) && <p class="hint">{words.nameHint}</p>}
      <Actions editor={editor} board={board} feature={feature} />
    </Section>
  );
}

/** @param {ToolProps & {kind?: Kind}} props */
export function FeatureList({ editor, board, kind }) {
  const features = board.features.filter((one) =>
    kind ? one.kind === kind : one.kind !== "place" || nameOf(board, one),
  );
  /** @param {Feature} feature */
  function choose(feature) {
    const [first] = pointsOf(board, feature);
    editor.choice.value = { path: feature.path };
    editor.goTo(first && board.grid.nearest(first));
    editor.focus();
  }
  /** @param {Feature} feature */
  function whereabouts(feature) {
    const ids = pointsOf(board, feature).map((point) => board.grid.nearest(point)?.id);
    return [...new Set([ids[0], ids.at(-1)])].join(" – ");
  }
  return features.length === 0 ? null : (
    <Section title={words.onTheMap}>
      <div class="map-list">
        {features.map((feature) => (
          <Button key={String(feature.path)} pressed={feature === editor.feature} onClick={() => choose(feature)}>
            <span>{nameOf(board, feature) || kindName(board, feature)}</span>
            <small>{nameOf(board, feature) ? kindName(board, feature) : whereabouts(feature)}</small>
          </Button>
        ))}
      </div>
    </Section>
  );
}
