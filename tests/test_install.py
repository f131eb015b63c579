"""The game as users get it: from a wheel built from the sdist, and from a git URL."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hexchase.scenario.catalogue import shipped_names

ROOT = Path(__file__).parent.parent
UNTRACKED = shutil.ignore_patterns(".*", "__pycache__", "venv", "dist")


def run(*command, **settings):
    done = subprocess.run(command, input=b"", capture_output=True, **settings)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout.decode(errors="replace")


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return shutil.copytree(ROOT, tmp_path_factory.mktemp("source") / "hexchase", ignore=UNTRACKED)


def wheel(source, folder):
    """With neither --sdist nor --wheel, `build` makes the wheel from the sdist."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder / "dist", source)
    return next(folder.glob("dist/*.whl"))


def git_url(source, _folder):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    git = "git", "-c", "user.name=test", "-c", "user.email=test", "-c", "commit.gpgsign=false"
    clean = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
    for step in (["init"], ["add", "."], ["commit", "-m", "test"]):
        run(*git, *step, cwd=source, env=clean)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("origin", [wheel, git_url])
def test_an_installed_game_plays_from_another_folder(origin, source, tmp_path):
    site, elsewhere = tmp_path / "site", tmp_path / "some where"
    elsewhere.mkdir()
    offline = "--no-deps", "--no-build-isolation", "--no-index", "--no-compile", "--no-cache-dir"
    run(sys.executable, "-m", "pip", "install", *offline, "-t", site, origin(source, tmp_path))

    def hexchase(line):
        environment = os.environ | {"PYTHONPATH": str(site)}
        return run(next(site.glob("bin/hexchase*")), *line.split(), cwd=elsewhere, env=environment)

    boards = json.loads(hexchase("list --json"))
    assert sorted(board["name"] for board in boards) == sorted(shipped_names())
    assert all(Path(board["path"]).is_relative_to(site) for board in boards)
    assert "Game over." in hexchase("play --text --fugitives random --pursuers easy --seed 1")
    hexchase("render meadow --width 300 -o meadow.png")
    assert (elsewhere / "meadow.png").read_bytes().startswith(b"\x89PNG")
