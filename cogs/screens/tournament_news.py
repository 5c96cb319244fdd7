"""The lines of news above a tournament's standings."""

from collections.abc import Sequence

from cogs.messages import text
from cogs.screens import standings
from hosting.formats import draw
from hosting.formats.fixtures import Format
from hosting.formats.scoring import Standing
from hosting.model import reasons
from hosting.model.reasons import Leaving, Reason
from hosting.model.tournaments import Tournament
from rules.engine import count, sentence_case

_LEAVINGS = {
    Leaving.WITHDREW: "has withdrawn",
    Leaving.BY_ORDER: "was withdrawn by the organiser",
    Leaving.GONE: "is no longer in this server's games",
}
_SAID: dict[type[Reason], str] = {
    reasons.Standings: "",
    reasons.NoThreads: "I cannot make a thread for a table, so its players get their turns by DM "
    "or here. I will try every hour, and a moderator can see what I lack with `/tables setup`.",
    reasons.Restored: "The bot was restored from a backup, so the event is back where it stood.",
    reasons.Cancelled: "The organiser has cancelled the event. "
    "Any games under way go on as ordinary games.",
    reasons.LastSeason: "The organiser has cancelled its later seasons.",
}
_THE_REST = "*The rest is under **Games**.*"


def told(tournament: Tournament, news: Sequence[Reason], limit: int) -> str:
    """If there is too much, the games' results go first, and then the end."""
    lines = [line for each in news for line in _lines(tournament, each)]
    if len(whole := text.lines(*lines)) <= limit:
        return whole
    pressing = (each for each in news if not isinstance(each, reasons.GameOver))
    lines = [line for each in pressing for line in _lines(tournament, each)]
    room = limit - len(_THE_REST) - 1
    return text.lines(
        *(page for page in text.pages(lines, room)[:1] if len(page) <= room), _THE_REST
    )


def _lines(tournament: Tournament, reason: Reason) -> list[str]:
    fixtures = tournament.fixtures
    match reason:
        case reasons.TooFew():
            needed = f"It needs {tournament.fewest_entrants} entrants"
            return [f"{needed}, so it stays open, and starts a day after it has enough."]
        case reasons.Drawn(fixtures=drawn):
            ahead = [f for each in drawn if (f := fixtures[each]).is_bye or f.places is None]
            games = [f"- {standings.game(tournament, each)}" for each in ahead]
            return [_heading(tournament, drawn[0]), *games] if games else []
        case reasons.GameOver(fixture=index):
            return [f"{standings.game(tournament, fixtures[index])}."]
        case reasons.ResultSet(fixture=index, grounds=grounds):
            result = standings.game(tournament, fixtures[index])
            return [f"The organiser has set a result. {result}. Reason: {standings.plain(grounds)}"]
        case reasons.Finished():
            first, second, *_ = draw.standings(tournament.draw)
            level = tournament.format is not Format.KNOCKOUT and first.points == second.points > 0
            return [_tie_break(tournament, first, second)] if level else []
        case reasons.Left(number=number, how=how):
            who = standings.name(tournament, number) if number else "An entrant"
            return [f"{who} {_LEAVINGS[how]}."]
        case reasons.Replaced(newcomer=player_id):
            if (number := tournament.number_of(player_id)) is None:
                return []
            leaver = standings.plain(tournament.entrant(number).former[-1].name)
            newcomer = standings.name(tournament, number)
            return [f"The organiser has put {newcomer} in the place of **{leaver}**."]
    return [_SAID[type(reason)]]


def _tie_break(tournament: Tournament, first: Standing, second: Standing) -> str:
    if first.opposition != second.opposition:
        why = "met the stronger opponents"
    elif first.wins != second.wins:
        why = "won more games"
    else:
        why = "used less time" if first.time_used != second.time_used else "is ahead by the draw"
    return f"The leaders are level on points, and {standings.name(tournament, first.number)} {why}."


def _heading(tournament: Tournament, first: int) -> str:
    stage = tournament.fixtures[first].stage
    begun = (
        f"It has begun, with {count(len(tournament.entrants), 'entrant')}. " if not first else ""
    )
    if tournament.format is Format.LEAGUE:
        return f"{begun}New games:"
    of = f" of {tournament.draw.games_each}" if tournament.format is Format.SWISS else ""
    return f"{begun}{sentence_case(standings.round_name(tournament, stage))}{of}:"
