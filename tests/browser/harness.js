// Starts the program on a game in a temporary folder, and a browser on its page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import playwright, { chromium } from "playwright-core";

export function program() {
  if (!process.env.PUNCHBOARD) {
    throw new Error("set PUNCHBOARD to the path of the program");
  }
  return path.resolve(process.env.PUNCHBOARD);
}

function onPath(name) {
  const found = process.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find(fs.existsSync);
  if (!found) {
    throw new Error(`there is no ${name} on PATH`);
  }
  return found;
}

/** Firefox saves what it downloads in the folder `downloads`. */
export function launchBrowser(name = "Chromium", downloads = os.tmpdir()) {
  if (name === "Firefox") {
    // The usual `firefox` needs Playwright's own build. This one drives the system's, by WebDriver BiDi.
    return playwright._bidiFirefox.launch({
      channel: "moz-firefox",
      executablePath: onPath("firefox-esr"),
      firefoxUserPrefs: { "browser.download.folderList": 2, "browser.download.dir": downloads },
    });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-sync"];
  return chromium.launch({ executablePath: onPath("chromium"), args });
}

/** A temporary folder with these files. */
export class Folder {
  root = fs.mkdtempSync(path.join(os.tmpdir(), "punchboard-"));

  constructor(files = {}) {
    for (const [name, content] of Object.entries(files)) {
      this.write(name, content);
    }
  }

  path(name) {
    return path.join(this.root, name);
  }

  bytes(name) {
    return fs.readFileSync(this.path(name));
  }

  text(name) {
    return this.bytes(name).toString();
  }

  write(name, content) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content);
  }

  /** Saves as most editors do: to another name, and then by renaming. */
  save(name, content) {
    this.write(`${name}.new`, content);
    fs.renameSync(this.path(`${name}.new`), this.path(name));
  }

  edit(name, from, to) {
    if (!this.text(name).includes(from)) {
      throw new Error(`${name} has no ${from}`);
    }
    this.save(name, this.text(name).replace(from, to));
  }

  remove() {
    fs.rmSync(this.root, { recursive: true, force: true });
  }
}

export async function startServer(game, port = 0, command = "studio") {
  const child = spawn(program(), [command, game, "--port", String(port), "--no-open"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const [address] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    ended.then(([status]) => Promise.reject(new Error(`the studio ended with status ${status}`))),
  ]);
  return {
    address,
    port: Number(new URL(address).port),
    ended,
    async stop() {
      child.kill();
      await ended;
    },
  };
}

/** Serves some files until the test ends. */
export async function serve(test, files, game = "") {
  const folder = new Folder(files);
  const server = await startServer(folder.path(game));
  test.after(async () => {
    await server.stop();
    folder.remove();
  });
  return { folder, server };
}
