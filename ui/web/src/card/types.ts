// A card as the engine describes it. See engine/api/json/cards.cpp.

export interface Marks {
  styles: string[];
  size: number;
  colour: string | null;
  highlight: string | null;
  link: string;
  language: string;
}

export interface Point {
  x: number;
  y: number;
}

export interface Mask {
  kind: "asked" | "revealed" | "other" | "label";
  points: Point[];
  corner: Point;
  turns: number;
  text: string;
  size: number;
}

export interface Image {
  type: "image";
  name: string;
  width: number;
  height: number;
  overlay: string;
  masks: Mask[];
}

export interface Formula {
  type: "formula";
  tex: string;
  display: boolean;
  prose: boolean;
  picture: string;
  text: string;
}

export type Playable =
  { type: "sound"; name: string } | { type: "speech"; words: string; language: string };

export type Span = { marks?: Marks } & (
  | { type: "text"; text: string }
  | { type: "ruby"; base: string; reading: string }
  | Formula
  | Image
  | Playable
);

export interface Table {
  type: "table";
  header: boolean;
  rows: { body: Block[]; columns: number; rows: number }[][];
}

export type Block =
  | {
      type: "paragraph";
      spans: Span[];
      heading: boolean;
      tight: boolean;
      align: string;
      direction: "auto" | "ltr" | "rtl";
    }
  | { type: "code"; spans: Span[] }
  | { type: "quote"; body: Block[] }
  | { type: "list"; ordered: boolean; lettered: boolean; start: number; items: Block[][] }
  | Table
  | { type: "rule" }
  | { type: "hint"; label: string; body: Block[] };

export interface Option {
  id: string;
  label: string;
  body: Block[];
  picked: boolean;
  struck: boolean;
  correct: boolean;
  why: Block[];
}

export interface Slot {
  prompt: Block[];
  picked: Block[] | null;
  answer: Block[] | null;
  right: boolean;
}

export interface Piece {
  text: string;
  shared: boolean;
}

export interface CardView {
  revealed: boolean;
  problems: string[];
  leech: boolean;
  question: Block[];
  instruction: string;
  options: Option[];
  slots: Slot[];
  comparison: { right: boolean; typed: Piece[]; expected: Piece[] } | null;
  back: Block[];
  passage: { name: string; body: Block[] } | null;
}
