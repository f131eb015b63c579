import pytest

from tests.ui.driver import Driver


@pytest.fixture
def driver():
    with Driver((1024, 640)) as opened:
        yield opened
