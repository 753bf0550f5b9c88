// Talks to the server.
import { computed, signal } from "@preact/signals";
import { language } from "./language.js";
import { routed, switches } from "./route.js";
import { words } from "./words.js";

/** @import {Shelf} from "./types.js" */
/** @typedef {Record<string, string | number | boolean | undefined>} Query False, zero and blank are left out. */

/** @param {Document} page */
const tokenIn = (page) => page.querySelector("meta[name=token]")?.getAttribute("content") ?? "";
let token = tokenIn(document);

/** A server that was started again has another token. */
export async function renewToken() {
  token = tokenIn(new DOMParser().parseFromString(await (await fetch("/")).text(), "text/html"));
}

export const shelf = signal(/** @type {Shelf} */ ({ folder: "", games: [], kinds: [] }));

export async function refreshShelf() {
  const latest = await (await fetch("/api/home")).json();
  if (JSON.stringify(latest) !== JSON.stringify(shelf.peek())) {
    shelf.value = latest;
  }
}

/** The game that the address names, or the only one that the studio was given. None is the home page. */
export const openGame = computed(() => {
  const { folder, games } = shelf.value;
  return !folder && games.length === 1 ? games[0] : games.find(({ name }) => name === routed("game"));
});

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

/** As the server takes it. @param {Query} query */
export function givenIn(query) {
  const given = Object.entries(query).filter(([, value]) => value);
  return Object.fromEntries(given.map(([key, value]) => [key, String(value)]));
}

/** Of a route for the open game, through the present switches. @param {string} route @param {Query} query */
export function addressOf(route, query = {}) {
  const all = { game: openGame.value?.index, messages: language, ...switches(), ...query };
  return `/api/${route}?${new URLSearchParams(givenIn(all))}`;
}

/** @param {string} address @param {{body?: BodyInit, signal?: AbortSignal}} options With a body, it is a POST. */
export async function fetchOrRefuse(address, options = {}) {
  const method = options.body === undefined ? "GET" : "POST";
  const response = await fetch(address, { method, headers: { "X-Token": token }, ...options });
  if (!response.ok) {
    throw new Refusal(response, await response.text());
  }
  return response;
}

/** @param {string} route @param {Query} query @param {{body?: BodyInit, signal?: AbortSignal}} [options] */
export function request(route, query = {}, options = {}) {
  return fetchOrRefuse(addressOf(route, query), options);
}

/** @param {string} route @param {Query} query @param {{body?: BodyInit, signal?: AbortSignal}} [options] */
export async function ask(route, query = {}, options = {}) {
  return (await request(route, query, options)).json();
}
