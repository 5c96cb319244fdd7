"""A move typed with `/move` is understood or refused, and never guessed."""

import re

import pytest
from msgspec.structs import replace

from cogs.support.typed_moves import keys_meant, labels, meant
from console.contract.screens import table_at
from rules import GAMES
from tests.cogs.world import answer, controls
from tests.rules.helpers import new_match
from tests.rules.kites.positions import position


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


@pytest.mark.parametrize("typed", ["e5", " E5 ", "e 5"])
async def test_a_move_can_be_typed(world, typed):
    await world.start()
    person = await world.to_move()
    assert "Confirm: Start on e5?" in answer(
        await person.slash(world.channel, "move", choice=typed)
    )


async def test_an_unclear_move_is_explained(world):
    await world.start()
    person = await world.to_move()
    assert "try Surprise me, a1" in answer(await person.slash(world.channel, "move", choice="5"))
    assert "not one of your" in answer(await person.slash(world.channel, "move", choice="k11"))
    assert "nothing changed" in answer(await person.slash(world.channel, "move", choice="1:0:x"))
    suggested = await person.autocomplete(world.channel, "move", "choice", "J1")
    assert [each["name"] for each in suggested] == ["j1", "j10"]
