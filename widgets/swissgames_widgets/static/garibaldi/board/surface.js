// The map with all that lies on it. The background is one picture, so a move never draws it again.

import { div, fill, h, refill, set, svg } from "../../common/dom.js";
import { createOverlays } from "../../common/overlay.js";
import { createCamera } from "./camera.js";
import { createLettering } from "./lettering.js";
import { halos, line, placed, routeLines, tokens } from "./marks.js";
import { createPieces, HERO } from "./pieces.js";
import { spaceName } from "./words.js";

/** @import { Context } from "../../types.js" */
/** @import { BoardBackground, BoardScene, CardPlay, MapLayout } from "../../generated/garibaldi.js" */
/** @import { Offer } from "./types.js" */

const LIKELIEST = 6; // spaces of the heat map that the camera tries to keep in sight

/** @type {(layout: MapLayout, background: BoardBackground) => SVGElement} */
function backgroundLayer({ width, height }, { url, box }) {
  const placing = { x: box[0], y: box[1], width: box[2], height: box[3], preserveAspectRatio: "none" };
  const frame = {
    class: "gar-layer gar-background",
    viewBox: `0 0 ${width} ${height}`,
    "aria-hidden": "true",
  };
  return svg("svg", frame, svg("image", { href: url, ...placing }));
}

/**
 * @param {Context} context
 * @param {string} map the name of its asset
 */
export function createSurface(context, map) {
  const layout = /** @type {MapLayout} */ (context.asset(map));
  /** @type {BoardBackground | undefined} Not `asset`, which still has that of an earlier game on this map. */
  const background = context.model.get("_assets")[`${map}:background`];
  const setting = context.asset("garibaldi");
  const [heat, route, ways] = [svg("g", { class: "gar-halos" }), svg("g"), svg("g")];
  const drawn = {
    class: "gar-layer",
    viewBox: `0 0 ${layout.width} ${layout.height}`,
    "aria-hidden": "true",
  };
  const [paths, shapes] = [svg("svg", drawn, ways), svg("svg", { ...drawn, class: "gar-layer gar-shapes" })];
  const lying = h("div", { class: "gar-layer", "aria-hidden": "true" });
  const pieces = createPieces(layout, (point) => camera.reveal(point));
  const spaces = new Map(
    Object.keys(layout.spaces).map((space) => {
      const name = spaceName(context, layout, Number(space));
      const attributes = { type: "button", "data-space": space, "aria-label": name, tabindex: -1 };
      const { role } = layout.spaces[space];
      return [Number(space), h("button", { ...attributes, "data-role": role, style: placed(layout, space) })];
    }),
  );
  const lettering = createLettering(layout);
  const numberSize = Math.max(...spaces.keys()) < 100 ? 28 : 21;
  const world = h(
    "div",
    { class: "gar-world", style: `--width:${layout.width};--height:${layout.height};--number:${numberSize}` },
    background && backgroundLayer(layout, background),
    h("img", { class: "gar-layer", src: (background ?? layout).picture, alt: "", draggable: "false" }),
    lettering.element,
    svg("svg", drawn, heat, route),
    paths,
    ...spaces.values(),
    lying,
    pieces.layer,
    shapes,
  );
  const element = div("gar-frame", world, pieces.edge);
  const overlays = createOverlays(
    setting.paints,
    {
      under: paths,
      over: shapes,
      centreOf: (space) => layout.spaces[space]?.at,
      drawTints: (tints) => refill(heat, [...tints], () => halos(layout, setting.halo, tints)),
    },
    context.signal,
  );
  element.append(overlays.legend);
  /** @type {number[]} */
  let likeliest = [];
  const drawSigns = () => pieces.drawSigns(likeliest[0], camera.inFrame, camera.size());
  const camera = createCamera(
    element,
    world,
    layout,
    { moved: drawSigns, zoomed: lettering.draw },
    context.signal,
  );
  /** @type {number[]} */
  let lit = [];

  const pointsOf = (/** @type {number[]} */ wanted) =>
    wanted.flatMap((space) => (space in layout.spaces ? [layout.spaces[space].at] : []));

  return {
    element,
    layout,
    spaces,
    camera,
    markPieces: pieces.mark,
    drawOverlay: overlays.draw,

    /**
     * The pieces, the route and the tokens: as they are now, or in a replay as they were.
     * @param {BoardScene} scene
     * @param {boolean} walks
     * @param {number} [round]
     */
    drawMoment(scene, walks, round = scene.round) {
      const gone = scene.route?.slice(0, round + 1) ?? [];
      const places = { ...scene.patrols, ...scene.replay?.patrols[round] };
      const entered = gone.at(-1) ?? [];
      if (entered.length) places[HERO] = entered[entered.length - 1];
      const warmFrom = scene.replay ? 0 : round + 1 - setting.traceRounds;
      refill(route, [gone, warmFrom], () => routeLines(layout, gone, warmFrom));
      refill(lying, [scene.rounds, scene.replay, round], () => tokens(context, layout, scene, round));
      const before = Number(element.querySelector(`[data-piece=${HERO}]`)?.getAttribute("data-on"));
      const passed = {
        [scene.last?.patrol ?? ""]: scene.last?.path ?? [],
        [HERO]: entered.slice(entered.indexOf(before) + 1),
      };
      const motion = pieces.draw(scene, places, walks ? passed : null);
      drawSigns();
      return motion;
    },

    /** @param {Record<string, number>} odds */
    drawHeat(odds) {
      likeliest = Object.keys(odds)
        .map(Number)
        .sort((one, other) => odds[other] - odds[one])
        .slice(0, LIKELIEST);
      // Even the least likely space must stand out from those that are ruled out.
      const most = odds[likeliest[0]];
      const shares = Object.entries(odds).map(([at, weight]) => [at, 0.22 + 0.6 * Math.sqrt(weight / most)]);
      overlays.draw("tracker", { heat: { shares: Object.fromEntries(shares), legend: [] } });
      drawSigns();
    },

    /** @param {number[]} wanted spaces to bring into sight; none means the whole map */
    follow: (wanted) => camera.follow(pointsOf(wanted), pointsOf(likeliest)),

    /**
     * Tab goes through the lit spaces, or else stops once, at the piece.
     * @param {Offer["spaces"]} offered
     * @param {number} [from]
     */
    light(offered, from = [...spaces.keys()][0]) {
      const stops = offered.size ? [...offered.keys()] : [from];
      for (const space of new Set([...lit, ...stops])) {
        const halves = [...new Set(offered.get(space)?.map(({ half }) => half))];
        const button = /** @type {HTMLElement} */ (spaces.get(space));
        const cards = halves.map((half) => setting.cards[half].title).join(", ");
        set(button, {
          "data-legal": offered.has(space),
          "aria-description": cards || null,
          tabindex: stops.includes(space) ? 0 : -1,
        });
        refill(button, halves, () => halves.map((half) => h("span", { "data-art": `garibaldi-${half}` })));
      }
      lit = stops;
    },

    /** @type {(from: number | undefined, plays: CardPlay[]) => void} */
    drawWays(from, plays) {
      fill(ways, ...plays.map(({ path }) => line(layout, [from ?? path[0], ...path], "gar-way")));
    },
  };
}
