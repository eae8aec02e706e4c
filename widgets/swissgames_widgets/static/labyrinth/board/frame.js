// The element that stays, while the board in it may change its size. A board larger than the box's can be zoomed.

import { shareWidth } from "../../common/box.js";
import { div, fill, h } from "../../common/dom.js";
import { MARGIN } from "./layout.js";
import { createSurface } from "./surface.js";

/** @import { GridSetting } from "../../generated/labyrinth.js" */
/** @import { Context } from "../../types.js" */
/** @import { Zoom } from "../zoom/zoom.js" */

/** @type {(context: Context, scene: { tiles: unknown[] }) => GridSetting} */
export const gridOf = ({ asset }, { tiles }) =>
  /** @type {GridSetting} */ (asset(`labyrinth:${Math.sqrt(tiles.length - 1)}`));

/** @param {Context} context */
export function createFrame(context) {
  const element = h("div", {
    class: "lab-board",
    role: "group",
    "aria-label": context.t("Board"),
    tabindex: -1,
  });
  shareWidth(element);
  let life = new AbortController();
  context.signal.addEventListener("abort", () => life.abort());

  /**
   * A new surface in place of the last one, whose `signal` is then aborted.
   * @param {GridSetting} grid
   */
  function build(grid) {
    life.abort();
    life = new AbortController();
    const { signal } = life;
    const span = grid.size + 2 * MARGIN;
    element.style.setProperty("--span", `${span}`);
    const board = grid.zooms ? shareWidth(div("lab-board")) : element;
    const surface = createSurface(context, grid, board);
    /** @type {Promise<Zoom> | undefined} */
    let zoom;
    if (grid.zooms) {
      const parts = {
        frame: element,
        window: h("div", { class: "lab-window", tabindex: -1 }, board),
        board,
        span,
      };
      fill(element, parts.window);
      zoom = context
        .load("labyrinth/zoom/zoom.js")
        .then(({ createZoom }) => createZoom(context, parts, signal));
    }

    /** @type {(how: keyof Zoom, place: number, blocked: string | null) => void} */
    function look(how, place, blocked) {
      const [x, y] = surface.centre(place, blocked);
      zoom?.then((ready) => ready[how]([x / 100 + MARGIN, y / 100 + MARGIN]));
    }
    return { ...surface, signal, look };
  }

  return { element, build };
}

/** @typedef {ReturnType<ReturnType<typeof createFrame>["build"]>} FramedSurface */
