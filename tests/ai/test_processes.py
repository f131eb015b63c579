"""The AI's own process."""

import multiprocessing

import pytest

from hexchase.ai.processes import Worker, WorkerDiedError


@pytest.mark.parametrize("size", [1, 10**6])
def test_a_process_that_dies_while_loading_is_not_waited_for(size):
    others, worker = set(multiprocessing.active_children()), Worker()
    answer = worker.submit(len, "x" * size)
    (process,) = set(multiprocessing.active_children()) - others
    process.kill()
    assert isinstance(answer.exception(timeout=30), WorkerDiedError)
    assert worker.submit(len, "x" * size).result(timeout=60) == size
    worker.close()
