from contextlib import ExitStack, closing

import pytest

from hexchase.net.guest import Guest
from hexchase.net.host import Host, HostOptions
from tests.net.helpers import LOOPBACK, until


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def host(stack):
    def host(game, path=None, port=0, **options):
        return stack.enter_context(
            closing(Host(game, path, HostOptions(LOOPBACK, port, **options)))
        )

    return host


@pytest.fixture
def join(stack):
    def join(invitation):
        guest = stack.enter_context(closing(Guest(invitation)))
        until(lambda: guest.is_ready or guest.failure)
        return guest

    return join
