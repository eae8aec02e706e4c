// A colour and a label on each tile: the turns to reach it, or its region.

/** @import { Overlay } from "../../generated/engine.js" */
/** @import { BoardAnalysis, FinalAnalysis, GoalAnalysis } from "../../generated/labyrinth.js" */
/** @typedef {FinalAnalysis | BoardAnalysis | GoalAnalysis} Found */

const GOLDEN_ANGLE = 137.5; // keeps the hues of successive regions far apart

/** A to Z, and on a large board then A2 to Z2. @param {number} index */
const regionName = (index) =>
  String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : Math.floor(index / 26) + 1);

/** @type {(layer: string, found: Found | null) => Overlay} */
export function overlayOf(layer, found) {
  /** @type {Record<string, string>[]} */
  const [fill, labels] = [{}, {}];
  if (layer === "turns" && found && "turns" in found) {
    for (const [place, count] of Object.entries(found.turns)) {
      fill[place] = `var(--turns-${count}, var(--turns-more))`;
      labels[place] = `${count ?? `${found.limit + 1}+`}`;
    }
  }
  const regions = layer === "regions" && found ? found.regions.filter((region) => region.length > 1) : [];
  for (const [index, region] of regions.entries()) {
    for (const place of region) {
      fill[place] = `hsl(${210 + index * GOLDEN_ANGLE} 75% 70%)`;
      labels[place] = regionName(index);
    }
  }
  return { fill, labels };
}
