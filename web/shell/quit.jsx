// A studio that was opened from the desktop has no terminal: the page keeps it running, and ends it.
import { signal } from "@preact/signals";
import { request, shelf } from "../core/api.js";
import { untilWritten } from "../core/edits.js";
import { tellOf } from "../core/toast.js";
import { Button, Empty } from "../kit/controls.jsx";
import { saveDrafts } from "../text/drafts.js";
import { words } from "./words.js";

const millisecondsBetweenSigns = 20_000;

export const hasQuit = signal(false);

/** A hidden page asks for nothing else. */
export function keepStudioRunning() {
  setInterval(
    () => shelf.peek().quits && !hasQuit.peek() && request("alive").catch(() => {}),
    millisecondsBetweenSigns,
  );
  // A browser does not put a tab to sleep while it holds a lock.
  navigator.locks.request("studio", { mode: "shared" }, () => new Promise(() => {}));
}

async function quit() {
  await saveDrafts();
  await untilWritten();
  try {
    await request("quit", {}, { body: "" });
    hasQuit.value = true;
  } catch (fault) {
    tellOf(fault);
  }
}

export function QuitButton() {
  return shelf.value.quits ? (
    <Button icon="quit" onClick={quit}>
      {words.quit}
    </Button>
  ) : null;
}

export function Farewell() {
  return (
    <main>
      <Empty icon="quit" title={words.hasQuit}>
        <p>{words.closeTab}</p>
      </Empty>
    </main>
  );
}
