"""What a release stored opens whole: its tables draw, conserve, finish and replay."""

import logging

import pytest

from hosting.actions import clocks
from hosting.model.table import Ending
from hosting.model.tournaments import Progress
from hosting.results import record, replay, verifying
from rules import GAMES
from tests.cogs.events import event
from tests.cogs.releases import RELEASES, opened
from tests.cogs.steps import finish
from tests.cogs.world import answer, controls, labels, pinged, words
from tests.rules.probing import probes


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
async def world(request, tmp_path, caplog):
    async with opened(request.param, tmp_path) as world:
        yield world
        world.check_discord_rules()
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


async def check_replays(world, number):
    table = await world.table(number)
    history = await world.hosting.tables.moves_and_log(table)
    frames = replay.frames(table, *history)
    assert len(frames) > 2
    for frame in frames[1:]:
        probes(table.game).check_pieces(frame.state)
    return verifying.verify(record.record_of(table, *history))


@pytest.mark.parametrize("game", GAMES)
async def test_a_live_game_and_a_finished_one(world, game):
    if f"live {game}" not in world.tables:
        pytest.skip("the game is newer than this release")
    done, live = world.tables[f"finished {game}"], world.tables[f"live {game}"]
    await check_replays(world, done)
    shown = (await world.click(world.dev, world.old_message(f"replay:{done}"), "Replay")).response
    assert (shown.attachments != [], "step 1 of" in words(shown)) == (True, True)

    table = await world.table(live)
    for seat, person in enumerate(await world.seated(live)):
        panel = (await person.slash(world.channel, "play", table=live)).response
        assert len(panel.attachments) == 1
        assert bool(controls(panel, "move:")) is bool(table.match.draft(seat).offer)
    assert not table.spent_dice, "an upgrade is no restore"
    await finish(world, live)
    await check_replays(world, live)


async def test_half_made_turns_and_standing_orders_are_kept(world):
    tables = [await world.table(n) for name, n in world.tables.items() if name.startswith("live")]
    assert sum(bool(seat.draft) for table in tables for seat in table.holders) >= 5
    assert sum(bool(seat.orders) for table in tables for seat in table.holders) >= 6


@pytest.mark.parametrize("game", ["blobs", "leaves", "fruitflies", "ballo"])
async def test_a_posted_answer_is_still_taken(world, game):
    number = world.tables[f"live {game}"]
    person, before = await world.to_move(number), await world.table(number)
    seat = before.seat_of(person.id)
    prefix = f"move:{number}:{before.seats[seat].counter}"
    panel = world.old_message(prefix, person)
    if options := controls(panel, prefix)[0].get("options"):
        await world.select(person, panel, prefix, options[0]["value"])
    else:
        await world.click(person, panel, prefix)
    if "Confirm" in labels(panel):
        await world.click(person, panel, "Confirm")
    assert (await world.table(number)).seats[seat].counter > before.seats[seat].counter


async def test_every_kind_of_posted_control_is_understood(world):
    tried = set()
    for stored in reversed(world.description["messages"]):
        for control in (each for row in stored["components"] for each in row["components"]):
            verb, *fields = control["custom_id"].split(":")
            if (verb, len(fields)) in tried or control.get("disabled"):
                continue
            tried.add((verb, len(fields)))
            message, (person, *_) = world.repost(stored)
            if "options" in control:
                value = control["options"][0]["value"]
                result = await world.select(person, message, control["custom_id"], value)
            else:
                result = await world.click(person, message, control["custom_id"])
            said = [words(each) for each in (message, *result.followups, result.response) if each]
            assert not any("no longer works" in each or "went wrong" in each for each in said)
            assert result.modal or any(each != "Old" for each in said), control
    assert len(tried) >= 25


async def test_lobbies_open_and_start(world):
    number = world.tables["open lobby"]
    lobby = world.old_message(f"join:{number}")
    await world.click(world.cleo, lobby, "join:")
    assert all(each in words(lobby) for each in ("Wizards", "Strong computer", "One day", "Cleo"))
    invitation = world.old_message(f"join:{world.tables['invitation']}")
    assert "host's guests" in answer(await world.click(world.dev, invitation, "join:"))
    await world.click(world.cleo, invitation, "join:")
    await finish(world, world.tables["invitation"])


async def test_votes_pauses_lapses_and_substitutes_go_on(world):
    number = world.tables["votes"]
    for person in (world.bob, world.cleo):
        await world.click(person, world.old_message(f"vote:{number}:end"), "Agree to end")
    assert (await world.table(number)).ending is Ending.AGREEMENT

    number = world.tables["paused"]
    await world.click(world.ann, world.old_message(f"resume:{number}"), "Resume")
    assert pinged(world.posts(world.channels["paused"])[-1])
    await finish(world, number)

    number = world.tables["lapsed"]
    absentee, *_ = await world.seated(number)
    await world.click(absentee, world.old_message(f"reclaim:{number}", absentee), "reclaim:")
    assert not (await world.table(number)).seats[0].holder.lapsed
    await finish(world, number)

    number = world.tables["substitute"]
    await world.click(world.cleo, world.old_message(f"sit:{number}"), "sit:")
    assert set(await world.seated(number)) == {world.cleo, world.dev}
    await finish(world, number)
    await check_replays(world, number)


async def test_practice_results_settings_and_deadlines_are_kept(world):
    rules = (await world.dev.user.slash("rules", game="kites")).response
    assert "already practising" in answer(await world.click(world.dev, rules, "practice:"))
    await finish(world, world.tables["practice"])
    stats = answer(await world.ann.slash(world.channel, "stats"))
    assert "11 games finished" in stats
    assert "Rating" in stats
    assert (await world.hosting.players.get(world.cleo.id)).time_zone == "Asia/Tokyo"
    table = await world.table(world.tables["live blobs"])
    (deadline,) = (clocks.deadline(table, seat) for seat in table.waiting_seats)
    assert 0 <= table.clock.unix(deadline) - world.description["seconds"] - 3 * 86_400 <= 10 * 3600


async def test_a_note_and_an_event_go_on(world):
    if "club" not in world.channels:
        pytest.skip("this release had neither")
    panel = await world.ann.slash(world.channel, "play", table=world.tables["votes"])
    assert "Mind b1" in answer(panel)
    standings = await world.click(world.ann, world.old_message("standings:"), "standings:")
    assert all(person.name in answer(standings) for person in world.people[5:8])
    while (now := await event(world)).progress is Progress.PLAYING:
        await finish(world, next(f.table_id for f in now.fixtures if f.table_id and not f.places))
    assert now.champion_id in [person.id for person in world.people[5:8]]


async def test_a_keep_an_avoid_list_and_a_challenge_go_on(world):
    if "challenge" not in world.tables:
        pytest.skip("this release had none of them")
    mo = world.people[-1]
    assert "You avoid **Dev**" in answer(await mo.slash(world.channel, "avoid"))
    await finish(world, world.tables["challenge"])
    result = (await world.ann.slash(world.channel, "challenge")).response
    scores = answer(await world.click(world.ann, result, "Scores"))
    assert all(name in scores for name in ("Ann", "Bob"))

    assert "keeping you in 1 game of cAMP" in answer(
        await mo.slash(world.channel, "find", game="camp")
    )
