// For how many days in a row a puzzle of the day has been solved on its day: see lesson/progress.js.

import { aside, h } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { allSolved, day } from "../common/progress.js";

/** @import { Context } from "../types.js" */

const FLAME = { path: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 1 2 2 2 2 2 0-4 0-6 2-9" };

/** Either game's puzzle keeps it going, and it lasts until today is over. */
export function streak() {
  const daily = Object.entries(allSolved()).filter(
    ([key, steps]) => key.startsWith("daily/") && steps.length,
  );
  const solved = new Set(daily.map(([key]) => key.split("/")[2]));
  const first = solved.has(day()) ? 0 : 1;
  let days = 0;
  while (solved.has(day(first + days))) days++;
  return { days, isKeptToday: !first };
}

/**
 * Nothing, while there is no streak.
 * @param {Context} context
 * @param {import("../common/dom.js").Attributes} [link] to the puzzles
 */
export function streakBadge({ t }, link) {
  const { days, isKeptToday } = streak();
  const count = days > 1 ? t("{days} days in a row", { days }) : t("1 day so far");
  const state = isKeptToday ? t("Today’s puzzle is solved.") : t("Today’s puzzle is waiting.");
  const attributes = { class: `record-streak ${link ? "sg-button" : ""}`, "data-streak": days, ...link };
  return (
    days > 0 &&
    h(link ? "a" : "p", attributes, icon(FLAME), h("span", {}, h("b", {}, count), " ", aside(state)))
  );
}
