import type { Source } from "./common/overlay.js";
import type { Stage } from "./generated/core.js";
import type { Overlay } from "./generated/engine.js";

// biome-ignore lint/suspicious/noExplicitAny: only for the modules that carry messages without reading them
export type Json = any;

/** The part of anywidget's model that we use. A page without a kernel brings a stand-in. */
export interface Model {
  get(name: "_scene" | "_assets" | "_base_assets" | "_overlay" | "index"): Json;
  set?(name: "index", value: number): void;
  save_changes?(): void;
  on(event: string, listener: (message: Json) => void): void;
  off(event: string, listener: (message: Json) => void): void;
  send(message: Json): void;
}

/** The generated files fill these in. */
declare global {
  interface Assets {}
  interface Emitted {
    /** From the socket itself. */
    connection: { kind: "connection"; isUp: boolean };
  }
}

/**
 * What every module gets from the widget around it. `Send` is the generated type of a class with handlers.
 * Without it, nothing can be sent.
 */
export interface Context<Send = (kind: never, fields: Json) => Promise<unknown>> {
  root: HTMLElement;
  /** For a trait that the page changes by itself. */
  model: Model;
  /** Aborted when the screen goes: pass it to listeners on the window or the document. */
  signal: AbortSignal;
  /** Call the screen's `on_<kind>`. A refusal is shown to the user, and gives `undefined`. */
  send: Send;
  /** Hear what the screen emits. */
  on<K extends keyof Emitted>(kind: K, listener: (event: Emitted[K]) => void, signal: AbortSignal): void;
  /** Words from the catalogue. Pass a literal in double quotes, so that it can be extracted. */
  t(text: string, blanks?: Record<string, string | number>): string;
  asset<K extends keyof Assets>(name: K): Assets[K];
  /** An asset whose name comes in a scene. */
  asset(name: string): unknown;
  load(path: string): Promise<Json>;
  notify(text: string): void;
  /** Hear what the user's program has drawn on the board: now, and whenever it changes. */
  onDrawn(listener: (overlay: Overlay) => void, signal: AbortSignal): void;
}

/** A screen's module exports `mount(context, scene): Mounted`; `update` follows at once. */
export interface Mounted<Scene> {
  element: HTMLElement;
  update(scene: Scene): void;
}

export type Point = [x: number, y: number];

/** A stage on its way to a board. */
export interface ShownStage<Board extends object = object> extends Stage {
  board: Board;
  /** It belongs to another line of play than the last one, whatever its ply. */
  cut?: boolean;
  /** It was chosen in a list of moves. */
  stepped?: boolean;
}

export interface BoardActions {
  /** `autoPass` also plays the formalities that follow, on a stage that says `autoPass`. */
  play(move: string, autoPass?: boolean): void;
  /** If this returns true, the click on a place is used up and makes no move. */
  pick(place: string): boolean;
}

/** A game's board.js exports `createBoard(context, actions): GameBoard`. */
export interface GameBoard<Board extends object = object> {
  element: HTMLElement;
  /** The players and what they hold. */
  panel: HTMLElement;
  /** Show the stage at once; `moved` says that it follows the last one by a move, which is then animated. */
  draw(stage: ShownStage<Board>, moved: boolean): Promise<unknown>;
  /** In place of what this source drew before. */
  drawOverlay(source: Source, overlay: Overlay): void;
  /** Point at a move without playing it; null stops. `then` is advised for later in the turn. */
  suggest(move: string | null, then?: string): void;
  /** The place that an element of the board stands for. */
  placeOf(target: Element): string | null;
}
