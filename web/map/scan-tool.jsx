// Lines up a picture under the grid, to be traced.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isPicture, pictureEndings } from "../assets/pictures.js";
import { addressOf } from "../core/api.js";
import { remove, set, upload } from "../core/edits.js";
import { valueAt } from "../core/paths.js";
import { toast } from "../core/toast.js";
import { OptionForm } from "../forms/form.jsx";
import { optionTable } from "../forms/options.js";
import { arrows, Button, FileButton, Section } from "../kit/controls.jsx";
import { distance, minus, plus, times, toTenths } from "./geometry.js";
import { words } from "./words.js";

/** @import {Pair, Path} from "../core/types.js" */
/** @import {Board} from "./board.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Tool, ToolProps} from "./types.js" */

const tracingOpacity = 0.6;
const handlePixels = 8;
/** The scan's height over its width. */
const tallness = signal(1);

/** @param {unknown} length @param {number} whole What a percentage is of. */
function inMm(length, whole) {
  const unit = String(length).match(/%|cm|in|pt/)?.[0] ?? "";
  return (parseFloat(String(length)) || 0) * ({ "%": whole / 100, cm: 10, in: 25.4, pt: 25.4 / 72 }[unit] ?? 1);
}

/** @param {Board} board @param {Record<string, any>} scan */
function frameOf({ grid, component }, { width = "100%", scale = 1, offset = [0, 0], rotate = 0 }) {
  const gridWidth = 2 * grid.first[0] + ((component.columns ?? 1) - 1) * grid.pitch[0];
  const across = inMm(width, gridWidth) * Number(scale);
  /** @type {Pair[]} */
  const [corner, size] = [
    [inMm(offset[0], 0), inMm(offset[1], 0)],
    [across, across * tallness.value],
  ];
  const middle = plus(corner, times(size, 0.5));
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((rotate * Math.PI) / 180));
  const turned = (/** @type {number} */ x, /** @type {number} */ y) =>
    plus(middle, [x * cos - y * sin, x * sin + y * cos]);
  const handles = [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((y) => turned(x * size[0], y * size[1])));
  return { corner, size, middle, handles, rotate, fullWidth: gridWidth * Number(scale) };
}

/** Undefined unsets. @param {Editor} editor @param {[Path, unknown][]} values */
function changeScan(editor, values) {
  const { board } = editor;
  const needed = values.filter(([path, value]) => (value ?? valueAt(board.setting("scan"), path)) !== undefined);
  const within = (/** @type {Path} */ path) => [...board.pathOf("scan"), ...path];
  editor.change(
    ...needed.map(([path, value]) => (value === undefined ? remove(within(path)) : set(within(path), value))),
  );
}

/** @param {Pair} corner */
const offsetOf = (corner) => (corner.map(toTenths).some(Boolean) ? corner.map(toTenths) : undefined);

/** @param {Editor} editor @param {File[]} files */
export async function takeScan(editor, [picture]) {
  if (!isPicture(picture?.name ?? "")) {
    toast(words.notAPicture, { refused: true });
    return;
  }
  const file = await upload(picture, `art/${picture.name}`);
  const path = editor.board.pathOf("scan");
  if (file) {
    editor.use("scan");
    editor.change(
      editor.board.setting("scan") ? set([...path, "file"], file) : set(path, { file, opacity: tracingOpacity }),
    );
  }
}

/** @param {ToolProps} props */
function Guides({ editor, board }) {
  const [scan, loose] = [board.setting("scan"), editor.looseScan.value];
  const href = scan?.file && addressOf("art", { file: scan.file });
  useEffect(() => {
    const image = new Image();
    image.onload = () => (tallness.value = image.naturalHeight / image.naturalWidth || 1);
    image.src = href ?? "";
  }, [href]);
  if (!href) {
    return null;
  }
  const { corner, size, middle, handles, rotate } = frameOf(board, { ...scan, ...loose });
  const box = { x: corner[0], y: corner[1], width: size[0], height: size[1], transform: `rotate(${rotate} ${middle})` };
  return (
    <>
      {loose && <image href={href} opacity={tracingOpacity} {...box} />}
      <rect class="map-course" {...box} />
      {handles.map(([x, y], n) => (
        <circle key={n} class="map-handle" cx={x} cy={y} r={handlePixels / editor.camera.scale.value} />
      ))}
    </>
  );
}

/** @param {ToolProps} props */
function Panel({ editor, board }) {
  const scan = board.setting("scan");
  return (
    <Section title={words.tools.scan}>
      <p class="hint">{scan ? words.scanHint : words.hints.scan}</p>
      <FileButton accept={pictureEndings} onFiles={(files) => takeScan(editor, files)}>
        {words.choosePicture}
      </FileButton>
      {scan && (
        <>
          <OptionForm
            table={optionTable(["board", "scan"])}
            values={scan}
            path={board.pathOf("scan")}
            first={["width", "rotate", "opacity", "finished"]}
            omit={["file"]}
            onChange={(path, value) => changeScan(editor, [[path, value]])}
          />
          <Button icon="remove" onClick={() => editor.change(remove(board.pathOf("scan")))}>
            {words.removeScan}
          </Button>
        </>
      )}
    </Section>
  );
}

/** @type {Tool} */
export const scan = {
  key: "s",
  icon: "picture",
  offered: (board) => board.reading.settings.editable && board.setting("from") === undefined,
  Panel,
  Guides,
  grab(editor, from) {
    const written = editor.board.setting("scan");
    if (!written) {
      return undefined;
    }
    const { corner, size, middle, handles, fullWidth } = frameOf(editor.board, written);
    const handle = handles.find((one) => distance(from, one) < (2 * handlePixels) / editor.camera.scale.value);
    const fixed = minus(middle, minus(handle ?? from, middle));
    /** The corner opposite the handle stays where it is. @param {Pair} to */
    function stretched(to) {
      const factor = Math.max(0.05, distance(fixed, to) / distance(fixed, from));
      const offset = minus(plus(fixed, times(minus(middle, fixed), factor)), times(size, factor / 2));
      return { width: `${toTenths((100 * size[0] * factor) / fullWidth)}%`, offset: offsetOf(offset) };
    }
    return {
      move: (to) =>
        (editor.looseScan.value = handle ? stretched(to) : { offset: offsetOf(plus(corner, minus(to, from))) }),
      end() {
        changeScan(
          editor,
          Object.entries(editor.looseScan.value ?? {}).map(([key, value]) => [[key], value]),
        );
        editor.looseScan.value = undefined;
      },
    };
  },
  onKey(editor, event) {
    const [arrow, written] = [!event.shiftKey && arrows[event.key], editor.board.setting("scan")];
    if (arrow && written) {
      changeScan(editor, [[["offset"], offsetOf(plus(frameOf(editor.board, written).corner, arrow))]]);
    }
    return Boolean(arrow && written);
  },
};
