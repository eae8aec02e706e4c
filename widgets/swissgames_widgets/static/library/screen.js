// My games: everything that was made in this browser.

import { div, fill, h, set, write } from "../common/dom.js";
import { downloadButton } from "../common/files.js";
import { select } from "../common/forms.js";
import { button, icon } from "../common/icons.js";
import { dropUnmade, entries } from "../dashboard/documents.js";
import { keepFresh } from "../dashboard/fresh.js";
import { createRecord } from "../record/record.js";
import { createRow, wordsFor } from "./row.js";
import { exportAll, importFile } from "./transfer.js";

/** @import { Entry } from "../dashboard/database.js" */
/** @import { Library, LibraryScene, Shell } from "../generated/dashboard.js" */
/** @import { Context, Mounted } from "../types.js" */

const ROWS_AT_ONCE = 30;
const UNMADE_MS = 30 * 24 * 3600 * 1000;

/**
 * @param {Context<Library & Shell>} context
 * @param {LibraryScene} scene
 * @returns {Promise<Mounted<LibraryScene>>}
 */
export async function mount(context, { games }) {
  const { signal, t } = context;
  /** @type {Entry[]} */
  let all = [];
  /** @type {Map<Entry, HTMLElement>} Deleted ones keep their row, with its Undo, while the page is open. */
  const deleted = new Map();
  let shown = ROWS_AT_ONCE;

  const kinds = {
    "": t("Everything"),
    game: t("Games"),
    analysis: t("Analyses"),
    draft: t("Positions in the editor"),
    exercise: t("Exercises"),
    lesson: t("Lessons and puzzles"),
    plan: t("Lesson plans"),
    map: t("Maps"),
  };
  const kind = select({ "aria-label": t("Show") }, Object.entries(kinds));
  const label = t("Search");
  const search = h("input", { class: "sg-field", type: "search", "aria-label": label, placeholder: label });
  const record = createRecord(context, games);
  const list = h("ul", { class: "library-list" });
  const count = h("p", { class: "sg-quiet", role: "status" });
  const news = h("p", { class: "sg-callout library-news", role: "status" });
  const more = button(t("Show more"), showMore, { "data-action": "more" });
  const filters = h("div", { class: "library-filters", oninput: () => draw(ROWS_AT_ONCE) }, search, kind);
  const exporter = downloadButton(t("Export everything"), "export", exportAll);
  const file = h("input", { type: "file", class: "sg-unseen", onchange: takeFile });

  /** @param {Entry} entry */
  function isWanted(entry) {
    if (kind.value && entry.kind !== kind.value) return false;
    if (!search.value.trim()) return true;
    const game = games.find((each) => each.game === entry.summary.game);
    const text = Object.values(wordsFor(context, entry, game))
      .join(" ")
      .toLowerCase();
    return search.value
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.includes(word));
  }

  /** @param {Entry} entry */
  function row(entry) {
    /** @type {HTMLElement} */
    const made = createRow(context, entry, games, (each, isGone) => {
      if (isGone) deleted.set(each, made);
      else deleted.delete(each);
      record.refresh();
      drawCount();
    });
    return made;
  }

  function drawCount() {
    const kept = all.filter((entry) => !deleted.has(entry));
    const empty = t("Nothing is here yet. Whatever you play, analyse or write is kept here as you go.");
    const found = t("{done} of {all}", { done: kept.filter(isWanted).length, all: kept.length });
    write(count, all.length ? found : empty);
    set(count, { "data-count": kept.length });
  }

  /** @param {number} rows */
  function draw(rows) {
    const wanted = all.filter(isWanted);
    shown = rows;
    fill(list, ...wanted.slice(0, rows).map((entry) => deleted.get(entry) ?? row(entry)));
    set(more, { hidden: wanted.length <= rows });
    set(filters, { hidden: !all.length });
    drawCount();
  }

  function showMore() {
    const before = shown;
    draw(2 * shown);
    list.children[before]?.querySelector("a")?.focus();
  }

  /** @type {Map<string, string>} */
  const translated = new Map();

  /**
   * A lesson's title was stored in the language in which it was tried.
   * @param {Entry[]} listed
   */
  async function translateTitles(listed) {
    const wanted = new Set(listed.flatMap(({ summary }) => summary.wording?.text ?? []));
    const texts = [...wanted].filter((text) => !translated.has(text));
    const answers = (texts.length && (await context.send("translate", { texts }))) || [];
    for (const [index, answer] of answers.entries()) translated.set(texts[index], answer);
    for (const { summary } of listed) {
      const { text = "", blanks = {} } = summary.wording ?? {};
      const title = translated.get(text)?.replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
      if (title) summary.title = title;
    }
  }

  async function refresh() {
    const listed = await entries();
    await translateTitles(listed);
    record.refresh();
    for (const entry of deleted.keys()) if (listed.some(({ id }) => id === entry.id)) deleted.delete(entry);
    const next = [...listed, ...deleted.keys()].sort((one, other) => other.time - one.time);
    // Drawing anew would swallow the click that has just brought the focus back.
    if (all.length && JSON.stringify(next) === JSON.stringify(all)) return;
    all = next;
    draw(shown);
  }

  async function takeFile() {
    const [chosen] = file.files ?? [];
    file.value = "";
    if (!chosen) return;
    const said = await importFile(context, chosen);
    await refresh();
    write(news, said);
  }

  await refresh();
  dropUnmade(Date.now() - UNMADE_MS);
  keepFresh(signal, refresh);
  const importer = h(
    "label",
    { class: "sg-button", "data-action": "import" },
    file,
    icon("open"),
    t("Import"),
  );
  const element = div(
    "library",
    div("sg-row library-head", h("h1", {}, t("My games")), div("sg-row", exporter, importer)),
    h(
      "p",
      {},
      t("These are kept in this browser only. Export them to keep a copy, or to move to another device."),
    ),
    news,
    record.element,
    filters,
    count,
    list,
    more,
  );
  return { element, update() {} };
}
