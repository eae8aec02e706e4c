// Which part of the map is seen: panning, pinching, zooming, and following a piece.

import { set } from "../../common/dom.js";
import { animate } from "../../common/motion.js";

/** @import { MapLayout } from "../../generated/garibaldi.js" */
/** @import { Point } from "../../types.js" */

const READABLE = 0.8; // pixels to a unit of the map, at which a space can be read and tapped
const NEARLY_READABLE = 0.62; // a map that fits at this scale is shown whole
const FEW_SPACES = 50; // a map with no more is shown whole unless it would be unreadable
const UNREADABLE = 0.3; // below this, not even enlarged numbers help
const LEGIBLE = 12 / 13; // the picture's own numbers are 12 pixels high
const [PHONE, TABLET] = [480, 840]; // pixels across
const CLOSEST = 2.2;
const ZOOM_STEP = 1.4;
const MARGIN = 52; // pixels around what is followed
const HEADROOM = 36; // pixels at the top, where the news may cover the map
const DRAG_FROM = 6;

/** @param {Point[]} points */
function bounds(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
}

/**
 * @param {HTMLElement} frame
 * @param {HTMLElement} world
 * @param {MapLayout} layout
 * @param {{ moved(): void, zoomed(scale: number): void }} when
 * @param {AbortSignal} signal
 */
export function createCamera(frame, world, layout, when, signal) {
  let [width, height] = [0, 0];
  /** The map's corner in the frame, and its scale. */
  let [x, y, scale] = [0, 0, 0];
  /** @type {[Point[], Point[]]} */
  let followed = [[], []];
  /** @type {number | null} The scale that the player has chosen. */
  let chosen = null;

  const wholeFrom = Object.keys(layout.spaces).length <= FEW_SPACES ? UNREADABLE : NEARLY_READABLE;
  const whole = () => Math.min(width / layout.width, height / layout.height);
  const limited = (/** @type {number} */ wanted) => Math.max(whole(), Math.min(CLOSEST, wanted));
  /** @type {(at: number, room: number, size: number, slack?: number) => number} */
  const kept = (at, room, size, slack = 0) =>
    Math.round(size <= room + 1 ? (room - size) / 2 : Math.min(slack, Math.max(room - size, at)));
  /** @type {(point: Point) => Point} */
  const inFrame = ([across, down]) => [x + across * scale, y + down * scale];

  /** @param {Point} point */
  function isSeen(point) {
    const [across, down] = inFrame(point);
    return Math.min(across, down - HEADROOM, width - across, height - down) >= MARGIN;
  }

  /** The largest scale at which these points are all in sight. @param {Point[]} points */
  function fitting(points) {
    const [left, right, top, bottom] = bounds(points);
    return Math.min((width - 2 * MARGIN) / (right - left), (height - HEADROOM - 2 * MARGIN) / (bottom - top));
  }

  /** @type {(left: number, top: number, zoom: number, glides?: boolean) => void} */
  function moveTo(left, top, zoom, glides = false) {
    const before = { x, y, scale };
    x = kept(left, width, layout.width * zoom);
    y = kept(top, height, layout.height * zoom, HEADROOM);
    scale = zoom;
    if (scale !== before.scale) {
      world.style.setProperty("--k", `${scale}px`);
      when.zoomed(scale);
    }
    set(world, { "data-far": width < TABLET && scale < UNREADABLE });
    set(world, { "data-tiny": width < PHONE && scale >= UNREADABLE && scale < NEARLY_READABLE });
    set(world, { "data-small": width < TABLET && scale < LEGIBLE });
    const transform = `translate(${x}px, ${y}px)`;
    world.style.transform = transform;
    if (glides && before.scale && (x !== before.x || y !== before.y || scale !== before.scale)) {
      const from = `translate(${before.x}px, ${before.y}px) scale(${before.scale / scale})`;
      animate(world, { transform: [from, `${transform} scale(1)`] }, 380);
    }
    when.moved();
  }

  /**
   * Bring these points into sight, moving only if one of them is out of it. None means the whole map.
   * @param {Point[]} points
   * @param {Point[]} welcome more points, the best first, to show as far as there is room
   */
  function follow(points, welcome) {
    followed = [points, welcome];
    if (!width) return;
    if (!points.length) return moveTo(0, 0, whole(), true);
    const zoom = limited(Math.min(fitting(points), chosen ?? (whole() >= wholeFrom ? 0 : READABLE)));
    const shown = [...points];
    for (const point of welcome) if (fitting([...shown, point]) >= zoom) shown.push(point);
    if (zoom === scale && shown.every(isSeen)) return;
    const [left, right, top, bottom] = bounds(shown);
    moveTo((width - (left + right) * zoom) / 2, (height + HEADROOM - (top + bottom) * zoom) / 2, zoom, true);
  }

  /** @type {(factor: number, around?: Point, glides?: boolean) => void} */
  function zoomBy(factor, [across, down] = [width / 2, height / 2], glides = false) {
    chosen = limited(scale * factor);
    const by = chosen / scale;
    moveTo(across - (across - x) * by, down - (down - y) * by, chosen, glides);
  }

  /** @type {(event: MouseEvent) => Point} */
  function pointOf({ clientX, clientY }) {
    const { left, top } = frame.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let hasDragged = false;

  /** @param {PointerEvent} event */
  function drag(event) {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = pointOf(event);
    if (!hasDragged && Math.hypot(to[0] - from[0], to[1] - from[1]) < DRAG_FROM) return;
    hasDragged = true;
    fingers.set(event.pointerId, to);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    const reach = (/** @type {Point} */ point) =>
      (other ? Math.hypot(point[0] - other[0], point[1] - other[1]) : 0) || 1;
    if (other) zoomBy(reach(to) / reach(from), [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
    moveTo(x + (to[0] - from[0]) / fingers.size, y + (to[1] - from[1]) / fingers.size, scale);
  }

  /** In a notebook the wheel scrolls the page, unless the board has the focus. */
  function roll(/** @type {WheelEvent} */ event) {
    if (!(event.ctrlKey || frame.matches(":focus-within, [data-whole-page] *"))) return;
    event.preventDefault();
    zoomBy(
      Math.exp(-Math.max(-30, Math.min(30, event.deltaY * (event.deltaMode ? 16 : 1))) / 150),
      pointOf(event),
    );
  }

  set(world, {
    onpointerdown(/** @type {PointerEvent} */ event) {
      if (event.button) return; // the other buttons draw arrows
      if (!fingers.size) hasDragged = false;
      fingers.set(event.pointerId, pointOf(event));
    },
  });
  addEventListener("pointermove", drag, { signal });
  for (const kind of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(kind, (event) => fingers.delete(event.pointerId), { signal, capture: true });
  }
  world.addEventListener("click", (event) => hasDragged && event.detail && event.stopPropagation(), true);
  frame.addEventListener("wheel", roll, { passive: false, signal });

  const watcher = new ResizeObserver(([{ contentRect }]) => {
    ({ width, height } = contentRect);
    scale = 0;
    follow(...followed);
  });
  watcher.observe(frame);
  signal.addEventListener("abort", () => watcher.disconnect());

  return {
    follow,
    inFrame,
    size: () => [width, height],
    zoom: (/** @type {number} */ steps) => zoomBy(ZOOM_STEP ** steps, undefined, true),
    /** The next `follow` starts afresh, and does not glide from here. */
    forget() {
      [x, y, scale, chosen] = [0, 0, 0, null];
    },
    /** The whole map, or if that is already shown, back to the piece. */
    overview() {
      chosen = null;
      if (scale > whole()) moveTo(0, 0, whole(), true);
      else follow(...followed);
    },
    /** Pan to a point, if it is out of sight. */
    reveal(/** @type {Point} */ point) {
      if (isSeen(point)) return;
      moveTo(width / 2 - point[0] * scale, height / 2 - point[1] * scale, scale, true);
    },
  };
}
