// Overlays on the maze. A tint lies in its tile, under the souvenir, and leaves the path clear.

import { set } from "../../common/dom.js";
import { createOverlays } from "../../common/overlay.js";

/** @import { Tint } from "../../common/overlay.js" */
/** @import { BoardScene } from "../../generated/labyrinth.js" */
/** @import { Point } from "../../types.js" */
/** @import { Surface } from "./surface.js" */

const PATH_COLOUR = "#f8edcd";

/**
 * A background in place of the tile's own. An element for each tint would take longer than a push to lay out.
 * @param {string} corridor
 * @param {Tint} tint
 */
function background(corridor, { heat, fill }) {
  const inside = heat ? `fill='${fill ?? PATH_COLOUR}'` : `fill='${PATH_COLOUR}' fill-opacity='.75'`;
  const path = `<path d='${corridor}' ${inside} stroke='#514a2e' stroke-width='2.4'/>`;
  const picture = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>${path}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(picture)}") 0 0 / 100% 100% no-repeat ${heat?.[1] ?? fill}`;
}

/** @type {WeakMap<Element, string>} */
const backgrounds = new WeakMap();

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
    if (!tints.size && !surface.element.hasAttribute("data-tinted")) return;
    set(surface.element, { "data-tinted": tints.size > 0 });
    shown()?.tiles.forEach(([sides], index) => {
      const ground = /** @type {HTMLElement} */ (surface.tiles[index].children[0]);
      const tint = tints.get(setting.places[index]);
      const wanted = tint ? background(setting.corridors[setting.tiles[sides].shape], tint) : "";
      set(ground, { "data-tint": tint && setting.places[index], "data-overlay": tint?.source });
      if (wanted !== (backgrounds.get(ground) ?? "")) ground.style.background = wanted;
      backgrounds.set(ground, wanted);
    });
  }

  const board = { under: surface.paths, over: surface.shapes, centreOf, drawTints };
  const overlays = createOverlays(setting.paints, board, signal);
  surface.element.append(overlays.legend);
  return overlays;
}
