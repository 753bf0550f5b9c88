// The first page: the games of the folder, and the ways to start another.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { refreshShelf, renewToken, shelf } from "../core/api.js";
import { language } from "../core/language.js";
import { pause } from "../core/live.js";
import { toast } from "../core/toast.js";
import { words as general } from "../core/words.js";
import { withHeadings } from "../data/paste.js";
import { cellsFromClipboard, csvText } from "../data/separated.js";
import { useDrop } from "../kit/controls.jsx";
import { Brand, Preferences } from "../shell/brand.jsx";
import { Cover, useCover } from "./cover.jsx";
import "./home.css";
import { NewGame } from "./new-game.jsx";
import { endingOf, stemOf } from "./spreadsheet.js";
import { Starts } from "./starts.jsx";
import { words } from "./words.js";

/** @import {Start} from "./new-game.jsx" */

const millisecondsBetweenLooks = 1000;
const largestUpload = 64 * 1024 * 1024;

/** Keeps the shelf up to date. @returns {boolean} Whether the server has stopped. */
function useWatchedShelf() {
  const [stopped, setStopped] = useState(false);
  useEffect(() => {
    let wanted = true;
    const watch = async () => {
      for (; wanted; await pause(millisecondsBetweenLooks)) {
        try {
          // The server may have been started again between two looks.
          await (document.hidden || Promise.all([renewToken(), refreshShelf()]));
          setStopped(false);
        } catch {
          setStopped(true);
        }
      }
    };
    watch();
    return () => (wanted = false);
  }, []);
  return stopped;
}

/** @param {{index: number, name: string}} props */
function Game({ index, name }) {
  const cover = useCover({ game: index }, name);
  return (
    <li>
      <a class="home-game" href={`#${new URLSearchParams({ game: name })}`}>
        <Cover {...cover} standIn={words.noPages} />
        <strong>{cover.found?.title || name}</strong>
        <small>{name}</small>
      </a>
    </li>
  );
}

function Games() {
  const { folder, games } = shelf.value;
  const sorted = games.toSorted((a, b) => a.name.localeCompare(b.name, language, { numeric: true }));
  return (
    <div class="home-shelf">
      <h1>{games.length > 0 ? words.yourGames : words.welcome}</h1>
      {games.length === 0 && <p class="home-lead">{words.lead}</p>}
      <p class="hint">{folder ? words.inFolder(folder) : words.noFolder}</p>
      {games.length > 0 && (
        <ul class="home-games">
          {sorted.map((game) => (
            <Game key={`${game.index} ${game.name}`} {...game} />
          ))}
        </ul>
      )}
    </div>
  );
}

/** @param {File} sheet */
function refusalOf(sheet) {
  if (!shelf.value.folder) {
    return words.noFolder;
  }
  if (!endingOf(sheet)) {
    return words.notSheet(sheet.name);
  }
  return sheet.size > largestUpload ? general.tooLarge(sheet.name) : "";
}

/** @param {boolean} wanted @param {(sheet: File) => void} onSheet */
function usePastedSheet(wanted, onSheet) {
  useLayoutEffect(() => {
    /** @param {ClipboardEvent} event */
    function take(event) {
      const block = withHeadings(cellsFromClipboard(event.clipboardData?.getData("text/plain") ?? ""));
      if (wanted && block.length > 1) {
        event.preventDefault();
        onSheet(new File([csvText(block)], "cards.csv"));
      }
    }
    document.addEventListener("paste", take);
    return () => document.removeEventListener("paste", take);
  }, [wanted]);
}

export function Home() {
  const { folder, games } = shelf.value;
  const stopped = useWatchedShelf();
  const [start, setStart] = useState(/** @type {Start | undefined} */ (undefined));
  useEffect(() => void (document.title = "Punchboard"), []);
  /** @param {File[]} files */
  const takeSheet = (files) => {
    const sheet = files.find(endingOf) ?? files[0];
    if (sheet && refusalOf(sheet)) {
      toast(refusalOf(sheet), { refused: true });
    } else if (sheet && !start) {
      setStart({ heading: words.fromSheet(sheet.name), title: stemOf(sheet), sheet, multilingual: true });
    }
  };
  usePastedSheet(!!folder && !start, (sheet) => setStart({ heading: words.fromPaste, sheet, multilingual: true }));
  const drop = useDrop(takeSheet);
  return (
    <div class="home" {...drop.handlers}>
      <header>
        <Brand />
        <p class="home-failure" role="status">
          {stopped && words.stopped}
        </p>
        <a href="/licences.txt" target="_blank">
          {words.licences}
        </a>
        <Preferences />
      </header>
      <main class={games.length > 0 ? "" : "home-welcome"}>
        <Games />
        {folder && <Starts onStart={setStart} onFiles={takeSheet} />}
        {start && <NewGame start={start} onClose={() => setStart(undefined)} />}
        {drop.over && folder && <p class="home-drop dropping">{words.dropHere}</p>}
      </main>
    </div>
  );
}
