"""`python -m hexchase` is the `hexchase` command."""

from hexchase.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
