// Overlays on the maze. A tint lies in its tile, under the souvenir, and leaves the path clear.

import { createOverlays } from "../../common/overlay.js";
import { drawShapes, shape } from "../../common/shapes.js";

/** @import { Tint } from "../../common/overlay.js" */
/** @import { Shape } from "../../common/shapes.js" */
/** @import { BoardScene } from "../../generated/labyrinth.js" */
/** @import { Point } from "../../types.js" */
/** @import { Surface } from "./surface.js" */

/** @type {(corridor: string, place: string, tint: Tint) => Shape} */
const tinted = (d, place, { source, heat, fill }) =>
  shape("svg", { class: "lab-layer", viewBox: "0 0 100 100", "data-tint": place, "data-overlay": source }, [
    shape("path", { d: `M0 0H100V100H0z${d}`, "fill-rule": "evenodd", style: `fill:${heat?.[1] ?? fill}` }),
    shape("path", {
      d,
      class: "lab-corridor",
      style: `fill:${fill ?? "none"}`,
      "fill-opacity": heat ? 1 : 0.25,
    }),
  ]);

/**
 * Besides squares and the spare, "@b1" is the arrow at b1.
 * @param {Surface} surface
 * @param {() => BoardScene | undefined} shown
 * @param {AbortSignal} signal
 */
export function createMazeOverlays(surface, shown, signal) {
  const { setting, layout } = surface;

  /** @type {(place: string) => Point | undefined} */
  function centreOf(place) {
    if (place.startsWith("@")) {
      if (!(place.slice(1) in setting.lines)) return undefined;
      const [[x, y], [dx, dy]] = [layout.arrow(place.slice(1)), layout.direction(place.slice(1))];
      return [100 * x + 50 + 12 * dx, 100 * y + 50 + 12 * dy];
    }
    const index = setting.places.indexOf(place);
    return index < 0 ? undefined : surface.centre(index, shown()?.blocked);
  }

  /** @param {Map<string, Tint>} tints */
  function drawTints(tints) {
    shown()?.tiles.forEach(([sides], index) => {
      const [place, ground] = [setting.places[index], surface.tiles[index].children[0]];
      const tint = tints.get(place);
      drawShapes(ground, tint ? [tinted(setting.corridors[setting.tiles[sides].shape], place, tint)] : []);
    });
  }

  const board = { under: surface.paths, over: surface.shapes, centreOf, drawTints };
  const overlays = createOverlays(setting.paints, board, signal);
  surface.element.append(overlays.legend);
  return overlays;
}
