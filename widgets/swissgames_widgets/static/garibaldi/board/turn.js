// A player's way to a move: what each pick does, and what is lit after it. The scene says what is legal.

import { h, set, write } from "../../common/dom.js";
import { endOf, isActing, nothingPicked, offer, patrolsToPlay, settled } from "./choice.js";
import { createHand } from "./hand.js";
import { HERO } from "./pieces.js";
import { whereTo } from "./words.js";

/** @import { BoardActions, Context } from "../../types.js" */
/** @import { BoardScene } from "../../generated/garibaldi.js" */
/** @import { Offer, Picked, Surface } from "./types.js" */

/**
 * @param {Context} context
 * @param {BoardActions["play"]} send
 */
export function createTurn(context, send) {
  /** @type {BoardScene} */
  let scene;
  /** @type {Surface} */
  let surface;
  /** @type {Picked} */
  let picked;
  /** @type {Offer} */
  let offered;
  /** @type {boolean | null} Whether to stop at the discard step; null where every step is asked anyway. */
  let swaps = null;
  let skipsEvent = false;
  /** @type {{ move: string, swap: string } | null} A hint's move, and the discard that it advised after it. */
  let advised = null;

  const hand = createHand(context, { card: pickCard, patrol: pickPatrol, play, swap: switchSwap });
  const spoken = h("p", { class: "sg-unseen", "aria-live": "polite" });
  hand.element.append(spoken);

  const origin = () => (picked.patrol ? scene.patrols[picked.patrol] : scene.route?.at(-1)?.at(-1));
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) =>
    [surface.element, hand.element].flatMap(
      (part) => /** @type {HTMLElement[]} */ ([...part.querySelectorAll(selector)]),
    );
  const usesKeys = () => all(":focus-visible").length > 0;

  /** @type {(move: string, thenSwaps?: boolean) => void} */
  function play(move, thenSwaps) {
    if (thenSwaps) swaps = true;
    if (move !== advised?.move) advised = null;
    skipsEvent = Boolean(swaps && scene.step === "move" && (thenSwaps || advised));
    send(move, swaps === false);
  }

  function switchSwap() {
    swaps = !swaps;
    hand.draw(scene, picked, offered, swaps);
  }

  function draw() {
    offered = offer(scene, picked, context.asset("garibaldi"));
    const from = origin();
    for (const each of all("[data-suggested]")) set(each, { "data-suggested": null });
    surface.drawOverlay("hint", {});
    surface.light(offered.spaces, from);
    surface.drawWays(from, picked.end === null ? [] : offered.plays);
    surface.markPieces(scene.plays.length ? picked.patrol || HERO : "", patrolsToPlay(scene));
    hand.draw(scene, picked, offered, swaps);
    const isAsked = from !== undefined && scene.plays.length;
    write(spoken, isAsked ? whereTo(context, surface.layout, picked.patrol, from, offered) : "");
  }

  /** The active piece, and where it can go. */
  function inPlay() {
    const from = origin();
    return from === undefined ? [] : [from, ...offered.plays.flatMap(({ path }) => path)];
  }

  /** Keep the keyboard where the next choice is. */
  function focusNext() {
    const asksForCard =
      picked.end !== null || (picked.card === null && !offered.spaces.size && scene.step !== "discard");
    const order = [
      "[data-space][data-legal]",
      "[data-action=stay-and-swap]",
      asksForCard ? "[data-card][data-legal]" : "[data-move]",
      "[data-move]",
    ];
    order.flatMap(all)[0]?.focus({ preventScroll: true });
  }

  /** @param {Partial<Picked>} change */
  function choose(change) {
    const byKey = usesKeys();
    picked = { ...picked, ...change };
    draw();
    if (!scene.plays.length) return;
    surface.follow(inPlay());
    if (byKey && offered.plays.length) focusNext();
  }

  /** @param {string} patrol */
  function pickPatrol(patrol) {
    choose(nothingPicked(scene, patrol));
  }

  /** @param {number} card */
  function pickCard(card) {
    if (scene.step === "discard" && isActing(scene)) {
      const others = picked.discards.filter((each) => each !== card);
      return choose({ discards: others.length < picked.discards.length ? others : [...others, card] });
    }
    const [only, ...more] = offered.plays;
    // A second click plays an event that needs nothing else.
    if (picked.card === card && only && !only.path.length && !more.length) return play(only.move);
    const end = picked.card === null && offered.halves.includes(scene.hand[card]) ? picked.end : null;
    choose({ card: picked.card === card ? null : card, end });
    const settledOn = end !== null && settled(offered.plays);
    if (settledOn) play(settledOn.move);
  }

  /** @param {number} space */
  function pickSpace(space) {
    const plays = offered.spaces.get(space);
    const settledOn = plays && settled(plays);
    const standing = patrolsToPlay(scene).find(
      (each) => scene.patrols[each] === space && each !== picked.patrol,
    );
    if (settledOn) play(settledOn.move);
    else if (plays) choose({ end: space });
    else if (standing) pickPatrol(standing);
    else if (picked.end !== null) choose({ end: null });
  }

  /** @type {(move: string | null, swap?: string) => void} */
  function suggest(move, swap) {
    if (!move) return draw();
    advised = swap ? { move, swap } : null;
    if (swap && swaps !== null) swaps = true;
    const found = scene.plays.find((each) => each.move === move);
    const card = found ? scene.hand.indexOf(found.half) : -1;
    /** @type {number[]} */
    const discards = [];
    for (const half of move.match(/^discard:(.*)/)?.[1].split(",") ?? []) {
      discards.push(scene.hand.findIndex((each, index) => each === half && !discards.includes(index)));
    }
    choose({ ...nothingPicked(scene, found?.patrol), card: card < 0 ? null : card, discards });
    surface.drawWays(origin(), found ? [found] : []);
    const [rescue] = swap ? all("[data-action=stay-and-swap]") : [];
    const button = rescue ?? all("[data-move]").find((each) => each.dataset.move === move);
    const target = found?.path.length ? surface.spaces.get(endOf(found)) : button;
    if (target) set(target, { "data-suggested": true });
    if (found?.path.length) surface.drawOverlay("hint", { marks: { [endOf(found)]: "pen-hint" } });
  }

  return {
    element: hand.element,
    pickPatrol,
    pickSpace,
    suggest,
    inPlay,
    usesKeys,
    focusNext,
    cancel: () => pickPatrol(picked.patrol),

    /** Show the ways to a space under the pointer. */
    preview(/** @type {number | null} */ space) {
      if (picked.end === null) surface.drawWays(origin(), offered.spaces.get(space ?? Number.NaN) ?? []);
    },

    /** @type {(next: BoardScene, on: Surface, mayAutoPass: boolean, keepsPicks: boolean) => void} */
    begin(next, on, mayAutoPass, keepsPicks) {
      const isSameTurn =
        next.viewer === scene?.viewer && next.mover === scene.mover && next.round === scene.round;
      swaps = mayAutoPass ? Boolean(isSameTurn && swaps) : null;
      if (next.round !== scene?.round || next.viewer !== scene.viewer) advised = null;
      [scene, surface] = [next, on];
      if (!keepsPicks) picked = nothingPicked(scene);
      draw();
      if (keepsPicks) return;
      // After this drawing, so that the stage knows which moment the pass is for.
      if (skipsEvent && swaps && scene.step === "event" && scene.canPass) queueMicrotask(() => send("pass"));
      skipsEvent = false;
      if (advised && scene.step === "discard" && scene.canPass) suggest(advised.swap);
    },
  };
}
