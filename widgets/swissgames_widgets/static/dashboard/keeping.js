// Keeps the open document in the library, and says so if that fails or Python has gone.

import { fill, h } from "../common/dom.js";
import { download } from "../common/files.js";
import { button } from "../common/icons.js";
import { find, isStored, library, save, trouble } from "./documents.js";
import { inflate } from "./inflate.js";
import { downloadLibrary } from "./library_file.js";
import { currentQuery, go, linkTo, ownsPage } from "./navigation.js";

/** @import { Context } from "../types.js" */
/** @import { OpenDocument, SaveEvent, Shell } from "../generated/dashboard.js" */
/** @import { Whole } from "./database.js" */

/**
 * For as long as the view lives, so that no change is missed while the shell mounts anew.
 * @param {Context<Shell>} context
 */
export function keepDocuments({ on, send, notify, t }) {
  let copied = "";
  let last = { writer: "", background: "" };

  /**
   * Python sends a background only once. A view that has missed it finds it in the library.
   * @param {SaveEvent} event
   */
  async function withBackground(event) {
    const { id, writer } = event.document;
    if (!event.content) return event;
    const { background, ...content } = event.content;
    if (background) last = { writer, background };
    const known = last.writer === writer ? last.background : (await find(id))?.packed.split("\n")[1];
    const packed = content.packed && known ? `${content.packed}\n${known}` : content.packed;
    return { ...event, content: { ...content, packed } };
  }

  on(
    "save",
    async (event) => {
      const { id, writer } = event.document;
      const copy = await save(event.content?.background === undefined ? event : await withBackground(event));
      if (copy === id || copy === copied) return;
      copied = copy;
      await send("copied", { writer, copy });
      notify(t("Another tab has changed this too. Your work here goes on as a copy, and My games has both."));
    },
    new AbortController().signal,
  );
}

/**
 * When somebody comes back to this tab, it shows what they have done in another.
 * @param {Context<Shell>} context
 * @param {() => OpenDocument | null} open
 */
export function catchUpOnReturn(context, open) {
  const { signal } = context;
  async function catchUp() {
    const before = open();
    const kept = before && !document.hidden && (await find(before.id));
    if (!kept || open()?.writer !== before.writer) return;
    if (kept.revision === before.base || kept.revision.startsWith(`${before.writer}.`)) return;
    go(context, ownsPage() ? currentQuery() : `?doc=${before.id}`, "history");
  }
  addEventListener("focus", catchUp, { signal });
  document.addEventListener("visibilitychange", catchUp, { signal });
}

/** @param {Context<Shell>} context */
export function storageWarning(context) {
  const { signal, t } = context;
  const element = h("div", { class: "dash-lost dash-unsaved", role: "alert" });
  const causes = {
    full: t(
      "This browser’s storage is full, so your latest work is not saved. Export it, or delete something.",
    ),
    blocked: t(
      "This browser does not let swissgames save anything. Export your work before you leave or reload.",
    ),
    large: t("This is too large for the browser to keep. Download it before you leave."),
  };
  function draw() {
    const cause = trouble();
    const link = h("a", { class: "sg-button", ...linkTo(context, "?page=games") }, t("My games"));
    fill(element, cause && h("p", {}, causes[cause]), cause && cause !== "large" && link);
  }
  library.addEventListener("trouble", draw, { signal });
  draw();
  return element;
}

/**
 * With no Python to ask. A game with several people's secrets stays packed.
 * @param {Whole} kept
 */
function downloadKept(kept) {
  if (kept.kind !== "game" || kept.summary.guarded !== false) return downloadLibrary([kept]);
  const [packed] = kept.packed.split("\n"); // less its background
  const bytes = Uint8Array.from(atob(packed.replace(/^1:/, "")), (letter) => letter.charCodeAt(0));
  const text = new TextDecoder().decode(inflate(bytes));
  download(`${kept.summary.game}.txt`, text.startsWith("{") ? JSON.parse(text).state.record : text);
}

/**
 * @param {Context} context
 * @param {() => OpenDocument | null} open
 */
export function connectionWarning({ root, signal, t }, open) {
  const element = h("div", { class: "dash-lost", role: "alert" });
  let isLost = false;
  /** @param {Event} event */
  async function draw(event) {
    event.preventDefault();
    isLost = /** @type {CustomEvent} */ (event).detail;
    const kept = await find(open()?.id ?? "");
    if (!isLost) return void fill(element);
    const isGame = kept?.kind === "game";
    const safe = isGame ? t("Your game is safe in this browser.") : t("Your work is safe in this browser.");
    const label = isGame && !kept.summary.guarded ? t("Download the record") : t("Download");
    fill(
      element,
      h("p", {}, t("The connection is lost."), " ", kept && isStored(kept.id) && safe),
      button(t("Reconnect"), () => location.reload(), { class: "sg-primary" }),
      kept?.isMade && button(label, () => downloadKept(kept), {}, "download"),
    );
  }
  if (ownsPage()) root.addEventListener("silence", draw, { signal });
  return element;
}
