"""Casual games at a table with no database, counting taps and measuring each screen."""

from dataclasses import dataclass, field
from random import Random

from cogs.messages.addresses import Move
from cogs.messages.controls import Select
from cogs.screens import panel, phone
from cogs.screens.answers import START, Bookmark
from hosting.actions import progress, turns
from hosting.model.players import Player
from hosting.model.seats import Occupant
from hosting.model.table import Table

NAMES = ["Annabel", "Roberto", "Cleo", "Devendra", "Eve", "Finnegan", "Gus", "Hana"]


@dataclass
class Measure:
    screens: list = field(default_factory=list)
    """Every panel that asks something, and every confirmation."""
    taps: list = field(default_factory=list)
    """For each turn, with Play and Confirm."""

    @property
    def share_that_fits(self):
        return sum(phone.height(each) <= phone.SCREEN for each in self.screens) / len(self.screens)


def on_a_phone(game, seats, games, options=None):
    measure = Measure()
    for number in range(games):
        table = Table(1, game.id, "", 1, 1, 1, 1, seats, "3d", options=dict(options or {}))
        table.seats = [Occupant(name, Player(at)) for at, name in enumerate(NAMES[:seats], 1)]
        table.seed, rng = Random(number).randbytes(32), Random(number)
        progress.begin(table)
        while waiting := table.match.waiting:
            measure.taps.append(_take_turn(table, next(iter(waiting)), rng, measure.screens))
    return measure


def _take_turn(table, seat, rng, screens):
    occupant, taps = table.seats[seat], 1
    wait, since = occupant.waits, occupant.recap_from
    while occupant.waiting and occupant.waits == wait:
        draft = table.match.draft(seat)
        key = draft.offer.decision.key(table.game.casual(draft.view, draft.offer, rng))
        recap = [each for each in table.new_entries[since:] if each.audience in (None, seat)]
        shown = _way_to(key, table, seat, recap, START, {START})
        preview = turns.preview(table, seat, key)
        if preview.needs_confirming or preview.ends_game:
            shown.append(panel.confirmation(table, seat, preview, Move(1, 0, "make", key)))
        screens += shown
        taps += len(shown)
        before = table.log_length
        turns.choose(table, table.people[seat].id, occupant.counter, key)
        since = before if table.log_length > before else occupant.recap_from
    return taps


def _way_to(key, table, seat, recap, bookmark, seen):
    """The screens that lead to the choice, through any groups and pages."""
    screen = panel.panel(table, seat, panel.Occasion(recap, bookmark=bookmark))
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
        if onward not in seen and (
            rest := _way_to(key, table, seat, recap, onward, seen | {onward})
        ):
            return [screen, *rest]
    return []
