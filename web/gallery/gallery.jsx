// Every piece of a component, with search and a filter.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { namesOf } from "../core/catalogue.js";
import { linkTo, routed, visit } from "../core/route.js";
import { toast } from "../core/toast.js";
import { setPiecePicture } from "../data/piece-picture.js";
import { arrows, Button, Empty, Labelled, Slider, useDrop } from "../kit/controls.jsx";
import { FilterControls, noFilter, passing } from "./filter.jsx";
import { Tile } from "./tile.jsx";
import { words } from "./words.js";
import "./gallery.css";

/** @import {JSX} from "preact" */
/** @import {Component, ViewProps} from "../core/types.js" */

const leastUsualWidth = 130;
const usualPixelsPerMm = 2.7;

/** The gallery is one stop for Tab, and arrows move within it. @param {JSX.TargetedKeyboardEvent<HTMLElement>} event */
function moveFocus(event) {
  const arrow = arrows[event.key];
  if (!arrow || event.altKey) {
    return;
  }
  const grid = event.currentTarget;
  const tiles = /** @type {HTMLElement[]} */ ([...grid.querySelectorAll(".gallery-tile:not([hidden])")]);
  const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  tiles[tiles.findIndex((tile) => tile === event.target) + arrow[0] + arrow[1] * columns]?.focus();
  event.preventDefault();
}

/** @param {{component: Component, shown: boolean[], back: boolean, size: number}} props */
function Tiles({ component: { name, pieces = [], size_mm: [width, height] = [1, 1] }, shown, back, size }) {
  const grid = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => grid.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }), []);
  const labels = useMemo(() => namesOf(pieces, (row) => `${name} ${row + 1}`), [pieces]);
  const current = parseInt(routed("row"));
  const tabStop = shown[current] ? current : shown.indexOf(true);
  const design = linkTo({ component: name, tab: "design" });
  return (
    <div
      ref={grid}
      class="gallery"
      style={{ "--tile": `${size}px`, "--shape": `${width} / ${height}` }}
      onKeyDown={moveFocus}
    >
      {pieces.map(({ count }, row) => (
        <Tile
          key={row}
          name={name}
          row={row}
          label={labels[row]}
          count={count}
          href={`${design}&row=${row}`}
          side={size * Math.max(1, height / width)}
          back={back}
          hidden={!shown[row]}
          current={row === current}
          tabStop={row === tabStop}
        />
      ))}
    </div>
  );
}

/** @param {Component} component @param {File[]} files @param {DragEvent} event */
function dropOnTile(component, files, { target }) {
  const row = target instanceof Element && target.closest(".gallery-tile")?.getAttribute("data-piece");
  return row ? setPiecePicture(component, Number(row), files) : toast(words.dropOnPiece, { refused: true });
}

/** @param {ViewProps} props */
export function GalleryView({ component, state }) {
  const { name, kind, pieces = [], size_mm: [width] = [0] } = component;
  const [filter, setFilter] = useState(noFilter);
  const [flipped, setFlipped] = useState(false);
  const [chosenSize, setSize] = useState(0);
  const drop = useDrop((files, event) => files.length > 0 && dropOnTile(component, files, event));
  if (pieces.length === 0) {
    return (
      <Empty icon={kind} title={words.none}>
        <p>{words.noneHint}</p>
        <Button primary onClick={() => visit(linkTo({ component: name, tab: "data" }))}>
          {words.toData}
        </Button>
      </Empty>
    );
  }
  const size = chosenSize || Math.max(leastUsualWidth, Math.round(width * usualPixelsPerMm));
  const backed = state.shapes[name]?.backed ?? false;
  const shown = passing(pieces, filter);
  return (
    <div class="view">
      <div class="toolbar">
        <FilterControls rows={pieces} filter={filter} onChange={setFilter} />
        <Button icon="flip" pressed={flipped && backed} disabled={!backed} onClick={() => setFlipped(!flipped)}>
          {words.flip}
        </Button>
        <output>{words.outOf(shown.filter(Boolean).length, pieces.length)}</output>
        <Labelled label={words.size}>
          <Slider min={70} max={640} step={10} value={size} onSlide={setSize} />
        </Labelled>
      </div>
      <div class={`scroller ${drop.over ? "dropping" : ""}`} {...drop.handlers}>
        <Tiles component={component} shown={shown} back={flipped && backed} size={size} />
        {!shown.includes(true) && (
          <Empty icon="search" title={words.noMatch}>
            <Button onClick={() => setFilter(noFilter)}>{words.showAll}</Button>
          </Empty>
        )}
      </div>
    </div>
  );
}
