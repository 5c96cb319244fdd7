"""The computer's moves, for its own seats, for absent players and for hints."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from hosting.actions import progress
from hosting.fair_share import FairShare
from hosting.model.changes import Change
from hosting.model.table import Table
from rules import GAMES
from rules.engine import Offer, Seat, plans
from rules.engine.search import strong

SECONDS_A_TURN = 2.0
SECONDS_A_FURTHER_CHOICE = 0.3
SECONDS_A_HINT = 3.0
SEARCHES_AT_ONCE = max(1, multiprocessing.cpu_count() - 1)

T = TypeVar("T")


class Plan(NamedTuple):
    seat: Seat
    counter: int
    offer: Offer
    choice: object


class Thinker:
    """Thinks off the event loop. It is handed a seat's view, and never the state.

    Quick choices and searches each have their own workers, which players take in turn.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "thinking")
        self._quick_choices = FairShare(1)
        self._processes: ProcessPoolExecutor | None = None
        self._searches = FairShare(SEARCHES_AT_ONCE)
        self._hints = dict[Hashable, asyncio.Task[list[str]]]()

    async def plan(self, table: Table) -> Plan:
        """One choice for a seat that the computer must play."""
        seat = table.computer_to_move[0]
        own, match = table.seats[seat], table.match
        view, decision = match.view(seat), match.waiting[seat]
        offer = match.offer(decision)
        # Where hands are secret, so is having only one choice: it must take as long as any other.
        if own.holder.strong and (len(offer.choices) > 1 or table.game.secrets):
            seconds = SECONDS_A_FURTHER_CHOICE if own.wait and own.wait.answered else SECONDS_A_TURN
            choice = await self._search(table, view, offer, seconds)
        else:
            choice = await self._choose_quickly(table, view, offer)
        if choice not in offer.choices:
            raise ValueError(f"the computer made up an answer to {decision.name}")
        return Plan(seat, own.counter, offer, choice)

    async def hint(self, table: Table, seat: Seat) -> list[str]:
        """The keys of the seat's draft and of the rest of its turn. Two taps share a search."""
        draft = table.seats[seat].holder.draft
        key = table.id, table.move_count, *draft
        if key not in self._hints:
            search = partial(_plan_turn, table.game_id, table.match.draft(seat).view, seat)
            self._hints[key] = asyncio.create_task(self.in_another_process(table.host_id, search))
            self._hints[key].add_done_callback(lambda _: self._hints.pop(key))
        return [*draft, *await asyncio.shield(self._hints[key])]

    async def in_a_thread(self, owner: int, work: Callable[[], T]) -> T:
        async with self._quick_choices.turn(owner):
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def in_another_process(self, owner: int, work: Callable[[], T]) -> T:
        async with self._searches.turn(owner):
            self._processes = self._processes or ProcessPoolExecutor(
                SEARCHES_AT_ONCE, multiprocessing.get_context("spawn"), _begin_worker
            )
            try:
                return await asyncio.get_running_loop().run_in_executor(self._processes, work)
            except BrokenProcessPool:
                self._processes = None
                raise

    async def close(self) -> None:
        for hint in self._hints.values():
            hint.cancel()
        for workers in filter(None, (self._thread, self._processes)):
            await asyncio.to_thread(workers.shutdown, cancel_futures=True)

    async def _search(self, table: Table, view: object, offer: Offer, seconds: float) -> object:
        search = partial(_search, table.game_id, view, offer, seconds)
        try:
            return await self.in_another_process(table.host_id, search)
        except BrokenProcessPool:
            return await self._choose_quickly(table, view, offer)

    async def _choose_quickly(self, table: Table, view: object, offer: Offer) -> object:
        """Its whims come from the table's seed, so a challenge is the same for everyone."""
        assert table.dice is not None
        whims = Random(f"whims {table.dice.seed} {table.move_count}")
        return await self.in_a_thread(table.host_id, partial(table.game.casual, view, offer, whims))


def carry_out(change: Change, plan: Plan) -> None:
    """Play the plan, unless the table moved on while the computer was thinking."""
    table, decision = change.table, plan.offer.decision
    own = table.seats[plan.seat]
    if not (plan.seat in table.computer_to_move and own.wait and own.counter == plan.counter):
        return
    if plan.choice in decision.choices(table.match.state):
        own.wait.answered = True
        with progress.step(change, plan.seat, in_person=False) as match:
            match.drafts[plan.seat] = []
            match.play(decision, plan.choice)


def _begin_worker() -> None:
    """It gives way to the bot, and leaves Ctrl-C to it. If the bot is killed, it goes too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_the_bot, daemon=True).start()


def _exit_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)


def _search(game_id: str, view: object, offer: Offer, seconds: float) -> object:
    end = time.monotonic() + seconds
    choice = strong(GAMES[game_id], view, offer, Random(), lambda playouts: time.monotonic() < end)
    time.sleep(max(0, end - time.monotonic()))
    return choice


def _plan_turn(game_id: str, view: object, seat: Seat) -> list[str]:
    """Each choice may take half of the time that is left."""
    game, end = GAMES[game_id], time.monotonic() + SECONDS_A_HINT

    def choose(view: object, offer: Offer) -> object:
        halfway = (time.monotonic() + end) / 2
        return strong(game, view, offer, Random(), lambda playouts: time.monotonic() < halfway)

    return plans.plan(game, view, seat, Random(), choose)
