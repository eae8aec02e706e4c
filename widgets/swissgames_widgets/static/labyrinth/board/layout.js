// Where things lie, in tiles from the top left corner of a1.

/** @import { BoardScene, GridSetting } from "../../generated/labyrinth.js" */
/** @import { Point } from "../../types.js" */

export const MARGIN = 0.86;
const OUTSIDE = 0.92; // from an edge square to its arrow

/** @param {GridSetting} grid */
export function createLayout({ size, lines }) {
  /** @type {(square: number) => Point} */
  const square = (index) => [index % size, Math.floor(index / size)];

  /** @type {(arrow: string) => Point} */
  const direction = (arrow) => {
    const [first, second] = lines[arrow].map(square);
    return [second[0] - first[0], second[1] - first[1]];
  };

  /** @type {(arrow: string) => Point} */
  const arrow = (name) => shifted(square(lines[name][0]), direction(name), -OUTSIDE);

  /**
   * Next to the forbidden arrow, or in a corner before the first push.
   * @type {(blocked: string | null) => Point}
   */
  const spare = (blocked) => {
    if (!blocked) return [size - 1 + OUTSIDE - 0.03, 2];
    const [dx, dy] = direction(blocked);
    return shifted(arrow(blocked), [Math.abs(dy), Math.abs(dx)], 0.8);
  };

  /**
   * Pawns make room for each other and for a souvenir.
   * @param {number[]} squares of all pawns
   * @param {number} index
   * @param {BoardScene["tiles"]} tiles
   * @returns {{ translate: string, scale: number }}
   */
  function pawn(squares, index, tiles) {
    const here = squares[index];
    const company = squares.filter((other) => other === here).length;
    if (company === 1 && !tiles[here][1]) return { translate: at(square(here)), scale: 1 };
    const rank = squares.slice(0, index).filter((other) => other === here).length;
    const corner = /** @type {Point} */ ([rank % 2 ? 1 : -1, rank < 2 ? 0.8 : -1]);
    return { translate: at(shifted(square(here), corner, 0.22)), scale: 0.8 };
  }

  return { square, direction, arrow, spare, pawn };
}

/** @typedef {ReturnType<typeof createLayout>} Layout */

/** @type {(point: Point, by: Point, times: number) => Point} */
export const shifted = ([x, y], [dx, dy], times) => [x + dx * times, y + dy * times];

/**
 * The CSS `translate` that puts a piece of one tile's size there.
 * @param {Point} point
 */
export const at = ([x, y]) => `${((x + MARGIN) * 100).toFixed(1)}% ${((y + MARGIN) * 100).toFixed(1)}%`;

/** @param {{ square: number }[]} players */
export const squaresOf = (players) => players.map((player) => player.square);
