// Written by tests/scene_types.py from the Python annotations. Do not edit.

export interface AtTable {
  "epoch": number;
  "seats": Array<string>;
  "you": string;
  "devices": number;
  "proposal": Proposed | null;
  "declined": boolean;
  "handOvers": number;
  "lastHandOver": string;
  "pointers": Array<Pointer> | null;
}

export interface BinderSession {
  "id": string;
  "classes": Record<string, Array<string>>;
}

export interface ClassTable {
  "id": string;
  "number": number;
  "stage": import("./core.js").Stage;
  "seats": Array<Sitter>;
}

export interface CodeScreen {
  (kind: "code", fields: { "code": string }): Promise<string | undefined>;
}

export interface Drawing {
  "url": string;
}

export interface EntranceScene {
  "screen": string;
  "mount"?: string;
  "step": "notice" | "code" | "join" | "waiting" | "loading";
  "drawing": string;
  "text"?: string;
  "longest"?: number;
  "nickname"?: string;
}

export interface GameLessons {
  "title": string;
  "lessons": Array<[string, string]>;
  "puzzles": Array<[string, string]>;
}

export interface GameRules {
  "game": string;
  "title": string;
  "lessons": Array<LessonRules>;
}

export interface Hello {
  "key": string;
  "query": string;
  "languages": string;
  "staff": string;
  "last_class": string;
  "browser": string;
}

export interface HomeScene {
  "screen": string;
  "mount"?: string;
  "games": Array<import("./dashboard.js").GameTitle>;
  "reach": Reach;
  "classPage": import("./dashboard.js").PageCard;
  "kept": string;
  "tables": Array<ListedTable>;
}

export interface HomeScreen {
  (kind: "check_file", fields: { "game": string; "option": string; "data": string }): Promise<Array<string> | undefined>;
  (kind: "choices", fields: { "game": string }): Promise<import("./dashboard.js").SetUpChoices | undefined>;
  (kind: "choose_address", fields: { "address": string }): Promise<null | undefined>;
  (kind: "close_table", fields: { "key": string }): Promise<null | undefined>;
  (kind: "files_of", fields: { "saved": import("./core.js").Saved }): Promise<Record<string, string> | undefined>;
  (kind: "start", fields: { "query": string; "files"?: Record<string, string> }): Promise<string | undefined>;
}

export interface Invitation {
  "href": string;
  "qr": string;
  "code": string;
  "typed": string;
  "pupils": number;
}

export interface JoinScreen {
  (kind: "join", fields: { "nickname": string; "ticket": string }): Promise<string | undefined>;
  (kind: "recall", fields: { "key": string }): Promise<string | null | undefined>;
}

export interface LessonRules {
  "title": string;
  "rules": Array<RuleRow>;
}

export interface LinkedSitter {
  "seat": string;
  "name": string;
  "kind": string;
  "sitter": string;
  "isAway": boolean;
  "hasArrived": boolean;
  "link": QrLink | null;
}

export interface ListedClass {
  "id": string;
  "code": string;
  "created": number;
  "pupils": number;
}

export interface ListedPupil {
  "id": string;
  "nickname": string;
  "isAway": boolean;
  "table": number | null;
  "state": string;
  "standing": string;
}

export interface ListedTable {
  "key": string;
  "title": string;
  "used": number;
  "seats": Array<string>;
}

export interface MasteryScene {
  "screen": string;
  "mount"?: string;
  "id": string;
  "code": string;
  "nicknames": Array<string>;
  "games": Array<GameRules> | null;
}

export interface OwnerScreen {
  (kind: "answer", fields: { "proposal": string; "agrees": boolean }): Promise<null | undefined>;
  (kind: "choose_address", fields: { "address": string }): Promise<null | undefined>;
  (kind: "close_table", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "cover", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "download", fields?: { "agreed"?: Array<string> | null }): Promise<import("./core.js").Download | undefined>;
  (kind: "earlier", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "explore", fields?: { "review"?: boolean; "agreed"?: Array<string> | null }): Promise<null | undefined>;
  (kind: "hand_over", fields: { "seat": string; "sitter": string }): Promise<null | undefined>;
  (kind: "hint", fields?: Record<string, never>): Promise<import("./play.js").Hint | undefined>;
  (kind: "log", fields?: Record<string, never>): Promise<Array<import("./play.js").LogLine> | undefined>;
  (kind: "move", fields: { "move": string; "ply": number; "auto_pass"?: boolean; "epoch"?: number }): Promise<null | undefined>;
  (kind: "names", fields?: Record<string, never>): Promise<import("./play.js").NameFields | undefined>;
  (kind: "open_record", fields: { "data": string }): Promise<null | undefined>;
  (kind: "peek", fields?: { "seat"?: string }): Promise<object | undefined>;
  (kind: "point", fields: { "place": string }): Promise<null | undefined>;
  (kind: "redo", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "rematch", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "rename", fields: { "names": Array<string> }): Promise<boolean | undefined>;
  (kind: "rules", fields?: Record<string, never>): Promise<import("./core.js").Rules | undefined>;
  (kind: "stronger", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "uncover", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "undo", fields?: Record<string, never>): Promise<null | undefined>;
}

export interface OwnersSeating {
  "seats": Array<LinkedSitter>;
  "bots": Array<[string, string]>;
  "watch": QrLink;
  "reach": Reach;
}

export interface Pointer {
  "name": string;
  "isOwn": boolean;
  "places": Array<string>;
}

export interface ProjectedInvitation {
  "kind": "invitation";
  "id": string;
}

export interface ProjectedTable {
  "id": string;
  "number": number;
  "stage": import("./core.js").Stage;
  "seats": Array<Sitter>;
  "kind": "table";
}

export interface ProjectorScene {
  "screen": string;
  "mount"?: string;
  "projection": ProjectedInvitation | ProjectedTable | Vote;
  "invitation": Invitation;
}

export interface Proposed {
  "id": string;
  "text": string;
  "isAsked": boolean;
}

export interface PupilResults {
  "id": string;
  "rows": string;
}

export interface QrLink {
  "href": string;
  "qr": string;
}

export interface Reach {
  "to": "web" | "binder" | "room" | "offline" | "computer";
  "addresses": Array<string>;
  "session": string | null;
}

export interface ResultsCopy {
  "id": string;
  "code": string;
  "session": string;
  "heading": string;
  "pupils": Array<PupilResults>;
}

export interface RuleCell {
  "level": "learnt" | "struggled" | "unmet";
  "solved": number;
  "steps": number;
}

export interface RuleRow {
  "rule": string;
  "name": string;
  "cells": Array<RuleCell>;
}

export interface SceneMessage {
  "kind": "scene";
  "scene": SessionScene;
  "assets": Record<string, string>;
  "release": string;
}

export interface SeatScene {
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
  "table": AtTable;
  "owner": OwnersSeating | null;
}

export interface SeatScreen {
  (kind: "answer", fields: { "proposal": string; "agrees": boolean }): Promise<null | undefined>;
  (kind: "cover", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "download", fields?: { "agreed"?: Array<string> | null }): Promise<import("./core.js").Download | undefined>;
  (kind: "earlier", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "explore", fields?: { "review"?: boolean; "agreed"?: Array<string> | null }): Promise<null | undefined>;
  (kind: "hint", fields?: Record<string, never>): Promise<import("./play.js").Hint | undefined>;
  (kind: "log", fields?: Record<string, never>): Promise<Array<import("./play.js").LogLine> | undefined>;
  (kind: "move", fields: { "move": string; "ply": number; "auto_pass"?: boolean; "epoch"?: number }): Promise<null | undefined>;
  (kind: "names", fields?: Record<string, never>): Promise<import("./play.js").NameFields | undefined>;
  (kind: "open_record", fields: { "data": string }): Promise<null | undefined>;
  (kind: "peek", fields?: { "seat"?: string }): Promise<object | undefined>;
  (kind: "point", fields: { "place": string }): Promise<null | undefined>;
  (kind: "redo", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "rematch", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "rename", fields: { "names": Array<string> }): Promise<boolean | undefined>;
  (kind: "rules", fields?: Record<string, never>): Promise<import("./core.js").Rules | undefined>;
  (kind: "stronger", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "uncover", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "undo", fields?: Record<string, never>): Promise<null | undefined>;
}

export interface Seating {
  "seats": Array<LinkedSitter>;
  "bots": Array<[string, string]>;
  "watch": QrLink;
}

export interface SentLesson {
  "id": string;
  "title": string;
  "sent": number | null;
}

export interface ServerSetUpForm {
  (kind: "check_file", fields: { "game": string; "option": string; "data": string }): Promise<Array<string> | undefined>;
  (kind: "choices", fields: { "game": string }): Promise<import("./dashboard.js").SetUpChoices | undefined>;
  (kind: "files_of", fields: { "saved": import("./core.js").Saved }): Promise<Record<string, string> | undefined>;
}

export interface Session {
  (kind: "language", fields: { "lang": string }): Promise<null | undefined>;
  (kind: "ping", fields?: Record<string, never>): Promise<null | undefined>;
}

export interface SessionScene {
  "screen": string;
  "mount"?: string;
  "lang": string;
  "languages": Record<string, string>;
  "key": string;
  "home": string | null;
  "isPupil": boolean;
  "paused": boolean;
  "binder": BinderSession | null;
  "page": import("./dashboard.js").InnerPage;
}

export interface Sitter {
  "seat": string;
  "name": string;
  "kind": string;
  "sitter": string;
  "isAway": boolean;
  "hasArrived": boolean;
}

export interface Switches {
  "open": boolean;
  "paused": boolean;
  "hints": boolean;
}

export interface TaskProgress {
  "title": string;
  "steps": Array<TaskStep>;
}

export interface TaskStep {
  "task": string;
  "solved": number;
}

export interface TeacherScene {
  "screen": string;
  "mount"?: string;
  "projection": ProjectedInvitation | ProjectedTable | Vote;
  "invitation": Invitation;
  "id": string;
  "games": Array<import("./dashboard.js").GameTitle>;
  "reach": Reach;
  "projectorLink": string;
  "masteryKey": string;
  "hasProjectorWindow": boolean;
  "projected": string;
  "switches": Switches;
  "copy": ResultsCopy | null;
  "pupils": Array<ListedPupil>;
  "tables": Array<ClassTable>;
  "task": TaskProgress | null;
  "created": number;
  "rewritten": number | null;
}

export interface TeacherScreen {
  (kind: "check_file", fields: { "game": string; "option": string; "data": string }): Promise<Array<string> | undefined>;
  (kind: "choices", fields: { "game": string }): Promise<import("./dashboard.js").SetUpChoices | undefined>;
  (kind: "choose_address", fields: { "address": string }): Promise<null | undefined>;
  (kind: "classes", fields?: Record<string, never>): Promise<Array<ListedClass> | undefined>;
  (kind: "close_tables", fields?: { "number"?: number | null }): Promise<null | undefined>;
  (kind: "delete", fields?: { "code"?: string | null }): Promise<boolean | undefined>;
  (kind: "earlier_lessons", fields?: Record<string, never>): Promise<Array<SentLesson> | undefined>;
  (kind: "end_task", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "files_of", fields: { "saved": import("./core.js").Saved }): Promise<Record<string, string> | undefined>;
  (kind: "hand_over", fields: { "number": number; "seat": string; "sitter": string }): Promise<null | undefined>;
  (kind: "library", fields?: Record<string, never>): Promise<Array<GameLessons> | undefined>;
  (kind: "new_class", fields?: Record<string, never>): Promise<string | undefined>;
  (kind: "project", fields: { "show": string }): Promise<null | undefined>;
  (kind: "pupil_link", fields: { "pupil": string }): Promise<QrLink | undefined>;
  (kind: "records", fields?: Record<string, never>): Promise<import("./core.js").Download | undefined>;
  (kind: "remove", fields: { "pupil": string }): Promise<null | undefined>;
  (kind: "results", fields?: Record<string, never>): Promise<import("./core.js").Download | undefined>;
  (kind: "resume", fields: { "task": string }): Promise<boolean | undefined>;
  (kind: "seating", fields: { "number": number }): Promise<Seating | undefined>;
  (kind: "send", fields: { "source": string }): Promise<boolean | undefined>;
  (kind: "send_file", fields: { "data": string }): Promise<boolean | undefined>;
  (kind: "start", fields: { "query": string; "files"?: Record<string, string>; "who"?: string }): Promise<boolean | undefined>;
  (kind: "switch", fields: { "name": string; "to": boolean }): Promise<null | undefined>;
}

export interface Vote {
  "kind": "vote";
  "id": string;
  "step": number;
  "reveals": boolean;
  "playsToWin": boolean;
  "isDeduction": boolean;
  "stage": import("./core.js").Stage;
  "clues": Array<string>;
  "count": string;
  "voters": number;
  "bars": Array<VoteBar>;
  "solution": string;
  "overlay": import("./engine.js").Overlay;
}

export interface VoteBar {
  "text": string;
  "count": number;
  "isRight": boolean;
}
