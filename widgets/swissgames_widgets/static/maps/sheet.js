// The map as it is drawn. All but the background is in the frame's pixels, so a space stays easy to hit.

import { fill, h, refill, set, svg } from "../common/dom.js";
import { createCamera } from "./camera.js";
import { boxAround, distance, distanceToLine, padded } from "./geometry.js";

/** @import { EditorBackground, MapScene } from "../generated/maps.js" */
/** @import { Context, Point } from "../types.js" */
/** @import { Box } from "./geometry.js" */

/** @type {Box} */
const BLANK = [0, 0, 1200, 850];
const [SMALLEST, NUMBERED, LARGEST] = [4, 8.5, 15]; // a space's radius in pixels
const MOST_DISCS = 600; // more spaces than this in sight are drawn as dots
const SIDE_BY_SIDE = 6;

/** @type {(regions: string[], region: string) => string} Hues a golden angle apart differ well. */
export const colourOf = (regions, region) => `hsl(${(regions.indexOf(region) * 137.5 + 200) % 360} 75% 55%)`;

/** @type {(scene: MapScene) => string[]} */
export const regionsOf = ({ spaces }) => [...new Set(spaces.map((row) => row[5]))].filter(Boolean);

/** @type {(letter: string, r: number) => SVGElement[]} A patrol's, so near its space that it seems no other's. */
function badge(letter, r) {
  const side = Math.min(16, r + 6);
  const [x, y] = [r * 0.45, -r * 0.45 - side];
  return [
    svg("rect", { x, y, width: side, height: side, rx: 3 }),
    svg("text", { class: "map-letter", x: x + side / 2, y: y + side / 2, "font-size": side * 0.75 }, letter),
  ];
}

/** @param {Context} context */
export function createSheet(context) {
  const { kinds } = context.asset("mapChoices");
  const image = svg("image", { preserveAspectRatio: "none" });
  const [halos, discs, marks, pointer] = [svg("g"), svg("g"), svg("g"), svg("g")];
  const dots = svg("path", { class: "map-dots" });
  const casing = svg("path", { class: "map-casing" });
  const strokes = [...kinds, "road"].map((kind, index) =>
    svg("path", { "data-link": kind, class: index === kinds.length && "map-road-top" }),
  );
  const layers = [image, halos, casing, ...strokes, dots, discs, marks, pointer];
  const element = h("div", { class: "map-sheet" }, svg("svg", { "aria-hidden": "true" }, ...layers));

  /** @type {MapScene | undefined} */
  let scene;
  /** @type {Map<number, Point>} */
  let points = new Map();
  /** @type {{ selected?: number, halos?: "regions" | "visits", dragged?: [number, Point] }} */
  const look = {};
  /** @type {Map<number, SVGElement>} */
  let nodes = new Map();
  let [spacing, frameRequest] = [Infinity, 0];

  const background = () =>
    scene?.background ? /** @type {EditorBackground} */ (context.asset(scene.background)) : undefined;
  const camera = createCamera(element, everything, drawSoon, context.signal);
  const radius = () => Math.max(SMALLEST, Math.min(LARGEST, spacing * camera.scale() * 0.24));
  /** @type {(space: number) => Point} */
  const inFrame = (space) =>
    look.dragged?.[0] === space ? look.dragged[1] : camera.toFrame(points.get(space) ?? [0, 0]);

  /** @returns {Box} */
  function everything() {
    const box = background()?.box;
    if (!box) return points.size ? padded(boxAround([...points.values()])) : BLANK;
    return boxAround([[box[0], box[1]], [box[0] + box[2], box[1] + box[3]], ...points.values()]);
  }

  /** Links that join the same two spaces lie side by side. */
  function lines() {
    /** @type {Map<string, string[]>} */
    const between = new Map();
    for (const [a, b, kind] of scene?.links ?? [])
      between.set(`${a} ${b}`, [...(between.get(`${a} ${b}`) ?? []), kind]);
    return (scene?.links ?? []).map(([one, other, kind]) => {
      const [[ax, ay], [bx, by], all] = [inFrame(one), inFrame(other), between.get(`${one} ${other}`) ?? []];
      const aside =
        ((all.indexOf(kind) - (all.length - 1) / 2) * SIDE_BY_SIDE) / (Math.hypot(bx - ax, by - ay) || 1);
      const [dx, dy] = [(ay - by) * aside, (bx - ax) * aside];
      return {
        one,
        other,
        kind,
        ends: /** @type {[Point, Point]} */ ([
          [ax + dx, ay + dy],
          [bx + dx, by + dy],
        ]),
      };
    });
  }

  /** @type {(space: number, r: number, attributes: import("../common/dom.js").Attributes) => SVGElement} */
  const ring = (space, r, attributes) =>
    svg("circle", { cx: inFrame(space)[0], cy: inFrame(space)[1], r, ...attributes });

  /** @type {(row: MapScene["spaces"][number], r: number) => SVGElement} */
  function disc([space, name, , , role], r) {
    const node = nodes.get(space) ?? svg("g", { "data-space": space });
    refill(node, [name, role, r], () => {
      const size = Math.min(13, (r * 3.1) / Math.max(2.4, `${space}`.length));
      return [
        role === "exit" && svg("circle", { r: r + 3, class: "map-exit" }),
        svg("circle", { r }),
        r >= NUMBERED && svg("text", { "font-size": size }, `${space}`),
        r === LARGEST && name && svg("text", { class: "map-name", y: r + 10 }, name),
        ...(role.startsWith("patrol") ? badge(role.slice(-1), r) : []),
      ];
    });
    return set(node, { "data-role": role, transform: `translate(${inFrame(space)})` });
  }

  function draw() {
    frameRequest = 0;
    if (!scene) return;
    const [r, [width, height], box] = [radius(), camera.size(), background()?.box];
    if (box) {
      const [x, y] = camera.toFrame([box[0], box[1]]);
      set(image, { x, y, width: box[2] * camera.scale(), height: box[3] * camera.scale() });
    }
    // A browser works out the dashes of a line even where it is out of sight.
    const near = lines().filter(
      ({ ends }) => distanceToLine([width / 2, height / 2], ...ends) < width + height,
    );
    const pathOf = (/** @type {typeof near} */ some) => some.map(({ ends }) => `M${ends.join(" ")}`).join("");
    element.style.setProperty("--stroke", `${Math.max(0.45, r / LARGEST)}px`);
    set(casing, { d: box ? pathOf(near) : "" });
    for (const each of strokes)
      set(each, { d: pathOf(near.filter(({ kind }) => kind === each.dataset.link)) });

    const seen = scene.spaces.filter(([space]) => {
      const [x, y] = inFrame(space);
      return Math.min(x, y, width - x, height - y) > -60;
    });
    const drawn = seen.length > MOST_DISCS ? seen.filter((row) => row[4]).slice(0, MOST_DISCS) : seen;
    set(dots, { d: drawn === seen ? "" : seen.map(([space]) => `M${inFrame(space)}h0`).join("") });
    const next = new Map(drawn.map((row) => [row[0], disc(row, r)]));
    for (const [space, node] of nodes) if (!next.has(space)) node.remove();
    for (const [space, node] of next) if (!nodes.has(space)) discs.append(node);
    nodes = next;
    drawMarks(scene, drawn, r);
  }

  /** @type {(shown: MapScene, drawn: MapScene["spaces"], r: number) => void} */
  function drawMarks(shown, drawn, r) {
    const [regions, visits] = [regionsOf(shown), shown.trial?.visits ?? []];
    const inRegions = look.halos === "regions" ? drawn.filter((row) => row[5]) : [];
    const visited = look.halos === "visits" ? visits.slice(0, MOST_DISCS) : [];
    fill(
      halos,
      ...inRegions.map((row) => ring(row[0], r * 1.9, { fill: colourOf(regions, row[5]), opacity: 0.75 })),
      ...visited.map(([space, games]) => {
        const share = games / visits[0][1];
        return ring(space, r * (1.25 + 1.25 * share), { fill: "#e8590c", opacity: 0.3 + 0.55 * share });
      }),
    );
    const noted = shown.notes.flatMap(({ spaces, isFault }) =>
      spaces
        .slice(0, MOST_DISCS)
        .map((space) => ring(space, r + 5, { class: isFault ? "map-fault" : "map-doubt" })),
    );
    const { selected } = look;
    const isThere = selected !== undefined && points.has(selected);
    fill(marks, ...noted.reverse(), isThere && ring(selected, r + 3, { class: "map-selected" }));
  }

  function drawSoon() {
    if (!frameRequest) frameRequest = requestAnimationFrame(draw);
  }

  return {
    element,
    camera,
    radius,
    inFrame,
    spaces: () => [...points.keys()],
    pointOf: (/** @type {number} */ space) => points.get(space),

    /** Where a new background is to lie, if there are spaces already. */
    drawnPart: () =>
      points.size ? { box: background()?.box ?? everything(), spaces: [...points.values()] } : undefined,

    /** @type {(at: Point, reach: number) => number | undefined} The nearest, in the frame's pixels. */
    spaceAt(at, reach) {
      let [found, least] = [/** @type {number | undefined} */ (undefined), reach];
      for (const [space, point] of points) {
        const away = distance(at, camera.toFrame(point));
        if (away < least) [found, least] = [space, away];
      }
      return found;
    },

    linkAt: (/** @type {Point} */ at, /** @type {number} */ reach) =>
      lines()
        .map((line) => ({ ...line, away: distanceToLine(at, ...line.ends) }))
        .filter(({ away }) => away < reach)
        .sort((one, other) => one.away - other.away)[0],

    /** @param {typeof look} changes */
    mark(changes) {
      Object.assign(look, changes);
      drawSoon();
    },

    /** @param {(SVGElement | false)[]} shapes of a gesture that is under way */
    sketch: (...shapes) => void fill(pointer, ...shapes),

    /** @param {MapScene} next */
    show(next) {
      const isNewSheet = next.background !== scene?.background;
      if (scene && !next.background && next.spaces.length !== points.size) camera.hold();
      scene = next;
      points = new Map(next.spaces.map(([space, , x, y]) => [space, [x, y]]));
      const [, , across, down] = boxAround([...points.values()]);
      const area = Math.max(across * down, Math.max(across, down) ** 2 / points.size);
      spacing = points.size > 9 && area ? Math.sqrt(area / points.size) : Infinity;
      if (isNewSheet) set(image, { href: background()?.url, display: background() ? null : "none" });
      if (isNewSheet) camera.fit();
      drawSoon();
    },
  };
}
/** @typedef {ReturnType<typeof createSheet>} Sheet */
