"""Set-up, the round and the endings."""

import pytest

from rules.magic import GAME
from rules.magic.components import ROUND_LIMIT, Item, Place, Spell
from rules.magic.play import EndTurn, NameStarter
from tests.rules.helpers import Loaded, new_match, offered, play, told
from tests.rules.magic.positions import (
    CARRY,
    FIRST_EDITION,
    MONSTER,
    A,
    B,
    C,
    change,
    end_round,
    go,
    graduated,
    rolling,
    turn_of_a,
    with_gold,
)


@pytest.mark.parametrize(("seats", "face_down"), [(3, 9), (4, 12), (5, 15), (6, 18)])
def test_setting_up(seats, face_down):
    state = graduated(seats).state
    assert all(state.missions)
    assert (len(state.missions), state.missions_to_come) == (3, face_down)
    assert set(state.monsters) == set(FIRST_EDITION.encounters)
    assert [(each.place, each.gold) for each in state.wizards] == [(Place.ACADEMY, 1)] * seats


def test_starting_spells_include_combat_magic():
    pairs = offered(new_match(GAME, 3), A)
    assert len(pairs) == 12
    assert {(Spell.FIRE, Spell.FLY), (Spell.DARK, Spell.LIFE)} <= set(pairs)
    assert {Spell.LUCK, Spell.SHIELD} not in map(set, pairs)


def test_starting_spells_are_chosen_at_once_and_shown_together():
    match = new_match(GAME, 3)
    assert set(match.waiting) == {A, B, C}
    assert play(match, B, (Spell.DARK, Spell.LUCK)) == ["B chose two spells in secret."]
    assert "Luck" in GAME.describe(match.view(B))
    assert "Luck" not in GAME.describe(match.view(A))
    play(match, A, (Spell.FIRE, Spell.FLY))
    assert "B graduated in Dark and Luck." in play(match, C, (Spell.FIRE, Spell.FLY))


def test_the_poorest_rolls_and_names_the_starter_and_all_share_the_dice():
    match = with_gold(3, 1, 2)
    match.state.missions = [CARRY["silver"], CARRY["spices"], CARRY["pearl"]]
    assert (
        end_round(rolling(match, 4, 2, 1))[-1]
        == "**Round 2.** B, the poorest, rolled **1, 2 and 4**."
    )
    assert "1, 2 and 4" in match.waiting[B].question(match.view(B))
    play(match, B, A)
    for place in (Place.FARM, Place.MILL, Place.ACADEMY):
        go(match, place)
    assert match.state.turn.dice == ()
    for seat, following in ((A, C), (C, B)):
        play(match, seat, EndTurn())
        assert (match.state.turn.seat, match.state.turn.dice) == (following, (1, 2, 4))


def test_a_tie_for_poorest_goes_to_the_youngest():
    match = with_gold(1, 5, 1)
    match.state.by_age = (B, C, A)
    for _ in range(3):
        end_round(match)
        assert match.waiting == {C: NameStarter(C)}


def test_ages_are_drawn_at_random():
    assert {new_match(GAME, 3, seed).state.by_age[0] for seed in range(12)} == {A, B, C}


@pytest.mark.parametrize(("lot", "chooser"), [(0, A), (1, C)])
def test_the_fresh_tie_break_draws_among_the_poorest(lot, chooser):
    match = with_gold(1, 5, 1, ties="fresh")
    match.chance = Loaded(lot)
    assert "drawn from the poorest" in end_round(match)[-1]
    assert match.state.chooser == chooser


def test_a_dazed_wizard_still_names_the_starter():
    match = with_gold(3, 1, 2)
    end_round(match)
    change(match, B, dazed=True)
    assert play(match, B, B)[:2] == [
        "B chose to start.",
        "B missed a turn, dazed from a lost duel.",
    ]
    assert set(match.waiting) == {A}


def test_choosing_to_start_is_the_same_visit_and_can_be_undone():
    match = graduated()
    (seat,) = match.waiting
    match.choose(seat, f"NameStarter.{seat}")
    assert match.draft(seat).offer.decision.name == "Act"
    match.undo(seat)
    assert match.draft(seat).offer.decision.name == "NameStarter"


def test_monsters_and_missions_are_replaced_only_when_a_round_starts():
    match = turn_of_a([1, 1, 1])
    play(match, A, EndTurn())
    assert (match.state.monsters, match.state.missions) == ({}, [None] * 3)
    end_round(match)
    assert len(match.state.monsters) == 6
    assert all(match.state.missions)


def test_only_slain_monsters_are_reshuffled():
    match = graduated()
    state = match.state
    survivors = {lair: state.monsters[lair] for lair in FIRST_EDITION.encounters[1:]}
    state.monsters, state.monster_deck, state.slain = dict(survivors), [], [MONSTER["Wolf"]]
    end_round(match)
    assert state.monsters == {**survivors, FIRST_EDITION.encounters[0]: MONSTER["Wolf"]}


def test_the_game_ends_when_three_missions_cannot_be_shown():
    match = turn_of_a([1, 1, 1], missions=[CARRY["pearl"], CARRY["silver"]])
    match.state.missions_to_come = 1
    match.state.mission_box = [CARRY["spices"]]
    end_round(match)
    assert match.outcome is None
    for seat, gold in enumerate((7, 8, 5)):
        change(match, seat, gold=gold)
    change(match, A, place=Place.FARM, cargo=(CARRY["pearl"],))
    change(match, B, spells=tuple(Spell), items=tuple(Item))
    play(match, match.state.chooser, A)
    assert "this round is the last" in go(match, Place.ACADEMY)[-1]
    play(match, A, EndTurn())
    play(match, C, EndTurn())
    assert match.preview(B, "Act.EndTurn").ends_game
    play(match, B, EndTurn())
    assert match.outcome.ending == "out of missions"
    assert (match.outcome.merit, match.outcome.winners) == ([(9,), (8,), (5,)], [A])


def test_the_round_limit_ends_the_game_and_equal_gold_shares_it():
    match = with_gold(4, 2, 4)
    match.state.round = ROUND_LIMIT - 1
    end_round(match)
    assert match.outcome is None
    end_round(match)
    assert (match.outcome.ending, match.outcome.winners) == ("limit of rounds", [A, C])


def test_a_turn_with_nothing_left_to_do_ends_by_itself():
    match = turn_of_a([1, 1, 1])
    for place in (Place.FARM, Place.SWAMP, Place.TEMPLE):
        go(match, place)
    assert set(match.waiting) == {C}


def test_a_wizard_may_cast_nothing():
    match = turn_of_a([6, 6, 6])
    play(match, A, EndTurn())
    assert told(match.moves)[-1] == "A cast no spell and stayed at the Academy."
