"""A tournament's posts, and what their buttons open."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, clip, in_rows
from cogs.messages.message import AMBER, CONTENT_LIMIT, GREEN, Card, Message
from cogs.screens import lists, parts, standings, tournament_news, tournament_pictures
from cogs.screens.standings import TROPHY, title
from hosting.actions.clocks import PACE
from hosting.formats import draw
from hosting.formats.fixtures import Format
from hosting.formats.league import GAMES_AT_ONCE
from hosting.formats.scoring import WIN
from hosting.model.outbox import Letter
from hosting.model.players import Player
from hosting.model.table_parts import seed_hash
from hosting.model.tournaments import DECATHLON, Progress, Tournament
from rules.engine import count, listed

NAMES_SHOWN = 30

_POINTS = (
    f"**Points.** A game gives {WIN} for first place, down to 0 for last in even steps, which tied "
    f"places share. A bye gives {WIN}. A seat that resigned, or that was left to the computer, "
    "gets 0.\n**Ties** go to whoever met the stronger opponents (their mean points a game), then "
    "to most wins, least time used, and the draw."
)
_KNOCKOUT = (
    "**Going on.** Each table's winner goes on, with the best runners-up if the next table would "
    "be too small. A seat that resigned, or that was left to the computer, does not.\n**A tie** at "
    "a table goes to whoever used less time there, and then by the draw."
)


def post(letter: Letter) -> Message:
    tournament, pings = letter.lead.tournament, [each.player.id for each in letter.buzzes]
    heading = text.lines(headline(tournament), text.mentions(pings) if pings else "")
    in_order = sorted(letter.items, key=lambda each: each.owed.id or 0)
    news = [each.reason for each in in_order if not each.owed.buzzes]
    told = tournament_news.told(tournament, news, CONTENT_LIMIT - len(heading) - 1)
    content = text.lines(heading, told)
    if tournament.progress is Progress.OPEN:
        return Message(content, rows=[[_enter(tournament)]])
    if tournament.progress is Progress.CANCELLED or not tournament.fixtures:
        return Message(content, pings=pings)
    shown = _standings(tournament, 0)
    buttons = [
        Button("Standings", to.Standings(tournament.id), ButtonStyle.primary),
        *_more(tournament),
    ]
    return replace(shown, content=content, rows=[buttons], pings=pings)


def headline(tournament: Tournament) -> str:
    if tournament.progress is not Progress.OVER:
        return title(tournament)
    if tournament.champion_id and (number := tournament.number_of(tournament.champion_id)):
        return f"{TROPHY} {standings.name(tournament, number)} wins {title(tournament)}"
    return f"{title(tournament)} is over, and nobody takes the title."


def opening(tournament: Tournament) -> Message:
    state = {
        Progress.OPEN: "is open for entries",
        Progress.PLAYING: "has begun",
        Progress.OVER: "is over",
        Progress.CANCELLED: "was cancelled",
    }
    names = [standings.plain(each.name) for each in tournament.entrants]
    more = [f"{len(names) - NAMES_SHOWN} more"] if len(names) > NAMES_SHOWN else []
    who = listed([*names[:NAMES_SHOWN], *more]) if names else "nobody yet"
    card = Card(
        text.paragraphs(_terms(tournament), f"**Entered ({len(names)}):** {who}"), colour=AMBER
    )
    rules = to.Help() if tournament.game_id == DECATHLON else to.Rules(tournament.game_id)
    buttons = [Button("Standings", to.Standings(tournament.id))]
    if tournament.progress is Progress.OPEN:
        buttons = [_enter(tournament), Button("Withdraw", to.Withdraw(tournament.id))]
    buttons += [Button("Rules", rules), Button("Details", to.TournamentDetails(tournament.id))]
    return Message(f"{title(tournament)} {state[tournament.progress]}.", None, [card], [buttons])


def for_one_reader(tournament: Tournament, page: int, player_id: int) -> Message:
    """The standings, which begin with the reader's own."""
    if not tournament.fixtures:
        return opening(tournament)
    number, buttons = tournament.number_of(player_id), _more(tournament)
    if number and tournament.is_in(number):
        buttons.append(Button("Withdraw", to.Withdraw(tournament.id)))
        if tournament.entrant(number).sitting_out_since:
            buttons.insert(0, come_back(tournament))
    shown = _standings(tournament, page)
    own = standings.own_standing(tournament, number) if number else ""
    return replace(
        shown, content=text.lines(headline(tournament), own), rows=[*shown.rows, buttons]
    )


def games(tournament: Tournament, number: int) -> Message:
    """Those being played, then those to come, then the results from the latest back."""
    played = [each for each in reversed(tournament.fixtures) if each.places]
    unfinished = (each for each in tournament.fixtures if each.places is None)
    page = lists.Page.of([*sorted(unfinished, key=lambda each: not each.table_id), *played], number)
    lines = [standings.game(tournament, each) for each in page.items]
    if tournament.format is not Format.LEAGUE:
        lines = [f"Round {f.stage + 1} · {line}" for f, line in zip(page.items, lines, strict=True)]
    card = Card(clip(text.lines(*lines), 4096) or "None is drawn yet.", page.title("Games"), AMBER)
    pager = parts.pager(page.number, page.total, partial(to.Games, tournament.id))
    return Message(title(tournament), cards=[card], rows=pager)


def details(tournament: Tournament) -> Message:
    seed = f"**The draw** comes from a sealed seed, whose hash is `{seed_hash(tournament.seed)}`."
    if tournament.progress is Progress.OVER:
        seed += f" The seed was `{tournament.seed.hex()}`."
    rules = _KNOCKOUT if tournament.format is Format.KNOCKOUT else _POINTS
    return Message(title(tournament), cards=[Card(text.lines(rules, seed), "Details")])


def what_comes_next(tournament: Tournament, table_id: int) -> str:
    """For the result of one of its tables."""
    if (index := tournament.fixture_at(table_id)) is None:
        return ""
    lines = (
        f"- {standings.name(tournament, each)}: {standings.outlook(tournament, each)}"
        for each in tournament.fixtures[index].entrants
    )
    return text.pages([f"In {title(tournament)}, <#{tournament.channel_id}>:", *lines], 1000)[0]


def on_offer(tournaments: Sequence[Tournament]) -> tuple[str, list[Button]]:
    """Lines and buttons for those that are open for entries."""
    lines = (
        f"{title(each)} is open for entries in <#{each.channel_id}> ({text.pace(each.pace)})."
        for each in tournaments
    )
    buttons = [
        Button(clip(f"Enter {standings.label(each)}", 34), to.Enter(each.id), ButtonStyle.success)
        for each in tournaments
    ]
    return text.lines(*lines), buttons


def entered(tournament: Tournament, player: Player) -> Message:
    said = f"You have entered {title(tournament)} ({text.pace(tournament.pace)})."
    if player.keeps_up_with(tournament.pace):
        return Message(f"{said} I will call you when your game begins.")
    usual = text.pace(player.usual_pace or tournament.pace)
    return Message(
        f"{said} That is quicker than your usual pace ({usual}), and a game that is left to the "
        "computer scores nothing. If it suits you, I will call you when your game begins.",
        rows=[[Button("Withdraw", to.Withdraw(tournament.id))]],
    )


def before_withdrawing(tournament: Tournament) -> Message:
    sure = Button("Withdraw", to.Withdraw(tournament.id, sure=True), ButtonStyle.danger)
    return Message(
        f"Withdraw from {title(tournament)} for good? You get no more games in it. "
        "Your finished ones stand, and you can play out or resign those under way.",
        rows=in_rows([sure]),
    )


def come_back(tournament: Tournament) -> Button:
    return Button("Put me back in", to.ComeBack(tournament.id), ButtonStyle.success)


def _standings(tournament: Tournament, number: int) -> Message:
    ranked = draw.standings(tournament.draw)
    page = lists.Page.of(list(enumerate(ranked, 1)), number)
    picture, key = tournament_pictures.of(tournament, ranked)
    said = text.paragraphs(
        standings.rows(tournament, page.items), standings.awaited(tournament), key
    )
    colour = GREEN if tournament.progress is Progress.OVER else AMBER
    pager = parts.pager(page.number, page.total, partial(to.Standings, tournament.id))
    return Message("", picture, [Card(clip(said, 4096), page.title("Standings"), colour)], pager)


def _terms(tournament: Tournament) -> str:
    start = f"a day after it has {tournament.fewest_entrants} entrants"
    if tournament.starts_at is not None:
        start = text.timestamp(tournament.clock.unix(tournament.starts_at))
    growing = tournament.progress is Progress.OPEN and tournament.format is not Format.LEAGUE
    more = " More entrants can make it longer." if growing else ""
    return text.lines(
        _games_each(tournament),
        f"**Pace:** {PACE.values[tournament.pace]}.",
        f"**Length:** {text.days(tournament.usual_days)} at this pace.{more}",
        f"**Starts:** {start}",
        "A new season opens each month, or when this one ends." if tournament.reopens_at else "",
    )


def _games_each(tournament: Tournament) -> str:
    shape, number = tournament.draw.shapes[0], tournament.draw.games_each
    tables = f"at tables of {'up to ' if shape.size > shape.fewest else ''}{shape.size}"
    so_far = " with this many entrants" if tournament.progress is Progress.OPEN else ""
    if tournament.format is Format.KNOCKOUT:
        return f"You play {tables} until you lose: **up to {count(number, 'game')}**{so_far}."
    if tournament.format is Format.SWISS:
        most = f", and {draw.SWISS_ROUNDS} at most" if so_far and number < draw.SWISS_ROUNDS else ""
        rounds = f"**{count(number, 'round')}**{so_far}{most}"
        return f"You play {tables}, against those on like scores: {rounds}."
    which = "one of each" if tournament.game_id == DECATHLON else tables
    return f"You play **{count(number, 'game')}**, {which}, and {GAMES_AT_ONCE} at a time at most."


def _enter(tournament: Tournament) -> Button:
    return Button("Enter", to.Enter(tournament.id), ButtonStyle.primary)


def _more(tournament: Tournament) -> list[Button]:
    return [
        Button("Games", to.Games(tournament.id)),
        Button("Details", to.TournamentDetails(tournament.id)),
        Button("CSV", to.StandingsFile(tournament.id)),
    ]
