"""What the labels, recaps and warnings say is what happens."""

import pytest

import render
from rules.magic import GAME
from rules.magic.components import ROUND_LIMIT, Item, Place
from rules.magic.duels import Challenge
from rules.magic.play import EndTurn
from rules.magic.shortcuts import Raid
from tests.rules.helpers import play
from tests.rules.magic.positions import (
    HUNT,
    MONSTER,
    SILK,
    SILVER,
    A,
    B,
    C,
    change,
    go,
    graduated,
    label,
    meeting,
    turn_of_a,
)


@pytest.mark.parametrize(
    ("own", "theirs", "said"),
    [
        ({}, {}, "Win 28%: rob and daze them · lose 28%: be robbed and dazed"),
        ({}, {"gold": 0}, "Win 28%: daze them · lose 28%: be robbed and dazed"),
        ({"gold": 0}, {"dazed": True}, "Win 28%: rob them · lose 28%: be dazed"),
        (
            {"gold": 0, "dazed": True},
            {"gold": 0, "dazed": True},
            "Win 28%: no gain · lose 28%: no loss",
        ),
    ],
)
def test_a_duel_names_only_what_is_at_stake(own, theirs, said):
    match = meeting([6, 1], **own)
    change(match, B, **theirs)
    assert label(match, Challenge(B)).detail == said


def test_in_the_last_round_a_wizard_who_has_played_has_no_turn_to_miss():
    match = meeting([1, 6])
    match.state.missions_to_come = 0
    assert label(match, Challenge(B)).detail.endswith("and daze them · lose 28%: be robbed")
    assert play(match, A, Challenge(B))[0].endswith("A lost, but has no turn left to miss.")
    assert "misses" not in GAME.status(match.view(None), A)


@pytest.mark.parametrize(
    ("loser", "said"),
    [
        ({}, "B lost, and forfeits a turn."),
        ({"dazed": True}, "B lost, but was already dazed."),
        ({"items": (Item.CHARM,)}, "B lost, and forfeits a turn or else the Waking Charm."),
    ],
)
def test_a_duel_tells_what_it_cost(loser, said):
    match = meeting([6, 1])
    change(match, B, **loser)
    assert play(match, A, Challenge(B))[0].endswith(said)


def test_a_raid_names_the_monster_there_and_the_stakes_on_arrival():
    match = turn_of_a([1, 2, 3], Place.ACADEMY, {Place.SWAMP: MONSTER["Ogre"]}, [SILK], gold=0)
    change(match, B, place=Place.SWAMP)
    change(match, C, place=Place.MARKETPLACE)
    assert label(match, Raid(B)).text.endswith("at Swamp, facing the Ogre")
    assert label(match, Raid(B)).detail.endswith("be dazed")
    assert label(match, Raid(C)).detail.endswith("be robbed and dazed"), "of the silk"


def test_rivals_are_told_that_their_cargo_is_gone():
    match = turn_of_a([1, 1, 1], Place.QUARRY, missions=[SILK], cargo=(SILK,))
    change(match, B, cargo=(SILK,))
    assert "B came too late, and discarded the silk." in go(match, Place.CASTLE)


def test_the_standings_show_items():
    match = turn_of_a([1, 1, 1], items=(Item.BOOTS, Item.GALE))
    assert GAME.status(match.view(None), A) == "1 gold, Fire, Swift Boots, Bottled Gale"


def test_the_map_names_each_monster(monkeypatch):
    from render.magic import board

    written, tag = [], board.tag
    monkeypatch.setattr(board, "tag", lambda text, *more: written.append(text) or tag(text, *more))
    lairs = {Place.SWAMP: MONSTER["Ogre"], Place.BRIDGE: MONSTER["Lich"]}
    render.board(GAME, turn_of_a([1, 1, 1], monsters=lairs).view(None))
    assert {"Ogre", "Lich ×2"} <= set(written)


def test_a_wizard_who_rests_before_a_monster_is_said_to():
    match = turn_of_a([1, 1, 1], Place.SWAMP, {Place.SWAMP: MONSTER["Ogre"]}, retreat=Place.FARM)
    (rested, *_) = match.preview(A, "Act.EndTurn").events
    assert rested.text().endswith("stayed at the Swamp, facing the Ogre.")


def test_ending_a_turn_says_where_and_with_what_left():
    match = turn_of_a([1, 2, 3], monsters={Place.SWAMP: MONSTER["Ogre"]})
    go(match, Place.SWAMP)
    said = "You stop at the Swamp, facing the Ogre, with the 1 and 3 unspent"
    assert label(match, EndTurn()).detail == said


def test_naming_a_starter_counts_only_those_who_will_play_first():
    match = graduated()
    seat = match.state.chooser
    starter = (seat + 2) % 3
    assert label(match, starter).detail == "2 wizards before you"
    change(match, starter, dazed=True)
    assert label(match, starter).detail == "1 wizard before you"
    change(match, seat, dazed=True)
    assert label(match, starter).detail == "You miss this turn"


@pytest.mark.parametrize(
    ("to_come", "open_missions", "number", "said"),
    [
        (6, 3, 1, ""),
        (3, 3, 1, "4 more missions end the game, so a lost duel could cost you your last turn."),
        (2, 3, 1, "This round is the last if 3 more missions are completed in it."),
        (1, 2, 1, "This round is the last if 1 more mission is completed in it."),
        (0, 2, 1, "This round is the last: too few missions are left to post three."),
        (9, 3, ROUND_LIMIT, "This round is the last: the limit is 40."),
        (
            9,
            3,
            ROUND_LIMIT - 1,
            "Next round is the last, so a lost duel could cost you your last turn.",
        ),
    ],
)
def test_the_warning_says_how_near_the_end_is(to_come, open_missions, number, said):
    match = turn_of_a([1, 1, 1], missions=[SILK, SILVER, HUNT[Place.CAVE]][:open_missions])
    match.state.missions_to_come, match.state.round = to_come, number
    assert GAME.warning(match.view(A)) == said
