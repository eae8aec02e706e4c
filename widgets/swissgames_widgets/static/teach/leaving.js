// A game takes many presses, so the clicker can leave it early: when it is held, or when the time is up.

import { div, h, set, smallPrint, write } from "../common/dom.js";
import { button } from "../common/icons.js";
import { BACK, FORWARD } from "../lesson/card.js";
import { MINUTE, runOf } from "./running.js";

/** @import { Context } from "../types.js" */
/** @import { ClassGameScene, Presentation, PresentationScene } from "../generated/teach.js" */

const QUIET_MS = 2 * MINUTE; // before the time is mentioned, or mentioned again

/**
 * @param {Context<Presentation>} context
 * @param {PresentationScene} first
 */
export function createLeaving({ send, t }, first) {
  let scene = first;
  let quietSince = Date.now();
  let pressedAt = first.slide;
  /** @type {boolean | null} While the question is open, whether the way out is forward. */
  let wayOut = null;

  const [question, buttons] = [h("p"), div("lesson-buttons")];
  const element = h("div", { class: "show-leaving sg-box sg-stack", role: "alert", hidden: true });
  element.append(question, buttons);
  const hint = smallPrint(t("To leave: hold the clicker’s button."));
  hint.classList.add("show-hint");

  /** @type {(isForward: boolean, words: string) => void} */
  function ask(isForward, words) {
    /** @param {boolean} way */
    const choice = (way) =>
      button(
        way === isForward ? t("Leave the game") : t("Play on"),
        () => answer(way),
        { "data-action": way === isForward ? "skip" : "play-on" },
        way ? FORWARD : BACK,
      );
    wayOut = isForward;
    write(question, words);
    buttons.replaceChildren(choice(false), choice(true));
    set(element, { hidden: false });
  }

  function close() {
    [wayOut, quietSince] = [null, Date.now()];
    set(element, { hidden: true });
  }

  /** @param {boolean} isForward */
  function answer(isForward) {
    if (isForward === wayOut) send("skip", { forward: isForward, slide: scene.slide });
    close();
  }

  function isTimeUp() {
    const [began, step] = [runOf(scene.notes.name)?.began, scene.notes.steps[scene.planStep - 1]];
    const isOver = /** @type {ClassGameScene} */ (scene.shown).stage.over;
    const ends = Math.max((began ?? Infinity) + (step.begins + step.minutes) * MINUTE, quietSince + QUIET_MS);
    return !isOver && Date.now() > ends;
  }

  return {
    element,
    hint,
    close,
    /** @type {(isForward: boolean, isHeld: boolean) => boolean} Whether the press was meant for this. */
    takes(isForward, isHeld) {
      if (isHeld) {
        // The press that has only just led into the game does not ask to leave it.
        if (scene.isGame && pressedAt === scene.slide && wayOut === null)
          ask(isForward, t("Leave the game? It waits as it is."));
        return true;
      }
      pressedAt = scene.slide;
      if (wayOut !== null) answer(isForward);
      else if (scene.isGame && isForward && isTimeUp())
        ask(true, t("The time for this step is up. Leave the game? It waits as it is."));
      else return false;
      return true;
    },
    /** @param {PresentationScene} next */
    update(next) {
      if (next.slide !== scene.slide) close();
      scene = next;
      set(hint, { hidden: !scene.isGame });
    },
  };
}
