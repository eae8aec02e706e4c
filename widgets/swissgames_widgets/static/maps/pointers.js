// A mouse, a pen and fingers on the sheet.

import { set } from "../common/dom.js";
import { distance } from "./geometry.js";

/** @import { Point } from "../types.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Stroke, Tools } from "./tools.js" */

const [MOUSE_SLACK, FINGER_SLACK] = [4, 8]; // pixels that a tap may slip
const DOUBLE_TAP_MS = 400;

/** @param {HTMLElement} element Chromium takes a quick stroke for a fling, and the next tap for its end. */
export const preventFlings = (element) =>
  element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });

/** @type {(sheet: Sheet, tools: Tools) => void} */
export function followPointers({ element, camera }, tools) {
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {{ from: Point, isFinger: boolean, isTap: boolean, stroke?: Stroke } | undefined} Only one pointer's. */
  let press;
  let lastTap = { at: /** @type {Point} */ ([0, 0]), time: -Infinity, tool: "" };

  /** @type {(event: MouseEvent) => Point} */
  function pointOf({ clientX, clientY }) {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function giveUp() {
    press?.stroke?.cancel();
    press = undefined;
  }

  /** @param {PointerEvent} event */
  function begin(event) {
    event.preventDefault(); // or a stroke from a space just placed would count as a double click
    element.focus({ preventScroll: true });
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOf(event));
    giveUp();
    if (down.size > 1 || event.button) return; // a second finger, or another button, drags the sheet
    press = { from: pointOf(event), isFinger: event.pointerType === "touch", isTap: true };
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const [from, to] = [down.get(event.pointerId), pointOf(event)];
    if (!from) return;
    if (press?.isTap) {
      if (distance(from, to) < (press.isFinger ? FINGER_SLACK : MOUSE_SLACK)) return;
      press = { ...press, isTap: false, stroke: tools.stroke(from, press.isFinger) };
    }
    down.set(event.pointerId, to);
    if (press?.stroke) return press.stroke.move(to);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) camera.zoom(distance(to, other) / (distance(from, other) || 1), other);
    camera.pan((to[0] - from[0]) / down.size, (to[1] - from[1]) / down.size);
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (!down.delete(event.pointerId) || !press) return;
    const [at, time, tool, [width, height]] = [pointOf(event), event.timeStamp, tools.tool(), camera.size()];
    if (Math.min(...at, width - at[0], height - at[1]) < 0 && tool !== "region") return giveUp();
    press.stroke?.end(at);
    if (press.isTap) {
      const isSecond = time - lastTap.time < DOUBLE_TAP_MS && distance(at, lastTap.at) < FINGER_SLACK;
      if (!isSecond || tool !== lastTap.tool) tools.tap(press.from, press.isFinger);
      lastTap = { at, time, tool };
    }
    press = undefined;
  }

  /** In a notebook the wheel scrolls the page, unless the sheet has the focus. @param {WheelEvent} event */
  function roll(event) {
    if (!(event.ctrlKey || element.matches(":focus, [data-whole-page][data-wide] *"))) return;
    event.preventDefault();
    const turned = Math.max(-30, Math.min(30, event.deltaY * (event.deltaMode ? 16 : 1)));
    camera.zoom(Math.exp(-turned / 150), pointOf(event));
  }

  set(element, {
    onpointerdown: begin,
    onpointermove: move,
    onpointerup: end,
    onpointercancel: (/** @type {PointerEvent} */ event) => down.delete(event.pointerId) && giveUp(),
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && giveUp(),
  });
  element.addEventListener("wheel", roll, { passive: false });
  preventFlings(element);
}
