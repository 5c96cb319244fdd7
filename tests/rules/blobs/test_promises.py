"""What a label, a question or a warning says is what happens."""

from random import Random

import pytest

from rules.blobs import GAME
from rules.blobs.components import ROUND_LIMIT
from rules.blobs.play import MoveBlobite, MoveSlug
from rules.blobs.state import Phase
from rules.engine import who
from tests.rules.blobs.positions import labels, move, position, slug_to_move
from tests.rules.helpers import new_match


def test_two_blobites_are_not_promised_the_same_flower():
    match = position("c3 c5", "h1 h8", flowers="c4")
    assert labels(match)["c4"].text == "c4: eat"
    move(match, "c4")
    assert labels(match)["c4"].text == "c4: merge"
    assert labels(match)["c4"].move == "Blobite c5 to c4, merging"


def test_a_push_names_the_flower_under_its_victim():
    last_step, sooner = (slug_to_move("a1", f"{at} h8", flowers=at) for at in ("a4", "a3"))
    assert labels(last_step)["a4"].text == "a4: push, eat"
    assert labels(sooner)["a3"].detail.endswith("on a flower, with 1 step left")
    assert "ate the flower on a4" in " ".join(move(last_step, "a4 a5"))


def test_a_slug_that_has_pushed_is_not_said_to_have_stayed():
    match = slug_to_move("a1", "a2 h8")
    move(match, "a2 a3")
    assert labels(match)["a2"].move == "Slug stops on a2"
    assert move(match, "a2")[0] == "A's slug stopped on a2."


@pytest.mark.parametrize(("flowers", "draws"), [("b1 b2 b3", True), ("b1 b2 b3 b4", False)])
def test_the_split_speaks_of_the_hat_only_if_there_is_a_draw(flowers, draws):
    match = position("a1", "h1 h8", flowers=flowers)
    assert ("You must say before" in match.waiting[0].question(match.view(0))) == draws


def test_the_text_gives_no_hat_before_it_is_filled():
    match = position("a1", "h1 h8")
    match.state.phase = Phase.SETTING_UP
    assert "hat" not in GAME.describe(match.view(0))


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_a_turn_eats_and_merges_as_its_labels_said(seats):
    for seed in range(4):
        match, rng, said = new_match(GAME, seats, seed, target="5"), Random(seed), []
        while waiting := match.waiting:
            ((seat, decision),) = waiting.items()
            view, offer, first = match.view(seat), match.offer(decision), len(match.moves)
            choice = rng.choice([GAME.casual(view, offer, rng), rng.choice(offer.choices)])
            match.play(decision, choice)
            text = decision.label(view, choice).text
            if isinstance(decision, MoveBlobite | MoveSlug) and "eat" in text:
                said.append(choice)
            events = {type(each).__name__: each for each in match.moves[first].events}
            if isinstance(decision, MoveBlobite):
                assert ("merge" in text) == ("BlobitesMerged" in events)
            for event in (each for made in match.moves[first:] for each in made.events):
                if type(event).__name__ == "FlowersEaten" and event.seat == seat:
                    said = [square for square in said if square not in event.squares]
            assert not said or seat in match.waiting
            assert len(said) == len(set(said))


@pytest.mark.parametrize(
    ("eaten", "rival", "flowers", "warned"),
    [
        (9, "h1 h8", "d4", True),
        (9, "h1 h8", "d4 d5 e4 e5", False),
        (9, "h1 h8", "a2 d5 e4 e5", True),
        (8, "h1 h8", "d4", False),
        (8, "h1 h8", "h2", True),
        (8, "h1", "h3", True),
        (7, "h1 h8", "h2 h7", False),
    ],
)
def test_the_warning_counts_the_flowers_in_reach_and_those_that_can_grow(
    eaten, rival, flowers, warned
):
    match = position("a1 a8", rival, flowers=flowers, eaten=[0, eaten])
    warning = f"{who(1)} has {eaten} of 10 flowers, and could win before your next turn."
    assert GAME.warning(match.view(0)) == (warning if warned else "")


def test_the_last_round_is_warned_of():
    match = position("a1 a8", "h1 h8")
    match.state.round = ROUND_LIMIT
    assert "last round" in GAME.warning(match.view(0))
