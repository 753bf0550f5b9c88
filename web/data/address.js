// Keeps the current row and the address in step.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { status } from "../core/live.js";
import { amend, routed } from "../core/route.js";

/** @import {Model} from "./model.js" */
/** @import {Mark} from "./sheet.js" */

/** Browsers refuse to change the address as fast as a held arrow key repeats. In milliseconds. */
const leastInterval = 100;
let lastAmended = -Infinity;

/** @param {number} row */
function amendRow(row) {
  lastAmended = performance.now();
  amend({ row });
}

/** @param {Model} model @param {Mark[]} marks */
function goWhereRouted(model, marks) {
  const piece = parseInt(routed("row"));
  const marked = marks.filter(({ problem }) => routed("at") && problem.at === routed("at"));
  const mark = marked.find(({ problem }) => problem.row === piece) ?? marked[0];
  const row = mark?.row ?? model.sheet.rows.findIndex((line) => line.piece === piece);
  if (row >= 0) {
    model.goTo({ row, column: mark?.column ?? model.selection.cursor.column });
  }
  if (mark) {
    model.focus();
  }
}

/** The address leads when the user arrives by it, and follows otherwise. @param {Model} model @param {Mark[]} marks */
export function useAddress(model, marks) {
  const [arriving, setArriving] = useState(true);
  useEffect(() => {
    const arrive = () => setArriving(true);
    addEventListener("hashchange", arrive);
    return () => removeEventListener("hashchange", arrive);
  }, []);
  const [at, row] = [routed("at"), routed("row")];
  const canFind = model.isRead && (!at || status.value !== "checking");
  const piece = model.sheet.rows[model.selection.cursor.row]?.piece;
  useLayoutEffect(() => {
    if (arriving || at) {
      if (canFind) {
        goWhereRouted(model, marks);
        amend({ at: "" }); // so that the same problem can be clicked again
        setArriving(false);
      }
    } else if (typeof piece === "number" && piece !== Number(row)) {
      const wait = lastAmended + leastInterval - performance.now();
      if (wait > 0) {
        const timer = setTimeout(amendRow, wait, piece);
        return () => clearTimeout(timer);
      }
      amendRow(piece);
    }
    return undefined;
  }, [arriving, canFind, piece, at, row]);
}
