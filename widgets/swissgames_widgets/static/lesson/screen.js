// A lesson's step or a puzzle: the real board, and around it the task and what is said to an answer.

import { followClicker, isProjected } from "../common/clicker.js";
import { confetti } from "../common/confetti.js";
import { set } from "../common/dom.js";
import { createStage } from "../common/stage.js";
import { typedMove } from "../common/typed.js";
import { fitUpright } from "../controls/upright.js";
import { createCard } from "./card.js";
import { createFeedback } from "./feedback.js";
import { createPicking, placesIn } from "./picking.js";
import { progressIn } from "./progress.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { Link } from "../generated/core.js" */
/** @import { Shell } from "../generated/dashboard.js" */
/** @import { LessonScene, Trial } from "../generated/learn.js" */

const POINTING_MS = 1100; // how long a demonstration points at a move before playing it

/**
 * @param {Context<Trial & Shell>} context
 * @param {LessonScene} first
 * @returns {Promise<Mounted<LessonScene>>}
 */
export async function mount(context, first) {
  const { root, send, signal, t } = context;
  let scene = first;
  /** @type {LessonScene | undefined} The scene whose words are on the page. */
  let drawn;
  let playback = -1;
  let isPlaying = false;
  const progress = progressIn(first.key);

  const stage = await createStage(context, first.frames[0].stage.game, {
    play: (move, ply) => send("move", { move, ply }),
    pick,
  });
  const { element, board } = stage;
  const card = createCard(context, first, leave);
  const picking = createPicking(context, (marked) => board.drawOverlay("picked", marked));
  // While the others' moves are shown, the guide's advice is still the old one.
  const play = (/** @type {string} */ move) => isPlaying || stage.play(move);
  const feedback = createFeedback(context, { check, forward: () => go(1), play, undo });
  const typing = typedMove(context, typed);
  const isQuestion = () => scene.kind === "place" || scene.kind === "places";
  const isGameOn = () => scene.kind === "game" && !scene.isOver;

  /** @param {string} place */
  function pick(place) {
    if (scene.isOver || scene.kind === "choice") return true;
    if (scene.kind === "places") {
      picking.toggle(place);
      send("pick", { places: picking.places() });
    } else if (scene.kind === "place") answer([place]);
    return isQuestion();
  }

  /** In a question it takes back the last mark. */
  function undo() {
    const last = picking.places().at(-1);
    if (scene.kind === "places" && last) pick(last);
    else if (scene.hasMoved && !isPlaying) send("undo");
  }

  function check() {
    return send("answer", { places: picking.places() });
  }

  /** @param {string[]} places */
  async function answer(places) {
    const before = picking.places();
    picking.choose(places);
    const sent = picking.places();
    const understood = await check();
    // A mistyped place, or a town's name, could never be unmarked on the board.
    if (picking.places() === sent) picking.choose(understood ?? before);
  }

  /** @param {string} text */
  function typed(text) {
    return isQuestion() ? answer(placesIn(text)) : stage.play(text);
  }

  /** @param {number} way */
  function go(way) {
    const step = scene.step + way;
    if (isGameOn() && scene.hasMoved) return;
    if (step >= 0 && step < scene.steps) send("step", { step });
    else if (way > 0 && scene.onward) leave(scene.onward);
  }

  /** @param {Link} way */
  function leave({ address }) {
    return address ? send("go", { query: address }) : send("leave");
  }

  async function askGuide() {
    const asked = playback;
    const advice = await send("advice");
    if (asked !== playback || !advice) return;
    feedback.draw(scene, advice);
    board.suggest(advice.move);
  }

  /** Keep the keyboard on whatever comes next. */
  function leadFocus() {
    const stop = element.querySelector(".sg-table [tabindex='0']");
    const isOnBoard = !scene.isOver && scene.kind !== "choice";
    const next = isOnBoard ? (typedLast ? typing.querySelector("input") : stop) : feedback.firstButton();
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }
  let usesKeys = false;
  let typedLast = false;
  typing.addEventListener("submit", () => (typedLast = true));
  stage.table.addEventListener("keydown", () => (typedLast = false), { capture: true });
  element.addEventListener("keydown", ({ key }) => (usesKeys = key === "Enter" || key === " "), {
    capture: true,
  });
  element.addEventListener("pointerdown", () => (usesKeys = false), { capture: true });

  function drawWords() {
    const before = drawn;
    drawn = scene;
    const label = isQuestion() ? t("Type the places") : t("Type a move");
    set(element, { "data-step": scene.step, "data-state": scene.state, "data-kind": scene.kind });
    set(element, { "data-closed": scene.isOver, "data-drill": !scene.playsToWin });
    set(element, { "data-deduction": scene.kind !== "moves" && scene.clues.length > 0 });
    set(typing.children[0], { "aria-label": label, placeholder: label });
    typing.hidden = scene.kind === "choice" || scene.isOver;
    card.draw(scene);
    feedback.draw(scene);
    if (
      before &&
      scene.state !== "open" &&
      (before.state !== scene.state || before.mistakes !== scene.mistakes)
    ) {
      feedback.reveal();
    }
    if (usesKeys && (before?.isOver !== scene.isOver || before?.step !== scene.step)) leadFocus();
    if (
      before &&
      before.state !== "right" &&
      scene.state === "right" &&
      scene.solved.length === scene.steps
    ) {
      confetti(stage.table, { count: 60, reach: stage.table.clientHeight / 2.5 });
    }
  }

  function drawAround() {
    drawWords();
    board.drawOverlay("notes", scene.overlay);
    if (scene.hint?.move && !scene.isOver) board.suggest(scene.hint.move);
    if (isGameOn()) askGuide();
  }

  /** @param {boolean} isReplay whether the page has seen what came before these frames */
  async function playFrames(isReplay) {
    const { frames, cut, state, playback: mine } = scene;
    const shown = isReplay ? frames : frames.slice(-1);
    isPlaying = true;
    stage.table.inert = state === "shown" && shown.length > 1;
    if (cut || !isReplay) picking.choose(scene.picked);
    if (cut) drawWords();
    if (shown.length > 1 || !cut) board.drawOverlay("notes", {});
    for (const [index, frame] of shown.entries()) {
      const isLast = index === shown.length - 1;
      const settle = () => {
        if (mine !== playback) return;
        [isPlaying, stage.table.inert] = [false, false];
        drawAround();
      };
      const drawing = stage.show({ ...frame.stage, cut: cut && !index }, isLast ? settle : undefined);
      if (frame.move) {
        await drawing;
        if (mine === playback) board.suggest(frame.move);
        const pace = Number(getComputedStyle(element).getPropertyValue("--sg-pace")) || 1;
        await new Promise((resume) => setTimeout(resume, POINTING_MS * pace));
      }
      if (mine !== playback || signal.aborted) return;
    }
  }

  // On a projector, the first click reveals the answer and the second goes on.
  followClicker(context, (way) => {
    const isAsking = scene.kind !== "game" && scene.state !== "right" && scene.state !== "shown";
    const reveals = way > 0 && isProjected(root);
    if (reveals && isGameOn()) feedback.followGuide();
    else if (reveals && isAsking) send("demonstrate");
    else go(way);
  });
  // A pupil's arrow key is meant for the board, even when the focus has just left it.
  element.addEventListener("keydown", (event) => {
    if (event.key.startsWith("Arrow") && !isProjected(root)) event.stopPropagation();
  });
  element.classList.add("lesson");
  element.prepend(card.element);
  stage.side.prepend(feedback.element, picking.element, stage.status);
  stage.side.append(typing);
  fitUpright(context, stage, feedback.buttons);
  if (first.wantsProgress) {
    const resume = () => send("resume", { solved: progress.solved() });
    resume();
    // Another tab may solve a step, or forget them all.
    addEventListener(
      "storage",
      () => `${progress.solved().sort()}` === `${[...scene.solved].sort()}` || resume(),
      { signal },
    );
  }

  return {
    element,
    update(next) {
      const isReplay = playback >= 0;
      progress.keep(next.solved.filter((step) => !scene.solved.includes(step)));
      scene = next;
      if (scene.playback !== playback) {
        playback = scene.playback;
        playFrames(isReplay);
      } else if (!isPlaying) drawAround();
    },
  };
}
