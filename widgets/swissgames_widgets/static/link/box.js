// A link for someone else, as core/links.py makes it: its whole address, and who can open it.

import { fill, h } from "../common/dom.js";
import { button } from "../common/icons.js";

/** @import { Context } from "../types.js" */

export const LINK = {
  path: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
};
const OWN_COMPUTER = /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/;

/** @param {string} href */
export const isForThisComputer = (href) => OWN_COMPUTER.test(new URL(href).hostname);

/**
 * A text in a field, with a button that copies it.
 * @type {(context: Context, label: string, name: string, value: string) => HTMLElement}
 */
export function copyable({ t }, label, name, value) {
  const field = h("input", { class: "sg-field", readonly: true, value, "data-share": name });
  field.addEventListener("focus", () => field.select());
  const copy = button(t("Copy"), copyValue, { "aria-live": "polite" });
  async function copyValue() {
    field.select();
    // Without https there is no clipboard to ask.
    const isCopied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    if (isCopied || document.execCommand("copy")) fill(copy, t("Copied"));
  }
  return h("div", { class: "link-copy" }, h("label", {}, label, field), copy);
}

/** @type {(context: Context, link: string, hasFile: boolean) => { href: string, reach: string, note: string }} */
function resolve({ root, t }, link, hasFile) {
  const isToSite = link.includes("#?");
  if (isToSite && !isForThisComputer(link))
    return {
      href: link,
      reach: "site",
      note: t("This link lasts. It opens for anybody, with nothing to install."),
    };
  if (!isToSite && !link.startsWith("?")) {
    const note = t(
      "This link lasts. It starts a Binder session for whoever opens it, which can take a few minutes.",
    );
    return { href: link, reach: "binder", note };
  }
  if (!isToSite && !("wholePage" in root.dataset)) {
    const note = t(
      "A notebook has no address for others. Put this after the address of a dashboard, or share the file.",
    );
    return { href: link, reach: "notebook", note };
  }
  // Never the present query, which may hold a token.
  const href = isToSite ? link : location.origin + location.pathname + link;
  return isForThisComputer(href)
    ? {
        href,
        reach: "computer",
        note: hasFile
          ? t("This link works on this computer alone. For other people, share the file.")
          : t("This link works on this computer alone."),
      }
    : {
        href,
        reach: "page",
        note: hasFile
          ? t("This link works for those who can open this page. For others, share the file.")
          : t("This link works for those who can open this page."),
      };
}

/**
 * @param {Context} context
 * @param {string | null} link null if it would be too long
 * @param {() => unknown} [saveFile] downloads a file that holds what the link does
 */
export function linkBox(context, link, saveFile) {
  const { t } = context;
  const { href, reach, note } = link
    ? resolve(context, link, Boolean(saveFile))
    : { href: "", reach: "none", note: t("This is too long for a link. Share the file.") };
  return h(
    "div",
    { class: "sg-stack link-box", "data-reach": reach },
    href && copyable(context, t("Link"), "link", href),
    h("p", {}, note),
    reach !== "binder" &&
      saveFile &&
      button(t("Download the file"), saveFile, { "data-action": "link-file" }, "download"),
  );
}
