"""What the outbox's letters say. They are worded as the courier would, with no Discord."""

import pytest

from cogs.screens import letters, standings
from hosting.actions import clocks, endings
from hosting.formats.fixtures import Format
from hosting.model import reasons, routes
from hosting.model.outbox import OPERATOR, Item, Letter, Recipient, To, home_of
from hosting.model.players import DAY, HOUR, Player
from hosting.model.table_parts import Motion, Posted, Showing
from hosting.use_cases import bulletins, challenges
from tests.hosting.club import person
from tests.hosting.events import now, started
from tests.hosting.steps import after_one_round, living_in_berlin, waiting_for

FACTS = {
    reasons.SeatLost: [reasons.Removal.BARRED],
    reasons.Edit: [Posted(1, 1, Showing.CONDITIONS)],
    reasons.Drawn: [(0,)],
    reasons.GameOver: [0],
    reasons.ResultSet: [0, "Because."],
    reasons.Left: [1, reasons.Leaving.GONE],
    reasons.Replaced: [99],
    reasons.ProposalSettled: [Motion.PAUSE, reasons.Fate.CARRIED],
    reasons.Declined: [2],
    reasons.Alert: [reasons.Trouble.FAULT, "Something broke."],
}
FOR_A_CHANNEL = (
    *(reasons.Post, reasons.Seal, reasons.Edit, reasons.Advert, reasons.Moved, reasons.Result),
    *(reasons.Opening, reasons.OpeningEdit, reasons.News, reasons.WeeklyPost),
)
OF_A_LOBBY = (
    *(reasons.LobbyReady, reasons.LobbyExpiring, reasons.Invited, reasons.NewLobby),
    reasons.Advert,
)
OF_AN_ENDING = (reasons.Ended, reasons.EndedAfterResigning, reasons.Result)


def said(letter):
    message = letters.written(letter)
    return "\n".join([message.content, *map(str, message.cards)])


async def test_every_reason_has_its_words_on_each_of_its_routes(club):
    await started(club, 2, "fruitflies", Format.SWISS)
    await club.hosting.tournaments.replace(await now(club), 2, person(99))
    event, live = await now(club), await waiting_for(club, 1, 2)
    over = await club.act(2, endings.resign, table=(await club.start("leaves", 2, 3)).id)
    lobby = await club.settled(await club.lobby("leaves", 3, 4))
    async with club.store.transaction() as db:
        week = (await challenges.set_for(db, club.hosting.challenges.this_week(1))).week
        bulletin = await bulletins.read(db, week, club.store.clock.read())
    for kind in set(reasons.every_kind()) - {reasons.Thread}:  # which is no message
        subject = lobby if kind in OF_A_LOBBY else over if kind in OF_AN_ENDING else live
        subject = event if issubclass(kind, reasons.AboutTournament) else subject
        subject = bulletin if issubclass(kind, reasons.AboutWeek) else subject
        recipient = Recipient(To.PLAYER, 1)
        ways = [recipient] if kind.silent else [recipient, home_of(subject), Recipient(To.CHANNEL)]
        about = [week if subject is bulletin else subject.id]
        if kind is reasons.Alert:
            subject, about, recipient, ways = None, [], OPERATOR, [OPERATOR]
        elif issubclass(kind, FOR_A_CHANNEL):
            recipient, ways = home_of(subject), [home_of(subject)]
        owed = routes.owed(recipient, kind(*about, *FACTS.get(kind, ())), club.now)
        for via in ways:
            message = letters.written(Letter(via, [Item(owed, subject, Player(1))], live.venue))
            assert message.content or message.cards or message.rows, (kind, via)


async def test_the_first_line_that_buzzes_me_after_my_lapse_is_about_me(club):
    table = await club.start("leaves", 2, pace="12h")
    await club.live_through(12 * HOUR - 1)
    club.sent.clear()
    await club.live_through(HOUR)
    (mine,), (theirs,) = (club.buzzes(each.id) for each in table.people.values())
    assert "the computer has your seat" in said(mine).splitlines()[0]
    assert letters.written(theirs).pings == [table.people[1].id]


async def test_a_first_missed_turn_says_nothing_of_taking_a_seat_back(club):
    await after_one_round(club, pace="12h")
    await club.live_through(13 * HOUR)
    assert (await club.settled()).seats[0].holder.missed == 1
    told = [said(each) + str(letters.written(each).rows) for each in club.sent]
    assert any("ran out of time" in each for each in told)
    assert not any("seat back" in each or "seats back" in each for each in told)


async def test_each_call_in_a_gathered_dm_gives_its_due_time(club):
    await living_in_berlin(club, "2027-02-01 23:30")
    for channel, pace in ((1, "3d"), (2, "7d")):
        await waiting_for(club, 1, channel, pace)
    await club.live_through(9 * HOUR)
    (digest,) = club.buzzes(1)
    _, *calls = letters.written(digest).content.splitlines()
    for call, table in zip(calls, [await club.settled(1), await club.settled(2)], strict=True):
        assert f"<t:{table.clock.unix(clocks.deadline(table, table.seat_of(1)))}:" in call


async def test_the_standings_say_until_when_an_awaited_entrant_is_away(club):
    await started(club, 2, "fruitflies", Format.KNOCKOUT)
    mover = (await club.settled()).people[0].id
    assert "away" not in standings.awaited(await now(club))
    await club.hosting.players.go_away(mover, 5, covered=False)
    awaited = standings.awaited(await now(club))
    assert f"P{mover}** (away until <t:{club.now + 5 * DAY}:" in awaited


@pytest.mark.parametrize(("channel_id", "half_made"), [(None, True), (1, False)])
async def test_a_waking_call_in_a_channel_hides_a_half_made_turn(club, channel_id, half_made):
    table = await club.start("kites", 2)
    seat = next(iter(table.match.waiting))
    while table.match.draft(seat).prompt == table.match.waiting[seat].prompt:
        table = await club.move(table, seat)
        seat = next(iter(table.match.waiting))
    player, turns = table.people[seat], [reasons.Turn(table.id), reasons.LobbyReady(table.id)]
    items = [Item(routes.owed_to_player(player, each, table), table, player) for each in turns]
    via = Recipient(To.CHANNEL, channel_id) if channel_id else Recipient(To.PLAYER, player.id)
    message = letters.written(Letter(via, items[:1] if channel_id else items, table.venue))
    assert "Your turn" in message.content
    assert (table.match.draft(seat).prompt in message.content) == half_made
