// A live game: the stage, and around it the curtain, the tools and the log.

import { div, fill, h, refill, set, write } from "../common/dom.js";
import { button } from "../common/icons.js";
import { nextFrame } from "../common/motion.js";
import { createStage } from "../common/stage.js";
import { typedMove } from "../common/typed.js";
import { openRules } from "../controls/rules.js";
import { tool } from "../controls/tool.js";
import { fitUpright } from "../controls/upright.js";
import { logItems, openMenu } from "./dialogs.js";
import { createProjectorControls } from "./projector.js";

/** @import { PlayScene, PlayScreen } from "../generated/play.js" */
/** @import { Context, Mounted } from "../types.js" */

/**
 * @param {Context<PlayScreen>} context
 * @param {PlayScene} first
 * @param {Partial<Parameters<typeof createStage>[2]> & { menu?: (context: Context<PlayScreen>, scene: PlayScene) => unknown }} [extras] for a wrapper
 * @returns {Promise<Mounted<PlayScene> & { stage: Awaited<ReturnType<typeof createStage>> }>}
 */
export async function mount(context, first, { menu = openMenu, ...actions } = {}) {
  const { send, t } = context;
  const stage = await createStage(context, first.stage.game, {
    play: (move, ply, autoPass) => send("move", { move, ply, auto_pass: autoPass }),
    ...actions,
  });
  let shown = first;
  /** @type {{ element: HTMLElement, draw(stage: PlayScene["stage"]): void } | undefined} */
  const guide = first.guide ? (await context.load(first.guide)).createGuide(context, stage) : undefined;

  const advice = h("p", { class: "sg-callout play-advice", role: "status" });
  const goal = h("p", { class: "play-goal" });
  const ending = div("sg-row play-ending");
  const curtain = div("play-curtain");
  const projector = createProjectorControls(context, {
    hint: askHint,
    play: (move) => stage.play(move, true),
    tell: (text) => write(advice, text),
  });
  const typed = typedMove(context, stage.play);
  const log = h("ol", { class: "play-log", "aria-label": t("Log"), tabindex: 0 });

  const undo = tool("undo", t("Undo"), () => send("undo"), "undo");
  const redo = tool("redo", t("Redo"), () => send("redo"), "redo");
  const hint = tool("hint", t("Hint"), askHint, "hint");
  const rules = tool("rules", t("Rules"), () => openRules(context), "rules");
  const more = tool("more", t("More"), () => menu(context, shown), "more");
  const tools = div("play-tools", undo, redo, hint, rules, more);

  async function askHint() {
    const asked = shown;
    write(advice, t("Thinking…"));
    const answer = await send("hint");
    if (shown.stage.ply !== asked.stage.ply || shown.viewer !== asked.viewer) return;
    write(advice, answer?.reason ?? "");
    stage.board.suggest(answer?.move ?? null, answer?.then);
    // The button may be a screen below the board.
    if (stage.element.hasAttribute("data-upright")) scrollTo(0, 0);
    else for (const part of [advice, stage.status]) part.scrollIntoView({ block: "nearest" });
    return answer?.move;
  }

  /** @type {(seat: string | undefined, said: string | undefined) => void} */
  function drawCurtain(seat, said) {
    set(curtain, { hidden: !seat });
    for (const covered of [stage.board.element, stage.board.panel]) covered.inert = Boolean(seat);
    refill(curtain, [seat, said], () => {
      if (!seat) return [];
      const lift = button(t("Show my side"), () => send("uncover"), { class: "sg-primary" }, "eye");
      if (context.root.matches(":focus-within") || document.activeElement === document.body) {
        queueMicrotask(() => lift.focus({ preventScroll: true }));
      }
      lift.dataset.action = "uncover";
      return [
        said && h("p", { class: "play-news" }, said),
        h("h2", {}, t("Next: {seat}", { seat })),
        h("p", {}, t("Everybody else, look away.")),
        lift,
      ];
    });
  }

  /** @param {PlayScene} scene */
  function drawAround(scene) {
    if (scene.stage.curtain || (shown.viewer && scene.viewer !== shown.viewer)) {
      // What the last player typed, or was told, is theirs.
      typed.reset();
      context.notify("");
    }
    shown = scene;
    write(advice, "");
    write(set(goal, { hidden: !scene.goal }), scene.goal);
    projector.draw(scene);
    set(undo, { "aria-disabled": `${!scene.can.undo}` });
    set(redo, { "aria-disabled": `${!scene.can.redo}` });
    set(hint, { "aria-disabled": `${!scene.can.move}` });
    nextFrame().then(() => shown === scene && fill(log, ...logItems(scene.log).reverse()));
    drawCurtain(scene.stage.curtain, scene.log.at(-1)?.text);
    // One of several people has their secrets on the page, and the others can hear.
    set(stage.element, { "data-private": scene.viewer !== null && scene.consent.length > 0 });
    guide?.draw(scene.stage);
    const { stronger } = scene.can;
    refill(ending, [scene.stage.over, stronger], () => [
      stronger &&
        button(
          t("Next opponent: {bot}", { bot: stronger }),
          () => send("stronger"),
          { class: guide ? "" : "sg-primary", "data-action": "stronger" },
          "play",
        ),
      scene.stage.over &&
        button(
          t("Rematch"),
          () => send("rematch"),
          { class: stronger && !guide ? "" : "sg-primary" },
          "again",
        ),
      scene.stage.over &&
        scene.can.explore &&
        button(t("Review"), () => send("explore", { review: true }), { "data-action": "review" }, "eye"),
    ]);
  }

  // The game may go on in another tab, and whoever returns to this one may be another player.
  function coverWhenLeft() {
    const isShared = shown.screen === "play/screen.js" && shown.consent.length > 0;
    if (document.hidden && isShared && shown.viewer) send("cover");
  }
  document.addEventListener("visibilitychange", coverWhenLeft, { signal: context.signal });

  stage.table.append(curtain);
  stage.side.prepend(goal, ending, advice);
  if (guide) goal.after(guide.element);
  stage.side.append(projector.element, tools, log, typed);
  fitUpright(context, stage, tools);
  return {
    element: stage.element,
    stage,
    update: (scene) => stage.show(scene.stage, () => drawAround(scene)),
  };
}
