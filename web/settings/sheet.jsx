// The layout of a page of settings: cards of fields, beside the page that they change.
import { useAnswer } from "../core/answers.js";
import { Picture } from "../kit/picture.jsx";
import "./settings.css";
import { words } from "./words.js";

/** @import {ComponentChildren} from "preact" */

/** @param {{title: string, hint?: string, children: ComponentChildren}} props */
export function Card({ title, hint, children }) {
  return (
    <section class="settings-card" aria-label={title}>
      <h2>{title}</h2>
      {hint && <p class="hint">{hint}</p>}
      {children}
    </section>
  );
}

/** @param {{output: string, caption: string, children: ComponentChildren}} props The output's first page is shown. */
export function Sheet({ output, caption, children }) {
  const { answer: pages, refusal } = useAnswer("pages", { name: output });
  return (
    <div class="view split">
      <div class="settings-cards">{children}</div>
      <figure class="settings-preview">
        {pages > 0 && (
          <Picture
            route="page"
            label={caption}
            subject={{ name: output }}
            query={{ pixels: Math.round(900 * devicePixelRatio) }}
          />
        )}
        <figcaption class="hint">{pages === 0 || (refusal && !pages) ? words.noPages : caption}</figcaption>
      </figure>
    </div>
  );
}
