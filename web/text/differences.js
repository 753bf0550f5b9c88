// Turns one text into another by small changes, so that a cursor between them stays where it is.

/** @typedef {{from: number, to: number, insert: string}} Difference */

/** Where each line that occurs just once starts. @param {string} text */
function loneLines(text) {
  const repeated = -1;
  /** @type {Map<string, number>} */
  const starts = new Map();
  for (const { 0: line, index } of text.matchAll(/^.+$/gm)) {
    starts.set(line, starts.has(line) ? repeated : index);
  }
  return new Map([...starts].filter(([, start]) => start !== repeated));
}

/** @param {string} before @param {string} after @param {number} offset @returns {Difference} */
function withoutCommonEnds(before, after, offset) {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) {
    start += 1;
  }
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) {
    end += 1;
  }
  return { from: offset + start, to: offset + before.length - end, insert: after.slice(start, after.length - end) };
}

/** @param {string} before @param {string} after @param {number} offset Of `before` in the whole. @returns {Difference[]} */
export function differences(before, after, offset = 0) {
  if (before === after) {
    return [];
  }
  const whole = withoutCommonEnds(before, after, offset);
  const old = before.slice(whole.from - offset, whole.to - offset);
  const inNew = loneLines(whole.insert);
  const shared = [...loneLines(old)].filter(([line]) => inNew.has(line));
  if (shared.length === 0) {
    return [whole];
  }
  const [line, oldStart] = shared[Math.floor(shared.length / 2)];
  const newStart = inNew.get(line) ?? 0;
  const [oldEnd, newEnd] = [oldStart + line.length, newStart + line.length];
  return [
    ...differences(old.slice(0, oldStart), whole.insert.slice(0, newStart), whole.from),
    ...differences(old.slice(oldEnd), whole.insert.slice(newEnd), whole.from + oldEnd),
  ];
}
