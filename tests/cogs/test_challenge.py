"""The weekly challenge."""

from random import Random

import pytest

from hosting.actions import turns
from hosting.model.errors import Refusal
from hosting.model.weeks import WEEK
from rules import easiest_first
from tests.cogs.world import answer, controls, labels, words
from tests.hosting.club import choose_casually, person


async def tried(club, player, whims, guild_id=1):
    table, rng = await club.hosting.challenges.take(guild_id, person(player)), Random(whims)
    while (table := await club.settled(table.id)).under_way:
        table = await club.do(choose_casually, table.seat_of(player), rng, table=table.id)
    return table


async def story(club, table):
    moves, _ = await club.hosting.tables.moves_and_log(table)
    return [(each.seat, each.choice, each.rolls) for each in moves]


async def test_the_games_take_turns_and_the_same_moves_get_the_same_replies(club):
    for game in easiest_first()[:7]:
        one, other = [await tried(club, player, whims=0) for player in (1, 2)]
        assert (one.game_id, len(one.seats)) == (game.id, game.seats[0])
        assert await story(club, one) == await story(club, other)
        challenge, _ = await club.hosting.challenges.of(one.challenge)
        assert [each.rank for each in challenge.scores] == [1, 1], "ties share"
        await club.wait(WEEK)
    assert len(set(club.query("SELECT seed FROM challenges"))) == 7
    assert (club.sent, club.query("SELECT * FROM careers")) == ([], [])
    record = await club.hosting.challenges.record(1, 1)
    assert (record.won, record.run) == (7, 7)
    await club.wait(WEEK)
    assert (await club.hosting.challenges.record(1, None)).run == 0


async def test_another_server_has_other_dice(club):
    tables = [await club.hosting.challenges.take(each, person(1)) for each in (1, 2)]
    assert tables[0].dice.seed != tables[1].dice.seed


async def test_tries_rank_by_place_then_lead_then_turns(club):
    results = [(2, -1, 9), (1, 2, 5), (1, 3, 9), (2, -1, 12), (1, 2, 4), (2, -4, 30), (1, 2, 5)]
    for player, result in enumerate(results, 1):
        table = await club.hosting.challenges.take(1, person(player))
        async with club.store.transaction() as db:
            query = (
                "UPDATE scores SET place = ?, lead = ?, turns = ?, in_time = 1 WHERE table_id = ?"
            )
            await db.execute(query, (*result, table.id))
    challenge, _ = await club.hosting.challenges.of(table.challenge)
    assert [challenge.score_of(each).rank for each in range(1, 8)] == [6, 3, 1, 5, 2, 7, 3]


async def test_a_score_is_the_games_own(club):
    await club.hosting.challenges.take(1, person(9))
    await club.wait(WEEK)
    table = await tried(club, 1, whims=0)
    (score,) = (await club.hosting.challenges.of(table.challenge))[0].scores
    own, rival = table.match.state.eaten
    assert (score.place, score.lead) == (1 if own > rival else 2, own - rival)
    assert score.turns == table.seats[0].waits
    assert not (await club.settled(1)).under_way, "one that was only looked at goes with its week"


async def test_nobody_moves_ahead_of_the_computer(club):
    table = await club.hosting.challenges.take(1, person(1))
    with pytest.raises(Refusal, match="The computer is moving"):  # noqa: PT012
        async with club.store.change(table.id) as change:
            while not change.table.computer_to_move:
                choose_casually(change, 0, Random(0))
            turns.seat_to_act(change.table, 1, change.table.seats[0].counter)


async def test_it_is_private_has_no_hints_and_cannot_be_restarted(world):
    panel = (await world.ann.slash(world.channel, "challenge")).response
    assert (panel.ephemeral, "one try" in words(panel), "Hint" in labels(panel)) == (
        True,
        True,
        False,
    )
    await world.take_turn(panel=panel)
    again = (await world.ann.slash(world.channel, "challenge")).response
    assert controls(again, "move:") == controls(panel, "move:") != []
    question = (await world.ann.slash(world.channel, "game resign", table=1)).response
    assert "with no score" in words(question)
    await world.click(world.ann, question, "Resign")
    over = (await world.ann.slash(world.channel, "challenge")).response
    assert ("Game over" in words(over), controls(over, "move:")) == (True, [])
    await world.wait(days=12)
    assert (world.posts(), world.dms(world.ann)) == ([], [])
    assert "use `/challenge` in yours" in answer(await world.ann.user.slash("challenge"))


async def test_others_see_scores_at_once_and_moves_after_the_week_and_a_late_try_is_unranked(world):
    for member in (world.ann, world.bob):
        panel = (await member.slash(world.channel, "challenge")).response
    await world.play_out(1)
    await world.take_turn(2, panel)
    shown = (await world.click(world.bob, panel, "Scores")).response
    assert ("1st **Ann**" in words(shown), controls(shown, "picked:")) == (True, [])
    assert "no table #1" in answer(await world.bob.slash(world.channel, "game log", table=1))
    own = (await world.ann.slash(world.channel, "challenge")).response
    assert "until its week is over" in answer(await world.click(world.ann, own, "Details"))
    await world.wait(days=7)
    assert (await world.click(world.ann, own, "Details")).response.attachments
    await world.play_out(2)
    late = (await world.bob.slash(world.channel, "play", table=2)).response
    assert "not ranked" in words(late)
    shown = (await world.click(world.bob, late, "Scores")).response
    assert "Bob" not in shown.embeds[0].description
    result = (await world.click(world.bob, shown, "Ann")).response
    assert "step 1 of" in answer(await world.click(world.bob, result, "Replay"))
    assert "1 won, and finished 1 week" in answer(await world.ann.slash(world.channel, "stats"))
    await world.click(world.ann, (await world.ann.user.slash("forget")).response, "forget:")
    assert "1st **Former player**" in answer(await world.click(world.bob, late, "Scores"))


async def test_a_try_is_not_spent_by_game_end_and_an_old_one_is_marked(world):
    panel = (await world.ann.slash(world.channel, "challenge")).response
    await world.take_turn(1, panel)
    assert "/game resign" in answer(await world.ann.slash(world.channel, "game end", table=1))
    await world.wait(days=7)
    assert "an earlier challenge, now unranked" in answer(await world.ann.user.slash("mygames"))


async def test_a_try_with_no_move_goes_with_its_week_and_points_to_the_next(world):
    panel = (await world.ann.slash(world.channel, "challenge")).response
    await world.wait(days=7)
    await world.click(world.ann, panel, "move:")
    assert "The week ended before you had moved. `/challenge`" in words(panel)
    assert "/game new" not in words(panel)
