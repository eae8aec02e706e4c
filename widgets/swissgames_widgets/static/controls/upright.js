// On an upright screen, the board takes the height that a turn's words and controls leave. See upright.css.

import { set } from "../common/dom.js";

/** @import { Context } from "../types.js" */

const GAP = 4; // pixels below the last control

/**
 * @param {Context} context
 * @param {{ element: HTMLElement, table: HTMLElement }} stage
 * @param {HTMLElement} last the lowest part that must be in view
 */
export function fitUpright({ root, signal }, { element, table }, last) {
  let frame = 0;
  let [moment, given] = ["", 0];

  function fit() {
    frame = 0;
    const isUpright = root.matches("[data-whole-page]:not([data-wide])");
    set(element, { "data-upright": isUpright });
    if (!isUpright || !last.offsetHeight) return;
    // Unlike `innerHeight`, this stays the same when a phone hides its address bar.
    const { clientWidth, clientHeight } = document.documentElement;
    const others = last.getBoundingClientRect().bottom + scrollY - table.getBoundingClientRect().height;
    const room = Math.floor(clientHeight - others - GAP);
    // Within one move it never grows, so that it does not come and go under a finger.
    // A wrapper that takes a large part away says so in `data-layout`.
    const { ply, step, state, layout } = element.dataset;
    const now = [clientWidth, clientHeight, ply, step, state, layout].join();
    if (now === moment && room >= given) return;
    [moment, given] = [now, room];
    element.style.setProperty("--board-room", `${room}px`);
  }

  function fitSoon() {
    if (!frame) frame = requestAnimationFrame(fit);
  }

  // A change of words is fitted before it is painted. The second observer hears of all else a frame later.
  const [changes, sizes] = [new MutationObserver(fitSoon), new ResizeObserver(fitSoon)];
  const attributeFilter = ["hidden", "data-ply", "data-layout"];
  changes.observe(element, { subtree: true, childList: true, attributeFilter });
  for (const each of [root, element]) sizes.observe(each);
  signal.addEventListener("abort", () => {
    changes.disconnect();
    sizes.disconnect();
  });
  set(element, { "data-upright": root.matches("[data-whole-page]:not([data-wide])") });
}
