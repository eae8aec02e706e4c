// The teacher's form, beside the position. Every change is checked by the engine.

import { openDialog } from "../common/dialog.js";
import { div, fill, h, set } from "../common/dom.js";
import { saveFile } from "../common/files.js";
import { select } from "../common/forms.js";
import { button, icon } from "../common/icons.js";
import { createStage } from "../common/stage.js";
import { cardOf } from "../lesson/card.js";
import { pickedPlaces, placesIn } from "../lesson/picking.js";
import { LINK, linkBox } from "../link/box.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { Shell } from "../generated/dashboard.js" */
/** @import { DraftProblem, Maker, MakerScene, SolvableDraft } from "../generated/learn.js" */

const TYPING_PAUSE_MS = 350;
const VERDICT_ICONS = /** @type {const} */ ({
  right: "tick",
  wrong: "close",
  luck: { path: "M12 5v9m0 5v.01" },
});

/**
 * @param {Context<Maker & Shell>} context
 * @param {MakerScene} scene
 * @returns {Promise<Mounted<MakerScene>>}
 */
export async function mount(context, { stage: shown, goals, draft, longest }) {
  const { send, signal, t } = context;
  const stage = await createStage(context, shown.game, { play: async () => {}, pick });
  /** @type {Promise<DraftProblem | SolvableDraft | undefined> | undefined} The answer for the form as it is now. */
  let report;
  let timer = 0;

  /** @type {(label: string, control: HTMLElement) => HTMLElement} */
  const field = (label, control) => h("label", { class: "maker-field" }, label, control);
  const goal = select(
    { name: "goal" },
    goals.map(({ name, label }) => [name, label]),
    draft.goal,
  );
  const turns = h("input", { class: "sg-field", name: "turns", type: "number", min: 1, value: draft.turns });
  const places = h("input", {
    class: "sg-field",
    name: "places",
    "data-kept": "places",
    maxlength: longest,
    value: draft.places.join(" "),
  });
  const turnsField = field(t("Turns allowed"), turns);
  const placesField = field(t("Places: choose them on the board, or type them"), places);
  const labels = {
    title: t("Title"),
    task: t("The task, in your words"),
    say: t("An explanation before it"),
    hint: t("A hint"),
    done: t("What to say when it is solved"),
  };
  const texts = Object.entries(labels).map(([name, label]) => {
    const input = h("input", { class: "sg-field", name, maxlength: longest, value: draft.words[name] });
    set(input, { "data-kept": name });
    return { name, input, element: field(label, input) };
  });
  const verdict = h("div", { class: "lesson-note", role: "status" });

  /** @type {(name: string, label: string, picture: Parameters<typeof icon>[0], act: (report: SolvableDraft) => unknown) => HTMLElement} */
  function action(name, label, picture, act) {
    const whenSolvable = async () => {
      const found = await (report ?? check());
      if (found && "problem" in found) context.notify(found.problem);
      else if (found) act(found);
    };
    return button(
      label,
      whenSolvable,
      { "data-action": name, class: name === "try" ? "sg-primary" : "" },
      picture,
    );
  }
  const actions = div(
    "lesson-buttons",
    action("try", t("Try it"), "play", () => send("try")),
    action("file", t("File"), "download", ({ file }) => saveFile(file)),
    action("link", t("Link"), LINK, ({ link, file }) =>
      openDialog(
        context,
        t("Link for your pupils"),
        linkBox(context, link, () => saveFile(file)),
      ),
    ),
  );

  /** @param {string} place */
  function pick(place) {
    if (!placesField.hidden) {
      const chosen = new Set(placesIn(places.value));
      if (!chosen.delete(place)) chosen.add(place);
      places.value = [...chosen].join(" ");
      changed();
    }
    return true;
  }

  function drawForm() {
    const { asksPlaces, takesHint, mostTurns } = goals[goal.selectedIndex];
    for (const { name, element } of texts) element.hidden = name === "hint" && !takesHint;
    set(turns, { max: mostTurns });
    turnsField.hidden = mostTurns === 1;
    placesField.hidden = !asksPlaces;
    const marked = asksPlaces ? placesIn(places.value) : [];
    stage.board.drawOverlay("picked", pickedPlaces(marked));
  }

  function changed() {
    send("form", fields());
    drawForm();
    report = undefined;
    clearTimeout(timer);
    timer = setTimeout(check, TYPING_PAUSE_MS);
  }

  const fields = () => ({
    goal: goal.value,
    turns: Math.max(1, Math.min(Math.round(Number(turns.value)), 99)),
    places: placesIn(places.value),
    words: Object.fromEntries(texts.map(({ name, input }) => [name, input.value])),
  });

  async function check() {
    clearTimeout(timer);
    const asked = send("draft", fields());
    report = asked;
    const found = await asked;
    if (report === asked && found) {
      const isWrong = "problem" in found;
      const state = isWrong ? "wrong" : found.needsLuck ? "luck" : "right";
      set(verdict, { "data-state": state });
      const words = isWrong ? found.problem : found.verdict;
      if (verdict.textContent !== words) fill(verdict, icon(VERDICT_ICONS[state]), h("p", {}, words));
      set(texts[1].input, { placeholder: !isWrong && found.task });
    }
    return found;
  }

  const form = h(
    "div",
    { class: "sg-stack maker-form", oninput: changed },
    field(t("Goal"), goal),
    turnsField,
    placesField,
    verdict,
    ...texts.map(({ element }) => element),
  );
  stage.status.replaceWith(cardOf([h("h1", {}, t("Make an exercise"))]));
  stage.element.classList.add("lesson", "maker");
  const change = button(t("Change the position"), () => send("edit"), { "data-action": "edit" });
  stage.side.prepend(form, actions, change);
  signal.addEventListener("abort", () => clearTimeout(timer));
  await stage.show(shown);
  drawForm();
  check();
  return { element: stage.element, update() {} };
}
