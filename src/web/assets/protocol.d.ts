// The socket's messages, as `../protocol.rs` writes them.

export type Color = "black" | "white";
export type Request = { type: string; [field: string]: unknown };

/** Words, or a moment in milliseconds. */
export type Piece = string | { at: number; counts_down: boolean };

export interface Side {
  stones: string[];
  time_left_ms: number | null;
}

export interface State {
  you: Color[];
  width: number;
  height: number;
  black: Side;
  white: Side;
  first_to_move: Color;
  moves: string[];
  position: number;
  to_move: Color | null;
  clock_running: boolean;
  result: object | null;
  task: { offers: string[] } | null;
}

export interface Board {
  target: string | null;
  state: State;
  names: [string, string] | null;
  places: Color | null;
  forbidden: string[];
  closed: string[];
  winning: string[];
  line: string[];
  rows: [string, string][];
  ring: string | null;
  candidates: string[];
}

export interface Button {
  label: string;
  request: Request;
  is_primary: boolean;
  question: string | null;
}

export interface TreeNode {
  id: number;
  parent: number;
  label: string;
  continues: boolean;
}

export interface StudyPanel {
  node: number;
  path: number[];
  tree: TreeNode[];
  lines: Button[];
  legend: string;
  chart: [number, number][];
  moments: Button[];
}

export interface TournamentPanel {
  table: string[][];
  legend: string;
  boards: [string, Board][];
}

export interface Screen {
  type: "screen";
  title: string;
  lines: Piece[][];
  board: Board | null;
  buttons: Button[];
  menu: Button[];
  study: StudyPanel | null;
  tournament: TournamentPanel | null;
}

export type Response =
  | { type: "welcome"; language: string; theme: string; texts: Record<string, string> }
  | Screen
  | { type: "error"; message: Piece[]; is_final: boolean }
  | ({ type: "question" } & Button)
  | { type: "redirect"; secret: string }
  | { type: "shared"; url: string }
  | { type: "file"; name: string; base64: string }
  | { type: "alive" };
