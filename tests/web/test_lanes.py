"""A slow or fatal job costs only itself."""

import asyncio
import os
import time

import pytest

from grader.web import lanes
from grader.web.lanes import Lane
from grader.web.visits import Refusal

FOR_EVER = 10**6


def in_a_lane(scenario, *arguments, **options):
    async def main():
        lane = Lane(*arguments, **options)
        try:
            return await asyncio.wait_for(scenario(lane), 120)
        finally:
            lane.close()

    return asyncio.run(main())


def test_jobs_in_a_batch_with_a_slow_one_do_not_wait_for_it():
    async def scenario(lane):
        calls = [(abs, -1), (time.sleep, FOR_EVER), *((abs, -k) for k in range(2, 40))]
        tasks = [asyncio.ensure_future(lane.run(*call)) for call in calls]
        slow = tasks.pop(1)
        return await asyncio.gather(*tasks), slow.done()

    assert in_a_lane(scenario, 1, FOR_EVER, spares=1, batch=16) == ([*range(1, 40)], False)


@pytest.mark.parametrize(
    ("call", "seconds", "words"),
    [
        ((time.sleep, FOR_EVER), 1, "took more than 1 seconds"),
        ((os._exit, 1), 60, "The grader stopped"),
        ((int, "a key"), 60, "The grader failed on this (ValueError)."),
    ],
)
def test_a_job_that_goes_wrong_is_refused_and_the_next_is_done(call, seconds, words):
    async def scenario(lane):
        jobs = lane.run(abs, -1), lane.run(*call), lane.run(abs, -2)
        return await asyncio.gather(*jobs, return_exceptions=True)

    before, refusal, after = in_a_lane(scenario, 1, seconds, batch=16)
    assert (before, after) == (1, 2)
    assert words in refusal.reason


def test_a_job_that_is_given_up_is_not_done():
    async def scenario(lane):
        first = asyncio.ensure_future(lane.run(abs, -1))
        given_up = asyncio.ensure_future(lane.run(time.sleep, FOR_EVER))
        await asyncio.sleep(0)
        given_up.cancel()
        return await first, await lane.run(abs, -2)

    assert in_a_lane(scenario, 1, FOR_EVER) == (1, 2)


def test_a_full_queue_refuses_at_once(monkeypatch):
    monkeypatch.setattr(lanes, "MAX_WAITING", 0)
    with pytest.raises(Refusal, match="too busy"):
        in_a_lane(lambda lane: lane.run(abs, 1), 1, 1)
