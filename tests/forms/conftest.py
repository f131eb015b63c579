import pytest

from hexchase.scenario.folders import user_folder
from hexchase.ui import places
from tests.ui.driver import Driver

RANGERS = """\
system = "{system}"
name = "The Rangers"
side = "pursuers"

[[members]]
name = "Ansa"

[[members]]
name = "Hale"
look = "guard"
"""


class GameMaster(Driver):
    """`spent` counts the clicks, and the fields filled in."""

    spent = 0

    def click(self, label, nth=0, settle=True):
        self.spent += 1
        super().click(label, nth, settle)

    def clicks(self, *labels):
        for label in labels:
            self.click(label)

    def fill_in(self, label, text, nth=0):
        self.click(label, nth)
        self.press("backspace")
        self.type(text)
        self.press("enter")

    def edit(self, path=None, system="pursuit"):
        self.app.go(places.Editor(path, system))
        self.settle()

    @property
    def draft(self):
        return self.app.page.document.draft


def saved_party(text, name="rangers"):
    path = user_folder("parties") / f"{name}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@pytest.fixture
def master():
    with GameMaster((1024, 640)) as master:
        yield master
