import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../core/answers.js";
import { addressOf } from "../core/api.js";
import { tellOf } from "../core/toast.js";
import { Button, Dialog, Empty, FileButton, useDrop } from "../kit/controls.jsx";
import "./assets.css";
import { addIcons, fetchIconSet, matching, svgOf } from "./icon-set.js";
import { addPicture, pictureEndings, stemOf } from "./pictures.js";
import { Thumbnails } from "./thumbnails.jsx";
import { words } from "./words.js";

/** @import {GameFile} from "../core/types.js" */
/** @import {IconSet} from "./icon-set.js" */
/** @typedef {(bring: () => Promise<string | undefined>) => Promise<void>} Pick */

/** @param {{query: string, pick: Pick, onIcons: () => void}} props */
function OwnPictures({ query, pick, onIcons }) {
  /** @type {GameFile[] | undefined} */
  const files = useAnswer("files").answer;
  const names = files?.filter(({ kind }) => kind === "picture").map(({ name }) => name);
  const isFruitless = !!query.trim() && !!names && matching(names, query).length === 0;
  useEffect(() => void (isFruitless && onIcons()), [isFruitless]);
  if (names?.length === 0) {
    return (
      <Empty icon="picture" title={words.noPictures}>
        <p>{words.noPicturesHint}</p>
        <Button icon="search" onClick={onIcons}>
          {words.browseIcons}
        </Button>
      </Empty>
    );
  }
  return (
    names && (
      <Thumbnails
        key={query}
        names={matching(names, query)}
        sourceOf={(file) => addressOf("art", { file })}
        captionOf={stemOf}
        onChoose={(file) => pick(async () => file)}
      />
    )
  );
}

/** @param {{iconSet?: IconSet, query: string, pick: Pick}} props */
function Icons({ iconSet, query, pick }) {
  if (!iconSet) {
    return <p class="empty">{words.loading}</p>;
  }
  return (
    <Thumbnails
      key={query}
      names={matching(Object.keys(iconSet.icons), query)}
      sourceOf={(name) => `data:image/svg+xml,${encodeURIComponent(svgOf(iconSet, name))}`}
      captionOf={(name) => name.replaceAll("-", " ")}
      onChoose={(name) => pick(async () => (await addIcons(iconSet, [name]))[0])}
    />
  );
}

/** @param {IconSet} iconSet */
const licenceOf = ({ icons, info }) => words.licence(Object.keys(icons).length, `${info.name} (${info.license.title})`);

/**
 * A dialog that offers the game's pictures, a new file, and a search among icons. A pick is followed by `onClose`.
 * @param {{onPick: (file: string) => unknown, onClose: () => void}} props The file is named as a setting or a cell would.
 */
export function PicturePicker({ onPick, onClose }) {
  const [amongIcons, setAmongIcons] = useState(false);
  const [iconSet, setIconSet] = useState(/** @type {IconSet | undefined} */ (undefined));
  const [query, setQuery] = useState("");
  const search = useRef(/** @type {HTMLInputElement | null} */ (null));
  const busy = useRef(false);
  useEffect(() => {
    search.current?.focus();
    if (amongIcons) {
      fetchIconSet().then(setIconSet, tellOf);
    }
  }, [amongIcons]);

  /** @type {Pick} */
  async function pick(bring) {
    if (!busy.current) {
      busy.current = true;
      const file = await bring().catch(tellOf);
      busy.current = false;
      if (file) {
        onPick(file);
        onClose();
      }
    }
  }
  const takeFirst = (/** @type {File[]} */ [file]) => file && pick(() => addPicture(file));
  const { over, handlers } = useDrop(takeFirst);

  return (
    <div class="picker-catch" {...handlers}>
      <Dialog title={words.title} width={780} onClose={onClose}>
        <div class="picker">
          <div class="row">
            <Button pressed={!amongIcons} onClick={() => (setQuery(""), setAmongIcons(false))}>
              {words.own}
            </Button>
            <Button pressed={amongIcons} onClick={() => setAmongIcons(true)}>
              {words.icons}
            </Button>
            <input
              ref={search}
              type="search"
              aria-label={words.search}
              placeholder={amongIcons ? words.searchIcons : words.searchOwn}
              value={query}
              onInput={(event) => setQuery(event.currentTarget.value)}
            />
            <FileButton accept={pictureEndings} onFiles={takeFirst}>
              {words.add}
            </FileButton>
          </div>
          <div class={`picker-choices ${over ? "dropping" : ""}`}>
            {amongIcons ? (
              <Icons iconSet={iconSet} query={query} pick={pick} />
            ) : (
              <OwnPictures query={query} pick={pick} onIcons={() => setAmongIcons(true)} />
            )}
          </div>
          <p class="hint">{amongIcons && iconSet ? licenceOf(iconSet) : words.dropHint}</p>
        </div>
      </Dialog>
    </div>
  );
}
