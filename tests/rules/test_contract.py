"""What every registered game must do, at every seat count. So must the example in the docs."""

import io
import math
import re
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import pairwise, takewhile
from random import Random

import pytest
from PIL import Image

import render
from cogs.screens import foretelling, panel, reading
from rules import GAMES
from rules.engine import Dealer, seat_letter
from rules.engine.chance import KeyedChance, QuickChance
from rules.engine.match import Match
from rules.engine.plans import plan
from rules.engine.rehearsal import Final, Rehearsal
from rules.engine.words import fill_seats
from tests.cogs.limits import check_limits, every_screen, post_of, story_of, table_at
from tests.cogs.taps import on_a_phone
from tests.rules.example import EXAMPLE
from tests.rules.helpers import told
from tests.rules.walk import asked, clone, perform, probes, sample, walk

TABLES = [(game, seats) for game in [*GAMES.values(), EXAMPLE] for seats in game.seats]
INTERNALS = re.compile(r"\bNone\b|<(?!seat \d>)\w|\w_\w|\w\(\w+=|\(-?\d+, -?\d+\)")


@pytest.fixture(scope="module", params=TABLES, ids=lambda table: f"{table[0].id}-{table[1]}")
def walked(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(GAMES, request.param[0].id, request.param[0])
        yield walk(*request.param)


@pytest.fixture(scope="module")
def samples(walked):
    return sample(walked.positions, spaced=5)


@pytest.fixture
def game(walked):
    return walked.positions[0].game


@pytest.fixture
def seats(walked):
    return len(walked.positions[0].drafts)


def offers(match, seat):
    draft = match.draft(seat)
    own = [(draft.offer, draft.view)] if draft.offer else []
    return own + [(offer, match.view(seat)) for offer in match.extras(seat)]


def test_a_random_game_ends_with_a_result(walked, seats):
    *during, end = walked.positions
    assert all(match.outcome is None for match in during)
    assert not end.game.decisions(end.state)
    assert len(end.outcome.merit) == len(end.outcome.breakdown) == seats
    assert end.outcome.winners


def test_a_waiting_seat_has_one_question_and_a_real_choice(walked, game):
    for match in walked.positions:
        decisions = game.decisions(match.state)
        required = Counter(each.seat for each in decisions if not each.optional)
        assert set(required.values()) <= {1}
        for decision in decisions:
            assert decision.choices(match.state)
            assert not decision.forced(match.state)


def test_a_game_that_is_never_saved_is_the_same_game(walked, game, seats):
    """So the state survives saving at every step, and the same seed and choices repeat."""
    match = Match.start(game, seats, walked.options, KeyedChance(walked.seed))
    for act, stored in zip(walked.acts, walked.positions[1:], strict=True):
        match.moves.clear()
        perform(match, act)
        assert match.state == stored.state
        assert told(match.moves) == told(stored.moves)
        assert game.load(game.save(match.state)) == match.state


def test_pieces_and_cards_are_conserved(walked, game):
    for match in walked.positions:
        probes(game).check_pieces(match.state)


def test_every_position_can_be_judged(walked, game, seats):
    """A review judges them all, though a search stops only at some."""
    for match in walked.positions if game.foresight else ():
        assert all(math.isfinite(game.foresight.prospects(match.state, s)) for s in range(seats))


def test_choices_have_distinct_keys_and_labels_that_fit(samples, seats):
    for match in samples:
        for seat in range(seats):
            for (decision, choices), view in offers(match, seat):
                keys = [decision.key(choice) for choice in choices]
                labels = [decision.label(view, choice) for choice in choices]
                assert len(set(keys)) == len({label.text for label in labels}) == len(choices)
                assert all(re.fullmatch(r"[^:]{1,64}", key) for key in keys)
                assert len(decision.prompt) <= 34
                for label in labels:
                    assert 0 < len(label.text) <= 80
                    assert len(label.detail) <= 100
                    assert not INTERNALS.search(" ".join([*label, decision.question(view)]))


def test_narration_is_in_sentences_with_no_internal_names(walked):
    for match in walked.positions:
        for event in (event for move in match.moves for event in move.events):
            for sentence in filter(None, (event.text(), event.muted_text())):
                assert not INTERNALS.search(sentence), sentence
                assert len(sentence) <= 600


def test_every_message_fits_discord(walked, samples):
    entries = story_of(walked.positions)
    for match in [*samples, clone(walked.positions[-1])]:
        for message in every_screen(table_at(match), entries):
            check_limits(message)


def test_every_view_draws(walked, samples, game, seats):
    middle, end = samples[len(samples) // 2], walked.positions[-1]
    pictures = [render.board(game, match.view(None)) for match in (samples[0], middle, end)]
    pictures.append(render.board(game, end.view(seats - 1)))
    for match in samples:
        seat = asked(match)[0]
        draft = match.draft(seat)
        decision, choices = draft.offer
        pictures.append(render.board(game, draft.view, draft.offer))
        if (preview := match.preview(seat, decision.key(choices[-1]))).final:
            pictures.append(render.board(game, preview.view))
    for match in (middle, samples[-1]):
        view = match.view(asked(match)[0])
        if game.secrets and game.secrets(view):
            pictures.append(render.hand(game, view))
    pictures += [render.sheet(game, view, title) for title in game.sheets(view)]
    for png in pictures:
        width, height = Image.open(io.BytesIO(png)).size
        assert 1 <= width / height <= 1.5
        assert len(png) < 200_000


def shown_to(match, seat):
    """All that a seat, or with None a spectator, can get out of the position."""
    table = table_at(match)
    shown = [match.view(seat), reading.text_twin(table, seat)]
    if seat is None:
        return [*shown, comparable(post_of(table, ()))]
    shown += [comparable(panel.panel(table, seat, panel.Occasion())), match.order_menus(seat)]
    for (decision, choices), view in offers(match, seat):
        shown += [decision, [(choice, decision.label(view, choice)) for choice in choices]]
        for choice in choices[:: len(choices) // 4 + 1]:
            preview = match.preview(seat, decision.key(choice))
            shown += [preview.view, preview.events, preview.final, preview.offer]
            shown += [preview.winners, preview.ordered]
    return shown


def comparable(message):
    draw, *words = message.picture
    return replace(message, picture=None), draw.args, words


def test_secrets_change_nothing_that_a_seat_is_shown(samples, game, seats):
    rng = Random(0)
    for match in samples:
        for seat in {None, asked(match)[0], rng.randrange(seats)}:
            drafts = [draft if each == seat else [] for each, draft in enumerate(match.drafts)]
            one, other = (replace(clone(match), drafts=drafts) for _ in range(2))
            probes(game).scramble(other.state, seat, rng)
            probes(game).check_pieces(other.state)
            assert shown_to(one, seat) == shown_to(other, seat)


def test_secrets_cause_no_pause(samples, game):
    """Whether a decision waits must be a public fact."""
    for match in samples:
        other = game.copy(match.state)
        probes(game).scramble(other, None, Random(0))
        assert not any(decision.forced(other) for decision in game.waiting(other).values())
        assert game.waiting(other).keys() == match.waiting.keys()


def test_a_sealed_choice_looks_the_same_to_everyone_else(walked, game, seats):
    def seen_after(match, decision, choice):
        state, dealer = game.copy(match.state), Dealer(QuickChance(Random(0)))
        decision.apply(state, choice, dealer)
        others = [None, *(seat for seat in range(seats) if seat != decision.seat)]
        events = [event.text() for event in dealer.events if event.audience() in others]
        return events, [game.view(state, seat) for seat in others]

    for match in walked.positions[:: len(walked.positions) // 30 + 1]:
        for seat, decision in match.waiting.items():
            if probes(game).is_sealed(match.state, decision):
                first, *_, last = [*decision.choices(match.state)] * 2
                assert seen_after(match, decision, first) == seen_after(match, decision, last), seat


def test_the_computer_answers_from_its_view(samples, game):
    for match in samples:
        for seat in asked(match):
            draft = match.draft(seat)
            assert game.casual(draft.view, draft.offer, Random(0)) in draft.offer.choices


def test_an_imagined_state_fits_its_view_and_can_be_played_on(samples, game):
    rng = Random(0)
    for match in samples:
        seat = next(iter(match.waiting))
        view = match.view(seat)
        state = game.imagine(view, rng)
        assert game.view(state, seat) == view
        assert (
            Rehearsal(game, state, seat, ()).offer == Rehearsal(game, match.state, seat, ()).offer
        )
        probes(game).check_pieces(state)
        for _ in range(30):
            for decision in list(game.waiting(state).values())[:1]:
                decision.apply(state, rng.choice(decision.choices(state)), Dealer(QuickChance(rng)))
        assert match.view(seat) == view, "the imagined state shares nothing with the real one"


def test_nine_steps_in_ten_fit_one_phone_screen(game, seats):
    if seats <= 4:
        assert on_a_phone(game, seats, games=2).share_that_fits >= 0.9


def test_practice_explains_every_question(samples, game):
    for match in samples if game is not EXAMPLE else ():
        decision = match.draft(asked(match)[0]).offer.decision
        assert 10 < len(decision.lesson) <= 200, decision.name
        assert not INTERNALS.search(decision.lesson), decision.lesson


def previewed(walked):
    """Each act of the walk that is a choice or an order: its seat, its preview, and what came."""
    for (before, after), (name, seat, *rest) in zip(
        pairwise(walked.positions), walked.acts, strict=True
    ):
        if name != "undo":
            preview = before.preview if name == "choose" else before.preview_order
            yield seat, preview(seat, *rest), after


def foreseeable(moves, seat):
    """The moves before the first that rolls, reveals, or may come from a rival's orders."""

    def is_foreseeable(move):
        rivals_order = move.decision.seat != seat and move.decision.takes_orders()
        return not (move.rolls or rivals_order or any(event.reveals for event in move.events))

    return list(takewhile(is_foreseeable, moves))


def test_a_confirmation_shows_all_that_is_then_played(walked):
    for seat, preview, after in previewed(walked):
        assert bool(preview and preview.final) == bool(after.moves)
        if after.moves:
            shown = [fill_seats(event.text(), seat_letter) for event in preview.events]
            certain = foreseeable(after.moves, seat)
            assert told(after.moves, seat)[: len(shown)] == shown
            assert len(shown) >= len(told(certain, seat))
            assert preview.ends_game or not (after.outcome and certain == after.moves)


def test_a_confirmation_gives_the_true_reason_why_it_is_final(walked):
    for seat, preview, after in previewed(walked):
        extras = [offer.decision for offer in after.extras(seat)]
        match preview and preview.final:
            case Final.ROLL:
                assert any(move.rolls for move in after.moves)
            case Final.REVELATION:
                assert any(event.reveals for move in after.moves for event in move.events)
            case Final.GAME_OVER:
                assert preview.winners in ([], after.outcome.winners)
            case Final.SEALED:
                assert len(after.moves) > len(preview.steps) or any(e.revises for e in extras)
            case Final.DONE_IN_PASSING:
                assert not preview.steps[-1][0].revises
            case Final.PASSED_ON if len(after.moves) == len(preview.steps):
                assert not any(each.revises for each in extras)


def test_a_hint_is_a_whole_turn_that_can_be_played_as_it_says(samples, game):
    rng = Random(0)
    for match in map(clone, samples):
        seat = asked(match)[0]
        keys = plan(game, match.draft(seat).view, seat, rng, partial(casually, game, rng))
        hint = foretelling.hint(table_at(match), seat, [*match.drafts[seat], *keys])
        assert not INTERNALS.search(hint.whole.replace("\\_", "")), hint.whole
        check_limits(panel.panel(table_at(match), seat, panel.Occasion(hint=hint)))
        for key in keys:
            assert not match.moves
            match.choose(seat, key)
        assert match.moves


def casually(game, rng, view, offer):
    return game.casual(view, offer, rng)
