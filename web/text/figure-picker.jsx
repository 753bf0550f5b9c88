// Offers the maps, pieces and tables that a document can show.
import { useState } from "preact/hooks";
import { Dialog, Labelled, Select } from "../kit/controls.jsx";
import { Picture } from "../kit/picture.jsx";
import { ChoiceList, RowSelect, Tick } from "./choices.jsx";
import { figuresOf } from "./figures.js";
import { figureCode } from "./formatting.js";
import { pickOf, useRows } from "./live-parts.js";
import { words } from "./toolbar-words.js";

/** @import {Row} from "../core/types.js" */
/** @import {Figure} from "./figures.js" */
/** @import {Facts} from "./live-parts.js" */
/** @typedef {typeof noDetails} Details */

const noDetails = { row: -1, from: "", to: "", address: "", legend: false, back: false, timeline: false };
const previewPixels = 640;

/** @param {Figure} figure @param {Details} details @param {Row[]} rows */
function nameOf({ id }, { row, from, to, address, timeline }, rows) {
  const part = [rows[row] && pickOf(rows, row), from && to && `${from}-${to}`, timeline && "timeline"].find(Boolean);
  return part ? `${id}/${part}` : id + address.trim();
}

/** @param {{figure: Figure, details: Details}} props */
function Preview({ figure: { asks, id: name, label }, details: { row, back } }) {
  return (
    <div class="insert-preview">
      {asks === "board" && (
        <Picture route="map" label={label} subject={{ name }} query={{ pixels: previewPixels }} body="" />
      )}
      {asks === "pieces" && <Picture route="piece" label={label} subject={{ name, row: Math.max(row, 0), back }} />}
    </div>
  );
}

/** @param {{figure: Figure, rows: Row[], details: Details, change: (part: Partial<Details>) => void}} props */
function DetailControls({ figure: { asks, component }, rows, details, change }) {
  if (asks === "board") {
    const cells = [["", "—"], ...(component?.cells ?? []).map(({ id }) => [id, id])];
    return (
      <>
        {component?.grid !== "points" && (
          <div class="insert-line">
            <Select
              labelled
              label={words.fromCell}
              choices={cells}
              value={details.from}
              onChoose={(from) => change({ from })}
            />
            <Select
              labelled
              label={words.toCell}
              choices={cells}
              value={details.to}
              onChoose={(to) => change({ to })}
            />
          </div>
        )}
        <Tick label={words.withLegend} checked={details.legend} onChange={(legend) => change({ legend })} />
      </>
    );
  }
  if (asks === "pieces") {
    return (
      <>
        {rows.length > 1 && <RowSelect rows={rows} row={details.row} onChoose={(row) => change({ row })} />}
        <Tick label={words.back} checked={details.back} onChange={(back) => change({ back })} />
      </>
    );
  }
  if (asks === "qr") {
    return (
      <Labelled label={words.address}>
        <input
          placeholder="https://"
          value={details.address}
          onInput={(event) => change({ address: event.currentTarget.value })}
        />
      </Labelled>
    );
  }
  const dated = asks === "table" && rows.some(({ fields }) => fields.date && fields.text);
  return dated ? (
    <Tick label={words.asTimeline} checked={details.timeline} onChange={(timeline) => change({ timeline })} />
  ) : null;
}

/** @param {{facts: Facts, onPick: (code: string) => void, onClose: () => void}} props */
export function FigurePicker({ facts, onPick, onClose }) {
  const [chosen, setChosen] = useState("");
  const [details, setDetails] = useState(noDetails);
  const [caption, setCaption] = useState("");
  const [size, setSize] = useState("");
  const figures = figuresOf(facts);
  const figure = figures.find(({ id }) => id === chosen) ?? figures[0];
  const rows = useRows(facts, figure.id);
  const options = [size, details.legend ? "legend" : "", details.back ? "back" : ""].filter(Boolean);
  const sizes = Object.entries(words.sizes).filter(([one]) => one !== "2x" || figure.asks === "pieces");
  /** @param {string} id */
  const choose = (id) => {
    setChosen(id);
    setDetails(noDetails);
    setSize("");
  };
  return (
    <Dialog
      title={words.figure}
      width={820}
      accept={words.insert}
      ready={figure.asks !== "qr" || details.address.trim() !== ""}
      onAccept={() => onPick(figureCode(nameOf(figure, details, rows), caption.trim(), options))}
      onClose={onClose}
    >
      <p class="hint">{words.figureHint}</p>
      <div class="insert-halves">
        <ChoiceList label={words.whatToShow} choices={figures} value={figure.id} onChoose={choose} />
        <div class="insert-details">
          <Labelled label={words.samples.caption}>
            <input value={caption} onInput={(event) => setCaption(event.currentTarget.value)} />
          </Labelled>
          <Select labelled label={words.size} choices={sizes} value={size} onChoose={setSize} />
          <DetailControls
            figure={figure}
            rows={rows}
            details={details}
            change={(part) => setDetails({ ...details, ...part })}
          />
          <Preview key={figure.id} figure={figure} details={details} />
        </div>
      </div>
    </Dialog>
  );
}
