"""What a change to a table does to its players' records and requests, in the same transaction."""

from typing import NamedTuple, Self

from hosting.model.changes import Change
from hosting.model.outbox import Recipient, To
from hosting.model.players import DAY, Person
from hosting.model.reasons import KeepStopped, Result
from hosting.model.table import Ending, Table
from hosting.results import ratings
from hosting.results.ratings import Finish
from hosting.storage import activity, careers, challenges, keeps, members
from hosting.storage.database import Connection


class Before(NamedTuple):
    """A table, as a change found it."""

    ended: bool
    result: list[tuple[int | None, bool]]
    finishes: list[Finish]
    occupied: dict[int, str]
    lapsed: set[int]

    @classmethod
    def of(cls, table: Table) -> Self:
        lapsed = {each.person.id for each in table.holders if each.person and each.lapsed}
        return cls(
            bool(table.ending), table.result, ratings.finishes(table), table.occupied, lapsed
        )

    def lacks_the_result_of(self, table: Table) -> bool:
        """Whether it has just ended, or its result has been corrected."""
        return bool(table.ending) and (not self.ended or table.result != self.result)


async def note(db: Connection, change: Change, before: Before) -> None:
    table = change.table
    if table.club_id:
        await _note_people(db, change, before)
    if table.ending and not before.ended:
        await _note_ending(db, table)
    if before.lacks_the_result_of(table) and table.traits.counts and table.state is not None:
        await careers.note_result(db, table, before.finishes)
        if results_id := (await members.load_server(db, table.guild_id)).results_id:
            change.owe(Recipient(To.CHANNEL, results_id), Result(table.id))


async def _note_people(db: Connection, change: Change, before: Before) -> None:
    """Who has come, moved, gone or lapsed. Whoever leaves a lobby is not seated again at once."""
    table, occupied = change.table, change.table.occupied
    come = [Person(*each) for each in occupied.items() if each[0] not in before.occupied]
    await members.enrol(db, table.club_id, come)
    if change.moves and change.actor in before.occupied and table.active_at == table.now:
        await activity.note_move(db, table.club_id, change.actor, table.clock)
    if gone := before.occupied.keys() - occupied.keys():
        delay = DAY if table.state is None else 0
        await keeps.look_again(db, table.guild_id, gone, table.now + delay)
    for seat, player in table.people.items():
        lapses = table.seats[seat].holder.lapsed and player.id not in before.lapsed
        if lapses and await keeps.stop(db, table.guild_id, player.id):
            change.owe(Recipient(To.PLAYER, player.id), KeepStopped(table.id))


async def _note_ending(db: Connection, table: Table) -> None:
    if table.traits.counts and table.state is not None:
        await activity.note_ending(db, table)
    if table.ending is not Ending.PLAYED_OUT:
        return
    if table.challenge:
        await challenges.note_score(db, table)
    for seat, player in table.people.items():
        if table.seats[seat].holder.moved and table.game_id not in player.games_finished:
            player.games_finished.append(table.game_id)
            await members.save_player(db, player)
