// Runs the command line's commands on the server, which takes one at a time.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { addressOf, ask, fetchOrRefuse, openGame, reasonOf } from "../core/api.js";
import { pause, revision, state } from "../core/live.js";
import { words as general } from "../core/words.js";
import { changesFileOf, changesKeeper, keptChanges } from "./changes.js";

/** @import {Flags} from "./choice.js" */
/** @typedef {{name: string, bytes: number}} Written */

/**
 * @typedef {object} Job
 * @property {boolean} running
 * @property {number} [done] Pages.
 * @property {number} [total]
 * @property {boolean} [cancelled]
 * @property {boolean} [compared] With an earlier build.
 * @property {number} [status]
 * @property {string} [out]
 * @property {string} [err]
 * @property {Written[]} [files]
 */

const millisecondsBetweenLooks = 120;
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

/** `tell` hears of its progress, and of its end. @type {(...given: Parameters<typeof runToEnd>) => void} */
function run(address, flags, tell, unwanted) {
  queue = queue
    .then(() => runToEnd(address, flags, tell, unwanted))
    .catch((fault) => tell({ running: false, status: 1, err: general.failed(reasonOf(fault)) }));
}

/**
 * A command that writes files. It goes on while other pages of the studio are looked at.
 * @param {string} command
 * @param {{readsGame: boolean}} nature Its files are then out of date once the game has changed.
 */
export function pressFor(command, { readsGame }) {
  const last = signal(/** @type {{subject: string, edition?: number, job: Job} | undefined} */ (undefined));
  let wish = new AbortController();
  /** @param {Flags} flags */
  const subjectOf = (flags) => JSON.stringify([openGame.value?.name, flags]);
  return {
    /** @param {Flags} flags */
    async start(flags) {
      const [subject, address] = [subjectOf(flags), addressOf("run", { command })];
      const keep = changesKeeper();
      wish = new AbortController();
      last.value = { subject, job: { running: true } };
      // The page's own state may be a moment behind the server's.
      const { edition } = readsGame ? await ask("history").catch(() => ({})) : {};
      if (flags.since && keptChanges().length === 0) {
        await keep(); // one from before this page was opened
      }
      /** @param {Job} job */
      const tell = async (job) => {
        if (job.compared && changesFileOf(job)) {
          await keep(job);
        }
        last.value = { subject, edition, job };
      };
      run(address, flags, tell, wish.signal);
    },
    cancel: () => wish.abort(),
    /** Files of another choice, or of the game as it was, are not offered. @param {Flags} flags */
    jobFor(flags) {
      const { subject, edition, job } = last.value ?? {};
      const current = subject === subjectOf(flags) && (edition === undefined || edition === state.value?.edition);
      return job?.running || current ? job : undefined;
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
    const wish = new AbortController();
    /** @param {Job} job */
    const take = ({ running, out, err }) => {
      if (!running && !wish.signal.aborted) {
        setReport({ answer: out ? JSON.parse(out) : undefined, failure: err });
      }
    };
    run(addressOf("run", { command, json: true }), flags, take, wish.signal);
    return () => wish.abort();
  }, [command, JSON.stringify(flags), revision.value]);
  return report;
}
