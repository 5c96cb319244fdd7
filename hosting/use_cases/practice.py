"""One person against the computer, in no server."""

from hosting.actions import endings, lobby
from hosting.model.errors import Refusal
from hosting.model.players import Person
from hosting.model.table import NOWHERE, Ending, Table
from hosting.service import Hosting
from rules.engine import AnyGame, Picks
from rules.engine.menus import with_defaults


class AlreadyPractising(Refusal):
    def __init__(self, table: Table) -> None:
        super().__init__(f"You are already practising {table.game.title}.")
        self.table = table


async def practise(
    hosting: Hosting, game: AnyGame, person: Person, replacing: int | None = None
) -> Table:
    """A player has one practice game at a time, and must name the one that this replaces."""
    async with hosting.one_at_a_time("practice", person.id):
        old_id = await hosting.find.practice_of(person.id)
        if old_id not in (None, replacing):
            assert old_id is not None
            raise AlreadyPractising(await hosting.table(old_id))
        async with hosting.transaction() as db:
            if old_id:
                async with hosting.changing(db, old_id, person.id) as old:
                    endings.finish(old, Ending.AGREEMENT)
            async with hosting.changing_player(db, person.id) as player:
                player.dms_retry_at = 0
            table = lobby.new_table(game, NOWHERE, player, person.name, seats=game.seats[0])
            table.pace, table.options = "none", dict(_options(game))
            async with hosting.adding(db, table):
                for number in range(1, table.capacity):
                    lobby.set_computers(table, person.id, number)
    return table


def _options(game: AnyGame) -> Picks:
    """The recommended ones, with the computer in the odd seat out if the game has one."""
    changes = [{}, *({menu.id: value} for menu in game.options for value in menu.values)]
    tried = ({**game.recommended, **change} for change in changes)
    suitable = (
        each for each in tried if game.computer_sits_first(with_defaults(game.options, each))
    )
    return next(suitable, game.recommended)
