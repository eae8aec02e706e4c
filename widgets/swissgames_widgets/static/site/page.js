// The site's page: the widgets' loader on a stand-in model, whose other end is Python in a worker.

import loader from "../loader.js";
import { standInModel } from "../stand-in.js";
import { loadAhead } from "./ahead.js";

/** @import { Json } from "../types.js" */
/** @import { FirstPage } from "./types.js" */

const DRAWN = ".sg-view main > .sg-slot > *";
const DEAL_ID = 0; // the page's own messages count from 1
const DRAWING_MS = 1500; // the first board is drawn before the second worker starts
const REST_MS = 4000; // until the page fetches what it needs offline, if nobody has moved by then

/**
 * @param {FirstPage} page
 * @param {Promise<Uint8Array<ArrayBuffer> | undefined>} core the archive with our code
 */
export function run(page, core) {
  const prepare = once(keepForOffline);
  const startJobs = once(() => setTimeout(() => page.worker.postMessage({ kind: "prepare" }), DRAWING_MS));
  /** @type {Json} The last message that asked for an address. */
  let going = {};
  /** @type {[scene: Json, assets: Json]} */
  let latest = [{}, {}];
  let isDealing = false;

  /** @param {Json} message */
  const post = (message) => page.worker.postMessage({ kind: "message", content: JSON.stringify(message) });

  /** The live first page is then never drawn, and so leaves no entry of its own for Back. */
  function startChosenGame() {
    history.replaceState(null, "", location.pathname); // else Back would bring `?lang=` back
    history.pushState(null, "", location.href);
    post({ kind: "start", query: page.game, id: DEAL_ID });
    [page.started, isDealing] = [page.game, true];
  }

  const { model, tell, show } = standInModel((message) => {
    post(message);
    if (message.kind === "go") {
      going = message;
      if (page.game && !page.started && !message.saved && !model.get("_scene").page) startChosenGame();
    }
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
    const shown = model.get("_scene").page;
    for (const { game } of !page.chosen && shown?.screen === "dashboard/lobby.js" ? shown.games : [])
      page.worker.postMessage({ kind: "import", content: game });
  });

  /** @param {Json} data */
  function hear(data) {
    if (typeof data !== "string") return;
    const { message, scene, assets } = JSON.parse(data);
    if (message?.kind === "reply" && message.id === going.id) page.miss(message.error ? going.query : "");
    if (message?.id === DEAL_ID) {
      isDealing = false;
      show(...latest);
    }
    if (message) return tell(message);
    for (const name of Object.keys(assets)) assets[name] ??= latest[1][name];
    latest = [scene, assets];
    if (!isDealing || scene.page?.stage) show(scene, assets);
    if (scene.page?.stage) startJobs();
    draw();
  }

  // The live page reads the chosen language only once, and the plain one shows for longer than that.
  document.querySelector("#first")?.addEventListener("change", () => {
    post({ kind: "language", lang: document.documentElement.lang });
  });
  page.worker.onmessage = ({ data }) => hear(data);
  for (const data of page.early.splice(0)) hear(data);
  core.then((archive) => archive && loadAhead(archive, page));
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
  if (page.game && page.game === page.started) page.chosen = undefined;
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
