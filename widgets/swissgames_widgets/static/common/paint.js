// An overlay's lines and words as SVG shapes, with the measures of swissgames/drawing/paint.py.

import { shape } from "./shapes.js";

/** @import { Paints } from "../generated/core.js" */
/** @import { Badge, Overlay } from "../generated/engine.js" */
/** @import { Shape } from "./shapes.js" */
/** @import { Point } from "../types.js" */

/** @param {string} text */
const textWidth = (text) =>
  [...text].reduce(
    (sum, letter) =>
      sum + (/[MWmw%@\u2e80-\u{1faff}]/u.test(letter) ? 1.05 : /[ .,:;il]/.test(letter) ? 0.36 : 0.66),
    0,
  );

/** @type {(centre: Point, r: number) => string} */
const ring = ([x, y], r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @type {(from: Point, to: Point, barb: number) => string} */
function arrow(from, to, barb) {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const end = (/** @type {number} */ turn) => [
    to[0] - barb * Math.cos(angle + turn),
    to[1] - barb * Math.sin(angle + turn),
  ];
  return `M${from}L${to}M${end(0.55)}L${to}L${end(-0.55)}`;
}

/** @type {(centre: Point, words: string, size: number, fill: string) => Shape} */
const text = ([x, y], words, size, fill) =>
  shape("text", { x, y: y + 0.36 * size, "font-size": size, fill }, words);

/**
 * The width of a line and the size of a label, which grow where the board is small.
 * @param {Paints} paints
 * @param {number} pixel in the board's units
 */
export const measures = ({ radius, room, leastLine, leastText }, pixel) => ({
  width: Math.max(radius / 5, Math.round(leastLine * pixel)),
  lettering: Math.min(Math.max(0.7 * radius, Math.ceil(leastText * pixel)), 0.62 * room),
});

/**
 * A place without a centre is left out.
 * @param {Overlay} overlay
 * @param {(place: string) => Point | undefined} centreOf
 * @param {Paints} paints
 * @param {ReturnType<typeof measures>} sizes
 */
export function paint(overlay, centreOf, paints, { width, lettering }) {
  const { room, labelAt, labelPaper, labelInk } = paints;
  const radius = Math.max(paints.radius, Math.min(2.6 * width, 0.46 * room));

  /** @param {string} name */
  function penOf(name) {
    const [colour, dashes, edge, inside, ink, weight] = paints.pens[name] ?? paints.plainPen;
    return { colour: colour || name, dashes, edge, inside, ink, line: width * weight };
  }

  /** @type {(d: string, name: string, usualInside?: string, ...more: Shape[]) => Shape} */
  function outlined(d, name, usualInside, ...more) {
    const { colour, dashes, edge, inside, line } = penOf(name);
    const pattern = dashes.map((dash) => dash * line).join(" ") || null;
    return shape("g", { class: "sg-shape", "data-colour": name.replace("pen-", "") }, [
      shape("path", { d, fill: inside || usualInside, stroke: edge, "stroke-width": line + 0.7 * width }),
      shape("path", { d, stroke: colour, "stroke-width": line, "stroke-dasharray": pattern }),
      ...more,
    ]);
  }

  /** @type {(centre: Point, badge: Badge) => Shape} */
  function badge(centre, { text: words, colour, isAside }) {
    const [r, { line, ink }] = [0.62 * radius, penOf(colour)];
    const size = Math.min(1.55 * r, (0.95 * (2 * r - line)) / textWidth(words));
    const disc = outlined(ring([0, 0], r), colour, "#fff", text([0, 0], words, size, ink));
    const aside = isAside ? `translate(${labelAt})scale(.72)` : "";
    return shape("g", { transform: `translate(${centre})${aside}` }, [disc]);
  }

  /** @type {(centre: Point, words: string, place: string) => { box: string, written: Shape, fits: boolean }} */
  function label(centre, words, place) {
    const letters = textWidth(words) + 0.3;
    const size = Math.max(Math.min(lettering, (0.98 * room) / letters), 0.65 * lettering);
    const [across, down] = [size * Math.max(1.2, letters), size * 1.2];
    const [x, y] = [across, down].map((span, axis) => {
      const aside = Math.min(Math.abs(labelAt[axis]), Math.max(0, room - span) / 2);
      return centre[axis] + Math.sign(labelAt[axis]) * aside;
    });
    const [r, middle] = [0.3 * size, 0.6 * size];
    const corner = (/** @type {number} */ dx, /** @type {number} */ dy) =>
      `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
    const side = across - 2 * r;
    const box = `M${x - side / 2} ${y - down / 2}h${side}${corner(1, 1)}v${middle}${corner(-1, 1)}h${-side}${corner(-1, -1)}v${-middle}${corner(1, -1)}z`;
    const written = text([x, y], words, size, labelInk);
    Object.assign(written.values, { "data-label": place, role: "img", "aria-label": `${place}: ${words}` });
    return { box, written, fits: across <= room };
  }

  /** @param {string} d */
  const paper = (d) =>
    shape("path", { d, fill: labelPaper, stroke: labelInk, "stroke-width": lettering / 18 });

  /** @type {<T, Made>(layer: Record<string, T> | undefined, make: (centre: Point, value: T, place: string) => Made) => Made[]} */
  const each = (layer, make) =>
    Object.entries(layer ?? {}).flatMap(([place, value]) => {
      const centre = centreOf(place);
      return centre ? [make(centre, value, place)] : [];
    });

  const way = (overlay.path ?? []).map(centreOf).filter((point) => point !== undefined);
  const arrows = (overlay.arrows ?? []).flatMap(([start, end, colour]) => {
    const [from, to] = [centreOf(start), centreOf(end)];
    if (!from || !to) return [];
    return outlined(start === end ? ring(to, paints.radius / 2) : arrow(from, to, 4 * width), colour);
  });
  // Boxes that cannot overlap are one element, which is far quicker to lay out than one each.
  const labels = each(overlay.labels, label);
  const boxes = labels.flatMap(({ box, fits }) => (fits ? box : [])).join("");
  return {
    path: way.slice(-1).map((end) => outlined(`M${way.join("L")}${ring(end, 0.85 * radius)}`, "pen-path")),
    shapes: [
      ...each(overlay.marks, (centre, colour) => outlined(ring(centre, radius), colour)),
      ...arrows,
      ...each(overlay.badges, badge),
      ...(boxes ? [paper(boxes)] : []),
      ...labels.flatMap(({ written, fits }) => (fits ? written : [])),
      ...labels.flatMap(({ box, written, fits }) => (fits ? [] : [paper(box), written])),
    ],
  };
}
