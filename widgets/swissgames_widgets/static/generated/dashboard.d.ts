// Written by tests/scene_types.py from the Python annotations. Do not edit.

export interface ChildStart {
  "query": string;
  "drawing": string;
}

export interface Content {
  "kind": "game" | "analysis" | "draft" | "exercise" | "lesson" | "plan" | "map";
  "address": string;
  "packed": string | null;
  "summary": import("./core.js").Summary;
  "isMade": boolean;
  "background"?: string | null;
}

export interface Destination {
  "address": string;
  "pendingGame": NewGame | null;
}

export interface FrameScene {
  "screen": string;
  "mount"?: string;
  "lang": string;
  "languages": Record<string, string>;
}

export interface GameCard {
  "game": string;
  "title": string;
  "cover": string;
}

export interface GameTitle {
  "game": string;
  "title": string;
}

export interface InnerPage {
  "screen": string;
  "mount"?: string;
  "visit": number | string;
  "step"?: number;
  "stage"?: import("./core.js").Stage;
  "guide"?: string;
}

export interface Library {
  (kind: "file", fields: { "saved": import("./core.js").Saved }): Promise<import("./core.js").Download | null | undefined>;
  (kind: "translate", fields: { "texts": Array<string> }): Promise<Array<string> | undefined>;
}

export interface LibraryGame {
  "game": string;
  "title": string;
  "cover": string;
  "levels": Array<[string, string]>;
  "quickStart": string;
  "sitters": Record<string, string>;
  "options": Record<string, OptionWords>;
}

export interface LibraryScene {
  "screen": string;
  "mount"?: string;
  "games": Array<LibraryGame>;
}

export interface Lobby {
  (kind: "check_file", fields: { "game": string; "option": string; "data": string }): Promise<Array<string> | undefined>;
  (kind: "choices", fields: { "game": string }): Promise<SetUpChoices | undefined>;
  (kind: "files_of", fields: { "saved": import("./core.js").Saved }): Promise<Record<string, string> | undefined>;
}

export interface LobbyGame {
  "game": string;
  "title": string;
  "cover": string;
  "levels": Array<[string, string]>;
  "quickStart": string;
  "tagline": string;
  "credit": string;
  "players": string;
  "starts": Array<[string, string]>;
  "child": ChildStart | null;
}

export interface LobbyScene {
  "screen": string;
  "mount"?: string;
  "games": Array<LobbyGame>;
  "main": Array<PageCard>;
  "pages": Array<PageCard>;
}

export interface NamedSeat {
  "seat": string;
  "name": string;
}

export interface NewGame {
  "query": string;
  "files": Record<string, string>;
}

export interface OpenDocument {
  "id": string;
  "kind": "game" | "analysis" | "draft" | "exercise" | "lesson" | "plan" | "map";
  "writer": string;
  "base": string;
}

export interface OptionWords {
  "label": string;
  "isFlag": boolean;
  "choices": Record<string, string>;
}

export interface PageCard {
  "address": string;
  "title": string;
  "blurb": string;
  "drawing": string;
}

export interface RankedGame {
  "game": string;
  "title": string;
  "cover": string;
  "levels": Array<[string, string]>;
  "quickStart": string;
}

export interface Redirect {
  (kind: "destination", fields?: Record<string, never>): Promise<Destination | null | undefined>;
}

export interface RedirectScene {
  "screen": string;
  "mount"?: string;
  "drawing": string;
  "isOpen": boolean;
  "oneScreen": NewGame | null;
}

export interface SaveEvent {
  "kind": "save";
  "document": OpenDocument;
  "number": number;
  "place": string;
  "content": Content | null;
}
declare global { interface Emitted { "save": SaveEvent } }

export interface SetUpChoices {
  "seats": Array<Array<NamedSeat>>;
  "sitters": Array<[string, string]>;
  "usual": string;
  "longestName": number;
  "options": Array<SetUpOption>;
}

export interface SetUpForm {
  (kind: "check_file", fields: { "game": string; "option": string; "data": string }): Promise<Array<string> | undefined>;
  (kind: "choices", fields: { "game": string }): Promise<SetUpChoices | undefined>;
  (kind: "files_of", fields: { "saved": import("./core.js").Saved }): Promise<Record<string, string> | undefined>;
}

export interface SetUpOption {
  "name": string;
  "kind": "flag" | "choice" | "per_seat";
  "label": string;
  "help": string;
  "default": unknown;
  "takesFile": boolean;
  "editor": string;
  "choices": Array<[string, string]>;
  "suggestedFrom": number;
  "totals": Record<string, number>;
}

export interface Shell {
  (kind: "copied", fields: { "writer": string; "copy": string }): Promise<null | undefined>;
  (kind: "describe", fields: { "saved": import("./core.js").Saved }): Promise<import("./core.js").Summary | undefined>;
  (kind: "go", fields: { "query": string; "saved"?: import("./core.js").Saved | null; "ticket"?: number | null }): Promise<null | undefined>;
  (kind: "language", fields: { "lang": string }): Promise<null | undefined>;
  (kind: "load", fields: { "pack": "record" | "sound" }): Promise<null | undefined>;
  (kind: "open_record", fields: { "data": string }): Promise<null | undefined>;
  (kind: "ping", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "projector", fields: { "on": boolean }): Promise<null | undefined>;
  (kind: "start", fields: { "query": string; "files"?: Record<string, string> | null; "names"?: Array<string> | null }): Promise<null | undefined>;
}

export interface ShellScene {
  "screen": string;
  "mount"?: string;
  "lang": string;
  "languages": Record<string, string>;
  "address": string;
  "projecting": boolean;
  "ticket": number;
  "loaded": Array<"record" | "sound">;
  "document": OpenDocument | null;
  "page": InnerPage | null;
}
