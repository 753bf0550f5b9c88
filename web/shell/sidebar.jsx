// The parts of the open game.
import { Fragment } from "preact";
import { useSettings } from "../core/answers.js";
import { shelf } from "../core/api.js";
import { groupOf, groups } from "../core/catalogue.js";
import { linkTo } from "../core/route.js";
import { Icon } from "../kit/controls.jsx";
import { AddComponent } from "../settings/components.jsx";
import { Brand, Preferences } from "./brand.jsx";
import { pagesOf } from "./views.js";
import { words } from "./words.js";

/** @import {Component} from "../core/types.js" */

/** @param {{href: string, icon: string, title: string, current?: boolean, count?: number}} props */
function Entry({ href, icon, title, current, count = 0 }) {
  return (
    <a href={href} aria-current={current ? "page" : undefined}>
      <Icon name={icon} />
      <span title={title}>{title}</span>
      {count > 1 && <small>{count}</small>}
    </a>
  );
}

/** @param {{title: string, components: Component[], component?: Component, page?: string}} props */
export function Sidebar({ title, components, component, page }) {
  const { folder, games } = shelf.value;
  const settings = useSettings();
  return (
    <aside id="side" aria-label={words.game}>
      <Brand />
      <p class="game-title" title={title}>
        {title}
      </p>
      <nav aria-label={words.components}>
        {(folder || games.length > 1) && <Entry href="#" icon="home" title={words.allGames} />}
        {pagesOf(settings).map(([name, { icon }]) => (
          <Entry
            key={name}
            href={linkTo({ page: name })}
            icon={icon}
            title={words.pages[/** @type {keyof typeof words.pages} */ (name)]}
            current={name === page}
          />
        ))}
        {groups.map((group) => {
          const members = components.filter((one) => groupOf(one) === group);
          return (
            <Fragment key={group}>
              {members.length > 0 && <h2>{words.groups[group]}</h2>}
              {members.map((one) => (
                <Entry
                  key={one.name}
                  href={linkTo({ component: one.name })}
                  icon={one.kind}
                  title={one.title}
                  current={one === component}
                  count={one.count}
                />
              ))}
            </Fragment>
          );
        })}
        <AddComponent />
      </nav>
      <Preferences />
    </aside>
  );
}
