// What opens over a game: the rules, the whole log, and the menu.

import { closing, openDialog } from "../common/dialog.js";
import { h } from "../common/dom.js";
import { downloadButton, fileButton, saveFile } from "../common/files.js";
import { button, icon, seatIcon } from "../common/icons.js";
import { withConsent } from "./consent.js";
import { openNames } from "./names.js";

/** @import { LogLine, PlayScene, PlayScreen } from "../generated/play.js" */
/** @import { Context } from "../types.js" */

/** @param {LogLine[]} lines */
export const logItems = (lines) => lines.map(({ seat, text }) => h("li", {}, seatIcon(seat), text));

/** @param {Context<PlayScreen>} context */
export async function openLog(context) {
  const lines = await context.send("log");
  if (lines) openDialog(context, context.t("Log"), h("ol", { class: "play-whole-log" }, ...logItems(lines)));
}

/**
 * @param {Context<PlayScreen>} context
 * @param {PlayScene} [scene]
 */
export function openMenu(context, scene) {
  const { send, t } = context;
  const asked = scene?.consent ?? [];
  const save = () =>
    withConsent(context, asked, t("Download the record"), (agreed) =>
      send("download", { agreed }).then(saveFile),
    );
  const explore = () =>
    withConsent(context, asked, t("Explore this game"), (agreed) => send("explore", { agreed }));
  const rematch = () => send("rematch");
  const goBack = () => send("earlier");
  const rename = () => openNames(context);
  const showLog = () => openLog(context);
  /** @param {string} data */
  function open(data) {
    menu.close();
    send("open_record", { data });
  }
  const menu = openDialog(
    context,
    t("This game"),
    button(t("Rematch"), closing(rematch), {}, "again"),
    scene?.can.earlier && button(t("Previous game"), closing(goBack), { "data-action": "earlier" }, "undo"),
    button(t("Names"), closing(rename), { "data-action": "names" }, "pencil"),
    button(t("Whole log"), closing(showLog), {}, "list"),
    button(
      scene?.stage.over ? t("Explore this game") : t("Explore (can show everybody's secrets)"),
      closing(explore),
      { "data-action": "explore" },
      "eye",
    ),
    downloadButton(t("Download the record"), "download", closing(save)),
    fileButton(context, [icon("open"), t("Open a record")], open),
  );
  menu.classList.add("sg-menu");
}
