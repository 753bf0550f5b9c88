// Runs the command line's commands on the server, which takes one at a time.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { addressOf, fetchOrRefuse, reasonOf } from "../core/api.js";
import { pause, revision } from "../core/live.js";
import { words as general } from "../core/words.js";

/** @import {Flags} from "./choice.js" */
/** @typedef {{name: string, bytes: number}} Written */

/**
 * @typedef {object} Job
 * @property {boolean} running
 * @property {number} [done] Pages.
 * @property {number} [total]
 * @property {boolean} [cancelled]
 * @property {number} [status]
 * @property {string} [out]
 * @property {string} [err]
 * @property {Written[]} [files]
 */

const millisecondsBetweenLooks = 120;
/** @type {Job} */
const waiting = { running: true };
let queue = Promise.resolve();

/** @param {string} address @param {string} [body] @returns {Promise<Job>} */
const jobAt = async (address, body) => (await fetchOrRefuse(address, { body })).json();

/** @param {string} address @param {Flags} flags @param {(job: Job) => void} tell @param {AbortSignal} unwanted */
async function runToEnd(address, flags, tell, unwanted) {
  let job = unwanted.aborted ? { running: false, cancelled: true } : await jobAt(address, JSON.stringify(flags));
  while (job.running) {
    tell(job);
    await pause(millisecondsBetweenLooks);
    job = await (unwanted.aborted ? jobAt(addressOf("cancel"), "") : jobAt(address));
  }
  tell(job);
}

/**
 * @param {{command: string, json?: boolean}} query
 * @param {Flags} flags
 * @param {(job: Job) => void} tell Hears of its progress, and of its end.
 * @returns {() => void} Cancels it.
 */
function run(query, flags, tell) {
  const address = addressOf("run", query);
  const wish = new AbortController();
  queue = queue
    .then(() => runToEnd(address, flags, tell, wish.signal))
    .catch((fault) => tell({ running: false, status: 1, err: general.failed(reasonOf(fault)) }));
  return () => wish.abort();
}

/** A command that writes files. It goes on while other pages of the studio are looked at. @param {string} command */
export function pressFor(command) {
  const last = signal(/** @type {{subject: string, job: Job} | undefined} */ (undefined));
  let cancel = () => {};
  /** @param {Flags} flags */
  const subjectOf = (flags) => JSON.stringify([addressOf("run"), revision.value, flags]);
  return {
    /** @param {Flags} flags */
    start(flags) {
      const subject = subjectOf(flags);
      last.value = { subject, job: waiting };
      cancel = run({ command }, flags, (job) => (last.value = { subject, job }));
    },
    cancel: () => cancel(),
    /** Files of another choice, or of the game as it was, are not offered. @param {Flags} flags */
    jobFor(flags) {
      return last.value?.job.running || last.value?.subject === subjectOf(flags) ? last.value.job : undefined;
    },
  };
}

/**
 * A command's answer in JSON, asked for again whenever the game changes.
 * @param {string} command @param {Flags} flags @returns {{answer?: any, failure?: string}}
 */
export function useReport(command, flags) {
  const [report, setReport] = useState({});
  useEffect(() => {
    let wanted = true;
    const cancel = run({ command, json: true }, flags, ({ running, out, err }) => {
      if (wanted && !running) {
        setReport({ answer: out ? JSON.parse(out) : undefined, failure: err });
      }
    });
    return () => {
      wanted = false;
      cancel();
    };
  }, [command, JSON.stringify(flags), revision.value]);
  return report;
}
