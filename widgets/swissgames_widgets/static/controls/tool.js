import { button } from "../common/icons.js";

/**
 * A small button with its picture above its label. `aria-disabled` switches it off and leaves it the focus.
 * @type {(name: string, label: string, act: () => unknown, picture: Parameters<typeof button>[3]) => HTMLElement}
 */
export function tool(name, label, act, picture) {
  const press = () => made.getAttribute("aria-disabled") === "true" || act();
  const made = button(label, press, { class: "sg-tool", "data-action": name }, picture);
  return made;
}
