// The one list of what can be shown: the pages of a game as a whole, and each kind of component's tabs.
import { groupOf } from "../core/catalogue.js";
import { DataView } from "../data/data.jsx";
import { DesignView } from "../design/design.jsx";
import { GalleryView } from "../gallery/gallery.jsx";
import { MapView } from "../map/map.jsx";
import { PlaytestPage } from "../playtest/playtest.jsx";
import { PagesView } from "../print/pages.jsx";
import { PrintPage } from "../print/print.jsx";
import { ComponentSettings } from "../settings/component.jsx";
import { GamePage } from "../settings/game.jsx";
import { DocumentView } from "../text/document.jsx";
import { FilesPage } from "../text/files.jsx";

/** @import {Component, Settings} from "../core/types.js" */

export const pages = {
  game: { icon: "settings", Page: GamePage },
  files: { icon: "folder", Page: FilesPage },
  playtest: { icon: "die", Page: PlaytestPage },
  print: { icon: "kit", Page: PrintPage },
};

/** Only a game with rules for the computer can be playtested. @param {Settings} [settings] */
export function pagesOf(settings) {
  return Object.entries(pages).filter(([name]) => name !== "playtest" || settings?.values?.play);
}

export const tabs = {
  gallery: GalleryView,
  data: DataView,
  design: DesignView,
  map: MapView,
  text: DocumentView,
  pages: PagesView,
  settings: ComponentSettings,
};

/** @param {Component} component @returns {(keyof tabs)[]} */
export function tabsOf(component) {
  switch (groupOf(component)) {
    case "pieces":
      return ["gallery", "data", "design", "pages", "settings"];
    case "boards":
      return ["map", "pages", "settings"];
    case "documents":
      return ["text", "pages", "settings"];
    default:
      return ["pages", "data", "settings"];
  }
}
