import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import http from "node:http";
import { describe, it } from "node:test";
import { battle, cropped } from "./games.js";
import { program, serve } from "./harness.js";

const files = { "game.toml": battle };

/** Unlike `fetch`, this sends the path and the headers as they are given. With a body it is a POST. */
function ask({ port }, path, headers = {}, body = undefined) {
  return new Promise((resolve, reject) => {
    const options = { host: "127.0.0.1", port, path, headers, method: body ? "POST" : "GET", agent: false };
    const request = http.request(options, (response) => {
      let text = "";
      response.on("data", (chunk) => (text += chunk));
      response.on("end", () => resolve({ status: response.statusCode, text }));
    });
    request.on("error", reject).end(body);
  });
}

const tokenOf = async (server) => (await ask(server, "/")).text.match(/name="token" content="(\w+)"/)[1];
const savePath = async (server) =>
  `/api/save?name=map&stamp=${JSON.parse((await ask(server, "/api/board?name=map")).text).stamp}`;

describe("the server", () => {
  it("answers 403 to a foreign Host or Origin", async (test) => {
    const { server } = await serve(test, files);
    for (const path of ["/", "/api/state"]) {
      assert.equal((await ask(server, path, { Host: `localhost:${server.port}` })).status, 200);
      assert.equal((await ask(server, path, { Host: `foreign.invalid:${server.port}` })).status, 403);
      assert.equal((await ask(server, path, { Origin: "http://foreign.invalid" })).status, 403);
      assert.equal((await ask(server, path, { Origin: "null" })).status, 403);
    }
  });

  it("writes only for its own page's token", async (test) => {
    const { server, folder } = await serve(test, files);
    const [path, token] = [await savePath(server), await tokenOf(server)];
    for (const headers of [{}, { "X-Token": "1" }, { "X-Token": token, Origin: "http://foreign.invalid" }]) {
      assert.equal((await ask(server, path, headers, "0101 wood")).status, 403);
    }
    assert.equal(folder.text("game.toml"), battle);
    assert.equal((await ask(server, path, { "X-Token": token }, "0101 wood")).status, 200);
    assert.notEqual(folder.text("game.toml"), battle);
  });

  it("serves no file outside the game", async (test) => {
    const game = '[cards.deck]\ndata = "../private.csv"\n';
    const { server } = await serve(test, { "game/game.toml": game, "private.csv": "name\nUnshared\n" }, "game");
    for (const path of ["/../private.csv", "/%2e%2e/private.csv", "/game.toml"]) {
      assert.equal((await ask(server, path)).status, 404);
    }
    assert.doesNotMatch((await ask(server, "/api/state")).text, /Unshared/);
  });

  it("refuses bad requests, and goes on", async (test) => {
    const { server, folder } = await serve(test, files);
    for (const path of [
      "state?game=7",
      "piece?name=units&row=99",
      "piece?name=map",
      "board?name=units",
      "pdf?name=%ff",
    ]) {
      assert.equal((await ask(server, `/api/${path}`)).status, 404, path);
    }
    const headers = { "X-Token": await tokenOf(server) };
    for (const body of ["9999 wood", "0101 lava"]) {
      assert.equal((await ask(server, await savePath(server), headers, body)).status, 400, body);
    }
    assert.equal(JSON.parse((await ask(server, "/api/state?paper=nonsense")).text).broken, true);
    assert.equal(JSON.parse((await ask(server, "/api/state")).text).broken, false);
    assert.equal(folder.text("game.toml"), battle);
  });

  it("refuses to paint a cell that a crop hides", async (test) => {
    const { server, folder } = await serve(test, { "game.toml": cropped });
    const headers = { "X-Token": await tokenOf(server) };
    assert.equal((await ask(server, await savePath(server), headers, "0302 wood\n0101 wood")).status, 400);
    assert.equal(folder.text("game.toml"), cropped);
  });

  it("falls back on the last good save, though neither it nor the bad one was checked", async (test) => {
    const { server, folder } = await serve(test, files);
    const piece = async () => (await ask(server, "/api/piece?name=units")).text;
    await ask(server, "/api/problems");
    folder.edit("game.toml", "attack = 4", "attack = 9");
    const good = await piece();
    folder.edit("game.toml", "#24508f", "no-such-colour");
    await ask(server, "/api/state");
    folder.edit("game.toml", "attack = 9", "attack = 1");
    assert.ok((await piece()) === good);
  });

  it("sends only the pieces whose look has changed", async (test) => {
    const { server, folder } = await serve(test, files);
    const headers = { "X-Token": await tokenOf(server) };
    const pieces = async (known) => {
      const asked = ["0", "1", "99"].map((row, n) => ({ name: "units", row, look: known[n]?.look }));
      return JSON.parse((await ask(server, "/api/pieces", headers, JSON.stringify(asked))).text);
    };
    const before = await pieces([]);
    folder.edit("game.toml", "attack = 5", "attack = 9");
    const [same, changed, missing] = await pieces(before);
    assert.deepEqual([same, missing], [{ look: before[0].look }, null]);
    const outlinesOf = ({ svg }) => svg.match(/ d="[^"]*"/g);
    assert.deepEqual(outlinesOf(changed), outlinesOf((await pieces([]))[1]));
    assert.notDeepEqual(outlinesOf(changed), outlinesOf(before[1]));
  });

  it("says that a port is busy", async (test) => {
    const { server, folder } = await serve(test, files);
    const line = ["preview", folder.root, "--port", String(server.port), "--no-open"];
    const second = spawnSync(program(), line, { encoding: "utf8", timeout: 20_000 });
    assert.equal(second.status, 1);
    assert.match(second.stderr, /port is in use/);
    assert.equal(second.stdout, "");
  });
});
