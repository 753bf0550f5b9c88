// The imposed pages of a component or a kit, as they will print.
import { useAnswer } from "../core/answers.js";
import { Picture } from "../kit/picture.jsx";

/** @import {ViewProps} from "../core/types.js" */

/** The pages alone, in a box that scrolls. @param {{name: string, width?: number}} props */
export function PageList({ name, width = 440 }) {
  const count = useAnswer("pages", { name }).answer ?? 0;
  return (
    <div class="scroller" tabIndex={0}>
      {Array.from({ length: count }, (_, page) => (
        <Picture
          route="page"
          label={`${page + 1}`}
          subject={{ name, page }}
          style={{ width, minHeight: 200, margin: "20px auto" }}
        />
      ))}
    </div>
  );
}

/** @param {ViewProps} props */
export function PagesView({ component }) {
  return <PageList name={component.name} />;
}
