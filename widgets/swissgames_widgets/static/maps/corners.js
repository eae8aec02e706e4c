// The dialog in which a photograph is squared up by its four corners.

import { openDialog } from "../common/dialog.js";
import { div, fill, h, plainButton, set, svg, write } from "../common/dom.js";
import { button } from "../common/icons.js";
import { distance, isConvex, perspective, trueShape, widened } from "./geometry.js";
import { ARROWS } from "./keyboard.js";
import { encoded, squared, turned } from "./photo.js";
import { preventFlings } from "./pointers.js";

/** @import { MapScreen } from "../generated/maps.js" */
/** @import { Context, Point } from "../types.js" */
/** @import { Box } from "./geometry.js" */

const LONGER_SIDE = 1200; // in the units of a new map
const NARROWEST = 0.05; // of the photograph, between two corners
const MOST_DOTS = 400;
const FEWEST_DOTS = 8; // fewer spaces are rather a first try than a map that the picture shows

/** @type {() => Point[]} As shares of the photograph's width and height. */
const wholePhoto = () => [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/**
 * @param {Context<MapScreen>} context
 * @param {HTMLCanvasElement} photo
 * @param {{ box: Box, spaces: Point[] } | undefined} drawn the part of a map that it is to lie under
 * @param {() => void} whenUsed
 */
export function openCorners(context, photo, drawn, whenUsed) {
  const { send, t } = context;
  const { mostBytes, mostPixels } = context.asset("mapChoices");
  let corners = wholePhoto();
  const [shade, dots] = [svg("path", { class: "map-shade" }), svg("path", { class: "map-dots" })];
  const lines = svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" },
    shade,
    dots,
  );
  const frame = div("map-photo");
  const problem = h("p", { class: "map-photo-problem", role: "status" });
  const advice = h("p");
  const stretch = h("input", { type: "checkbox", name: "stretch", onchange: draw });
  stretch.checked = (drawn?.spaces.length ?? 0) >= FEWEST_DOTS;
  const names = [
    t("Top left corner"),
    t("Top right corner"),
    t("Bottom right corner"),
    t("Bottom left corner"),
  ];
  const handles = names.map(handle);
  const isUsable = () =>
    isConvex(corners) && corners.every((each, index) => distance(each, corners[(index + 1) % 4]) > NARROWEST);

  /** @type {(name: string, index: number) => HTMLElement} */
  function handle(name, index) {
    /** @type {Point | undefined} From the pointer to the corner, so that a finger need not cover it. */
    let grip;
    /** @type {(event: PointerEvent) => Point} */
    function shareOf({ clientX, clientY }) {
      const { left, top, width, height } = frame.getBoundingClientRect();
      return [(clientX - left) / width, (clientY - top) / height];
    }
    /** @type {(from: Point, by: Point) => void} */
    function moveTo(from, by) {
      corners[index] = [Math.max(0, Math.min(1, from[0] + by[0])), Math.max(0, Math.min(1, from[1] + by[1]))];
      draw();
    }
    const element = plainButton({
      "aria-label": name,
      "data-corner": index,
      onpointerdown(/** @type {PointerEvent} */ event) {
        event.preventDefault(); // or a second grip would count as a double click
        element.focus({ preventScroll: true });
        element.setPointerCapture(event.pointerId);
        grip = [corners[index][0] - shareOf(event)[0], corners[index][1] - shareOf(event)[1]];
      },
      onpointermove: (/** @type {PointerEvent} */ event) => grip && moveTo(shareOf(event), grip),
      onlostpointercapture: () => (grip = undefined),
      onkeydown(/** @type {KeyboardEvent} */ event) {
        const [arrow, step] = [ARROWS[event.key], event.shiftKey ? 0.02 : 0.002];
        if (!arrow) return;
        event.preventDefault();
        moveTo(corners[index], [arrow[0] * step, arrow[1] * step]);
      },
    });
    preventFlings(element);
    return element;
  }

  function draw() {
    for (const [index, [x, y]] of corners.entries()) {
      Object.assign(handles[index].style, { left: `${100 * x}%`, top: `${100 * y}%` });
    }
    set(shade, { d: `M-1-1H2V2H-1zM${corners.join(" ")}z` });
    const [[left, top, width, height], onPhoto] = [drawn?.box ?? [0, 0, 1, 1], perspective(corners)];
    const shown = isUsable() && stretch.checked ? (drawn?.spaces.slice(0, MOST_DOTS) ?? []) : [];
    set(dots, { d: shown.map(([x, y]) => `M${onPhoto((x - left) / width, (y - top) / height)}h0`).join("") });
    write(
      advice,
      stretch.checked
        ? t("Drag the four corners until the dots lie on your spaces.")
        : t("Drag the four corners onto those of the board or the plan."),
    );
    write(
      problem,
      isUsable() ? "" : t("The corners must make a four-sided shape, without a dent or a crossing."),
    );
    set(use, { "aria-disabled": `${!isUsable()}` });
  }

  function show() {
    frame.style.setProperty("--shape", `${photo.width / photo.height}`);
    fill(frame, photo, lines, ...handles);
    draw();
  }

  function turn() {
    [photo, corners] = [turned(photo), wholePhoto()];
    show();
  }

  async function finish() {
    if (use.getAttribute("aria-disabled") === "true") return;
    set(use, { "aria-disabled": "true" });
    const at = corners.map(/** @returns {Point} */ ([x, y]) => [x * photo.width, y * photo.height]);
    const across = (distance(at[0], at[1]) + distance(at[3], at[2])) / 2;
    const down = (distance(at[0], at[3]) + distance(at[1], at[2])) / 2;
    const shape = trueShape(at, photo.width, photo.height);
    /** @type {Box} */
    const own = drawn
      ? widened(drawn.box, shape)
      : [0, 0, Math.ceil(LONGER_SIDE * Math.min(1, shape)), Math.ceil(LONGER_SIDE / Math.max(1, shape))];
    const box = drawn && stretch.checked ? drawn.box : own;
    const scale = Math.min(mostPixels, Math.max(across, down)) / Math.max(box[2], box[3]);
    const jpeg = encoded(squared(photo, at, box[2] * scale, box[3] * scale), mostBytes);
    if (!(await send("background", { jpeg, box }))) return draw();
    dialog.close();
    whenUsed();
  }

  const use = button(t("Use this picture"), finish, { class: "sg-primary", "data-action": "use" });
  const choice = drawn && h("label", { class: "sg-row" }, stretch, t("Stretch it to fit my spaces"));
  const dialog = openDialog(context, t("Square up the picture"), advice, frame, problem, choice);
  dialog.classList.add("map-corners");
  dialog.append(div("sg-row", button(t("Rotate"), turn, { "data-action": "turn" }, "turnRight"), use));
  show();
}
