// The teacher's words for the step that the class is at, with the clock.

import { div, h, refill, set, smallPrint, write } from "../common/dom.js";
import { iconButton } from "../common/icons.js";
import { keepRun, MINUTE, onTime, runOf } from "./running.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Context } from "../types.js" */
/** @import { PlanNotes } from "../generated/teach.js" */

const TICK_MS = 5000;

/** @type {(title: string) => string} */
export const bare = (title) => title.replace(/\.$/, "");

/** @type {(notes: PlanNotes) => HTMLElement} */
export const questionsOf = ({ questions }) =>
  div(
    "plan-questions",
    ...questions.map(([asked, answer]) => h("details", {}, h("summary", {}, asked), h("p", {}, answer))),
  );

/**
 * @param {Context} context
 * @param {PlanNotes} notes
 */
export function createNotes({ signal, t }, notes) {
  const { name, steps, background, headings } = notes;
  const minutes = steps.reduce((sum, step) => sum + step.minutes, 0);
  const [now, left] = [h("b"), h("span")];
  const reset = iconButton("again", t("Set the clock to the start of this step"), setClock, "set-clock");
  const clock = div("notes-clock", h("p", {}, now, left), reset);
  const words = div("sg-stack");

  function setClock() {
    const run = runOf(name);
    if (run) keepRun(name, { ...run, began: onTime(notes, run.step) });
    draw();
  }

  /** @type {(number: number) => Child[]} */
  function wordsFor(number) {
    const [step, next] = [steps[number - 1], steps[number]];
    const coming =
      next && smallPrint(t("Next: {step} ({duration})", { step: bare(next.title), duration: next.duration }));
    if (!step)
      return [h("h2", {}, headings.aim), h("p", {}, notes.aim), next && h("p", {}, notes.material), coming];
    return [
      h("h2", {}, `${number}. ${bare(step.title)}`),
      h("p", {}, step.text),
      coming || questionsOf(notes),
      div(
        "plan-questions",
        h("details", {}, h("summary", {}, background.title), h("p", {}, background.text)),
      ),
    ];
  }

  function draw() {
    const run = runOf(name);
    const number = run?.step ?? 0;
    refill(words, number, () => wordsFor(number));
    clock.hidden = !run?.began;
    if (!run?.began) return;
    const [gone, step] = [Math.floor((Date.now() - run.began) / MINUTE), steps[number - 1]];
    const spare = step ? step.begins + step.minutes - gone : 0;
    write(now, t("{gone} of {minutes} min", { gone, minutes }));
    const standing =
      spare < 0
        ? t("{minutes} min over", { minutes: -spare })
        : t("{minutes} min left for this step", { minutes: spare });
    write(left, step ? standing : "");
    set(clock, { "data-late": spare < 0 });
  }

  const ticking = setInterval(draw, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  addEventListener("storage", draw, { signal });
  return { element: div("sg-stack notes", clock, words), draw };
}
