// Talks to the server.
import { switches } from "./route.js";
import { words } from "./words.js";

/** @typedef {Record<string, string | number | boolean>} Query False, zero and blank are the server's defaults. */

/** @param {Document} page */
const tokenIn = (page) => page.querySelector("meta[name=token]")?.getAttribute("content") ?? "";
let token = tokenIn(document);

/** A server that was started again has another token. */
export async function renewToken() {
  token = tokenIn(new DOMParser().parseFromString(await (await fetch("/")).text(), "text/html"));
}

/** @returns {Promise<string[]>} */
export async function listGames() {
  return (await fetch("/api/games")).json();
}

/** The server's own "no", as against its silence. */
export class Refusal extends Error {
  /** @param {Response} response @param {string} message */
  constructor(response, message) {
    super(message || String(response.status));
    this.status = response.status;
    this.stale = response.headers.get("X-Stale") === "1";
  }
}

/** Whether the server has no reading without errors to draw from. @param {Response} response */
export function isBroken(response) {
  return response.headers.get("X-Broken") === "1";
}

/** Why a request failed. The browser's own words for silence help nobody. @param {unknown} fault */
export function reasonOf(fault) {
  return fault instanceof Refusal ? fault.message : words.noAnswer;
}

/** One game's routes, seen through the present switches. */
export class Api {
  /** @param {number} game Its place in the list of games. */
  constructor(game) {
    this.game = game;
  }

  /**
   * @param {string} route
   * @param {Query} query
   * @param {{body?: string, signal?: AbortSignal}} options With a body, the request is a POST.
   */
  async fetch(route, query = {}, { body, signal } = {}) {
    const entries = Object.entries({ game: this.game, ...switches(), ...query }).filter(([, value]) => value);
    const search = new URLSearchParams(entries.map(([key, value]) => [key, String(value)]));
    const headers = { "X-Token": token };
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(`/api/${route}?${search}`, { method, headers, body, signal });
    if (!response.ok) {
      throw new Refusal(response, await response.text());
    }
    return response;
  }

  /** @param {string} route @param {Query} query @param {AbortSignal} [signal] */
  async json(route, query = {}, signal) {
    return (await this.fetch(route, query, { signal })).json();
  }
}

/**
 * Wraps a question so that silence, or an answer which a later one has overtaken, comes back as `undefined`. A refusal
 * is `null`.
 * @param {Api} api
 * @param {string} route
 */
export function latestAnswer(api, route) {
  let asked = 0;
  return async (/** @type {Query} */ query) => {
    const turn = ++asked;
    const answer = await api.json(route, query).catch((fault) => (fault instanceof Refusal ? null : undefined));
    return turn === asked ? answer : undefined;
  };
}
