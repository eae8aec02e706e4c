// Fits a view to the box that its host gives it. The styles choose a layout by what is set here, since
// Safari 15 has no container queries, and no query tells whether a box has a height of its own.

import { div, set } from "./dom.js";
import { fullscreenElement, onFullscreen } from "./fullscreen.js";

const STEPS = [480, 620, 700, 760]; // widths that the styles ask about
const WIDE = { width: 620, height: 380 }; // room for a board with its panel beside it, in type of full size
const WIDE_IN_A_BOX = { ...WIDE, width: 700 }; // there the type shrinks sooner, which leaves more to the board
const STACKED = { width: 320, height: 440 }; // with the panel below
const WIDEST = 1200; // room for a panel on either side
const SMALLEST_SCALE = 0.7;
const UNBOUNDED = 50_000; // base.css makes a boxed root twice as high, unless its box holds it back

/**
 * The scale of the type, and the layout.
 * @param {number} width
 * @param {number | null} height null where the box grows with its content
 */
function plan(width, height) {
  // A frame's shape says nothing: VS Code's is as tall as the notebook.
  const shape = height ? width / height : window.parent === window ? innerWidth / innerHeight : 2;
  const isWide = height
    ? shape >= 1.15 && width >= WIDE.width * SMALLEST_SCALE
    : shape >= 1 && width >= WIDE.width;
  const wanted = isWide ? (height ? WIDE_IN_A_BOX : WIDE) : STACKED;
  const scale = Math.max(
    SMALLEST_SCALE,
    Math.min(1, width / wanted.width, (height ?? Infinity) / wanted.height),
  );
  return { scale, isWide, isWidest: isWide && shape >= 1.5 && width / scale >= WIDEST };
}

/**
 * Measures only when the box changes, never because a move has changed what is in it.
 * @param {HTMLElement} el the host's element, on which ipywidgets sets `layout`
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function fitToBox(el, root, signal) {
  const gauge = div("sg-gauge");
  el.classList.add("sg-view");
  el.append(gauge);
  let seen = { width: 0, height: 0, spare: 0 };
  const sizes = () => ({
    width: root.offsetWidth,
    height: el.offsetHeight,
    spare: el.offsetHeight - root.offsetHeight,
  });

  /** Let the root grow, and see whether anything stops it. */
  function boxHeight() {
    set(el, { "data-bounded": true });
    const height = root.offsetHeight;
    if (height > 0 && height < UNBOUNDED) return height;
    set(el, { "data-bounded": false });
    return null;
  }

  /** @param {boolean} mayBeBoxed */
  function fit(mayBeBoxed) {
    const isFullscreen = fullscreenElement() === root;
    set(root, { "data-fullscreen": isFullscreen });
    if (isFullscreen) set(el, { "data-bounded": false });
    if (!root.offsetWidth) return; // in a hidden tab
    const height = mayBeBoxed && !isFullscreen ? boxHeight() : null;
    const width = root.offsetWidth;
    const { scale, isWide, isWidest } = plan(width, height);
    root.style.setProperty("--sg-width", `${width}px`);
    root.style.setProperty("--sg-box-height", height ? `${height}px` : "");
    root.style.setProperty("--sg-scale", scale.toFixed(3));
    set(root, {
      "data-boxed": height !== null,
      "data-wide": isWide,
      "data-widest": isWidest,
      "data-from": STEPS.filter((step) => width / scale >= step).join(" "),
    });
    // The layout that was just chosen may be the first that is too high for the box.
    if (!mayBeBoxed && !isFullscreen && el.offsetHeight < root.offsetHeight - 1) fit(true);
    seen = sizes();
  }

  const refit = () => fit(el.hasAttribute("data-bounded") || sizes().spare !== 0);

  const observer = new ResizeObserver(() => {
    const now = sizes();
    if (!now.width) return;
    const hasGrownWithContent = now.spare === seen.spare && !el.hasAttribute("data-bounded");
    const isSameBox = now.height === seen.height && now.spare >= 0;
    if (now.width === seen.width && (hasGrownWithContent || isSameBox)) return;
    // Resizing what is being observed would be reported as a loop.
    observer.disconnect();
    requestAnimationFrame(observe);
    refit();
  });

  function observe() {
    if (!signal.aborted) for (const each of [el, root]) observer.observe(each);
  }

  observe();
  addEventListener("resize", refit, { signal });
  onFullscreen(refit, signal);
  signal.addEventListener("abort", () => observer.disconnect());
}

/**
 * Keeps an element's inner width in its `--room`, for sizes that a percentage cannot give. `--pixels` has no unit.
 * @template {HTMLElement} Target
 * @param {Target} element
 * @param {(ems: number) => unknown} [whenResized] told the width in the element's own em
 */
export function shareWidth(element, whenResized) {
  new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return;
    element.style.setProperty("--room", `${contentRect.width}px`);
    element.style.setProperty("--pixels", `${contentRect.width}`);
    whenResized?.(contentRect.width / Number.parseFloat(getComputedStyle(element).fontSize));
  }).observe(element);
  return element;
}
