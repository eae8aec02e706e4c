// The clicker of a presentation. It comes before the slide's own keys, and before a board that has the focus.

import { ownsPage } from "../dashboard/navigation.js";

/** @import { Context } from "../types.js" */

const DOUBLE_MS = 200; // a second press that comes sooner is a bounce, or a slip of the thumb
const HELD_MS = 1000;
/** @type {Record<string, boolean>} Whether each key goes forward. */
const FORWARD = {
  PageDown: true,
  ArrowRight: true,
  ArrowDown: true,
  PageUp: false,
  ArrowLeft: false,
  ArrowUp: false,
};

// These outlive a screen, since a doubled press on the plan's page ends in the presentation.
let last = { key: "", time: -DOUBLE_MS };
let usesTab = false;

/**
 * Somebody who has come to a control with Tab keeps the arrow keys for it.
 * @param {Context} context
 * @param {(isForward: boolean, isHeld: boolean) => unknown} turn hears a press, and again if it is held
 * @param {(key: string) => boolean} [isWanted]
 */
export function takePresses({ root, signal }, turn, isWanted = () => true) {
  let holding = 0;
  const release = () => clearTimeout(holding);

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, timeStamp: time } = event;
    const target = /** @type {HTMLInputElement} */ (event.composedPath()[0]);
    if (key === "Tab") usesTab = true;
    const isOurs = root.contains(target) || (ownsPage() && target.tagName === "BODY");
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!(key in FORWARD) || !isOurs || isModified || !isWanted(key) || target.closest("dialog")) return;
    const isTyping = target.matches("input") && target.value !== "";
    if (key.startsWith("Arrow") && (isTyping || (usesTab && target.closest(".sg-stage, select")))) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat || (key === last.key && time - last.time < DOUBLE_MS)) return;
    last = { key, time };
    release();
    holding = setTimeout(() => turn(FORWARD[key], true), HELD_MS);
    turn(FORWARD[key], false);
  }
  const options = { capture: true, signal };
  addEventListener("keydown", press, options);
  addEventListener("keyup", release, options);
  addEventListener("blur", release, { signal });
  signal.addEventListener("abort", release);
  addEventListener("pointerdown", () => (usesTab = false), options);
}
