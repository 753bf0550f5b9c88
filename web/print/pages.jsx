// The imposed pages of a component or a kit, as they will print.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../core/answers.js";
import { Empty, Labelled, Slider } from "../kit/controls.jsx";
import { Picture } from "../kit/picture.jsx";
import "./pages.css";
import { words } from "./pages-words.js";

/** @import {Query} from "../core/api.js" */
/** @import {ViewProps} from "../core/types.js" */

const usualWidth = 440;
const uprightPaper = 297 / 210;
/** So that a slider or a window's edge does not ask for a new picture at every pixel. */
const pixelStep = 50;

/** @param {{name: string, page: number, query?: Query}} props */
function Page({ name, page, query }) {
  const figure = useRef(/** @type {HTMLElement | null} */ (null));
  const [width, setWidth] = useState(0);
  const [shape, setShape] = useState(uprightPaper);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    observer.observe(/** @type {HTMLElement} */ (figure.current));
    return () => observer.disconnect();
  }, []);
  const measure = () => {
    const image = figure.current?.querySelector("img");
    const found = image ? Math.max(1, image.naturalHeight / image.naturalWidth) : shape;
    // A picture's sides are rounded to whole pixels, which must not count as a new shape.
    setShape((known) => (Math.abs(found / known - 1) > 0.05 ? found : known));
  };
  const pixels = Math.ceil((width * shape * devicePixelRatio) / pixelStep) * pixelStep; // of its longer side
  const label = words.page(page + 1);
  return (
    <figure ref={figure}>
      {width > 0 && (
        <Picture route="page" label={label} subject={{ name, page, ...query }} query={{ pixels }} onArrive={measure} />
      )}
      <figcaption aria-hidden="true">{label}</figcaption>
    </figure>
  );
}

/** @param {{name: string, count: number, width?: number, query?: Query}} props */
export function PageGrid({ name, count, width = usualWidth, query }) {
  return (
    <div class="scroller pages-scroller" tabIndex={0} role="group" aria-label={words.pages}>
      <div class="pages-grid" style={{ "--tile": `${width}px` }}>
        {Array.from({ length: count }, (_, page) => (
          <Page key={page} name={name} page={page} query={query} />
        ))}
      </div>
    </div>
  );
}

/** Undefined until it is known. @param {string} name @returns {number | undefined} */
function usePageCount(name) {
  const { answer, refusal } = useAnswer("pages", { name });
  return refusal ? 0 : answer;
}

/** The pages alone, in a box that scrolls. @param {{name: string, width?: number}} props */
export function PageList({ name, width }) {
  const count = usePageCount(name);
  if (count === undefined) {
    return <p class="empty">{words.drawing}</p>;
  }
  return count > 0 ? (
    <PageGrid name={name} count={count} width={width} />
  ) : (
    <Empty icon="document" title={words.noPages}>
      <p>{words.whyNoPages}</p>
    </Empty>
  );
}

/** @param {{width: number, onChange: (width: number) => void}} props */
export function SizeSlider({ width, onChange }) {
  return (
    <Labelled label={words.size}>
      <Slider min={160} max={1100} step={20} value={width} onSlide={onChange} />
    </Labelled>
  );
}

/** @param {ViewProps} props */
export function PagesView({ component: { name } }) {
  const [width, setWidth] = useState(usualWidth);
  const count = usePageCount(name);
  return (
    <div class="view">
      <div class="toolbar">
        <output>{count !== undefined && `${words.pages}: ${count}`}</output>
        <SizeSlider width={width} onChange={setWidth} />
      </div>
      <PageList name={name} width={width} />
    </div>
  );
}
