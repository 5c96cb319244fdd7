import pytest

from hosting.actions import lobby
from hosting.model.errors import TryLater
from hosting.model.players import Player
from hosting.model.table_parts import Venue
from rules import GAMES
from tests.hosting.club import here


@pytest.mark.parametrize("game_id", ["ballo", "kites", "valley"])
async def test_a_card_that_can_wait_comes_only_with_its_holders_turn(club, game_id):
    table = await club.play_out(await club.start(game_id, min(5, GAMES[game_id].seats[-1])))
    dms = [each for each in club.sent if each.destination != CHANNEL]
    assert len(dms) > 2
    assert all(each.destination in each.table.match.waiting for each in dms)
    assert len(dms) <= sum(seat.waits for seat in table.seats)


async def test_a_server_that_is_unavailable_holds_up_no_others_invitation(club):
    async def may_see(table, player_id):
        if table.guild_id == 1:
            raise TryLater("its server is unavailable")
        return True

    club.may_see = may_see
    async with club.hosting.change_player(7) as guest:
        guest.buzz_by_dm = True
    for venue in (Venue(1, 1, 1), Venue(2, 2, 2)):
        table = lobby.new_table(GAMES["leaves"], venue, Player(1), "Ann")
        await club.hosting.lobbies.open_lobby(table, here(venue), [7])
    await club.wait(60)
    assert [item.table.guild_id for each in club.bulletins for item in each.items] == [2]
