// Signs at the frame's edge, which point to what is out of sight: exits, pieces, and where Garibaldi may be.

import { h, set } from "../../common/dom.js";

/** @import { MapLayout } from "../../generated/garibaldi.js" */
/** @import { Point } from "../../types.js" */

const EDGE = 18; // pixels
const APART = 1.5 * EDGE;
const EXITS_APART = 3 * APART; // so that pieces' signs find room between them

/** @type {(angle: number, width: number, height: number) => Point} */
function onEdge(angle, width, height) {
  const [across, down] = [Math.cos(angle), Math.sin(angle)];
  const reach = Math.min((width / 2 - EDGE) / Math.abs(across), (height / 2 - EDGE) / Math.abs(down));
  return [Math.round(width / 2 + reach * across), Math.round(height / 2 + reach * down)];
}

/**
 * @param {MapLayout} layout
 * @param {(point: Point) => void} reveal
 */
export function createSigns(layout, reveal) {
  const exits = Object.entries(layout.spaces)
    .filter(([, { role }]) => role === "exit")
    .map(([space, { at }]) => ({
      space: Number(space),
      sign: h(
        "b",
        { class: "gar-letter", "data-exit": space, hidden: true, onclick: () => reveal(at) },
        space,
      ),
    }));
  /** @type {number | undefined} */
  let likeliest;
  const onclick = () => likeliest !== undefined && reveal(layout.spaces[likeliest].at);
  const suspicion = h("b", { class: "gar-letter gar-suspicion", hidden: true, onclick }, "?");
  const edge = h(
    "div",
    { class: "gar-layer gar-edge", "aria-hidden": "true" },
    ...exits.map(({ sign }) => sign),
    suspicion,
  );

  /**
   * Of exits that lie the same way, the nearest speaks for all. A piece's sign moves aside for others.
   * @param {Iterable<{ sign: HTMLElement, space: number }>} pieces
   * @param {number | undefined} suspected the heat map's likeliest space
   * @param {(point: Point) => Point} inFrame
   * @param {number[]} size
   */
  function draw(pieces, suspected, inFrame, [width, height]) {
    /** @type {Point[]} */
    const taken = [];
    /** @type {(angle: number, apart: number) => boolean} */
    function isFree(angle, apart) {
      const [x, y] = onEdge(angle, width, height);
      return taken.every((other) => Math.hypot(other[0] - x, other[1] - y) >= apart);
    }
    /** @param {{ sign: HTMLElement, space: number }} signed */
    function bearing({ sign, space }) {
      const [x, y] = inFrame(layout.spaces[space].at);
      const [across, down] = [x - width / 2, y - height / 2];
      const isSeen = !width || (x >= 0 && y >= 0 && x <= width && y <= height);
      return { sign, isSeen, angle: Math.atan2(down, across), distance: Math.hypot(across, down) };
    }
    /** @type {(sign: HTMLElement, angle: number | null) => void} */
    function place(sign, angle) {
      const at = angle === null ? null : onEdge(angle, width, height);
      if (at) taken.push(at);
      set(sign, { hidden: !at, style: at && `translate:${at[0]}px ${at[1]}px;--towards:${angle}rad` });
    }

    const nearestFirst = exits.map(bearing).sort((one, other) => one.distance - other.distance);
    for (const { sign, isSeen, angle } of nearestFirst) {
      place(sign, !isSeen && isFree(angle, EXITS_APART) ? angle : null);
    }
    const asides = Array.from({ length: 80 }, (_, step) => 0.03 * Math.ceil(step / 2) * (-1) ** step);
    likeliest = suspected;
    const guesses = suspected === undefined ? [] : [{ sign: suspicion, space: suspected }];
    if (!guesses.length) place(suspicion, null);
    for (const { sign, isSeen, angle } of [...guesses, ...pieces].map(bearing)) {
      place(sign, isSeen ? null : angle + (asides.find((aside) => isFree(angle + aside, APART)) ?? 0));
    }
  }

  return { edge, draw };
}
