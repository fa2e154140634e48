// The JSON that src/display.rs returns, for the type checker.

export type Result<T> = { Ok: T } | { Err: Fault };

/** Each job of display-worker.js: its arguments, and what it returns. */
export interface Jobs {
  decode(bytes: Uint8Array): string;
  solve(text: string, size: string): Solution;
  frame(program: string, size: string, steps: number): Frame;
  write(word: string, size: string): string;
}

export interface Solution {
  steps: number;
  frame: Frame;
  letters: string | null;
  notes: string[];
}

export interface Frame {
  picture: string;
  lit: number;
  after: [line: number, instruction: string] | null;
}

export interface Fault {
  message: string;
  place: { line: number; column: number; parts: [string, string, string] } | null;
}
