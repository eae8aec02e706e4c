// Which steps of which lessons and puzzles have been solved in this browser.

import { stored } from "../common/storage.js";

const kept = stored("progress/1");
/** @type {Record<string, unknown> | undefined} For as long as the page lives, if the browser keeps nothing. */
let unkept;

/**
 * The day where the reader is, not where the server is.
 * @param {number} [daysAgo]
 */
export function day(daysAgo = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo))
    .toISOString()
    .slice(0, 10);
}

/** @param {Record<string, unknown>} all */
function write(all) {
  unkept = kept.write(all) ? undefined : all;
}

/** @returns {Record<string, unknown>} */
function everything() {
  const all = unkept ?? kept.read();
  return all?.constructor === Object ? { ...all } : {};
}

/**
 * @param {string} key
 * @returns {number[]}
 */
export function solvedSteps(key) {
  const steps = everything()[key];
  return Array.isArray(steps) ? [...new Set(steps.filter(Number.isInteger))] : [];
}

export const allSolved = () =>
  Object.fromEntries(Object.keys(everything()).map((key) => [key, solvedSteps(key)]));

/**
 * @param {string} key
 * @param {number[]} steps
 */
export function keepSolved(key, steps) {
  const before = solvedSteps(key);
  if (steps.every((step) => before.includes(step))) return;
  write({ ...everything(), [key]: [...new Set([...before, ...steps])] });
}

/** @param {(key: string) => boolean} isGone */
export function forgetSolved(isGone) {
  write(Object.fromEntries(Object.entries(everything()).filter(([key]) => !isGone(key))));
}
