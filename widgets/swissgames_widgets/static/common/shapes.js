// SVG that changes often. Elements are kept and only their differences written, so little is laid out anew.

import { svg } from "./dom.js";

/** @typedef {Record<string, string | number | null | undefined>} Values */
/** @typedef {{ tag: keyof SVGElementTagNameMap, values: Values, inside: Shape[] | string }} Shape */

/** @type {(tag: Shape["tag"], values: Values, inside?: Shape["inside"]) => Shape} */
export const shape = (tag, values, inside = []) => ({ tag, values, inside });

/** @type {WeakMap<Element, Shape[]>} */
const drawn = new WeakMap();

/** @type {(parent: Element, shapes: Shape[]) => void} Nothing else may change the parent's children. */
export function drawShapes(parent, shapes) {
  patchChildren(parent, drawn.get(parent) ?? [], shapes);
  drawn.set(parent, shapes);
}

/** @type {(parent: Element, before: Shape[], after: Shape[]) => void} */
function patchChildren(parent, before, after) {
  const elements = before.length ? [...parent.children] : [];
  for (const [index, next] of after.entries()) {
    const old = before[index]?.tag === next.tag ? before[index] : undefined;
    const element = old ? elements[index] : svg(next.tag);
    patch(element, old ?? shape(next.tag, {}), next);
    if (!elements[index]) parent.append(element);
    else if (!old) elements[index].replaceWith(element);
  }
  for (const surplus of elements.slice(after.length)) surplus.remove();
}

/** @type {(element: Element, before: Shape, after: Shape) => void} */
function patch(element, before, after) {
  for (const name in before.values) if (!(name in after.values)) element.removeAttribute(name);
  for (const name in after.values) {
    const value = after.values[name] ?? null;
    if (value === (before.values[name] ?? null)) continue;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, `${value}`);
  }
  if (typeof after.inside !== "string")
    patchChildren(element, /** @type {Shape[]} */ (before.inside), after.inside);
  else if (after.inside !== before.inside) element.textContent = after.inside;
}
