// Which part of the endless sheet is seen.

/** @import { Point } from "../types.js" */
/** @import { Box } from "./geometry.js" */

const [FARTHEST, CLOSEST] = [0.25, 100]; // times the scale at which everything is in sight
const MARGIN = 32; // pixels around what is revealed

/**
 * @param {HTMLElement} frame
 * @param {() => Box} everything
 * @param {() => void} whenMoved
 * @param {AbortSignal} signal
 */
export function createCamera(frame, everything, whenMoved, signal) {
  let [width, height] = [0, 0];
  /** The sheet's origin in the frame, and its scale. */
  let [x, y, scale] = [0, 0, 1];
  let [whole, hasMoved] = [1, false];

  /** @type {(point: Point) => Point} */
  const toFrame = ([across, down]) => [x + across * scale, y + down * scale];

  function fit() {
    const [left, top, across, down] = everything();
    scale = whole = Math.min(width / across, height / down) || 1;
    [x, y] = [(width - (2 * left + across) * scale) / 2, (height - (2 * top + down) * scale) / 2];
    hasMoved = false;
    whenMoved();
  }

  /** @type {(across: number, down: number) => void} */
  function pan(across, down) {
    [x, y, hasMoved] = [x + across, y + down, true];
    whenMoved();
  }

  const watcher = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return;
    const grown = [contentRect.width - width, contentRect.height - height];
    ({ width, height } = contentRect);
    if (hasMoved) pan(grown[0] / 2, grown[1] / 2);
    else fit();
  });
  watcher.observe(frame);
  signal.addEventListener("abort", () => watcher.disconnect());

  return {
    fit,
    pan,
    toFrame,
    /** From now on a change of the frame's size does not show everything anew. */
    hold: () => pan(0, 0),
    scale: () => scale,
    size: () => [width, height],
    /** @type {(point: Point) => Point} With as many decimals as a pixel needs, and no more. */
    toSheet([across, down]) {
      const decimals = Math.max(0, Math.min(12, Math.ceil(Math.log10(scale / 2))));
      return [
        Number(((across - x) / scale).toFixed(decimals)),
        Number(((down - y) / scale).toFixed(decimals)),
      ];
    },
    /** @type {(factor: number, around?: Point) => void} */
    zoom(factor, [across, down] = [width / 2, height / 2]) {
      const by = Math.max(whole * FARTHEST, Math.min(whole * CLOSEST, scale * factor)) / scale;
      scale *= by;
      pan((across - x) * (1 - by), (down - y) * (1 - by));
    },
    /** @param {Point} point of the sheet, to pan to if it is out of sight */
    reveal(point) {
      const [across, down] = toFrame(point);
      if (Math.min(across, down, width - across, height - down) < 0)
        pan(width / 2 - across, height / 2 - down);
    },
    /** @type {(point: Point) => Point} Pans just enough to keep a point of the frame in it, and says where it is then. */
    follow([across, down]) {
      /** @type {Point} */
      const kept = [
        Math.max(MARGIN, Math.min(width - MARGIN, across)),
        Math.max(MARGIN, Math.min(height - MARGIN, down)),
      ];
      if (kept[0] !== across || kept[1] !== down) pan(kept[0] - across, kept[1] - down);
      return kept;
    },
  };
}
/** @typedef {ReturnType<typeof createCamera>} Camera */
