// Runs before Voilà's own script. The block keeps its names out of the page's globals.
{
  const SLOW_START_MS = 90_000;
  const WIDGET_DRAWN = "#rendered_cells .jp-OutputArea-output > :not(:empty)";
  const WIDGET_FAILED = "#rendered_cells .jp-OutputArea-output.jupyter-widgets:not(:has(*))";
  const voilaUrl = document.body.dataset.baseUrl ?? "/voila/";

  /** Binder's token runs any code. A cookie holds it by now, so keep it out of copied addresses. */
  const forgetToken = () => {
    const address = new URL(location.href);
    if (!address.searchParams.has("token")) return;
    address.searchParams.delete("token");
    history.replaceState(null, "", address);
  };

  /** The server ends a kernel only for a page that can repeat this cookie, and Voilà sets none. */
  const xsrfToken = () => {
    const known = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
    if (known) return known;
    const token = crypto.getRandomValues(new Uint32Array(4)).join("");
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
    document.cookie = `_xsrf=${token}; path=${voilaUrl.replace(/voila\/$/, "")}; samesite=lax`;
    return token;
  };

  /** Voilà does this too, but only once it has loaded, and on an event that phones do not send. */
  const endKernel = () => {
    const config = document.getElementById("jupyter-config-data")?.textContent;
    if (!config) return;
    const form = new FormData();
    form.append("_xsrf", xsrfToken());
    navigator.sendBeacon(`${voilaUrl}api/shutdown/${JSON.parse(config).kernelId}`, form);
  };

  /**
   * Jupyter polls two seconds for a widget's state, and never draws one that comes during its last pause.
   * @param {object} [manager]
   * @param {(id: string) => Promise<unknown>} manager.get_model
   * @param {(id: string) => boolean} manager.has_model
   */
  const lookOnceMore = (manager) => {
    if (!manager) return;
    const find = manager.get_model.bind(manager);
    manager.get_model = (id) =>
      find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
  };

  /** anywidget gives a module two seconds to load. On a slow device it would then stay deaf for good. */
  const waitLongerForModules = () => {
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (milliseconds) => timeout(Math.max(milliseconds, SLOW_START_MS));
  };

  const showWords = () => {
    const wanted = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages, "en"];
    const spoken = [...document.querySelectorAll(".loading-words")];
    const words = wanted
      .map((tag) => spoken.find((each) => each.getAttribute("lang") === tag.slice(0, 2).toLowerCase()))
      .find(Boolean);
    words?.removeAttribute("hidden");
    words?.querySelector("button")?.addEventListener("click", () => location.reload());
  };

  const showFailure = () => document.getElementById("loading")?.setAttribute("data-failed", "");

  const uncoverWidget = new MutationObserver(() => {
    if (document.querySelector(WIDGET_FAILED)) showFailure();
    if (!document.querySelector(WIDGET_DRAWN)) return;
    document.getElementById("loading")?.remove();
    uncoverWidget.disconnect();
  });

  forgetToken();
  xsrfToken();
  showWords();
  waitLongerForModules();
  // Voilà sets this as it has started, just before it asks for the first widget.
  Object.defineProperty(window, "jupyterapp", {
    configurable: true,
    set(value) {
      Object.defineProperty(window, "jupyterapp", { value, writable: true });
      lookOnceMore(value.widgetManager);
    },
  });
  uncoverWidget.observe(document.body, { childList: true, subtree: true });
  setTimeout(showFailure, SLOW_START_MS);
  addEventListener("DOMContentLoaded", () => document.querySelector("#rendered_cells > *") || showFailure());
  addEventListener("pagehide", endKernel);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  Object.assign(window, { voila_heartbeat() {} }); // Voilà calls it while a kernel is slow to start
}
