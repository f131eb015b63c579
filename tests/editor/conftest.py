import pytest

from hexchase.pursuit.grid import column_row, named_cell
from hexchase.ui import places
from tests.ui.driver import Driver

FIELD = """\
# Drawn for the Tuesday game.
name = "Small Field"   # a working title
last_ditch = []
map = \"\"\"
. . . . . . . . .
. . . . . . . O .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
\"\"\"

# The hero.
[[fugitives]]
name = "Clover"
species = "rabbit"
at = "D4"   # out in the open
facing = "NE"

[[pursuers]]
name = "Vix"
species = "fox"
at = "A6"
facing = "NE"
target = "Clover"
"""


class Designer(Driver):
    """Someone at the editor."""

    def edit(self, path=None):
        self.app.go(places.Editor(path))
        self.settle()
        self._editor = self.screen

    @property
    def editor(self):
        """Opening another file puts a new screen in its place."""
        return next(iter(self.app.screens[1:]), self._editor)

    @property
    def draft(self):
        return self.editor.document.draft

    def at(self, name):
        return self.editor.board.camera.centre(named_cell(name))

    def tap(self, name, button=1):
        self.click_at(self.at(name), button)

    def stroke(self, start, end, steps=2):
        self.drag(self.at(start), self.at(end), steps=steps)

    def fill_in(self, label, text):
        self.click(label)
        self.type(text)
        self.press("enter")

    def letters(self, *names):
        places = (column_row(named_cell(name)) for name in names)
        return "".join(self.draft.map[row][column] for column, row in places)


@pytest.fixture
def field(tmp_path):
    path = tmp_path / "field.toml"
    path.write_text(FIELD, encoding="utf-8")
    return path


@pytest.fixture
def window():
    with Designer((1024, 640)) as designer:
        yield designer


@pytest.fixture
def user(window, field):
    window.edit(field)
    return window
