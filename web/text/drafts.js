// Keeps the drafts that are open or unsaved in step with their files, and sees that closing the page loses none.
import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ask, openGame, shelf } from "../core/api.js";
import { revision, state } from "../core/live.js";
import { toast } from "../core/toast.js";
import { alike, Draft } from "./draft.js";
import { words } from "./words.js";

/** @import {Version} from "./draft.js" */

/** The server tells only of changes to files that the game reads. */
const betweenLooks = 2000;

const drafts = signal(/** @type {Draft[]} */ ([]));
/** @type {Set<Draft>} */
const onShow = new Set();

const unsavedDrafts = () => drafts.peek().filter((draft) => draft.unsaved.peek());
/** @param {string} game @param {string} file */
const storageKey = (game, file) => `unsaved:${shelf.peek().folder}/${game}/${file}`;
/** @param {string} file */
const draftOf = (file) => drafts.value.find((one) => one.game === openGame.value?.name && one.file === file);

/** Whether a file has text that waits for the user. @param {string} file */
export function isHeldUp(file) {
  const draft = draftOf(file);
  const hasLeftover = localStorage.getItem(storageKey(openGame.value?.name ?? "", file)) !== null;
  return draft ? draft.failed.value || !!draft.rival.value : hasLeftover;
}

/** @param {string} file @param {Version} version */
function newDraft(file, version) {
  const game = openGame.peek()?.name ?? "";
  const leftover = localStorage.getItem(storageKey(game, file));
  localStorage.removeItem(storageKey(game, file));
  return new Draft(game, file, version, leftover ?? undefined);
}

/** @param {Draft} draft */
async function leave(draft) {
  onShow.delete(draft);
  await draft.save();
  if (onShow.has(draft)) {
    return;
  }
  if (draft.unsaved.peek()) {
    toast(words.leftUnsaved(draft.file), { refused: true });
  } else {
    drafts.value = drafts.peek().filter((one) => one !== draft);
  }
}

/** @param {string} file @param {Version} version What it starts from, unless it has a draft already. */
export function useDraft(file, version) {
  const draft = useMemo(() => draftOf(file) ?? newDraft(file, version), [file]);
  useLayoutEffect(() => {
    onShow.add(draft);
    drafts.value = [...new Set([...drafts.peek(), draft])];
    const look = () => void (document.hidden || draft.refresh());
    const unsubscribe = revision.subscribe(() => queueMicrotask(look));
    const timer = setInterval(look, betweenLooks);
    draft.save();
    return () => {
      unsubscribe();
      clearInterval(timer);
      leave(draft);
    };
  }, [draft]);
  return draft;
}

/** For a server that is about to end. The browser keeps what cannot be saved. */
export async function saveDrafts() {
  await Promise.all(unsavedDrafts().map((draft) => draft.save()));
  keepLeftovers();
}

/** Nobody hears how the last save ends, so the browser keeps the text until the file is next opened. */
function keepLeftovers() {
  for (const draft of unsavedDrafts()) {
    localStorage.setItem(storageKey(draft.game, draft.file), draft.text.peek());
  }
}

/** Forgets those that were saved after all, and tells of the rest. @param {string} game */
async function reviewLeftovers(game) {
  const start = storageKey(game, "");
  for (const key of Object.keys(localStorage).filter((one) => one.startsWith(start))) {
    const file = key.slice(start.length);
    const version = await ask("text", { file }).catch(() => undefined);
    const leftover = localStorage.getItem(key);
    if (version && (leftover === null || alike(leftover, version.text))) {
      localStorage.removeItem(key);
    } else if (version) {
      toast(words.leftUnsaved(file), { refused: true });
    }
  }
}

computed(() => state.value && openGame.value?.name).subscribe((game) => void (game && reviewLeftovers(game)));
addEventListener("beforeunload", (event) => {
  const trusted = unsavedDrafts().map((draft) => draft.saveInParting());
  if (trusted.includes(false)) {
    event.preventDefault();
  }
});
addEventListener("pagehide", keepLeftovers);
document.addEventListener("visibilitychange", () => unsavedDrafts().forEach((draft) => draft.save()));
// A new reading also comes when a server that had stopped is back.
state.subscribe(() => queueMicrotask(() => drafts.peek().forEach((draft) => draft.failed.peek() && draft.save())));
