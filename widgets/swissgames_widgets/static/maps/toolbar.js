// The tools, and the line that says what the chosen one does.

import { div, h, plainButton, refill, set, write } from "../common/dom.js";
import { options } from "../common/forms.js";
import { icon } from "../common/icons.js";

/** @import { Context } from "../types.js" */

export const BIN = { path: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5" };
const MOVE = { path: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3" };
const LOOP = { path: "M7 16C1 13 3 4 12 4s12 9 4 12c-3 1-6 1-9 0 2 2 1 4-1 5" };

let lists = 0;

/** @returns {HTMLDataListElement} A notebook may show several editors. */
export const suggestions = () => h("datalist", { id: `map-regions-${++lists}` });

/**
 * @param {Context} context
 * @param {HTMLDataListElement} regions
 * @param {() => void} whenChosen
 */
export function createToolbar({ asset, t }, regions, whenChosen) {
  const { kinds, longestName } = asset("mapChoices");
  const drawing = t("Tap to place a space. Drag from one to link it, or to remove that link.");
  const token = (/** @type {string} */ role, text = "") =>
    h("span", { class: "map-token", "data-role": role }, text);
  /** @type {[name: string, label: string, picture: Element, help: string][]} */
  const tools = [
    ...asset("garibaldi").links.map(
      /** @returns {[string, string, Element, string]} */
      ({ name, picture }, index) => [kinds[index], name, h("img", { src: picture, alt: "" }), drawing],
    ),
    ["start", t("Start"), token("start"), t("Tap the spaces where Garibaldi may start.")],
    ["exit", t("Exit"), token("exit"), t("Tap the spaces where he escapes.")],
    ["patrol", t("Patrol"), token("patrol", "A"), t("Tap the five spaces where the patrols begin.")],
    ["region", t("Region"), icon(LOOP), t("Name a region, then tap its spaces or draw a loop around them.")],
    ["move", t("Move"), icon(MOVE), t("Drag a space to move it.")],
    ["erase", t("Erase"), icon(BIN), t("Tap a space or a link to remove it.")],
  ];
  let chosen = 0;
  const buttons = tools.map(([name, label, picture], index) => {
    const attributes = { class: "sg-button", "data-tool": name, "aria-keyshortcuts": index + 1 };
    return plainButton({ ...attributes, onclick: () => choose(index) }, picture, h("span", {}, label));
  });
  const help = h("p", { role: "status" });
  const region = h("input", {
    class: "sg-field",
    name: "loop",
    "aria-label": t("Name of the region"),
    placeholder: t("No region"),
    maxlength: longestName,
    list: regions.id,
    autocomplete: "off",
  });

  function draw() {
    for (const [index, each] of buttons.entries()) set(each, { "aria-pressed": `${index === chosen}` });
    write(help, tools[chosen][3]);
    region.hidden = tools[chosen][0] !== "region";
  }

  /** @param {number} index */
  function choose(index) {
    chosen = index;
    draw();
    whenChosen();
  }

  draw();
  return {
    element: h("div", { class: "map-tools", role: "group", "aria-label": t("Tools") }, ...buttons),
    help: div("map-help", help, region, regions),
    choose,
    tool: () => tools[chosen][0],
    region: () => region.value,
    /** @param {string[]} names */
    suggest: (names) => refill(regions, names, () => options(names.map((name) => [name, name]))),
  };
}
