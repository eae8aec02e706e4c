// The class against the computer: a live game, with the clicker's suggestion and the question before a turn.

import { div, h, set, smallPrint, write } from "../common/dom.js";
import { button } from "../common/icons.js";
import { createPicking } from "../lesson/picking.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { ClassGame, ClassGameScene } from "../generated/teach.js" */

/**
 * @param {Context<ClassGame>} context
 * @param {ClassGameScene} first
 * @returns {Promise<Mounted<ClassGameScene>>}
 */
export async function mount(context, first) {
  const { send, t } = context;
  let shown = first;
  const picking = createPicking(context, (marked) => stage.board.drawOverlay("picked", marked));

  /** @param {string} place */
  function pick(place) {
    if (shown.isAsking) picking.toggle(place);
    return shown.isAsking;
  }

  // Its pack comes with the game, so the teachers' other pages need not carry it.
  /** @type {typeof import("../play/screen.js")} */
  const live = await context.load("play/screen.js");
  const game = await live.mount(context, first, { pick });
  const { element, stage } = game;
  const advice = h("p", { class: "sg-callout slide-advice", role: "status" });
  const asking = div(
    "sg-stack",
    smallPrint(t("Choose spaces on the map to mark your guess.")),
    button(
      t("Show the answer"),
      () => send("answer"),
      { "data-action": "answer", class: "sg-primary" },
      "eye",
    ),
  );
  stage.side.prepend(asking, picking.element, advice);
  element.classList.add("slide-game");

  /** @param {ClassGameScene} scene */
  function draw(scene) {
    if (scene.stage.ply !== shown.stage.ply) picking.choose([]);
    if (scene.suggested || shown.suggested) stage.board.suggest(scene.suggested);
    shown = scene;
    set(asking, { hidden: !scene.isAsking });
    const isWaiting = !scene.isThinking && (scene.isAsking || scene.can.move || scene.stage.over);
    set(element, { "data-asking": scene.isAsking, "data-waiting": isWaiting });
    write(advice, scene.isThinking ? t("Thinking…") : scene.advice);
  }

  asking.hidden = !first.isAsking;
  return {
    element,
    update(scene) {
      set(element, { "data-waiting": false });
      game.update(scene);
      stage.show({ ...scene.stage, plies: 1 }, () => draw(scene));
    },
  };
}
