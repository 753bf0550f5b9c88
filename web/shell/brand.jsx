// What every page has: the name, the page's own language and appearance, and the manual.
import { signal } from "@preact/signals";
import { request, shelf } from "../core/api.js";
import { language, languages } from "../core/language.js";
import { prefer, preference } from "../core/preferences.js";
import { tellOf } from "../core/toast.js";
import { Button, Select } from "../kit/controls.jsx";
import { QuitButton } from "./quit.jsx";
import { words } from "./words.js";

const scheme = signal(preference("scheme"));
scheme.subscribe((value) => (document.documentElement.dataset.scheme = value));

export function Brand() {
  return (
    <div class="brand">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path fill-rule="evenodd" d="M12 1l9.5 5.5v11L12 23l-9.5-5.5v-11zM8 8v8h8V8z" />
      </svg>
      Punchboard
    </div>
  );
}

function ManualButton() {
  return shelf.value.manual ? (
    <Button icon="manual" onClick={() => request("manual", {}, { body: "" }).catch(tellOf)}>
      {words.manual}
    </Button>
  ) : null;
}

export function Preferences() {
  /** @param {string} code */
  const speak = (code) => {
    prefer("language", code);
    location.reload();
  };
  return (
    <div class="preferences">
      <Select label={words.pageLanguage} choices={Object.entries(languages)} value={language} onChoose={speak} />
      <Select
        label={words.scheme}
        choices={Object.entries(words.schemes)}
        value={scheme.value}
        onChoose={(value) => prefer("scheme", (scheme.value = value))}
      />
      <ManualButton />
      <QuitButton />
    </div>
  );
}
