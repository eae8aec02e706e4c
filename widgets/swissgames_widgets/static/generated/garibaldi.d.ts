// Written by tests/scene_types.py from the Python annotations. Do not edit.

export interface BoardAnalysis {
  "possible": number;
  "likeliest": Array<[number, number]>;
  "truth": Truth | null;
  "exits": Array<ExitRace>;
  "distances": Record<string, number>;
}

export interface BoardBackground {
  "url": string;
  "box": [number, number, number, number];
  "picture": string;
}

export interface BoardScene {
  "map": string;
  "round": number;
  "step": "move" | "event" | "patrol" | "discard" | "over";
  "mover": string | null;
  "viewer": string | null;
  "shortHorse": boolean;
  "players": Array<Player>;
  "patrols": Record<string, number>;
  "waiting": Array<string>;
  "rounds": Array<RoundClues>;
  "hand": Array<string>;
  "route": Array<Array<number>> | null;
  "plays": Array<CardPlay>;
  "canPass": boolean;
  "last": CardPlay | null;
  "event": EventCard | null;
  "news": string;
  "heat": Heat | null;
  "replay": Replay | null;
}

export interface CardPlay {
  "move": string;
  "patrol": string;
  "half": string;
  "path": Array<number>;
  "target": string;
}

export interface CardText {
  "title": string;
  "does": string;
  "story": string;
}

export interface Draft {
  (kind: "hand", fields: { "seat": string; "halves": Array<string> }): Promise<null | undefined>;
  (kind: "map", fields: { "name": string }): Promise<null | undefined>;
  (kind: "patrol", fields: { "patrol": string; "space": number }): Promise<null | undefined>;
  (kind: "players", fields: { "count": number }): Promise<null | undefined>;
  (kind: "shorten", fields: { "lines": number }): Promise<null | undefined>;
  (kind: "trace", fields: { "space": number }): Promise<null | undefined>;
  (kind: "travel", fields: { "round": number; "halves": Array<string> }): Promise<null | undefined>;
  (kind: "turn", fields: { "seat": string }): Promise<null | undefined>;
  (kind: "visit", fields: { "space": number }): Promise<null | undefined>;
}

export interface DraftHand {
  "seat": string;
  "cards": Array<string>;
  "limit": number;
  "halves": Array<string>;
}

export interface DraftRound {
  "round": number;
  "way": Array<number>;
  "cards": Array<string>;
  "choices": Array<Array<string>>;
}

export interface DraftScene {
  "stage": import("./core.js").Stage;
  "map": string;
  "maps": Array<[string, string]>;
  "counts": Array<number>;
  "mover": string;
  "onward": Array<number>;
  "hands": Array<DraftHand>;
  "rounds": Array<DraftRound>;
}

export interface EventCard {
  "half": string;
  "seat": string;
  "round": number;
}

export interface ExitRace {
  "space": number;
  "his": number | null;
  "theirs": number | null;
}

export interface GaribaldiAssets {
  "garibaldi": Setting;
}
declare global { interface Assets extends GaribaldiAssets {} }

export interface Heat {
  "odds": Record<string, number>;
  "reasons": Record<string, Array<number>>;
}

export interface LinkKind {
  "name": string;
  "picture": string;
}

export interface MapLayout {
  "width": number;
  "height": number;
  "radius": number;
  "picture": string;
  "names": Array<import("./engine.js").MapName>;
  "spaces": Record<string, Space>;
}

export interface NearMiss {
  "round": number;
  "space": number;
  "text": string;
}

export interface Player {
  "seat": string;
  "patrols": Array<string>;
  "cards": number;
}

export interface Replay {
  "patrols": Array<Record<string, number>>;
  "misses": Array<NearMiss>;
}

export interface RoundClues {
  "travels": Array<string>;
  "found": Array<number>;
  "seen": [number, number] | null;
}

export interface RoundCount {
  "round": number;
  "count": number;
  "ply": number;
}

export interface Setting {
  "css": string;
  "rounds": number;
  "traceRounds": number;
  "seats": Record<string, string>;
  "cards": Record<string, CardText>;
  "shortHorse": string;
  "links": Array<LinkKind>;
  "paints": import("./core.js").Paints;
  "halo": [number, number];
}

export interface Space {
  "at": [number, number];
  "name": string;
  "region": string;
  "role": string;
  "links": Array<Array<number>>;
}

export interface StoredDraft {
  "state": string;
  "hasStart": boolean;
}

export interface Truth {
  "space": number;
  "odds": number;
  "rank": number;
}
