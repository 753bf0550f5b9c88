// Pictures dropped on a piece: into the piece's own row, or else as new layers.
import { isPicture } from "../assets/pictures.js";
import { upload } from "../core/edits.js";
import { freeName, plain } from "../core/language.js";
import { toast } from "../core/toast.js";
import { setPiecePicture } from "../data/piece-picture.js";
import { addPictureAt } from "./adding.js";
import { nodeAt, nodesOf } from "./nodes.js";
import { words } from "./words.js";

/** @import {Pair} from "../core/types.js" */
/** @import {Bench} from "./actions.js" */
/** @import {LayerNode} from "./types.js" */

/** "image" for a picture whose file is "{image}". @param {LayerNode} [node] */
const boundColumn = (node) =>
  node?.layer.type === "image" ? /^\{([^{}=.|]+)(\|[^{}]*)?\}$/.exec(String(node.layer.file))?.[1] : undefined;

/**
 * The column of the picture at a point; or else of one that takes no room on this piece, since its cell is blank.
 * @param {Bench} bench @param {Pair} point
 */
function pictureColumnAt({ nodes, component, draft }, point) {
  const bound = nodes.filter(boundColumn);
  const fields = Object.entries(component.pieces?.[draft.row]?.fields ?? {});
  /** @param {LayerNode} node */
  const awaitsPicture = (node) =>
    !node.shown && fields.some(([name, text]) => !text && plain(name) === plain(boundColumn(node) ?? ""));
  return boundColumn(nodeAt(bound, point, 0) ?? bound.find(awaitsPicture));
}

/** @param {Bench} bench @param {File[]} files @param {Pair} point */
export async function addDropped(bench, files, point) {
  const column = files.length > 0 && pictureColumnAt(bench, point);
  if (column) {
    return setPiecePicture(bench.component, bench.draft.row, files, column);
  }
  if (!bench.design.flat) {
    return toast(words.layoutFirst, { refused: true });
  }
  for (const file of files) {
    const dot = file.name.lastIndexOf(".");
    const name = `art/${freeName(file.name.slice(0, dot))}${file.name.slice(dot).toLowerCase()}`;
    if (!isPicture(file.name)) {
      toast(words.notPicture(file.name), { refused: true });
      continue;
    }
    const saved = await upload(file, name);
    const design = bench.draft.design.value;
    if (saved && design) {
      addPictureAt({ ...bench, design, nodes: nodesOf(design, bench.size) }, saved, point);
    }
  }
}
