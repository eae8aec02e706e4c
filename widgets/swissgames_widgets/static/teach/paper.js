// The form for a sheet, beside the sheet itself.

import { div, fill, h, refill, set, smallPrint } from "../common/dom.js";
import { download, downloadButton } from "../common/files.js";
import { form, options, select } from "../common/forms.js";
import { button } from "../common/icons.js";
import { stored } from "../common/storage.js";
import { linkTo } from "../dashboard/navigation.js";
import { backButton } from "../lesson/card.js";
import { printInPlaceOfThePage } from "./printing.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { Shell } from "../generated/dashboard.js" */
/** @import { PaperPage, PaperScene, Printout } from "../generated/paper.js" */
/** @typedef {Printout & { frame: HTMLIFrameElement }} Framed */

// Whoever comes back for the key gets that of the sheet that they have printed.
const lastSheet = stored("last-sheet/1");

export const PRINTER = { path: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z" };

/** @type {(scene: PaperScene) => Record<string, string>} What the address leaves open is as it was. */
function withLastSheet({ chosen, unnamed, games, levels, sizes }) {
  const last = Object(lastSheet.read());
  /** @type {Record<string, [string, string][]>} */
  const menus = { game: games, level: levels[chosen.game], size: sizes };
  const known = unnamed.filter((name) =>
    name in menus ? menus[name].some(([value]) => value === last[name]) : /^\d+$/.test(last[name]),
  );
  return { ...chosen, ...Object.fromEntries(known.map((name) => [name, last[name]])) };
}

/**
 * @param {Context<PaperPage & Shell>} context
 * @param {PaperScene} scene
 * @returns {Mounted<PaperScene>}
 */
export function mount(context, scene) {
  const { unnamed, sheets, games, levels, sizes, usualSizes, plans, mostExercises } = scene;
  const chosen = withLastSheet(scene);
  const { send, signal, t } = context;
  const printThis = printInPlaceOfThePage(signal);
  /** @type {Promise<Framed | undefined>} The document for the form as it is now, once it is in the frame. */
  let ready;
  let latest = 0;

  /** @type {(name: string, pairs: [string, string][]) => HTMLSelectElement} */
  const menu = (name, pairs) => select({ name }, pairs, chosen[name]);
  /** @type {(name: string, limits: import("../common/dom.js").Attributes) => HTMLInputElement} */
  const number = (name, limits) =>
    h("input", { class: "sg-field", name, type: "number", value: chosen[name], ...limits });

  const level = menu("level", levels[chosen.game]);
  const seed = number("seed", { min: 0 });
  /** @type {[string, HTMLInputElement | HTMLSelectElement][]} */
  const labelled = [
    [t("Game"), menu("game", games)],
    [t("Level"), level],
    [t("Board"), select({ name: "size" }, sizes, chosen.size ?? Object.values(usualSizes)[0])],
    [t("How many"), number("count", { min: 1, max: mostExercises })],
    [t("Seed"), seed],
    [t("Lesson plan"), menu("plan", plans)],
  ];
  const fields = labelled.map(([label, control]) => ({
    name: control.name,
    element: h("label", { class: "maker-field", "data-field": control.name }, label, control),
  }));
  function reshuffle() {
    seed.value = "";
    order(true);
  }
  const repetitive = h(
    "p",
    { class: "sg-callout", role: "status", "data-repetitive": true, hidden: true },
    t("Some answers are alike. Try “Other exercises”."),
  );
  const others = div(
    "sg-stack",
    smallPrint(t("The same seed gives the same exercises.")),
    repetitive,
    button(t("Other exercises"), reshuffle, { "data-action": "others" }, "again"),
  );
  const kinds = sheets.map(({ name, label }) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "sheet", value: name, checked: name === chosen.sheet }),
      label,
    ),
  );
  const choices = form(
    { class: "paper-form", onchange: () => order() },
    () => {},
    h("fieldset", { "aria-label": t("To print") }, ...kinds),
    ...fields.map(({ element }) => element),
    others,
  );
  const boards = h("p", { class: "sg-row paper-boards" });
  const preview = div("paper-preview");

  /** @type {(act: (made: Framed) => void) => () => Promise<void>} */
  const whenReady = (act) => async () => {
    const made = await ready;
    if (made) act(made);
    else order(); // says again what is wrong with the form
  };
  const print = whenReady(({ frame }) => frame.contentWindow?.print());
  const save = whenReady(({ name, html }) => download(name, new Blob([html], { type: "text/html" })));

  /** @type {(address: string, index: number) => HTMLElement} */
  function boardLink(address, index) {
    const label = t("Exercise {number} on the board", { number: index + 1 });
    return h(
      "a",
      { class: "lesson-badge", "aria-label": label, ...linkTo(context, address) },
      `${index + 1}`,
    );
  }

  /**
   * A new frame each time, since changing an old one would add a step to the browser's history.
   * @param {Record<string, string>} values
   * @param {boolean} wantsOthers
   */
  async function fetchSheet(values, wantsOthers) {
    const mine = ++latest;
    set(preview, { "aria-busy": "true" });
    const made = await send("order", { fields: values, others: wantsOthers });
    if (mine !== latest || !made) return undefined;
    if (made.boards.length) lastSheet.write({ ...values, count: `${made.boards.length}`, seed: made.seed });
    if (!seed.value) seed.value = made.seed;
    repetitive.hidden = !made.isRepetitive;
    const frame = h("iframe", { title: t("The sheet as it will be printed"), srcdoc: made.html });
    await new Promise((onload) => fill(preview, set(frame, { onload })));
    if (mine !== latest) return undefined;
    if (frame.contentDocument) printThis(frame.contentDocument);
    set(preview, { "aria-busy": "false", "data-file": made.name });
    fill(
      boards,
      made.boards.length > 0 && h("span", {}, t("Open on the board:")),
      ...made.boards.map(boardLink),
    );
    return { ...made, frame };
  }

  function order(wantsOthers = false) {
    const values = Object.fromEntries(new FormData(choices));
    const wanted = [...(sheets.find(({ name }) => name === values.sheet)?.fields ?? [])];
    if (wanted.includes("level") && `${values.game}` in usualSizes) wanted.push("size");
    for (const { name, element } of fields) element.hidden = !wanted.includes(name);
    others.hidden = !wanted.includes("seed");
    refill(level, values.game, () => options(levels[`${values.game}`], values.level));
    const sent = ["sheet", ...wanted, ...(latest ? [] : unnamed.filter((name) => name !== "size"))];
    ready = fetchSheet(Object.fromEntries(sent.map((name) => [name, `${values[name]}`])), wantsOthers);
  }

  const element = div(
    "teach paper",
    div(
      "sg-stack",
      div(
        "sg-row teach-head",
        backButton(context, { label: t("For teachers"), address: "?page=teach" }),
        h("h1", {}, t("To print")),
      ),
      choices,
      div(
        "lesson-buttons",
        button(t("Print"), print, { class: "sg-primary", "data-action": "print" }, PRINTER),
        downloadButton(t("Download"), "download", save),
      ),
      boards,
    ),
    preview,
  );
  order();
  return { element, update() {} };
}
