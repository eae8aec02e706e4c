// Where the open lesson's solved steps are kept.

import { day, keepSolved, solvedSteps } from "../common/progress.js";

/**
 * A puzzle of the day that is solved on another day is kept as any puzzle, and so adds nothing to the streak.
 * Whoever has opened it in time may finish it after midnight.
 * @param {string} key
 */
export function progressIn(key) {
  const itsDay = key.match(/^daily\/\w+\/(.*)/)?.[1];
  const openedOn = day();
  const isInTime = () => !itsDay || itsDay === day() || (itsDay === openedOn && itsDay === day(1));
  const keyNow = () => (isInTime() ? key : `puzzle/${key}`);
  return {
    solved: () => [...new Set([...solvedSteps(key), ...solvedSteps(keyNow())])],
    keep: (/** @type {number[]} */ steps) => keepSolved(keyNow(), steps),
  };
}
