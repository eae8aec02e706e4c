// The chosen space as a form. It needs no stroke, so it also serves those who cannot drag.

import { div, fill, h, hasFocus, smallPrint } from "../common/dom.js";
import { select } from "../common/forms.js";
import { iconButton } from "../common/icons.js";
import { BIN } from "./toolbar.js";

/** @import { MapScene, MapScreen } from "../generated/maps.js" */
/** @import { Context } from "../types.js" */

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const labelled = (label, control) => h("label", { class: "map-field" }, h("span", {}, label), control);

/** @type {(control: HTMLInputElement | HTMLSelectElement, value: string) => void} Unless it is being typed in. */
export function keepUp(control, value) {
  if (!hasFocus(control)) control.value = value;
}

/**
 * @param {Context<MapScreen>} context
 * @param {string} regions the id of their list
 * @param {(space: number | undefined) => void} choose
 */
export function createSpaceForm({ asset, send, t }, regions, choose) {
  const { kinds, roles, longestName } = asset("mapChoices");
  const element = div("map-space");
  /** @type {MapScene} */
  let scene;
  /** @type {number | undefined} */
  let space;
  /** @type {(name: string, attributes?: import("../common/dom.js").Attributes) => HTMLInputElement} */
  const field = (name, attributes) =>
    h("input", { class: "sg-field", name, autocomplete: "off", ...attributes });
  /** @type {(deed: (chosen: number) => unknown) => () => unknown} */
  const withSpace = (deed) => () => space !== undefined && deed(space);

  async function renumber(/** @type {number} */ chosen) {
    const wanted = { space: chosen, number: Number(number.value) };
    const given = number.value && number.reportValidity() ? await send("renumber", wanted) : undefined;
    if (space === chosen) choose(given ?? chosen);
  }
  // The arrows of a number field would swap this space with each one on the way.
  const number = field("number", {
    inputmode: "numeric",
    pattern: "[0-9]{1,6}",
    maxlength: 6,
    onchange: withSpace(renumber),
  });
  const name = field("name", {
    maxlength: longestName,
    oninput: withSpace((chosen) => send("name", { space: chosen, text: name.value })),
  });
  const region = field("region", {
    maxlength: longestName,
    list: regions,
    oninput: withSpace((chosen) => send("region", { spaces: [chosen], text: region.value, is_typed: true })),
  });
  const giveRole = withSpace((chosen) => send("role", { space: chosen, role: role.value }));
  const role = select({ name: "role", onchange: giveRole }, [["", "–"], ...roles]);
  /** @type {HTMLInputElement[]} */
  const links = kinds.map((link, index) =>
    field(link, {
      onchange: withSpace((chosen) => send("neighbours", { space: chosen, link, text: links[index].value })),
    }),
  );
  const erase = withSpace((chosen) => send("erase", { space: chosen }));
  const form = [
    div(
      "map-fields map-identity",
      labelled(t("Number"), number),
      labelled(t("Place name"), name),
      iconButton(BIN, t("Remove this space"), erase, "erase"),
    ),
    div("map-fields", labelled(t("Role"), role), labelled(t("Region"), region)),
    div("map-fields", ...links.map((each, index) => labelled(asset("garibaldi").links[index].name, each))),
  ];
  const none = smallPrint(t("Choose a space to name it, or to type its neighbours."));

  return {
    element,
    /** @type {(next: MapScene, chosen: number | undefined) => void} */
    draw(next, chosen) {
      const isOther = chosen !== space;
      [scene, space] = [next, chosen];
      const row = scene.spaces.find(([each]) => each === space);
      if (element.firstChild !== (row ? form[0] : none)) fill(element, ...(row ? form : [none]));
      if (!row) return;
      const neighbours = kinds.map((kind) =>
        scene.links
          .flatMap(([a, b, its]) =>
            its === kind && (a === space || b === space) ? [a === space ? b : a] : [],
          )
          .join(" "),
      );
      const values = [`${row[0]}`, row[1], row[5], ...neighbours];
      for (const [index, control] of [number, name, region, ...links].entries()) {
        if (isOther) control.value = values[index];
        else keepUp(control, values[index]);
      }
      role.value = row[4];
    },
  };
}
