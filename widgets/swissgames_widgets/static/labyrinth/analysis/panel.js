// Labyrinth's analysis: the best line, every move ranked, maps over the board, and the others' goals.

import { aside, div, h, set, smallPrint } from "../../common/dom.js";
import { button, seatIcon } from "../../common/icons.js";
import { createChoice, createSwitch, redraw } from "../../explorer/controls.js";
import { createTile, drawing, drawTile } from "../board/tile.js";
import { overlayOf } from "./overlay.js";

/** @import { Analysis, ExplorerActions, ExplorerContext } from "../../explorer/types.js" */
/** @import { BoardScene, GoalAnalysis, Guess, Ranked } from "../../generated/labyrinth.js" */
/** @import { Found } from "./overlay.js" */

/**
 * @param {ExplorerContext} context
 * @param {ExplorerActions} actions
 * @returns {Analysis<Found, BoardScene>}
 */
export function createAnalysis({ asset, send, t }, { board, play, demonstrate }) {
  const setting = asset("labyrinth");
  let layer = "none";
  let drawLayer = () => {};
  /** @type {string | null} */
  let previewed = null;

  const layerNames = { none: t("Plain"), turns: t("Turns to reach"), regions: t("Regions") };
  const layers = createSwitch("layer", layerNames, (chosen) => {
    layer = chosen;
    preview(null); // It hides the map, and a finger has no other way to end it.
    drawLayer();
  });
  const target = createChoice(t("Goal"), (name) => send("target", { target: name }), "target");
  const results = h("div", { class: "sg-stack", "data-analysis": true });

  /** @param {string | null} move */
  function preview(move) {
    previewed = move;
    board.suggest(move);
    for (const row of results.querySelectorAll("[data-ranked]")) {
      set(row, { "aria-current": row.getAttribute("data-ranked") === move && "true" });
    }
  }

  /** @type {(ranked: Ranked, limit: number, isFirst: boolean) => HTMLElement} */
  function rankedMove({ move, walk, turns }, limit, isFirst) {
    const [sides, arrow] = move.split("@");
    const count = turns ?? `${limit + 1}+`;
    const label = t("{move}. Turns to the goal: {turns}", { move: `${move} ${walk ?? ""}`, turns: count });
    const attributes = {
      type: "button",
      "data-key": move,
      "data-ranked": move,
      "aria-label": label,
      onpointerenter: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && preview(move),
      onpointerleave: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && preview(null),
      onfocus: () => row.matches(":focus-visible") && preview(move),
      // A finger cannot hover, so its first tap is the preview.
      onclick: (/** @type {MouseEvent} */ event) =>
        (previewed === move || !event.detail ? play : preview)(move),
    };
    /** @type {HTMLElement} */
    const row = h(
      "button",
      attributes,
      isFirst && h("b", { "data-turns": turns ?? 9 }, `${count}`),
      isFirst && h("span", { class: "laba-way" }, arrow ? `${arrow} › ${walk}` : move),
      arrow && h("span", { class: "laba-tile" }, drawTile(createTile(), setting, [sides, null, null])),
    );
    return row;
  }

  /**
   * Pushes that differ only in how the spare is turned share a row.
   * @type {(ranked: Ranked[], limit: number) => HTMLElement}
   */
  function ranking(ranked, limit) {
    /** @type {Map<string, HTMLElement>} */
    const rows = new Map();
    for (const each of ranked) {
      const key = [each.move.split("@").pop(), each.walk, each.turns].join();
      const row = rows.get(key) ?? h("div", {});
      row.append(rankedMove(each, limit, !rows.has(key)));
      rows.set(key, row);
    }
    return h("div", { class: "laba-ranked", "data-walks": !ranked[0]?.walk }, ...rows.values());
  }

  /** @param {string} move */
  function inWords(move) {
    const [sides, arrow] = move.split("@");
    if (!arrow) return h("li", {}, t("Walk to {square}.", { square: move }));
    const tile = h("span", { class: "laba-tile" }, drawTile(createTile(), setting, [sides, null, null]));
    return h("li", {}, tile, t("Push at {arrow}.", { arrow }));
  }

  /** @param {GoalAnalysis} found */
  function bestLine({ best, limit }) {
    if (!best) return [h("p", {}, t("There is no way within {limit} turns.", { limit }))];
    async function playOut() {
      const stages = await send("best_line");
      if (stages) demonstrate(stages, t("The best line, if nobody gets in the way."));
    }
    const heading = h("h3", {}, t("Fewest turns: {turns}", { turns: best.turns }));
    const show = button(
      t("Play it out"),
      playOut,
      { "data-action": "best-line", "data-key": "best" },
      "play",
    );
    const keep = button(t("Keep it"), () => send("keep_best_line"), {
      "data-action": "keep-best-line",
      "data-key": "keep",
      title: t("Add it to the moves, to comment on it and share it"),
    });
    return [
      div("sg-row laba-best", heading, show),
      div("sg-row laba-best", h("p", {}, best.moves.join("\u2002")), keep),
      h("ol", { class: "laba-said" }, ...best.moves.map(inWords)),
    ];
  }

  /** @param {Guess} guess */
  function guessRow({ seat, odds }) {
    const goals = odds.map(([goal, chance]) => {
      const name = goal === "home" ? t("Home") : setting.souvenirs[goal];
      const picture = drawing(goal === "home" ? `home-${seat}` : goal);
      const percent = t("{percent}%", { percent: Math.round(100 * chance) });
      return h("span", { title: name }, set(picture, { role: "img", "aria-label": name }), percent);
    });
    const who = set(seatIcon(seat), { role: "img", "aria-label": setting.seats[seat] });
    const unknown = !goals.length && aside(t("No move gives it away yet."));
    return h("p", { class: "laba-guess", "data-guess": seat }, who, ...goals, unknown);
  }

  /** @param {Found | null} found */
  function content(found) {
    if (!found) return [smallPrint(t("Thinking…"))];
    if (!("turns" in found)) return [smallPrint(t("The game is over."))];
    const look = button(t("Look"), () => send("eyes", { eyes: "mover" }), { "data-action": "look" });
    const solved = "ranked" in found && found;
    return [
      ...(solved
        ? bestLine(solved)
        : [h("p", { class: "ex-note" }, t("The card is secret. Choose a goal, or look at it."), look)]),
      found.guesses.length > 0 && h("h3", {}, t("Probably after")),
      ...found.guesses.map(guessRow),
      solved && h("h3", {}, t("Every move, by turns to the goal")),
      solved && ranking(solved.ranked, found.limit),
    ];
  }

  const list = div("ex-scroll", target.element, results);
  return {
    element: div("ex-pane", layers.element, list),

    draw(found, scene) {
      drawLayer = () => {
        layers.draw(layer);
        board.drawOverlay("analysis", overlayOf(layer, found));
      };
      drawLayer();
      set(results, { "aria-busy": `${!found}` });
      redraw(results, found, () => content(found));
      if (!found) previewed = null;
      const souvenirs = Object.entries(setting.souvenirs).filter(([name]) =>
        scene.stage.board.tiles.some((tile) => tile[1] === name),
      );
      souvenirs.sort(([, one], [, other]) => one.localeCompare(other));
      target.draw([["", t("The player's own")], ...souvenirs], scene.target);
    },
  };
}
