// The map's names. None is written too small to read: it grows a little, or waits for a closer zoom.

import { set, svg } from "../../common/dom.js";

/** @import { MapLayout } from "../../generated/garibaldi.js" */

const SMALLEST_PX = 12;
const MOST_GROWTH = 1.25; // more would run into the spaces
const MOST_FOR_REGIONS = 2.2; // cards speak of them
const TITLE_SIZE = 18; // a title is in capitals too, but must stay in its frame

/** @param {MapLayout} layout */
export function createLettering({ width, height, names }) {
  const labels = names.map(({ lines, x, size, style: { transform = "", ...style } }) => {
    const texts = lines.map(([text, y, textLength]) => svg("text", { ...style, x, y, textLength }, text));
    const y = (lines[0][1] + lines[lines.length - 1][1]) / 2 - 0.3 * size;
    const isInCapitals = lines.every(([text]) => text !== text.toLowerCase() && text === text.toUpperCase());
    const most = isInCapitals && size < TITLE_SIZE ? MOST_FOR_REGIONS : MOST_GROWTH;
    return { group: svg("g", { "font-size": size }, ...texts), x, y, size, transform, most };
  });
  const attributes = {
    class: "gar-layer gar-names",
    viewBox: `0 0 ${width} ${height}`,
    "aria-hidden": "true",
  };
  return {
    element: svg("svg", attributes, ...labels.map(({ group }) => group)),
    /** @param {number} scale pixels to a unit of the map */
    draw(scale) {
      for (const { group, x, y, size, transform, most } of labels) {
        const growth = Math.max(1, SMALLEST_PX / (size * scale));
        const grown = `${transform} translate(${x} ${y}) scale(${growth}) translate(${-x} ${-y})`;
        set(group, growth > most ? { display: "none" } : { display: null, transform: grown });
      }
    },
  };
}
