// The card that a player is after. At a shared screen it is fetched, and in the page, only while held.

import { shareWidth } from "../../common/box.js";
import { div, h, plainButton, refill, set, write } from "../../common/dom.js";
import { widestWord } from "../../common/fit.js";
import { drawing } from "./tile.js";

/** @import { Player, Secret } from "../../generated/labyrinth.js" */
/** @import { PlayScreen } from "../../generated/play.js" */
/** @import { Context } from "../../types.js" */

const MOST_PICTURES = 6; // of open cards, on one card's face
const GLANCE_MS = 4000; // for a screen reader, which clicks and cannot hold

/** @param {Player} [player] */
const isCovered = (player) => Boolean(player?.left && !player.cards.length);

/**
 * @param {HTMLElement} button
 * @param {() => unknown} press
 * @param {() => void} release
 */
function letHold(button, press, release) {
  /** @type {(act: () => unknown) => (event: KeyboardEvent) => void} */
  const onKey = (act) => (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    act();
  };
  set(button, {
    onpointerdown: press,
    onpointerup: release,
    onpointerleave: release,
    onpointercancel: release,
    onblur: release,
    onkeydown: onKey(press),
    onkeyup: onKey(release),
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    onclick(/** @type {MouseEvent} */ event) {
      if (event.detail) return;
      press();
      setTimeout(release, GLANCE_MS);
    },
  });
}

/**
 * After a find the card is the finder's new one, and the next player has a button below it.
 * @param {Context<PlayScreen>} context
 * @param {(goals: string[]) => void} onPeek told what is in sight
 */
export function createCard({ asset, send, t }, onPeek) {
  const setting = asset("labyrinth");
  const face = h("div", { class: "lab-card", "aria-live": "polite" });
  const cover = plainButton(
    { class: "lab-card lab-peek", "data-action": "peek" },
    drawing("card-back"),
    h("span"),
  );
  const next = plainButton({ class: "lab-peek", "data-action": "peek-next" }, h("span"));
  const buttons = [cover, next];
  const element = shareWidth(div("lab-cards", face, ...buttons));
  /** @type {Player} */
  let owner;
  /** @type {Player[]} One for each button. */
  let peekers = [];
  /** @type {{ index: number, player: Player, goals: string[] } | undefined} */
  let held;

  /**
   * @param {string} [art]
   * @param {string} [title]
   * @param {string[]} [several] drawings to show in place of `art`
   */
  function showFace(art, title, several) {
    set(face, { "data-card": art, style: art && title && `--word:${widestWord(title)}` });
    const picture = () =>
      several ? div("lab-several", ...several.map((each) => drawing(each))) : drawing(`${art}`);
    refill(face, [art, title, several], () => (art ? [picture(), h("span", {}, title)] : []));
  }

  function show() {
    const goals = held?.goals ?? [];
    const cards = goals.length ? goals : owner.cards;
    set(cover, { "data-lifted": goals.length > 0 });
    if (cards.length === 1) showFace(cards[0], setting.souvenirs[cards[0]]);
    else if (cards.length)
      showFace(
        `pawn-${owner.seat}`,
        t("Find any of your cards"),
        cards.length <= MOST_PICTURES ? cards : undefined,
      );
    else if (!owner.left) showFace(`home-${owner.seat}`, t("Go home!"));
    else showFace(peekers.length ? undefined : "card-back", t("Secret card"));
    onPeek(goals);
  }

  /** @param {number} index */
  async function press(index) {
    if (held || !peekers[index]) return;
    const mine = { index, player: peekers[index], goals: [] };
    held = mine;
    const secret = /** @type {Secret | undefined} */ (await send("peek", { seat: mine.player.seat }));
    if (held !== mine || !secret) return;
    held.goals = secret.goals;
    show();
  }

  /** @param {number} index */
  function release(index) {
    if (held?.index !== index) return;
    held = undefined;
    show();
  }

  for (const [index, button] of buttons.entries()) {
    letHold(
      button,
      () => press(index),
      () => release(index),
    );
  }

  /**
   * @param {Player} player whose card it is, unless somebody may peek
   * @param {Player[]} mayPeek
   * @param {Record<string, string>} [names] of the people, by seat
   */
  function draw(player, mayPeek, names = {}) {
    [owner, peekers] = [mayPeek[0] ?? player, mayPeek];
    // A peek outlasts a bot's move, but never passes to another player or another card.
    const now = held && peekers[held.index];
    if (now?.seat !== held?.player.seat || now?.left !== held?.player.left) held = undefined;
    for (const [index, button] of buttons.entries()) {
      const seat = peekers[index]?.seat;
      set(button, { hidden: !isCovered(peekers[index]), "data-peeker": seat });
      const label = /** @type {Element} */ (button.lastElementChild);
      write(label, seat ? t("{seat}: hold to peek", { seat: names[seat] ?? setting.seats[seat] }) : "");
    }
    show();
  }

  return { element, draw };
}
