"""Real puzzle inputs, pictures and 2048 cases."""

import csv
import json

import numpy as np
import pytest

from pygridworks import Screen, read_letters, run_2048, run_display


def answers(folder):
    lines = (folder / "answers.tsv").read_text(encoding="utf-8").splitlines()
    rows = list(csv.DictReader(lines, delimiter="\t"))
    assert rows
    return [((folder / row["file"]).read_text(encoding="utf-8"), row) for row in rows]


def test_programs(corpus):
    for program, answer in answers(corpus / "display/programs"):
        screen = run_display(program)
        assert screen.lit == int(answer["lit"]), answer
        assert answer["letters"] in (screen.letters, "-")


def test_pictures(corpus):
    for text, answer in answers(corpus / "display/screens"):
        pixels = np.asarray(Screen(text))
        points = {(x, y) for y, x in np.argwhere(pixels)}
        for picture in (text, text.splitlines(), pixels, points):
            assert read_letters(picture) == answer["letters"]


@pytest.mark.parametrize("name", ["original-rules.jsonl", "public-tests.jsonl"])
def test_paths(corpus, name):
    lines = (corpus / "2048" / name).read_text(encoding="utf-8").splitlines()
    assert lines
    for case in map(json.loads, lines):
        outcome = run_2048(case["grid"], case["path"])
        assert (outcome.grid, outcome.score) == (case["expect"], case["score"]), case
