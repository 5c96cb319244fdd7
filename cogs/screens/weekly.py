"""A server's weekly post, and the call that stands for it by DM."""

from functools import partial

from discord import ButtonStyle
from discord.utils import remove_markdown

import render
from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import ROW_WIDTH, Button, in_rows
from cogs.messages.message import AMBER, CONTENT_LIMIT, Card, Message, Picture
from cogs.screens import challenges, club, tournaments
from hosting.model.bulletins import Bulletin
from hosting.model.challenges import Challenge
from hosting.model.outbox import Letter
from hosting.model.table import Table
from rules.engine import count, listed

MOST_LISTED = 6


def post(letter: Letter) -> Message:
    bulletin, pings = letter.lead.bulletin, [each.player.id for each in letter.buzzes]
    challenge, guild_id = _challenge(bulletin), bulletin.guild_id
    entries, enter = tournaments.on_offer(bulletin.tournaments[:ROW_WIDTH])
    why = f"-# {text.mentions(pings)}: you asked to be kept posted. **Stop telling me** ends that."
    ratings = (f"**{text.escaped(name)}** {rating}" for name, rating in bulletin.leaders)
    sections = [
        challenges.verdict(bulletin.last_challenge) if bulletin.last_challenge else "",
        _list("Open now", [_lobby(each) for each in bulletin.lobbies]),
        entries,
        _list("Finished last week", [_result(each) for each in bulletin.results]),
        f"Leading the ratings: {listed(ratings)}." if bulletin.leaders else "",
    ]
    heading = text.lines(f"**This week:** {headline(bulletin)}", why if pings else "")
    content, *_ = text.pages([heading, *filter(None, sections)], CONTENT_LIMIT, "\n\n")
    game, view = challenge.game, challenge.start().view(None)
    board = Picture(
        partial(render.board, game, view), remove_markdown(text.lettered(game.caption(view)))
    )
    terms = (
        f"{game.pitch.feel} One try against the computer, with the same dice for everyone, until "
        f"<t:{bulletin.week.end}:f>."
    )
    play = [challenges.play(guild_id), Button("Find a game", to.Find(), ButtonStyle.success)]
    if bulletin.lobbies:
        play.append(Button("Open tables", to.OpenTables()))
    if bulletin.last_challenge and bulletin.last_challenge.ranked:
        play.append(challenges.scores_button(bulletin.last_challenge.week, "Last week's scores"))
    hear = [club.subscribe(guild_id), *([club.unsubscribe(guild_id)] if pings else [])]
    card = Card(terms, f"The weekly challenge: {game.title}", AMBER)
    return Message(content, board, [card], [play, *in_rows(enter), hear], pings)


def headline(bulletin: Bulletin) -> str:
    return f"{_challenge(bulletin).game.title} is the challenge."


def _challenge(bulletin: Bulletin) -> Challenge:
    assert bulletin.challenge is not None
    return bulletin.challenge


def _list(title: str, lines: list[str]) -> str:
    more = "- and more" if len(lines) > MOST_LISTED else ""
    return text.lines(f"**{title}**", *lines[:MOST_LISTED], more) if lines else ""


def _lobby(table: Table) -> str:
    players = count(len(table.seats), "player")
    return f"- {text.full_title(table)} in {text.place(table)}, with {players}"


def _result(table: Table) -> str:
    winners = [text.escaped(table.seats[seat].holder.name) for seat in table.winners]
    if len(winners) == len(table.seats) or not winners:
        return f"- {text.title(table)}: {'a draw' if winners else 'nobody won'}"
    return f"- {text.title(table)}: {listed(winners)} won"
