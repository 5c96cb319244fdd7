"""The computer's moves, for its own seats, for absent players and for hints."""

import asyncio
import multiprocessing
import signal
import time
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from random import Random
from typing import NamedTuple

from hosting import progress
from hosting.table import Table
from rules import GAMES
from rules.engine import Offer, Seat
from rules.engine.search import strong

SECONDS_A_TURN = 2.0
SECONDS_A_FURTHER_CHOICE = 0.3


class Plan(NamedTuple):
    seat: Seat
    counter: int
    offer: Offer
    choice: object


class Thinker:
    """Thinks off the event loop. It is handed a seat's view, and never the state."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def plan(self, table: Table) -> Plan:
        """One choice for a seat that the computer must play."""
        seat = next(seat for seat, sitter in enumerate(table.seats) if sitter.computer_to_move)
        sitter, match = table.seats[seat], table.match
        view, decision = match.view(seat), match.waiting[seat]
        offer = match.offer(decision)
        if sitter.strong and len(offer.choices) > 1:
            seconds = SECONDS_A_FURTHER_CHOICE if sitter.answered else SECONDS_A_TURN
            choice = await self.search(table.game_id, view, offer, seconds)
        else:
            choice = await asyncio.to_thread(table.game.casual, view, offer, Random())
        if choice not in offer.choices:
            raise ValueError(f"the computer made up an answer to {decision.name}")
        return Plan(seat, sitter.counter, offer, choice)

    async def search(self, game_id: str, view: object, offer: Offer, seconds: float) -> object:
        """The strong player's choice, worked out in another process."""
        self._pool = self._pool or ProcessPoolExecutor(
            max(1, multiprocessing.cpu_count() - 1),
            multiprocessing.get_context("spawn"),
            initializer=signal.signal,
            initargs=(signal.SIGINT, signal.SIG_IGN),
        )
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self._pool, _search, game_id, view, offer, seconds)
        except BrokenProcessPool:
            self._pool = None
            return await asyncio.to_thread(GAMES[game_id].casual, view, offer, Random())

    async def close(self) -> None:
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)


def carry_out(table: Table, plan: Plan) -> None:
    """Play the plan, unless the table moved on while the computer was thinking."""
    sitter, decision = table.seats[plan.seat], plan.offer.decision
    if not (table.running and sitter.computer_to_move and sitter.counter == plan.counter):
        return
    if plan.choice in decision.choices(table.match.state):
        sitter.answered = sitter.answered or len(plan.offer.choices) > 1
        with progress.step(table, plan.seat, in_person=False) as match:
            match.drafts[plan.seat] = []
            match.play(decision, plan.choice)


def _search(game_id: str, view: object, offer: Offer, seconds: float) -> object:
    end = time.monotonic() + seconds
    return strong(GAMES[game_id], view, offer, Random(), lambda playouts: time.monotonic() < end)
