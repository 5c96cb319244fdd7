"""Standings and the title, from the tables' results and the organiser's guide alone."""

from fractions import Fraction
from typing import NamedTuple


class Seat(NamedTuple):
    entrant: int
    place: int
    forfeit: bool
    seconds: int


class Game(NamedTuple):
    round: int
    seats: list[Seat]


def points(game, own):
    """12 for first and 0 for last in even steps, which tied places share."""
    if own.forfeit:
        return Fraction(0)
    steps = [Fraction(12 * at, len(game.seats) - 1) for at in reversed(range(len(game.seats)))]
    in_order = sorted(each.place for each in game.seats)
    shared = [step for step, place in zip(steps, in_order, strict=True) if place == own.place]
    return sum(shared) / len(shared)


def score(entrants, games, byes, withdrawn, *, knockout):
    """`byes` are (round, entrant). Returns (entrant, points) in order, and the champion."""
    played = {n: [(g, s) for g in games for s in g.seats if s.entrant == n] for n in entrants}
    earned = {n: sum(points(*each) for each in played[n]) for n in entrants}
    total = {n: earned[n] + 12 * sum(who == n for _, who in byes) for n in entrants}

    def tie_breaks(n):
        met = [s.entrant for game, _ in played[n] for s in game.seats if s.entrant != n]
        opposition = sum(earned[each] / len(played[each]) for each in met) / max(len(met), 1)
        wins = sum(
            own.place == 1 and not own.forfeit and any(s.place > 1 for s in game.seats)
            for game, own in played[n]
        )
        return -total[n], -opposition, -wins, sum(own.seconds for _, own in played[n]), n

    if not knockout:
        order = sorted(entrants, key=tie_breaks)
        return [(n, total[n]) for n in order], next((n for n in order if earned[n]), None)

    last_round = max([game.round for game in games] + [at for at, _ in byes])
    tables_in_it = sum(game.round == last_round for game in games) + sum(
        at == last_round for at, _ in byes
    )

    def run(n):
        """The round reached, whether they were left standing, and their place at that table."""
        stages = [(at, 0) for at, who in byes if who == n]
        for game, own in played[n]:
            ahead = sorted((s.place, s.seconds, s.entrant) for s in game.seats if not s.forfeit)
            stages.append(
                (game.round, 99 if own.forfeit else [*zip(*ahead, strict=True)][2].index(n))
            )
        reached, place = max(stages, default=(-1, 0))
        standing = (reached, place) == (last_round, 0) and (tables_in_it == 1 or n not in withdrawn)
        return -reached, not standing, place

    order = sorted(entrants, key=lambda n: (run(n), tie_breaks(n)))
    champion = order[0] if not run(order[0])[1] and earned[order[0]] else None
    return [(n, total[n]) for n in order], champion
