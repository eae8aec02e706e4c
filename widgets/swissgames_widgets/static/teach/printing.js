// The browser's own Print gives the sheet. It would cut a frame off, so a copy stands in the page itself.

import { h } from "../common/dom.js";
import { ownsPage } from "../dashboard/navigation.js";

const ONLY_THE_SHEET = `
  .paper-printed { display: none; }
  @media print {
    :root, body { background: #fff !important; color-scheme: light; overflow: visible !important; }
    body > :not(.paper-printed) { display: none !important; }
    .paper-printed { display: block; }
  }`;

/**
 * In a notebook, Print still gives the notebook.
 * @param {AbortSignal} signal
 * @returns {(sheet: Document) => void} makes this the sheet that is printed
 */
export function printInPlaceOfThePage(signal) {
  const copy = h("div", { class: "paper-printed" });
  const inside = copy.attachShadow({ mode: "open" }); // keeps the sheet's styles and the page's apart
  const style = h("style");
  signal.addEventListener("abort", () => {
    copy.remove();
    style.remove();
  });
  return (sheet) => {
    if (!ownsPage() || signal.aborted) return;
    // The size and the margins of a page count only in the document's own styles.
    const pages = sheet.querySelector("style")?.textContent?.match(/@page[^}]*}/g) ?? [];
    style.textContent = [ONLY_THE_SHEET, ...pages].join("\n");
    copy.lang = sheet.documentElement.lang;
    const parts = sheet.querySelectorAll("head > style, body > main");
    inside.replaceChildren(...[...parts].map((part) => document.importNode(part, true)));
    document.head.append(style);
    document.body.append(copy);
  };
}
