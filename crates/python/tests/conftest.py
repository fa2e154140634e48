import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).parents[3]


@pytest.fixture(scope="session")
def corpus():
    """Other people's inputs and cases, which are not in the repository."""
    if not os.environ.get("GRIDWORKS_CORPUS"):
        pytest.skip("GRIDWORKS_CORPUS is not set")
    return Path(os.environ["GRIDWORKS_CORPUS"])


@pytest.fixture(scope="session")
def gridworks():
    """Runs the real binary, and returns what it prints."""
    binary = os.environ.get("GRIDWORKS_BIN") or pytest.skip("GRIDWORKS_BIN is not set")
    return lambda *arguments: subprocess.check_output([binary, *map(str, arguments)], text=True)
