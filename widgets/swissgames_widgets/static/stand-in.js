// What the loader needs of a widget's model, for a page that has no widgets.

/** @import { Json, Model } from "./types.js" */

/** @param {Model["send"]} send */
export function standInModel(send) {
  /** @type {Record<string, Json>} */
  const state = { _assets: {} };
  /** @type {Map<string, Set<(message: Json) => void>>} */
  const listeners = new Map();
  /** @type {Model} */
  const model = {
    get: (name) => state[name],
    on: (event, listener) => void listeners.set(event, (listeners.get(event) ?? new Set()).add(listener)),
    off: (event, listener) => void listeners.get(event)?.delete(listener),
    send,
  };

  /** @type {(event: string, message?: Json) => void} */
  function fire(event, message) {
    for (const listener of [...(listeners.get(event) ?? [])]) listener(message);
  }

  return {
    model,
    /** @param {Json} message */
    tell: (message) => fire("msg:custom", message),
    /** @type {(scene: Json, assets: Json) => void} */
    show(scene, assets) {
      Object.assign(state, { _scene: scene, _assets: assets });
      fire("change:_scene");
    },
  };
}
