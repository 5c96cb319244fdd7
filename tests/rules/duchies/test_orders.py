"""Sealing, changing one's mind, and standing orders."""

from itertools import product

import pytest

from cogs.screens import panel
from rules.duchies import GAME
from rules.duchies.components import Orders
from rules.duchies.state import Phase
from rules.engine.rehearsal import NotOffered
from rules.engine.words import fill_seats
from tests.cogs.limits import LONGEST_NAME, table_at
from tests.rules.duchies.tables import A, B, C, gold, lands, play_round, seal, seats, spaces, table
from tests.rules.helpers import offered, play, told


def seen_by_others(match):
    prompts = {seat: decision.prompt for seat, decision in match.waiting.items()}
    return prompts, [(match.view(seat), told(match.moves, seat)) for seat in (None, B, C)]


def test_every_way_to_place_three_soldiers_is_offered():
    every = {spaces(initials) for initials in product("FSGPWC", repeat=3)}
    assert sorted(offered(table(), A)) == sorted(every)


def test_the_first_question_is_all_buttons():
    rows = panel.panel(table_at(table()), A, ()).rows[:3]
    labels = [button.label for row in rows for button in row]
    assert labels[::6] == ["3 Farm", "2 Farm + …", "Split 3 ways"]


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


def test_advance_orders_settle_a_tie_and_a_vote_with_no_wait():
    match = table()
    for seat, tie in enumerate(["stay", "stay", "Conquer"]):
        match.give_order(seat, "tie", tie)
        match.give_order(seat, "vote", str(B))
    story = play_round(match, "CCG WGG PWG")
    assert "B stayed with 1 War." in story
    assert (lands(match), match.state.round) == ([0, 1, 0], 2)


def test_only_those_with_no_advance_order_are_asked_about_a_tie():
    match = table()
    match.give_order(B, "tie", "stay")
    play_round(match, "PGG WGG CGG")
    assert (match.state.phase, list(match.waiting)) == (Phase.TIE, [C])


def test_an_advance_vote_for_someone_outside_the_army_asks_instead():
    match = table()
    match.give_order(A, "vote", str(C))
    match.give_order(B, "vote", str(B))
    play_round(match, "CCG CGG GGG")
    assert list(match.waiting) == [A]


def test_the_text_twin_fits_when_eight_duchies_each_rob_three():
    match = table(8, gold=[100] * 8, lands=[10] * 8)
    play_round(match, " ".join(["SSS>FGH"] * 4 + ["SSS>ABC"] * 4))
    for seat in range(7):
        seal(match, seat, "SSS>FGH" if seat < 4 else "SSS>ABC")
    escaped_name = "A " + LONGEST_NAME * 2
    assert len(fill_seats(GAME.describe(match.view(A)), lambda seat: escaped_name)) < 2800
