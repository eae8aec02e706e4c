// Sounds and reading aloud, for the game or the lesson that the dashboard shows.

import { hasAudio, play, rest, wake } from "./tones.js";
import { createVoice, localVoice } from "./voice.js";

/** @import { Stage } from "../generated/core.js" */
/** @import { LastMove } from "../generated/labyrinth.js" */
/** @import { Context } from "../types.js" */
/** @import { Sound } from "./tones.js" */

const VOICES_MS = 1000; // how long a browser may take to list its voices

/**
 * It follows from what everybody saw of the move, so no sound gives a secret away.
 * @type {(stage: Stage) => Sound}
 */
function soundOf({ over, board }) {
  /** @type {LastMove} */
  const { arrow, found, path = [] } = Object(Object(board).last);
  if (over) return "end";
  if (found) return "find";
  if (arrow) return "push";
  return path.length > 1 ? "walk" : "step";
}

/**
 * @param {Context} context
 * @param {() => unknown} whenVoicesChange
 */
export function createSound(context, whenVoicesChange) {
  const { root, signal, t } = context;
  const voice = createVoice(context);
  const now = { sounds: false, voice: false };
  let wantsVoice = false;

  const sound = (/** @type {Sound} */ name) => now.sounds && !document.hidden && play(name);

  const observer = new MutationObserver((changes) => {
    voice.readSoon();
    const verdict = changes.find(({ target, oldValue }) => oldValue && Object(target).matches(".lesson"));
    const state = Object(verdict?.target).dataset?.state;
    if (state === "right" || state === "wrong") sound(state === "right" ? "find" : "miss");
  });
  const watched = { subtree: true, childList: true, attributeOldValue: true };
  observer.observe(root, { ...watched, attributeFilter: ["data-state"] });
  signal.addEventListener("abort", () => observer.disconnect());
  root.addEventListener("moved", (event) => sound(soundOf(Object(event).detail)), { signal });
  for (const gesture of ["click", "keydown"]) {
    root.addEventListener(gesture, () => now.sounds && wake(), { capture: true, signal });
  }
  // Safari 15's list of voices is no event target, and is there from the start.
  window.speechSynthesis?.addEventListener?.("voiceschanged", whenVoicesChange, { signal });

  return {
    /** @type {(sounds: boolean, reads: boolean) => typeof now} Returns what the device can do of that. */
    choose(sounds, reads) {
      if (now.sounds && !sounds) rest();
      if (sounds && navigator.userActivation?.hasBeenActive) wake();
      wantsVoice = reads;
      Object.assign(now, { sounds: sounds && hasAudio(), voice: reads && Boolean(localVoice(root.lang)) });
      voice.turn(now.voice);
      return now;
    },

    /**
     * Somebody has switched this on. They hear it, or read why they cannot.
     * @param {"sounds" | "voice"} name
     */
    async confirm(name) {
      if (name === "sounds") {
        if (!now.sounds) return context.notify(t("This browser cannot play sounds."));
        await wake();
        return void sound("walk");
      }
      if (!now.voice) await new Promise((resume) => setTimeout(resume, VOICES_MS));
      if (wantsVoice && !now.voice && !signal.aborted) {
        context.notify(t("This device has no voice of its own for this language, so nothing is read aloud."));
      }
    },
  };
}
