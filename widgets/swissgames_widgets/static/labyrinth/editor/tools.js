// Copying a table: one tap for each tile, then one for each souvenir, then the pawns and the cards.

import { div, h, set, write } from "../../common/dom.js";
import { button } from "../../common/icons.js";
import { onKey } from "../../common/keys.js";
import { createChoice, createSwitch } from "../../explorer/controls.js";
import { gridOf } from "../board/frame.js";
import { createTile, drawing, drawTile } from "../board/tile.js";
import { createDraftBoard } from "./board.js";
import { createPlayers } from "./players.js";

/** @import { Tools } from "../../editor/screen.js" */
/** @import { Draft, DraftScene } from "../../generated/labyrinth.js" */
/** @import { Context } from "../../types.js" */

// The tiles lie as their keys do on a number pad, where corners and junctions form a frame.
const KEYS = { ES: "7", ESW: "8", SW: "9", NES: "4", NS: "5", NSW: "6", NE: "1", NEW: "2", NW: "3", EW: "0" };

/**
 * @param {Context} context
 * @param {Draft} change
 * @returns {Tools<DraftScene>}
 */
export function createTools(context, change) {
  const { root, t } = context;
  /** @type {DraftScene} */
  let draft;
  let mode = "tiles";
  let piece = "";

  const board = createDraftBoard(context, {
    place: choosePlace,
    arrow: (arrow) => change("block", { arrow }),
  });
  const setting = context.asset("labyrinth");
  const isPlaced = (/** @type {string} */ name) => draft.tiles.some((tile) => tile[1] === name);
  /** @param {string} [other] than this one */
  const nextSouvenir = (other) => draft.loose.find((name) => name !== other && !isPlaced(name));

  /** @param {string} place */
  function choosePlace(place) {
    if (mode === "tiles") return change("point", { place });
    const put = piece;
    const isNew = put in setting.souvenirs && !isPlaced(put);
    return change("put", { piece: put, place }).then(() => {
      if (isNew && isPlaced(put) && piece === put) take(nextSouvenir() ?? put);
    });
  }

  /** @param {string} name */
  function take(name) {
    piece = name;
    draw(draft);
  }

  const tileButtons = Object.entries(KEYS).map(([sides, key]) => {
    const attributes = { type: "button", "data-lay": sides, "aria-label": setting.tiles[sides].name };
    const tile = drawTile(createTile(), setting, [sides, null, null]);
    const onclick = () => change("lay", { sides });
    return h("button", { ...attributes, "aria-keyshortcuts": key, onclick }, tile, h("kbd", {}, key));
  });
  const shapeNames = { straight: t("Straight paths"), corner: t("Corners"), junction: t("T-junctions") };
  const counts = Object.keys(shapeNames).map((shape) => h("dd", { "data-stock": shape }));
  const stock = div(
    "labe-stock",
    h("b", {}, t("Left in the box")),
    h("dl", {}, ...Object.values(shapeNames).flatMap((name, index) => [h("dt", {}, name), counts[index]])),
  );

  /** @type {Record<string, string>} */
  const names = { ...setting.souvenirs, train: t("Train"), signposts: t("Signposts"), ...setting.seats };
  /** @type {(name: string, art: string) => HTMLElement} */
  const pieceButton = (name, art) => {
    const attributes = { type: "button", class: "sg-button", title: names[name], "aria-label": names[name] };
    return h("button", { ...attributes, "data-piece": name, onclick: () => take(name) }, drawing(art));
  };
  const souvenirs = Object.keys(setting.souvenirs).map((name) => pieceButton(name, name));
  const backs = ["train", "signposts"].map((name) => pieceButton(name, `back-${name}`));
  const pawns = Object.keys(setting.seats).map((seat) => pieceButton(seat, `pawn-${seat}`));
  const players = createPlayers(context, change);
  const boxed = div("edit-pieces");

  const wholeBoard = div(
    "sg-row labe-whole",
    button(t("Empty the board"), () => change("clear"), { "data-action": "clear" }),
    button(t("Shuffle"), () => change("shuffle"), { "data-action": "shuffle" }),
  );
  const size = createChoice(t("Board"), (value) => change("size", { size: Number(value) }), "size");
  const laying = div("labe-laying", div("labe-pad", ...tileButtons), stock);
  const panes = {
    tiles: div("sg-stack", laying, wholeBoard, size.element),
    souvenirs: boxed,
    players: div("sg-stack", div("edit-pieces", ...pawns), players.element),
  };
  const modeNames = { tiles: t("Tiles"), souvenirs: t("Souvenirs"), players: t("Players") };
  const modes = createSwitch("mode", modeNames, (chosen) => {
    mode = chosen;
    take(mode === "players" ? draft.mover : (nextSouvenir() ?? draft.loose[0]));
  });
  const advice = h("p", { class: "sg-quiet", "aria-live": "polite" });

  /** @param {DraftScene} next */
  function draw(next) {
    const grid = gridOf(context, next);
    size.draw(next.sizes, `${grid.size}`);
    if (next.tiles.length !== draft?.tiles.length) {
      const inOrder = next.loose.flatMap((name) => souvenirs.filter((each) => each.dataset.piece === name));
      boxed.append(...inOrder, ...souvenirs.filter((each) => !inOrder.includes(each)), ...backs);
    }
    draft = next;
    board.draw(draft, mode === "tiles");
    players.draw(draft);
    modes.draw(mode);
    for (const [name, pane] of Object.entries(panes)) set(pane, { hidden: name !== mode });
    for (const count of counts) write(count, `${draft.stock[count.dataset.stock ?? ""]}`);
    for (const each of [...souvenirs, ...backs, ...pawns]) {
      const name = each.dataset.piece ?? "";
      set(each, { "aria-pressed": `${name === piece}`, "data-placed": isPlaced(name) });
    }
    const place = draft.cursor === grid.size ** 2 ? t("Spare tile") : grid.places[draft.cursor];
    const name = names[piece];
    const advices = {
      tiles: t("{place}: choose its tile. Tap the framed tile to turn it.", { place }),
      souvenirs: t("{name}: tap its tile. Tap it again to take it off.", { name }),
      players: t("{name}: tap the pawn's square. Tap an arrow to forbid it.", { name }),
    };
    write(advice, advices[/** @type {keyof typeof advices} */ (mode)]);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, ctrlKey, metaKey, altKey } = event;
    const [target] = event.composedPath();
    const sides = Object.entries(KEYS).find(([, each]) => each === key)?.[0];
    const isOurs =
      root.contains(/** @type {Node} */ (target)) ||
      (target === document.body && "wholePage" in root.dataset);
    if (sides && isOurs && mode === "tiles" && !(ctrlKey || metaKey || altKey)) change("lay", { sides });
  }
  onKey(context, press);

  const element = div("sg-stack labe", modes.element, advice, ...Object.values(panes));
  return { board: board.element, element, draw };
}
