"""Labels, notes and the position as text."""

import re

from rules.engine import seat_letter
from rules.engine.words import fill_seats
from rules.kites import GAME
from rules.kites.orders import WHEN_ATTACKED
from rules.kites.play import Draw, Walk
from tests.rules.helpers import play
from tests.rules.kites.positions import attacked, fly, position


def labels(match, seat=0):
    draft = match.draft(seat)
    decision, choices = draft.offer
    return {choice: decision.label(draft.view, choice) for choice in choices}


def test_a_turns_choices_are_plain_words():
    shown = labels(position("6≈ 2 D", handler=3))
    assert shown[fly("6≈")].text == "Fly windy 6 up to f6"
    assert shown[fly("2")].text == "Fly 2 down-right to h2"
    assert shown[Draw(4)].text == "Draw 4 cards"
    assert shown[Walk(1)][:2] == ("Walk two left", "There each 3 that you fly earns 2 extra steps")
    assert all(" ".join(label._replace(mark="")).isascii() for label in shown.values())


def test_a_windy_card_and_a_plain_one_each_have_a_word_of_their_own():
    for match, seat in [(position("2 2≈ 4"), 0), (attacked("2 2≈", "4"), 0)]:
        texts = [label.text for label in labels(match, seat).values()]
        words = [set(re.findall(r"\w+", text.lower())) for text in texts]
        for typed in ({"plain", "2"}, {"windy", "2"}):
            assert sum(typed <= each for each in words) == 1


def test_no_walk_can_be_mistaken_for_a_card():
    walks = [label for each, label in labels(position("4")).items() if isinstance(each, Walk)]
    assert [label.text for label in walks] == ["Walk one left", "Walk one right", "Walk two right"]


def test_only_the_order_to_retreat_promises_to_save_the_game():
    notes = {value: WHEN_ATTACKED.note_on(value) for value in WHEN_ATTACKED.values}
    assert len(set(notes.values())) == len(notes)
    assert "can lose you the game" in notes["lowest"]
    assert [value for value, note in notes.items() if "stand with your highest" in note] == [
        "retreat"
    ]


def test_the_order_is_offered_beside_the_attack():
    assert attacked("5", "6 2").waiting[1].order == WHEN_ATTACKED.id


def test_the_text_shows_a_move_under_way():
    match = position("6 4", kites="f2 j2", handler=0)
    match.choose(0, "TakeTurn.Manoeuvre.6.False.up")
    view = match.draft(0).view
    told = fill_seats(GAME.describe(view), seat_letter)
    assert "A is on f4," in told
    assert "Move so far: 6, from f2 to f4, with up to 2 extra steps to take." in told
    assert GAME.secrets(view) == "Hand: 4"


def test_the_text_shows_the_trail_of_the_last_move():
    match = position("6 4 1")
    play(match, 0, fly("6"), fly("4"))
    assert "A last flew f4, f6, g7." in fill_seats(GAME.describe(match.view(1)), seat_letter)


def test_a_number_that_cannot_be_flown_says_why():
    match = position("6 2", wind=1)
    why = [match.waiting[0].why_not(match.view(0), [typed]) for typed in "642"]
    assert why == ["The wind or the edge of the sky bars a 6 from here.", "You hold no 4.", ""]
