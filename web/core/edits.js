// Changes to the game's files. Each is saved at once, in the order in which they were made, and is one step to undo.
import { signal } from "@preact/signals";
import { addressOf, fetchOrRefuse, reasonOf, Refusal } from "./api.js";
import { revision } from "./live.js";
import { toast } from "./toast.js";
import { words } from "./words.js";

/** @import {Query} from "./api.js" */
/** @import {Change, Path} from "./types.js" */

export const history = signal({ undo: false, redo: false });

/** The server refuses a change that was planned on an older reading than this. */
let edition = 0;
let queue = Promise.resolve();

/** Of undo and redo: how many were asked for, and how many have been answered. */
const steps = { asked: 0, done: 0 };

/** Taken as a view starts to read the game. */
export const readingMark = () => steps.done;
/** Whether an undo or a redo has been asked for that such a reading may lack. @param {number} mark */
export const isOvertaken = (mark) => mark !== steps.asked;
/** Waits for all that has been asked so far. */
export const allWritten = () => queue;

/** A reading of this edition or later has all that has been saved. */
export const savedEdition = () => edition;

/** @param {number} latest @param {boolean} first Editions of another game, switch or server do not compare. */
export function noteEdition(latest, first) {
  edition = first ? latest : Math.max(edition, latest);
  if (first) {
    fetchOrRefuse(addressOf("history"))
      .then(async (response) => (history.value = await response.json()))
      .catch(() => {});
  }
}

/**
 * @param {string} route
 * @param {Query} query
 * @param {BodyInit | (() => Promise<BodyInit | undefined>)} content A function is asked in its turn, and may give nothing.
 * @returns {Promise<Record<string, any> | null>} Null if it failed, of which the user has been told.
 */
function write(route, query, content) {
  const address = addressOf(route, query);
  const answer = queue.then(async () => {
    try {
      const body = typeof content === "function" ? await content() : content;
      if (body === undefined) {
        return null;
      }
      const reply = await (await fetchOrRefuse(`${address}&edition=${edition}`, { body })).json();
      history.value = { ...history.value, ...reply };
      if (reply.edition === edition) {
        revision.value += 1; // a file that the game does not read has changed
      }
      edition = Math.max(edition, reply.edition);
      return reply;
    } catch (fault) {
      const stale = fault instanceof Refusal && fault.stale;
      toast(stale ? words.changedMeanwhile : words.notSaved(reasonOf(fault)), { refused: true });
      revision.value += 1;
      return null;
    }
  });
  queue = answer.then(() => {});
  return answer;
}

/** All of them are made, or none. @param {Change[]} changes @returns {Promise<boolean>} */
export async function edit(...changes) {
  return changes.length === 0 || (await write("edit", {}, JSON.stringify(changes))) !== null;
}

/** Once each change so far has been saved or refused. */
export const untilWritten = () => queue;

/** As `edit`, but planned once all earlier writes are done, and before any later one. @param {() => Promise<Change[]>} plan */
export async function editInTurn(plan) {
  const body = async () => {
    const changes = await plan();
    return changes.length > 0 ? JSON.stringify(changes) : undefined;
  };
  return (await write("edit", {}, body)) !== null;
}

/** @param {"undo" | "redo"} route */
async function step(route) {
  steps.asked += 1;
  await write(route, {}, "");
  steps.done += 1;
}

export const undo = () => step("undo");
export const redo = () => step("redo");

/**
 * Copies a file into the game's folder, beside any other of that name.
 * @param {Blob} file
 * @param {string} name Such as "art/wolf.png".
 * @returns {Promise<string | undefined>} The name that it got.
 */
export async function upload(file, name) {
  const mostBytes = 64 * 1024 * 1024;
  if (file.size > mostBytes) {
    toast(words.tooLarge(name), { refused: true });
    return undefined;
  }
  return (await write("upload", { file: name }, new Blob([file], { type: "application/octet-stream" })))?.file;
}

/** @param {Path} path @param {unknown} value */
export const set = (path, value) => ({ verb: "set", path, value });
/** @param {Path} path It ends in the number that the new item is to have. @param {unknown} value */
export const add = (path, value) => ({ verb: "add", path, value });
/** @param {Path} path */
export const remove = (path) => ({ verb: "remove", path });
/** @param {Path} path @param {number} to */
export const move = (path, to) => ({ verb: "move", path, to });
