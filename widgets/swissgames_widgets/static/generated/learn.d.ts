// Written by tests/scene_types.py from the Python annotations. Do not edit.

export interface Blank {
  (kind: "example", fields: { "game": string }): Promise<null | undefined>;
  (kind: "position", fields: { "text": string }): Promise<null | undefined>;
}

export interface BlankGame {
  "game": string;
  "title": string;
  "cover": string;
  "editor": string;
}

export interface BlankScene {
  "screen": string;
  "mount"?: string;
  "games": Array<BlankGame>;
}

export interface Course {
  "game": string;
  "title": string;
  "cover": string;
  "lessons": Array<CourseLesson>;
}

export interface CourseLesson {
  "key": string;
  "address": string;
  "title": string;
  "steps": number;
}

export interface CourseScreen {
  (kind: "advice", fields?: Record<string, never>): Promise<Tip | undefined>;
  (kind: "again", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "answer", fields: { "places": Array<string> }): Promise<Array<string> | undefined>;
  (kind: "demonstrate", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "hint", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "leave", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "link", fields?: Record<string, never>): Promise<string | null | undefined>;
  (kind: "move", fields: { "move": string; "ply": number }): Promise<null | undefined>;
  (kind: "pick", fields: { "places": Array<string> }): Promise<null | undefined>;
  (kind: "rules", fields?: Record<string, never>): Promise<import("./core.js").Rules | undefined>;
  (kind: "step", fields: { "step": number }): Promise<null | undefined>;
  (kind: "undo", fields?: Record<string, never>): Promise<null | undefined>;
}

export interface Courses {
  (kind: "open_lesson", fields: { "data": string }): Promise<null | undefined>;
}

export interface CoursesScene {
  "screen": string;
  "mount"?: string;
  "courses": Array<Course>;
}

export interface DraftFields {
  "goal": string;
  "turns": number;
  "places": Array<string>;
  "words": Record<string, string>;
}

export interface DraftProblem {
  "problem": string;
}

export interface ExerciseState {
  "goal": string;
  "turns": number;
  "places": Array<string>;
  "words": Record<string, string>;
  "position": string;
}

export interface GoalChoice {
  "name": string;
  "label": string;
  "asksPlaces": boolean;
  "takesHint": boolean;
  "mostTurns": number;
}

export interface Ladder {
  "game": string;
  "title": string;
  "cover": string;
  "levels": Array<string>;
  "boards": Array<LadderBoard>;
}

export interface LadderBoard {
  "name": string;
  "ending": string;
  "levels": number;
}

export interface LaddersScene {
  "screen": string;
  "mount"?: string;
  "rungs": number;
  "ladders": Array<Ladder>;
}

export interface LessonFrame {
  "stage": import("./core.js").Stage;
  "move": string | null;
}

export interface LessonPage {
  (kind: "advice", fields?: Record<string, never>): Promise<Tip | undefined>;
  (kind: "again", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "answer", fields: { "places": Array<string> }): Promise<Array<string> | undefined>;
  (kind: "demonstrate", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "hint", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "link", fields?: Record<string, never>): Promise<string | null | undefined>;
  (kind: "move", fields: { "move": string; "ply": number }): Promise<null | undefined>;
  (kind: "pick", fields: { "places": Array<string> }): Promise<null | undefined>;
  (kind: "resume", fields: { "solved": Array<number> }): Promise<null | undefined>;
  (kind: "rules", fields?: Record<string, never>): Promise<import("./core.js").Rules | undefined>;
  (kind: "step", fields: { "step": number }): Promise<null | undefined>;
  (kind: "undo", fields?: Record<string, never>): Promise<null | undefined>;
}

export interface LessonPlace {
  "step"?: number;
  "picked"?: Array<string>;
}

export interface LessonScene {
  "screen": string;
  "mount"?: string;
  "step": number;
  "kind": "place" | "places" | "choice" | "game" | "moves";
  "state": "open" | "right" | "wrong" | "shown";
  "say": string;
  "task": string;
  "asides": Array<string>;
  "clues": Array<Array<string>>;
  "choices": Array<string>;
  "feedback": Array<string>;
  "playsToWin": boolean;
  "isOver": boolean;
  "hasMoved": boolean;
  "hints": number;
  "mistakes": number;
  "overlay": import("./engine.js").Overlay;
  "key": string;
  "title": string;
  "steps": number;
  "solved": Array<number>;
  "hint": Tip | null;
  "playback": number;
  "cut": boolean;
  "frames": Array<LessonFrame>;
  "picked": Array<string>;
  "back": import("./core.js").Link | null;
  "onward": import("./core.js").Link | null;
  "hasLink": boolean;
  "wantsProgress": boolean;
}

export interface LessonScreen {
  (kind: "advice", fields?: Record<string, never>): Promise<Tip | undefined>;
  (kind: "again", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "answer", fields: { "places": Array<string> }): Promise<Array<string> | undefined>;
  (kind: "demonstrate", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "hint", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "link", fields?: Record<string, never>): Promise<string | null | undefined>;
  (kind: "move", fields: { "move": string; "ply": number }): Promise<null | undefined>;
  (kind: "pick", fields: { "places": Array<string> }): Promise<null | undefined>;
  (kind: "rules", fields?: Record<string, never>): Promise<import("./core.js").Rules | undefined>;
  (kind: "step", fields: { "step": number }): Promise<null | undefined>;
  (kind: "undo", fields?: Record<string, never>): Promise<null | undefined>;
}

export interface LessonState {
  "source": string;
  "plan": string;
  "tries": Record<string, import("./engine.js").Try>;
}

export interface Maker {
  (kind: "draft", fields: { "goal": string; "turns": number; "places": Array<string>; "words": Record<string, string> }): Promise<DraftProblem | SolvableDraft | undefined>;
  (kind: "edit", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "form", fields: { "goal": string; "turns": number; "places": Array<string>; "words": Record<string, string> }): Promise<null | undefined>;
  (kind: "try", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "uncover", fields?: Record<string, never>): Promise<null | undefined>;
}

export interface MakerScene {
  "screen": string;
  "mount"?: string;
  "stage": import("./core.js").Stage;
  "goals": Array<GoalChoice>;
  "longest": number;
  "draft": DraftFields;
}

export interface PlannedLesson {
  (kind: "advice", fields?: Record<string, never>): Promise<Tip | undefined>;
  (kind: "again", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "answer", fields: { "places": Array<string> }): Promise<Array<string> | undefined>;
  (kind: "demonstrate", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "hint", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "link", fields?: Record<string, never>): Promise<string | null | undefined>;
  (kind: "move", fields: { "move": string; "ply": number }): Promise<null | undefined>;
  (kind: "pick", fields: { "places": Array<string> }): Promise<null | undefined>;
  (kind: "resume", fields: { "solved": Array<number> }): Promise<null | undefined>;
  (kind: "rules", fields?: Record<string, never>): Promise<import("./core.js").Rules | undefined>;
  (kind: "step", fields: { "step": number }): Promise<null | undefined>;
  (kind: "undo", fields?: Record<string, never>): Promise<null | undefined>;
}

export interface PresentedLesson {
  (kind: "advice", fields?: Record<string, never>): Promise<Tip | undefined>;
  (kind: "again", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "answer", fields: { "places": Array<string> }): Promise<Array<string> | undefined>;
  (kind: "demonstrate", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "hint", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "link", fields?: Record<string, never>): Promise<string | null | undefined>;
  (kind: "move", fields: { "move": string; "ply": number }): Promise<null | undefined>;
  (kind: "pick", fields: { "places": Array<string> }): Promise<null | undefined>;
  (kind: "rules", fields?: Record<string, never>): Promise<import("./core.js").Rules | undefined>;
  (kind: "step", fields: { "step": number }): Promise<null | undefined>;
  (kind: "undo", fields?: Record<string, never>): Promise<null | undefined>;
}

export interface SheetLesson {
  (kind: "advice", fields?: Record<string, never>): Promise<Tip | undefined>;
  (kind: "again", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "answer", fields: { "places": Array<string> }): Promise<Array<string> | undefined>;
  (kind: "demonstrate", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "hint", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "link", fields?: Record<string, never>): Promise<string | null | undefined>;
  (kind: "move", fields: { "move": string; "ply": number }): Promise<null | undefined>;
  (kind: "pick", fields: { "places": Array<string> }): Promise<null | undefined>;
  (kind: "rules", fields?: Record<string, never>): Promise<import("./core.js").Rules | undefined>;
  (kind: "step", fields: { "step": number }): Promise<null | undefined>;
  (kind: "undo", fields?: Record<string, never>): Promise<null | undefined>;
}

export interface SheetLessonState {
  "source": string;
  "plan": string;
  "tries": Record<string, import("./engine.js").Try>;
  "sheet": string;
}

export interface SolvableDraft {
  "verdict": string;
  "needsLuck": boolean;
  "task": string;
  "file": import("./core.js").Download;
  "link": string | null;
}

export interface StepScene {
  "screen": string;
  "mount"?: string;
  "step": number;
  "kind": "place" | "places" | "choice" | "game" | "moves";
  "state": "open" | "right" | "wrong" | "shown";
  "say": string;
  "task": string;
  "asides": Array<string>;
  "clues": Array<Array<string>>;
  "choices": Array<string>;
  "feedback": Array<string>;
  "playsToWin": boolean;
  "isOver": boolean;
  "hasMoved": boolean;
  "hints": number;
  "mistakes": number;
  "overlay": import("./engine.js").Overlay;
}

export interface Tip {
  "words": string;
  "move": string | null;
}

export interface Trial {
  (kind: "advice", fields?: Record<string, never>): Promise<Tip | undefined>;
  (kind: "again", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "answer", fields: { "places": Array<string> }): Promise<Array<string> | undefined>;
  (kind: "demonstrate", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "hint", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "leave", fields?: Record<string, never>): Promise<null | undefined>;
  (kind: "link", fields?: Record<string, never>): Promise<string | null | undefined>;
  (kind: "move", fields: { "move": string; "ply": number }): Promise<null | undefined>;
  (kind: "pick", fields: { "places": Array<string> }): Promise<null | undefined>;
  (kind: "resume", fields: { "solved": Array<number> }): Promise<null | undefined>;
  (kind: "rules", fields?: Record<string, never>): Promise<import("./core.js").Rules | undefined>;
  (kind: "step", fields: { "step": number }): Promise<null | undefined>;
  (kind: "undo", fields?: Record<string, never>): Promise<null | undefined>;
}
