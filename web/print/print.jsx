// Everything that the command line can make of a game: its files, and its reports.
import { linkTo, routed } from "../core/route.js";
import { Empty } from "../kit/controls.jsx";
import { MakeFiles } from "./make.jsx";
import { MakeUpReport } from "./make-up.jsx";
import { OddsReport } from "./odds.jsx";
import "./print.css";
import { PrinterSheet } from "./printer.jsx";
import { CheckReport, ListReport } from "./reports.jsx";
import { words } from "./words.js";

/** @import {State} from "../core/types.js" */

const tasks = {
  make: MakeFiles,
  check: CheckReport,
  list: ListReport,
  odds: OddsReport,
  mix: MakeUpReport,
  printer: PrinterSheet,
};
const taskNames = /** @type {(keyof tasks)[]} */ (Object.keys(tasks));

/** @param {{state: State}} props */
export function PrintPage({ state: { game, broken } }) {
  const task = taskNames.find((name) => name === routed("tab")) ?? "make";
  const Task = tasks[task];
  if (!game?.components.length) {
    return (
      <Empty icon="kit" title={words.nothingYet}>
        <p>{game || !broken ? words.addSomething : words.hasError}</p>
      </Empty>
    );
  }
  return (
    <div class="view print-page">
      <nav class="print-tasks" aria-label={words.tasksLabel}>
        {taskNames.map((name) => (
          <a key={name} href={linkTo({ page: "print", tab: name })} aria-current={name === task ? "page" : undefined}>
            {words.tasks[name]}
          </a>
        ))}
      </nav>
      <Task game={game} />
    </div>
  );
}
