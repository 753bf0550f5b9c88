// How much of the game to print: all, a scenario, some components, or some pieces of them.
import { useState } from "preact/hooks";
import { useAnswer, useSettings } from "../core/answers.js";
import { groupOf, namesOf } from "../core/catalogue.js";
import { plain } from "../core/language.js";
import { Button, Dialog, Section, Select } from "../kit/controls.jsx";
import { Picture } from "../kit/picture.jsx";
import { choice, choose } from "./choice.js";
import { textAt } from "./names.js";
import { words } from "./words.js";

/** @import {Component, Game} from "../core/types.js" */
/** @import {Order, Parts} from "./choice.js" */

/** @param {string} name @param {Parts[string]} part */
const choosePart = (name, part) => choose({ parts: { ...choice().parts, [name]: part } });

/** @param {{component: Component, onClose: () => void}} props */
function PiecePicker({ component: { name, title, pieces = [], size_mm: size = [1, 1] }, onClose }) {
  const part = choice().parts[name];
  const [rows, setRows] = useState(Array.isArray(part) ? part : []);
  const [sought, setSought] = useState("");
  const names = namesOf(pieces, (row) => String(row + 1));
  const shown = [...pieces.keys()].filter((row) => pieces[row].count > 0 && plain(names[row]).includes(plain(sought)));
  /** @param {number} row */
  const toggle = (row) => setRows(rows.includes(row) ? rows.filter((one) => one !== row) : [...rows, row]);
  const accept = () => {
    choosePart(name, rows.length > 0 ? rows : undefined);
    onClose();
  };
  return (
    <Dialog title={words.pickFrom(title)} width={780} onClose={onClose} onAccept={accept}>
      <div class="row">
        <input
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
        <Button onClick={() => setRows([...new Set([...rows, ...shown])])}>{words.tickAll}</Button>
        <Button onClick={() => setRows([])}>{words.tickNone}</Button>
        <output class="hint">{words.someOf(rows.length, pieces.length)}</output>
      </div>
      <div class="print-pieces">
        {shown.map((row) => (
          <label key={row}>
            <Picture route="piece" label="" subject={{ name, row }} style={{ aspectRatio: size.join(" / ") }} />
            <span>
              <input type="checkbox" checked={rows.includes(row)} onChange={() => toggle(row)} /> {names[row]}
            </span>
          </label>
        ))}
      </div>
    </Dialog>
  );
}

/** @param {{component: Component}} props */
function Part({ component }) {
  const { name, title, pieces = [] } = component;
  const [picking, setPicking] = useState(false);
  const part = choice().parts[name];
  return (
    <li>
      <label>
        <input type="checkbox" checked={!!part} onChange={() => choosePart(name, part ? undefined : true)} />
        {title}
      </label>
      {groupOf(component) === "pieces" && pieces.length > 1 && (
        <Button title={words.pickFrom(title)} onClick={() => setPicking(true)}>
          {Array.isArray(part) ? words.someOf(part.length, pieces.length) : words.pick}
        </Button>
      )}
      {picking && <PiecePicker component={component} onClose={() => setPicking(false)} />}
    </li>
  );
}

/** A figure has no pages of its own, so it is not offered. @param {{game: Game}} props */
function PartList({ game }) {
  /** @type {{name: string}[]} */
  const outputs = useAnswer("outputs").answer ?? [];
  const printable = game.components.filter(({ name }) => outputs.some((output) => output.name === name));
  return (
    <ul class="print-parts">
      {printable.map((component) => (
        <Part key={component.name} component={component} />
      ))}
    </ul>
  );
}

/** @param {{game: Game, order: Order}} props */
function Scenarios({ game, order }) {
  const settings = useSettings();
  return (
    <Select
      label={words.scenario}
      choices={game.scenarios.map((name) => [name, textAt(settings, ["scenario", name, "title"], game.language, name)])}
      value={order.scenario}
      onChoose={(scenario) => choose({ scenario })}
    />
  );
}

/** @param {{game: Game, order: Order}} props */
export function Scope({ game, order }) {
  return (
    <Section title={words.what}>
      <div class="print-scopes" role="radiogroup" aria-label={words.what}>
        {order.scopes.map((scope) => (
          <label key={scope}>
            <input type="radio" name="scope" checked={scope === order.scope} onChange={() => choose({ scope })} />
            {words.scopes[scope]}
          </label>
        ))}
      </div>
      {order.scope === "scenario" && <Scenarios game={game} order={order} />}
      {order.scope === "parts" && <PartList game={game} />}
    </Section>
  );
}
