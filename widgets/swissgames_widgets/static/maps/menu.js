// The dialogs for files and for the keys.

import { closing, openDialog } from "../common/dialog.js";
import { h, set, smallPrint } from "../common/dom.js";
import { downloadButton, fileButton, saveFile } from "../common/files.js";
import { button, icon } from "../common/icons.js";

/** @import { MapScreen } from "../generated/maps.js" */
/** @import { Context } from "../types.js" */

/**
 * @param {Context<MapScreen>} context
 * @param {boolean} hasLibrary
 * @param {() => void} whenOpened
 */
export function openFiles(context, hasLibrary, whenOpened) {
  const { asset, send, t } = context;
  /** @param {Promise<unknown>} request */
  async function open(request) {
    if (!(await request)) return;
    dialog.close();
    whenOpened();
  }
  /** @type {(label: string, part: "all" | "map" | "deck") => HTMLElement} */
  const saver = (label, part) =>
    downloadButton(
      label,
      `download-${part}`,
      closing(async () => saveFile(await send("download", { part }))),
    );
  const opener = fileButton(context, [icon("open"), t("Open a map: CSV, workbook or JSON")], (data, name) =>
    open(send("open_map", { data, name })),
  );
  const beginnings = [["", t("An empty sheet")], ...asset("mapChoices").builtIn].map(([name, label]) =>
    button(label, () => open(send("begin", { name })), { "data-begin": name }),
  );
  const dialog = openDialog(
    context,
    t("Files"),
    set(opener, { "data-file": "map" }),
    saver(t("Map, deck and background in one file"), "all"),
    saver(t("The map as CSV"), "map"),
    saver(t("The deck as CSV"), "deck"),
    h("h3", {}, t("Begin anew")),
    smallPrint(hasLibrary ? t("The present map stays in My games.") : t("Undo brings the present map back.")),
    ...beginnings,
  );
  dialog.classList.add("sg-menu");
}

/** @type {(context: Context) => string[]} */
export const keyHelp = ({ t }) => [
  t("The arrow keys move the cross. With Shift, it jumps from space to space."),
  t("Enter taps. The space bar begins a stroke and ends it, and Escape gives it up."),
  t("1 to 9 choose a tool, and Delete removes the chosen space."),
  t("+ and − zoom, and 0 shows everything. Ctrl+Z undoes, and Ctrl+Y redoes."),
];

/** @param {Context} context */
export function openHelp(context) {
  const { t } = context;
  const moving = t(
    "Drag the empty sheet to move it. Two fingers move it and zoom, and so do the right button and the wheel.",
  );
  openDialog(
    context,
    t("Keys and gestures"),
    ...[moving, ...keyHelp(context)].map((text) => h("p", {}, text)),
  );
}
