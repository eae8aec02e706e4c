// Inside index.html. It makes the plain first page answer, tells the progress, and starts the rest.
// A browser that is too old must get as far as its message, so this has no syntax newer than 2020's.

/** @import { FirstPage, Status } from "./types.js" */
{
  /** @type {(selector: string) => HTMLElement} */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const [first, loading, progress] = ["#first", "#loading", "#progress"].map(find);
  const lobbies = /** @type {HTMLElement[]} */ ([...first.children]);
  const LANGUAGE = "swissgames/language/1";
  const PATIENCE_MS = 10000;
  const SEEN_MS = 600; // so that a try which fails at once can be seen
  const query = () => new URLSearchParams(`${location.search}&${location.hash.replace(/^#\??/, "")}`);
  /** @type {[Status, number?, number?]} */
  let told = [""];
  let missed = ""; // the address that a failed download kept from opening
  let clicked = ""; // the address of what was chosen on the plain page

  /** @type {(status: Status, done?: number, all?: number) => void} */
  const tell = (status, done = 0, all = 0) => {
    told = [status, done, all];
    const lang = document.documentElement.lang;
    const words = SITE.words[lang] || SITE.words.en;
    const isBusy = ["loading", "waiting", "more"].includes(status);
    /** @param {number} bytes `toLocaleString` would first load the locale, and hold the downloads up. */
    const megabytes = (bytes) => (bytes / 1e6).toFixed(1).replace(".", lang === "en" ? "." : ",");
    const [text, bar, retry] = progress.children;
    progress.hidden = !status;
    progress.toggleAttribute("data-busy", isBusy);
    progress.toggleAttribute("data-failed", !isBusy && status !== "old");
    loading.toggleAttribute("data-failed", !isBusy);
    text.setAttribute("aria-live", all ? "off" : "polite");
    text.textContent = (words[status] || "")
      .replace("{done}", megabytes(done))
      .replace("{all}", megabytes(all));
    retry.textContent = words.retry;
    if (all) bar.setAttribute("value", `${done / all}`);
    else bar.removeAttribute("value");
  };

  /** @param {readonly string[]} tags */
  const speak = (tags) => {
    const lang = tags.map((tag) => tag.slice(0, 2).toLowerCase()).find((tag) => tag in SITE.words) || "en";
    document.documentElement.lang = lang;
    for (const lobby of lobbies) {
      lobby.hidden = false;
      lobby.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
      /** @type {HTMLSelectElement} */ (lobby.querySelector("select")).value = lobby.lang;
      if (lobby.lang === lang) first.append(lobby);
      else lobby.remove();
    }
    tell(...told);
  };

  const showWhatTheAddressNames = () => {
    first.hidden = ["page", "game", "doc"].some((name) => query().has(name));
    loading.hidden = !first.hidden;
  };

  const chosenLanguage = () => {
    try {
      return `${JSON.parse(localStorage.getItem(LANGUAGE) || '""')}`;
    } catch {
      return "";
    }
  };

  /** @param {FirstPage} page */
  const takeClicks = (page) => {
    const CONTROLS = "button, a[href^='?']";
    // The page must not be replaced in the middle of a click. A menu that opens would swallow the release.
    first.addEventListener("pointerdown", (event) => {
      page.isPressed = !event.button && Boolean(/** @type {Element} */ (event.target).closest(CONTROLS));
    });
    for (const kind of ["pointerup", "pointercancel", "contextmenu"])
      addEventListener(kind, () => setTimeout(() => (page.isPressed = false), 50));
    first.addEventListener("click", (event) => {
      const control = /** @type {Element} */ (event.target).closest(CONTROLS);
      if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      for (const lobby of lobbies) lobby.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
      page.chosen = undefined;
      page.game = control.getAttribute("data-start") || undefined;
      clicked = "";
      if (control.matches(".dash-home")) return;
      clicked = page.game ? `?${page.game}` : control.getAttribute("href") || "";
      const game = control.closest("[data-choice]")?.getAttribute("data-choice");
      const kind = game ? `[data-choice="${game}"] button` : ".lobby-link";
      if (game) page.worker.postMessage({ kind: "import", content: game }); // while the page mounts its frame
      const at = [...first.querySelectorAll(kind)].indexOf(control);
      for (const lobby of lobbies) lobby.querySelectorAll(kind)[at].setAttribute("aria-busy", "true");
      page.chosen = [kind, at];
    });
  };

  // Without a network, a reload would swap a page that may still work for the browser's own error page.
  const tryAgain = () => {
    if (told[0] !== "download") return location.reload();
    const stop = new AbortController();
    setTimeout(() => stop.abort(), PATIENCE_MS);
    tell("waiting");
    fetch(location.pathname, { cache: "no-store", signal: stop.signal }).then(
      () => {
        const lang = query().has("lang") ? `&lang=${document.documentElement.lang}` : "";
        const chosen = first.isConnected && clicked;
        if (chosen) {
          // Back leads to the first page, as it would have without the failure.
          history.replaceState(null, "", location.pathname);
          history.pushState(null, "", `#${chosen}${lang}`);
        } else if (missed) history.replaceState(null, "", `${location.pathname}#${missed}${lang}`);
        location.reload();
      },
      () => setTimeout(() => tell("download"), SEEN_MS),
    );
  };

  /** @param {Event} event The live page goes on without what it could not fetch, so the message gives way. */
  const dismissFailure = ({ target }) => {
    if (told[0] !== "download" || first.isConnected || progress.contains(/** @type {Node} */ (target)))
      return;
    missed = "";
    tell("");
  };

  const start = () => {
    const address = new URL(".", location.href).href;
    const worker = new Worker(`${SITE.code}/site/worker.js`, { type: "module" });
    const miss = (/** @type {string} */ query) => (missed = told[0] === "download" ? query : "");
    /** @type {FirstPage} */
    const page = { worker, early: [], tell, miss, isPressed: false };
    const { downloads } = SITE;
    const languages = [document.documentElement.lang];
    worker.postMessage({ kind: "start", settings: { address, downloads, languages } });
    worker.addEventListener("error", () => tell("download"));
    worker.addEventListener("message", ({ data }) => data.status === undefined || tell(data.status));
    worker.onmessage = ({ data }) => page.early.push(data);
    tell("waiting");
    takeClicks(page);
    // Progress must not cover a failure.
    const core = downloadParts(address, worker, (...news) => "busy" in progress.dataset && tell(...news));
    const scripts = Promise.all([
      import(`${address}${SITE.code}/site/page.js`),
      new Promise((resolve) => worker.addEventListener("message", resolve)),
    ]);
    /** @type {Promise<never>} On a slow line, they may have to wait for the parts. */
    const stalled = core.then(() => new Promise((_, reject) => setTimeout(reject, STALLED_MS)));
    Promise.race([scripts, stalled]).then(
      ([module]) => module.run(page, core),
      () => {
        worker.terminate();
        tell("download");
      },
    );
  };

  speak([query().get("lang") || "", chosenLanguage(), ...navigator.languages]);
  showWhatTheAddressNames();
  find("#progress button").addEventListener("click", tryAgain);
  addEventListener("click", dismissFailure, { capture: true });
  first.addEventListener("change", (event) => {
    const lang = /** @type {HTMLSelectElement} */ (event.target).value;
    speak([lang]);
    find("#first select").focus();
    const others = query();
    others.delete("lang"); // else it would undo the choice
    history.replaceState(null, "", `${others}` ? `?${others}` : location.pathname);
    try {
      localStorage.setItem(LANGUAGE, JSON.stringify(lang));
    } catch {
      history.replaceState(null, "", `?lang=${lang}`);
    }
  });
  const hasWasmExceptions = "WebAssembly" in window && "Tag" in WebAssembly;
  if (!hasWasmExceptions || !("DecompressionStream" in window)) tell("old");
  else if (location.protocol === "file:") tell("failed");
  else start();
}
