// Written by tests/scene_types.py from the Python annotations. Do not edit.

export interface PaperPage {
  (kind: "order", fields: { "fields": Record<string, string>; "others"?: boolean }): Promise<Printout | undefined>;
}

export interface PaperScene {
  "screen": string;
  "mount"?: string;
  "chosen": Record<string, string>;
  "unnamed": Array<string>;
  "sheets": Array<SheetKind>;
  "games": Array<[string, string]>;
  "levels": Record<string, Array<[string, string]>>;
  "sizes": Array<[string, string]>;
  "usualSizes": Record<string, string>;
  "plans": Array<[string, string]>;
  "mostExercises": number;
}

export interface Printout {
  "name": string;
  "html": string;
  "seed": string;
  "isRepetitive": boolean;
  "boards": Array<string>;
}

export interface SheetKind {
  "name": string;
  "label": string;
  "fields": Array<string>;
}
