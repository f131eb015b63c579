"""Clicks, drags and keys at random never break the editor, or what it would save."""

import tomllib
from random import Random

import pytest

from hexchase.scenario.drafts import draft_from, written_data
from hexchase.scenario.writer import write_document

KEYS = [*"1234567890vfqe", "ctrl+z", "ctrl+y", "delete", "space", "left", "down", "shift+up", "tab"]
# These start processes, reach other folders or leave the editor.
AVOIDED = {"Back", "Is it fair?", "Open", "Save", "Save as", "Test-play", "Random", "New"}


def meddle(user, rng):
    controls = [each for each in user.app.controls.declared if each.label not in AVOIDED]
    view = user.editor.board.camera.view
    start, end = [
        (rng.randrange(view.left, view.right), rng.randrange(view.top, view.bottom))
        for _ in range(2)
    ]
    luck = rng.random()
    if luck < 0.5:
        control = rng.choice(controls)
        if control.contains(control.rect.center):
            user.click_at(control.rect.center, settle=False)
    elif luck < 0.7:
        user.drag(start, end, steps=2)
    else:
        key = rng.choice(KEYS)
        focused = user.app.controls.focus
        if not (key == "space" and focused and focused[0] in AVOIDED):
            user.press(key, settle=False)


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_done_the_draft_reads_back(user, seed):
    rng = Random(seed)
    for _ in range(120):
        meddle(user, rng)
        text = write_document(written_data(user.draft), user.editor.document.original)
        assert vars(draft_from(tomllib.loads(text))) == vars(user.draft)
