"""A tournament's posts: its opening, its news and standings, and its end."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, in_rows
from cogs.messages.message import AMBER, GREEN, Card, Message, Picture
from cogs.screens import lists, parts
from hosting.actions.clocks import PACE
from hosting.formats import draw, knockout
from hosting.formats.fixtures import Format, Number
from hosting.formats.league import GAMES_AT_ONCE
from hosting.formats.scoring import WIN, Standing
from hosting.model import reasons
from hosting.model.outbox import Letter
from hosting.model.reasons import Leaving, Reason
from hosting.model.table_parts import seed_hash
from hosting.model.tournaments import DECATHLON, Progress, Tournament
from render.events import LINES_DRAWN, Heat, draw_bracket, draw_progress
from rules.engine import count, listed

TROPHY = "🏆"
"""It marks an event's last post, so nothing that a person wrote may bring it into another."""
NAMES_SHOWN = 30

_POINTS = (
    f"A game gives {WIN} points for first place, down to 0 for last in even steps, which tied "
    "places share. A bye counts as a win. Ties in the standings go to whoever met the stronger "
    "opponents (their mean points a game), then most wins, least time used, and the lower number."
)
_TIES = (
    "Each table's winner goes on, with the best runners-up if a final would be too small. A tied "
    "place goes to whoever used less time at that table, and then to the lower number."
)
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
    "Games under way go on as ordinary games.",
    reasons.Finished: "The last game is over.",
}


def post(letter: Letter) -> Message:
    tournament = letter.lead.tournament
    in_order = sorted(letter.items, key=lambda each: each.owed.id or 0)
    told = [line for each in in_order if (line := _news(tournament, each.reason))]
    news = text.latest(told, 1500, "the standings")
    if tournament.progress in (Progress.OPEN, Progress.CANCELLED) or not tournament.fixtures:
        return Message(text.lines(title(tournament), news))
    ranked = draw.standings(tournament.draw)
    heading, over = title(tournament), tournament.progress is Progress.OVER
    if over and tournament.entrant(ranked[0].number).out:
        heading = f"{TROPHY} Nobody wins {heading}, as everyone has left it"
    elif over:
        heading = f"{TROPHY} {_name(tournament, ranked[0].number)} wins {heading}"
    page = lists.Page.of(list(enumerate(ranked, 1)), 0)
    seed = f"The draw's seed was `{tournament.seed.hex()}`" if over else _sealed(tournament)
    card = Card(
        text.paragraphs(_rows(tournament, page.items), _rules(tournament), seed),
        "Standings",
        GREEN if over else AMBER,
    )
    buttons = [Button("All standings", to.Standings(tournament.id)), _csv(tournament)]
    return Message(text.lines(heading, news), _picture(tournament, ranked), [card], [buttons])


def opening(tournament: Tournament) -> Message:
    is_open = tournament.progress is Progress.OPEN
    state = {Progress.OPEN: "is open for entries", Progress.CANCELLED: "was cancelled"}
    names = [_plain(each.name) for each in tournament.entrants]
    more = [f"{len(names) - NAMES_SHOWN} more"] if len(names) > NAMES_SHOWN else []
    who = listed([*names[:NAMES_SHOWN], *more]) if names else "nobody yet"
    entered = f"**Entered ({len(names)}):** {who}"
    body = text.paragraphs(_terms(tournament), _rules(tournament), entered, _sealed(tournament))
    buttons = (
        [
            Button("Enter", to.Enter(tournament.id), ButtonStyle.primary),
            Button("Withdraw", to.Withdraw(tournament.id)),
        ]
        if is_open
        else []
    )
    buttons.append(
        Button(
            "Rules", to.Help() if tournament.game_id == DECATHLON else to.Rules(tournament.game_id)
        )
    )
    return Message(
        f"{title(tournament)} {state.get(tournament.progress, 'has begun')}.",
        cards=[Card(body, colour=AMBER)],
        rows=[buttons],
    )


def standings(tournament: Tournament, number: int, player_id: int) -> Message:
    """For one reader, who can also withdraw from here."""
    may_leave = tournament.is_in(player_id) and tournament.progress in (
        Progress.OPEN,
        Progress.PLAYING,
    )
    withdraw = [Button("Withdraw", to.Withdraw(tournament.id))] if may_leave else []
    if not tournament.fixtures:
        return replace(opening(tournament), rows=in_rows(withdraw))
    ranked = draw.standings(tournament.draw)
    page = lists.Page.of(list(enumerate(ranked, 1)), number)
    card = Card(
        text.paragraphs(_rows(tournament, page.items), _rules(tournament)),
        page.title("Standings"),
        AMBER,
    )
    buttons = [_csv(tournament), *withdraw]
    pager = parts.pager(page.number, page.total, partial(to.Standings, tournament.id))
    return Message(title(tournament), _picture(tournament, ranked), [card], [*pager, buttons])


def before_withdrawing(tournament: Tournament) -> Message:
    return Message(
        f"Withdraw from {title(tournament)} for good? You get no more games in it. "
        "Your finished ones stand, and you can play out or resign those under way.",
        rows=[[Button("Withdraw", to.Withdraw(tournament.id, sure=True), ButtonStyle.danger)]],
    )


def title(tournament: Tournament) -> str:
    name = f" · {_plain(tournament.name)}" if tournament.name else ""
    return f"**{tournament.title}{name}**"


def figure(points: Fraction) -> str:
    return f"{round(float(points), 1):g}"


def _terms(tournament: Tournament) -> str:
    start = f"a day after it has {tournament.fewest_entrants} entrants"
    if tournament.starts_at is not None:
        start = text.timestamp(tournament.clock.unix(tournament.starts_at))
    return text.lines(
        _games(tournament),
        f"**Pace:** {PACE.values[tournament.pace]}.",
        f"**Starts:** {start}",
        "It opens again each month." if tournament.reopens_at else "",
    )


def _games(tournament: Tournament) -> str:
    shape, games = tournament.draw.shapes[0], count(tournament.draw.games_each, "game")
    tables = f"at tables of {'up to ' if shape.size > shape.fewest else ''}{shape.size}"
    if tournament.format is Format.KNOCKOUT:
        return f"You play {tables} until you lose: **up to {games}** with this many entrants."
    if tournament.format is Format.SWISS:
        return f"You play **{games}** {tables}, one at a time, against those on like scores."
    which = "one of each" if tournament.game_id == DECATHLON else tables
    return f"You play **{games}**, {which}, and {GAMES_AT_ONCE} at a time at most."


def _rules(tournament: Tournament) -> str:
    return f"*{_TIES if tournament.format is Format.KNOCKOUT else _POINTS}*"


def _sealed(tournament: Tournament) -> str:
    return f"The draw is sealed: `{seed_hash(tournament.seed)}`"


def _rows(tournament: Tournament, placed: Sequence[tuple[int, Standing]]) -> str:
    def row(place: int, standing: Standing) -> str:
        played = [each for each in tournament.fixtures if standing.number in each.entrants]
        if tournament.format is Format.KNOCKOUT:
            record = f"round {played[-1].stage + 1}" if played else "no game"
        else:
            record = f"{figure(standing.points)} points from {count(len(standing.history), 'game')}"
        left = " · withdrawn" if tournament.entrant(standing.number).out else ""
        return f"{place}. {_name(tournament, standing.number)} · {record}{left}"

    return text.lines(*(row(*each) for each in placed))


def _picture(tournament: Tournament, ranked: Sequence[Standing]) -> Picture | None:
    if tournament.format is not Format.KNOCKOUT:
        if not any(each.history for each in ranked):
            return None
        points = {each.number: list(map(float, each.history)) for each in ranked}
        leaders = listed(
            f"{each.number} has {figure(each.points)}" for each in ranked[:LINES_DRAWN]
        )
        chart = partial(draw_progress, points, tournament.draw.games_each)
        return Picture(lambda: chart().png(), f"Points game by game. Entrant {leaders}.")
    out = tournament.draw.out
    rounds = [
        [
            Heat(
                each.entrants,
                next((n for n in knockout.finishing_order(each) if n not in out), 0)
                if each.places
                else None,
            )
            for each in tournament.fixtures
            if each.stage == stage and each.entrants
        ]
        for stage in range(tournament.fixtures[-1].stage + 1)
    ]
    total = (
        len(rounds)
        if tournament.progress is Progress.OVER
        else max(tournament.draw.games_each, len(rounds))
    )
    meetings = "; ".join(listed(heat.entrants) for heat in rounds[-1])
    bracket = partial(draw_bracket, [each for each in rounds if each], total)
    return Picture(lambda: bracket().png(), f"The bracket. In round {len(rounds)}: {meetings}.")


def _csv(tournament: Tournament) -> Button:
    return Button("CSV", to.StandingsFile(tournament.id))


def _news(tournament: Tournament, reason: Reason) -> str:
    name = partial(_name, tournament)
    match reason:
        case reasons.Begun():
            return f"The event has begun, with {count(len(tournament.entrants), 'entrant')}."
        case reasons.TooFew():
            return (
                f"It needs {tournament.fewest_entrants} entrants, so it stays open, with its "
                "entries. It starts a day after it has enough."
            )
        case reasons.RoundDrawn(stage=stage):
            resting = [f.entrants[0] for f in tournament.fixtures if f.stage == stage and f.is_bye]
            byes = f" A bye goes to {listed(map(name, resting))}." if resting else ""
            return f"Round {stage + 1} is drawn.{byes}"
        case reasons.GameOver(table=table):
            return f"Table #{table}: {_verdict(tournament, table)}."
        case reasons.ResultSet(table=table, grounds=grounds):
            return (
                f"The organiser has set the result of table #{table}: "
                f"{_verdict(tournament, table)}. Reason: {_plain(grounds)}"
            )
        case reasons.NeverBegan(entrants=entrants):
            return f"The game of {listed(map(name, entrants))} never began, and is a draw."
        case reasons.Left(number=number, how=how):
            return f"{name(number) if number else 'An entrant'} {_LEAVINGS[how]}."
        case reasons.Replaced(number=number):
            newcomer = name(number) if number else "a newcomer"
            return f"The organiser has put {newcomer} in the place of another entrant."
    return _SAID[type(reason)]


def _verdict(tournament: Tournament, table_id: int) -> str:
    fixture = tournament.fixture_at(table_id)
    assert fixture is not None
    places = zip(fixture.entrants, fixture.places or (), strict=True)
    first = [_name(tournament, number) for number, place in places if place == 1]
    if len(first) > 1 and tournament.format is Format.KNOCKOUT:
        ahead = _name(tournament, knockout.finishing_order(fixture)[0])
        return f"{listed(first)} tie, and {ahead} is ahead by the rule on ties"
    if len(first) == len(fixture.entrants):
        return f"a draw between {listed(first)}"
    return f"{listed(first)} {'wins' if len(first) == 1 else 'win'}"


def _name(tournament: Tournament, number: Number) -> str:
    return f"**{_plain(tournament.entrant(number).name)}** ({number})"


def _plain(typed: str) -> str:
    return text.escaped(typed.replace(TROPHY, "") or "?")
