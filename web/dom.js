// Builds elements. Strings become text nodes, so nothing in a game can become markup.

/** @typedef {Record<string, string | number | boolean | ((event: any) => unknown)>} Attributes */

/**
 * @param {Element} element
 * @param {Attributes} attributes A function listens for the event of that name; `false` removes the attribute.
 */
export function assign(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name, value);
    } else if (value === false) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  assign(element, attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  assign(element, attributes);
  element.append(...children);
  return element;
}

/**
 * Replaces an element's children if they differ, and keeps the keyboard's place among them.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function fill(parent, children) {
  if (children.length === parent.children.length && children.every((one, n) => one.isEqualNode(parent.children[n]))) {
    return;
  }
  const controls = () => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("a, button, input")]);
  const focused = controls().findIndex((control) => control === document.activeElement);
  parent.replaceChildren(...children);
  controls()[focused]?.focus({ preventScroll: true });
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[][]} choices Each a value and its label.
 * @param {string} chosen The first choice stands in for one that is not there.
 */
export function offer(select, choices, chosen = select.value) {
  fill(
    select,
    choices.map(([value, label]) => html("option", { value }, label)),
  );
  const index = choices.findIndex(([value]) => value === chosen);
  select.selectedIndex = Math.max(0, index);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
