// Written by tests/scene_types.py from the Python annotations. Do not edit.

export interface EditorBackground {
  "url": string;
  "box": [number, number, number, number];
}

export interface MapAssets {
  "mapChoices": MapChoices;
}
declare global { interface Assets extends MapAssets {} }

export interface MapChoices {
  "kinds": Array<string>;
  "roles": Array<[string, string]>;
  "red": Array<string>;
  "white": Array<string>;
  "movements": Array<string>;
  "levels": Array<["easy" | "medium" | "hard", string]>;
  "builtIn": Array<[string, string]>;
  "longestName": number;
  "longestTitle": number;
  "mostBytes": number;
  "mostPixels": number;
}

export interface MapNote {
  "text": string;
  "spaces": Array<number>;
  "isFault": boolean;
}

export interface MapRows {
  "spaces": Array<[number, string, number, number, string, string]>;
  "links": Array<[number, number, string]>;
  "deck": Array<[string, string, number]>;
}

export interface MapScene {
  "screen": string;
  "mount"?: string;
  "spaces": Array<[number, string, number, number, string, string]>;
  "links": Array<[number, number, string]>;
  "deck": Array<[string, string, number]>;
  "name": string;
  "background": string;
  "notes": Array<MapNote>;
  "passedOver": string;
  "canUndo": boolean;
  "canRedo": boolean;
  "canPlay": boolean;
  "trial": TrialScene | null;
  "isTrialOutdated": boolean;
  "earlier": ["easy" | "medium" | "hard", number] | null;
}

export interface MapScreen {
  (kind: "background", fields: { "jpeg": string; "box": [number, number, number, number] }): Promise<boolean | undefined>;
  (kind: "begin", fields?: { "name"?: string }): Promise<boolean | undefined>;
  (kind: "cards", fields: { "red": string; "white": string; "count": number }): Promise<null | undefined>;
  (kind: "check_file", fields: { "game": string; "option": string; "data": string }): Promise<Array<string> | undefined>;
  (kind: "choices", fields: { "game": string }): Promise<import("./dashboard.js").SetUpChoices | undefined>;
  (kind: "download", fields: { "part": "all" | "map" | "deck" }): Promise<import("./core.js").Download | undefined>;
  (kind: "erase", fields: { "space": number }): Promise<null | undefined>;
  (kind: "files_of", fields: { "saved": import("./core.js").Saved }): Promise<Record<string, string> | undefined>;
  (kind: "game_files", fields?: Record<string, never>): Promise<Record<string, string> | undefined>;
  (kind: "link", fields: { "one": number; "other": number; "link": string }): Promise<null | undefined>;
  (kind: "mark", fields: { "space": number; "role": "start" | "exit" | "patrol" }): Promise<null | undefined>;
  (kind: "name", fields: { "space": number; "text": string }): Promise<null | undefined>;
  (kind: "neighbours", fields: { "space": number; "link": string; "text": string }): Promise<null | undefined>;
  (kind: "open_deck", fields: { "data": string }): Promise<null | undefined>;
  (kind: "open_map", fields: { "data": string; "name"?: string }): Promise<boolean | undefined>;
  (kind: "place", fields: { "at": [number, number]; "reach"?: number; "source"?: number | null; "link"?: string }): Promise<number | undefined>;
  (kind: "redo", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "region", fields: { "spaces": Array<number>; "text": string; "is_typed"?: boolean }): Promise<null | undefined>;
  (kind: "remove_background", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "renumber", fields: { "space": number; "number": number }): Promise<number | undefined>;
  (kind: "role", fields: { "space": number; "role": string }): Promise<null | undefined>;
  (kind: "shift", fields: { "space": number; "to": [number, number] }): Promise<null | undefined>;
  (kind: "standard_deck", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "stop", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "title", fields: { "text": string }): Promise<null | undefined>;
  (kind: "try", fields: { "level": "easy" | "medium" | "hard" }): Promise<null | undefined>;
  (kind: "undo", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "unlink", fields: { "one": number; "other": number; "link": string }): Promise<null | undefined>;
}

export interface MapState {
  "map": unknown;
  "steps": SavedSteps;
}

export interface SavedSteps {
  "undo": Array<MapRows>;
  "redo": Array<MapRows>;
}

export interface StoredMap {
  "spaces": Array<[number, string, number, number, string, string]>;
  "links": Array<[number, number, string]>;
  "deck": Array<[string, string, number]>;
  "format": string;
  "name": string;
}

export interface TrialScene {
  "games": number;
  "of": number;
  "isRunning": boolean;
  "trouble": string;
  "endings": Record<string, number>;
  "wins": number;
  "margin": number;
  "verdict": string;
  "starts": Array<[number, number, number]>;
  "visits": Array<[number, number]>;
  "busiest": number;
}
