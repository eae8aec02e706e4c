// What a tap and a stroke mean with each tool. A pointer and the keys both come here, in the frame's pixels.

import { svg } from "../common/dom.js";
import { isWithin } from "./geometry.js";

/** @import { MapScreen } from "../generated/maps.js" */
/** @import { Context, Point } from "../types.js" */
/** @import { Sheet } from "./sheet.js" */
/** @typedef {{ move(to: Point): void, end(at: Point): void, cancel(): void }} Stroke */

const [MOUSE_REACH, FINGER_REACH] = [7, 14]; // pixels, however small a space is drawn

/**
 * @param {Context<MapScreen>} context
 * @param {Sheet} sheet
 * @param {object} chosen
 * @param {() => string} chosen.tool
 * @param {() => string} chosen.region
 * @param {(space: number | undefined) => void} chosen.select
 * @param {(space: Promise<number | undefined>) => unknown} chosen.selectOnceMade
 */
export function createTools({ send, asset }, sheet, { tool, region, select, selectOnceMade }) {
  const { kinds } = asset("mapChoices");
  const { camera } = sheet;
  /** @type {(isFinger: boolean) => number} */
  const reachOf = (isFinger) => Math.max(sheet.radius() + 3, isFinger ? FINGER_REACH : MOUSE_REACH);

  /** @type {(at: Point, reach: number, source?: number) => void} */
  function place(at, reach, source) {
    const fields = { at: camera.toSheet(at), reach: reach / camera.scale() / 2, source, link: tool() };
    selectOnceMade(send("place", fields));
  }

  /** @type {(at: Point, isFinger: boolean) => void} */
  function tap(at, isFinger) {
    const [name, reach] = [tool(), reachOf(isFinger)];
    const space = sheet.spaceAt(at, reach);
    if (space === undefined) {
      const line = name === "erase" && sheet.linkAt(at, isFinger ? FINGER_REACH : MOUSE_REACH);
      if (line) send("unlink", { one: line.one, other: line.other, link: line.kind });
      else if (kinds.includes(name)) place(at, reach);
      else select(undefined);
    } else if (name === "erase") send("erase", { space });
    else {
      select(space);
      if (name === "region") send("region", { spaces: [space], text: region() });
      if (name === "start" || name === "exit" || name === "patrol") send("mark", { space, role: name });
    }
  }

  /**
   * To another space, or to where a new one is to be. Within `snap`, a new one would cover an old one.
   * @type {(space: number, reach: number, snap: number) => Stroke}
   */
  const linking = (space, reach, snap) => ({
    move(to) {
      const other = sheet.spaceAt(to, snap);
      const [cx, cy] = other === undefined ? to : sheet.inFrame(other);
      sheet.sketch(
        svg("path", { d: `M${sheet.inFrame(space)} ${cx} ${cy}`, "data-link": tool() }),
        svg("circle", { cx, cy, r: sheet.radius() + 3, class: "map-selected" }),
      );
    },
    end(at) {
      const other = sheet.spaceAt(at, snap);
      sheet.sketch();
      if (other === undefined) return place(at, reach, space);
      select(other);
      if (other !== space) send("link", { one: space, other, link: tool() });
    },
    cancel: () => sheet.sketch(),
  });

  /** @type {(space: number) => Stroke} */
  const moving = (space) => ({
    move: (to) => sheet.mark({ dragged: [space, to] }),
    async end(at) {
      select(space);
      await send("shift", { space, to: camera.toSheet(at) });
      sheet.mark({ dragged: undefined });
    },
    cancel: () => sheet.mark({ dragged: undefined }),
  });

  /** @type {(from: Point) => Stroke} In the sheet's units, since the keys may pan on the way. */
  function encircling(from) {
    const loop = [camera.toSheet(from)];
    return {
      move(to) {
        loop.push(camera.toSheet(to));
        sheet.sketch(svg("path", { d: `M${loop.map(camera.toFrame).join(" ")}z`, class: "map-loop" }));
      },
      end() {
        const drawn = loop.map(camera.toFrame);
        const spaces = sheet.spaces().filter((space) => isWithin(sheet.inFrame(space), drawn));
        sheet.sketch();
        if (spaces.length) send("region", { spaces, text: region() });
      },
      cancel: () => sheet.sketch(),
    };
  }

  /** @type {(from: Point, isFinger: boolean) => Stroke | undefined} None means that the sheet is dragged. */
  function stroke(from, isFinger) {
    const reach = reachOf(isFinger);
    const space = sheet.spaceAt(from, reach);
    if (tool() === "region") return encircling(from);
    if (space === undefined) return undefined;
    if (kinds.includes(tool())) return linking(space, reach, Math.max(reach, 2 * sheet.radius()));
    return tool() === "move" ? moving(space) : undefined;
  }

  return { tap, stroke, tool, spaceAt: (/** @type {Point} */ at) => sheet.spaceAt(at, reachOf(false)) };
}
/** @typedef {ReturnType<typeof createTools>} Tools */
