"""A line that tells how far a long call has got."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SECONDS_BETWEEN_UPDATES = 0.1


@contextmanager
def progress_line(describe: Callable[[int], str]) -> Iterator[Callable[[int], None] | None]:
    """Yield a function that shows how much is done, if standard error is a terminal."""
    terminal = sys.stderr
    if terminal is None or not terminal.isatty():
        yield None
        return
    started = due = time.monotonic()
    line = ""

    def show(done: int) -> None:
        nonlocal due, line
        if (now := time.monotonic()) >= due:
            due = now + _SECONDS_BETWEEN_UPDATES
            line = f"{describe(done)}, {now - started:.0f} s"
            print(f"\r{line}", end="", file=terminal, flush=True)

    try:
        show(0)
        yield show
    finally:
        # Ctrl-C leaves two more characters on the line.
        print(f"\r{' ' * (len(line) + 2)}\r", end="", file=terminal, flush=True)
