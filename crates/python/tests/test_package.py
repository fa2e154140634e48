"""The package as a whole: its dependencies, its threads, its memory, its manual."""

import doctest
import json
import re
import runpy
import signal
import subprocess
import sys
import threading
import time

import numpy as np
import pytest

import pygridworks
from pygridworks import Batch, _board, _display, _evaluate, _game2048, _record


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


# Left alone, each takes far longer than the test waits.
ENDLESS_CALLS = {
    "path": "game2048([[2, 4] * 32] * 32 + [[0] * 64] * 32, 'UL' * 10**6)",
    "actions": "run_2048([[2, 4] * 32] * 32 + [[0] * 64] * 32, numpy.arange(2 * 10**6) % 4)",
    "program": "run_display('rect 16384x16384\\n' * 10**5, width=16384, height=16384)",
    "player": "evaluate('best', games=10**4)",
    "policy": "evaluate(lambda boards, masks: masks.argmax(axis=1), games=10**7)",
}


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGINT to send")
@pytest.mark.parametrize("name", ENDLESS_CALLS)
def test_ctrl_c_interrupts_a_long_call(name):
    script = f"""
import numpy, signal, pygridworks
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    print("started", flush=True)
    pygridworks.{ENDLESS_CALLS[name]}
except KeyboardInterrupt:
    print("interrupted")
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            time.sleep(0.3)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=5)[0].strip() == b"interrupted"
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_lack_of_memory_is_a_memory_error():
    script = """
import pickle, resource, numpy, pygridworks
batch, actions = pygridworks.Batch(2**21), numpy.zeros(2**21, dtype=numpy.int64)
boards, screen = batch.boards(), pygridworks.run_display("rect 1x1", width=4096, height=4096)
with open("/proc/self/statm") as statm:
    used = int(statm.read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 2**22, resource.RLIM_INFINITY))
calls = [
    batch.afterstates, batch.boards, batch.action_mask, batch.scores, batch.reset,
    lambda: batch.step(actions), lambda: batch.set_boards(boards), lambda: pickle.dumps(batch),
    lambda: pygridworks.afterstates(boards), lambda: pygridworks.Batch(2**21),
    lambda: numpy.asarray(screen), lambda: str(screen),
    lambda: pygridworks.evaluate("random", games=10**8),
]
for call in calls:
    try:
        call()
        print("no error from", call)
    except MemoryError:
        pass
print(len(batch))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == f"{2**21}\n"


@pytest.mark.parametrize("module", [_board, _display, _evaluate, _game2048, _record])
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


def test_the_manuals_agent_goes_the_whole_way(repository, gridworks, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    text = (repository / "docs/python.md").read_text(encoding="utf-8")
    (script,) = re.findall(r"```python\n(.*?)```", text, flags=re.DOTALL)
    exec(script, names := {})
    assert 5000 < names["agent"].mean_score < names["best"].mean_score
    end = json.loads(gridworks("2048", "replay", "worst.jsonl", "--json"))
    assert end["score"] == names["agent"].scores.min()


def test_the_example_learns(repository, capsys):
    main = runpy.run_path(str(repository / "crates/python/examples/train.py"))["main"]
    main.__globals__.update(GAMES=128, ROUNDS=1)
    main()
    assert int(re.search(r"(\d+) times", capsys.readouterr().out)[1]) >= 5
