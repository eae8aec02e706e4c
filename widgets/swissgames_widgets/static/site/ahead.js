// What the page can prepare for its first screens while Python starts.

import { load } from "../loader.js";
import { standInModel } from "../stand-in.js";
import { untar } from "./tar.js";

/** @import { FirstPage } from "./types.js" */

const FIRST_NEEDED = /^(common\/app|dashboard\/(shell|lobby)|play\/screen|\w+\/board\/board)\.js$/;

/** @type {HTMLImageElement[]} The browser keeps a parsed drawing only while something holds it. */
const held = [];

/**
 * @param {Uint8Array<ArrayBuffer>} core the archive with our code
 * @param {FirstPage} page
 */
export function loadAhead(core, page) {
  const files = untar(core);
  const read = (/** @type {string} */ name) => JSON.parse(new TextDecoder().decode(files[name]));
  loadModules(read("folders.json"));
  parseDrawings(read("drawings.json"), page);
}

/**
 * The loader keeps each module by its path.
 * @param {Record<string, { modules: Record<string, string> }>} folders
 */
function loadModules(folders) {
  const { model, show } = standInModel(() => {});
  show({}, Object.fromEntries(Object.entries(folders).map(([name, folder]) => [`pack:${name}`, folder])));
  for (const path of Object.values(folders).flatMap(({ modules }) => Object.keys(modules)))
    if (FIRST_NEEDED.test(path)) load(path, model);
}

/**
 * That is half of the time that a first board takes to draw.
 * @param {Record<string, Record<string, string>>} drawings each game's addresses
 * @param {FirstPage} page
 */
async function parseDrawings(drawings, page) {
  for (const [game, urls] of Object.entries(drawings))
    for (const src of Object.values(urls)) {
      if (page.game && new URLSearchParams(page.game).get("game") !== game) break;
      held.push(Object.assign(new Image(), { src }));
      await new Promise((resolve) => setTimeout(resolve)); // the page goes on taking clicks
    }
}
