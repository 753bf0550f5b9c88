// The colour of each kind of piece, to pick.
import { valueAt } from "../core/paths.js";
import { Section } from "../kit/controls.jsx";
import { colouring, distinct, holdsOnlyColours, listOf, paintsBy } from "./colour-lists.js";
import { words } from "./words.js";

/** @import {Bench} from "./actions.js" */
/** @import {Column} from "./columns.js" */
/** @import {Layer} from "./types.js" */

/** The only form that the browser's picker takes. @param {string} colour */
function hexOf(colour) {
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
  pen.fillStyle = colour;
  return pen.fillStyle;
}

/** @param {{bench: Bench, columns: Column[], painted?: Layer}} props Only the columns that paint this are shown. */
export function KindColours({ bench: { design, draft }, columns, painted }) {
  const listed = columns.flatMap((column) => {
    const list = listOf(design.settings, column.name);
    return list && holdsOnlyColours(list) && paintsBy(painted, column.name) ? [{ ...column, list }] : [];
  });
  return (
    <>
      {listed.map(({ name, texts, list }) => (
        <Section key={name} title={words.colourBy(name)}>
          <div class="design-kinds">
            {distinct(texts).map((text) => (
              <label key={text}>
                <input
                  type="color"
                  value={hexOf(String(valueAt(list, [text, "colour"])))}
                  onChange={(event) => draft.save([colouring(name, text, event.currentTarget.value)])}
                />
                {text}
              </label>
            ))}
          </div>
        </Section>
      ))}
    </>
  );
}
