// A large board on a small screen. The browser pans it, and a button, two fingers or Ctrl and the wheel zoom it.

import { set } from "../../common/dom.js";
import { iconButton } from "../../common/icons.js";
import { animate } from "../../common/motion.js";

/** @import { Context, Point } from "../../types.js" */

const SMALL_PX = 42; // tiles below this size are hard to tap, and so the button is offered
const NARROW_PX = 36; // below this the rim cannot hold both arrows and names
const EASY_PX = 52;
const CLOSEST_PX = 96;
const LENS = "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14m5 12 6 6M7 10h6";

/**
 * Points are in tiles from the board's outer corner.
 * @param {Context} context
 * @param {{ frame: HTMLElement, window: HTMLElement, board: HTMLElement, span: number }} parts
 * @param {AbortSignal} signal
 */
export function createZoom({ t }, { frame, window: pane, board, span }, signal) {
  let scale = 1;
  let chosen = 1; // by the player, and kept for the next walk
  /** @type {Point} */
  let interest = [span / 2, span / 2];

  const zoomIn = iconButton({ path: `${LENS}m-3-3v6` }, t("Zoom in"), () => toggle(), "zoom-in");
  const zoomOut = iconButton({ path: LENS }, t("Zoom out"), () => toggle(), "zoom-out");
  const buttons = set(document.createElement("div"), { class: "lab-zoom", hidden: true });
  buttons.append(zoomIn, zoomOut);
  frame.append(buttons);

  const wholeTile = () => pane.clientWidth / span;

  function drawButtons() {
    const hadFocus = buttons.matches(":focus-within");
    set(buttons, { hidden: scale === 1 && wholeTile() >= SMALL_PX });
    set(pane, { "data-narrow": wholeTile() * scale < NARROW_PX });
    set(zoomIn, { hidden: scale > 1 });
    set(zoomOut, { hidden: scale === 1 });
    if (hadFocus) (scale > 1 ? zoomOut : zoomIn).focus({ preventScroll: true });
  }

  /**
   * @param {number} wanted scale
   * @param {Point} point of the board
   * @param {Point} [at] where it is to lie in the window, in pixels; the middle if left out, and then it glides
   */
  function show(wanted, [x, y], at) {
    const before = { scale, left: pane.scrollLeft, top: pane.scrollTop };
    scale = wanted < 1.05 ? 1 : Math.max(1, Math.min(wanted, CLOSEST_PX / wholeTile()));
    if (scale === 1 && before.scale === 1) return;
    set(pane, { "data-zoomed": scale > 1 });
    board.style.width = `${100 * scale}%`;
    const [left, top] = at ?? [pane.clientWidth / 2, pane.clientHeight / 2];
    pane.scrollTo(x * wholeTile() * scale - left, y * wholeTile() * scale - top);
    drawButtons();
    if (at) return;
    const [dx, dy] = [pane.scrollLeft - before.left, pane.scrollTop - before.top];
    animate(
      board,
      { transform: [`translate(${dx}px, ${dy}px) scale(${before.scale / scale})`, "none"] },
      260,
    );
  }

  function toggle() {
    show(scale > 1 ? 1 : Math.max(1.4, EASY_PX / wholeTile()), interest);
    chosen = scale;
  }

  /** @type {(x: number, y: number) => Point} */
  function inWindow(x, y) {
    const { left, top } = pane.getBoundingClientRect();
    return [x - left, y - top];
  }

  /** @type {(at: Point) => Point} */
  function onBoard([x, y]) {
    const tile = wholeTile() * scale;
    return [(x + pane.scrollLeft) / tile, (y + pane.scrollTop) / tile];
  }

  /** @type {{ point: Point, scalePerPixel: number } | null} */
  let pinch = null;

  /** @param {TouchEvent} event */
  function touch(event) {
    if (event.touches.length !== 2) {
      pinch = null;
      return;
    }
    if (event.cancelable) event.preventDefault();
    const [a, b] = [event.touches[0], event.touches[1]];
    const apart = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
    const middle = inWindow((a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
    pinch ??= { point: onBoard(middle), scalePerPixel: scale / apart };
    show(apart * pinch.scalePerPixel, pinch.point, middle);
    chosen = scale;
  }

  /** A touchpad's pinch comes as this too. @param {WheelEvent} event */
  function roll(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const at = inWindow(event.clientX, event.clientY);
    const by = Math.exp(-Math.max(-30, Math.min(30, event.deltaY * (event.deltaMode ? 16 : 1))) / 150);
    show(by > 1 ? Math.max(1.05, scale * by) : scale * by, onBoard(at), at);
    chosen = scale;
  }

  for (const kind of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"])) {
    pane.addEventListener(kind, touch, { passive: false, signal });
  }
  pane.addEventListener("wheel", roll, { passive: false, signal });
  const watcher = new ResizeObserver(drawButtons);
  watcher.observe(pane);
  signal.addEventListener("abort", () => watcher.disconnect());

  return {
    /** The arrows are all round the board, so a push needs the whole of it. @param {Point} point */
    showWhole(point) {
      interest = point;
      show(1, point);
    },
    /** As close as the player last chose. It moves only if the point is not well in sight. @param {Point} point */
    follow(point) {
      interest = point;
      if (chosen === 1) return;
      const [from, to] = [onBoard([0, 0]), onBoard([pane.clientWidth, pane.clientHeight])];
      const isSeen = point.every((at, axis) => from[axis] + 1 <= at && at <= to[axis] - 1);
      if (scale !== chosen || !isSeen) show(chosen, point);
    },
  };
}

/** @typedef {ReturnType<typeof createZoom>} Zoom */
