// The button that makes files, its progress, and then the files.
import { useEffect, useRef } from "preact/hooks";
import { addressOf, request } from "../core/api.js";
import { language } from "../core/language.js";
import { tellOf } from "../core/toast.js";
import { Button, Icon } from "../kit/controls.jsx";
import { downloadName } from "../shell/download.js";
import { changeLines, changesFileOf, keptChanges, markTaken } from "./changes.js";
import { words } from "./words.js";

/** @import {Flags} from "./choice.js" */
/** @import {Job, pressFor, Written} from "./jobs.js" */

const fewChanges = 2; // lines, beyond which their list is folded

/** @param {number} bytes */
function sizeOf(bytes) {
  const [unit, amount] = bytes < 1e6 ? ["kilobyte", Math.ceil(bytes / 1e3)] : ["megabyte", bytes / 1e6];
  return amount.toLocaleString(language, { style: "unit", unit, maximumFractionDigits: 1 });
}

function openFolder() {
  request("open", { file: "out" }, { body: "" }).catch(tellOf);
}

/** @param {{file: Written, main?: boolean, href?: string, onClick?: () => void}} props */
function Download({ file, main, href = addressOf("printed", { file: file.name }), onClick }) {
  const name = file.name.split("/").at(-1) ?? "";
  return (
    <a class={`print-file ${main ? "main" : ""}`} href={href} download={downloadName(name)} onClick={onClick}>
      <Icon name="download" />
      <span>{main ? words.download(name) : name}</span>
      <small>{sizeOf(file.bytes)}</small>
    </a>
  );
}

/** @param {{lines: string[]}} props */
function ChangeList({ lines }) {
  return (
    lines.length > 0 && (
      <details open={lines.length <= fewChanges}>
        <summary>{words.whatChanged}</summary>
        <ul class="print-changes">
          {lines.map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      </details>
    )
  );
}

/** The last file of changes, and any before it that was not downloaded. @param {{shown?: Job}} props Its own is on offer already. */
function EarlierChanges({ shown }) {
  const earlier = keptChanges().filter(({ job }) => !job || job !== shown);
  return (
    earlier.length > 0 && (
      <div class="print-earlier" role="group" aria-label={words.earlierChanges}>
        <p>{words.earlierChanges}</p>
        {earlier.map(({ href, bytes, lines }) => (
          <div key={href}>
            <Download
              file={{ name: "changes.pdf", bytes }}
              href={href}
              onClick={() => markTaken((one) => one.href === href)}
            />
            <ChangeList lines={lines} />
          </div>
        ))}
      </div>
    )
  );
}

/** @param {{job: Job, isMain: (name: string) => boolean, advice: string, askedChanges: boolean}} props */
function Files({ job, isMain, advice, askedChanges }) {
  const { files = [], err, compared } = job;
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, language, { numeric: true }));
  const main = compared ? changesFileOf(job) : (sorted.find(({ name }) => isMain(name)) ?? sorted[0]);
  const others = sorted.filter((file) => file !== main);
  return (
    <>
      {main && <Download file={main} main onClick={() => markTaken((one) => one.job === job)} />}
      {askedChanges && !compared && <p role="status">{words.firstFiles}</p>}
      {compared && (main ? <ChangeList lines={changeLines(job)} /> : <p role="status">{words.unchanged}</p>)}
      {main && <p class="hint">{advice}</p>}
      {others.length > 0 && (
        <details>
          <summary>{words.otherFiles(others.length)}</summary>
          {others.map((file) => (
            <Download key={file.name} file={file} />
          ))}
        </details>
      )}
      {err && (
        <details>
          <summary>{words.warnings}</summary>
          <pre>{err}</pre>
        </details>
      )}
      <Button icon="folder" onClick={openFolder}>
        {words.openFolder}
      </Button>
    </>
  );
}

/** @param {{job: Job, onCancel: () => void}} props */
function Progress({ job: { done = 0, total = 0 }, onCancel }) {
  return (
    <>
      <p>{total ? words.progress(done, total) : words.preparing}</p>
      <progress key={total} aria-label={words.preparing} {...(total ? { max: total, value: done } : {})} />
      <Button onClick={onCancel}>{words.cancel}</Button>
    </>
  );
}

/** The button that was pressed gives way to the next, which must then have the keyboard. @param {string} stage */
function useFocusHandover(stage) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const before = useRef(stage);
  useEffect(() => {
    if ([before.current, stage].includes("running") && document.activeElement === document.body) {
      /** @type {HTMLElement | null | undefined} */ (box.current?.querySelector("a, button"))?.focus();
    }
    before.current = stage;
  }, [stage]);
  return box;
}

/** @param {Job} [job] */
function stageOf(job) {
  if (job?.running) {
    return "running";
  }
  return job?.status === 0 ? "done" : "ready";
}

/**
 * @param {object} props
 * @param {ReturnType<typeof pressFor>} props.press
 * @param {Flags} props.flags
 * @param {string} props.label
 * @param {(name: string) => boolean} props.isMain
 * @param {string} props.advice What to do with the files.
 * @param {string} [props.obstacle] Why there can be none.
 * @param {boolean} [props.disabled]
 */
export function Press({ press, flags, label, isMain, advice, obstacle, disabled }) {
  const job = press.jobFor(flags);
  const stage = stageOf(job);
  return (
    <div class="print-press" ref={useFocusHandover(stage)}>
      <p class="unseen" role="status">
        {stage === "done" && words.ready}
      </p>
      {job && stage === "running" && <Progress job={job} onCancel={press.cancel} />}
      {job && stage === "done" && <Files job={job} isMain={isMain} advice={advice} askedChanges={!!flags.since} />}
      {stage === "ready" && (
        <>
          {obstacle && <p class="print-obstacle">{obstacle}</p>}
          {job?.cancelled && <p role="status">{words.cancelled}</p>}
          {job && !job.cancelled && (
            <div role="alert">
              <p class="print-obstacle">{words.failed}</p>
              <pre>{job.err}</pre>
            </div>
          )}
          <Button icon="kit" primary disabled={disabled || !!obstacle} onClick={() => press.start(flags)}>
            {label}
          </Button>
        </>
      )}
      {flags.for === "home" && stage !== "running" && <EarlierChanges shown={job} />}
    </div>
  );
}
