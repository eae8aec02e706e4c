// Beside the board: the spare to turn, the card, and everybody's progress.

import { aside, div, h, refill, set, write } from "../../common/dom.js";
import { button, iconButton, seatIcon } from "../../common/icons.js";
import { createCard } from "./card.js";
import { gridOf } from "./frame.js";
import { createTile, drawing, drawTile } from "./tile.js";

/** @import { Stage } from "../../generated/core.js" */
/** @import { BoardScene, Player } from "../../generated/labyrinth.js" */
/** @import { PlayScreen } from "../../generated/play.js" */
/** @import { Context } from "../../types.js" */

/**
 * @param {Context<PlayScreen>} context
 * @param {{ turn(by: number): void, play(move: string): void, peek(goals: string[]): void }} actions
 */
export function createPanel(context, { turn, play, peek }) {
  const { t } = context;
  const setting = context.asset("labyrinth");
  const tile = createTile();
  const spare = h("span", { class: "lab-panel-spare" }, tile);
  const left = iconButton("turnLeft", t("Turn the spare left"), () => turn(-1));
  const right = iconButton("turnRight", t("Turn the spare right"), () => turn(1));
  const turning = div("lab-turning", left, spare, right);
  const caption = h("p", { class: "sg-quiet" });
  let ownSquare = "";
  const stay = button(t("Stay here"), () => play(ownSquare), { "data-action": "stay" });
  const skip = button(t("Skip this turn"), () => play("pass"), { "data-action": "pass" });
  const event = h("span", { class: "lab-event" });
  const card = createCard(context, peek);
  const spoken = h("p", { class: "sg-unseen", "aria-live": "polite" });
  const players = h("ul", { class: "lab-players sg-players sg-box", "aria-label": t("Players") });
  const tools = div("lab-spare-tools sg-box", turning, event, caption, stay, skip);
  const hand = div("lab-hand", tools, card.element);
  const element = div("sg-stack", hand, spoken, players);

  /** @type {(souvenir: string, kind: string, label: string) => HTMLElement} */
  const token = (souvenir, kind, label) =>
    set(drawing(souvenir, `lab-token ${kind}`), { role: "img", "aria-label": label, title: label });

  /** @type {(player: Player, scene: BoardScene, sitter: string) => HTMLElement} */
  function playerRow({ seat, left: toFind, found, cards }, { mover, viewer }, sitter) {
    const open = seat === viewer && cards.length === 1 ? [] : cards;
    const names = setting.souvenirs;
    return h(
      "li",
      { "data-seat": seat, "aria-current": seat === mover && "true" },
      seatIcon(seat),
      h("span", {}, h("b", {}, setting.seats[seat]), " ", aside(sitter)),
      h(
        "span",
        { class: "lab-score" },
        t("{found} of {all}", { found: found.length, all: found.length + toFind }),
      ),
      h(
        "span",
        { class: "sg-row lab-tokens" },
        ...found.map((each) => token(each, "lab-found", t("Found: {name}", { name: names[each] }))),
        ...open.map((each) => token(each, "lab-wanted", t("To find: {name}", { name: names[each] }))),
        ...Array.from({ length: toFind - open.length }, () => h("span", { class: "lab-token" })),
      ),
    );
  }

  /**
   * @param {BoardScene} scene
   * @param {string | null} previewed the arrow that one more tap would play
   */
  function drawSpare(scene, previewed) {
    const canPush = Object.keys(scene.pushes).length > 0;
    const canWalk = Object.keys(scene.walks).length > 0;
    drawTile(tile, setting, scene.tiles[scene.tiles.length - 1]);
    for (const each of [left, right]) set(each, { hidden: !canPush });
    set(stay, { hidden: !canWalk });
    set(skip, { hidden: !scene.canPass });
    set(turning, { hidden: Boolean(scene.event) });
    set(event, { hidden: !scene.event });
    refill(event, scene.event, () => [scene.event && drawing(`back-${scene.event}`)]);
    set(caption, { hidden: canWalk || scene.canPass, "data-spoken": Boolean(previewed) });
    write(caption, previewed ? t("Tap the arrow again to push") : t("Spare tile"));
  }

  /**
   * @param {BoardScene} scene
   * @param {Stage} stage
   */
  function draw(scene, { sitters = {}, names, peek: mayPeek = [] }) {
    const playerOf = (/** @type {string} */ seat) => scene.players.find((each) => each.seat === seat);
    const mover = playerOf(scene.mover) ?? scene.players[0];
    ownSquare = gridOf(context, scene).places[mover.square];
    set(hand, { hidden: scene.step === "over" });
    card.draw(
      playerOf(scene.viewer ?? "") ?? mover,
      mayPeek.flatMap((seat) => playerOf(seat) ?? []),
      names,
    );
    const reachable = Object.entries(scene.walks).map(([square, path]) => {
      const souvenir = scene.tiles[path[path.length - 1]][1];
      return souvenir ? `${square} (${setting.souvenirs[souvenir]})` : square;
    });
    write(
      spoken,
      reachable.length ? t("You can walk to: {squares}.", { squares: reachable.join(", ") }) : "",
    );
    const progress = scene.players.map(({ square, ...rest }) => rest);
    refill(players, [progress, scene.mover, scene.viewer, sitters], () =>
      scene.players.map((player) => playerRow(player, scene, sitters[player.seat] ?? "")),
    );
  }

  return { element, spare, tile, draw, drawSpare };
}
