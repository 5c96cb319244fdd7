"""A tournament's bracket or chart, with a key to the names that it cannot draw."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.messages.message import Picture
from cogs.screens import standings
from hosting.formats import knockout
from hosting.formats.fixtures import Fixture, Format, Number
from hosting.formats.scoring import Standing
from hosting.model.tournaments import Tournament
from render import tournaments as pictures
from render.kit.lettering import drawable
from rules.engine import listed, sentence_case


class Illustration(NamedTuple):
    picture: Picture | None = None
    key: str = ""


def of(tournament: Tournament, ranked: Sequence[Standing]) -> Illustration:
    if tournament.format is Format.KNOCKOUT:
        return _bracket(tournament)
    if not any(each.history for each in ranked):
        return Illustration()
    leaders = ranked[: pictures.LINES_DRAWN]
    names, key = _names(tournament, [each.number for each in leaders])
    points = {each.number: list(map(float, each.history)) for each in ranked}
    told = (
        f"{tournament.entrant(e.number).name} has {standings.figure(e.points)}" for e in leaders
    )
    games = tournament.draw.games_each
    chart = Picture(
        lambda: pictures.draw_progress(points, names, games).png(),
        f"Points game by game. {listed(told)}.",
    )
    return Illustration(chart, key)


def _bracket(tournament: Tournament) -> Illustration:
    runs = tournament.runs

    def heat(fixture: Fixture) -> pictures.Heat:
        through = [
            each
            for each in fixture.entrants
            if runs[each].stage > fixture.stage or runs[each].fate is knockout.Fate.THROUGH
        ] or knockout.finishing_order(fixture)[:1]
        return pictures.Heat(fixture.entrants, through if fixture.places else None, fixture.is_bye)

    rounds = [
        pictures.Round(sentence_case(standings.round_name(tournament, stage)), heats)
        for stage in range(tournament.draw.next_stage)
        if (heats := [heat(f) for f in tournament.fixtures if f.stage == stage and f.entrants])
    ]
    if not rounds or not (columns := pictures.columns_of(rounds)):
        return Illustration()
    names, key = _names(tournament, [number for each in columns for number in each.entrants])
    meetings = "; ".join(
        listed(tournament.entrant(number).name for number in each.entrants)
        for each in rounds[-1].heats
    )
    bracket = Picture(
        lambda: pictures.draw_bracket(columns, names).png(),
        f"The bracket. {rounds[-1].heading}: {meetings}.",
    )
    return Illustration(bracket, key)


def _names(tournament: Tournament, shown: Sequence[Number]) -> tuple[dict[Number, str], str]:
    names = {number: drawable(tournament.entrant(number).name) for number in shown}
    numbered = sorted(number for number, name in names.items() if not name)
    key = ", ".join(f"No. {each} is {standings.name(tournament, each)}" for each in numbered)
    return names | {each: f"No. {each}" for each in numbered}, key and f"In the picture, {key}."
