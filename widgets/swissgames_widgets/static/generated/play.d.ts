// Written by tests/scene_types.py from the Python annotations. Do not edit.

export interface GameState {
  "record": string;
  "undone"?: Array<Array<string>>;
  "disclosures"?: Array<[number, "explore" | "download" | "ended"]>;
}

export interface Hint {
  "move"?: string;
  "reason"?: string;
  "then"?: string;
}

export interface LogLine {
  "seat": string;
  "text": string;
}

export interface NameFields {
  "seats": Array<[string, string, string, boolean]>;
  "longest": number;
}

export interface PlayOptions {
  "move": boolean;
  "undo": boolean;
  "redo": boolean;
  "explore"?: boolean;
  "earlier"?: boolean;
  "hint"?: boolean;
  "stronger"?: string;
}

export interface PlayScene {
  "screen": string;
  "mount"?: string;
  "stage": import("./core.js").Stage;
  "goal": string;
  "guide": string;
  "log": Array<LogLine>;
  "viewer": string | null;
  "mover": string;
  "secrets": "shown" | "covered" | null;
  "can": PlayOptions;
  "consent": Array<[string, string]>;
}

export interface PlayScreen {
  (kind: "cover", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "download", fields?: { "agreed"?: Array<string> | null }): Promise<import("./core.js").Download | undefined>;
  (kind: "earlier", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "explore", fields?: { "review"?: boolean; "agreed"?: Array<string> | null }): Promise<null | undefined>;
  (kind: "hint", fields?: Record<string, never>): Promise<Hint | undefined>;
  (kind: "log", fields?: Record<string, never>): Promise<Array<LogLine> | undefined>;
  (kind: "move", fields: { "move": string; "ply": number; "auto_pass"?: boolean }): Promise<null | undefined>;
  (kind: "names", fields?: Record<string, never>): Promise<NameFields | undefined>;
  (kind: "open_record", fields: { "data": string }): Promise<null | undefined>;
  (kind: "peek", fields?: { "seat"?: string }): Promise<object | undefined>;
  (kind: "redo", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "rematch", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "rename", fields: { "names": Array<string> }): Promise<boolean | undefined>;
  (kind: "rules", fields?: Record<string, never>): Promise<import("./core.js").Rules | undefined>;
  (kind: "stronger", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "uncover", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "undo", fields?: Record<string, never>): Promise<null | undefined>;
}
