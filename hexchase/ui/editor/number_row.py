"""A control for a number with a wide range."""

from collections.abc import Callable

from hexchase.ui.kit import Box, Ui, theme


def draw_number(
    ui: Ui, box: Box, label: str, value: int, allowed: range, on_change: Callable[[int], object]
) -> None:
    """A row cut off the top of `box`, with a slider to get near and a stepper to be exact."""
    row = box.top(theme.ROW - 4)
    low, span = allowed[0], allowed[-1] - allowed[0]

    # Small numbers are the usual ones, so they get most of the slider's length.
    def slide(share: float) -> None:
        on_change(low + round(span * share**2))

    ui.stepper(row.left(186, gap=2), label, value, allowed, on_change)
    ui.slider(
        row, f"{label} slider", (max(value - low, 0) / span) ** 0.5, 0, 1, slide, caption=False
    )
