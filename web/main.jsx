import { render } from "preact";
import "./kit/controls.css";
import "./kit/views.css";
import "./shell/shell.css";
import { refreshShelf } from "./core/api.js";
import { language } from "./core/language.js";
import { App } from "./shell/app.jsx";
import { keepStudioRunning } from "./shell/quit.jsx";

document.documentElement.lang = language;
// A file dropped beside its target would take the page's place.
for (const type of ["dragover", "drop"]) {
  addEventListener(
    type,
    (event) => /** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}
await refreshShelf();
keepStudioRunning();
render(<App />, /** @type {HTMLElement} */ (document.getElementById("app")));
