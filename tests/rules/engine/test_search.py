"""The strong computer player, in every game."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from console.contract.walk import asked, clone, random_act
from console.starter.game import GAME as PIG
from rules import GAMES
from rules.engine import Offer
from rules.engine.chance import KeyedChance
from rules.engine.game import Foresight
from rules.engine.match import Match
from rules.engine.search import share_of_win, strong
from rules.engine.simulation import play_out
from tests.rules.helpers import new_match
from tests.rules.probing import probes

ACTS = 150
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def for_(playouts):
    return lambda done: done < playouts


def questions(game, seats):
    """Each kind of question early in a random game, both with a private draft and without."""
    match, rng, found = Match.start(game, seats, {}, KeyedChance(b"search")), Random(0), {}
    for _ in range(ACTS):
        if not match.waiting:
            break
        for seat in asked(match):
            kind = match.draft(seat).offer.decision.name, bool(match.drafts[seat])
            if kind not in found or rng.random() < 0.05:
                found[kind] = clone(match), seat
        random_act(match, rng).perform(match)
    return found.values()


def thoughts(match, seat):
    """The choice, and the worth of every playout that led to it."""
    game, draft, worths = match.game, match.draft(seat), []
    if foresight := game.foresight:

        def prospects(state, seat):
            worths.append(foresight.prospects(state, seat))
            return worths[-1]

        game = replace(game, foresight=replace(foresight, prospects=prospects))
    return strong(game, draft.view, draft.offer, Random(1), for_(6)), worths


def opening(game):
    match = new_match(game, game.seats[0])
    seat = next(iter(match.waiting))
    return match.view(seat), match.draft(seat).offer


@every_game
def test_secrets_change_nothing_that_it_thinks(game):
    for seats in game.seats[:2]:
        for match, seat in questions(game, seats):
            other, before = clone(match), game.save(match.state)
            probes(game).scramble(other.state, seat, Random(2))
            choice, worths = thoughts(match, seat)
            assert (choice, worths) == thoughts(other, seat)
            assert choice in match.draft(seat).offer.choices
            assert game.save(match.state) == before


@every_game
def test_with_no_time_it_makes_the_casual_choice(game):
    view, offer = opening(game)
    assert strong(game, view, offer, Random(3), for_(0)) == game.casual(view, offer, Random(3))


@every_game
def test_it_needs_no_foresight(game):
    view, offer = opening(game)
    assert strong(replace(game, foresight=None), view, offer, Random(0), for_(1)) in offer.choices


def test_it_stops_in_the_middle_of_a_playout():
    game, asks, finished = replace(GAMES["blobs"], foresight=None), count(), []

    def go_on(done):
        finished.append(done)
        return next(asks) < 10

    strong(game, *opening(game), Random(0), go_on)
    assert finished == [0] * 11


def test_it_keeps_the_casual_choice_when_nothing_is_better():
    level = Foresight(prospects=lambda state, seat: 0.5, clock=lambda state: 0, horizon=0)
    game = replace(GAMES["kites"], foresight=level)
    view, offer = opening(game)
    assert strong(game, view, offer, Random(0), for_(50)) == game.casual(view, offer, Random(0))


def test_it_finds_the_best_of_many_choices():
    def nearness(state, seat):
        return -sum(state.children[seat]) if state.children[seat] != (7, 3) else 1

    aim = Foresight(prospects=nearness, clock=lambda state: 0, horizon=0)
    game = replace(GAMES["leaves"], foresight=aim)
    assert strong(game, *opening(game), Random(0), for_(300)) == (7, 3)


def test_it_answers_an_optional_question():
    game = GAMES["duchies"]
    match = new_match(game, 3)
    match.play(match.waiting[0], match.waiting[0].choices(match.state)[0])
    (offer,) = match.extras(0)
    assert strong(game, match.view(0), offer, Random(0), for_(5)) in offer.choices


def test_it_does_not_think_about_a_single_choice():
    game = GAMES["kites"]
    view, (decision, choices) = opening(game)
    only = Offer(decision, choices[:1])
    assert strong(game, view, only, Random(0), lambda done: pytest.fail("asked")) == choices[0]


def test_a_new_game_gets_a_player_that_takes_a_sure_win():
    game = replace(PIG, casual=lambda view, offer, rng: "Roll" if view.pot < 30 else "Bank")
    match = new_match(game, 2)
    match.state.scores, match.state.pot = [45, 45], 6
    assert game.foresight is None
    assert strong(game, match.view(0), match.draft(0).offer, Random(0), for_(60)) == "Bank"


def test_a_seed_repeats():
    one, other = (play_out(GAMES["blobs"], ["strong"] * 2, {}, "seed", 20) for _ in range(2))
    assert one.match.state == other.match.state


def test_shares_of_a_win_add_up_and_follow_the_scores():
    shares = [share_of_win([9000, 9001, 0], seat, doubt=1) for seat in range(3)]
    assert sum(shares) == pytest.approx(1)
    assert shares[1] > shares[0] > shares[2]
