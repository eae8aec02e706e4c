// A slide of words, in type that the back row can read.

import { div, h, set } from "../common/dom.js";
import { titleOf } from "../lesson/card.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { CardScene } from "../generated/teach.js" */

/**
 * @param {Context} context
 * @param {CardScene} first
 * @returns {Mounted<CardScene>}
 */
export function mount(context, { title, lines, isNumbered, isBoard }) {
  const picture = h("img", { alt: "", "data-board": isBoard });
  const items = lines.map(({ text, isCode }) => h("li", {}, isCode ? h("code", {}, text) : text));
  const list = h(isNumbered ? "ol" : "ul", { "aria-live": "polite" }, ...items);
  return {
    element: div("slide-card", picture, h("div", {}, titleOf(context, title), list)),
    update(scene) {
      set(picture, { src: scene.picture });
      for (const [number, item] of items.entries()) set(item, { "data-due": !scene.lines[number].isShown });
    },
  };
}
