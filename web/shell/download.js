// Hands files to the browser.
import { reasonOf, Refusal, request } from "../core/api.js";
import { freeName } from "../core/language.js";
import { state } from "../core/live.js";
import { toast } from "../core/toast.js";
import { words as general } from "../core/words.js";
import { words } from "./words.js";

/** A PDF is named after its game too. Other files refer to each other by name, and so keep theirs. @param {string} file */
export function downloadName(file) {
  const title = state.value?.game?.title;
  return title && file.endsWith(".pdf") ? `${freeName(title)}-${file}` : file;
}

/** @param {string} name A component's. */
export async function downloadPdf(name) {
  toast(words.preparing);
  try {
    const href = URL.createObjectURL(await (await request("pdf", { name })).blob());
    Object.assign(document.createElement("a"), { href, download: downloadName(`${name}.pdf`) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (fault) {
    const refusal = fault instanceof Refusal ? { 404: words.noPages, 409: words.noPdf }[fault.status] : undefined;
    toast(refusal ?? general.failed(reasonOf(fault)), { refused: true });
  }
}
