// Drawing arrows and marks: with the right mouse button, or by two taps once it is switched on.

import { div, h, set, svg, write } from "../common/dom.js";
import { button, iconButton } from "../common/icons.js";
import { measures, paint } from "../common/paint.js";
import { drawShapes } from "../common/shapes.js";

/** @import { Paints } from "../generated/core.js" */
/** @import { GameBoard } from "../types.js" */
/** @import { ExplorerContext } from "./types.js" */

/**
 * @param {ExplorerContext} context
 * @param {Paints} paints
 */
export function createDrawing({ root, send, signal, t }, paints) {
  const names = { green: t("Green"), red: t("Red"), blue: t("Blue"), yellow: t("Yellow") };
  let colour = "green";
  const large = { ...paints, radius: 40 };
  let isOn = false;
  /** @type {string | null} */
  let start = null;

  /** @param {boolean} wanted */
  function switchTo(wanted) {
    [isOn, start] = [wanted, null];
    draw();
  }
  const toggle = iconButton("pencil", t("Draw arrows and marks"), () => switchTo(!isOn));
  root.addEventListener("projector", () => switchTo(false), { signal }); // which hides the toggle
  const colours = Object.entries(names).map(([each, name]) => {
    const sample = paint({ marks: { here: `pen-${each}` } }, () => [0, 0], large, measures(large, 0)).shapes;
    const onclick = () => {
      colour = each;
      draw();
    };
    const attributes = { type: "button", class: "sg-button sg-round", title: name, "aria-label": name };
    const picture = svg("svg", { class: "sg-overlay", viewBox: "-60 -60 120 120", "aria-hidden": "true" });
    drawShapes(picture, sample);
    return h("button", { ...attributes, onclick, "data-colour": each }, picture);
  });
  const advice = h("p", { class: "sg-quiet", role: "status" });
  const erase = button(t("Erase all"), () => send("erase"), { "data-action": "erase" });
  const element = div("ex-pencil", div("sg-row", ...colours, erase), advice);

  function draw() {
    set(toggle, { "aria-pressed": `${isOn}`, "data-action": "pencil" });
    set(element, { hidden: !isOn });
    for (const each of colours) set(each, { "aria-pressed": `${each.dataset.colour === colour}` });
    const next =
      start &&
      t("From {place}: choose where the arrow ends, or the same place for a mark.", { place: start });
    write(advice, next || t("Choose a place on the board. A mouse can also drag with its right button."));
  }

  /** @param {string} place */
  function pick(place) {
    if (!isOn) return false;
    if (start) send("draw", { start, end: place, colour });
    start = start ? null : place;
    draw();
    return true;
  }

  /** @param {GameBoard} board */
  function listenToMouse(board) {
    /** @type {string | null} */
    let pressed = null;
    /** @param {PointerEvent} event */
    const placeUnder = (event) =>
      event.button === 2 ? board.placeOf(/** @type {Element} */ (event.target)) : null;
    set(board.element, {
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
      onpointerdown(/** @type {PointerEvent} */ event) {
        pressed = placeUnder(event);
      },
      onpointerup(/** @type {PointerEvent} */ event) {
        const end = placeUnder(event);
        const held = [colour, "red", "blue", "yellow"][Number(event.shiftKey) + 2 * Number(event.altKey)];
        if (pressed && end) send("draw", { start: pressed, end, colour: held });
        pressed = null;
      },
    });
  }

  draw();
  return { toggle, element, listenToMouse, pick };
}
