// The parts that have pages, but none in the file of the whole game.
import { useAnswer } from "../core/answers.js";
import { Button } from "../kit/controls.jsx";
import { downloadPdf } from "../shell/download.js";
import { words } from "./words.js";

/** @import {Game} from "../core/types.js" */
/** @import {Output} from "./make.jsx" */

/** @param {{game: Game, kit?: Output}} props */
export function LeftOut({ game, kit }) {
  /** @type {Output[]} */
  const all = useAnswer("outputs").answer ?? [];
  const missing = game.components.filter(
    ({ name }) => kit && !kit.parts.includes(name) && all.some((output) => output.name === name),
  );
  return (
    kit &&
    missing.length > 0 && (
      <div class="print-note print-left-out" role="group" aria-label={words.leftOut(kit.name)}>
        <p>{words.leftOut(kit.name)}</p>
        {missing.map(({ name, title }) => (
          <Button key={name} icon="download" title={words.download(`${name}.pdf`)} onClick={() => downloadPdf(name)}>
            {title}
          </Button>
        ))}
        <p class="hint">{words.toInclude}</p>
      </div>
    )
  );
}
