// For a child who cannot read: a picture of what to do next, and a hand that points on the board.

import { h, refill, set } from "../../common/dom.js";
import { drawing } from "../board/tile.js";

/** @import { Stage } from "../../generated/core.js" */
/** @import { BoardScene } from "../../generated/labyrinth.js" */
/** @import { Context } from "../../types.js" */

/** @type {(kind: string, ...children: HTMLElement[]) => HTMLElement} */
const part = (kind, ...children) => h("span", { class: `guide-${kind}` }, ...children);

/** @type {(scene: BoardScene) => "push" | "walk" | "wait" | "over"} */
function nextOf({ step, pushes, walks }) {
  if (step === "over") return "over";
  if (Object.keys(pushes).length) return "push";
  return Object.keys(walks).length ? "walk" : "wait";
}

/**
 * Where a child would walk: to one of the open cards or home, or else as near to one as they can get.
 * @param {BoardScene} scene
 * @param {HTMLElement} table
 */
function destination({ players, mover, tiles, walks }, table) {
  const size = Math.sqrt(tiles.length - 1);
  const goals = [...table.querySelectorAll("[data-square]")].flatMap((square, index) =>
    square.hasAttribute("data-goal") ? index : [],
  );
  /** @type {(one: number, other: number) => number} */
  const apart = (one, other) =>
    Math.abs((one % size) - (other % size)) + Math.abs(Math.floor(one / size) - Math.floor(other / size));
  const ways = Object.entries(walks).map(([square, path]) => {
    const end = path[path.length - 1];
    return {
      square,
      end,
      steps: path.length - 1,
      left: Math.min(2 * size, ...goals.map((goal) => apart(end, goal))),
    };
  });
  const [best] = ways.sort((one, other) => one.left - other.left || one.steps - other.steps);
  const hasCards = players.some(({ seat, left }) => seat === mover && left);
  const goal = best?.left === 0 && (hasCards ? tiles[best.end][1] : `home-${mover}`);
  return { square: best?.steps ? best.square : "", goal };
}

/**
 * @param {Context} context
 * @param {{ element: HTMLElement, table: HTMLElement }} stage
 */
export function createGuide({ signal, t }, stage) {
  const element = h("div", { class: "guide", role: "img" });
  const labels = {
    push: t("Next: tap a yellow arrow."),
    walk: t("Next: tap a lit square."),
    wait: t("Next: wait for your turn."),
    over: t("The game is over."),
  };

  // A finger's first tap only shows the push, so the hand asks for a second.
  function pointAtPreview() {
    const previewed = stage.table.querySelector("[data-preview]")?.getAttribute("data-preview");
    for (const arrow of stage.table.querySelectorAll("[data-arrow]")) {
      set(arrow, { "data-again": arrow.getAttribute("data-arrow") === previewed });
    }
  }
  const observer = new MutationObserver(pointAtPreview);
  observer.observe(stage.table, { subtree: true, attributeFilter: ["data-preview"] });
  signal.addEventListener("abort", () => observer.disconnect());
  stage.element.classList.add("guided");

  /** @param {Stage} shown */
  function draw(shown) {
    const scene = /** @type {BoardScene} */ (shown.board);
    const [next, { square, goal }] = [nextOf(scene), destination(scene, stage.table)];
    for (const each of stage.table.querySelectorAll("[data-square]")) {
      set(each, { "data-pointed": each.getAttribute("data-square") === square });
    }
    set(stage.element, { "data-stays": next === "walk" && !square });
    const pawn = () => drawing(`pawn-${scene.mover}`);
    const tile = (/** @type {string} */ shape) => drawing(`tile-${shape}`, "guide-tile");
    const pictures = {
      push: () => [
        pawn(),
        part("arrow", part("hand")),
        part("row", tile("corner"), tile("straight"), tile("junction")),
      ],
      walk: () => {
        const end = goal
          ? part("goal", drawing(goal), part("hand"))
          : part("lit", tile("straight"), part("hand"));
        return square ? [part("walker", pawn()), part("dots"), end] : [part("lit", pawn(), part("hand"))];
      },
      wait: () => [pawn(), part("hourglass")],
      over: () => [pawn(), drawing(`home-${scene.mover}`)],
    };
    set(element, { "data-next": next, "data-seat": scene.mover, "aria-label": labels[next] });
    refill(element, [next, scene.mover, goal, !square], pictures[next]);
  }

  return { element, draw };
}
