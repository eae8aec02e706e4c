import { h, refill } from "../../common/dom.js";

/** @import { BoardScene, GridSetting, Setting } from "../../generated/labyrinth.js" */

/**
 * @param {string} name
 * @param {string} [kind]
 */
export const drawing = (name, kind = "") => h("span", { class: `lab-art ${kind}`, "data-art": name });

export const createTile = () => h("span", { class: "lab-tile" });

/**
 * @param {HTMLElement} element from `createTile`
 * @param {Setting & Partial<GridSetting>} setting with the grid, if there is a `place`
 * @param {BoardScene["tiles"][0]} tile
 * @param {number} [place] on the board, which may be fixed or somebody's home
 */
export function drawTile(element, setting, tile, place = -1) {
  refill(element, tile, () => {
    const [sides, souvenir, back] = tile;
    const { fixed = [], homes = {} } = setting;
    const { shape, quarters } = setting.tiles[sides];
    const ground = drawing(`tile-${shape}${fixed.includes(place) ? "-fixed" : ""}`, "lab-ground");
    ground.style.rotate = `${quarters * 90}deg`;
    const home = Object.keys(homes).find((seat) => homes[seat] === place);
    return [
      ground,
      home && drawing(`home-${home}`, "lab-emblem"),
      souvenir && drawing(souvenir, "lab-emblem"),
      back && drawing(`back-${back}`, "lab-known-back"),
    ];
  });
  return element;
}
