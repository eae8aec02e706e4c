import { set } from "../../common/dom.js";
import { at, MARGIN } from "./layout.js";

/** @import { Surface } from "./surface.js" */

const SLACK_PX = 6; // less than this is a click
const CATCH = 1; // how near to an arrow, in tiles

/**
 * Let the spare be dragged to an arrow. The pointer may go down on it, or on its twin in the panel.
 * @param {Surface & { signal: AbortSignal }} surface
 * @param {HTMLElement} handle
 * @param {{ over(arrow: string | null): void, drop(arrow: string): void, click(): void }} tell
 */
export function letDrag({ element, spare, layout, setting, signal }, handle, tell) {
  /** @type {{ x: number, y: number, home: string, isFar: boolean, arrow: string | null } | null} */
  let drag = null;
  let endedDrag = false;
  /** @type {(kind: string, listener: (event: PointerEvent) => void) => void} */
  const on = (kind, listener) => handle.addEventListener(kind, /** @type {never} */ (listener), { signal });

  on("pointerdown", (event) => {
    endedDrag = false;
    if (event.button !== 0 || !spare.hasAttribute("data-movable")) return;
    drag = { x: event.clientX, y: event.clientY, home: spare.style.translate, isFar: false, arrow: null };
    handle.setPointerCapture(event.pointerId);
  });

  on("pointermove", ({ clientX, clientY }) => {
    if (!drag || (!drag.isFar && Math.hypot(clientX - drag.x, clientY - drag.y) < SLACK_PX)) return;
    drag.isFar = true;
    const { left, top, width } = element.getBoundingClientRect();
    const tile = width / (setting.size + 2 * MARGIN);
    const [x, y] = [(clientX - left) / tile - MARGIN - 0.5, (clientY - top) / tile - MARGIN - 0.5];
    const arrow = Object.keys(setting.lines).find((name) => {
      const [arrowX, arrowY] = layout.arrow(name);
      return Math.hypot(arrowX - x, arrowY - y) < CATCH;
    });
    set(spare, { "data-dragged": true }).style.translate = at(arrow ? layout.arrow(arrow) : [x, y]);
    if ((arrow ?? null) !== drag.arrow) tell.over(arrow ?? null);
    drag.arrow = arrow ?? null;
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!drag) return;
    const { home, isFar, arrow } = drag;
    [drag, endedDrag] = [null, isFar];
    if (!isFar) return;
    set(spare, { "data-dragged": false }).style.translate = home;
    tell.over(null);
    if (arrow && event.type === "pointerup") tell.drop(arrow);
  }

  on("pointerup", release);
  on("pointercancel", release);
  on("click", (event) => (endedDrag && event.detail) || tell.click());
}
