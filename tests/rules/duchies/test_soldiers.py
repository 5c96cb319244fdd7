"""Sealing, and changing one's mind."""

from itertools import product

import pytest

from cogs.screens import panel
from console.contract.screens import table_at
from rules.duchies import GAME
from rules.duchies.components import Orders
from rules.engine.rehearsal import NotOffered
from tests.rules.duchies.positions import (
    A,
    B,
    C,
    gold,
    lands,
    play_round,
    seal,
    seats,
    spaces,
    table,
)
from tests.rules.helpers import offered, play, told


def seen_by_others(match):
    prompts = {seat: decision.prompt for seat, decision in match.waiting.items()}
    return prompts, [(match.view(seat), told(match.moves, seat)) for seat in (None, B, C)]


def test_every_way_to_place_three_soldiers_is_offered():
    every = {spaces(initials) for initials in product("FSGPWC", repeat=3)}
    assert sorted(offered(table(), A)) == sorted(every)


def test_the_first_question_is_one_short_list_that_says_what_each_space_does():
    options = panel.panel(table_at(table()), A, panel.Occasion()).rows[0].options
    assert [option.label for option in options][::6] == ["3 Farm", "2 Farm + …", "Split 3 ways"]
    assert "Farm pays a sure 3 gold" in options[0]


def test_all_sealed_orders_look_alike():
    def after(orders):
        match = table()
        seal(match, A, orders)
        return seen_by_others(match)

    assert after("FFF") == after("PWC") == after("SSS>BBC") == after("FSG>C")


def test_a_thief_who_has_yet_to_name_a_victim_looks_undecided():
    match = table()
    before = seen_by_others(match)
    play(match, A, spaces("SSS"))
    assert seen_by_others(match) == before


def test_orders_can_be_changed_unseen_until_the_last_is_in():
    match = table(gold=[0, 3, 0])
    seal(match, A, "FFF")
    before = seen_by_others(match)
    match.choose(A, "ChangeOrders.steal.steal.guard")
    match.choose(A, "NameVictims.1.1")
    assert match.state.sealed[A] == Orders(spaces("SSG"), seats("BB"))
    assert seen_by_others(match) == before
    seal(match, B, "GGG")
    seal(match, C, "GGG")
    assert gold(match) == [2, 1, 0]
    with pytest.raises(NotOffered):
        match.choose(A, "ChangeOrders.farm.farm.farm")


def test_a_half_made_change_leaves_the_old_orders_and_dies_with_the_round():
    match = table()
    asked = match.waiting[A]
    seal(match, A, "FFF")
    match.choose(A, "ChangeOrders.steal.steal.steal")
    seal(match, B, "GGG")
    seal(match, C, "GGG")
    assert (gold(match)[A], match.drafts[A]) == (3, [])
    assert match.waiting[A] != asked


def test_a_vote_can_be_changed_unseen_until_the_last_is_in():
    match = table()
    play_round(match, "CCG CGG GGG")
    play(match, A, seats("AA"))
    before = seen_by_others(match)
    match.choose(A, "ChangeVote.1.1")
    assert seen_by_others(match) == before
    play(match, B, seats("B"))
    assert lands(match) == [0, 1, 0]


def test_a_half_made_change_shows_which_orders_stand():
    match = table()
    seal(match, A, "FFF")
    match.choose(A, "ChangeOrders.steal.steal.guard")
    draft = match.draft(A)
    standing, unfinished = GAME.secrets(draft.view).splitlines()
    assert standing == "Orders that stand: 3 Farm"
    assert unfinished.startswith("Not sealed yet: 2 Steal + 1 Guard")
    assert standing in GAME.describe(draft.view)
    assert "3 Farm" in draft.offer.decision.question(draft.view)


def test_first_orders_are_not_called_sealed_before_the_victims_are_named():
    match = table()
    match.choose(A, "GiveOrders.steal.steal.guard")
    assert GAME.secrets(match.draft(A).view).startswith("Not sealed yet")
