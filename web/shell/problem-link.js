// Where in the studio a problem can be mended.
import { groupOf } from "../core/catalogue.js";
import { valueAt } from "../core/paths.js";
import { linkTo } from "../core/route.js";

/** @import {Component, Problem, Settings} from "../core/types.js" */

/**
 * The pieces that name a template, or else the first, whose rows may pick it.
 * @param {string} template
 * @param {Component[]} components
 * @param {Settings} [settings]
 */
function userOf(template, components, settings) {
  const pieces = components.filter((one) => groupOf(one) === "pieces");
  /** @param {Component} one */
  const namesIt = ({ kind, name }) =>
    ["template", "back"].some((side) => valueAt(settings?.values, [kind, name, side]) === template);
  return pieces.find(namesIt) ?? pieces[0];
}

/** @param {Problem} problem @param {Component[]} components @param {Settings} [settings] @returns {[Component?, string?]} */
function tabFor({ path, component: name }, components, settings) {
  const subject = components.find((one) => one.name === name);
  if (path?.[0] === "template") {
    return [subject && groupOf(subject) === "pieces" ? subject : userOf(path[1], components, settings), "design"];
  }
  if (!path) {
    const group = subject ? groupOf(subject) : "pieces";
    return [subject, { pieces: "data", others: "data", boards: "map", documents: "text" }[group]];
  }
  const holder = components.find((one) => one.kind === path[0] && one.name === path[1]);
  if (holder && groupOf(holder) === "boards") {
    return [holder, "map"];
  }
  return [holder, path[2] === "rows" ? "data" : "settings"];
}

/**
 * The address has the problem's `at`, by which the view finds its cell, layer or hex among the game's problems.
 * @param {Problem} problem
 * @param {Component[]} components
 * @param {Settings} [settings]
 */
export function problemLink(problem, components, settings) {
  const { at, row, source, path } = problem;
  const hasNoField = problem.code === "unknown-key";
  const [component, tab] = hasNoField ? [] : tabFor(problem, components, settings);
  if (component) {
    return linkTo({ component: component.name, tab, row, at });
  }
  if (path && !hasNoField) {
    return linkTo({ page: "game", at });
  }
  return source ? linkTo({ page: "files", file: source, at }) : undefined;
}
