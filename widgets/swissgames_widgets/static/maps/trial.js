// Bots play the map: who wins, from which start, and where he goes.

import { aside, div, h, refill, set, smallPrint, write } from "../common/dom.js";
import { select } from "../common/forms.js";
import { button } from "../common/icons.js";

/** @import { MapScene, MapScreen, TrialScene } from "../generated/maps.js" */
/** @import { Context } from "../types.js" */

/**
 * @param {Context<MapScreen>} context
 * @param {(space: number) => HTMLElement} spaceButton
 */
export function createTrial({ asset, root, send, t }, spaceButton) {
  const { levels } = asset("mapChoices");
  const level = select({ "aria-label": t("Level of the bots"), name: "level" }, levels, "medium");
  const percent = (/** @type {number} */ share) => share.toLocaleString(root.lang, { style: "percent" });
  let isRunning = false;
  const start = () => send("try", { level: levels[level.selectedIndex][0] });
  const run = button("", () => (isRunning ? send("stop") : start()), { "data-action": "try" });
  const progress = h("progress", { "aria-label": t("Games played") });
  const verdict = h("p", { class: "sg-callout", role: "status" });
  const [results, earlier] = [div("sg-stack"), smallPrint()];
  const intro = smallPrint(
    t("Two bots play your map and deck against each other. On a fair map, each wins about half."),
  );

  /** @type {(share: number) => HTMLElement} */
  const bar = (share) => h("span", { class: "map-bar", style: `--share:${100 * share}%` });
  /** @type {(heading: string, kind: string, rows: [number, number, string][]) => HTMLElement} */
  const list = (heading, kind, rows) =>
    h(
      "section",
      { "data-list": kind },
      h("h3", {}, heading),
      ...rows.map(([space, share, text]) => div("map-share", spaceButton(space), bar(share), aside(text))),
    );

  /** @param {TrialScene} trial */
  function tally({ games, wins, margin, endings, starts, visits, busiest }) {
    const { escaped = 0, caught = 0, time = 0 } = endings;
    const his = Math.round((100 * wins) / games); // rounded once, so that the two make a hundred
    const side = (/** @type {string} */ name, /** @type {number} */ points) =>
      h("b", {}, `${name} ${percent(points / 100)}`);
    return [
      h(
        "section",
        { "data-wins": wins, "data-games": games },
        div("map-sides", side(t("Garibaldi"), his), side(t("Austria"), 100 - his)),
        bar(wins / games),
        smallPrint(
          t("Games: {games}, so give or take {margin} points.", { games, margin }),
          " ",
          t("Escaped: {escaped}. Caught: {caught}. Out of time: {time}.", { escaped, caught, time }),
        ),
      ),
      list(
        t("His wins from each start"),
        "starts",
        starts.map(([space, played, won]) => [space, won / played, t("{won} of {played}", { won, played })]),
      ),
      list(
        t("The spaces that he passes most"),
        "busiest",
        visits.slice(0, busiest).map(([space, count]) => [space, count / games, percent(count / games)]),
      ),
    ];
  }

  return {
    element: div(
      "sg-stack map-trial",
      div("map-fields", level, run),
      progress,
      intro,
      verdict,
      earlier,
      results,
    ),
    /** @param {MapScene} scene */
    draw({ trial, earlier: before, isTrialOutdated }) {
      isRunning = Boolean(trial?.isRunning);
      write(run, isRunning ? t("Stop") : t("Let bots play"));
      set(progress, { hidden: !isRunning, value: trial?.games, max: trial?.of });
      intro.hidden = Boolean(trial) || isTrialOutdated;
      const outdated = isTrialOutdated && t("The map or the deck has changed. Let the bots play again.");
      write(verdict, outdated || trial?.trouble || trial?.verdict || "");
      const bot = levels.find(([name]) => name === before?.[0])?.[1] ?? "";
      earlier.hidden = !before;
      write(
        earlier,
        t("Last time, Garibaldi won {share} ({bot}).", { share: percent(before?.[1] ?? 0), bot }),
      );
      refill(results, trial, () => (trial?.games ? tally(trial) : []));
    },
  };
}
