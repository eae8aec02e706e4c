// The notes in a window of their own, for the teacher's screen. The clicker works here too.

import { div, h, set, smallPrint, write } from "../common/dom.js";
import { button } from "../common/icons.js";
import { BACK, FORWARD } from "../lesson/card.js";
import { createNotes } from "./notes.js";
import { takePresses } from "./presses.js";
import { pressIn, runOf } from "./running.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { PlanScene } from "../generated/teach.js" */

/**
 * @param {Context} context
 * @param {PlanScene} scene
 * @returns {Mounted<PlanScene>}
 */
export function mount(context, { notes }) {
  const { signal, t } = context;
  const words = createNotes(context, notes);

  /** @param {boolean} isForward */
  function turn(isForward, isHeld = false) {
    const run = runOf(notes.name);
    if (run) pressIn(run, isForward, isHeld);
  }

  const where = smallPrint();
  const buttons = div(
    "lesson-buttons",
    button(t("Back"), () => turn(false), { "data-action": "backward" }, BACK),
    button(t("Forward"), () => turn(true), { "data-action": "forward", class: "sg-primary" }, FORWARD),
  );

  function draw() {
    const run = runOf(notes.name);
    set(buttons, { hidden: !run?.window });
    write(
      where,
      run?.window
        ? t("Slide {number} of {count}", { number: run.slide + 1, count: run.slides })
        : t("Start the presentation in another window of this browser. These notes follow it."),
    );
    words.draw();
  }
  addEventListener("storage", draw, { signal });
  takePresses(context, turn);
  const element = div(
    "teach notes-window",
    h("h1", {}, notes.title),
    where,
    buttons,
    div("sg-box", words.element),
  );
  return { element, update: draw };
}
