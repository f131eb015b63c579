"""`python -m hexchase` is the `hexchase` command, and so is the stand-alone game."""

from multiprocessing import freeze_support

from hexchase.cli import main

if __name__ == "__main__":
    freeze_support()  # The stand-alone game starts itself again as each of the AI's processes.
    raise SystemExit(main())
