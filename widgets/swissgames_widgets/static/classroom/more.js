// "Results and more" on the teacher's page: downloads, switches, the other classes, and deleting this one.

import { openDialog } from "../common/dialog.js";
import { h } from "../common/dom.js";
import { downloadButton, saveFile } from "../common/files.js";
import { button, icon } from "../common/icons.js";
import { SCREEN } from "./boards.js";
import { dateOf, spaced } from "./shared.js";

/** @import { Context } from "../types.js" */
/** @import { ListedClass, Switches, TeacherScene, TeacherScreen } from "../generated/tables.js" */

/** @type {(context: Context, listed: Omit<ListedClass, "id">) => string} */
const nameOf = (context, { code, pupils, created }) =>
  context.t("Class {code} of {date} (pupils: {n})", {
    code: spaced(code),
    n: pupils,
    date: dateOf(context, created),
  });

/** @param {Context<TeacherScreen>} context */
const downloads = ({ send, t }) => [
  downloadButton(t("Download the results (CSV)"), "results", () => send("results").then(saveFile)),
  downloadButton(t("Download all records"), "records", () => send("records").then(saveFile)),
];

/** @type {(context: Context<TeacherScreen>, scene: TeacherScene) => void} */
function askToDelete(context, { invitation: { code }, pupils, created }) {
  const { send, t } = context;
  async function erase() {
    if (await send("delete", { code })) location.replace("#tables");
  }
  const dialog = openDialog(
    context,
    t("Delete class {code}?", { code: spaced(code) }),
    h("p", {}, h("b", {}, nameOf(context, { code, created, pupils: pupils.length }))),
    h("p", {}, t("Its nicknames, games and answers will be gone for good. Download what you want to keep.")),
    ...downloads(context),
    button(t("Keep the class"), () => dialog.close(), { "data-action": "keep" }, "tick"),
    button(
      t("Delete class {code} for good", { code: spaced(code) }),
      erase,
      { class: "class-delete", "data-action": "delete-for-good" },
      "close",
    ),
  );
  dialog.classList.add("sg-menu", "class-more");
}

/**
 * @param {Context<TeacherScreen>} context
 * @param {TeacherScene} first
 */
export function createMore(context, first) {
  const { send, t } = context;
  let shown = first;
  /** @type {Map<keyof Switches, HTMLInputElement>} */
  const boxes = new Map();

  /** A box shows what the server has last said, whatever became of a click. */
  function showSwitches() {
    for (const [name, box] of boxes) if (!box.ariaBusy) box.checked = shown.switches[name];
  }

  /** @type {(name: keyof Switches, label: string) => HTMLElement} */
  function toggle(name, label) {
    const box = h("input", { type: "checkbox", name, checked: shown.switches[name] });
    box.addEventListener("change", async () => {
      box.ariaBusy = "true";
      await send("switch", { name, to: box.checked });
      box.ariaBusy = null;
      showSwitches();
    });
    boxes.set(name, box);
    return h("label", { class: "setup-option" }, label, box);
  }

  /** @param {string | undefined} id */
  const goTo = (id) => id && location.assign(`#${id}`);

  async function open() {
    const others = (await send("classes")) ?? [];
    function erase() {
      dialog.close();
      askToDelete(context, shown);
    }
    const dialog = openDialog(
      context,
      t("Class {code}", { code: spaced(shown.invitation.code) }),
      h(
        "a",
        { class: "sg-button", href: shown.projectorLink, target: "_blank", "data-wall-link": true },
        icon(SCREEN),
        h("span", {}, t("Open a window for the projector")),
      ),
      h(
        "a",
        { class: "sg-button", href: `#${shown.masteryKey}`, "data-action": "mastery" },
        icon("list"),
        h("span", {}, t("Who knows which rule")),
      ),
      ...downloads(context),
      toggle("open", t("Let new pupils in")),
      toggle("hints", t("Allow hints at the tables")),
      h("h3", {}, t("Other classes")),
      ...others.map((other) => button(nameOf(context, other), () => goTo(other.id))),
      button(t("Start another class"), async () => goTo(await send("new_class"))),
      button(
        t("Delete this class’s data"),
        erase,
        { class: "class-delete", "data-action": "delete" },
        "close",
      ),
    );
    dialog.classList.add("sg-menu", "class-more");
  }

  /** @param {TeacherScene} scene */
  function update(scene) {
    shown = scene;
    showSwitches();
  }

  return { open, update };
}
