"""A pool outlives whatever its tasks do."""

import os
import time
from contextlib import closing
from functools import partial

import pytest

from roadgames.server.pool import WorkerPool
from roadgames.server.workers import Worker, WorkerFailed, WorkersClosed


def test_a_pool_replaces_a_process_that_dies():
    with closing(WorkerPool(1, int)) as pool:
        first = pool.run(os.getpid)
        assert pool.run(os.getpid) == first != os.getpid()
        with pytest.raises(WorkerFailed, match="died"):
            pool.run(partial(os._exit, 1))
        assert pool.run(os.getpid) != first
    with pytest.raises(WorkersClosed):
        pool.run(os.getpid)


def test_a_task_that_overruns_is_stopped():
    with closing(Worker()) as worker:
        with pytest.raises(WorkerFailed, match="no answer"):
            worker.run(partial(time.sleep, 3600), timeout_s=0.01)
        assert worker.run(partial(abs, -1)) == 1


@pytest.mark.skipif(not hasattr(os, "nice"), reason="needs process priorities")
def test_a_low_priority_worker_gives_way():
    with closing(Worker(low_priority=True)) as worker:
        assert worker.run(partial(os.nice, 0)) == 19
