// The editor's board. It may have gaps, and a cursor.

import { set } from "../../common/dom.js";
import { moveFocus } from "../../common/roving.js";
import { createFrame, gridOf } from "../board/frame.js";

/** @import { BoardScene, DraftScene } from "../../generated/labyrinth.js" */
/** @import { Context } from "../../types.js" */

/**
 * @param {Context} context
 * @param {{ place(name: string): unknown, arrow(name: string): unknown }} choose
 */
export function createDraftBoard(context, choose) {
  const { t } = context;
  const { element, build } = createFrame(context);
  /** @type {import("../board/frame.js").FramedSurface} */
  let surface;
  let cursor = -1;
  const places = () => [...surface.squares, surface.spare];

  element.addEventListener("click", ({ target }) => {
    const { square, arrow, spare } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
    if (arrow) choose.arrow(arrow);
    else if (square || spare !== undefined) choose.place(square ?? "spare");
  });
  element.addEventListener("keydown", (event) => moveFocus(event, [...places(), ...surface.arrows]));

  /** @type {(draft: DraftScene, hasCursor: boolean) => void} */
  function draw(draft, hasCursor) {
    if (draft.tiles.length !== surface?.tiles.length) surface = build(gridOf(context, draft));
    const { arrows, setting } = surface;
    if (draft.cursor !== cursor) surface.look("follow", draft.cursor, draft.blocked);
    cursor = draft.cursor;
    /** @type {BoardScene["tiles"]} */
    const tiles = draft.tiles.map(([sides, ...rest]) => [sides ?? "NS", ...rest]);
    surface.draw({ ...draft, tiles, pushes: {}, walks: {} });
    places().forEach((place, index) => {
      const isEmpty = !draft.tiles[index][0];
      set(place, {
        "data-empty": isEmpty,
        "data-misfit": draft.misfits.includes(index),
        "aria-current": hasCursor && index === draft.cursor && "true",
        tabindex: index === draft.cursor ? 0 : -1,
      });
      if (isEmpty) set(place, { "aria-label": t("{place}: no tile yet", { place: setting.places[index] }) });
    });
    for (const arrow of arrows) {
      const name = arrow.dataset.arrow ?? "";
      set(arrow, {
        "aria-label": t("Forbid the arrow {name}", { name }),
        "aria-pressed": `${name === draft.blocked}`,
      });
    }
  }

  return { element, draw };
}
