"""An event's posts: its opening, its news and standings, and its end."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button
from cogs.messages.message import AMBER, GREEN, Card, Message, Picture
from cogs.screens import lists, parts
from hosting.actions.clocks import PACE
from hosting.formats import draw, knockout
from hosting.formats.fixtures import Format, Number
from hosting.formats.league import GAMES_AT_ONCE
from hosting.formats.scoring import WIN, Standing
from hosting.model.players import DAY
from hosting.model.tournaments import DECATHLON, Progress, Tournament, fill_entrants
from hosting.results.record import seed_hash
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


def post(event: Tournament) -> Message:
    if event.post_id is None and event.progress is Progress.OPEN:
        return opening(event)
    news = [_named(event, each) for each in event.news]
    if event.progress in (Progress.OPEN, Progress.CANCELLED) or not event.fixtures:
        return Message(text.lines(title(event), text.latest(news, 1500)))
    ranked = draw.standings(event.draw)
    heading, over = title(event), event.progress is Progress.OVER
    if over and event.entrant(ranked[0].number).out:
        heading = f"{TROPHY} Nobody wins {heading}, as everyone has left it"
    elif over:
        heading = f"{TROPHY} {_name(event, ranked[0].number)} wins {heading}"
    page = lists.Page.of(list(enumerate(ranked, 1)), 0)
    seed = f"The draw's seed was `{event.seed.hex()}`" if over else _sealed(event)
    card = Card(
        text.paragraphs(_rows(event, page.items), _rules(event), seed),
        "Standings",
        GREEN if over else AMBER,
    )
    buttons = [Button("All standings", to.Standings(event.id)), _csv(event)]
    shown = text.latest(news, 1500).replace("is in the Log", "shows in the standings")
    return Message(text.lines(heading, shown), _picture(event, ranked), [card], [buttons])


def opening(event: Tournament) -> Message:
    is_open = event.progress is Progress.OPEN
    state = {Progress.OPEN: "is open for entries", Progress.CANCELLED: "was cancelled"}
    names = [_plain(each.name) for each in event.entrants]
    more = [f"{len(names) - NAMES_SHOWN} more"] * (len(names) > NAMES_SHOWN)
    who = listed([*names[:NAMES_SHOWN], *more]) if names else "nobody yet"
    entered = f"**Entered ({len(names)}):** {who}"
    body = text.paragraphs(_terms(event), _rules(event), entered, _sealed(event))
    buttons = [
        Button("Enter", to.Enter(event.id), ButtonStyle.primary),
        Button("Withdraw", to.Withdraw(event.id)),
    ] * is_open
    buttons.append(
        Button("Rules", to.Help() if event.game_id == DECATHLON else to.Rules(event.game_id))
    )
    return Message(
        f"{title(event)} {state.get(event.progress, 'has begun')}.",
        cards=[Card(body, colour=AMBER)],
        rows=[buttons],
    )


def standings(event: Tournament, number: int, player_id: int) -> Message:
    """For one reader, who can also withdraw from here."""
    may_leave = event.is_in(player_id) and event.progress in (Progress.OPEN, Progress.PLAYING)
    withdraw = [Button("Withdraw", to.Withdraw(event.id))] * may_leave
    if not event.fixtures:
        return replace(opening(event), rows=[withdraw] * may_leave)
    ranked = draw.standings(event.draw)
    page = lists.Page.of(list(enumerate(ranked, 1)), number)
    card = Card(
        text.paragraphs(_rows(event, page.items), _rules(event)), page.title("Standings"), AMBER
    )
    buttons = [_csv(event), *withdraw]
    pager = parts.pager(page.number, page.total, partial(to.Standings, event.id))
    return Message(title(event), _picture(event, ranked), [card], [*pager, buttons])


def before_withdrawing(event: Tournament) -> Message:
    return Message(
        f"Withdraw from {title(event)} for good? You get no more games in it. Your finished ones "
        "stand, and you can play out or resign those under way.",
        rows=[[Button("Withdraw", to.Withdraw(event.id, sure=True), ButtonStyle.danger)]],
    )


def title(event: Tournament) -> str:
    name = f" · {_plain(event.name)}" if event.name else ""
    return f"**{event.title}{name}**"


def figure(points: Fraction) -> str:
    return f"{round(float(points), 1):g}"


def _terms(event: Tournament) -> str:
    start = (event.starts_at or event.now) + event.downtime
    last_day = event.last_day + event.downtime if event.last_day else start + event.length
    dates = f"{text.timestamp(start)}\n**Last day:** <t:{last_day}:D>"
    if event.starts_at is None:
        lasts = f"lasts {event.length // DAY} days at most"
        dates = f"a day after it has {event.fewest_entrants} entrants, and {lasts}"
    return text.lines(
        _games(event),
        f"**Pace:** {PACE.values[event.pace]}.",
        f"**Starts:** {dates}",
        "Each game has a last day too. Then the computer finishes it, "
        "and whoever has used the most time places last.",
        "It opens again each month." * bool(event.reopens_at),
    )


def _games(event: Tournament) -> str:
    shape, games = event.draw.shapes[0], count(event.draw.games_each, "game")
    tables = f"at tables of {'up to ' * (shape.size > shape.fewest)}{shape.size}"
    if event.format is Format.KNOCKOUT:
        return f"You play {tables} until you lose: **up to {games}** with this many entrants."
    if event.format is Format.SWISS:
        return f"You play **{games}** {tables}, one at a time, against those on like scores."
    which = "one of each" if event.game_id == DECATHLON else tables
    return f"You play **{games}**, {which}, and {GAMES_AT_ONCE} at a time at most."


def _rules(event: Tournament) -> str:
    return f"*{_TIES if event.format is Format.KNOCKOUT else _POINTS}*"


def _sealed(event: Tournament) -> str:
    return f"The draw is sealed: `{seed_hash(event.seed)}`"


def _rows(event: Tournament, placed: Sequence[tuple[int, Standing]]) -> str:
    def row(place: int, standing: Standing) -> str:
        played = [each for each in event.fixtures if standing.number in each.entrants]
        if event.format is Format.KNOCKOUT:
            record = f"round {played[-1].stage + 1}" if played else "no game"
        else:
            record = f"{figure(standing.points)} points from {count(len(standing.history), 'game')}"
        left = " · withdrawn" * event.entrant(standing.number).out
        return f"{place}. {_name(event, standing.number)} · {record}{left}"

    return text.lines(*(row(*each) for each in placed))


def _picture(event: Tournament, ranked: Sequence[Standing]) -> Picture | None:
    if event.format is not Format.KNOCKOUT:
        if not any(each.history for each in ranked):
            return None
        points = {each.number: list(map(float, each.history)) for each in ranked}
        leaders = listed(
            f"{each.number} has {figure(each.points)}" for each in ranked[:LINES_DRAWN]
        )
        chart = partial(draw_progress, points, event.draw.games_each)
        return Picture(lambda: chart().png(), f"Points game by game. Entrant {leaders}.")
    out = event.draw.out
    rounds = [
        [
            Heat(
                each.entrants,
                next((n for n in knockout.finishing_order(each) if n not in out), 0)
                if each.places
                else None,
            )
            for each in event.fixtures
            if each.stage == stage and each.entrants
        ]
        for stage in range(event.fixtures[-1].stage + 1)
    ]
    total = (
        len(rounds) if event.progress is Progress.OVER else max(event.draw.games_each, len(rounds))
    )
    meetings = "; ".join(listed(heat.entrants) for heat in rounds[-1])
    bracket = partial(draw_bracket, [each for each in rounds if each], total)
    return Picture(lambda: bracket().png(), f"The bracket. In round {len(rounds)}: {meetings}.")


def _csv(event: Tournament) -> Button:
    return Button("CSV", to.StandingsFile(event.id))


def _named(event: Tournament, sentence: str) -> str:
    return fill_entrants(sentence.replace(TROPHY, ""), partial(_name, event))


def _name(event: Tournament, number: Number) -> str:
    return f"**{_plain(event.entrant(number).name)}** ({number})"


def _plain(typed: str) -> str:
    return text.escaped(typed.replace(TROPHY, "") or "?")
