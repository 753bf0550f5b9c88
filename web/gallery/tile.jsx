import { Component } from "preact";
import { sharpAt } from "../core/pictures.js";
import { Picture } from "../kit/picture.jsx";

/**
 * @typedef {object} TileProps
 * @property {string} name The component's.
 * @property {number} row
 * @property {string} label
 * @property {number} count
 * @property {string} href
 * @property {number} side The longer one, in pixels.
 * @property {boolean} back
 * @property {boolean} hidden
 * @property {boolean} current
 * @property {boolean} tabStop
 */

/** Its picture follows the game by itself, so an edit renders only the tiles whose captions change. @extends {Component<TileProps>} */
export class Tile extends Component {
  /** @param {TileProps} next */
  shouldComponentUpdate(next) {
    return /** @type {(keyof TileProps)[]} */ (Object.keys(next)).some((key) => next[key] !== this.props[key]);
  }

  render() {
    const { name, row, label, count, href, side, back, hidden, current, tabStop } = this.props;
    return (
      <a
        class="gallery-tile"
        href={href}
        data-piece={row}
        hidden={hidden}
        tabIndex={tabStop ? 0 : -1}
        aria-current={current || undefined}
      >
        <Picture route="piece" label={label} subject={{ name, row, back }} query={sharpAt(side)} />
        <div aria-hidden="true">
          <span>{label}</span>
          <small>{count === 1 ? "" : `×${count}`}</small>
        </div>
      </a>
    );
  }
}
