from collections import Counter
from random import Random

import pytest

from hosting.actions import lobby, progress
from hosting.model.changes import Change
from hosting.model.players import Player
from hosting.model.seats import Holder
from hosting.model.table_parts import Venue
from rules.ballo import GAME
from rules.ballo.components import DECK
from rules.ballo.follies import make_trip
from rules.ballo.setup import FAIR_FIGHT
from rules.engine import Dealer
from rules.engine.chance import QuickChance
from rules.engine.simulation import simulate
from tests.rules.ballo.positions import ANN, BOB, CLEO, FAIR, JOKER, K, Q, follies, ranks
from tests.rules.helpers import Loaded, new_match, play

NOT_YET, THE_JOKER, NEXT_CARD = 1, 0, 0


def last_to_place(next_cards, rolls, dice, **options):
    """Cleo ends a late trip. The Big Top will have a build, so that play stops there."""
    match = follies([2, 2, 2], [[5, 8], [5], [], []], **options)
    state = match.state
    state.hands, state.turn, state.big_top_dice = {CLEO: state.hands[CLEO]}, CLEO, list(dice)
    state.car = ranks(next_cards + [3] * (31 - len(next_cards)))
    state.tent_dice = (1, 1, 1, 1)
    match.chance = Loaded(*rolls)
    return match


def test_six_dice_are_rolled_and_every_clown_is_dealt_a_card_before_anyone_places():
    match = new_match(GAME, 4)
    assert (len(match.state.tent_dice), len(match.state.big_top_dice)) == (4, 2)
    assert [bool(match.secrets(seat)) for seat in range(4)] == [False, True, True, True]
    for seat in (ANN, BOB, CLEO, ANN):
        assert list(match.waiting) == [seat]
        play(match, seat, 0)
    assert match.state.trip == 2


def test_placing_pays_the_tents_die_and_covers_its_top():
    match = follies([9, 4], [[], [K], [], []])
    match.state.tent_dice, match.state.chips[ANN] = (2, 5, 3, 6), 4
    assert play(match, ANN, 1) == ["B placed **a 9** in tent 2 and took 5 chips."]
    view = match.view(None)
    assert (view.chips[ANN], view.tent_tops[1], view.tent_dice[1]) == (9, 9, 5)
    assert "king" not in GAME.describe(view)


def test_the_log_does_not_name_a_placed_card():
    match = follies([Q, 4])
    match.state.tent_dice = (2, 5, 3, 6)
    play(match, ANN, 1)
    (event,) = match.moves[-1].events
    assert event.muted_text() == "<seat 1> placed a card in tent 2 and took 5 chips."


def test_cards_dealt_ahead_of_the_joker_follow_him_and_earn_nothing():
    rolls = NOT_YET, NEXT_CARD, NOT_YET, NEXT_CARD, THE_JOKER
    match = last_to_place([7, Q], rolls, (5, 3))
    play(match, CLEO, 3)
    assert match.state.big_top == [[7], [Q]]
    assert match.state.chips == [8, 0, 0, 1]
    assert (len(match.state.car), match.state.hands) == (29, {})


def test_a_joker_who_comes_first_brings_three_cards():
    match = last_to_place([4, 9, K], (THE_JOKER, *[NEXT_CARD] * 3), (6, 2))
    play(match, CLEO, 3)
    assert match.state.big_top == [[4], [9], [K]]
    assert match.state.chips[JOKER] == 8
    assert list(match.waiting) == [ANN]


@pytest.mark.parametrize("rolls", [(THE_JOKER,), (NOT_YET, NEXT_CARD, THE_JOKER)])
def test_a_fair_fight_tops_the_big_top_up_to_four_stacks(rolls):
    match = last_to_place([4], rolls, (6, 2), **FAIR)
    play(match, CLEO, 3)
    assert len(match.state.big_top) == 4


def test_from_18_to_34_cards_lie_above_the_joker_with_equal_chances():
    dealer, depths = Dealer(QuickChance(Random(0))), Counter()
    opening = new_match(GAME, 8).state
    for _ in range(1700):
        state = GAME.copy(opening)
        while not state.big_top:
            make_trip(state, dealer)
        extras = next(event.extras for event in reversed(dealer.events) if hasattr(event, "extras"))
        depths[len(DECK) - len(state.car) - len(extras)] += 1
    assert sorted(depths) == list(range(18, 35))
    assert all(70 < times < 130 for times in depths.values())


def test_the_lobby_warns_that_the_rules_favour_the_joker():
    assert FAIR_FIGHT in GAME.options
    assert FAIR_FIGHT.default == "off"
    assert FAIR_FIGHT.note.startswith("The rules as written favour the Joker")


@pytest.mark.parametrize(("option", "jokers"), [("computer", {None}), ("random", {None, 1, 2})])
def test_the_lobby_can_give_the_joker_to_a_computer(option, jokers):
    seen = set()
    for _ in range(20):
        host = Holder("Ann", Player(1))
        change = Change(lobby.new_table(GAME, Venue(1, 2, 2), host, seats=3), actor=1)
        change.table.options["joker"] = option
        lobby.join(change, Player(2), "Bob")
        lobby.set_computers(change, 1)
        progress.begin(change)
        player = change.table.holders[JOKER].player
        seen.add(player and player.id)
    assert seen == jokers


@pytest.mark.parametrize("options", [{}, FAIR])
def test_four_seats_average_at_most_35_waits(options):
    assert simulate(GAME, ["casual"] * 4, 40, 1, options).waits <= 35
