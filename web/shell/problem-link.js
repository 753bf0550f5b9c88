// Where in the studio a problem can be mended.
import { groupOf } from "../core/catalogue.js";
import { linkTo } from "../core/route.js";

/** @import {Component, Problem} from "../core/types.js" */

/**
 * The address has the problem's `at`, by which the view finds its cell, layer or hex among the game's problems.
 * @param {Problem} problem
 * @param {Component[]} components
 */
export function problemLink(problem, components) {
  const { path, at, row, source } = problem;
  const written = components.find(({ kind, name }) => path?.[0] === kind && path[1] === name);
  const component = components.find(({ name }) => name === problem.component) ?? written;
  const inTab = (/** @type {Component} */ one, /** @type {string} */ tab) =>
    linkTo({ component: one.name, tab, row, at });
  const group = component && groupOf(component);
  if (component && group === "pieces" && path?.[0] === "template") {
    return inTab(component, "design");
  }
  if (written && groupOf(written) === "boards") {
    return inTab(written, "map");
  }
  if (written && path?.[2] !== "rows") {
    return inTab(written, "settings");
  }
  if (component && group !== "documents" && (written || (!path && (row !== undefined || group !== "boards")))) {
    return inTab(component, group === "boards" ? "map" : "data");
  }
  if (component && group === "documents" && !path) {
    return inTab(component, "text");
  }
  return source ? linkTo({ page: "files", file: source, at }) : undefined;
}
