"""Casual games at a table with no database, counting taps and measuring each screen."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from cogs.messages.addresses import Move
from cogs.messages.controls import Select
from cogs.messages.message import Message
from cogs.screens import panel, phone
from cogs.screens.answers import START, Bookmark
from console.contract.trial import LONGEST_GAME, require
from console.contract.walk import question
from hosting.actions import progress, turns
from hosting.model.changes import Change
from hosting.model.kinds import Kind
from hosting.model.players import Player
from hosting.model.seats import Holder, TableSeat
from hosting.model.table import Table
from hosting.model.table_parts import Dice, Venue
from rules.engine import AnyDecision, AnyGame, Picks, Seat
from rules.engine.match import Move as Played

NAMES = ["Annabel", "Roberto", "Cleo", "Devendra", "Eve", "Finnegan", "Gus", "Hana"]


@dataclass
class Measure:
    screens: list[Message] = field(default_factory=list)
    """Every panel that asks something, and every confirmation."""
    taps: list[int] = field(default_factory=list)
    """For each wait, with Play and Confirm. The next two share out the same taps."""
    own_turns: list[int] = field(default_factory=list)
    """For each of a player's own turns, however often it stopped for another's answer."""
    short_answers: list[int] = field(default_factory=list)
    """For each time that a player interrupted another's turn."""

    @property
    def share_that_fits(self) -> float:
        return sum(phone.height(each) <= phone.SCREEN for each in self.screens) / len(self.screens)


@dataclass
class _Tally:
    """Follows whose turn it is, to put each tap of one game to a turn or to an answer."""

    measure: Measure
    mover: int | None = None
    turn_counted: bool = False
    answering: bool = False

    def begin_wait(self) -> None:
        self.measure.taps.append(0)

    def add(self, decision: AnyDecision, taps: int) -> None:
        new_wait = self.measure.taps[-1] == 0
        answers = decision.interrupts and decision.seat != self.mover
        if answers:
            counts, goes_on = self.measure.short_answers, self.answering and not new_wait
        else:
            same_turn = self.turn_counted and decision.seat == self.mover
            counts, goes_on = self.measure.own_turns, same_turn and (self.answering or not new_wait)
            self.mover, self.turn_counted = decision.seat, True
        if not goes_on:
            counts.append(0)
        with_play = taps + 1 if new_wait else taps
        counts[-1] += with_play
        self.measure.taps[-1] += with_play
        self.answering = answers

    def follow(self, moves: Sequence[Played]) -> None:
        """A turn may pass on through moves that nobody tapped for."""
        for asked in (move.decision for move in moves if move.decision):
            if not asked.interrupts and asked.seat != self.mover:
                self.mover, self.turn_counted = asked.seat, False


def on_a_phone(game: AnyGame, seats: int, games: int, options: Picks | None = None) -> Measure:
    measure = Measure()
    for number in range(games):
        table = Table(1, Kind.ORDINARY, game.id, "", Venue(1, 1, 1), 1, "3d", dict(options or {}))
        table.seats = [
            TableSeat(Holder(name, Player(at, games_finished=[game.id])))
            for at, name in enumerate(NAMES[:seats], 1)
        ]
        table.dice = Dice(Random(number).randbytes(32).hex(), sealed=True)
        progress.begin(Change(table))
        tally, rng = _Tally(measure), Random(number)
        while waiting := table.match.waiting:
            _answer_wait(table, next(iter(waiting)), rng, tally)
    return measure


def _answer_wait(table: Table, seat: Seat, rng: Random, tally: _Tally) -> None:
    own = table.seats[seat]
    wait = own.waits
    tally.begin_wait()
    while own.wait and own.waits == wait:
        require(table.move_count < LONGEST_GAME, "a game between `casual` players does not end.")
        view, offer = table.match.draft(seat).view, question(table.match, seat)
        key = offer.decision.key(table.game.casual(view, offer, rng))
        shown = _way_to(key, table, seat, START, {START})
        preview = turns.preview(table, seat, key)
        if preview.needs_confirming or preview.ends_game:
            shown.append(panel.confirmation(table, seat, preview, Move(1, 0, "make", key)))
        tally.measure.screens += shown
        tally.add(offer.decision, len(shown))
        with progress.step(Change(table), seat, in_person=True) as match:
            match.choose(seat, key)
            tally.follow(match.moves)


def _way_to(
    key: str, table: Table, seat: Seat, bookmark: Bookmark, seen: set[Bookmark]
) -> list[Message]:
    """The screens that lead to the choice, through any groups and pages."""
    screen = panel.panel(table, seat, panel.Occasion(bookmark=bookmark))
    steps = [
        step.split(":", 3)[3]
        for row in screen.rows
        for step in (
            [f"{row.address}:{option.value}" for option in row.options]
            if isinstance(row, Select)
            else [str(button.address) for button in row]
        )
        if step.startswith("move:")
    ]
    if f"pick:{key}" in steps:
        return [screen]
    for onward in (Bookmark.read(step[5:]) for step in steps if step.startswith("open:")):
        if onward not in seen and (rest := _way_to(key, table, seat, onward, seen | {onward})):
            return [screen, *rest]
    return []
