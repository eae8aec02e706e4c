// Around every page without a kernel: the header, a lost connection, and the teacher's pause.

import { div, fill, h, set } from "../common/dom.js";
import { downloadButton } from "../common/files.js";
import { icon } from "../common/icons.js";
import { createSlot } from "../common/slot.js";
import { stored } from "../common/storage.js";
import { header } from "../dashboard/header.js";
import { downloadResults, forgetDeleted, keptResults } from "./results.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { Drawing, Session, SessionScene } from "../generated/tables.js" */

export const pupilsKey = stored("pupil/1"); // for a pupil who scans the code again
const GRACE_MS = 700; // a connection that is mended sooner needs no word

/** @type {(context: Context, name: string) => string} */
export const drawingUrl = ({ asset }, name) => /** @type {Drawing} */ (asset(`drawing:${name}`)).url;

/**
 * @param {Context<Session>} context
 * @param {SessionScene} first
 * @returns {Mounted<SessionScene>}
 */
export function mount(context, first) {
  const { root, signal, t } = context;
  const slot = createSlot(context);
  const lost = h("div", { class: "dash-lost tab-lost", role: "alert" });
  const pause = h("div", { class: "tab-pause", role: "alert" });
  const main = h("main", {}, slot.element);
  const top = header(context, first, { href: first.home, title: first.home && t("First page") });
  let timer = 0;
  /** @type {SessionScene["page"]["visit"]} */
  let remembered = "";
  let visit = "";
  let shownKey = "";

  function tellLoss() {
    const copy = keptResults().find(({ id }) => id === shownKey);
    fill(
      lost,
      t("The connection is lost. This page will carry on by itself."),
      copy && downloadButton(t("Download the results (CSV)"), "kept-results", () => downloadResults(copy)),
    );
  }

  context.on(
    "connection",
    ({ isUp }) => {
      set(root, { "data-connected": isUp });
      if (isUp) {
        clearTimeout(timer);
        timer = 0;
        fill(lost);
      } else {
        timer ||= setTimeout(tellLoss, GRACE_MS);
      }
    },
    signal,
  );
  root.addEventListener("silence", (event) => event.preventDefault(), { signal });
  set(root, { "data-whole-page": true, "data-connected": true });
  document.documentElement.lang = first.lang;

  /** @param {SessionScene} scene */
  function update({ page, paused, isPupil, key, binder }) {
    shownKey = key;
    if (binder) forgetDeleted(binder);
    if (isPupil && page.visit !== remembered) pupilsKey.write(key);
    remembered = page.visit;
    // Two classes have the same kind of page, and nothing of one may stay on the other's.
    const now = `${key} ${page.visit}`;
    slot.show({ ...page, visit: now });
    if (visit && now !== visit) {
      scrollTo(0, 0);
      context.notify("");
    }
    visit = now;
    if (paused === main.inert) return;
    main.inert = paused;
    for (const dialog of paused ? root.querySelectorAll("dialog") : []) dialog.close();
    const words = [icon("pause"), h("h1", {}, t("Paused")), h("p", {}, t("Please look to the front."))];
    fill(pause, ...(paused ? words : []));
  }

  return { element: div("dash", top, lost, main, pause), update };
}
