// A game's board with its status line and side panel. Moves that arrive together are shown one by one.

import { confetti } from "./confetti.js";
import { div, h, set, write } from "./dom.js";
import { hurry, pause } from "./motion.js";

/** @import { BoardActions, Context, GameBoard, ShownStage } from "../types.js" */

const MOST_WAITING = 16; // beyond this, skip ahead
const PAUSE_BETWEEN_MOVES_MS = 180;

/**
 * @param {Context} context
 * @param {string} game
 * @param {{ play(move: string, ply: number, autoPass?: boolean): Promise<unknown>, pick?: BoardActions["pick"] }} actions
 */
export async function createStage(context, game, { play, pick = () => false }) {
  /** @type {{ stage: ShownStage, whenDrawn?: () => void }[]} */
  const waiting = [];
  /** @type {ShownStage} */
  let shown;
  let isAnimating = false;
  let sentAt = -1;

  /** @type {(move: string, autoPass?: boolean) => Promise<void>} */
  async function playMove(move, autoPass) {
    if (sentAt === shown.ply) return;
    sentAt = shown.ply;
    hurry(element);
    await play(move, shown.ply, autoPass);
    sentAt = -1;
  }

  /** @type {GameBoard} */
  const board = (await context.load(`${game}/board/board.js`)).createBoard(context, { play: playMove, pick });
  context.onDrawn((overlay) => board.drawOverlay("user", overlay), context.signal);
  const seatIcon = h("span", { class: "sg-seat-icon" });
  const statusText = h("span");
  const said = h("span", { class: "sg-unseen" });
  const status = h("p", { class: "sg-status", role: "status" }, said, seatIcon, statusText);
  const table = div("sg-table", board.element);
  const side = div("sg-side", board.panel);
  const element = div("sg-stage", status, table, side);

  /**
   * @param {ShownStage} stage
   * @param {() => void} [whenDrawn]
   */
  async function draw(stage, whenDrawn) {
    const moved = !stage.cut && stage.ply - (stage.plies ?? 1) === shown?.ply;
    shown = stage;
    const motion = board.draw(stage, moved);
    set(element, { "data-game": game, "data-ply": stage.ply, "data-over": stage.over });
    set(seatIcon, { "data-seat": stage.seat });
    write(said, stage.said && `${stage.said} `);
    write(statusText, stage.status);
    whenDrawn?.();
    if (moved) element.dispatchEvent(new CustomEvent("moved", { bubbles: true, detail: stage }));
    await motion;
    if (moved && stage.over) confetti(table, { count: 90, reach: table.clientHeight / 2 });
    if (moved && waiting.length) await pause(element, PAUSE_BETWEEN_MOVES_MS);
  }

  /**
   * `whenDrawn` keeps whatever else describes this moment in step with the board.
   * @param {ShownStage} stage
   * @param {() => void} [whenDrawn]
   */
  async function show(stage, whenDrawn) {
    const follows = stage.cut ? -1 : stage.ply - (waiting.at(-1)?.stage ?? shown)?.ply;
    if (
      !(follows === 0 || follows === (stage.plies ?? 1)) ||
      waiting.length > MOST_WAITING ||
      stage.curtain
    ) {
      waiting.length = 0;
      hurry(element);
    }
    waiting.push({ stage, whenDrawn });
    if (isAnimating) return;
    isAnimating = true;
    try {
      for (let next = waiting.shift(); next && !context.signal.aborted; next = waiting.shift()) {
        await draw(next.stage, next.whenDrawn);
      }
    } finally {
      isAnimating = false;
    }
  }

  return { element, status, table, side, board, show, play: playMove };
}
