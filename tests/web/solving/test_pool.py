"""Real solver processes, given jobs that a test can watch and hold."""

import asyncio
import os
from contextlib import closing

import psutil
import pytest

from tests.web.solving import toy_jobs
from yakazu_web.engine.board import Size
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.web.lanes import BusyError, Sender
from yakazu_web.web.solving import process
from yakazu_web.web.solving.pool import Pool

SMALL, LARGE = Size(9, 6), Size(30, 30)


def sender(name):
    """`ada@school` shares an address. A plain name has one of its own."""
    return Sender(name.rpartition("@")[2], name)


def run(pool, job, *arguments):
    return asyncio.run(pool.run(sender("ada"), SMALL, job, *arguments))


async def submit(pool, caller, size, job, *arguments):
    task = asyncio.create_task(pool.run(sender(caller), size, job, *arguments))
    await asyncio.sleep(0)
    return task


@pytest.fixture
def lone():
    """One process a lane, with room for eight jobs to wait: four an address's, two a player's."""
    with closing(Pool(processes=1, queue=8, cache_bytes=1000)) as pool:
        yield pool


def test_a_job_runs_once_for_all_who_ask_until_the_cache_forgets_it(lone):
    async def together():
        asked = [lone.run(sender(caller), SMALL, toy_jobs.turn, "same") for caller in "abcdefghij"]
        return await asyncio.gather(*asked)

    assert asyncio.run(together()) == [0] * 10
    assert run(lone, toy_jobs.turn, "same") == 0
    for other in range(5):
        run(lone, toy_jobs.turn, other)
    assert run(lone, toy_jobs.turn, "same") == 6


def test_an_answer_too_large_to_keep_is_still_given(lone, caplog):
    assert len(run(lone, toy_jobs.padding, 2000)) == 2000
    assert not caplog.text


def test_a_caller_who_gives_up_does_not_stop_the_job_for_another(lone, tmp_path):
    async def one_leaves():
        gate = tmp_path / "gate"
        leaving, staying = [await submit(lone, c, SMALL, toy_jobs.wait_for, gate) for c in "ab"]
        leaving.cancel()
        await asyncio.wait([leaving])
        gate.touch()
        return await staying

    assert asyncio.run(one_leaves()) is None


def test_a_waiting_job_is_dropped_when_its_caller_gives_up(lone, tmp_path):
    async def leaves():
        await submit(lone, "ada", SMALL, toy_jobs.wait_for, tmp_path / "gate")
        (await submit(lone, "bo", SMALL, toy_jobs.turn, "dropped")).cancel()
        await lone.run(sender("cy"), LARGE, toy_jobs.pid, "meanwhile")
        (tmp_path / "gate").touch()
        return await lone.run(sender("cy"), SMALL, toy_jobs.turn, "next")

    assert asyncio.run(leaves()) == 0


def test_a_refusal_or_a_bug_in_a_job_reaches_the_caller_and_spares_the_process(lone):
    pid = run(lone, toy_jobs.pid, "before")
    with pytest.raises(PuzzleError, match="The seed is empty"):
        run(lone, toy_jobs.refuse)
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        run(lone, divmod, 1, 0)
    assert run(lone, toy_jobs.pid, "after") == pid != os.getpid()


def test_a_dead_process_is_replaced_and_a_job_that_kills_it_is_given_up(lone):
    first = run(lone, toy_jobs.pid, 1)
    psutil.Process(first).kill()
    second = run(lone, toy_jobs.pid, 2)
    with pytest.raises(BusyError):
        run(lone, os._exit, 1)
    assert len({first, second, run(lone, toy_jobs.pid, 3)}) == 3


def test_a_job_that_overruns_is_killed(lone, tmp_path, monkeypatch):
    pid = run(lone, toy_jobs.pid, 0)
    monkeypatch.setattr(process, "DEADLINE_S", 0.1)
    with pytest.raises(BusyError):
        run(lone, toy_jobs.wait_for, tmp_path / "never")
    assert not psutil.pid_exists(pid)


def test_the_queue_is_bounded_and_fair_and_large_boards_hold_up_no_small_one(lone, tmp_path):
    async def crowd():
        await submit(lone, "greedy", LARGE, toy_jobs.wait_for, tmp_path / "gate")
        callers = ["greedy"] * 3 + ["ada", "bo", "cy", "di", "ed", "flo", "gus"]
        jobs = [await submit(lone, c, LARGE, toy_jobs.turn, n) for n, c in enumerate(callers)]
        assert await lone.run(sender("greedy"), SMALL, toy_jobs.turn, "small") == 0
        (tmp_path / "gate").touch()
        turns = await asyncio.gather(*jobs, return_exceptions=True)
        return ["busy" if isinstance(turn, BusyError) else turn for turn in turns]

    assert asyncio.run(crowd()) == [6, 7, "busy", 0, 1, 2, 3, 4, 5, "busy"]


def test_a_player_passes_a_classmates_jobs_and_a_runs_board_waits_for_none(lone, tmp_path):
    async def crowd():
        await submit(lone, "greedy@school", SMALL, toy_jobs.wait_for, tmp_path / "gate")
        callers = ["greedy@school"] * 3 + ["ada@school", "bo@school", "cy@school", "di"]
        jobs = [await submit(lone, c, SMALL, toy_jobs.turn, n) for n, c in enumerate(callers)]
        assert await lone.deal_for_run(sender("ed@school"), toy_jobs.turn, "board") == 0
        (tmp_path / "gate").touch()
        turns = await asyncio.gather(*jobs, return_exceptions=True)
        return ["busy" if isinstance(turn, BusyError) else turn for turn in turns]

    assert asyncio.run(crowd()) == [3, 4, "busy", 1, 2, "busy", 0]


def test_closing_fails_the_unfinished_jobs_and_ends_the_process(lone, tmp_path):
    async def interrupted():
        jobs = [await submit(lone, "ada", SMALL, toy_jobs.wait_for, tmp_path / n) for n in "ab"]
        lone.close()
        return await asyncio.gather(*jobs, return_exceptions=True)

    pid = run(lone, toy_jobs.pid, 0)
    assert [type(answer) for answer in asyncio.run(interrupted())] == [BusyError] * 2
    assert not psutil.pid_exists(pid)
