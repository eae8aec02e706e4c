// A plan on the wall: one slide, and under it a bar that shows where the class is.

import { div, h, plainButton, set, write } from "../common/dom.js";
import { button, iconButton } from "../common/icons.js";
import { onKey } from "../common/keys.js";
import { createSlot } from "../common/slot.js";
import { currentQuery, ownsPage, urlOf } from "../dashboard/navigation.js";
import { BACK, FORWARD } from "../lesson/card.js";
import { handingOutButton } from "./handing_out.js";
import { createLeaving } from "./leaving.js";
import { bare, createNotes } from "./notes.js";
import { takePresses } from "./presses.js";
import { hearPresses, keepRun, onTime, runOf } from "./running.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { Shell } from "../generated/dashboard.js" */
/** @import { PlanNotes, PlanRow, Presentation, PresentationScene } from "../generated/teach.js" */

const WINDOW = { path: "M14 4h6v6m0-6-9 9M18 14v6H4V6h6" };

/** @type {(address: string) => string | null} */
const documentIn = (address) => new URLSearchParams(address).get("doc");

/** @type {(context: Context, notes: PlanNotes, then?: () => void) => HTMLElement | false} */
export function notesWindowButton({ t }, { address }, then) {
  const url = urlOf(`${address}&notes=1&projector=0`);
  function open() {
    window.open(url, "swissgames-notes", "popup,width=560,height=720");
    then?.();
  }
  return (
    ownsPage() && button(t("Notes in their own window"), open, { "data-action": "notes-window" }, WINDOW)
  );
}

/**
 * @param {Context<Presentation & Shell>} context
 * @param {PresentationScene} first
 * @returns {Mounted<PresentationScene>}
 */
export function mount(context, first) {
  const { root, send, signal, t } = context;
  const { notes } = first;
  const thisWindow = `${Math.random()}`;
  let scene = first;
  const slot = createSlot(context);
  const leaving = createLeaving(context, first);

  /** @param {boolean} forward */
  function turn(forward, isHeld = false) {
    if (!leaving.takes(forward, isHeld)) send("turn", { forward, seen: scene.step });
  }

  const words = createNotes(context, notes);
  const panel = h(
    "section",
    { class: "show-notes sg-box sg-stack", "aria-label": t("Notes"), hidden: true, tabindex: 0 },
    words.element,
    notesWindowButton(context, notes, () => showNotes(false)),
  );
  const switchNotes = () => showNotes(panel.hidden === true);
  const toggle = iconButton("list", t("Notes for the teacher (N)"), switchNotes, "notes");

  /** @param {boolean} isOn */
  function showNotes(isOn) {
    panel.hidden = !isOn;
    set(toggle, { "aria-pressed": `${isOn}` });
  }

  /** @type {(step: PlanRow, index: number) => HTMLElement} */
  function segment({ title, first: slide, minutes }, index) {
    const label = `${index + 1}. ${bare(title)}`;
    const made = plainButton({ title: label, "aria-label": label, onclick: () => send("jump", { slide }) });
    made.style.flexGrow = `${minutes}`;
    return made;
  }
  const segments = notes.steps.map(segment);
  const where = h("p", { class: "show-where", role: "status" });
  const backward = iconButton(BACK, t("Back"), () => turn(false), "backward");
  const forward = iconButton(FORWARD, t("Forward"), () => turn(true), "forward");
  const leave = () => send("go", { query: notes.address });
  const bar = h(
    "nav",
    { class: "show-bar", "aria-label": notes.title },
    iconButton("rules", t("Back to the plan"), leave, "plan"),
    div("show-track", div("show-line", where, leaving.hint), div("show-steps", ...segments)),
    handingOutButton(context, first.hasClasses),
    toggle,
    backward,
    forward,
    panel,
    leaving.element,
  );
  const element = div("show", slot.element, bar);

  /** The clock belongs to the document, so a reload or a change of language does not restart it. */
  function tellOtherWindows() {
    const { planStep: step, slide, slides } = scene;
    const [before, address] = [runOf(notes.name), ownsPage() ? currentQuery() : scene.address];
    const goesOn = before && documentIn(before.address) === documentIn(address);
    const began = (goesOn ? before.began : null) ?? onTime(notes, step);
    keepRun(notes.name, { address, window: thisWindow, step, slide, slides, began, time: Date.now() });
  }

  function signOff() {
    const run = runOf(notes.name);
    if (run?.window === thisWindow) keepRun(notes.name, { ...run, window: "" });
  }

  takePresses(context, turn);
  hearPresses(thisWindow, turn, signal);
  onKey(context, (event) => {
    const isTyping = /** @type {Element} */ (event.composedPath()[0]).closest("input, dialog");
    const isOurs = ownsPage() || event.composedPath().includes(root);
    if (isTyping || !isOurs || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toLowerCase() === "n") switchNotes();
    if (event.key !== "Escape") return;
    showNotes(false);
    leaving.close();
  });
  signal.addEventListener("abort", signOff);
  addEventListener("pagehide", signOff, { signal });
  showNotes(false);

  return {
    element,
    update(next) {
      scene = next;
      leaving.update(scene);
      const { planStep, slide, slides } = scene;
      const step = notes.steps[planStep - 1];
      write(where, step ? `${planStep}/${notes.steps.length} · ${bare(step.title)}` : notes.title);
      for (const [index, row] of notes.steps.entries()) {
        const done = Math.min(Math.max((slide + 1 - row.first) / row.slides, 0), 1);
        set(segments[index], { "aria-current": row === step && "step" }).style.setProperty(
          "--done",
          `${100 * done}%`,
        );
      }
      set(backward, { "aria-disabled": `${!slide}` });
      set(forward, { "aria-disabled": `${slide + 1 === slides}` });
      tellOtherWindows();
      words.draw();
      slot
        .show(scene.shown)
        .then(() => next === scene && set(element, { "data-slide": slide, "data-moment": next.step }));
    },
  };
}
