// The JSON that a host sends and takes, for the type checker.

export type Direction = "left" | "up" | "right" | "down";
export type Place = [x: number, y: number];

export interface View {
  server: string;
  version: number;
  stamp: string;
  mode: "playing" | "resizing" | "asking_new_game" | "help";
  grid: number[][];
  labels: Record<number, string>;
  base: number;
  score: string;
  best: string;
  aided: boolean;
  just_won: boolean;
  over: boolean;
  moves: number;
  step: number;
  steps: number;
  autoplay: boolean;
  player: string;
  speed: string;
  hint: { move: Direction; reason: string } | null;
  notes: string[];
  warning: string | null;
  stopped: boolean;
  page: {
    revision: number;
    saved: boolean;
    thinking: boolean;
    replaying: boolean;
    /** Whether the board is an earlier one, which is only looked at. */
    looking: boolean;
    /** Where the default player would not play the hint's move. */
    objection: string | null;
    chances: { moves: [move: Direction, chance: number][]; horizon: number } | null;
    offers_review: boolean;
    can_return_to_review: boolean;
    review: Review | null;
    blocked: Direction | null;
    last_move: Slide | null;
    snake: Snake | null;
    players: string[];
    speeds: string[];
    keys: [keys: string, meaning: string][];
  };
}

export interface Slide {
  direction: Direction;
  motions: [tile: number, from: Place, to: Place][];
  spawn: Place;
  gained: string;
}

export interface Snake {
  phase: string;
  meaning: string;
  goals: [text: string, place: Place][];
  path: Place[];
  chain: number;
}

export interface Review {
  open: boolean;
  progress: number;
  summary: string | null;
  accuracy: number | null;
  /** It is not among the mistakes if it lost only a little. */
  blamed: Mistake | null;
  timeline: [step: number, chance: number][];
  mistakes: Mistake[];
  shown: number | null;
  has_previous: boolean;
  has_next: boolean;
}

export interface Mistake {
  move: number;
  step: number;
  played: Direction;
  better: Direction;
  chance_played: number;
  chance_better: number;
  horizon: number;
}

export type ListedGame = { number: number; played: number } & (
  | { size: string; score: string; moves: number; over: boolean; from: number | null }
  | { error: string }
);

/** `"undo"`, `{ move: "left" }` and so on. */
export type Action = string | Record<string, string | number | boolean>;
