// The list of layers, with the uppermost first.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { problems } from "../core/live.js";
import { Icon, IconButton } from "../kit/controls.jsx";
import { childrenOf, duplicate, removeLayer } from "./actions.js";
import { actOnKey } from "./keys.js";
import { lookOf, titleOf } from "./looks.js";
import { holdsLayers, liesIn } from "./nodes.js";
import { listsForwards, neighbour, putBeside, putInto, shift } from "./order.js";
import { nodeOfProblem } from "./problems.js";
import { words } from "./words.js";

/** @import {JSX} from "preact" */
/** @import {Bench} from "./actions.js" */
/** @import {LayerNode} from "./types.js" */

/** @param {Bench} bench @param {LayerNode} [holder] @returns {LayerNode[]} */
function listed(bench, holder) {
  const children = childrenOf(bench, holder);
  return (listsForwards(holder) ? children : children.reverse()).flatMap((node) => [node, ...listed(bench, node)]);
}

/** @param {JSX.TargetedDragEvent<HTMLElement>} event @param {LayerNode} node */
function sideOf({ clientY, currentTarget }, node) {
  const { top, height } = currentTarget.getBoundingClientRect();
  const share = (clientY - top) / height;
  if (holdsLayers(node.layer) && share > 0.3 && (share < 0.7 || node.children.length > 0)) {
    return "into";
  }
  return share < 0.5 ? "above" : "below";
}

/** @param {Bench} bench */
function useReordering(bench) {
  const dragged = useRef(/** @type {LayerNode | undefined} */ (undefined));
  const [target, setTarget] = useState({ id: "", side: "" });
  const clear = () => setTarget({ id: "", side: "" });
  /** @param {LayerNode} node @returns {JSX.HTMLAttributes<HTMLLIElement>} */
  const handlersFor = (node) => ({
    onDragStart(event) {
      dragged.current = node;
      event.dataTransfer?.setData("text/plain", titleOf(node.layer));
    },
    onDragOver(event) {
      if (dragged.current && !liesIn(node, dragged.current)) {
        event.preventDefault();
        setTarget({ id: node.id, side: sideOf(event, node) });
      }
    },
    onDragLeave: clear,
    onDragEnd: () => ((dragged.current = undefined), clear()),
    onDrop(event) {
      event.preventDefault();
      const moved = bench.nodes.find(({ id }) => id === dragged.current?.id);
      const side = sideOf(event, node);
      clear();
      return moved && (side === "into" ? putInto(bench, moved, node) : putBeside(bench, moved, node, side === "below"));
    },
  });
  return { target, handlersFor };
}

function focusName() {
  const field = document.querySelector(".design-name");
  return field instanceof HTMLInputElement && (field.focus(), field.select());
}

/** @param {{bench: Bench}} props */
function LayerButtons({ bench }) {
  const node = bench.chosen;
  const stuck = (/** @type {number} */ down) => !node || !neighbour(bench, node, down);
  return (
    <div class="design-buttons">
      <IconButton icon="up" label={words.up} disabled={stuck(-1)} onClick={() => node && shift(bench, node, -1)} />
      <IconButton icon="down" label={words.down} disabled={stuck(1)} onClick={() => node && shift(bench, node, 1)} />
      <IconButton icon="copy" label={words.duplicate} disabled={!node} onClick={() => node && duplicate(bench, node)} />
      <IconButton
        icon="remove"
        label={words.remove}
        disabled={!node}
        onClick={() => node && removeLayer(bench, node)}
      />
    </div>
  );
}

/** @param {{bench: Bench}} props */
export function LayerTree({ bench }) {
  const { chosen, draft } = bench;
  const rows = listed(bench);
  const list = useRef(/** @type {HTMLUListElement | null} */ (null));
  const { target, handlersFor } = useReordering(bench);
  const troubled = new Set(problems.value.map((problem) => nodeOfProblem(bench, problem)));
  useLayoutEffect(
    () => list.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" }),
    [chosen?.id],
  );

  /** @param {KeyboardEvent} event */
  function press(event) {
    const index = chosen ? rows.indexOf(chosen) : -1;
    const next = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: rows.length - 1 }[event.key];
    actOnKey(bench, event);
    if (next !== undefined && !event.defaultPrevented) {
      event.preventDefault();
      draft.chosen.value = rows[next]?.id ?? draft.chosen.value;
    } else if (["F2", "Enter"].includes(event.key)) {
      focusName();
    }
  }

  return (
    <section class="design-layers" aria-label={words.layers}>
      <header>
        <h2>{words.layers}</h2>
        <LayerButtons bench={bench} />
      </header>
      {rows.length === 0 && <p class="hint">{words.noLayers}</p>}
      <ul
        ref={list}
        role="tree"
        tabIndex={0}
        hidden={rows.length === 0}
        aria-label={words.layers}
        aria-activedescendant={chosen && `layer-${chosen.id}`}
        onKeyDown={press}
      >
        {rows.map((node) => (
          <li
            key={node.id}
            id={`layer-${node.id}`}
            role="treeitem"
            aria-level={node.place.length}
            aria-selected={node === chosen}
            class={node.shown ? undefined : "design-absent"}
            title={node.shown ? undefined : words.absent}
            style={{ "--depth": node.place.length - 1 }}
            data-drop={target.id === node.id ? target.side : undefined}
            draggable
            onClick={() => (draft.chosen.value = node.id)}
            onDblClick={focusName}
            {...handlersFor(node)}
          >
            <Icon name={lookOf(node.layer.type).icon} />
            <span>{titleOf(node.layer)}</span>
            {troubled.has(node) && (
              <b role="img" aria-label={words.hasProblem}>
                <Icon name="warning" />
              </b>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
