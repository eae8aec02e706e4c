// Where a plan's presentation stands and when it began, for its page and its notes in any window.

import { stored } from "../common/storage.js";

/** @import { PlanNotes } from "../generated/teach.js" */
/**
 * @typedef {object} Run
 * @property {string} address leads back to it
 * @property {string} window names the one that shows it
 * @property {number} step from 1; 0 is the opening
 * @property {number} slide
 * @property {number} slides
 * @property {number | null} began null until the first step
 * @property {number} time of the last press
 */

export const MINUTE = 60_000;
const OVER_AFTER = 60 * MINUTE; // without a press

/** @type {Map<string, Run>} For a browser that keeps nothing. */
const unkept = new Map();
const entry = (/** @type {string} */ plan) => stored(`presentation/1/${plan}`);
const presses = stored("presentation-press/1");

/** @type {(plan: string) => Run | undefined} */
export function runOf(plan) {
  const run = /** @type {Run} */ (unkept.get(plan) ?? Object(entry(plan).read()));
  return `${run.address}`.startsWith("?") && Date.now() - run.time < OVER_AFTER ? run : undefined;
}

/** @type {(plan: string, run: Run) => void} */
export function keepRun(plan, run) {
  if (entry(plan).write(run)) unkept.delete(plan);
  else unkept.set(plan, run);
}

/**
 * When the lesson would have begun, if this step began now and on time.
 * @type {(notes: PlanNotes, step: number) => number | null}
 */
export const onTime = ({ steps }, step) =>
  step ? Date.now() - steps[Math.min(step, steps.length) - 1].begins * MINUTE : null;

/** @type {(run: Run, isForward: boolean, isHeld: boolean) => void} From another window. */
export function pressIn(run, isForward, isHeld) {
  presses.write({ window: run.window, isForward, isHeld, time: Date.now() });
}

/** @type {(name: string, turn: (isForward: boolean, isHeld: boolean) => unknown, signal: AbortSignal) => void} */
export function hearPresses(name, turn, signal) {
  /** @param {StorageEvent} event */
  function hear({ key, newValue }) {
    const press = key === "swissgames/presentation-press/1" && newValue && JSON.parse(newValue);
    if (press && press.window === name) turn(Boolean(press.isForward), Boolean(press.isHeld));
  }
  addEventListener("storage", hear, { signal });
}
