// Written by tests/scene_types.py from the Python annotations. Do not edit.

export interface Badge {
  "text": string;
  "colour": string;
  "isAside"?: boolean;
}

export interface HeatLayer {
  "shares": Record<string, number>;
  "legend": Array<string>;
}

export interface MapName {
  "lines": Array<[string, number, number | null]>;
  "x": number;
  "size": number;
  "style": Record<string, string>;
}

export interface Overlay {
  "heat"?: HeatLayer;
  "fill"?: Record<string, string>;
  "path"?: Array<string>;
  "marks"?: Record<string, string>;
  "arrows"?: Array<[string, string, string]>;
  "labels"?: Record<string, string>;
  "badges"?: Record<string, Badge>;
}

export interface Try {
  "moves": Array<string>;
  "replies": Array<string> | null;
  "last": Array<string>;
  "isShown": boolean;
  "hasHint": boolean;
  "mistakes": number;
  "hints": number;
}
