// Written by tests/scene_types.py from the Python annotations. Do not edit.

export interface CardLine {
  "text": string;
  "isCode": boolean;
  "isShown": boolean;
}

export interface CardScene {
  "screen": string;
  "mount"?: string;
  "title": string;
  "lines": Array<CardLine>;
  "isNumbered": boolean;
  "picture": string;
  "isBoard": boolean;
}

export interface ClassGame {
  (kind: "answer", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "cover", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "download", fields?: { "agreed"?: Array<string> | null }): Promise<import("./core.js").Download | undefined>;
  (kind: "earlier", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "explore", fields?: { "review"?: boolean; "agreed"?: Array<string> | null }): Promise<null | undefined>;
  (kind: "hint", fields?: Record<string, never>): Promise<import("./play.js").Hint | undefined>;
  (kind: "log", fields?: Record<string, never>): Promise<Array<import("./play.js").LogLine> | undefined>;
  (kind: "move", fields: { "move": string; "ply": number; "auto_pass"?: boolean }): Promise<null | undefined>;
  (kind: "names", fields?: Record<string, never>): Promise<import("./play.js").NameFields | undefined>;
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

export interface ClassGameScene {
  "screen": string;
  "mount"?: string;
  "stage": import("./core.js").Stage;
  "goal": string;
  "guide": string;
  "log": Array<import("./play.js").LogLine>;
  "viewer": string | null;
  "mover": string;
  "secrets": "shown" | "covered" | null;
  "can": import("./play.js").PlayOptions;
  "consent": Array<[string, string]>;
  "isAsking": boolean;
  "isThinking": boolean;
  "advice": string;
  "suggested": string | null;
}

export interface GamePlace {
  "answered"?: number;
  "isSuggested"?: boolean;
}

export interface HandingOut {
  "folder": string;
  "staff": string;
  "handout": Handout | null;
}

export interface Handout {
  "kind": "lesson" | "game";
  "text": string;
}

export interface OverviewScene {
  "screen": string;
  "mount"?: string;
  "plans": Array<import("./dashboard.js").PageCard>;
  "paper": Array<import("./dashboard.js").PageCard>;
  "onScreen": Array<import("./dashboard.js").PageCard>;
}

export interface PlanBackground {
  "title": string;
  "text": string;
  "sources": Array<[string, string]>;
}

export interface PlanNotes {
  "name": string;
  "address": string;
  "title": string;
  "headings": Record<"aim" | "material" | "steps" | "questions", string>;
  "aim": string;
  "material": string;
  "steps": Array<PlanRow>;
  "questions": Array<[string, string]>;
  "background": PlanBackground;
}

export interface PlanRow {
  "begins": number;
  "minutes": number;
  "duration": string;
  "title": string;
  "text": string;
  "first": number;
  "slides": number;
  "address": string;
  "links": Array<import("./core.js").Link>;
}

export interface PlanScene {
  "screen": string;
  "mount"?: string;
  "notes": PlanNotes;
  "frame": string;
  "start": string;
  "sheets": Array<import("./core.js").Link>;
}

export interface Presentation {
  (kind: "hand_out", fields?: Record<string, never>): Promise<HandingOut | undefined>;
  (kind: "jump", fields: { "slide": number }): Promise<null | undefined>;
  (kind: "leave", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "skip", fields: { "forward": boolean; "slide": number }): Promise<null | undefined>;
  (kind: "turn", fields: { "forward": boolean; "seen": number }): Promise<null | undefined>;
}

export interface PresentationPlace {
  "part"?: string;
  "slides"?: Record<string, Record<string, unknown>>;
}

export interface PresentationScene {
  "screen": string;
  "mount"?: string;
  "step": number;
  "address": string;
  "slide": number;
  "slides": number;
  "planStep": number;
  "notes": PlanNotes;
  "shown": import("./core.js").Scene;
  "hasClasses": boolean;
  "isGame": boolean;
}

export interface PresentationState {
  "plan": string;
  "slides": Record<string, Record<string, unknown>>;
}
