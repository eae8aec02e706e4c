// In the dashboard: on to the page of a table or a class, which needs no kernel.

import { div, h, smallPrint } from "../common/dom.js";
import { button } from "../common/icons.js";
import { stored } from "../common/storage.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { Shell } from "../generated/dashboard.js" */
/** @import { Redirect, RedirectScene } from "../generated/dashboard.js" */

/**
 * @param {Context<Redirect & Shell>} context
 * @param {RedirectScene} scene
 * @returns {Mounted<RedirectScene>}
 */
export function mount({ send, t }, { isOpen, oneScreen, drawing }) {
  if (isOpen && document.body.dataset.voila) {
    send("destination").then((destination) => {
      if (!destination) return;
      stored("luggage/1", "sessionStorage").write(destination.pendingGame);
      location.replace(destination.address);
    });
    return {
      element: h("p", { class: "redirect", role: "status" }, t("Setting up the table…")),
      update() {},
    };
  }
  const playHere = () => (oneScreen ? send("start", oneScreen) : send("go", { query: "" }));
  const element = div(
    "redirect",
    h("img", { src: drawing, alt: "" }),
    h("h1", {}, t("Other devices cannot join here")),
    h("p", {}, t("Several people can still play at this one screen. Each player’s secrets stay covered.")),
    button(t("Play at this screen"), playHere, { class: "sg-primary" }, "play"),
    smallPrint(t("To let phones and tablets join, run this command on your own computer:")),
    h("code", {}, "swissgames --lan"),
    document.body.dataset.voila === "site" &&
      smallPrint(t("That computer needs Python, and swissgames installed as its README describes.")),
  );
  return { element, update() {} };
}
