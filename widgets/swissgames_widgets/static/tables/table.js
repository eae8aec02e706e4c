// The playing screen at a table: with it come the others' questions, pointing, and the owner's links.

import { openDialog } from "../common/dialog.js";
import { div, h, refill, set, smallPrint, write } from "../common/dom.js";
import { saveFile } from "../common/files.js";
import { button } from "../common/icons.js";
import { openLog } from "../play/dialogs.js";
import { mount as mountPlay } from "../play/screen.js";
import { createPointing } from "./pointing.js";
import { invitations, seatControls, watchButton } from "./seating.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { OwnerScreen, Proposed, SeatScene } from "../generated/tables.js" */

/**
 * @param {Context<OwnerScreen>} context
 * @param {SeatScene} first
 * @returns {Promise<Mounted<SeatScene>>}
 */
export async function mount(context, first) {
  const { send, t } = context;
  let shown = first;

  const pointing = createPointing(context);
  const play = await mountPlay(context, first, {
    play: (move, ply, autoPass) => send("move", { move, ply, auto_pass: autoPass, epoch: shown.table.epoch }),
    pick: pointing.pick,
    menu: () => openMenu(context, shown),
  });
  const you = h("span");
  const question = h("div", { class: "tab-question", role: "alert" });
  const links = h("section", { class: "tab-links", "aria-label": t("Links for other devices") });
  play.stage.side.prepend(links);
  play.stage.board.panel.after(pointing.element);
  const top = h("p", { class: "tab-you" }, pointing.told, " ", you);
  const element = div("tab-table", top, play.element, question);
  context.signal.addEventListener("abort", () => tellTurn(false));

  /** @param {boolean} isOurs */
  function tellTurn(isOurs) {
    document.title = isOurs ? `${t("Your turn")} – swissgames` : "swissgames";
  }

  /** @param {Proposed} proposal */
  function ask({ id, text, isAsked }) {
    const answer = (/** @type {boolean} */ agrees) => () => send("answer", { proposal: id, agrees });
    return [
      h("p", {}, text),
      isAsked && button(t("Agree"), answer(true), { class: "sg-primary", "data-action": "agree" }),
      button(isAsked ? t("No") : t("Cancel"), answer(false), { "data-action": "decline" }),
    ];
  }

  /** @param {SeatScene} scene */
  function update(scene) {
    const { table, can, owner } = scene;
    if (table.declined && !shown.table.declined) context.notify(t("The others did not agree."));
    if (table.handOvers > shown.table.handOvers) context.notify(table.lastHandOver);
    if (can.move && !shown.can.move && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
    shown = scene;
    play.update(scene);
    set(element, { "data-watching": !table.seats.length, "data-hints": can.hint, "data-turn": can.move });
    const shared = table.devices > 1 ? t("Your seat is open in {n} windows.", { n: table.devices }) : "";
    write(you, `${table.you} ${shared}`.trim());
    tellTurn(can.move);
    refill(question, table.proposal, () => (table.proposal ? ask(table.proposal) : []));
    refill(links, owner ?? null, () => (owner ? invitations(context, owner) : []));
    const isSettled = owner?.seats.every((each) => !each.link || each.hasArrived);
    set(links, { hidden: !owner, "data-settled": isSettled });
    set(play.stage.element, { "data-layout": isSettled === false && "inviting" });
    pointing.update(table, can.move, play.stage.board);
  }

  return { element, update };
}

/** @type {(context: Context<OwnerScreen>, scene: SeatScene) => void} */
function openMenu(context, { stage, owner }) {
  const { send, t } = context;
  const save = () => send("download").then(saveFile);
  /** @type {(seat: string, sitter: string) => void} */
  function handOver(seat, sitter) {
    menu.close();
    send("hand_over", { seat, sitter });
  }
  async function closeTable() {
    if (!confirm(t("Close this table? Its game is deleted, and its links stop working."))) return;
    await send("close_table");
    location.replace("#tables");
  }
  const menu = openDialog(
    context,
    t("This table"),
    ...(owner ? seatControls(context, owner, [["remote", t("A new link")]], handOver) : []),
    owner && watchButton(context, owner.watch),
    button(t("Whole log"), () => openLog(context), {}, "list"),
    button(t("Download the record"), save, { disabled: !stage.over }, "download"),
    !stage.over && smallPrint(t("The record holds secrets until the game is over.")),
    owner && button(t("Close the table"), closeTable, {}, "close"),
  );
  menu.classList.add(owner ? "tab-menu" : "sg-menu");
}
