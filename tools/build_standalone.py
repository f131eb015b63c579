"""Builds dist/hexchase, a folder that plays without Python, for the system that this runs on."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    dist = ROOT / "dist"
    with TemporaryDirectory() as work:
        folders = "--distpath", str(dist), "--workpath", work
        spec = str(ROOT / "tools" / "standalone.spec")
        PyInstaller.__main__.run([spec, *folders, "--noconfirm", "--log-level", "WARN"])
    shutil.copy(ROOT / "LICENSE", dist / "hexchase" / "LICENSE.txt")
    print(f"Built {dist / 'hexchase'}")


if __name__ == "__main__":
    main()
