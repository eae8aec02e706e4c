// The Labyrinth board: what a pointer or a key does. The scene says what is legal.

import { hasFocus, set } from "../../common/dom.js";
import { animate, nextFrame } from "../../common/motion.js";
import { moveFocus } from "../../common/roving.js";
import { animateMove } from "./animation.js";
import { letDrag } from "./drag.js";
import { createFrame, gridOf } from "./frame.js";
import { createMazeOverlays } from "./overlay.js";
import { createPanel } from "./panel.js";
import { drawPreview } from "./preview.js";

/** @import { BoardScene } from "../../generated/labyrinth.js" */
/** @import { PlayScreen } from "../../generated/play.js" */
/** @import { BoardActions, Context, GameBoard } from "../../types.js" */

/**
 * @param {Context<PlayScreen>} context
 * @param {BoardActions} actions
 * @returns {GameBoard<BoardScene>}
 */
export function createBoard(context, { play, pick }) {
  const { element, build } = createFrame(context);
  const setting = context.asset("labyrinth");
  /** @type {import("./frame.js").FramedSurface} */
  let surface;
  /** @type {ReturnType<typeof createMazeOverlays>} */
  let overlays;
  /** @type {Map<Parameters<typeof overlays.draw>[0], Parameters<typeof overlays.draw>[1]>} For a new surface. */
  const drawnOver = new Map();
  const panel = createPanel(context, { turn, play, peek: ringGoals });
  /** @type {BoardScene} With the spare as the player has turned it. */
  let scene;
  /** @type {{ ply: number }} */
  let latest;
  /** @type {string | null} */
  let previewed = null;
  let isTouch = false;

  const targets = () => [...surface.arrows, ...surface.squares];
  const moversSquare = () => scene.players.find(({ seat }) => seat === scene.mover)?.square ?? 0;
  const spareSides = () => scene.tiles[surface.spareIndex][0];
  const push = (/** @type {string} */ arrow) => play(`${spareSides()}@${arrow}`);

  /** @param {string | null} arrow */
  function preview(arrow) {
    previewed = arrow && arrow in scene.pushes ? arrow : null;
    drawPreview(surface, scene, previewed);
    panel.drawSpare(scene, isTouch ? previewed : null);
  }

  /** @param {string} sides */
  function setSpare(sides) {
    const [, souvenir, back] = scene.tiles[surface.spareIndex];
    scene = { ...scene, tiles: [...scene.tiles.slice(0, -1), [sides, souvenir, back]] };
  }

  /** @param {string} sides */
  function turnTo(sides) {
    setSpare(sides);
    surface.draw(scene);
    overlays.repaint();
    preview(previewed);
  }

  /** @param {number} by quarter turns clockwise */
  function turn(by) {
    if (!Object.keys(scene.pushes).length) return;
    const { turns, quarters } = setting.tiles[spareSides()];
    turnTo(turns[(quarters + by + turns.length) % turns.length]);
    for (const tile of [surface.tiles[surface.spareIndex], panel.tile]) {
      animate(tile.children[0], [{ transform: `rotate(${-90 * by}deg)` }, { transform: "none" }], 140);
    }
  }

  /** @param {string[]} peeked */
  function ringGoals(peeked) {
    const seeker = scene.players.find(({ seat }) => seat === (scene.viewer ?? scene.mover));
    const wanted = [...peeked, ...(seeker?.cards ?? [])];
    const places = wanted.map((souvenir) => scene.tiles.findIndex((tile) => tile[1] === souvenir));
    if (seeker && !seeker.left) places.push(surface.setting.homes[seeker.seat]);
    surface.ringGoals(scene.step === "over" ? [] : places);
  }

  /** @param {string} [square] to show the way to; without one, the last walk is shown */
  function drawTrail(square = "") {
    if (square in scene.walks) surface.drawTrail(scene.walks[square], scene.mover);
    else surface.drawTrail(scene.last?.path ?? [], scene.last?.seat);
  }

  /** @param {string | null} move */
  function markSuggested(move) {
    const arrow = move?.split("@")[1];
    for (const target of surface.arrows) set(target, { "data-suggested": target.dataset.arrow === arrow });
    for (const target of surface.squares) set(target, { "data-suggested": target.dataset.square === move });
    const place = arrow ? `@${arrow}` : move;
    overlays.draw("hint", place ? { marks: { [place]: "pen-hint" } } : {});
  }

  /** @param {HTMLElement} stop */
  function setTabStop(stop) {
    for (const target of targets()) set(target, { tabindex: target === stop ? 0 : -1 });
  }

  /** Keep the keyboard where the next choice is. */
  function placeFocus() {
    const own = surface.squares[moversSquare()];
    const stop = surface.arrows.find((arrow) => arrow.hasAttribute("data-legal")) ?? own;
    setTabStop(stop);
    const usesKeys = element.querySelector(":focus-visible") ?? panel.element.querySelector(":focus-visible");
    if (usesKeys && stop.hasAttribute("data-legal") && (hasFocus(element) || hasFocus(panel.element))) {
      stop.focus({ preventScroll: true });
    }
  }

  /** @param {Event} event */
  const targetOf = (event) => /** @type {Element} */ (event.target).closest("button")?.dataset ?? {};

  /** @param {Event} event */
  function pointAt(event) {
    if (!surface) return;
    const { arrow, square } = targetOf(event);
    if (!surface.spare.hasAttribute("data-dragged")) preview(arrow ?? null);
    drawTrail(square);
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const { arrow, square } = targetOf(event);
    if (square && !pick(square)) play(square);
    // A finger cannot hover, so its first tap is the preview.
    else if (arrow && isTouch && event.detail && arrow in scene.pushes && arrow !== previewed) preview(arrow);
    else if (arrow) push(arrow);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    isTouch = false;
    if (event.key.toLowerCase() === "r" && !event.ctrlKey && !event.metaKey) turn(event.shiftKey ? -1 : 1);
    const next = moveFocus(event, targets());
    if (next) setTabStop(next);
  }

  /** @type {(act: (event: PointerEvent) => void) => (event: PointerEvent) => void} */
  const byMouse = (act) => (event) => event.pointerType === "mouse" && act(event);
  set(element, {
    onpointerdown: (/** @type {PointerEvent} */ event) => {
      isTouch = event.pointerType !== "mouse";
    },
    onpointerover: byMouse(pointAt),
    onpointerleave: byMouse(pointAt),
    onfocusin: (/** @type {Event} */ event) => element.querySelector(":focus-visible") && pointAt(event),
    onfocusout: () => isTouch || preview(null),
    onclick: click,
    onkeydown: press,
  });

  function rebuild() {
    surface = build(gridOf(context, scene));
    surface.draw(scene); // A tint lies in its tile.
    overlays = createMazeOverlays(surface, () => scene, surface.signal);
    for (const [source, overlay] of drawnOver) overlays.draw(source, overlay);
    for (const handle of [surface.spare, panel.spare]) {
      letDrag(surface, handle, { over: preview, drop: push, click: () => pick("spare") || turn(1) });
    }
  }

  return {
    element,
    panel: panel.element,

    draw(stage, moved) {
      const before = scene;
      scene = stage.board;
      const isSameSize = scene.tiles.length === before?.tiles.length;
      if (!isSameSize) rebuild();
      const isSameMoment = isSameSize && stage.ply === latest?.ply && !stage.cut;
      const turned = isSameMoment && Object.keys(scene.pushes).length && before.tiles[surface.spareIndex][0];
      if (turned && setting.tiles[spareSides()].turns.includes(turned)) setSpare(turned);
      previewed = null;
      surface.draw(scene);
      overlays.repaint();
      drawPreview(surface, scene, null);
      markSuggested(null);
      ringGoals([]);
      placeFocus();
      if (!isSameMoment) {
        surface.look(Object.keys(scene.walks).length ? "follow" : "showWhole", moversSquare(), null);
      }
      latest = stage;
      const drawRest = () => {
        if (latest !== stage) return;
        surface.drawLight(Object.keys(scene.walks));
        drawTrail();
        panel.draw(scene, stage);
        panel.drawSpare(scene, null);
      };
      if (!moved || !isSameSize) return Promise.resolve(drawRest());
      // The move starts a frame sooner without the rest.
      return Promise.all([animateMove(surface, before, scene), nextFrame().then(drawRest)]);
    },

    drawOverlay(source, overlay) {
      drawnOver.set(source, overlay);
      overlays?.draw(source, overlay);
    },

    suggest(move) {
      if (!surface) return;
      const [sides, arrow] = move?.split("@") ?? [];
      markSuggested(move);
      if (arrow in scene.pushes) turnTo(sides);
      preview(arrow ?? null);
      drawTrail(move ?? "");
      if (arrow) surface.look("showWhole", moversSquare(), null);
      else if (move && move in scene.walks)
        surface.look("follow", surface.setting.places.indexOf(move), null);
    },

    placeOf(target) {
      const { square, spare } = target.closest("button")?.dataset ?? {};
      return square ?? (spare === undefined ? null : "spare");
    },
  };
}
