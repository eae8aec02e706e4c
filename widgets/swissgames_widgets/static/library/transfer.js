// Exporting everything, and importing it in another browser.

import { allSolved, keepSolved } from "../common/progress.js";
import { add, everything } from "../dashboard/documents.js";
import { downloadLibrary, LIBRARY_FORMAT } from "../dashboard/library_file.js";
import { jsonIn } from "./json_text.js";

/** @import { Whole } from "../dashboard/database.js" */
/** @import { Context } from "../types.js" */

const MAX_BYTES = 200_000_000;
const KINDS = ["game", "analysis", "draft", "exercise", "lesson", "plan", "map"];

export const exportAll = async () => downloadLibrary(await everything(), allSolved());

/** @type {(value: unknown) => value is string} */
const isText = (value) => typeof value === "string";
/** @type {(value: unknown, isRight: (value: unknown) => boolean) => boolean} */
const ifGiven = (value, isRight) => value === undefined || isRight(value);
/** @type {(value: unknown) => boolean} */
const isTextByName = (value) => value?.constructor === Object && Object.values(value).every(isText);

/**
 * The list relies on these fields. Python checks the packed content when it is opened.
 * @param {unknown} value
 * @returns {value is Whole}
 */
function isDocument(value) {
  const { id, kind, revision, address, place, packed, time, name, summary } = Object(value);
  const { game, title, picture, players, names, variant, wording } = Object(summary);
  return (
    [id, revision, address, place, packed].every(isText) &&
    /^[\w-]{1,80}$/.test(id) &&
    /^(\?|$)/.test(address) &&
    KINDS.includes(kind) &&
    typeof time === "number" &&
    !Number.isNaN(new Date(time).getTime()) &&
    summary?.constructor === Object &&
    [name, game, title, picture].every((each) => ifGiven(each, isText)) &&
    [players, names].every((list) => ifGiven(list, (each) => Array.isArray(each) && each.every(isText))) &&
    ifGiven(variant, isTextByName) &&
    ifGiven(wording, (each) => isText(Object(each).text) && isTextByName(Object(each).blanks))
  );
}

/**
 * Null if it is not Unicode.
 * @param {File} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isBig = bytes[0] === 254 || bytes[0] === 0;
  const encoding = isBig ? "utf-16be" : bytes[0] === 255 || bytes[1] === 0 ? "utf-16le" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/**
 * All of the file or nothing.
 * @param {Context} context
 * @param {File} file
 * @returns {Promise<string>} what has happened
 */
export async function importFile({ t }, file) {
  if (file.size > MAX_BYTES) {
    return t("The file is too large: the limit is {limit} MB.", { limit: MAX_BYTES / 1e6 });
  }
  const text = await textOf(file).catch(() => undefined);
  if (text === undefined) return t("The file could not be read.");
  if (text === null) return t("This file is not in UTF-8. If it is an export of My games, export it again.");
  if (text.trimStart().startsWith("{\\rtf"))
    return t("This file is rich text (RTF). Save it as plain text: in TextEdit, Format ▸ Make Plain Text.");
  const parsed = jsonIn(text);
  if (!parsed && text.includes("swissgames-library/"))
    return t("This export is cut short or damaged. Export it again.");
  const { format, documents, progress } = Object(parsed);
  if (!`${format}`.startsWith("swissgames-library/")) {
    return t("This is no export of My games. A record opens on the first page, with “Open a record”.");
  }
  if (format !== LIBRARY_FORMAT) {
    return t("This is format {found}, from a newer swissgames. Update to open it.", {
      found: format.slice(0, 40),
    });
  }
  if (!Array.isArray(documents) || !documents.every(isDocument)) {
    return t("This export is cut short or damaged. Export it again.");
  }
  const added = await add(documents.map((document) => ({ ...document, isMade: true })));
  for (const [key, steps] of Object.entries(Object(progress)))
    if (Array.isArray(steps)) keepSolved(key, steps);
  return t("Imported: {added}. Here already: {known}.", { added, known: documents.length - added });
}
