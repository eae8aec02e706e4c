// The keys on the sheet move a cross, which taps and strokes as a pointer does.

import { div, set } from "../common/dom.js";

/** @import { Point } from "../types.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Stroke, Tools } from "./tools.js" */

/** @type {Record<string, Point | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
export const ZOOM_STEP = 1.4;
const STEP = 10; // pixels

/**
 * @param {Sheet} sheet
 * @param {Tools} tools
 * @param {(space: number | undefined) => void} reach told what the cross has come to
 */
export function followKeys(sheet, tools, reach) {
  const { element, camera } = sheet;
  const cross = div("map-cross");
  /** @type {Point | undefined} */
  let at;
  /** @type {Stroke | undefined} */
  let stroke;
  /** @type {() => Point} */
  const here = () => at ?? [camera.size()[0] / 2, camera.size()[1] / 2];

  /** @param {Point} to */
  function moveTo(to) {
    at = camera.follow(to);
    Object.assign(cross.style, { left: `${at[0]}px`, top: `${at[1]}px` });
    stroke?.move(at);
    reach(tools.spaceAt(at));
  }

  /** @type {(arrow: Point) => Point | undefined} The nearest space in this direction. */
  function ahead([dx, dy]) {
    const costs = sheet.spaces().flatMap((space) => {
      const [x, y] = [0, 1].map((axis) => sheet.inFrame(space)[axis] - here()[axis]);
      return x * dx + y * dy > 2 ? [[x * dx + y * dy + 2 * Math.abs(x * dy + y * dx), space]] : [];
    });
    const [best] = costs.sort((one, other) => one[0] - other[0]);
    return best && sheet.inFrame(best[1]);
  }

  function giveUp() {
    stroke?.cancel();
    stroke = undefined;
  }

  function takeHold() {
    stroke = tools.stroke(here(), false);
    stroke?.move(here());
  }

  function letGo() {
    stroke?.end(here());
    stroke = undefined;
  }

  /** @type {Record<string, (() => unknown) | undefined>} */
  const deeds = {
    Enter: () => (stroke ? letGo() : tools.tap(here(), false)),
    " ": () => (stroke ? letGo() : takeHold()),
    Escape: giveUp,
    "+": () => camera.zoom(ZOOM_STEP, here()),
    "=": () => camera.zoom(ZOOM_STEP, here()),
    "-": () => camera.zoom(1 / ZOOM_STEP, here()),
    0: camera.fit,
  };

  /** @param {KeyboardEvent} event */
  function press(event) {
    const [arrow, deed] = [ARROWS[event.key], deeds[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || deed)) return;
    event.preventDefault();
    set(element, { "data-keys": true });
    if (event.repeat && event.key === " ") return;
    if (!arrow) deed?.();
    else if (event.shiftKey) moveTo(ahead(arrow) ?? here());
    else moveTo([here()[0] + STEP * arrow[0], here()[1] + STEP * arrow[1]]);
  }

  set(element, {
    onkeydown: press,
    onkeyup: (/** @type {KeyboardEvent} */ event) =>
      event.key === "Tab" && set(element, { "data-keys": true }),
    onpointerdown() {
      set(element, { "data-keys": false });
      giveUp();
    },
    onblur: giveUp,
  });
  element.append(cross);
  return { giveUp };
}
