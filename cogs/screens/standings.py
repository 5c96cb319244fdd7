"""Where a tournament's entrants stand, whom they play and where."""

from collections.abc import Sequence
from fractions import Fraction

from cogs.messages import text
from hosting.formats import draw, knockout, scoring
from hosting.formats.fixtures import Fixture, Format, Number
from hosting.formats.knockout import Fate
from hosting.model.tournaments import Progress, Tournament
from rules import GAMES
from rules.engine import count, listed, sentence_case

TROPHY = "🏆"
"""It marks a post that names a champion, so nothing that a person wrote may bring it in."""
MOST_AWAITED = 8
MOST_FORETOLD = 2


def label(tournament: Tournament) -> str:
    season = f"season {tournament.season}" if tournament.season else ""
    return " · ".join(filter(None, (tournament.title, tournament.name, season)))


def title(tournament: Tournament) -> str:
    return f"**{plain(label(tournament))}**"


def plain(typed: str) -> str:
    return text.escaped(typed.replace(TROPHY, "") or "?")


def name(tournament: Tournament, number: Number, fixture: Fixture | None = None) -> str:
    table_id = fixture.table_id if fixture else None
    return f"**{plain(tournament.entrant(number).name_at(table_id))}**"


def figure(points: Fraction) -> str:
    return f"{round(float(points), 1):g}"


def round_name(tournament: Tournament, stage: int) -> str:
    return "the final" if _is_final(tournament, stage) else f"round {stage + 1}"


def rows(tournament: Tournament, placed: Sequence[tuple[int, scoring.Standing]]) -> str:
    runs = tournament.runs if tournament.format is Format.KNOCKOUT else None

    def row(place: int, standing: scoring.Standing) -> str:
        entrant = tournament.entrant(standing.number)
        facts = [_record(standing) if runs is None else _run(tournament, runs.get(standing.number))]
        if entrant.out:
            facts.append("withdrawn")
        elif entrant.sitting_out_since and tournament.is_live:
            facts.append("sitting out")
        return " · ".join([f"{place}. {name(tournament, standing.number)}", *facts])

    return text.lines(*(row(*each) for each in placed))


def awaited(tournament: Tournament) -> str:
    if tournament.progress is not Progress.PLAYING:
        return ""
    slow = dict.fromkeys(
        name(tournament, number, fixture) + (f" (away until <t:{back}:D>)" if back else "")
        for fixture in tournament.fixtures
        if (table := tournament.tables.get(fixture.table_id or 0))
        for number, back in table.waiting_for
    )
    if not slow and tournament.draw.stage_is_over:
        resting = (n for n in sorted(tournament.draw.absent) if not tournament.entrant(n).out)
        names = [name(tournament, each) for each in resting]
        return f"The next draw waits up to a day for {_some(names)} to come back." if names else ""
    paused = sum(each.paused for each in tournament.tables.values())
    waits = [*slow, count(paused, "paused table")] if paused else [*slow]
    return f"⏳ Waiting for {_some(waits)}." if waits else ""


def game(tournament: Tournament, fixture: Fixture) -> str:
    """Who plays it and where or, once it is over, how it ended."""
    players = [name(tournament, each, fixture) for each in fixture.entrants]
    which = _which_game(tournament, fixture)
    if fixture.is_bye:
        return f"{which}{listed(players)} {'has' if len(players) == 1 else 'have'} a bye"
    if fixture.places is None:
        return f"{which}{' v '.join(players)} · {_place(tournament, fixture)}"
    return f"{which}{' v '.join(players)}: {_verdict(tournament, fixture)}"


def own_standing(tournament: Tournament, number: Number) -> str:
    if tournament.progress is Progress.OPEN or not tournament.fixtures:
        return "You have entered, and I will call you when your first game begins."
    if tournament.format is Format.KNOCKOUT:
        return f"You: {outlook(tournament, number)}."
    ranked, (points, *games) = draw.standings(tournament.draw), _prospects(tournament, number)
    if any(each.games for each in ranked):
        place = [each.number for each in ranked].index(number) + 1
        points = f"number {place} of {len(ranked)}, {points}"
    return text.lines(f"You: {points}.", *(f"- {sentence_case(each)}" for each in games))


def outlook(tournament: Tournament, number: Number) -> str:
    """How an entrant stands, and what comes next for them."""
    return "; ".join(_prospects(tournament, number))


def _prospects(tournament: Tournament, number: Number) -> list[str]:
    own = [each for each in tournament.fixtures if number in each.entrants]
    entrant, games = tournament.entrant(number), [each for each in own if each.places is None]
    if tournament.format is Format.KNOCKOUT:
        facts = [_run(tournament, tournament.runs.get(number))]
    else:
        points = sum((scoring.points(each).get(number, Fraction()) for each in own), Fraction())
        facts = [count(round(float(points), 1), "point")]
    if tournament.progress is not Progress.PLAYING:
        return facts
    facts += [_against(tournament, each, number) for each in games if each.table_id]
    to_come = [each for each in games if not each.table_id]
    if entrant.out:
        facts.append("withdrawn")
    elif to_come:
        coming = listed(_against(tournament, each, number) for each in to_come[:MOST_FORETOLD])
        among = ", among them" if len(to_come) > MOST_FORETOLD else ":"
        facts.append(f"{count(len(to_come), 'game')} to come{among} {coming}")
    elif entrant.sitting_out_since:
        facts.append("sitting out until back")
    elif not games and tournament.format is not Format.KNOCKOUT:
        drawn = tournament.draw
        more = tournament.format is Format.SWISS and drawn.next_stage < drawn.games_each
        facts.append("next game once this round is over" if more else "no more games to play")
    return facts


def _against(tournament: Tournament, fixture: Fixture, number: Number) -> str:
    rivals = listed(name(tournament, each, fixture) for each in fixture.entrants if each != number)
    if not fixture.table_id:
        return f"one against {rivals}"
    entrant = tournament.entrant(number)
    if (player := entrant.name_at(fixture.table_id)) != entrant.name:
        return f"{plain(player)} is finishing the game against {rivals}"
    verb = "" if tournament.format is Format.KNOCKOUT else "playing "
    return f"{verb}against {rivals} in {_place(tournament, fixture)}"


def _place(tournament: Tournament, fixture: Fixture) -> str:
    if fixture.table_id is None:
        return "not yet begun"
    table = tournament.tables.get(fixture.table_id)
    return f"<#{table.channel_id}>" if table and table.channel_id else f"table #{fixture.table_id}"


def _which_game(tournament: Tournament, fixture: Fixture) -> str:
    title = GAMES.or_absent(fixture.game_id).title
    return f"{title}: " if len(tournament.games) > 1 else ""


def _verdict(tournament: Tournament, fixture: Fixture) -> str:
    first = [name(tournament, each, fixture) for each in fixture.winners]
    if not first:
        return "nobody played it out, so nobody scores"
    if len(first) > 1 and tournament.format is Format.KNOCKOUT:
        ahead = name(tournament, knockout.finishing_order(fixture)[0], fixture)
        return f"a tie, with {ahead} ahead on the tie-break"
    if fixture.is_draw:
        return "a draw" if fixture.table_id else "a draw, unplayed"
    return text.winning(first)


def _record(standing: scoring.Standing) -> str:
    byes = f" and {count(standing.byes, 'bye')}" if standing.byes else ""
    return f"{figure(standing.points)} points from {count(standing.games, 'game')}{byes}"


def _run(tournament: Tournament, run: knockout.Run | None) -> str:
    if run is None:
        return "no game"
    stage = round_name(tournament, run.stage)
    if run.fate is Fate.THROUGH and _is_final(tournament, run.stage):
        return "won the final"
    if run.fate is Fate.THROUGH and not tournament.is_live:
        return f"won in {stage}"
    return {
        Fate.THROUGH: "through to the next round",
        Fate.PLAYING: f"playing in {stage}",
        Fate.RESERVE: f"beaten in {stage}, but may go on as a runner-up",
        Fate.OUT: f"out in {stage}",
    }[run.fate]


def _is_final(tournament: Tournament, stage: int) -> bool:
    tables = sum(each.stage == stage for each in tournament.fixtures)
    return tournament.format is Format.KNOCKOUT and tables == 1


def _some(names: Sequence[str]) -> str:
    more = len(names) - MOST_AWAITED
    return listed([*names[:MOST_AWAITED], f"{more} more"] if more > 0 else names)
