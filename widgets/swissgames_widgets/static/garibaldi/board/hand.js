// The cards in hand, and around them what a turn needs: the patrols to play, a prompt, a few buttons.

import { shareWidth } from "../../common/box.js";
import { div, h, plainButton, refill, set } from "../../common/dom.js";
import { widestWord } from "../../common/fit.js";
import { button } from "../../common/icons.js";
import { isActing, patrolsToPlay } from "./choice.js";

/** @import { Context } from "../../types.js" */
/** @import { BoardScene, Setting } from "../../generated/garibaldi.js" */
/** @import { Offer, Picked } from "./types.js" */

const SWAP = { path: "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4" };

/** @type {(setting: Setting, half: string) => HTMLElement[]} */
const cardFace = ({ cards }, half) => [
  h("span", { class: "gar-drawing", "data-art": `garibaldi-${half}` }),
  h("span", { class: "gar-title" }, cards[half].title),
];

/** @type {(setting: Setting, scene: BoardScene, half: string) => HTMLElement[]} */
export function cardText({ cards, shortHorse }, scene, half) {
  const { title, does, story } = cards[half];
  const effect = half === "horse" && scene.shortHorse ? shortHorse : does;
  return [h("span", {}, h("b", {}, `${title}: `), effect), ...(story ? [h("i", {}, story)] : [])];
}

/**
 * @param {Context} context
 * @param {{ card(index: number): void, patrol(name: string): void, play(move: string, swaps?: boolean): void, swap(): void }} act
 */
export function createHand(context, act) {
  const { t } = context;
  const setting = context.asset("garibaldi");
  const patrols = h("div", { class: "gar-patrols", role: "group", "aria-label": t("Patrols") });
  const cards = h("div", { class: "gar-cards", role: "group", "aria-label": t("Your cards") });
  shareWidth(cards);
  /** In em: how wide a card must be for its title in type of full size. */
  const need = (/** @type {string} */ half) =>
    Math.max(3.2, 0.7 * widestWord(setting.cards[half].title) + 0.7);
  const prompt = h("p", { class: "gar-prompt", "aria-live": "polite" });
  const moves = div("gar-moves");
  const swap = button(
    t("Swap"),
    act.swap,
    { "data-action": "swap", title: t("Discard cards at the end of this turn") },
    SWAP,
  );
  const element = div("gar-hand", cards, div("gar-actions", patrols, moves, swap), prompt);

  /** @type {(scene: BoardScene, picked: Picked, offer: Offer) => [label: string, move: string, isMain?: boolean][]} */
  function buttons(scene, { card, end, discards }, { plays, halves }) {
    if (scene.step === "discard" && discards.length) {
      return [[t("Discard and draw"), `discard:${discards.map((index) => scene.hand[index]).sort()}`, true]];
    }
    if (end !== null && halves.length === 1) {
      return plays.map(({ move, path }) => [
        path.length > 1 ? t("Through {space}", { space: path[0] }) : t("Directly"),
        move,
      ]);
    }
    const standing = plays.filter(({ path }) => !path.length);
    if (card !== null && standing.length) {
      return standing.map(({ move, target }) => [
        target ? (setting.seats[target] ?? target) : t("Play this event"),
        move,
        true,
      ]);
    }
    if (!scene.canPass) return standing.map(({ move }) => [t("Stay"), move, halves.length === 1]);
    if (scene.step === "move") return [[t("Stay here"), "pass", !halves.length]];
    return [[scene.step === "event" ? t("End my turn") : t("Keep my hand"), "pass", true]];
  }

  /** @type {(scene: BoardScene, half: string) => string} */
  const whyIdle = ({ step }, half) =>
    step === "move" && setting.cards[half].story
      ? t("Events come after your move.")
      : t("This card cannot be played now.");

  /** @type {(scene: BoardScene, picked: Picked, offer: Offer, swaps: boolean | null) => (Node | string)[]} */
  function advice(scene, { patrol, card, end }, { halves, spaces }, swaps) {
    if (!isActing(scene)) return card === null ? [] : cardText(setting, scene, scene.hand[card]);
    if (scene.step === "discard") return [t("The cards that you pick are replaced from the deck.")];
    if (end !== null && halves.length > 1) return [t("Which card takes you to {space}?", { space: end })];
    if (end !== null) return [t("Which way to {space}? You leave a trace on the way.", { space: end })];
    if (card !== null) {
      const isIdle = !halves.includes(scene.hand[card]);
      return [...cardText(setting, scene, scene.hand[card]), isIdle ? whyIdle(scene, scene.hand[card]) : ""];
    }
    if (swaps) return [t("After your last move you will pick the cards to swap.")];
    if (scene.step === "event") return [halves.length ? t("Pick an event to read what it does.") : ""];
    const hasSwapButton = swaps !== null && scene.step !== "move"; // Garibaldi has "Stay and swap" in its place
    if (!spaces.size && !hasSwapButton) return [t("You have no movement card for here.")];
    if (!spaces.size)
      return [t("You have no movement card for here. “Swap” gets rid of cards that you cannot use.")];
    return [
      patrol
        ? t("Patrol {patrol}: pick a card, or go straight to a lit space.", { patrol })
        : t("Pick a card, or go straight to a lit space."),
    ];
  }

  /**
   * @param {BoardScene} scene
   * @param {Picked} picked
   * @param {Offer} offer
   * @param {boolean | null} swaps null where every step is asked anyway
   */
  function draw(scene, picked, offer, swaps) {
    const holder = scene.viewer ?? scene.mover;
    const player = scene.players.find(({ seat }) => seat === holder);
    const acts = isActing(scene);
    set(element, { hidden: scene.step === "over", "data-seat": holder, "data-acting": acts });
    const backs = scene.hand.length ? 0 : (player?.cards ?? 0);
    refill(cards, [scene.hand, backs], () => {
      const needs = scene.hand.map(need);
      const needed = needs.reduce((sum, each) => sum + each, 0);
      return [
        ...scene.hand.map((half, index) =>
          plainButton(
            {
              class: "gar-card",
              "data-card": half,
              "data-event": Boolean(setting.cards[half].story),
              style: `--need:${needs[index]};--needed:${needed};--gaps:${needs.length - 1}`,
              onclick: () => act.card(index),
            },
            ...cardFace(setting, half),
          ),
        ),
        ...Array.from({ length: backs }, () => h("span", { class: "gar-card gar-back" })),
      ];
    });
    for (const [index, half] of scene.hand.entries()) {
      const isPicked = picked.card === index || picked.discards.includes(index);
      const isLegal = offer.halves.includes(half);
      const { does } = setting.cards[half];
      set(cards.children[index], {
        "data-legal": isLegal,
        "aria-pressed": `${isPicked}`,
        "aria-description": isLegal ? does : `${does} ${whyIdle(scene, half)}`,
      });
    }

    const group = acts && scene.step === "patrol" ? (player?.patrols ?? []) : [];
    refill(patrols, group, () =>
      group.map((patrol) =>
        plainButton(
          {
            class: "gar-letter",
            "data-patrol": patrol,
            "aria-label": t("Patrol {patrol}", { patrol }),
            onclick: () => act.patrol(patrol),
          },
          patrol,
        ),
      ),
    );
    for (const [index, patrol] of group.entries()) {
      const isLegal = patrolsToPlay(scene).includes(patrol);
      set(patrols.children[index], { "aria-pressed": `${patrol === picked.patrol}`, disabled: !isLegal });
    }

    const offered = buttons(scene, picked, offer);
    // Staying with the same hand would leave him stuck for good, so the main button swaps as well.
    const isStuck = swaps !== null && acts && scene.step === "move" && !scene.plays.length;
    const rescue = { "data-action": "stay-and-swap", class: "sg-primary" };
    // The second half of a double click on the way to the swap must not keep the hand.
    const wantsSwap = Boolean(swaps) && scene.step === "discard" && !picked.discards.length;
    refill(moves, [offered, isStuck, wantsSwap], () => [
      isStuck && button(t("Stay and swap"), () => act.play("pass", true), rescue, SWAP),
      ...offered.map(([label, move, isMain]) =>
        button(label, ({ detail }) => (wantsSwap && detail > 1) || act.play(move), {
          "data-move": move,
          class: isMain && !isStuck ? "sg-primary" : "",
        }),
      ),
    ]);
    set(swap, {
      hidden: swaps === null || !acts || isStuck || scene.step === "discard",
      "aria-pressed": `${swaps}`,
    });
    const words = advice(scene, picked, offer, swaps);
    refill(
      prompt,
      words.map((each) => (typeof each === "string" ? each : each.textContent)),
      () => words,
    );
  }

  return { element, draw };
}
