/** @import { Point } from "../types.js" */
/** @typedef {[left: number, top: number, width: number, height: number]} Box */

const LENS = 0.6; // focal length over the picture's diagonal: 26 mm on 35 mm film

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @type {(points: Point[]) => Box} */
export function boxAround(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

/** @type {(box: Box) => Box} With a margin, and an area even around a single point. */
export function padded([left, top, width, height]) {
  const margin = Math.max(width, height) * 0.06 || 400;
  return [left - margin, top - margin, width + 2 * margin, height + 2 * margin];
}

/** @type {(point: Point, from: Point, to: Point) => number} */
export function distanceToLine(point, from, to) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return distance(point, [from[0] + share * dx, from[1] + share * dy]);
}

/** @type {(point: Point, loop: Point[]) => boolean} */
export function isWithin([x, y], loop) {
  const crossings = loop.filter(([ax, ay], index) => {
    const [bx, by] = loop[(index + 1) % loop.length];
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}

/** @type {(corners: Point[]) => boolean} Whether they go round clockwise, with no dent and no crossing. */
export const isConvex = (corners) =>
  corners.every(([ax, ay], index) => {
    const [[bx, by], [cx, cy]] = [corners[(index + 1) % 4], corners[(index + 2) % 4]];
    return (bx - ax) * (cy - by) - (by - ay) * (cx - bx) > 0;
  });

/**
 * Of the perspective that takes the unit square to four corners, clockwise from the top left (Heckbert, 1989).
 * @type {(corners: Point[]) => number[]}
 */
function terms([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [sx, sy] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sx * (y3 - y2) - (x3 - x2) * sy) / determinant;
  const h = ((x1 - x2) * sy - sx * (y1 - y2)) / determinant;
  return [x1 - x0 + g * x1, x3 - x0 + h * x3, x0, y1 - y0 + g * y1, y3 - y0 + h * y3, y0, g, h];
}

/**
 * Width over height of the rectangle that a photograph shows between these corners, given in its pixels.
 * A tilt shortens two sides, by how much depends on the lens, and we take a phone's usual one.
 * @type {(corners: Point[], width: number, height: number) => number}
 */
export function trueShape(corners, width, height) {
  const focus = Math.hypot(width, height) * LENS;
  const [a, b, , d, e, , g, h] = terms(
    corners.map(([x, y]) => [(x - width / 2) / focus, (y - height / 2) / focus]),
  );
  return Math.hypot(a, d, g) / Math.hypot(b, e, h);
}

/** @type {(box: Box, shape: number) => Box} The smallest of this shape around it. */
export function widened([left, top, width, height], shape) {
  const [across, down] = [Math.max(width, height * shape), Math.max(height, width / shape)];
  return [left - (across - width) / 2, top - (down - height) / 2, across, down];
}

/** @type {(corners: Point[]) => (u: number, v: number) => Point} From the unit square to these corners. */
export function perspective(corners) {
  const [a, b, x0, d, e, y0, g, h] = terms(corners);
  return (u, v) => {
    const w = g * u + h * v + 1;
    return [(a * u + b * v + x0) / w, (d * u + e * v + y0) / w];
  };
}
