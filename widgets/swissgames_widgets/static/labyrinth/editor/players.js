// Who plays, who moves, and the cards that each has yet to find.

import { div, h, plainButton, set } from "../../common/dom.js";
import { select } from "../../common/forms.js";
import { icon } from "../../common/icons.js";
import { createChoice, redraw } from "../../explorer/controls.js";
import { drawing } from "../board/tile.js";

/** @import { Draft, DraftScene } from "../../generated/labyrinth.js" */
/** @import { Context } from "../../types.js" */

/**
 * @param {Context} context
 * @param {Draft} change
 */
export function createPlayers({ asset, t }, change) {
  const setting = asset("labyrinth");
  const souvenirs = Object.entries(setting.souvenirs).sort(([, one], [, other]) => one.localeCompare(other));
  /** @type {[string, string][]} */
  const offered = [["", t("Add a card")], ...souvenirs];
  const rows = div("sg-stack");
  const turn = createChoice(t("To move"), (value) => {
    const [seat, step] = value.split(":");
    change("turn", { seat, has_pushed: step === "walk" });
  });

  /** @type {(seat: string, cards: string[] | undefined) => HTMLElement} */
  function row(seat, cards) {
    const name = setting.seats[seat];
    const plays = h("input", { type: "checkbox", checked: Boolean(cards), "data-key": seat });
    plays.addEventListener("click", (event) => {
      event.preventDefault(); // Python may refuse.
      change("seat", { seat, plays: !cards });
    });
    const label = t("Put a card on top for {seat}", { seat: name });
    const add = select({ "data-key": `cards-${seat}`, "aria-label": label }, offered);
    add.addEventListener("change", () => change("card", { seat, souvenir: add.value, holds: true }));
    const held = (cards ?? []).map((souvenir) => {
      const label = t("Take away the card “{name}”", { name: setting.souvenirs[souvenir] });
      const onclick = () => change("card", { seat, souvenir, holds: false });
      const chip = plainButton({ class: "sg-button edit-chip", onclick }, drawing(souvenir), icon("close"));
      return set(chip, { title: label, "aria-label": label });
    });
    return div("labe-player", h("label", { class: "edit-check" }, plays, name), cards && add, ...held);
  }

  /** @param {DraftScene} draft */
  function draw({ players, mover, hasPushed }) {
    const hands = Object.fromEntries(players.map(({ seat, cards }) => [seat, cards]));
    redraw(rows, hands, () => Object.keys(setting.seats).map((seat) => row(seat, hands[seat])));
    /** @type {(seat: string) => [string, string][]} */
    const steps = (seat) => [
      [`${seat}:push`, t("{seat} pushes", { seat: setting.seats[seat] })],
      [`${seat}:walk`, t("{seat} walks", { seat: setting.seats[seat] })],
    ];
    turn.draw(Object.keys(hands).flatMap(steps), `${mover}:${hasPushed ? "walk" : "push"}`);
  }

  return { element: div("sg-stack", rows, turn.element), draw };
}
