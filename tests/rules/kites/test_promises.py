"""What a label, a question, an order or a confirmation says is what then happens."""

from random import Random

import pytest

from rules.engine.rehearsal import Final
from rules.kites import GAME
from rules.kites.fight import Lay
from rules.kites.orders import WHEN_ATTACKED
from rules.kites.play import Walk
from tests.rules.helpers import new_match, play, told
from tests.rules.kites.positions import STOP, at, attacked, fly, kite, lay, position


def detail(match, seat, choice):
    return match.waiting[seat].label(match.view(seat), choice).detail


def question(match, seat):
    return match.waiting[seat].question(match.view(seat))


def preview(match, seat, choice):
    return match.preview(seat, match.waiting[seat].key(choice))


@pytest.mark.parametrize(("score", "tokens"), [(0, ["f4", "f6"]), (10, [])])
def test_a_retreat_to_the_apex_that_loses_says_so(score, tokens):
    match = attacked("3", "6 4", on="f16", edition=2, plunder="on", scores=(score, 0))
    match.state.tokens[0] = [at(name) for name in tokens]
    assert detail(match, 1, fly("6")).startswith("Ending there loses you the game")
    play(match, 1, fly("6"))
    assert "apex" not in question(match, 1) + detail(match, 1, STOP)
    assert "Loses you the game" in detail(match, 1, STOP)
    assert preview(match, 1, STOP).winners == [0]
    assert play(match, 1, STOP)[-1] == "That won the game before B's kite could land on f18."


def test_a_retreat_is_not_promised_a_token_that_is_plundered_first():
    match = attacked("3", "6 4", on="f6", edition=2, plunder="on")
    assert detail(match, 1, fly("6")) == "Ending there gives the attacker 2 points and a token"


def test_extra_steps_do_not_hide_who_is_on_the_hex():
    match = position("6 4", kites="f2 f4", handler=0)
    assert detail(match, 0, fly("6")) == "Onto your rival, then up to 2 extra steps"
    play(match, 0, fly("6"))
    assert detail(match, 0, at("f4")) == "Onto your rival"


def test_no_extra_step_is_promised_where_none_can_be_taken():
    match = position("6 4", kites="f16 f4", handler=0, wind=6, edition=2)
    assert detail(match, 0, fly("6")) == "Onto the apex"


@pytest.mark.parametrize(
    ("hand", "asked"),
    [
        ("4 4 4 5 5 5 6", "fly a card or walk"),
        ("4", "fly a card, draw or walk"),
        ("", "draw or walk"),
    ],
)
def test_a_turn_names_only_what_can_be_done(hand, asked):
    match = position(hand)
    assert question(match, 0) == f"**Do you {asked} your handler?**"
    assert "draw" not in match.waiting[0].prompt


def test_windy_is_said_of_one_card_in_a_list():
    assert GAME.secrets(position("6 6≈ 6").view(0)).startswith("Hand: 6 (windy), 6, 6")


def test_the_defender_is_told_what_standing_is():
    assert "the higher scores the difference" in question(attacked("5", "6 2"), 1)
    assert "No card of yours can retreat" in question(attacked("3", "5 6", on="e15"), 1)


def test_an_attacker_hears_of_a_retreat_only_if_there_can_be_one():
    assert "retreats" in question(attacked("5 4", "6 2"), 0)
    assert "retreats" not in question(attacked("5 4", "6"), 0)


@pytest.mark.parametrize("rivals", ["6 6", "6 5"])
def test_nothing_hidden_is_said_to_be_shown_when_play_only_passes_on(rivals):
    assert preview(position("D", rivals, wind=1), 0, Walk(0)).final is Final.PASSED_ON


def test_a_retreat_shows_nothing_hidden_so_the_draft_goes_on_into_the_defenders_turn():
    match = attacked("3", "6 4")
    play(match, 1, fly("6"))
    assert preview(match, 1, STOP).offer.decision.name == "TakeTurn"


def test_a_fight_shows_something_hidden_only_if_the_other_card_is_unknown():
    assert preview(attacked("3", "6 4"), 1, lay("6")).final is Final.REVELATION
    assert preview(attacked("", "6 4", scores=(0, 6)), 1, lay("6")).winners == [1]
    assert preview(attacked("6 4", "", scores=(6, 0)), 0, lay("6")).winners == [0]
    one, other = (position("6", card, kites="f6 f8") for card in "25")
    assert preview(one, 0, fly("6")).events == preview(other, 0, fly("6")).events


def test_the_order_to_retreat_stands_exactly_when_its_note_says():
    assert "an upward retreat would lose" in WHEN_ATTACKED.note_on("retreat")
    for score, end in [(9, "f6"), (10, "f8")]:
        match = attacked("3", "1 1", scores=(score, 0), orders={"defence": "retreat"})
        assert kite(match, 1) == end


def test_the_order_to_stand_low_owns_up_to_spending_a_dragon():
    assert "Dragon" in WHEN_ATTACKED.note_on("lowest")
    match = attacked("3", "D 1", orders={"defence": "lowest"})
    assert [card.value for card in match.state.hands[1]] == [1]


def test_a_refused_word_gets_its_true_reason():
    match = attacked("3", "6 1")
    play(match, 1, fly("6"))
    assert match.waiting[1].why_not(match.view(1), ["1"]) == "A retreat must end on another hex."
    match = position("6 2")
    assert match.waiting[0].why_not(match.view(0), ["draw", "6"]) == "You have room for 5 cards."


def check_stop(match, seat):
    said, first = detail(match, seat, STOP).lower(), len(match.moves)
    play(match, seat, STOP)
    events = {type(event).__name__ for event in match.moves[first].events}
    over = match.outcome if len(match.moves) == first + 1 else None
    assert ("loses" in said) == bool(over and over.winners != [seat]), said
    assert ("wins" in said) == bool(over and over.winners == [seat]), said
    assert ("dragon token" in said) == ("TokenTaken" in events), said
    assert ("wind" in said) == ("WindRolled" in events)
    assert ("fight" in said) == ("FightBegan" in events)


@pytest.mark.parametrize("options", [{}, GAME.recommended], ids=["designed", "recommended"])
def test_stopping_and_an_unopposed_card_do_what_their_labels_say(options):
    for seed in range(25):
        match, rng = new_match(GAME, 2, seed, **options), Random(seed)
        while waiting := match.waiting:
            ((seat, decision),) = waiting.items()
            view, offer = match.view(seat), match.offer(decision)
            assert all(len(decision.label(view, each).detail) <= 100 for each in offer.choices)
            choice = GAME.casual(view, offer, rng)
            said, first = decision.label(view, choice).detail, len(match.moves)
            if choice is STOP:
                check_stop(match, seat)
                continue
            match.play(decision, choice)
            if isinstance(choice, Lay) and said.startswith("Scores"):
                assert f"scored {said.split()[1]} point" in " ".join(told(match.moves[first:]))


@pytest.mark.parametrize(
    ("kites", "rivals", "changes", "words"),
    [
        ("e1 f16", "4", {}, "reach the apex"),
        ("e1 f16", "", {}, ""),
        ("e1 g1", "4 5", {}, ""),
        ("e1 f6", "4", {"tokens": [[], [at("f4"), at("f6")]]}, "third token"),
        ("e1 g1", "4 5 6", {"scores": [0, 6]}, "12 points"),
        ("e1 g1", "4 5", {"turns": 198}, "200 turns"),
    ],
)
def test_a_warning_says_how_the_game_could_end(kites, rivals, changes, words):
    match = position("4 4 5 5", rivals, kites=kites, edition=2)
    for field, value in changes.items():
        setattr(match.state, field, value)
    warning = GAME.warning(match.view(0))
    assert words in warning
    assert bool(warning) == bool(words)


def test_a_retreat_into_a_stall_says_so_before_it_is_confirmed():
    match = attacked("3", "6 5", on="f14", edition=2)
    play(match, 1, fly("6"))
    shown = preview(match, 1, STOP)
    assert shown.events[-1].text() == "No card of yours can fly from here, so you stall."
    assert shown.final is Final.REVELATION
