import { h } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @typedef {[value: string, label: string][]} Choices */

/**
 * A form that calls `submit` and stays on the page.
 * @type {(attributes: Attributes, submit: () => unknown, ...children: Child[]) => HTMLFormElement}
 */
export function form(attributes, submit, ...children) {
  const made = h("form", { ...attributes, onsubmit: submit }, ...children);
  made.addEventListener("submit", (event) => event.preventDefault());
  return made;
}

/** @type {(choices: Choices, chosen?: unknown) => HTMLElement[]} */
export const options = (choices, chosen) =>
  choices.map(([value, label]) => h("option", { value, selected: value === `${chosen}` }, label));

/** @type {(attributes: Attributes, choices: Choices, chosen?: unknown) => HTMLSelectElement} */
export const select = (attributes, choices, chosen) =>
  h("select", { class: "sg-field", ...attributes }, ...options(choices, chosen));
