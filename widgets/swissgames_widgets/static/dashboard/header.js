// The bar over every page: the way home, and the language.

import { h, svg } from "../common/dom.js";
import { stored } from "../common/storage.js";

/** @import { Attributes } from "../common/dom.js" */
/** @import { FrameScene } from "../generated/dashboard.js" */
/** @import { Context } from "../types.js" */

export const chosenLanguage = stored("language/1");
let awaited = ""; // the language that was last chosen, until Python has answered

/**
 * Each arrow key in the list is a change of language, which draws the header anew. The keyboard stays.
 * @param {HTMLElement} root
 * @param {HTMLSelectElement} choice
 */
function takeOverFocus(root, choice) {
  if (!root.querySelector(".dash-header select:focus")) return;
  const observer = new MutationObserver(() => {
    if (!choice.isConnected) return;
    observer.disconnect();
    choice.value = awaited || choice.value;
    choice.focus({ preventScroll: true });
  });
  observer.observe(root, { subtree: true, childList: true });
}

/**
 * @param {Context<(kind: "language", fields: { lang: string }) => unknown>} context
 * @param {FrameScene} scene
 * @param {Attributes} homeLink
 */
export function header({ root, send, t }, { languages, lang }, homeLink) {
  const choice = h(
    "select",
    { class: "sg-field", "aria-label": t("Language") },
    ...Object.entries(languages).map(([code, name]) =>
      h("option", { value: code, lang: code, selected: code === lang }, name),
    ),
  );
  takeOverFocus(root, choice);
  choice.addEventListener("change", async () => {
    const chosen = choice.value;
    awaited = chosen;
    chosenLanguage.write(chosen);
    const address = new URL(location.href);
    if (address.searchParams.has("lang")) {
      address.searchParams.delete("lang"); // else a reload would undo the choice
      history.replaceState(history.state, "", address);
    }
    await send("language", { lang: chosen });
    if (awaited === chosen) awaited = "";
  });
  const peaks = svg(
    "svg",
    { viewBox: "0 0 32 32", "aria-hidden": "true" },
    svg("rect", { width: 32, height: 32, rx: 7, fill: "#c0261f" }),
    svg("path", { d: "M4 24 13 8l5 9 3-4 7 11z", fill: "#fff" }),
  );
  const home = h("a", { class: "dash-home", title: t("First page"), ...homeLink }, peaks, "swissgames");
  return h("header", { class: "dash-header" }, home, choice);
}
