"""What a label, an order, a recap or a warning says is what happens."""

from random import Random

import pytest

from cogs.messages import text
from cogs.screens import panel
from console.contract.screens import story_of, table_at
from rules.ballo import GAME
from rules.ballo.big_top import Build, Call
from rules.ballo.orders import SHOWDOWN_ORDER
from rules.engine import ASK
from tests.rules.ballo.positions import ANN, BOB, FAIR, JOKER, big_top, follies
from tests.rules.helpers import new_match, play, told


def label(match, seat, choice):
    return match.waiting[seat].label(match.view(seat), choice)


def test_a_recap_says_that_a_card_was_placed():
    match = follies([5, 8])
    play(match, ANN, 1)
    assert "placed a card in tent 2" in text.recounted(table_at(match), story_of([match])[-1])


def test_a_recap_names_the_card_by_dm_and_not_in_the_server():
    match = follies([5, 8])
    play(match, ANN, 1)
    for in_server in (True, False):
        occasion = panel.Occasion(story_of([match]), in_server=in_server)
        assert ("**a 5**" in panel.panel(table_at(match), BOB, occasion).content) != in_server


def test_each_side_is_told_its_part_and_the_joker_his_order():
    match = new_match(GAME, 3)
    public, own = (" ".join(told(match.moves, seat)) for seat in (None, JOKER))
    assert "more chips than all the clowns" in public
    assert "The clowns win together" in public
    assert "You are the Joker" in own
    assert "standing order passes for you" in own
    assert told(match.moves, ANN) == told(match.moves)


def test_a_pass_made_for_the_joker_is_in_his_recap_with_the_reason():
    match = big_top([7], [[8], [], [], []], [2, 9, 9], dice=(1, 1))
    play(match, ANN, None)
    play(match, BOB, None)
    (passed,) = match.moves[-1].events
    assert not passed.minor
    assert passed.text() == "The Joker passed, with 4 chips against the clowns' 16."


def test_passes_among_the_automatic_fees_are_counted_and_the_order_to_ask_owns_up_to_them():
    match = big_top([7], [[8], [], [], []], [2, 4, 5], dice=(1, 1))
    match.give_order(JOKER, SHOWDOWN_ORDER.id, ASK)
    said = play(match, ANN, Build(0, (0,)))[-1]
    assert "The Joker passed 2 times" in said
    assert said.endswith("He now has 6 chips, and the clowns 5.")
    assert "while a card fits" in SHOWDOWN_ORDER.values[ASK]
    assert "only pay fees" in label(match, JOKER, Call.PASS).detail
    assert "You are the Joker" in match.waiting[JOKER].question(match.view(JOKER))


def test_a_fee_is_told_with_the_next_one_even_when_the_dice_are_equal():
    match = big_top([7], [[8], [], [], []], [2, 9, 9], dice=(5, 5))
    assert play(match, ANN, None)[0].endswith("He has 7, and the next fee is 5.")


def test_a_confirmation_names_the_winning_side():
    match = big_top([7], [[8], [], [], []], [0, 9, 9])
    assert match.preview(ANN, match.waiting[ANN].key(Build(0, (0,)))).winners == [ANN, BOB]


@pytest.mark.parametrize("options", [{}, FAIR], ids=["designed", "fair"])
def test_every_label_gives_the_chips_that_then_change_hands(options):
    for seed in range(20):
        match, rng = new_match(GAME, 3 + seed % 3, seed, **options), Random(seed)
        while waiting := match.waiting:
            ((seat, decision),) = waiting.items()
            choice = rng.choice(decision.choices(match.state))
            said, before = label(match, seat, choice), match.state.chips[seat]
            first = len(match.moves)
            match.play(decision, choice)
            events = [type(each).__name__ for move in match.moves[first:] for each in move.events]
            change = match.state.chips[seat] - before
            if said.detail.endswith(" win"):
                assert seat in match.outcome.winners
            elif said.text == "Drop out":
                assert seat in match.state.out
            elif said.text.startswith("Pay"):
                assert said.text == f"Pay the Joker {-change}"
            elif seat != JOKER and "FeesRanOn" not in events:
                assert f" {change} chip" in said.detail


@pytest.mark.parametrize(
    ("chips", "seat", "words"),
    [
        ([14, 9, 9], ANN, "win a showdown"),
        ([2, 30, 30], ANN, "go broke"),
        ([9, 30, 30], ANN, "no card fits"),
        ([2, 30, 30], JOKER, "bankrupt you"),
        ([9, 30, 30], JOKER, ""),
        ([9, 2, 2], JOKER, "could all go out"),
    ],
)
def test_a_warning_says_how_the_game_could_end(chips, seat, words):
    match = big_top([7], [[2, 8], [3, 9], [4], [5]], chips)
    warning = GAME.warning(match.view(seat))
    assert words in warning
    assert bool(warning) == bool(words)


@pytest.mark.parametrize(("dealt", "warned"), [(16, False), (18, True)])
def test_the_first_act_warns_once_the_joker_can_come_out_on_the_next_trip(dealt, warned):
    match = follies([5, 8])
    del match.state.car[52 - dealt :]
    assert bool(GAME.warning(match.view(ANN))) == warned
