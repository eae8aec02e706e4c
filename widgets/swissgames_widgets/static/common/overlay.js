// What is drawn over a live board. Each source has an overlay of its own, so none erases another's.

import { div, h, refill, set, svg } from "./dom.js";
import { measures, paint } from "./paint.js";
import { drawShapes } from "./shapes.js";

/** @import { Paints } from "../generated/core.js" */
/** @import { HeatLayer, Overlay } from "../generated/engine.js" */
/** @import { Point } from "../types.js" */

/** From the bottom up. */
const SOURCES = /** @type {const} */ ([
  "tracker",
  "analysis",
  "user",
  "picked",
  "notes",
  "pointed",
  "pointed-by-others",
  "hint",
]);

/** @typedef {(typeof SOURCES)[number]} Source */
/** @typedef {{ source: Source, heat?: [share: number, colour: string], fill?: string }} Tint */

/**
 * @param {Paints} paints
 * @param {object} board
 * @param {SVGSVGElement} board.under a layer for paths, below the pieces
 * @param {SVGSVGElement} board.over one for the rest, above them
 * @param {(place: string) => Point | undefined} board.centreOf
 * @param {(tints: Map<string, Tint>) => void} board.drawTints colours the places themselves
 * @param {AbortSignal} signal
 */
export function createOverlays(paints, { under, over, centreOf, drawTints }, signal) {
  /** @type {Partial<Record<Source, Overlay>>} */
  const shown = {};
  const legend = div("sg-legend");
  const groups = SOURCES.map((source) => {
    const group = () => svg("g", { class: "sg-overlay", "data-overlay": source });
    return { source, paths: under.appendChild(group()), shapes: over.appendChild(group()) };
  });
  let sizes = measures(paints, 0);
  const shade = (/** @type {number} */ share) =>
    paints.shades[Math.round(share * (paints.shades.length - 1))];

  function tints() {
    /** @type {Map<string, Tint>} */
    const found = new Map();
    for (const source of SOURCES) {
      const { heat, fill: fills = {} } = shown[source] ?? {};
      // Two scales in one colour could not be told apart.
      const isHidden = source !== "user" && shown.user?.heat;
      for (const [place, share] of Object.entries(heat && !isHidden ? heat.shares : {})) {
        found.set(place, { source, heat: [share, shade(share)] });
      }
      for (const [place, colour] of Object.entries(fills)) {
        found.set(place, { ...found.get(place), source, fill: colour });
      }
    }
    return found;
  }

  /** @param {HeatLayer} heat */
  function scale({ shares, legend: [least, most] }) {
    const colours = most ? paints.shades : [0, 1].map(() => shade(Object.values(shares)[0]));
    const bar = h("i", { style: `background:linear-gradient(90deg,${colours})` });
    return [bar, h("span", {}, least), most && h("span", {}, most)];
  }

  /** Also for a board whose places have moved, or whose tiles are new. */
  function repaint() {
    drawTints(tints());
    for (const { source, paths, shapes } of groups) {
      const overlay = shown[source];
      if (!overlay) continue;
      const painted = paint(overlay, centreOf, paints, sizes);
      drawShapes(paths, painted.path);
      drawShapes(shapes, painted.shapes);
    }
    const heat = shown.user?.heat;
    refill(legend, heat ?? null, () => (heat ? scale(heat) : []));
  }

  const resized = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return;
    sizes = measures(paints, over.viewBox.baseVal.width / contentRect.width);
    repaint();
  });
  resized.observe(/** @type {Element} */ (set(over, { "aria-hidden": null }).parentElement));
  signal.addEventListener("abort", () => resized.disconnect());

  return {
    legend,
    repaint,
    /** @type {(source: Source, overlay: Overlay) => void} */
    draw(source, overlay) {
      if (JSON.stringify(overlay) === JSON.stringify(shown[source] ?? {})) return;
      shown[source] = overlay;
      repaint();
    },
  };
}
