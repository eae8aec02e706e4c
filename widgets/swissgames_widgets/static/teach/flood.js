// The flood fill, wave by wave. The class may mark its guesses before each one.

import { followClicker } from "../common/clicker.js";
import { div, h, set, smallPrint, write } from "../common/dom.js";
import { button } from "../common/icons.js";
import { createStage } from "../common/stage.js";
import { BACK, backButton, cardOf, FORWARD, titleOf } from "../lesson/card.js";
import { createPicking } from "../lesson/picking.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { Shell } from "../generated/dashboard.js" */
/** @import { Badge } from "../generated/engine.js" */
/** @import { FloodPage, FloodScene } from "../generated/labyrinth.js" */

const WATER = "#6db8f2";

/**
 * @param {Context<FloodPage & Shell>} context
 * @param {FloodScene} first
 * @returns {Promise<Mounted<FloodScene>>}
 */
export async function mount(context, first) {
  const { send, t } = context;
  let scene = first;
  const picking = createPicking(context, (marked) => stage.board.drawOverlay("picked", marked));
  const stage = await createStage(context, first.stage.game, {
    play: async () => {},
    pick(place) {
      if (place !== "spare") picking.toggle(place);
      return true;
    },
  });

  const isLast = () => scene.step + 1 === scene.steps;
  const { back, onward } = first;
  const another = () => onward && send("go", { query: onward.address });
  /** @param {number} way */
  function go(way) {
    if (way > 0 ? !isLast() : scene.step > 0) send("step", { step: scene.step + way });
  }

  function drawWater() {
    const { wet, path } = scene;
    /** @type {Record<string, Badge>} */
    const badges = {};
    for (const { place, number, isNew, isTaken } of wet) {
      const colour = isNew || path.includes(place) ? "pen-bold" : "pen-number";
      badges[place] = { text: `${number}`, colour, isAside: isTaken };
    }
    const fill = Object.fromEntries(
      (path.length ? path : Object.keys(badges)).map((place) => [place, WATER]),
    );
    stage.board.drawOverlay("notes", { fill, badges });
  }

  const say = h("p", { class: "lesson-say" });
  const task = h("p", { class: "lesson-task" });
  const head = [back && backButton(context, back), titleOf(context, first.title)];
  const card = cardOf(head, h("div", { "aria-live": "polite" }, say, task));
  const before = button(t("Back"), () => go(-1), { "data-action": "before" }, BACK);
  const next = button(t("Next step"), () => go(1), { "data-action": "next" }, FORWARD);
  const other = button(onward?.label ?? "", another, { "data-action": "another" }, "again");
  stage.status.replaceWith(card);
  stage.side.replaceChildren(
    set(div("lesson-buttons", before, next, other), { hidden: !onward }),
    smallPrint(t("Choose squares on the board to mark your guess.")),
    picking.element,
  );
  stage.element.classList.add("lesson", "flood");
  followClicker(context, (way) => (way > 0 && isLast() ? another() : go(way)));
  await stage.show(first.stage);

  return {
    element: stage.element,
    update(shown) {
      scene = shown;
      write(say, scene.say);
      write(task, scene.task);
      set(stage.element, { "data-step": scene.step, "data-closed": isLast() });
      set(before, { "aria-disabled": `${!scene.step}` });
      set(next, { "aria-disabled": `${isLast()}` }).classList.toggle("sg-primary", !isLast());
      other.classList.toggle("sg-primary", isLast());
      picking.choose([]);
      drawWater();
    },
  };
}
