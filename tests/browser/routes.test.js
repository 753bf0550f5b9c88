// The routes that edit, with no page.
import assert from "node:assert/strict";
import fs from "node:fs";
import { describe, it } from "node:test";
import { serve } from "./harness.js";

async function client(test, files) {
  const { server, folder } = await serve(test, files);
  const token = (await (await fetch(server.address)).text()).match(/name="token" content="(\w+)"/)[1];
  const send = (route, body) =>
    fetch(`${server.address}api/${route}`, {
      method: body === undefined ? "GET" : "POST",
      headers: { "X-Token": token },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
  const ask = async (route, body) => {
    const response = await send(route, body);
    assert.equal(response.status, 200, await response.clone().text());
    return response.json();
  };
  const finished = async () => {
    const status = await ask("run");
    return status.running ? finished() : status;
  };
  return { folder, send, ask, finished };
}

const deck = {
  "game.toml": '[cards.deck]\ndata = "cards.csv"\n',
  "cards.csv": "Cards\r\n\r\nName;;Cost\r\nAnt;;1\r\n",
};

describe("the routes that edit", () => {
  it("make a request's changes one after another, and undo them together", async (test) => {
    const { ask, folder } = await client(test, deck);
    await ask("edit", [
      { verb: "set", path: ["template", "own"], value: { layer: [{ type: "text", text: "{name}" }] } },
      { verb: "set", path: ["template", "own", "layer", 1, "size"], value: "9pt" },
      { table: "deck", verb: "add-column", column: "Note" },
      { table: "deck", verb: "add", row: 1, rows: [{ Name: "Bee", Note: "a;b" }] },
      { table: "deck", verb: "set", cells: [{ row: 0, column: "Cost", text: "2" }] },
      { table: "deck", verb: "move", row: 1, to: 0 },
    ]);
    assert.match(
      folder.text("game.toml"),
      /\n\[template.own\]\nlayer = \[\n {2}\{ .*"\{name\}", size = "9pt" \},\n\]\n$/,
    );
    assert.equal(folder.text("cards.csv"), 'Cards\r\n\r\nName;;Cost;Note\r\nBee;;;"a;b"\r\nAnt;;2;\r\n');
    assert.deepEqual((await ask("table?name=deck")).columns, ["Name", "Cost", "Note"]);
    await ask("undo", "");
    assert.deepEqual([folder.text("game.toml"), folder.text("cards.csv")], Object.values(deck));
  });

  it("edit rows in the game file, and keep the other languages' texts", async (test) => {
    const rows = (text) => `languages = ["pl", "en"]\n[cards.deck]\nrows = [\n${text}]\n`;
    const { ask, folder } = await client(test, { "game.toml": rows("  { name = { pl = 'Żuk', en = 'Bug' } }, # a\n") });
    const cells = [
      { row: 0, column: "name:en", text: "Beetle" },
      { row: 0, column: "cost", text: "3" },
    ];
    await ask("edit", [
      { table: "deck", verb: "set", cells },
      { table: "deck", verb: "add", row: 1, rows: [{ "name:pl": "Osa", "name:en": "Wasp", cost: "" }] },
    ]);
    const expected = `  { name = { pl = 'Żuk', en = 'Beetle' }, cost = 3 }, # a\n  { name = { pl = "Osa", en = "Wasp" } },\n`;
    assert.equal(folder.text("game.toml"), rows(expected));
  });

  it("refuse a change planned before a file changed elsewhere, or one that is not understood", async (test) => {
    const { ask, send, folder } = await client(test, deck);
    const [{ edition }, { stamp }] = [await ask("state"), await ask("text?file=cards.csv")];
    folder.edit("cards.csv", "Ant", "Moth;;0\r\nAnt");
    const theirs = folder.text("cards.csv");
    for (const response of [
      await send(`edit?edition=${edition}`, [{ table: "deck", verb: "remove", row: 0 }]),
      await send("edit", [{ file: "cards.csv", text: "name\nx\n", stamp }]),
    ]) {
      assert.deepEqual([response.status, response.headers.get("X-Stale")], [409, "1"]);
    }
    for (const body of ["{", "[".repeat(9999), [{ verb: "burn" }], [{ verb: "set", path: ["a"], value: null }]]) {
      assert.equal((await send("edit", body)).status, 400);
    }
    assert.equal(folder.text("cards.csv"), theirs);
  });

  it("write only files that a game reads, inside its folder, and over none", async (test) => {
    const { ask, send, folder } = await client(test, { "a/game.toml": deck["game.toml"], "a/art/x.svg": "old" });
    for (const file of ["../x.svg", "art/../../x.svg", "/x.svg", ".git/x.svg", "x.sh", "a:b.svg"]) {
      assert.ok(!(await send(`upload?file=${encodeURIComponent(file)}`, "new")).ok, file);
    }
    assert.ok(!(await send("new?name=../b", "")).ok);
    assert.ok(!(await send("run?command=build", { output: "../b" })).ok);
    assert.deepEqual(fs.readdirSync(folder.root, { recursive: true }).sort(), [
      "a",
      "a/art",
      "a/art/x.svg",
      "a/game.toml",
    ]);
    assert.equal((await ask("upload?file=art/x.svg", "new")).file, "art/x-2.svg");
    assert.equal(folder.text("a/art/x.svg"), "old");
    assert.match((await send("art?file=art/x.svg")).headers.get("Content-Security-Policy"), /^default-src 'none'/);
  });

  it("make a game in an empty folder, and build it", async (test) => {
    const { ask, send, finished } = await client(test, {});
    assert.equal(await ask("new?name=bitwa&kind=battle&lang=pl", ""), 0);
    assert.equal((await ask("state")).game.language, "pl");
    assert.equal((await ask("table?name=units")).workbook, true);
    await ask("run?command=build", { only: "units", paper: "a3" });
    const { status, files, done, total } = await finished();
    assert.deepEqual([status, files.map(({ name }) => name), done], [0, ["bitwa/units.pdf"], total]);
    assert.match(await (await send("printed?file=bitwa/units.pdf")).text(), /^%PDF/);
  });

  it("cancel a build, which then leaves no file", async (test) => {
    const { ask, finished } = await client(test, { ...deck, "cards.csv": "name,count\nAnt,9000\n" });
    await ask("run?command=build", { format: "png" });
    await ask("cancel", "");
    const { cancelled, files } = await finished();
    assert.deepEqual([cancelled, files], [true, []]);
  });
});

describe("a route that only scripts use", () => {
  it("gives each layer's box, file and line", async (test) => {
    const layer = '[[template.own.layer]]\ntype = "rect"\nbox = [2, 3, 10, 20]\nfill = "red"\n';
    const { ask } = await client(test, { ...deck, "game.toml": `${deck["game.toml"]}template = "own"\n${layer}` });
    const layers = (await ask("layers?name=deck&row=0")).map(({ box, file, line }) => ({ box, file, line }));
    assert.deepEqual(layers, [{ box: [2, 3, 10, 20], file: "game.toml", line: 4 }]);
  });
});
