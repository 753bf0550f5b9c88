// A board, and the tools that make it.
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { problems } from "../core/live.js";
import { linkTo, routed } from "../core/route.js";
import { Button, Empty, isTyping, useDrop } from "../kit/controls.jsx";
import { Canvas } from "./canvas.jsx";
import { Editor } from "./editor.js";
import { faultsOn } from "./faults.js";
import "./map.css";
import { takeScan } from "./scan-tool.jsx";
import { tools } from "./tools.js";
import { words } from "./words.js";

/** @import {ViewProps} from "../core/types.js" */
/** @import {Board} from "./board.js" */
/** @import {ToolProps} from "./types.js" */

/** @param {Board} board */
const offeredOn = (board) =>
  /** @type {(keyof tools)[]} */ (Object.keys(tools)).filter((name) => tools[name].offered(board));

/** @param {Editor} editor */
function useToolKeys(editor) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function choose(event) {
      const name = offeredOn(editor.board).find((one) => tools[one].key === event.key.toLowerCase());
      const elsewhere = isTyping(event) || (event.target instanceof Element && event.target.closest("select, dialog"));
      if (name && !elsewhere && !event.ctrlKey && !event.metaKey && !event.altKey && !editor.dragging.value) {
        editor.use(name);
        editor.focus();
      }
    }
    addEventListener("keydown", choose);
    return () => removeEventListener("keydown", choose);
  }, [editor]);
}

/** Goes to the problem that was clicked, once. @param {ToolProps} props */
function useRoutedProblem({ editor, board }) {
  const visited = useRef("");
  const at = routed("at");
  const fault = faultsOn(board, problems.value).find(({ problem }) => problem.at === at);
  useEffect(() => {
    if (fault && visited.current !== at) {
      visited.current = at;
      editor.use(fault.ofPiece ? "setUp" : "select");
      editor.choice.value = fault.feature && { path: fault.feature.path };
      editor.goTo(fault.cells[0]);
      editor.focus();
    }
  });
}

/** Whether the picture has yet to catch up. Wet paint goes once it has. @param {Editor} editor @param {number} drawn Its edition. */
function useBusy(editor, drawn) {
  const busy = editor.unsaved.value > 0 || drawn < editor.board.reading.settings.edition;
  const dry = !busy && !editor.dragging.value;
  useLayoutEffect(() => {
    if (dry) {
      editor.wetPaint.value = {};
    }
  }, [dry]);
  return busy;
}

/** @param {ToolProps & {drawn: number}} props */
function Workbench({ editor, board, drawn }) {
  const offered = offeredOn(board);
  const current = offered.find((name) => name === editor.tool.value) ?? "select";
  const tool = tools[current];
  const source = board.componentNamed(board.setting("from"));
  const { over, handlers } = useDrop((files) => takeScan(editor, files));
  const busy = useBusy(editor, drawn);
  useToolKeys(editor);
  useRoutedProblem({ editor, board });
  useEffect(() => void (editor.tool.value = current), [current]);
  return (
    <div
      class={`view split map-view ${over ? "dropping" : ""}`}
      data-tool={current}
      aria-busy={busy}
      {...(offered.includes("scan") && handlers)}
    >
      <div class="map-tools" role="group" aria-label={words.toolbar}>
        {offered.map((name) => (
          <Button
            key={name}
            icon={tools[name].icon}
            pressed={name === current}
            title={`${words.tools[name]} (${tools[name].key.toUpperCase()})`}
            aria-keyshortcuts={tools[name].key}
            onClick={() => (editor.use(name), editor.focus())}
          >
            {words.tools[name]}
          </Button>
        ))}
      </div>
      <Canvas editor={editor} board={board} tool={tool} />
      <aside class="panel" aria-label={words.toolOptions}>
        <tool.Panel key={current} editor={editor} board={board} />
        {source && (
          <section>
            <p class="map-notice">
              {words.borrowed} <a href={linkTo({ component: source.name, tab: "map" })}>{source.title}</a>
            </p>
          </section>
        )}
      </aside>
    </div>
  );
}

/** @param {ViewProps} props */
export function MapView({ component: { name }, state }) {
  const editor = useMemo(() => new Editor(name), [name]);
  useEffect(() => editor.follow(state.edition), [editor, state]);
  const board = editor.shown.value;
  if (board === null) {
    return (
      <Empty icon="board" title={words.noMap}>
        <p class="map-notice">
          {words.noMapHint} <a href={linkTo({ component: name, tab: "settings" })}>{words.openSettings}</a>
        </p>
      </Empty>
    );
  }
  return board ? <Workbench editor={editor} board={board} drawn={state.edition} /> : null;
}
