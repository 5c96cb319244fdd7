"""Typed input is understood or refused, and never guessed."""

import re

import pytest
from msgspec.structs import replace

from cogs.support.typed_hours import quiet_hours
from cogs.support.typed_moves import keys_meant, labels, meant
from cogs.support.typed_zones import zones_named
from console.contract.screens import table_at
from hosting.model.errors import Refusal
from rules import GAMES
from tests.cogs.world import answer, controls, words
from tests.rules.helpers import new_match
from tests.rules.kites.positions import position


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("est", ["America/New_York"]),
        ("BST", ["Europe/London"]),
        ("Eastern Time", ["America/New_York"]),
        ("Spain", ["Europe/Madrid", "Atlantic/Canary"]),
        ("UK", ["Europe/London"]),
        (" japan ", ["Asia/Tokyo"]),
        ("São Paulo", ["America/Sao_Paulo"]),
        ("europe/paris", ["Europe/Paris"]),
        ("UTC+2", ["UTC+02:00"]),
        ("GMT − 3:30", ["UTC-03:30"]),
        *[(each, ["Asia/Kolkata"]) for each in ("Mumbai", "delhi", "Bombay")],
        *[(each, ["America/Los_Angeles"]) for each in ("San Francisco", "Seattle", "California")],
        *[(each, ["Europe/London"]) for each in ("England", "London", "Birmingham, UK")],
        *[(each, ["Europe/Berlin"]) for each in ("Munich", "MÜNCHEN")],
        *[(each, ["Europe/Paris"]) for each in ("Paris", "Paris, France", "paris,fr")],
        *[(each, ["America/New_York"]) for each in ("NYC", "Portland, ME", "Portland, Maine")],
        ("Beijing", ["Asia/Shanghai"]),
        ("KST", ["Asia/Seoul"]),
        ("London, Canada", ["America/Toronto"]),
        ("Paris, Texas", ["America/Chicago"]),
        ("Paris, Japan", []),
        ("Birmingham", ["Europe/London", "America/Chicago"]),
        ("Portland", ["America/New_York", "America/Los_Angeles"]),
        ("Georgia", ["America/New_York", "Asia/Tbilisi"]),
        ("UTC+15", []),
        ("Angeles City Centre", []),
    ],
)
def test_time_zones(typed, zones):
    assert zones_named(typed, 2027) == zones


def test_part_of_a_word_is_no_zone():
    assert zones_named("MST", 2027)[0] == "America/Denver"
    assert all(zone.startswith("America") for zone in zones_named("MST", 2027))


@pytest.mark.parametrize(
    ("typed", "start", "end"),
    [
        *[
            (each, 23, 8)
            for each in ("23:00-08:00", "23 – 8", "2300-0800", "11PM to 8am", "23.00-8.00")
        ],
        ("11-7", 23, 7),
        ("12-8am", 0, 8),
        ("midnight to 8am", 0, 8),
        ("1-8", 1, 8),
        ("from 1 until 3 p.m.", 13, 15),
    ],
)
def test_quiet_hours(typed, start, end):
    assert quiet_hours(typed) == (start * 60, end * 60)


@pytest.mark.parametrize(
    "typed", ["late", "25-8", "13pm-8am", "23:70-8", "10-10", "9-9", "10pm-11"]
)
def test_unclear_quiet_hours_are_refused(typed):
    with pytest.raises(Refusal, match="23:00-08:00"):
        quiet_hours(typed)


async def test_the_reply_gives_the_zone_and_the_local_time_and_keeps_what_was_understood(world):
    ask = world.ann.user
    assert "need your time zone" in answer(await ask.slash("settings", quiet_hours="22-7"))
    (found,) = await ask.autocomplete("settings", "time_zone", "new yo")
    assert found["value"] == "America/New_York"
    reply = answer(await ask.slash("settings", time_zone="UTC+5:30", quiet_hours="09:00-08:00"))
    for expected in ("12 hours at most", "UTC+05:30, where it is now 05:30", "From 22:00 to 07:00"):
        assert expected in reply
    picker = (await ask.slash("settings", time_zone="Atlantis City")).response
    assert (await world.hosting.players.get(ask.id)).time_zone == "UTC+05:30"
    await world.click(world.ann, picker, "Thu 05:30 · Asia/Kolkata")
    assert "Asia/Kolkata, where it is now 05:30" in words(picker)


@pytest.mark.parametrize(
    ("offered", "typed", "expected"),
    [
        (["b10", "b2"], "b1", []),
        (["Bid 10", "Bid 11"], "bid 1", []),
        (["Bid 1", "Bid 10"], "1 BID", ["Bid 1"]),
        (["Walk to 6/+2", "Play 5"], "6", []),
        (["Play 2", "Play 2 windy"], "2", ["Play 2"]),
        (["Play 2", "Play 2 windy"], "windy 2", ["Play 2 windy"]),
        (["2", "2≈"], "2≈", ["2≈"]),
        (["1 guard, 2 farm", "2 guard, 1 farm"], "2 farm 1 guard", ["1 guard, 2 farm"]),
        (["Guard 2, farm 1"], "1 guard 2 farm", []),
        (["North 2", "North 4"], "north", ["North 2", "North 4"]),
        (["Café"], "cafe", ["Café"]),
        (["North 2"], "!", []),
    ],
)
def test_moves_match_by_whole_words(offered, typed, expected):
    assert meant({label: label for label in offered}, typed) == expected


async def test_a_square_that_is_taken_says_so(world):
    await world.start()
    person = await world.to_move()
    await world.click(
        person, (await person.slash(world.channel, "move", choice="b1")).response, "Confirm"
    )
    refusal = answer(await (await world.to_move()).slash(world.channel, "move", choice="B1"))
    assert "already stands on b1" in refusal


async def test_undo_can_be_typed(world, toy_game):
    await world.start_toy()
    await world.ann.slash(world.channel, "move", choice="number 1")
    assert "Which number?" in answer(await world.ann.slash(world.channel, "move", choice="Undo"))
    assert "nothing to undo" in answer(await world.ann.slash(world.channel, "move", choice="undo"))


async def test_in_a_dm_with_two_tables_waiting_a_typed_move_asks_which(world):
    for name in "ab":
        lobby = await world.open_lobby(channel=world.guild.create_text_channel(name), seats=2)
        await world.click(world.ann, lobby, "computer:")
    assert "Say which" in answer(await world.ann.user.slash("move", choice="surprise me"))
    suggested = await world.ann.user.autocomplete("move", "choice", "surp")
    assert [each["name"][-16:] for each in suggested] == [" #1: Surprise me", " #2: Surprise me"]
    reply = (await world.ann.user.slash("move", choice="surprise me", table=2)).response
    assert controls(reply, "move:2")


@pytest.mark.parametrize(
    ("hand", "typed", "expected"),
    [
        ("2 2≈ 4", "2", ["Fly plain 2"]),
        ("2 2≈ 4", " 2 ≈", ["Fly windy 2"]),
        ("2 2≈ 4", "4", ["Fly 4"]),
        ("2 2≈ 4", "fly 2", ["Fly plain 2", "Fly windy 2"]),
        ("2 4", "fly 2≈", []),
        ("2≈ 4", "2", []),
    ],
)
def test_a_card_can_be_typed_as_its_picture_marks_it(hand, typed, expected):
    table = table_at(position(hand))
    found = [labels(table, 0)[key] for key in keys_meant(table, 0, typed)]
    assert sorted(re.sub(r" (up|down).*", "", label) for label in found) == expected


def duchies_table():
    return table_at(new_match(GAMES["duchies"], 3))


@pytest.mark.parametrize("typed", ["send 3 to farm", "3 farm", "2 farm and 1 pillage"])
def test_the_words_of_a_confirmation_can_be_typed(typed):
    table = duchies_table()
    [key] = keys_meant(table, 0, typed)
    assert sorted(re.findall(r"\d|farm|pillage", labels(table, 0)[key].lower())) == sorted(
        re.findall(r"\d|farm|pillage", typed)
    )


def test_a_number_belongs_to_the_name_after_a_seats_letter():
    offered = {"ann": "2 for Ⓐ Ann + 1 for Ⓑ Bob", "bob": "2 for Ⓑ Bob + 1 for Ⓐ Ann"}
    assert meant(offered, "1 for ann and 2 for bob") == ["bob"]


def test_a_denial_is_not_taken_for_the_act():
    assert meant({"stay": "Do not attack", "draw": "Draw"}, "attack") == []


async def test_an_optional_act_needs_its_own_verb_and_a_confirmation_can_be_typed(world):
    await world.start("duchies", 3)
    async with world.changing() as change:
        match = change.table.match
        match.state.duchies[:] = [replace(each, gold=1) for each in match.state.duchies]
        change.table.state = match.game.save(match.state)

    async def typed(choice):
        return answer(await world.ann.slash(world.channel, "move", choice=choice))

    assert "No move is waiting" in await typed("yes")
    assert "Confirm: Send 3 to" in await typed("send 3 to farm")
    await world.panel(world.ann)
    assert "No move is waiting" in await typed("confirm")
    for word in ("undo", "cancel"):
        await typed("send 3 to farm")
        assert "nothing to undo" not in (panel := await typed(word))
        assert "Where do your three soldiers go?" in panel
        assert "No move is waiting" in await typed("confirm")
    await typed("send 3 to farm")
    await typed("confirm")
    assert (await world.table()).seat_of(world.ann.id) in (await world.table()).match.state.sealed
    assert "begin with “give”" in await typed("bob")
    assert re.search("Confirm: Give 1 gold to ..Cleo", await typed("give 1 gold to cleo"))


async def test_a_gift_from_a_second_panel_leaves_the_first_one_open(world):
    await world.start("duchies", 3)
    async with world.changing() as change:
        match = change.table.match
        match.state.duchies[:] = [replace(each, gold=2) for each in match.state.duchies]
        change.table.state = match.game.save(match.state)
    table, first = await world.table(), await world.panel(world.ann)
    seat = table.seat_of(world.ann.id)
    gift = (await world.ann.slash(world.channel, "move", choice="give 1 gold to bob")).response
    [confirm] = [each["custom_id"] for each in controls(gift) if each.get("label") == "Confirm"]
    await world.click(world.ann, gift, "Confirm")
    await world.ann.slash(
        world.channel, "move", choice=confirm.removeprefix("move:").replace(":make", "")
    )
    decision, choices = table.match.draft(seat).offer
    await world.choose(world.ann, first, decision.key(choices[0]))
    state = (await world.table()).match.state
    assert (state.duchies[seat].gold, seat in state.sealed) == (1, True)


async def test_as_text_has_the_question_and_every_choice(world):
    await world.start("leaves")
    person, table = await world.to_move(), await world.table()
    twin = answer(await world.click(person, await world.panel(person), "As text"))
    draft = table.match.draft(table.seat_of(person.id))
    assert draft.offer.decision.question(draft.view) in twin
    assert all(each in twin for each in labels(table, table.seat_of(person.id)).values())
