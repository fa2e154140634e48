"""The package as a whole: its dependencies, its threads, its manual and its example."""

import doctest
import re
import runpy
import subprocess
import sys
import threading

import numpy as np
import pytest

import pygridworks
from pygridworks import Batch, _display, _game2048


def test_it_works_without_gymnasium():
    script = """
import sys
sys.modules["gymnasium"] = None
import pygridworks
print(pygridworks.game2048([[2, 2]], "L"), len(pygridworks.Batch(3).boards()))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[[4, 0]] 3\n"


LONG_CALLS = {
    "run_display": (pygridworks.run_display, "rect 1x1\n" * 10_000),
    "read_letters": (pygridworks.read_letters, "#..#.\n#..#.\n####.\n#..#.\n#..#.\n#..#."),
    "game2048": (pygridworks.game2048, [[2] * 16] * 16, "LURD" * 100),
    "hint": (pygridworks.hint, [[2, 0, 0, 0]] * 4),
    "step": (Batch(4096).step, np.zeros(4096, dtype=np.int64)),
    "afterstates": (Batch(4096).afterstates,),
}


@pytest.mark.parametrize("name", LONG_CALLS)
def test_other_threads_run_during_a_long_call(name):
    call, *arguments = LONG_CALLS[name]
    call(*arguments)  # A first call may import modules, which also releases the lock.
    ready, ran = threading.Event(), []
    thread = threading.Thread(target=lambda: ran.append(ready.wait()))
    # With so long an interval, the other thread only runs if a call gives up the lock.
    usual_interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread.start()
        ready.set()
        for _ in range(10_000):
            if not ran:
                call(*arguments)
        assert ran
    finally:
        sys.setswitchinterval(usual_interval)
        thread.join()


@pytest.mark.parametrize("module", [_display, _game2048])
def test_the_docstrings_examples_run(module):
    failed, attempted = doctest.testmod(module)
    assert failed == 0 < attempted


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "crates/python/README.md"])
def test_the_manuals_examples_run(repository, monkeypatch, page):
    monkeypatch.chdir(repository)
    text = (repository / page).read_text(encoding="utf-8")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", text, flags=re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert failed == 0 < attempted


def test_the_example_learns(repository, capsys):
    main = runpy.run_path(str(repository / "crates/python/examples/train.py"))["main"]
    main.__globals__.update(GAMES=128, ROUNDS=1)
    main()
    assert int(re.search(r"\((\d+) times\)", capsys.readouterr().out)[1]) >= 5
