"""What the command line must be able to catch without loading pygame."""


class NoWindowError(RuntimeError):
    """A window cannot be opened here. The message says why, in a line."""
