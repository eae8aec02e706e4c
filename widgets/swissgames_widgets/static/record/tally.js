// The record against each level. Nothing is counted up anywhere: it follows from the finished games in My games.

import { amend, entries, find } from "../dashboard/documents.js";
import { savedOf } from "../dashboard/navigation.js";

/** @import { Outcome } from "../generated/core.js" */
/** @import { RankedGame, Shell } from "../generated/dashboard.js" */
/** @import { Context } from "../types.js" */
/** @typedef {Outcome & { game: string }} Result */

/** @type {Set<string>} The documents that Python has been asked about, so that a damaged one is asked once. */
const described = new Set();

/** @type {(value: unknown) => value is Outcome} An import may hold anything. */
function isOutcome(value) {
  const { deal, level, name, query, won } = Object(value);
  return [deal, level, name, query].every((each) => typeof each === "string") && typeof won === "boolean";
}

/**
 * The newest first.
 * @param {Context<Shell>} context
 * @returns {Promise<Result[]>}
 */
export async function results({ send, signal }) {
  const games = (await entries()).filter(({ kind, summary }) => kind === "game" && summary.over);
  for (const entry of games) {
    if (entry.summary.outcome !== undefined || described.has(entry.id) || signal.aborted) continue;
    described.add(entry.id);
    // An earlier release did not note the outcome.
    const document = await find(entry.id);
    const summary = document && (await send("describe", { saved: savedOf(document) }));
    if (!summary) continue;
    entry.summary = summary;
    await amend(entry.id, { summary }, document.revision);
  }
  return games.flatMap(({ summary: { game = "", outcome } }) =>
    isOutcome(outcome) ? { ...outcome, game } : [],
  );
}

/**
 * A deal counts once against a level, however often it was played, copied or imported: as won, if it ever was.
 * @param {Result[]} all
 * @param {RankedGame} game
 */
export function tally(all, { game, levels }) {
  return levels.map(([level, label]) => {
    const played = all.filter((each) => each.game === game && each.level === level);
    const deals = (/** @type {Result[]} */ some) => new Set(some.map(({ deal }) => deal)).size;
    const won = deals(played.filter((each) => each.won));
    return { level, label, won, lost: deals(played) - won };
  });
}

/**
 * The level above the strongest that was beaten. Before any win, the one below the weakest that was tried.
 * Its game has the seats, the options and the name of the last one.
 * @param {Result[]} all
 * @param {RankedGame} game
 */
export function nextOpponent(all, game) {
  const rows = tally(all, game);
  const last = all.find((each) => each.game === game.game);
  const query = new URLSearchParams(last?.query ?? game.quickStart);
  const seats = (query.get("seats") ?? "").split(",");
  const beaten = rows.map(({ won }) => won > 0).lastIndexOf(true);
  const tried = rows.findIndex(({ lost }) => lost > 0);
  const usual = rows.findIndex(({ level }) => seats.includes(level));
  const index = beaten >= 0 ? beaten + 1 : tried >= 0 ? tried - 1 : usual;
  const { level, label } = rows[Math.max(0, Math.min(rows.length - 1, index))];
  query.set("seats", seats.map((sitter) => (sitter === "human" ? sitter : level)).join());
  const names = seats.map((sitter) => (sitter === "human" && last?.name) || "");
  return { level, label, start: { query: `${query}`, names } };
}
