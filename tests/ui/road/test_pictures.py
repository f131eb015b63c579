import pygame
import pytest

from hexchase.ui.printing import Printing
from hexchase.ui.render import render, thumbnail
from hexchase.ui.side_view.cards import percent
from tests.stories import gap, sprint


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("size", [(230, 130), (960, 640)])
@pytest.mark.parametrize(
    ("near", "far"),
    [(sprint({"lead": 5}), sprint({"lead": 500})), (gap(hazard={}), gap(hazard={}, gap="long"))],
)
def test_a_picture_shows_how_far_apart_they_are(near, far, size):
    assert thumbnail(near, size).size == size
    assert pixels(thumbnail(near, size)) == pixels(thumbnail(near, size))
    assert pixels(thumbnail(near, size)) != pixels(thumbnail(far, size))


def test_the_fullest_sprint_renders(tmp_path):
    pursuers = ({"name": "W" * 59 + str(n), "lead": 100_000} for n in range(6))
    chances = [{"kind": kind, "round": 1} for kind in ("corner", "wall", "trick") * 8]
    render(
        sprint(*pursuers, chances=chances, lost_at=100_000),
        tmp_path / "page.png",
        Printing(width=960),
    )
    assert pygame.image.load(tmp_path / "page.png").size == (960, 640)


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "0%"), (0.001, "<1%"), (0.5, "50%"), (0.999, ">99%"), (1, "100%")]
)
def test_only_the_impossible_and_the_certain_are_rounded_to_the_ends(chance, text):
    assert percent(chance) == text
