"""What a label, a confirmation or a warning says is what happens."""

import re
from copy import deepcopy
from random import Random

import pytest

from cogs.screens import foretelling
from console.contract.screens import table_at
from rules.valley import GAME
from rules.valley.components import TOMB_CARDS, Wind
from rules.valley.digging import DROP_OUT
from rules.valley.orders import SCORE
from rules.valley.play import Finish
from rules.valley.sets import best_worth, sets_in
from rules.valley.state import Tomb
from tests.rules.helpers import offered, play, told
from tests.rules.valley.positions import (
    A,
    B,
    C,
    D,
    after_sandstorms,
    before_wind,
    buried,
    each,
    position,
    tomb,
)

HOLD = Finish.HOLD


def dealt(seed):
    rng = Random(seed)
    return position(Tomb(rng.sample(TOMB_CARDS, 3 + seed % 8), sand=seed % 3), tomb())


def label(match, seat, choice):
    return match.waiting[seat].label(match.view(seat), choice)


def cards_kept(said):
    return {int(number) for number in re.findall(r"(?:Keeps|Hold) (\d+) card", said)}


@pytest.mark.parametrize("order", ["1", "2", "3"])
def test_the_preview_of_an_order_for_sets_is_all_that_it_plays(order):
    sets_played = set()
    for seed in range(60):
        match = dealt(seed)
        own, best = match.state.tombs[A], best_worth(match.state.tombs[A].hand)
        preview = match.preview_order(A, "score", order)
        said = foretelling.confirming(table_at(match), preview)
        match.give_order(A, "score", order)
        assert told(match.moves)[: len(preview.events)] == told([preview])
        assert cards_kept(said) <= {len(own.hand)}
        assert len(re.findall(r"Play (?!then)", said)) == len(own.haul)
        assert (preview.view.hand, preview.view.tombs[A].artifacts) == (
            tuple(own.hand),
            own.artifacts,
        )
        if order == "1" or own.sand == 2:
            assert (own.artifacts, sets_in(own.hand)) == (best, [])
        sets_played.add(len(own.haul))
    assert sets_played >= {0, 1, 2}


def test_every_way_to_play_pays_and_keeps_what_it_says():
    for start in map(dealt, range(24)):
        for choice in offered(start, A)[:5]:
            match, (text, detail, *_) = deepcopy(start), label(start, A, choice)
            play(match, A, choice)
            pays = re.search(r"sets for (\d+)|(\d+) artifact", f"{text} {detail}")
            assert each(match, "artifacts")[A] == (int(pays[1] or pays[2]) if pays else 0)
            assert cards_kept(f"{text} {detail}") == {len(match.state.tombs[A].hand)}
            assert "nds your turn" not in detail or A not in match.waiting


@pytest.mark.parametrize("sand", [0, 1, 2])
def test_holding_says_when_one_more_sand_would_cost_the_hand(sand):
    match = position(tomb(sand=sand), tomb(), deck="Y2* P5 P5", winds=[Wind.SAND_OPPONENT])
    detail = label(match, A, HOLD).detail
    story = play(match, A, HOLD)
    assert ("One more sand" in detail) == any("A was **buried**" in line for line in story)


def test_an_order_for_sets_says_that_a_turn_aimed_by_hand_is_finished_by_hand():
    match = before_wind(Wind.SAND_OPPONENT, tomb(), tomb(), tomb())
    match.give_order(A, "score", "1")
    play(match, C, HOLD)
    match.choose(A, "AimWind.1")
    assert match.draft(A).offer.decision.name == "PlaySets"
    assert all("unless you aim a wind" in SCORE.note_on(order) for order in "123")


def test_the_last_wind_is_not_said_to_end_the_game_since_an_auction_can_follow():
    match = before_wind(Wind.BURY_OPPONENT, tomb(), tomb(artifacts=2), tomb(), tomb(), tomb())
    play(after_sandstorms(match, 9, Wind.SAND_SELF), 4, HOLD)
    match.state.tombs[C] = buried(2)
    assert "ends the game" not in match.waiting[A].question(match.view(A))
    assert "bidding" in GAME.warning(match.view(A))
    play(match, A, B)
    assert match.waiting[B].name == "Bid"
    assert "only an auction" in (GAME.folder / "README.md").read_text()


@pytest.mark.parametrize("storms_before", [0, 9])
@pytest.mark.parametrize("sand", [0, 1, 2])
@pytest.mark.parametrize("wind", [Wind.SAND_OPPONENT, Wind.BURY_OPPONENT])
def test_a_wind_does_what_its_label_says(wind, sand, storms_before):
    match = before_wind(wind, tomb(), tomb(sand=sand), tomb())
    play(after_sandstorms(match, storms_before, Wind.SAND_SELF), C, HOLD)
    detail, story = label(match, A, B).detail, " ".join(play(match, A, B))
    if "B was **buried**" in story:
        assert detail.startswith("Buried, losing 3 cards")
    else:
        assert detail.startswith(f"Goes to {each(match, 'sand')[B]} sand")
        assert ("no harm" in detail) == (match.outcome is not None)


@pytest.mark.parametrize("bid_before", [False, True])
def test_dropping_out_names_the_fee_of_whoever_is_freed_when_nobody_bids(bid_before):
    match = position(tomb(), tomb(), buried(3), buried(3))
    play(match, A, HOLD)
    if bid_before:
        play(match, C, 1)
        play(match, D, 2)
    detail, story = label(match, C, DROP_OUT).detail, play(match, C, DROP_OUT)
    if not bid_before:
        assert "dug out" not in label(match, D, DROP_OUT).detail
        story = play(match, D, DROP_OUT)
    fee = "dug out for 1 artifact."
    assert (fee in detail) == (f"C was {fee}" in story) != bid_before


def test_a_winning_bid_leaves_what_it_says():
    match = position(tomb(), tomb(), buried(5), buried(1))
    play(match, A, HOLD)
    assert label(match, C, 2).detail == "Leaves you 3 artifacts if it wins."
    play(match, C, 2)
    assert each(match, "artifacts")[C] == 3


@pytest.mark.parametrize("seats", GAME.seats)
def test_a_warning_comes_whenever_one_round_could_draw_every_sandstorm(seats):
    match = position(*(tomb() for _ in range(seats)), deck="P5 " * (45 + seats))
    assert not GAME.warning(match.view(A))
    for left in range(1, seats + 1):
        after_sandstorms(match, 10 - left, Wind.SAND_SELF)
        assert f"and {left} " in GAME.warning(match.view(A))
