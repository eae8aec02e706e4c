// The frame of the dashboard. Under Voilà it owns the page: its address, its title and its whole height.

import { h, set } from "../common/dom.js";
import { createSlot } from "../common/slot.js";
import { chosenLanguage, header } from "./header.js";
import { catchUpOnReturn, connectionWarning, keepDocuments, storageWarning } from "./keeping.js";
import { currentQuery, go, linkTo, markOpenGame, ownsPage, tickets, urlOf } from "./navigation.js";
import { createProjector, wasProjecting } from "./projector.js";
import { createSwitches } from "./switches.js";
import { createTypingKeeper } from "./typing.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { Shell, ShellScene } from "../generated/dashboard.js" */

// It outlives a change of language, which mounts the shell anew.
const startedViews = new WeakSet();

/**
 * @param {Context<Shell>} context
 * @param {ShellScene} first
 * @returns {Mounted<ShellScene>}
 */
export function mount(context, first) {
  const { root, signal, send } = context;
  const slot = createSlot(context, (page) => (kind, fields) => sendFrom(page.visit, kind, fields));
  let open = first.document;
  const typing = createTypingKeeper(slot.element, () => open?.id);
  const warnings = [connectionWarning(context, () => open), storageWarning(context)];
  const projector = createProjector(context);
  const top = header(context, first, linkTo(context, ""));
  const switches = createSwitches(context);
  top.lastElementChild?.before(projector.element, switches.element);
  const main = h(ownsPage() ? "main" : "div", {}, slot.element);
  const element = h("div", { class: "dash" }, top, ...warnings, main, projector.drawing);
  let visit = first.page?.visit;
  /** @type {unknown} */
  let drawn; // the visit in the slot, which is ahead of the address while a `go` is under way
  let moment = ""; // what the pen draws on

  /**
   * A page's messages name its visit, since Back or another tab may have replaced it by the time they arrive.
   * @type {(visit: unknown, kind: string, fields: Record<string, unknown>) => Promise<unknown>}
   */
  function sendFrom(visit, kind, fields) {
    const relay = /** @type {(kind: string, fields: object) => Promise<unknown>} */ (send);
    if (kind === "go") return "ticket" in fields ? relay(kind, fields) : go(context, `${fields.query}`);
    return typing.until(relay(kind, { ...fields, visit }));
  }

  /** @param {"history" | "arrival"} how */
  const followAddress = (how) => {
    const query = ownsPage() ? currentQuery() : "";
    // The next address may not name the language, and a reload must still speak it.
    const named = query.toLowerCase().match(/[?&]lang=(\w\w)/)?.[1];
    if (named && named in first.languages) chosenLanguage.write(named);
    go(context, query, how);
  };

  if (ownsPage()) {
    set(root, { "data-whole-page": true });
    document.documentElement.lang = first.lang;
    addEventListener("popstate", () => followAddress("history"), { signal });
    // A phone that wakes up finds out at once whether its kernel has lived.
    document.addEventListener("visibilitychange", () => document.hidden || send("ping"), { signal });
  }
  if (!startedViews.has(root)) {
    startedViews.add(root);
    keepDocuments(context);
    const lang = `${chosenLanguage.read()}`;
    if (!first.page && lang in first.languages) send("language", { lang });
    if (!first.page && wasProjecting.read() === true) send("projector", { on: true });
    if (!first.page) followAddress("arrival");
  }
  catchUpOnReturn(context, () => open);

  /** @param {ShellScene} scene */
  function update({ page, address, projecting, ticket, document: shown }) {
    open = shown;
    if (!page) return;
    projector.show(projecting);
    switches.show(page);
    const now = [page.visit, page.step, page.stage?.ply].join();
    if (now !== moment) projector.wipe();
    moment = now;
    slot.show(page).then(page.visit === drawn ? undefined : typing.retype);
    drawn = page.visit;
    if (page.stage) context.load(`${page.stage.game}/board/board.js`); // beside the screen's modules, not after them
    markOpenGame(page.screen === "play/screen.js" ? (shown?.id ?? "") : "");
    // After Back, the browser is at another address already.
    if (!ownsPage() || ticket < tickets.latest) return;
    const isStep = page.visit !== visit && ticket !== tickets.inPlace;
    if (urlOf(address) !== location.pathname + location.search + location.hash)
      history[isStep ? "pushState" : "replaceState"](null, "", urlOf(address));
    if (page.visit !== visit) scrollTo(0, 0);
    [visit, tickets.inPlace] = [page.visit, -1];
  }

  return { element, update };
}
