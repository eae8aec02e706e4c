// The explorer's menu, and the dialogs that it leads to.

import { closing, openDialog } from "../common/dialog.js";
import { h, smallPrint } from "../common/dom.js";
import { fileButton } from "../common/files.js";
import { button, icon } from "../common/icons.js";
import { createChoice } from "./controls.js";
import { openShare } from "./share.js";

/** @import { ExplorerScene } from "../generated/explorer.js" */
/** @import { ExplorerContext } from "./types.js" */

const MAX_PASTED = 2_000_001; // just enough for Python to refuse; far more would break the connection

/** @type {(context: ExplorerContext, scene: ExplorerScene) => void} */
function openPlayOn(context, { seats, eyes, allEyes, stage, bots }) {
  const { send, t } = context;
  const [seat, bot] = [createChoice(t("You play"), () => {}), createChoice(t("Against"), () => {})];
  seat.draw(
    allEyes.filter(([name]) => seats.includes(name)),
    seats.includes(eyes) ? eyes : (stage.seat ?? ""),
  );
  bot.draw(bots, "easy");
  const start = closing(() => send("play_on", { seat: seat.select.value, bot: bot.select.value }));
  openDialog(
    context,
    t("Play on from here"),
    seat.element,
    bot.element,
    smallPrint(t("You will see this seat's secrets. The moves are added to the tree.")),
    button(t("Play"), start, { class: "sg-primary", "data-action": "start" }, "play"),
  );
}

/** @param {ExplorerContext} context */
function openImport(context) {
  const { root, send, t } = context;
  const label = t("Paste a position, a link or a record");
  const text = h("textarea", { class: "sg-field", rows: 5, "aria-label": label, placeholder: label });
  const closeIfOpened = () => root.querySelector(".sg-notice:empty") && dialog.close();
  const paste = () => send("paste", { text: text.value.slice(0, MAX_PASTED) }).then(closeIfOpened);
  const open = (/** @type {string} */ data) => send("open_record", { data }).then(closeIfOpened);
  const dialog = openDialog(
    context,
    t("Open"),
    fileButton(context, [icon("open"), t("Open a record")], open),
    text,
    button(t("Open this text"), paste, { class: "sg-primary", "data-action": "paste" }),
  );
}

/** @type {(context: ExplorerContext, present: number) => Promise<void>} */
export async function openGames(context, present) {
  const { send, t } = context;
  const games = await send("games");
  if (!games) return;
  const buttons = games.map((name, game) => {
    const choose = closing(() => send("choose", { game }));
    return button(`${game + 1}. ${name}`, choose, { "aria-pressed": `${game === present}` });
  });
  const dialog = openDialog(context, t("Games"), ...buttons);
  dialog.classList.add("sg-menu", "ex-menu");
}

/** @type {(context: ExplorerContext, scene: ExplorerScene) => void} */
export function openMenu(context, scene) {
  const { send, t } = context;
  /** @type {(action: string, label: string, picture: Parameters<typeof icon>[0], act: () => unknown) => HTMLElement} */
  const item = (action, label, picture, act) =>
    button(label, closing(act), { "data-action": action }, picture);
  const share = {
    path: "M9 11 16 7M9 13l7 4M4 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0m12-6a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0m0 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0",
  };
  const tiles = { path: "M4 4h7v7H4zM4 14h7v6H4zM14 14h6v6h-6zM17 4v7m-3.5-3.5h7" };
  const menu = openDialog(
    context,
    t("Explorer"),
    !scene.stage.over &&
      item("play-on", t("Play on against a bot"), "play", () => openPlayOn(context, scene)),
    item("share", t("Share"), share, () => openShare(context, scene)),
    item("edit", t("Edit the position (shows every secret)"), tiles, () => send("edit")),
    item("open", t("Open a record or a position"), "open", () => openImport(context)),
    ...scene.deals.map(([game, title]) =>
      item(game, t("Deal a game of {game}", { game: title }), "again", () => send("deal", { game })),
    ),
    smallPrint(
      t("Keys: left and right step, up and down change the variation, Home and End go all the way."),
    ),
  );
  menu.classList.add("sg-menu", "ex-menu");
}
