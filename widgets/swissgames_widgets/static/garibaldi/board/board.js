// The Garibaldi board: its parts, and where a pointer or a key goes.

import { div, h, refill, set } from "../../common/dom.js";
import { moveFocus } from "../../common/roving.js";
import { isActing } from "./choice.js";
import { playerRows, roundTrack } from "./panel.js";
import { createReplay } from "./replay.js";
import { createSurface } from "./surface.js";
import { createTools } from "./tools.js";
import { createTurn } from "./turn.js";
import { spaceName, surroundings, verdict } from "./words.js";

/** @import { BoardActions, Context, GameBoard, ShownStage } from "../../types.js" */
/** @import { Source } from "../../common/overlay.js" */
/** @import { Overlay } from "../../generated/engine.js" */
/** @import { BoardScene } from "../../generated/garibaldi.js" */
/** @import { Surface } from "./types.js" */

/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 1, "=": 1, "-": -1 };

/**
 * @param {Context} context
 * @param {BoardActions} actions
 * @returns {GameBoard<BoardScene>}
 */
export function createBoard(context, { play, pick }) {
  const { t } = context;
  /** @type {Partial<ShownStage>} */
  let stage = {};
  /** @type {BoardScene} */
  let scene;
  /** @type {Surface} */
  let surface;
  /** @type {Map<string | null, boolean>} By viewer. Until they say otherwise, the Austrians see it. */
  const wantsHeat = new Map();
  /** @type {Map<Source, Overlay>} They may come before the map does. */
  const overlays = new Map();
  let owesFocus = false;

  const turn = createTurn(context, play);
  const tools = createTools(context, {
    zoom: (steps) => surface.camera.zoom(steps),
    overview: () => surface.camera.overview(),
    switchHeat,
  });
  const replay = createReplay(
    context,
    (round) => surface.drawMoment(scene, true, round),
    (round) => {
      surface.follow(scene.route?.[round] ?? []);
      map.scrollIntoView({ block: "nearest" });
    },
  );
  const track = div("gar-track sg-box");
  const players = h("ul", { class: "gar-players sg-players sg-box", "aria-label": t("Players") });
  const map = h(
    "div",
    { class: "gar-map", role: "group", "aria-label": t("Map") },
    tools.news,
    tools.caption,
  );
  const element = div("gar-board", map, tools.bar);
  const panel = div("sg-stack gar-panel", turn.element, replay.element, tools.event, track, players);

  function heat() {
    const isWanted = wantsHeat.get(scene.viewer) ?? (stage.studied || scene.viewer?.startsWith("austria"));
    return isWanted ? scene.heat : null;
  }

  function drawHeat() {
    surface.drawHeat(heat()?.odds ?? {});
    tools.draw(scene, Boolean(heat()));
  }

  function switchHeat() {
    wantsHeat.set(scene.viewer, !heat());
    drawHeat();
    surface.follow([...Object.keys(heat()?.odds ?? {}).map(Number), ...turn.inPlay()]);
  }

  /** @param {Element} target */
  function placeOf(target) {
    const found = target.closest("[data-space], [data-on]");
    return found?.getAttribute("data-space") ?? found?.getAttribute("data-on") ?? null;
  }

  /** @param {Event} event */
  function pointAt(event) {
    const place = event.type === "pointerleave" ? null : placeOf(/** @type {Element} */ (event.target));
    turn.preview(place === null ? null : Number(place));
    if (place === null) return tools.tell();
    const [{ layout }, space, shown] = [surface, Number(place), heat()];
    const { region, at } = layout.spaces[space];
    const around = event.type === "focusin" ? surroundings(context, layout, scene, space) : "";
    tools.tell(
      spaceName(context, layout, space),
      region,
      shown ? verdict(context, shown, space) : "",
      around,
    );
    if (event.type === "focusin") surface.camera.reveal(at);
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const target = /** @type {Element} */ (event.target);
    const [place, patrol] = [placeOf(target), target.closest("[data-playable]")?.getAttribute("data-piece")];
    pointAt(event);
    if (!place || pick(place)) return;
    if (patrol) turn.pickPatrol(patrol);
    else turn.pickSpace(Number(place));
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.key === "Escape") turn.cancel();
    if (event.currentTarget !== map || event.ctrlKey || event.metaKey) return;
    if (event.key in ZOOM_KEYS) surface.camera.zoom(ZOOM_KEYS[event.key]);
    moveFocus(event, [...surface.spaces.values()]);
  }

  /** @param {PointerEvent} event */
  const hover = (event) => event.pointerType === "mouse" && !event.buttons && pointAt(event);
  const onfocusin = (/** @type {Event} */ event) => turn.usesKeys() && pointAt(event);
  set(map, { onclick: click, onpointerover: hover, onpointerleave: hover, onfocusin, onkeydown: press });
  // Whoever turns to the map has read the news, and may need what lies under it.
  set(element, { onpointerdown: () => set(tools.news, { hidden: true }) });
  set(turn.element, { onkeydown: press });

  /** Another viewer must not learn where the last one looked, or had the focus. */
  function forgetViewer() {
    for (const space of surface.spaces.values()) space.blur();
    surface.camera.forget();
  }

  return {
    element,
    panel,
    placeOf,
    drawOverlay(source, overlay) {
      overlays.set(source, overlay);
      surface?.drawOverlay(source, overlay);
    },
    suggest: (move, then) => scene && turn.suggest(move, then),

    draw(next, moved) {
      const [before, last] = [scene, stage];
      stage = next;
      scene = next.board;
      const isNewViewer = scene.map !== before?.map || scene.viewer !== before.viewer;
      // On a large map, a table's heat comes late. That must not undo a move that is half chosen.
      const wasPending = before?.heat && !Object.keys(before.heat.odds).length;
      const compared = wasPending ? { ...scene, heat: before.heat } : scene;
      const isSame =
        !isNewViewer && stage.ply === last.ply && JSON.stringify(compared) === JSON.stringify(before);
      const wasUncovered = last.curtain && context.root.querySelector(":focus-visible");
      owesFocus = Boolean(
        surface &&
          (turn.usesKeys() || wasUncovered || (owesFocus && document.activeElement === document.body)),
      );
      if (scene.map !== before?.map) {
        surface?.element.remove();
        surface = createSurface(context, scene.map);
        map.prepend(surface.element);
        for (const [source, overlay] of overlays) surface.drawOverlay(source, overlay);
      }
      if (isNewViewer) forgetViewer();
      const motion = isSame ? Promise.resolve() : surface.drawMoment(scene, moved && !stage.curtain);
      turn.begin(scene, surface, Boolean(stage.autoPass), isSame);
      drawHeat();
      refill(players, [scene.players, scene.patrols, scene.mover, stage.sitters], () =>
        playerRows(context, scene, stage.sitters ?? {}),
      );
      if (stage.studied && !last?.studied) surface.follow([]);
      if (isSame) return motion;

      const hasFled =
        scene.viewer === "garibaldi" && scene.route?.flat().at(-1) !== before?.route?.flat().at(-1);
      // A lesson names the spaces to keep in `sight`; none means the whole map.
      if (scene.replay) surface.follow(stage.studied ? [] : (scene.route?.flat() ?? []));
      else if (stage.sight?.length === 0 || (stage.studied && isNewViewer)) surface.follow([]);
      else if (stage.sight) surface.follow([...stage.sight.map(Number), ...turn.inPlay()]);
      else if (isNewViewer || (!stage.studied && (scene.plays.length || hasFled)))
        surface.follow(turn.inPlay());
      tools.tell();
      set(tools.news, { hidden: false });
      // Beside a list of moves, the board must stay at the one that the list shows.
      replay.draw(scene, moved && !stage.stepped);
      refill(track, [scene.rounds, scene.route, scene.step === "move"], () => roundTrack(context, scene));
      if (owesFocus && isActing(scene)) queueMicrotask(turn.focusNext);
      return motion;
    },
  };
}
