// For a page that lists what the browser keeps.

/**
 * Whenever another tab may have changed that, or another day may have begun. `redraw` must leave alone what has
 * not changed, or it would swallow the click that has just brought the focus back.
 * @type {(signal: AbortSignal, redraw: () => unknown) => void}
 */
export function keepFresh(signal, redraw) {
  const redrawIfSeen = () => document.hidden || redraw();
  for (const kind of ["focus", "storage"]) addEventListener(kind, redrawIfSeen, { signal });
  // A phone may show a tab again without giving it the focus.
  document.addEventListener("visibilitychange", redrawIfSeen, { signal });
}
