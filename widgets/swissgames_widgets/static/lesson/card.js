// What the step says and asks, under the lesson's title and a dot for each step.

import { openDialog } from "../common/dialog.js";
import { div, h, refill, write } from "../common/dom.js";
import { icon, iconButton } from "../common/icons.js";
import { LINK, linkBox } from "../link/box.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Context } from "../types.js" */
/** @import { Link } from "../generated/core.js" */
/** @import { Shell } from "../generated/dashboard.js" */
/** @import { LessonScene, LessonScreen } from "../generated/learn.js" */

export const FORWARD = { path: "m9 5 7 7-7 7" };
export const BACK = { path: "m15 5-7 7 7 7" };

/** @type {(context: Context<Shell>, way: Link, leave?: () => unknown) => HTMLElement} */
export const backButton = ({ send }, { label, address }, leave = () => send("go", { query: address })) =>
  iconButton(BACK, label, leave, "back");

/** @type {(context: Context, title: string) => HTMLElement} In a notebook, the first heading is not ours. */
export const titleOf = ({ root }, title) => h(root.hasAttribute("data-whole-page") ? "h1" : "h2", {}, title);

/** @type {(head: Child[], body?: Child) => HTMLElement} It stands above or beside a board. */
export const cardOf = (head, body) => div("lesson-card", div("lesson-head", ...head), body);

/**
 * @param {Context<LessonScreen & Shell>} context
 * @param {LessonScene} first
 * @param {(way: Link) => unknown} leave
 */
export function createCard(context, { title, back, hasLink }, leave) {
  const { send, t } = context;
  const dots = h("ol", { class: "lesson-dots", "aria-label": t("Steps") });
  const say = h("p", { class: "lesson-say" });
  const task = h("span");
  const progress = h("span", { class: "lesson-progress" });
  const words = h("div", { "aria-live": "polite" }, say, h("p", { class: "lesson-task" }, task, progress));
  const way = back && backButton(context, back, () => leave(back));
  const share = hasLink && iconButton(LINK, t("Link"), showLink, "link");
  const element = cardOf([way, titleOf(context, title), dots, share], words);

  async function showLink() {
    const link = await send("link");
    if (link) openDialog(context, title, linkBox(context, link));
  }

  /** @type {(scene: LessonScene, step: number) => HTMLElement} */
  function dot(scene, step) {
    const isSolved = scene.solved.includes(step);
    const number = step + 1;
    const attributes = {
      type: "button",
      class: "lesson-badge",
      "aria-label": isSolved ? t("Step {number}, solved", { number }) : t("Step {number}", { number }),
      "aria-current": step === scene.step && "step",
      "data-solved": isSolved,
      onclick: () => send("step", { step }),
    };
    return h("li", {}, h("button", attributes, isSolved ? icon("tick") : `${number}`));
  }

  /** @param {LessonScene} scene */
  function draw(scene) {
    const hadFocus = dots.matches(":focus-within");
    dots.hidden = scene.steps === 1;
    refill(dots, [scene.step, scene.solved], () =>
      Array.from({ length: scene.steps }, (_, n) => dot(scene, n)),
    );
    if (hadFocus) dots.children[scene.step].querySelector("button")?.focus();
    write(say, scene.say);
    write(task, scene.task);
    write(progress, scene.asides.join(" · "));
  }

  return { element, draw };
}
