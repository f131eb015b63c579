"""Plays hexchase from this folder. `test` runs the tests, and `build` makes a stand-alone game.

The first run installs what is needed into `.venv`. Later ones need no network.
"""

import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import hexchase  # noqa: F401 - it turns an old Python away, with a message

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
TASKS = {
    "test": (".[dev]", ["pytest", "-n", "auto"]),
    "build": (".[standalone]", ["tools.build_standalone"]),
}


def main(arguments: list) -> int:
    if arguments and arguments[0] in TASKS:
        wanted, module = TASKS[arguments[0]]
        install(wanted)
        return run([*module, *arguments[1:]], ROOT)
    install(".")
    return run(["hexchase", *arguments], Path.cwd())


def install(wanted: str) -> None:
    """Once, and again only if the folder has moved or the game needs other libraries."""
    receipt = VENV / f"installed{wanted.lstrip('.')}.txt"
    needs = f"{ROOT}\n".encode() + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and receipt.exists() and receipt.read_bytes() == needs:
        return
    print("Installing into .venv. This needs the network, and takes a minute.", file=sys.stderr)
    if not succeeds(PYTHON, "-c", "import hexchase", stderr=subprocess.DEVNULL):  # none, or too old
        require(sys.executable, "-m", "venv", "--clear", VENV)
    elif not succeeds(PYTHON, "-c", "import pip", stderr=subprocess.DEVNULL):
        require(PYTHON, "-m", "ensurepip")
    require(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", wanted)
    receipt.write_bytes(needs)


def succeeds(*command: object, **streams: int) -> bool:
    with suppress(OSError):
        return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, **streams) == 0
    return False


def require(*command: object) -> None:
    if not succeeds(*command):
        sys.exit("hexchase could not be installed, for the reason above. See docs/install.md.")


def run(module: list, folder: Path) -> int:
    process = subprocess.Popen([PYTHON, "-m", *module], cwd=folder)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game to answer.
    return process.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
