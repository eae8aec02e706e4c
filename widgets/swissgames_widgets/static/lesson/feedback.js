// What the lesson says to an answer, and the buttons that lead on from there.

import { isProjected } from "../common/clicker.js";
import { div, fill, h, refill, set } from "../common/dom.js";
import { button, icon } from "../common/icons.js";
import { nextFrame } from "../common/motion.js";
import { openRules } from "../controls/rules.js";
import { tool } from "../controls/tool.js";
import { FORWARD } from "./card.js";

/** @import { Context } from "../types.js" */
/** @import { LessonScene, LessonScreen, Tip } from "../generated/learn.js" */

/**
 * @param {Context<LessonScreen>} context
 * @param {{ check(): void, forward(): void, play(move: string): void, undo(): void }} actions
 */
export function createFeedback(context, { check, forward, play, undo }) {
  const { root, send, t } = context;
  const verdict = h("div", { class: "lesson-note", role: "status" });
  const hint = h("div", { class: "lesson-note", role: "status", "data-state": "hint" });
  const choices = div("lesson-choices");
  const clues = h("ul", { class: "lesson-clues sg-box", "aria-label": t("Clues") });
  const buttons = div("lesson-buttons");

  /** @type {(picture: Parameters<typeof icon>[0], heading: string, lines: string[]) => Element[]} */
  const note = (picture, heading, lines) => [
    icon(picture),
    h("p", {}, h("b", {}, heading), ...lines.map((line) => ` ${line}`)),
  ];

  /** The search for one can take seconds. */
  async function askForHint() {
    const waiting = h("p", {}, t("One moment…"));
    const timer = setTimeout(() => hint.firstChild || hint.append(waiting), 400);
    await send("hint");
    clearTimeout(timer);
    waiting.remove();
  }

  /** @param {LessonScene} scene */
  function verdictNote({ state, feedback, solved, steps }) {
    const isComplete = steps > 1 && solved.length === steps;
    if (state === "right")
      return note("tick", isComplete ? t("Lesson complete!") : t("Well done!"), feedback);
    if (state === "wrong") return note("close", t("Not yet."), feedback);
    return state === "shown" ? note("eye", t("Watch."), feedback) : [];
  }

  /** @type {(scene: LessonScene, advice?: Tip) => import("../common/dom.js").Child[]} */
  function buttonsFor(scene, advice) {
    const { state, kind, isOver } = scene;
    /** @type {(name: string, label: string, act: () => void, picture: Parameters<typeof icon>[0], isFirst?: boolean) => HTMLElement} */
    const offer = (name, label, act, picture, isFirst) =>
      button(label, act, { "data-action": name, class: isFirst ? "sg-primary" : "" }, picture);
    const onward = scene.step + 1 < scene.steps ? t("Next step") : scene.onward?.label;
    const restart = () => send("again");
    const rules = tool("rules", t("Rules"), () => openRules(context), "rules");
    if (state === "right") {
      const again = tool("again", t("Once more"), restart, "again");
      return [onward && offer("next", onward, forward, FORWARD, true), again, rules];
    }
    if (state === "shown") {
      const next = onward && tool("next", onward, forward, FORWARD);
      return [offer("again", t("Now you try"), restart, "again", true), next, rules];
    }
    const canUndo = scene.hasMoved || (kind === "places" && scene.picked.length > 0);
    const follow = () => advice?.move && play(advice.move);
    const isGame = kind === "game";
    return [
      isGame && offer("follow", t("Play the guide’s move"), follow, "play"),
      kind === "places" && offer("check", t("Check"), check, "tick", true),
      !isGame && isOver && offer("again", t("Try again"), restart, "again", true),
      set(tool("undo", t("Undo"), undo, "undo"), { "aria-disabled": `${!canUndo}` }),
      (isGame || !isOver) && scene.hasMoved && tool("again", t("Start again"), restart, "again"),
      !isGame && tool("hint", t("Hint"), askForHint, "hint"),
      !isGame && scene.hints > 0 && tool("demonstrate", t("Show me"), () => send("demonstrate"), "eye"),
      rules,
    ];
  }

  /** @type {(scene: LessonScene, advice?: Tip) => void} */
  function draw(scene, advice) {
    const tip = advice ?? scene.hint;
    set(verdict, { "data-state": scene.state });
    refill(verdict, [scene.state, scene.feedback, scene.mistakes], () => verdictNote(scene));
    refill(hint, tip, () => (tip ? note("hint", advice ? t("Guide:") : t("Hint:"), [tip.words]) : []));
    refill(clues, scene.clues, () =>
      scene.clues.map(([lead, ...rest]) => h("li", {}, h("b", {}, lead), ` ${rest.join(" ")}`)),
    );
    refill(choices, [scene.step, scene.choices], () =>
      scene.choices.map((text, index) =>
        button(text, () => send("answer", { places: [`${index + 1}`] }), { "data-choice": index + 1 }),
      ),
    );
    for (const choice of choices.children) set(choice, { disabled: scene.isOver });
    const focused = /** @type {HTMLElement | null} */ (buttons.querySelector(":focus"));
    fill(buttons, ...buttonsFor(scene, advice));
    const same = buttons.querySelector(`[data-action="${focused?.dataset.action}"]`);
    if (focused)
      /** @type {HTMLElement | null} */ (same ?? buttons.firstChild)?.focus({ preventScroll: true });
  }

  return {
    element: div("lesson-feedback", clues, choices, verdict, hint, buttons),
    buttons,
    draw,
    followGuide: () =>
      /** @type {HTMLElement | null} */ (buttons.querySelector("[data-action=follow]"))?.click(),
    /** The verdict may lie below the screen's edge. A class needs the clues more than the buttons. */
    reveal: () =>
      nextFrame().then(() => (isProjected(root) ? verdict : buttons).scrollIntoView({ block: "nearest" })),
    /** @returns {HTMLElement | null} */
    firstButton: () => choices.querySelector(":enabled") ?? buttons.querySelector("button"),
  };
}
