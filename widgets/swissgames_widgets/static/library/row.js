// One document in the list, with all that can be done to it.

import { openDialog } from "../common/dialog.js";
import { aside, fill, h, set } from "../common/dom.js";
import { download } from "../common/files.js";
import { form } from "../common/forms.js";
import { button, iconButton } from "../common/icons.js";
import { add, amend, find, remove } from "../dashboard/documents.js";
import { downloadLibrary } from "../dashboard/library_file.js";
import { addressOf, linkTo, savedOf } from "../dashboard/navigation.js";
import { timeInWords } from "../dashboard/time.js";

/** @import { Entry } from "../dashboard/database.js" */
/** @import { Library, LibraryGame, Shell } from "../generated/dashboard.js" */
/** @import { Context } from "../types.js" */

const BIN = { path: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5" };
const LONGEST_NAME = 80;

/**
 * @param {Context} context
 * @param {Entry} entry
 * @param {LibraryGame | undefined} game
 */
export function wordsFor({ root, t }, { kind, name, isCopy, summary, time }, game) {
  const kinds = {
    game: t("Game"),
    analysis: t("Analysis"),
    draft: t("Position in the editor"),
    exercise: t("Exercise"),
    lesson: t("Lesson"),
    plan: t("Lesson plan"),
    map: t("Map"),
  };
  const variant = Object.entries(summary.variant ?? {}).map(([key, value]) => {
    const option = game?.options[key];
    if (!option) return "";
    return option.isFlag
      ? option.label
      : (option.choices[value] ?? `${option.label}: ${value || t("your own")}`);
  });
  const title = name || summary.title || game?.title || kinds[kind];
  const players = summary.players
    ?.map((sitter, seat) => summary.names?.[seat] || (game?.sitters[sitter] ?? sitter))
    .join(", ");
  const progress = summary.over
    ? t("Finished")
    : kind === "game" && t("Move {ply}", { ply: summary.ply ?? 0 });
  /** @param {(string | false | undefined)[]} parts */
  const line = (...parts) => parts.filter((part) => part && part !== title).join(" · ");
  return {
    title: isCopy ? t("{name} (copy)", { name: title }) : title,
    about: line(kind !== "game" && kinds[kind], game?.title, players, ...variant),
    when: line(progress, timeInWords(root.lang, time)),
  };
}

/**
 * @param {Context<Library & Shell>} context
 * @param {Entry} entry changed along with the library
 * @param {LibraryGame[]} games
 * @param {(entry: Entry, isDeleted: boolean) => void} onChanged
 */
export function createRow(context, entry, games, onChanged) {
  const { send, t } = context;
  const element = h("li", {
    class: "sg-row library-row sg-box",
    "data-document": entry.id,
    "data-kind": entry.kind,
  });
  const gameOf = () => games.find((each) => each.game === entry.summary.game);
  const words = () => wordsFor(context, entry, gameOf());
  /** @param {string} name */
  const focus = (name) => /** @type {HTMLElement} */ (element.querySelector(`[data-action=${name}]`)).focus();

  function draw() {
    const { title, about, when } = words();
    const { picture, over } = entry.summary;
    const src = picture ? `data:image/svg+xml,${encodeURIComponent(picture)}` : gameOf()?.cover;
    const review = { class: "sg-button", ...linkTo(context, `?page=review&doc=${entry.id}`) };
    set(element, { "data-deleted": false });
    fill(
      element,
      h(
        "a",
        { class: "library-open", "data-action": "open", ...linkTo(context, addressOf(entry)) },
        h("img", { src, alt: "", width: 72, height: 72 }),
        h("span", {}, h("b", {}, title), h("span", {}, about), aside(when)),
      ),
      h(
        "span",
        { class: "library-actions", role: "group", "aria-label": title },
        entry.kind === "game" && over && h("a", { ...review, "data-action": "review" }, t("Review")),
        iconButton("pencil", t("Rename"), rename, "rename"),
        iconButton("download", t("Download"), save, "download"),
        iconButton(BIN, t("Delete"), drop, "delete"),
      ),
    );
  }

  function rename() {
    const value = entry.name || entry.summary.title || gameOf()?.title;
    const field = h("input", { class: "sg-field", value, maxlength: LONGEST_NAME, "aria-label": t("Name") });
    async function submit() {
      const fields = { name: field.value.trim(), isCopy: false };
      await amend(entry.id, fields);
      Object.assign(entry, fields);
      dialog.close();
      draw();
      focus("rename");
    }
    const confirm = h("button", { class: "sg-button sg-primary" }, t("Rename"));
    const dialog = openDialog(context, t("Rename"), form({ class: "sg-stack" }, submit, field, confirm));
    field.focus();
    field.select();
  }

  /** What has no readable file, or may have none yet, goes out packed and can be imported. */
  async function save() {
    const document = await find(entry.id);
    if (!document) return;
    const file = await send("file", { saved: savedOf(document) });
    if (file) download(file.name, file.text);
    else downloadLibrary([document]);
  }

  async function drop() {
    const removed = await remove(entry.id);
    if (!removed) return;
    async function undo() {
      if (removed) await add([removed]);
      onChanged(entry, false);
      draw();
      focus("open");
    }
    onChanged(entry, true);
    set(element, { "data-deleted": true });
    const note = h("span", { role: "status" }, t("Deleted: {name}", { name: words().title }));
    fill(element, button(t("Undo"), undo, { "data-action": "undo" }, "undo"), note);
    focus("undo");
  }

  async function describe() {
    const document = await find(entry.id);
    const summary = document && (await send("describe", { saved: savedOf(document) }));
    if (!summary) return;
    entry.summary = summary;
    await amend(entry.id, { summary }, document.revision);
    onChanged(entry, element.hasAttribute("data-deleted"));
    if (!element.hasAttribute("data-deleted")) draw();
  }

  draw();
  if (entry.summary.picture === undefined) describe();
  return element;
}
