"""Pairing and scoring, for every format, field and table size."""

import math
from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from hosting.formats import draw, knockout, league, scoring
from hosting.formats.draw import Draw
from hosting.formats.fixtures import Fixture, Format, Shape, bye, table_sizes
from rules import GAMES

SHAPES = [Shape("g", size, fewest) for size in range(2, 9) for fewest in (2, 3) if fewest <= size]
each_shape = pytest.mark.parametrize(
    "shape", SHAPES, ids=lambda s: f"{s.size}-seats-least-{s.fewest}"
)


def fields(shape):
    return range(shape.fewest, 41)


def played(kind, shapes, entrants, leaving=0.0):
    """With random places, ties among them, and entrants who leave between rounds."""
    rng, event = Random(entrants), Draw(kind, shapes, entrants, frozenset(), [], b"key")
    while fixtures := draw.next_fixtures(event):
        assert not event.absent & {number for each in fixtures for number in each.entrants}
        for each in fixtures:
            scores = [rng.randrange(4) for _ in each.entrants]
            each.places = [1 + sum(other > own for other in scores) for own in scores]
        left = {number for number in range(1, entrants + 1) if rng.random() < leaving}
        event = event._replace(fixtures=[*event.fixtures, *fixtures], absent=event.absent | left)
        assert event.fixtures[-1].stage < event.games_each + 2
    return event


def meetings(event):
    return Counter(
        pair for each in event.fixtures for pair in combinations(sorted(each.entrants), 2)
    )


def games(event):
    return Counter(number for each in event.fixtures for number in each.entrants)


def check_byes(event):
    had = Counter()
    for stage in range(event.fixtures[-1].stage + 1):
        fixtures = [each for each in event.fixtures if each.stage == stage]
        resting = [each.entrants[0] for each in fixtures if each.is_bye]
        playing = [n for each in fixtures if not each.is_bye for n in each.entrants]
        assert all(had[one] <= had[other] for one in resting for other in playing)
        before = [f.entrants[0] for f in event.fixtures if f.is_bye and f.stage == stage - 1]
        assert not set(resting) & set(before) or len(resting) > len(playing) / 2
        had.update(resting)


@each_shape
def test_a_league_is_even(shape):
    for entrants in fields(shape):
        event = played(Format.LEAGUE, [shape], entrants)
        size = min(shape.size, entrants)
        assert set(games(event).values()) == {event.games_each}
        seats = Counter(place for each in event.fixtures for place in enumerate(each.entrants))
        counts = [seats[seat, n] for seat in range(size) for n in range(1, entrants + 1)]
        assert max(counts) - min(counts) <= 1
        fewest_repeats = math.ceil(event.games_each * (size - 1) / (entrants - 1))
        assert max(meetings(event).values()) <= fewest_repeats + 1
        waves = Counter((each.stage, n) for each in event.fixtures for n in each.entrants)
        assert max(waves.values()) <= league.GAMES_AT_ONCE


def test_a_league_never_has_a_player_at_more_than_three_tables_and_never_sticks():
    rng, fixtures = Random(0), league.schedule(13, Shape("g", 6, 2), Random(0))
    while unfinished := [each for each in fixtures if each.places is None]:
        for index in league.ready(fixtures):
            fixtures[index].table_id = 1 + index
        live = [each for each in unfinished if each.table_id]
        assert max(Counter(n for each in live for n in each.entrants).values()) <= 3
        assert all(each.table_id for each in unfinished if each.stage == unfinished[0].stage)
        rng.choice(live).places = [1] * 6


@each_shape
def test_a_swiss_is_even_with_fair_byes_and_few_repeats(shape):
    for entrants in fields(shape)[:: 1 if shape.size == 2 else 3]:
        event = played(Format.SWISS, [shape], entrants)
        rounds = event.games_each
        assert set(games(event).values()) == {rounds}
        assert rounds == 5 or entrants <= 5 * shape.size
        check_byes(event)
        fewest_repeats = math.ceil(rounds * (min(shape.size, entrants) - 1) / (entrants - 1))
        slack = 2 if shape.size > 2 else entrants < 10
        assert max(meetings(event).values()) <= fewest_repeats + slack
        if not any(each.is_bye for each in event.fixtures):
            assert sum(each.points for each in draw.standings(event)) == entrants * rounds * 6


@each_shape
@pytest.mark.parametrize("leaving", [0, 0.25])
def test_a_knockout_ends_with_a_champion_who_won_the_final(shape, leaving):
    for entrants in fields(shape):
        event = played(Format.KNOCKOUT, [shape], entrants, leaving)
        check_byes(event)
        left = knockout.survivors(event.fixtures, shape, event.absent)
        assert len(left) <= 1
        if not leaving:
            assert left == [draw.champion(event)]
            final = event.fixtures[-1]
            assert (final.stage + 1, len(final.entrants) >= shape.fewest) == (
                event.games_each,
                True,
            )
            assert final.places[final.entrants.index(left[0])] == 1


@each_shape
def test_a_swiss_ends_whoever_leaves(shape):
    for entrants in (shape.fewest, 9, 14):
        event = played(Format.SWISS, [shape], entrants, leaving=0.3)
        assert draw.champion(event) == draw.standings(event)[0].number


@pytest.mark.parametrize(
    ("entrants", "size", "rounds"),
    [(2, 2, 1), (3, 2, 3), (4, 2, 3), (5, 2, 5), (4, 4, 1), (5, 4, 3)],
)
def test_a_swiss_has_no_more_rounds_than_it_takes_for_everyone_to_meet(entrants, size, rounds):
    event = played(Format.SWISS, [Shape("g", size, 2)], entrants)
    assert event.next_stage == rounds
    assert size > 2 or len(meetings(event)) == math.comb(entrants, 2)
    if size == 2 and entrants % 2:
        assert [each.byes for each in draw.standings(event)] == [1] * entrants


@pytest.mark.parametrize("size", [2, 4])
def test_a_swiss_pairs_like_scores_far_better_than_chance(size):
    def gap(tables, points):
        return fmean(abs(points[a] - points[b]) for t in tables for a, b in combinations(t, 2))

    event, paired, by_chance = played(Format.SWISS, [Shape("g", size, 2)], 32), [], []
    for stage in range(1, 5):
        before = scoring.standings(32, [each for each in event.fixtures if each.stage < stage])
        points = {each.number: each.points for each in before}
        paired.append(gap([f.entrants for f in event.fixtures if f.stage == stage], points))
        by_chance.append(gap([points], points))
    assert fmean(paired) < fmean(by_chance) * (0.5 if size == 2 else 0.7)


def test_a_decathlon_gives_everyone_each_game_once():
    shapes = [Shape(g.id, min(4, g.seats[-1]), g.seats[0]) for g in GAMES.values()]
    for entrants in (3, 5, 8, 13, 40):
        event = played(Format.LEAGUE, shapes, entrants)
        each_game = Counter((f.game_id, n) for f in event.fixtures for n in f.entrants)
        assert (len(each_game), set(each_game.values())) == (entrants * len(GAMES), {1})
        assert (
            max(Counter(f.entrants[0] for f in event.fixtures if f.is_bye).values(), default=0) <= 1
        )


def test_a_smaller_table_comes_before_a_bye():
    assert table_sizes(13, Shape("g", 4, 2)) == [4, 3, 3, 3]
    assert table_sizes(5, Shape("g", 4, 3)) == [4]
    assert table_sizes(9, Shape("g", 2, 2)) == [2] * 4


@pytest.mark.parametrize(
    "places", [[1, 2], [1, 1], [2, 1, 3], [4, 1, 1, 1], [1, 2, 2, 4, 5, 5, 7, 8]]
)
def test_every_table_is_worth_the_same_on_average(places):
    points = list(scoring.points(Fixture(0, "g", list(range(len(places))), places)).values())
    assert sum(points) / len(places) == Fraction(scoring.WIN, 2)
    assert all(
        (a < b) == (x > y) for (a, x), (b, y) in combinations(zip(places, points, strict=True), 2)
    )


def test_ties_are_broken_as_stated():
    assert knockout.finishing_order(Fixture(0, "g", [1, 2, 3, 4], [1, 1, 1, 4], [9, 5, 5, 0])) == [
        2,
        3,
        1,
        4,
    ]
    results = [([1, 2], [1, 2]), ([3, 4], [1, 2]), ([4, 2], [1, 2])]
    ranked = scoring.standings(4, [Fixture(0, "g", *each) for each in results])
    assert [each.number for each in ranked] == [3, 4, 1, 2]
    level = [Fixture(0, "g", [1, 2], [1, 1], times) for times in ([9, 5], [5, 9])]
    assert [scoring.standings(2, [each])[0].number for each in level] == [2, 1]


def test_a_bye_makes_nobody_a_stronger_opponent():
    played = [Fixture(0, "g", pair, [1, 2]) for pair in ([1, 2], [3, 4])]
    ranked = scoring.standings(4, [*played, bye(1, "g", 4)])
    assert {each.opposition for each in ranked if each.number in (1, 3)} == {0}


def test_a_winner_who_has_withdrawn_does_not_go_on():
    played = [Fixture(0, "g", pair, [1, 2]) for pair in ([1, 2], [3, 4], [5, 6])]
    assert knockout.survivors(played, Shape("g", 2, 2), out={3}) == [1, 5]
