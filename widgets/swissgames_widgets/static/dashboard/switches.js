// The header's switches for sounds and for reading aloud. What they switch comes with the first use.

import { h, set } from "../common/dom.js";
import { iconButton } from "../common/icons.js";
import { stored } from "../common/storage.js";
import { loadLate } from "./late.js";

/** @import { Context } from "../types.js" */
/** @typedef {typeof import("../sound/sound.js")} SoundModule */

const SPEAKER = { path: "M4 9v6h4l5 4V5L8 9zm12 0a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12" };
const BUBBLE = { path: "M4 5h16v11h-9l-4 4v-4H4zm4 4h8m-8 3h5" };

// Only what somebody has chosen. Until then, both are on in a child's game and off in all others.
const kept = stored("sound/1");
/** @type {object | undefined} For as long as the page lives, if the browser keeps nothing. */
let unkept;

/** @param {Context} context */
export function createSwitches(context) {
  const { signal, t } = context;
  let isForChild = false;
  /** @type {Promise<ReturnType<SoundModule["createSound"]>> | undefined} */
  let sound;

  /** @param {"sounds" | "voice"} name */
  function isOn(name) {
    const chosen = Object(unkept ?? kept.read())[name];
    return !element.hidden && (typeof chosen === "boolean" ? chosen : isForChild);
  }

  const loaded = () => {
    sound ??= loadLate(context, "sound", "sound.js").then((module) =>
      /** @type {SoundModule} */ (module).createSound(context, apply),
    );
    return sound;
  };

  async function apply() {
    const ready = (sound || isOn("sounds") || isOn("voice")) && (await loaded());
    const now = ready ? ready.choose(isOn("sounds"), isOn("voice")) : { sounds: false, voice: false };
    for (const name of NAMES) set(buttons[name], { "aria-pressed": `${now[name]}` });
  }

  /** @param {"sounds" | "voice"} name */
  async function flip(name) {
    const wanted = buttons[name].getAttribute("aria-pressed") !== "true";
    const chosen = { ...Object(unkept ?? kept.read()), [name]: wanted };
    unkept = kept.write(chosen) ? undefined : chosen;
    await apply();
    if (wanted) (await loaded()).confirm(name);
  }

  const NAMES = /** @type {const} */ (["sounds", "voice"]);
  const buttons = {
    sounds: iconButton(SPEAKER, t("Sounds"), () => flip("sounds"), "sounds"),
    voice: iconButton(BUBBLE, t("Read aloud"), () => flip("voice"), "voice"),
  };
  const element = h("span", { class: "dash-switches", hidden: true }, buttons.sounds, buttons.voice);
  addEventListener("storage", apply, { signal });

  return {
    element,
    /** @type {(page: { screen: string, guide?: string }) => void} */
    show({ screen, guide }) {
      const hidden = screen !== "play/screen.js" && screen !== "lesson/screen.js";
      if (hidden === element.hidden && isForChild === Boolean(guide)) return;
      [element.hidden, isForChild] = [hidden, Boolean(guide)];
      apply();
    },
  };
}
