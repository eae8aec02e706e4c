// The board's elements, and how a scene lies on them. Nothing here moves or listens.

import { div, fill, h, plainButton, refill, set, svg } from "../../common/dom.js";
import { at, createLayout, MARGIN, squaresOf } from "./layout.js";
import { createTile, drawing, drawTile } from "./tile.js";

/** @import { BoardScene, DraftPlayer, GridSetting } from "../../generated/labyrinth.js" */
/** @import { Context, Point } from "../../types.js" */

/** @typedef {Pick<BoardScene, "tiles" | "mover" | "blocked" | "pushes" | "walks"> & { players: DraftPlayer[] }} Drawn */

/** @type {(point: Point, attributes: import("../../common/dom.js").Attributes, child: Element) => HTMLButtonElement} */
const target = (point, attributes, child) =>
  plainButton({ tabindex: -1, style: `translate:${at(point)}`, ...attributes }, child);

/**
 * @param {Context} context
 * @param {GridSetting} grid
 * @param {HTMLElement} element to fill
 */
export function createSurface({ asset, t }, grid, element) {
  const setting = { ...asset("labyrinth"), ...grid };
  const { size, places } = setting;
  const layout = createLayout(setting);
  const spareIndex = size * size;
  const span = size + 2 * MARGIN;

  const tiles = places.map(createTile);
  const squares = places
    .slice(0, spareIndex)
    .map((name, index) =>
      target(layout.square(index), { class: "lab-square", "data-square": name }, tiles[index]),
    );
  const spare = target([0, 0], { class: "lab-spare", "data-spare": true }, tiles[spareIndex]);
  const arrows = Object.keys(setting.lines).map((name) => {
    const [dx, dy] = layout.direction(name);
    const sign = svg(
      "svg",
      { viewBox: "-50 -50 100 100", "aria-hidden": "true", style: `rotate:${Math.atan2(dy, dx)}rad` },
      svg("path", { class: "lab-arrow-head", d: "M-8-23 28 0-8 23z" }),
      svg("path", { class: "lab-arrow-ban", d: "M-8-15 22 15M22-15-8 15" }),
    );
    const arrow = target(layout.arrow(name), { class: "lab-arrow", "data-arrow": name }, sign);
    arrow.style.setProperty("--leeway", dx ? "-45% 0" : "0 -45%");
    return arrow;
  });

  const viewBox = `${-100 * MARGIN} ${-100 * MARGIN} ${100 * span} ${100 * span}`;
  /** @param {string} name */
  const layer = (name) => svg("svg", { class: `lab-layer ${name}`, viewBox, "aria-hidden": "true" });
  const coordinates = layer("lab-coordinates");
  for (let step = 0; step < size; step++) {
    const [along, across] = [100 * step + 50, -100 * MARGIN + 19];
    coordinates.append(
      svg("text", { x: along, y: across }, places[step][0]),
      svg("text", { x: across, y: along }, `${step + 1}`),
    );
  }
  const light = layer("lab-light");
  const trail = layer("lab-trail");
  const paths = layer("lab-trail");
  const shapes = layer("lab-shapes");
  const ghosts = div("lab-layer lab-ghosts");
  const pawnLayer = div("lab-layer lab-pawns");
  fill(element, coordinates, ...arrows, ...squares, spare, light, paths, trail, pawnLayer, ghosts, shapes);

  /** @type {(seat: string) => HTMLElement} */
  const createPawn = (seat) => h("span", { class: "lab-pawn", "data-pawn": seat }, drawing(`pawn-${seat}`));
  const pawns = Object.fromEntries(Object.keys(setting.homes).map((seat) => [seat, createPawn(seat)]));

  /**
   * @param {Drawn} scene
   * @param {number} index
   */
  function describe({ tiles: all, players }, index) {
    const [sides, souvenir] = all[index];
    const home = Object.keys(setting.homes).find((seat) => setting.homes[seat] === index);
    const here = players.filter((player) => player.square === index);
    return [
      index === spareIndex ? t("Spare tile") : places[index],
      souvenir && setting.souvenirs[souvenir],
      home && t("home of {seat}", { seat: setting.seats[home] }),
      ...here.map(({ seat }) => t("{seat} stands here", { seat: setting.seats[seat] })),
      setting.tiles[sides].name,
    ]
      .filter(Boolean)
      .join("; ");
  }

  /** @param {Drawn} scene with the spare as the player has turned it */
  function draw(scene) {
    [...squares, spare].forEach((square, index) => {
      const souvenir = scene.tiles[index][1];
      const isLegal = places[index] in scene.walks;
      drawTile(tiles[index], setting, scene.tiles[index], index);
      set(square, {
        "aria-label": describe(scene, index) + (isLegal ? `; ${t("you can walk here")}` : ""),
        title: souvenir && setting.souvenirs[souvenir],
        "data-legal": isLegal,
      });
    });
    spare.style.translate = at(layout.spare(scene.blocked));
    set(spare, { "data-movable": Object.keys(scene.pushes).length > 0 });
    for (const arrow of arrows) {
      const name = arrow.dataset.arrow ?? "";
      const isBlocked = name === scene.blocked;
      set(arrow, {
        "data-legal": name in scene.pushes,
        "data-blocked": isBlocked,
        "aria-label": isBlocked ? t("Arrow {name}: forbidden", { name }) : t("Push at {name}", { name }),
      });
    }
    const standing = scene.players.map(({ seat }, index) => {
      Object.assign(pawns[seat].style, layout.pawn(squaresOf(scene.players), index, scene.tiles));
      return set(pawns[seat], { "data-mover": seat === scene.mover });
    });
    if (standing.length !== pawnLayer.children.length || standing.some((pawn) => !pawn.parentNode)) {
      fill(pawnLayer, ...standing);
    }
  }

  /** @param {string[]} lit the squares that stay out of the shade; with none, there is no shade */
  function drawLight(lit) {
    /** @type {(names: string[], inset: number) => string} */
    const outline = (names, inset) =>
      names
        .map((name) => {
          const [x, y] = layout.square(places.indexOf(name));
          const side = 100 - 2 * inset;
          return `M${100 * x + inset} ${100 * y + inset}h${side}v${side}h${-side}z`;
        })
        .join("");
    const dark = places.slice(0, spareIndex).filter((name) => !lit.includes(name));
    const shade = () => svg("path", { class: "lab-shade", d: outline(dark, 0) });
    refill(light, lit, () => [
      lit.length > 0 && svg("g", {}, shade(), svg("path", { class: "lab-lit", d: outline(lit, 3) })),
    ]);
  }

  /** @param {number[]} goals places to ring */
  function ringGoals(goals) {
    for (const [index, square] of [...squares, spare].entries()) {
      set(square, { "data-goal": goals.includes(index) });
    }
  }

  /** @type {(place: number, blocked?: string | null) => Point} */
  const centre = (place, blocked = null) => {
    const [x, y] = place === spareIndex ? layout.spare(blocked) : layout.square(place);
    return [100 * x + 50, 100 * y + 50];
  };

  /**
   * @param {number[]} path
   * @param {string} [seat]
   */
  function drawTrail(path, seat) {
    const points = path.map((place) => centre(place)).join(" ");
    fill(trail, path.length > 1 && svg("polyline", { points, "data-seat": seat }));
  }

  const parts = { element, squares, tiles, spare, arrows, pawns, ghosts, paths, shapes };
  return { ...parts, setting, layout, spareIndex, createPawn, centre, draw, drawLight, drawTrail, ringGoals };
}

/** @typedef {ReturnType<typeof createSurface>} Surface */
