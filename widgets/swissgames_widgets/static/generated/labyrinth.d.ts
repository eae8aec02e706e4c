// Written by tests/scene_types.py from the Python annotations. Do not edit.

export interface BestLine {
  "turns": number;
  "moves": Array<string>;
}

export interface BoardAnalysis {
  "regions": Array<Array<string>>;
  "limit": number;
  "turns": Record<string, number | null>;
  "guesses": Array<Guess>;
}

export interface BoardScene {
  "tiles": Array<[string, string | null, string | null]>;
  "players": Array<Player>;
  "viewer": string | null;
  "mover": string;
  "step": "push" | "walk" | "over";
  "blocked": string | null;
  "event": string | null;
  "pushes": Record<string, Preview>;
  "walks": Record<string, Array<number>>;
  "canPass": boolean;
  "last": LastMove | null;
}

export interface Draft {
  (kind: "block", fields: { "arrow": string }): Promise<null | undefined>;
  (kind: "card", fields: { "seat": string; "souvenir": string; "holds": boolean }): Promise<null | undefined>;
  (kind: "clear", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "lay", fields: { "sides": string }): Promise<null | undefined>;
  (kind: "point", fields: { "place": string }): Promise<null | undefined>;
  (kind: "put", fields: { "piece": string; "place": string }): Promise<null | undefined>;
  (kind: "seat", fields: { "seat": string; "plays": boolean }): Promise<null | undefined>;
  (kind: "shuffle", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "size", fields: { "size": number }): Promise<null | undefined>;
  (kind: "turn", fields: { "seat": string; "has_pushed": boolean }): Promise<null | undefined>;
}

export interface DraftPlayer {
  "seat": string;
  "square": number;
  "cards": Array<string>;
}

export interface DraftScene {
  "tiles": Array<[string | null, string | null, string | null]>;
  "players": Array<DraftPlayer>;
  "mover": string;
  "hasPushed": boolean;
  "blocked": string | null;
  "cursor": number;
  "stock": Record<string, number>;
  "loose": Array<string>;
  "misfits": Array<number>;
  "sizes": Array<[string, string]>;
}

export interface FinalAnalysis {
  "regions": Array<Array<string>>;
}

export interface FloodPage {
  (kind: "step", fields: { "step": number }): Promise<null | undefined>;
}

export interface FloodScene {
  "screen": string;
  "mount"?: string;
  "title": string;
  "back": import("./core.js").Link | null;
  "onward": import("./core.js").Link | null;
  "stage": import("./core.js").Stage;
  "step": number;
  "steps": number;
  "say": string;
  "task": string;
  "wet": Array<FloodedSquare>;
  "path": Array<string>;
}

export interface FloodedSquare {
  "place": string;
  "number": number;
  "isNew": boolean;
  "isTaken": boolean;
}

export interface GoalAnalysis {
  "regions": Array<Array<string>>;
  "limit": number;
  "turns": Record<string, number | null>;
  "guesses": Array<Guess>;
  "ranked": Array<Ranked>;
  "best": BestLine | null;
}

export interface GridSetting {
  "size": number;
  "places": Array<string>;
  "fixed": Array<number>;
  "homes": Record<string, number>;
  "lines": Record<string, Array<number>>;
  "zooms": boolean;
}

export interface Guess {
  "seat": string;
  "odds": Array<[string, number]>;
}

export interface LabyrinthAssets {
  "labyrinth": Setting;
}
declare global { interface Assets extends LabyrinthAssets {} }

export interface LastMove {
  "arrow"?: string;
  "flips"?: string | null;
  "seat"?: string;
  "path"?: Array<number>;
  "found"?: string | null;
}

export interface Player {
  "seat": string;
  "square": number;
  "left": number;
  "found": Array<string>;
  "cards": Array<string>;
}

export interface Preview {
  "pawns": Array<number>;
  "reach": Record<string, Array<number>>;
}

export interface Ranked {
  "move": string;
  "walk": string | null;
  "turns": number | null;
}

export interface Secret {
  "goals": Array<string>;
}

export interface Setting {
  "css": string;
  "seats": Record<string, string>;
  "souvenirs": Record<string, string>;
  "tiles": Record<string, TileKind>;
  "corridors": Record<string, string>;
  "paints": import("./core.js").Paints;
}

export interface StoredDraft {
  "tiles": Array<[string | null, string | null, string | null]>;
  "backs": Record<string, string>;
  "pawns": Record<string, string>;
  "cards": Record<string, Array<string>>;
  "found": Record<string, Array<string>>;
  "mover": string;
  "blocked": string | null;
  "hasPushed": boolean;
  "secondTurn": boolean;
  "events": [number, number] | null;
  "openCards": boolean;
  "cursor": string;
}

export interface TileKind {
  "shape": string;
  "quarters": number;
  "turns": Array<string>;
  "name": string;
}
