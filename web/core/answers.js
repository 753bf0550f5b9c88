// The server's answers, asked for again whenever the game changes.
import { useEffect, useState } from "preact/hooks";
import { addressOf, fetchOrRefuse, Refusal } from "./api.js";
import { revision } from "./live.js";

/** @import {Query} from "./api.js" */
/** @import {GameFile, Settings} from "./types.js" */

/** Views that ask the same share one request. @type {Map<string, Promise<unknown>>} */
const asked = new Map();
/** @type {Map<string, unknown>} */
const answered = new Map();
revision.subscribe(() => {
  asked.clear();
  answered.clear();
});

/** @param {string} address */
function answerTo(address) {
  const answer = asked.get(address) ?? fetchOrRefuse(address).then((response) => response.json());
  asked.set(address, answer);
  return answer;
}

/**
 * An older `answer` to the same question stays until the new one has come, and also beside a `refusal`.
 * @param {string} route
 * @param {Query | null} query Null asks nothing.
 * @returns {{answer?: any, refusal?: Refusal}}
 */
export function useAnswer(route, query = {}) {
  const address = query && addressOf(route, query);
  const [last, setLast] = useState(/** @type {{address?: string, answer?: unknown, refusal?: Refusal}} */ ({}));
  useEffect(() => {
    if (!address) {
      return undefined;
    }
    let wanted = true;
    const pending = answerTo(address);
    pending.then(
      (answer) => {
        if (asked.get(address) === pending) {
          answered.set(address, answer);
        }
        return wanted && setLast({ address, answer });
      },
      (fault) =>
        wanted &&
        fault instanceof Refusal &&
        setLast((old) => ({ address, answer: old.address === address ? old.answer : undefined, refusal: fault })),
    );
    return () => (wanted = false);
  }, [address, revision.value]);
  return last.address === address ? last : { answer: answered.get(address ?? "") };
}

/** @returns {Settings | undefined} */
export function useSettings() {
  return useAnswer("settings").answer;
}

/** @returns {GameFile[]} */
export function useFiles() {
  return useAnswer("files").answer ?? [];
}
