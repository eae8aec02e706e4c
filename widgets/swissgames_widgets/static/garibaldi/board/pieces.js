// Garibaldi and the patrols on the map.

import { h, set } from "../../common/dom.js";
import { animate } from "../../common/motion.js";
import { placed } from "./marks.js";
import { createSigns } from "./signs.js";

/** @import { BoardScene, MapLayout } from "../../generated/garibaldi.js" */
/** @import { Point } from "../../types.js" */

export const HERO = "G";

/**
 * @param {MapLayout} layout
 * @param {(point: Point) => void} reveal
 */
export function createPieces(layout, reveal) {
  const layer = h("div", { class: "gar-layer", "aria-hidden": "true" });
  const signs = createSigns(layout, reveal);
  const { edge } = signs;
  /** @type {Map<string, { piece: HTMLElement, sign: HTMLElement, space: number }>} */
  const standing = new Map();

  /** @type {(name: string, space: number) => { piece: HTMLElement, sign: HTMLElement, space: number }} */
  function create(name, space) {
    const art = name === HERO ? "garibaldi-hero" : "garibaldi-patrol";
    const letter = name !== HERO && h("b", { class: "gar-letter" }, name);
    const piece = h(
      "span",
      { class: "gar-piece", "data-piece": name },
      h("span", { "data-art": art }, letter),
    );
    /** @type {HTMLElement} */
    const sign = h("b", { class: "gar-letter", onclick: () => reveal(layout.spaces[made.space].at) }, name);
    const made = { piece, sign, space };
    layer.append(piece);
    edge.append(sign);
    standing.set(name, made);
    return made;
  }

  /** @type {(piece: HTMLElement, spaces: number[]) => Promise<unknown>} */
  function walk(piece, spaces) {
    const [endX, endY] = layout.spaces[spaces[spaces.length - 1]].at;
    const translate = spaces.map((space) => {
      const [x, y] = layout.spaces[space].at;
      return `calc(var(--k) * ${x - endX}) calc(var(--k) * ${y - endY})`;
    });
    return animate(piece, { translate }, 120 + 130 * (spaces.length - 1));
  }

  /**
   * @param {BoardScene} scene
   * @param {Record<string, number>} places by piece
   * @param {Record<string, number[]> | null} ways the spaces that each passed; null if nobody walks
   */
  function draw(scene, places, ways) {
    for (const [name, { piece, sign }] of standing) {
      if (name in places) continue;
      piece.remove();
      sign.remove();
      standing.delete(name);
    }
    const walks = Object.entries(places).map(([name, space]) => {
      const stand = standing.get(name) ?? create(name, space);
      const from = stand.space;
      stand.space = space;
      const row = Object.keys(places).filter((other) => places[other] === space);
      const seat = scene.players.find(({ patrols }) => patrols.includes(name))?.seat ?? "garibaldi";
      const style = `${placed(layout, space)};--aside:${row.indexOf(name) - (row.length - 1) / 2}`;
      set(stand.piece, { style, "data-seat": seat, "data-on": space });
      set(stand.sign, { "data-seat": seat });
      const way = ways?.[name]?.at(-1) === space ? ways[name] : [space];
      return ways && from !== space && walk(stand.piece, [from, ...way]);
    });
    return Promise.all(walks);
  }

  /** @type {(active: string, playable: string[]) => void} */
  function mark(active, playable) {
    for (const [name, { piece }] of standing) {
      set(piece, { "data-active": name === active, "data-playable": playable.includes(name) });
    }
  }

  /** @type {(likeliest: number | undefined, inFrame: (point: Point) => Point, size: number[]) => void} */
  const drawSigns = (likeliest, inFrame, size) =>
    signs.draw(standing.values(), standing.has(HERO) ? undefined : likeliest, inFrame, size);

  return { layer, edge, draw, mark, drawSigns };
}
