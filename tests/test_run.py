"""The README's commands, which go through run.py."""

import re
import shutil
import subprocess
import sys

import pytest

import run
from tests.test_docs import ROOT

HATCH = "from hatchling.metadata.core import *; from hatchling.plugin.manager import *"
BUILD = "ProjectMetadata('.', PluginManager()).version"


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """A copy of the folder, and what pip is asked to install there. It fails for "offline"."""
    asked = []

    def call(command, **_):
        if "venv" in command:
            run.PYTHON.parent.mkdir()
            run.PYTHON.touch()
        elif "install" in command:
            asked.append(command[-1])
        return not run.PYTHON.exists() or "offline" in asked

    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for name, path in (("ROOT", ""), ("VENV", ".venv"), ("PYTHON", ".venv/python")):
        monkeypatch.setattr(run, name, tmp_path / path)
    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(run, "run", lambda module, folder: module)
    return asked


def test_only_the_first_launch_installs(installs):
    assert run.main([]) == ["hexchase"]
    assert run.main(["play", "warren"]) == ["hexchase", "play", "warren"]
    assert installs == ["."]
    assert run.main(["test"]) == run.main(["test"]) == ["pytest", "-n", "auto"]
    assert installs == [".", ".[dev]"]


def test_new_requirements_are_installed(installs, tmp_path):
    run.main([])
    (tmp_path / "pyproject.toml").write_text("changed")
    run.main([])
    assert installs == [".", "."]


def test_a_failed_installation_is_tried_again(installs):
    installs.append("offline")
    with pytest.raises(SystemExit, match="could not be installed"):
        run.main([])
    installs.clear()
    run.main([])
    assert installs == ["."]


@pytest.mark.parametrize("start", ["run_path('run.py')", "run_module('hexchase')", BUILD])
def test_an_old_python_is_told_the_version(start):
    old = "sys.version_info, sys.version = (3, 9, 6), '3.9.6 (default)'"
    code = f"import pkgutil, sys; from runpy import *; {HATCH}; {old}; {start}"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, input=b"", capture_output=True)
    needed = re.search(r'requires-python = ">=(.*)"', (ROOT / "pyproject.toml").read_text("utf-8"))
    message = f"hexchase needs Python {needed[1]} or later, and this is Python 3.9.6."
    assert (done.returncode, done.stderr.decode().strip()) == (1, message)
