// Each pupil of a class against each rule: learnt, struggled, or not yet met.

import { div, h, refill, smallPrint } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { spaced } from "./shared.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { GameRules, MasteryScene, RuleCell, RuleRow } from "../generated/tables.js" */

/**
 * @param {Context} context
 * @param {MasteryScene} first
 * @returns {Mounted<MasteryScene>}
 */
export function mount({ t }, { id, code }) {
  const words = { learnt: t("learnt"), struggled: t("struggled"), unmet: t("not yet met") };

  /** @type {(level: RuleCell["level"], label?: string) => HTMLElement} A shape as well as a colour. */
  const mark = (level, label) =>
    h(
      "span",
      { class: "class-mark", "data-level": level, role: label && "img", "aria-label": label, title: label },
      level === "learnt" ? icon("tick") : h("b", { "aria-hidden": "true" }, level === "unmet" ? "·" : "!"),
    );

  /** @type {(rule: RuleRow, nicknames: string[]) => HTMLElement} */
  function row({ rule, name, cells }, nicknames) {
    /** @type {(cell: RuleCell, index: number) => HTMLElement} */
    function cell({ level, solved, steps }, index) {
      const count = steps ? ` (${t("steps solved: {n} of {all}", { n: solved, all: steps })})` : "";
      return h("td", {}, mark(level, `${nicknames[index]}: ${words[level]}${count}`));
    }
    const struggled = cells.filter(({ level }) => level === "struggled").length;
    return h(
      "tr",
      { "data-rule": rule },
      h("th", { scope: "row" }, name),
      h("td", { class: "class-sum" }, struggled ? `${struggled}` : ""),
      ...cells.map(cell),
    );
  }

  /** @type {(game: GameRules, nicknames: string[]) => HTMLElement} */
  function table({ title, lessons }, nicknames) {
    const upright = (/** @type {string} */ text) => h("th", { scope: "col" }, h("span", {}, text));
    const head = h(
      "tr",
      {},
      h("th", { scope: "col" }, h("h2", {}, title)),
      upright(words.struggled),
      ...nicknames.map(upright),
    );
    const groups = lessons.map((lesson) => {
      const heading = h("span", {}, t("Lesson: {title}", { title: lesson.title }));
      return h(
        "tbody",
        {},
        h("tr", {}, h("th", { scope: "rowgroup", colspan: nicknames.length + 2 }, heading)),
        ...lesson.rules.map((rule) => row(rule, nicknames)),
      );
    });
    return h("table", {}, h("thead", {}, head), ...groups);
  }

  /** @type {(level: RuleCell["level"], meaning: string) => HTMLElement} */
  const explained = (level, meaning) =>
    h("li", {}, mark(level), h("span", {}, h("b", {}, words[level]), ` ${meaning}`));

  const status = h("p", { role: "status" });
  const grids = div("sg-stack");
  /** @type {Map<string, HTMLElement>} They stay while the class works, and so does how far each is scrolled. */
  const boxes = new Map();
  const element = div(
    "class-mastery sg-stack",
    div(
      "sg-row class-bar",
      h("h1", {}, t("Class {code}: who knows which rule", { code: spaced(code) })),
      h("a", { class: "sg-button", href: `#${id}`, "data-action": "back" }, t("Back to the class")),
    ),
    h(
      "ul",
      { class: "class-legend" },
      explained("learnt", t("Solved every step tried, without getting stuck.")),
      explained("struggled", t("Got stuck, was shown the answer, or left a step wrong.")),
      explained("unmet", t("No answer yet on this rule.")),
    ),
    smallPrint(t("This comes from the lessons that you send. Send one again, and the new tries count.")),
    status,
    grids,
  );

  /** @param {MasteryScene} scene */
  function update({ games, nicknames }) {
    const note = !games ? t("One moment…") : nicknames.length ? "" : t("Nicknames appear here.");
    refill(status, note, () => [note]);
    for (const game of games ?? []) {
      const look = { class: "class-grid", role: "region", "aria-label": game.title, tabindex: 0 };
      const box = boxes.get(game.game) ?? grids.appendChild(h("div", { ...look, "data-rules": game.game }));
      boxes.set(game.game, box);
      refill(box, [game, nicknames], () => [table(game, nicknames)]);
    }
  }

  return { element, update };
}
