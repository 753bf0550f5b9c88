// How large a millimetre is on this screen, measured against a bank card.
import { useState } from "preact/hooks";
import { millimetres } from "../core/language.js";
import { prefer, preference } from "../core/preferences.js";
import { Dialog, Labelled, Slider } from "./controls.jsx";
import { words } from "./words.js";

const card = [85.6, 53.98]; // ISO/IEC 7810 ID-1

export function pixelsPerMm() {
  return Number(preference("pixelsPerMm"));
}

/** @param {{onClose: () => void, onMeasured: () => void}} props */
export function Calibration({ onClose, onMeasured }) {
  const [width, setWidth] = useState(card[0] * pixelsPerMm());
  const accept = () => {
    prefer("pixelsPerMm", String(width / card[0]));
    onClose();
    onMeasured();
  };
  return (
    <Dialog title={words.calibrate} width={770} onClose={onClose} onAccept={accept}>
      <p class="hint">{words.calibrateHint}</p>
      <Labelled label={words.cardWidth}>
        <Slider min={200} max={720} step={0.5} value={width} style="flex: 1" onSlide={setWidth} />
      </Labelled>
      <div class="bank-card" style={{ width, aspectRatio: card.join(" / ") }}>
        {millimetres(...card)}
      </div>
    </Dialog>
  );
}
