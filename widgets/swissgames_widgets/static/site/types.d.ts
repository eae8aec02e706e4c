import type { Json } from "../types.js";

export interface Download {
  url: string;
  size: number;
}

export type Downloads = Record<string, Download>;

/** What a worker needs to start Python. The first one has it from the page, and passes it on to the second. */
export interface Parts {
  scripts: Uint8Array<ArrayBuffer>;
  wasm: WebAssembly.Module;
  library: Uint8Array<ArrayBuffer>;
  core: Uint8Array<ArrayBuffer>;
}

export type Arriving = { [Name in keyof Parts]: Promise<Parts[Name]> };

export interface Settings {
  address: string;
  downloads: Downloads;
  languages: readonly string[];
}

/** "" is none. The others are names in first_page.py's WORDS. */
export type Status = "" | "loading" | "waiting" | "more" | "download" | "failed" | "stopped" | "old";

/** What first.js hands to page.js. */
export interface FirstPage {
  worker: Worker;
  /** What the worker has posted so far. */
  early: Json[];
  tell(status: Status, done?: number, all?: number): void;
  /** Takes the address that has just failed to open, or "" if it has opened. */
  miss(query: string): void;
  /** The selector of a game's card and the number of the button in it, once one has been clicked. */
  chosen?: [string, number];
  /** The query of the game that this button starts, if it starts one. */
  game?: string;
  /** The query of the game that Python has been asked to start. */
  started?: string;
  isPressed: boolean;
}

/** A Python object, or Pyodide's own interface. */
export type Python = Json;

declare global {
  const SITE: Pick<Settings, "downloads"> & {
    code: string;
    release: string;
    words: Record<string, Record<string, string>>;
  };
  const RELEASE: { page: string; release: string; hashes: Record<string, string> };
}
