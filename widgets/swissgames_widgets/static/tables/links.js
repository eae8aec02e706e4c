// Links for other devices: their QR codes, and a word on who can open them.

import { openDialog } from "../common/dialog.js";
import { div, h } from "../common/dom.js";
import { select } from "../common/forms.js";
import { button } from "../common/icons.js";
import { isForThisComputer } from "../link/box.js";

/** @import { Context } from "../types.js" */
/** @import { QrLink, Reach } from "../generated/tables.js" */

export const QR = {
  path: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2zM20 14v.1M14 20v.1",
};
const COPY = { path: "M9 9h11v11H9zM5 15H4V4h11v1" };

/** @param {(Node | string)[]} content */
const warning = (...content) => h("p", { class: "sg-callout tab-warning" }, ...content);

/** @type {(context: Context, link: QrLink) => HTMLElement} */
export const qrCode = ({ t }, { qr }) => h("img", { class: "tab-qr", src: qr, alt: t("QR code") });

/** @type {(context: Context, link: QrLink) => HTMLElement} */
export function copyButton({ t }, { href }) {
  const made = button(t("Copy the link"), copy, { "aria-live": "polite" }, COPY);
  function copy() {
    // The newer clipboard is only for https, which a room's network lacks.
    const field = h("input", { class: "sg-unseen", value: href, readonly: true });
    made.after(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    made.focus();
    if (isCopied) made.lastChild?.replaceWith(h("span", {}, t("Copied")));
  }
  return made;
}

/** @type {(context: Context, title: string, text: string, link: QrLink) => HTMLDialogElement} */
export function showLink(context, title, text, link) {
  const address = h("a", { href: link.href, target: "_blank", class: "tab-address" }, link.href);
  const sheet = [h("p", {}, text), qrCode(context, link), address, copyButton(context, link)];
  const alone = isForThisComputer(link.href) && context.t("This link works on this computer alone.");
  if (alone) sheet.push(warning(alone));
  return openDialog(context, title, div("tab-link-sheet", ...sheet));
}

/** @type {(context: Context<(kind: "choose_address", fields: { address: string }) => unknown>, reach: Reach) => HTMLElement | null} */
export function reachNote({ send, t }, { to, addresses }) {
  if (to === "web") return null;
  if (to === "binder") {
    const text = t(
      "Binder ends this session after six hours at most, and about ten minutes after the last player has left. Its tables and classes go with it.",
    );
    return warning(text);
  }
  if (to === "offline")
    return warning(t("This computer is on no network. Join the room’s Wi-Fi, then reload."));
  if (to === "computer") {
    const text = t("Other devices cannot join yet. Stop swissgames, and start it again with this command:");
    return warning(text, " ", h("code", {}, "swissgames --lan"));
  }
  const choice = select(
    { "aria-label": t("This computer’s address") },
    addresses.map((each) => [each, each]),
  );
  choice.addEventListener("change", async () => {
    await send("choose_address", { address: choice.value });
    choice.selectedIndex = 0; // if the server has taken it, a new list is on the page by now
  });
  return h(
    "p",
    { class: "sg-quiet tab-reach" },
    t("Open to devices on the same network as this computer."),
    addresses.length > 1 && choice,
  );
}
