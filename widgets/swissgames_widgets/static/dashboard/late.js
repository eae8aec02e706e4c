// Packs that come only when this browser needs them.

/** @import { Context } from "../types.js" */
/** @import { ShellScene } from "../generated/dashboard.js" */

/**
 * @param {Context} context
 * @param {ShellScene["loaded"][number]} pack
 * @param {string} module
 * @returns {Promise<unknown>}
 */
export function loadLate({ load, model, signal }, pack, module) {
  return new Promise((resolve) => {
    const isHere = () => /** @type {ShellScene} */ (model.get("_scene")).loaded.includes(pack);
    const stop = () => model.off("change:_scene", look);
    function look() {
      if (!isHere()) return;
      stop();
      resolve(load(`${pack}/${module}`));
    }
    if (isHere()) return look();
    model.on("change:_scene", look);
    signal.addEventListener("abort", stop);
    model.send({ kind: "load", pack }); // `context.send` is for the person's deeds, and clears a notice
  });
}
