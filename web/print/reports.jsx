// What `check` finds, and what `list` says that the game holds.
import { languageName, millimetres } from "../core/language.js";
import { linkTo } from "../core/route.js";
import { choiceLabel } from "../forms/labels.js";
import { Empty, Icon } from "../kit/controls.jsx";
import { flagsOf } from "./choice.js";
import { useReport } from "./jobs.js";
import { words } from "./report-words.js";

/** @import {ComponentChildren} from "preact" */
/** @import {Component, Game, Problem} from "../core/types.js" */

/** @param {{title: string, about: string, children: ComponentChildren}} props */
export function Report({ title, about, children }) {
  return (
    <section class="scroller" tabIndex={0} aria-label={title}>
      <div class="print-report">
        <h2>{title}</h2>
        <p class="hint">{about}</p>
        {children}
      </div>
    </section>
  );
}

/** Stands in for an answer. @param {{failure?: string}} props */
export function NoAnswer({ failure }) {
  return failure ? <pre role="alert">{failure}</pre> : <p class="empty">{words.working}</p>;
}

/** @param {{problem: Problem}} props */
function Finding({ problem: { severity, file, line, message, hint } }) {
  const name = file.split(/[\\/]/).at(-1);
  return (
    <tr>
      <th scope="row" class={`print-${severity}`}>
        {words.severities[severity]}
      </th>
      <td>
        {message}
        {hint && <p class="hint">{hint}</p>}
      </td>
      <td>
        <code>{line > 0 ? `${name}:${line}` : name}</code>
      </td>
    </tr>
  );
}

export function CheckReport() {
  const { answer, failure } = useReport("check", flagsOf(["lang", "paper", "ink", "duplex", "bleed", "strict"]));
  /** @type {Problem[]} */
  const findings = answer ? [...answer.problems, ...answer.notes] : [];
  return (
    <Report title={words.check} about={words.aboutCheck}>
      {!answer && <NoAnswer failure={failure} />}
      {answer?.problems.length === 0 && <Empty icon="check" title={words.allWell} />}
      {findings.length > 0 && (
        <table>
          <tbody>
            {findings.map((problem) => (
              <Finding problem={problem} />
            ))}
          </tbody>
        </table>
      )}
    </Report>
  );
}

/** @param {{component: Component}} props */
function Holding({ component: { name, kind, title, count, size_mm: size, cells, pieces } }) {
  return (
    <tr>
      <th scope="row">
        <a class="row" href={linkTo({ component: name })}>
          <Icon name={kind} />
          {title}
        </a>
      </th>
      <td>{choiceLabel(kind)}</td>
      <td>{cells ? words.cells(cells.length) : pieces && count}</td>
      <td>{size && millimetres(...size)}</td>
    </tr>
  );
}

/** @param {{game: Game}} props */
export function ListReport({ game }) {
  const { answer, failure } = useReport("list", flagsOf(["lang"]));
  /** @type {Game | undefined} */
  const listed = answer?.games[0];
  const languages = (game.languages.length > 0 ? game.languages : [game.language]).map(languageName).join(", ");
  return (
    <Report title={game.title} about={words.aboutList(languages, game.scenarios.length)}>
      {listed ? (
        <table>
          <thead>
            <tr>
              {words.listHeadings.map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {listed.components.map((component) => (
              <Holding key={component.name} component={component} />
            ))}
          </tbody>
        </table>
      ) : (
        <NoAnswer failure={failure} />
      )}
    </Report>
  );
}
