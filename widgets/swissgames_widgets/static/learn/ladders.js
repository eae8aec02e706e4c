// For each game, the puzzle of the day and a ladder of levels.

import { aside, div, h, refill } from "../common/dom.js";
import { select } from "../common/forms.js";
import { icon } from "../common/icons.js";
import { allSolved, solvedSteps, day as today } from "../common/progress.js";
import { keepFresh } from "../dashboard/fresh.js";
import { linkTo } from "../dashboard/navigation.js";
import { page } from "../dashboard/page.js";
import { streakBadge } from "../record/streak.js";
import { forgetButton, gameSection, isPuzzle } from "./layout.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { Shell } from "../generated/dashboard.js" */
/** @import { Ladder, LaddersScene } from "../generated/learn.js" */

/** @type {Record<string, number>} By game, which of its boards was last chosen. */
const chosenBoard = {};

/** @param {string} key */
const isSolved = (key) => solvedSteps(key).length > 0;

/**
 * @param {Context<Shell>} context
 * @param {LaddersScene} scene
 * @returns {Mounted<LaddersScene>}
 */
export function mount(context, { ladders, rungs }) {
  const { root, t } = context;
  /** @param {string} key */
  const link = (key) => ({
    ...linkTo(context, `?page=puzzles&lesson=${key}`),
    "data-lesson": key,
    "data-solved": isSolved(key),
  });

  /** @type {(key: string, level: number, number: number) => HTMLElement} */
  function rung(key, level, number) {
    const label = isSolved(key)
      ? t("Level {level}, puzzle {number}, solved", { level, number })
      : t("Level {level}, puzzle {number}", { level, number });
    const badge = h("span", { class: "lesson-badge" }, isSolved(key) ? icon("tick") : `${number}`);
    return h("a", { ...link(key), "aria-label": label }, badge);
  }

  /** @param {Ladder} ladder */
  function section(ladder) {
    const { game, boards } = ladder;
    const chosen = chosenBoard[game] ?? boards.findIndex(({ ending }) => !ending);
    const { ending, levels: height } = boards[chosen] ?? { ending: "", levels: ladder.levels.length };
    const keys = ladder.levels
      .slice(0, height)
      .map((_name, index) =>
        Array.from({ length: rungs }, (_, seed) => `puzzle/${ladder.game}/${index + 1}/${seed + 1}${ending}`),
      );
    const [done, all] = [keys.flat().filter(isSolved).length, keys.flat().length];
    const daily = `daily/${ladder.game}/${today()}`;
    const day = new Date()
      .toLocaleDateString(root.lang, { day: "numeric", month: "long" })
      .replaceAll(" ", "\u00a0");
    const levels = keys.map((level, index) =>
      h(
        "li",
        {},
        h("span", {}, h("b", {}, t("Level {level}", { level: index + 1 })), aside(ladder.levels[index])),
        ...level.map((key, seed) => rung(key, index + 1, seed + 1)),
      ),
    );
    const board = select(
      { "data-boards": game },
      boards.map(({ name }, index) => [`${index}`, name]),
      `${chosen}`,
    );
    board.addEventListener("change", () => {
      chosenBoard[game] = Number(board.value);
      draw();
      /** @type {HTMLElement} */ (games.querySelector(`[data-boards="${game}"]`)).focus();
    });
    return gameSection(
      ladder,
      done,
      all,
      t("Puzzles solved: {done} of {all}", { done, all }),
      h(
        "a",
        { class: `sg-button ${isSolved(daily) ? "" : "sg-primary"}`, ...link(daily) },
        icon(isSolved(daily) ? "tick" : "play"),
        isSolved(daily) ? t("Puzzle of the day: solved") : t("Puzzle of the day: {day}", { day }),
      ),
      boards.length > 0 && h("label", { class: "sg-row" }, h("b", {}, t("Board")), board),
      h("ol", { class: "learn-levels" }, ...levels),
    );
  }

  const games = div("learn-games");
  const streak = div("learn-streak");
  function draw() {
    const shown = [allSolved(), today(), chosenBoard];
    refill(streak, shown, () => [streakBadge(context)]);
    refill(games, shown, () => ladders.map(section));
  }
  keepFresh(context.signal, draw);
  const element = page(
    "learn",
    t("Puzzles"),
    t("A new one every day, and a ladder that gets harder as you climb."),
    streak,
    games,
    div("sg-row learn-foot", forgetButton(context, isPuzzle, draw)),
  );
  return { element, update: draw };
}
