// What the page needs of whatever runs the game. There are two hosts, each a file named host.js:
// the one here asks `gridworks 2048 serve`, and the one in crates/wasm/page runs WebAssembly.

import type { Action, ListedGame, View } from "./view.d.ts";

export interface Host {
  /** Whether there is a server for "quit" to stop. */
  canQuit: boolean;
  /**
   * `onView` gets the first view, and then each change that no call asked for, at most one a frame.
   * `onLoss` gets a sentence to show while the game cannot be reached. The next view ends that.
   */
  watch(onView: (view: View) => void, onLoss: (reason: string) => void): void;
  /** `act` and `open` are called one at a time, and never reject. */
  act(action: Action, stamp: string): Promise<Answer>;
  open(text: Blob, reading: Reading, stamp: string): Promise<Answer>;
  /** Some of the saved games, the latest first. */
  games(skip: number, limit: number): Promise<ListedGame[]>;
  /** The record of the game in hand, even if it could not be saved. */
  record(): Promise<Blob>;
}

/** A view if it was done, an error if it was refused, and both if the stamp was stale. */
export interface Answer {
  view?: View;
  error?: string;
  /** The choice that would settle how a text is to be read. */
  asks?: keyof Reading;
  /** How many games a log has, if it has several. */
  games?: number;
}

/** What a text may leave open. */
export interface Reading {
  /** Such as "4x4". */
  size?: string;
  numbers?: "tiles" | "exponents";
  hex?: "top-left" | "bottom-right";
  /** Which of a log's games, from 1. */
  game?: number;
}
