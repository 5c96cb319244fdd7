"""What makes a season quick and repeatable. None of it changes what the bot says, or to whom."""

import asyncio
import itertools
from concurrent.futures import Executor, Future
from functools import partial
from random import Random

import aiosqlite
import pytest
import simcord

from tests.cogs.events import leave_out_boards
from tests.cogs.world import World

PATIENCE = 120
"""Real seconds for the bot to settle, so that a busy machine fails no run."""

_back_a_timer = simcord.Env._schedule_timer


class AtOnce(Executor):
    """In place of a pool of threads, which would finish in any order."""

    def __init__(self, *_: object) -> None:
        pass

    def submit(self, work, /, *arguments):
        done = Future()
        try:
            done.set_result(work(*arguments))
        except Exception as error:
            done.set_exception(error)
        return done


def before_the_start(patch: pytest.MonkeyPatch, seed: int) -> None:
    leave_out_boards(patch)
    dice, computers = Random(f"{seed} dice"), itertools.count()

    def whims(given: object = None) -> Random:
        return Random(given or f"{seed} {next(computers)}")

    patch.setattr("hosting.actions.dice.new_seed", lambda: dice.randbytes(32))
    patch.setattr("hosting.scheduling.computer.Random", whims)
    patch.setattr("hosting.scheduling.computer.ThreadPoolExecutor", AtOnce)
    patch.setattr("cogs.messages.painter.ThreadPoolExecutor", AtOnce)
    # It counts by the real clock, on which a simulated day is a second or two.
    patch.setattr("cogs.delivery.requests.REQUESTS_A_SECOND", 10**6)
    patch.setattr(aiosqlite, "connect", partial(aiosqlite.connect, check_same_thread=False))
    patch.setattr(aiosqlite.Connection, "_execute", _query_here)
    patch.setattr(simcord.Env, "_schedule_timer", _back_only_a_short_timer)


async def once_running(world: World) -> None:
    world.env.settle_timeout = PATIENCE
    await world.store.database._writer.execute_fetchall("PRAGMA synchronous = OFF")


def forget_replies(world: World) -> None:
    """After a look. Nobody comes back to them, and SimCord would keep them all."""
    backend = world.env.backend
    for each in backend.interactions.values():
        channel = backend.messages.get(each.channel_id, {})
        for number in (each.message_id, *each.followup_ids):
            if number in channel and channel[number].is_ephemeral:
                del channel[number]
    backend.interactions.clear()
    backend.interaction_tokens.clear()
    world.tidy()


async def _query_here(_: aiosqlite.Connection, query, *arguments, **named):
    """With no thread, though other tasks still get their turn."""
    await asyncio.sleep(0)
    return query(*arguments, **named)


def _back_only_a_short_timer(env: simcord.Env, timer, *rest) -> None:
    """SimCord backs each timer with a real one, which it keeps and scans long after a cancel."""
    if timer.when - env._virtual_time < 1:
        _back_a_timer(env, timer, *rest)
