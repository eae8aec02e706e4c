// Written by tests/scene_types.py from the Python annotations. Do not edit.

export interface Download {
  "name": string;
  "text": string;
}

export interface Folder {
  "modules": Record<string, string>;
  "css": string;
  "texts": Array<string>;
  "imports": Array<string>;
}

export interface Link {
  "label": string;
  "address": string;
}

export interface Outcome {
  "deal": string;
  "level": string;
  "won": boolean;
  "name": string;
  "query": string;
}

export interface Pack {
  "modules": Record<string, string>;
  "css": string;
  "words": Record<string, string>;
}

export interface Paints {
  "radius": number;
  "room": number;
  "labelAt": [number, number];
  "labelPaper": string;
  "labelInk": string;
  "pens": Record<string, [string, Array<number>, string, string, string, number]>;
  "plainPen": [string, Array<number>, string, string, string, number];
  "shades": Array<string>;
  "leastLine": number;
  "leastText": number;
}

export interface RuleText {
  "heading": string;
  "text": string;
  "drawing": string;
}

export interface Rules {
  "title": string;
  "credit": string;
  "rules": Array<RuleText>;
}

export interface Saved {
  "id": string;
  "kind": "game" | "analysis" | "draft" | "exercise" | "lesson" | "plan" | "map";
  "revision": string;
  "address": string;
  "packed": string;
  "place": string;
}

export interface Scene {
  "screen": string;
  "mount"?: string;
}

export interface Stage {
  "game": string;
  "ply": number;
  "seat": string | null;
  "over": boolean;
  "status": string;
  "said": string;
  "board": object;
  "sitters"?: Record<string, string>;
  "names"?: Record<string, string>;
  "peek"?: Array<string>;
  "autoPass"?: boolean;
  "plies"?: number;
  "curtain"?: string;
  "sight"?: Array<string>;
  "plain"?: boolean;
  "studied"?: boolean;
}

export interface Stored {
  "format": string;
  "box": [number, number, number, number];
  "jpeg": string;
}

export interface Summary {
  "game": string;
  "picture": string;
  "variant": Record<string, string>;
  "title"?: string;
  "wording"?: Wording;
  "players"?: Array<string>;
  "names"?: Array<string>;
  "outcome"?: Outcome | null;
  "ply"?: number;
  "over"?: boolean;
  "guarded"?: boolean;
  "resumes"?: boolean;
}

export interface Tree {
  "kind": "game" | "analysis" | "draft" | "exercise" | "lesson" | "plan" | "map";
  "state": Record<string, unknown>;
  "parts": Array<unknown>;
}

export interface Wording {
  "text": string;
  "blanks": Record<string, string>;
}
