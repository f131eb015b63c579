"""No test touches the player's own files, screen or speakers."""

import os

import pytest

from tests.scenario.samples import CLEAN

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(scope="session", autouse=True)
def _session_home(tmp_path_factory):
    """For fixtures that outlive one test."""
    os.environ["HEXCHASE_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The user data folder, empty for each test."""
    folder = tmp_path_factory.getbasetemp() / f"home-{os.urandom(6).hex()}"
    monkeypatch.setenv("HEXCHASE_HOME", str(folder))
    return folder


@pytest.fixture
def field(tmp_path):
    """A small scenario file: Clover the rabbit on D2, and Vix the fox on A3."""
    (tmp_path / "field.toml").write_text(CLEAN)
    return tmp_path / "field.toml"
