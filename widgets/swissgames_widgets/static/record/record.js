// For somebody who comes back: their record on My games, and what to try next on the first page.

import { div, fill, h } from "../common/dom.js";
import { select } from "../common/forms.js";
import { button } from "../common/icons.js";
import { linkTo } from "../dashboard/navigation.js";
import { streakBadge } from "./streak.js";
import { nextOpponent, results, tally } from "./tally.js";

/** @import { RankedGame, Shell } from "../generated/dashboard.js" */
/** @import { Context } from "../types.js" */
/** @import { Result } from "./tally.js" */

/** @type {(context: Context<Shell>, all: Result[], game: RankedGame, words: (bot: string) => string) => HTMLElement} */
function nextButton({ send }, all, game, words) {
  const { level, label, start } = nextOpponent(all, game);
  const attributes = { "data-action": "next-opponent", "data-level": level };
  return button(words(label), () => send("start", start), attributes, "play");
}

/**
 * For each game that has been finished, the next opponent of whoever played it last. And the streak.
 * @param {Context<Shell>} context
 * @param {RankedGame[]} games
 */
export async function suggestions(context, games) {
  const all = await results(context);
  const offers = games.flatMap((game) => {
    const last = all.find((each) => each.game === game.game);
    const theirs = all.filter(({ name }) => !last?.name || name === last.name);
    const words = (/** @type {string} */ bot) =>
      context.t("{game}, next opponent: {bot}", { game: game.title, bot });
    return last ? nextButton(context, theirs, game, words) : [];
  });
  return [...offers, streakBadge(context, linkTo(context, "?page=puzzles"))].flatMap((each) => each || []);
}

/**
 * @param {Context<Shell>} context
 * @param {RankedGame[]} games
 */
export function createRecord(context, games) {
  const { t } = context;
  const element = h("section", { class: "record sg-stack", "aria-label": t("Against the bots") });
  const tables = div("record-games");
  let player = "";
  let drawn = "";

  /** @type {(all: Result[], game: RankedGame) => HTMLElement} */
  function table(all, game) {
    /** @type {(text: string, scope: string) => HTMLElement} */
    const heading = (text, scope) => h("th", { scope }, text);
    const rows = tally(all, game).map(({ level, label, won, lost }) =>
      h(
        "tr",
        { "data-level": level, "data-beaten": won > 0 },
        heading(label, "row"),
        ...[won, lost].map((count) => h("td", {}, won + lost ? `${count}` : "–")),
      ),
    );
    const head = h("tr", {}, ...[game.title, t("Won"), t("Lost")].map((text) => heading(text, "col")));
    return h(
      "div",
      {
        class: "sg-box sg-stack",
        "data-record": game.game,
        "data-unplayed": !all.some((each) => each.game === game.game),
      },
      h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows)),
      nextButton(context, all, game, (bot) => t("Next opponent: {bot}", { bot })),
    );
  }

  async function refresh() {
    const all = await results(context);
    const streak = streakBadge(context, linkTo(context, "?page=puzzles"));
    const now = JSON.stringify([all, streak ? streak.textContent : null]);
    if (now === drawn) return; // drawing anew would swallow the click that has just brought the focus back
    drawn = now;
    const names = [...new Set(all.map(({ name }) => name).filter(Boolean))].sort();
    if (!names.includes(player)) player = "";
    const draw = () => {
      const theirs = all.filter(({ name }) => !player || name === player);
      fill(tables, ...games.map((game) => table(theirs, game)));
    };
    /** @type {[string, string][]} */
    const choices = names.map((name) => [name, name]);
    const whose = select({ "aria-label": t("Whose games") }, [["", t("Everybody")], ...choices], player);
    whose.addEventListener("change", () => {
      player = whose.value;
      draw();
    });
    const head = div("sg-row record-head", h("h2", {}, t("Against the bots")), names.length > 0 && whose);
    fill(element, streak, all.length > 0 && head, all.length > 0 && tables);
    draw();
  }

  return { element, refresh };
}
