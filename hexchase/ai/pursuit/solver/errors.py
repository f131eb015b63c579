"""Why a board cannot be solved."""


class UnsolvableError(ValueError):
    """The board is beyond the solver. The message says why, to go inside a sentence."""


def unfit(what: str, why: str) -> UnsolvableError:
    return UnsolvableError(f"{what} does not fit the solver's tables: {why}")
