// The site's page: the widgets' loader on a stand-in model, whose other end is Python in a worker.

import loader, { load } from "../loader.js";
import { standInModel } from "../stand-in.js";

/** @import { Json } from "../types.js" */
/** @import { FirstPage } from "./types.js" */

const DRAWN = ".sg-view main > .sg-slot > *";
const FIRST_NEEDED = /^(common\/app|dashboard\/(shell|lobby)|play\/screen|\w+\/board\/board)\.js$/;
const DRAWING_MS = 1500; // the first board is drawn before the second worker starts
const REST_MS = 4000; // until the page fetches what it needs offline, if nobody has moved by then

/** @param {FirstPage} page */
export function run(page) {
  const prepare = once(keepForOffline);
  const startJobs = once(() => setTimeout(() => page.worker.postMessage({ kind: "prepare" }), DRAWING_MS));
  /** @type {Json} The last message that asked for an address. */
  let going = {};

  const { model, tell, show } = standInModel((message) => {
    if (message.kind === "go") going = message;
    page.worker.postMessage({ kind: "message", content: JSON.stringify(message) });
    // There is no connection to lose. A worker that fails says so, and a busy one answers later.
    queueMicrotask(() => tell({ kind: "working", id: message.id }));
    if (message.kind === "move") setTimeout(prepare, 500);
  });

  const draw = once(async () => {
    const el = document.createElement("div");
    document.body.append(el);
    await loader.render({ model, el });
    await takeOver(page);
    setTimeout(prepare, REST_MS);
    // While the visitor chooses.
    for (const { game } of page.chosen ? [] : (model.get("_scene").page?.games ?? []))
      page.worker.postMessage({ kind: "import", content: game });
  });

  /** @param {Json} data */
  function hear(data) {
    if (data.modules) return loadAhead(data.modules);
    if (typeof data !== "string") return;
    const { message, scene, assets } = JSON.parse(data);
    if (message?.kind === "reply" && message.id === going.id) page.miss(message.error ? going.query : "");
    if (message) return tell(message);
    for (const name of Object.keys(assets)) assets[name] ??= model.get("_assets")[name];
    show(scene, assets);
    if (scene.page?.stage) startJobs();
    draw();
  }

  page.worker.onmessage = ({ data }) => hear(data);
  for (const data of page.early.splice(0)) hear(data);
}

/**
 * While Python starts. The loader keeps each module by its path, so the first screens find theirs ready.
 * @param {Record<string, string>} modules
 */
function loadAhead(modules) {
  const { model, show } = standInModel(() => {});
  const packs = Object.keys(modules).map((path) => [`pack:${path.replace(/\/[^/]*$/, "")}`, { modules }]);
  show({}, Object.fromEntries(packs));
  for (const path of Object.keys(modules)) if (FIRST_NEEDED.test(path)) load(path, model);
}

/** @param {() => unknown} deed */
function once(deed) {
  let isDone = false;
  return () => {
    if (!isDone) deed();
    isDone = true;
  };
}

/** @param {() => unknown} condition */
async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 8));
}

/**
 * The live page takes the place of the plain one, with its focus and the click that it took.
 * @param {FirstPage} page
 */
async function takeOver(page) {
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  await until(() => all(DRAWN).length && !page.isPressed);
  if (page.chosen && !all(".sg-view .lobby").length) {
    all(".sg-view .dash-home")[0].click(); // an unfinished game has opened, but the click came first
    await until(() => all(".sg-view .lobby").length);
  }
  const controls = ":is(.dash-home, select, .lobby-game button, .lobby-link)";
  const focused = all(`#first ${controls}`).indexOf(/** @type {HTMLElement} */ (document.activeElement));
  for (const each of all("#first, #first-styles, #loading")) each.remove();
  if (all("#progress[data-busy]").length) page.tell("");
  if (all(".lobby").length) all(controls)[focused]?.focus({ preventScroll: true });
  if (page.chosen) all(page.chosen[0])[page.chosen[1]]?.click();
}

/** Over plain HTTP there is no service worker, and the site needs its host. */
async function keepForOffline() {
  addEventListener("online", keepForOffline); // a lost network breaks the fetching off
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    await registration.update();
    registration.active?.postMessage(SITE.release);
  } catch {
    // It is offline, or the browser keeps nothing. The next visit tries again.
  }
}
