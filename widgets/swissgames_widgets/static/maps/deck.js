// The deck, as a count for each pair of halves.

import { aside, div, fill, h, write } from "../common/dom.js";
import { fileButton } from "../common/files.js";
import { select } from "../common/forms.js";
import { button, icon } from "../common/icons.js";
import { keepUp, labelled } from "./space_form.js";

/** @import { MapScene, MapScreen } from "../generated/maps.js" */
/** @import { Context } from "../types.js" */

/** @param {Context<MapScreen>} context */
export function createDeck(context) {
  const { asset, send, t } = context;
  const [{ cards }, { red, white, movements }] = [asset("garibaldi"), asset("mapChoices")];
  const [body, total] = [h("tbody"), h("b", { role: "status", "data-total": true })];
  /** @type {Map<string, { element: HTMLElement, count: HTMLInputElement }>} A row stays at a count of 0. */
  const rows = new Map();

  /** @type {(reds: string[], whites: string[]) => string[]} */
  const pairs = (reds, whites) => reds.flatMap((one) => whites.map((other) => `${one}/${other}`));
  const inOrder = [...new Set([...pairs(movements, movements), ...pairs(red, white)])];

  /** @param {string} half */
  const cell = (half) =>
    h(
      "td",
      { title: cards[half].does },
      div("", h("span", { "data-art": `garibaldi-${half}` }), cards[half].title),
    );

  /** @type {(one: string, other: string) => HTMLInputElement} */
  function countOf(one, other) {
    const known = rows.get(`${one}/${other}`);
    if (known) return known.count;
    /** @type {HTMLInputElement} */
    const count = h("input", {
      class: "sg-field",
      type: "number",
      min: 0,
      value: 0,
      "aria-label": `${cards[one].title} / ${cards[other].title}`,
      "data-pair": `${one}/${other}`,
      oninput: () =>
        count.reportValidity() && send("cards", { red: one, white: other, count: Number(count.value) }),
      onblur: () => draw(deck),
    });
    rows.set(`${one}/${other}`, { element: h("tr", {}, cell(one), cell(other), h("td", {}, count)), count });
    fill(body, ...inOrder.map((pair) => rows.get(pair)?.element));
    return count;
  }

  /** @type {MapScene["deck"]} */
  let deck = [];

  /** @param {MapScene["deck"]} next */
  function draw(next) {
    deck = next;
    for (const [one, other] of deck) countOf(one, other);
    const counts = new Map(deck.map(([one, other, count]) => [`${one}/${other}`, count]));
    for (const [pair, { count }] of rows) keepUp(count, `${counts.get(pair) ?? 0}`);
    write(total, t("Cards: {n}", { n: deck.reduce((sum, row) => sum + row[2], 0) }));
  }

  const [reds, whites] = [red, white].map((halves, index) =>
    select(
      { name: index ? "white" : "red" },
      halves.map((half) => [half, cards[half].title]),
    ),
  );
  async function add() {
    const count = countOf(reds.value, whites.value);
    await send("cards", { red: reds.value, white: whites.value, count: Number(count.value) + 1 });
    count.scrollIntoView({ block: "nearest" });
  }
  for (const one of movements) for (const other of movements) countOf(one, other);
  const [redName, whiteName] = [t("Red half"), t("White half")];
  const heads = [redName, whiteName, t("Count")].map((name) => h("th", {}, name));
  const opener = fileButton(context, [icon("open"), t("Open a deck")], (data) => send("open_deck", { data }));
  opener.dataset.file = "deck";
  const element = div(
    "sg-stack map-deck",
    h("p", {}, total, " ", aside(t("Garibaldi plays the red half, and Austria the white."))),
    h("table", {}, h("thead", {}, h("tr", {}, ...heads)), body),
    div("map-fields", labelled(redName, reds), labelled(whiteName, whites)),
    button(t("Add this card"), add, { "data-action": "add-card" }),
    div(
      "map-fields",
      opener,
      button(t("Standard deck"), () => send("standard_deck"), { "data-action": "standard" }),
    ),
  );
  return { element, draw };
}
