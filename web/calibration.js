// How large a millimetre is on this screen, measured against a bank card.
import { button, hint, labelled } from "./controls.js";
import { html } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { millimetres, words } from "./words.js";

const card = [85.6, 53.98]; // ISO/IEC 7810 ID-1

export function pixelsPerMm() {
  return Number(preference("pixelsPerMm"));
}

/** @param {() => void} measured */
export function calibrate(measured) {
  const picture = html("div", { class: "bank-card" }, millimetres(...card));
  const slider = html("input", { type: "range", min: 200, max: 720, step: 0.5, input: draw });
  slider.value = String(card[0] * pixelsPerMm());

  function draw() {
    picture.style.width = `${slider.value}px`;
    picture.style.aspectRatio = card.join(" / ");
  }

  function accept() {
    prefer("pixelsPerMm", String(slider.valueAsNumber / card[0]));
    dialog.close();
    measured();
  }

  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { "aria-label": words.calibrate },
    html("h1", {}, words.calibrate),
    hint(words.calibrateHint),
    html(
      "div",
      { class: "row" },
      labelled(words.cardWidth, slider),
      button(words.cancel, () => dialog.close()),
      button(words.done, accept, { primary: true }),
    ),
    picture,
  );
  dialog.addEventListener("close", () => dialog.remove());
  draw();
  document.body.append(dialog);
  dialog.showModal();
}
