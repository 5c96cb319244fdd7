"""What `/find` answers, and what is said of being kept in games."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, in_rows
from cogs.messages.message import AMBER, Card, Message
from cogs.screens import club, lessons, lobby
from hosting.model.table import Table
from hosting.model.wishes import Keep
from hosting.use_cases.finding import Found
from rules import GAMES
from rules.engine import count, listed


def found(result: Found, keeps: Sequence[Keep], *, subscribed: bool) -> Message:
    table, seated = result.table, "already have" if result.seated_before else "have"
    prospect = _prospect(table) if table.open_lobby else "That fills it, so it is starting now."
    facts = text.paragraphs(
        table.game.pitch.feel, prospect, "I will call you when it begins.", requests(keeps)
    )
    offers = [*stop(keeps), *([] if subscribed else [club.subscribe(table.guild_id)])]
    return Message(
        f"You {seated} a seat at {text.whereabouts(table)}.",
        cards=[Card(facts, colour=AMBER)],
        rows=[_meanwhile(table), *in_rows(offers)],
    )


def reseated(table: Table) -> Message:
    said = f"I have seated you at {text.whereabouts(table)}, as you asked to be kept playing."
    facts = text.paragraphs(table.game.pitch.feel, _prospect(table) if table.open_lobby else "")
    return Message(
        said, cards=[Card(facts, colour=AMBER)], rows=[_meanwhile(table), [_stop(table.guild_id)]]
    )


def kept(keeps: Sequence[Keep]) -> Message:
    terms = (
        "Whenever you have fewer, I seat you and tell you by a silent DM. That waits while you are "
        "`/away`, and stops if a seat of yours lapses. `/find keep:` changes the number."
    )
    return Message(f"{requests(keeps)} {terms}", rows=in_rows(stop(keeps)))


def stopped(left: Sequence[Keep], *, were_any: bool) -> Message:
    said = "I won't seat you again. The seats that you have stay yours."
    if not were_any:
        said = f"I am not keeping you in {'that game' if left else 'any games here'}."
    return Message(text.lines(said, requests(left)), rows=in_rows(stop(left)))


def requests(keeps: Sequence[Keep]) -> str:
    named_first = sorted(keeps, key=lambda each: not each.game_id)
    asked = [_request(each, among_others=len(keeps) > 1) for each in named_first]
    return f"I am keeping you in {listed(asked)}." if keeps else ""


def stop(keeps: Sequence[Keep]) -> list[Button]:
    return [_stop(each.guild_id) for each in keeps[:1]]


def _stop(guild_id: int) -> Button:
    return Button("Stop keeping me playing", to.StopKeeping(guild_id))


def _request(keep: Keep, *, among_others: bool) -> str:
    games = count(keep.games, "game")
    pace = f" ({text.pace(keep.pace)})" if keep.pace else ""
    if keep.game_id:
        return f"{games} of {GAMES.or_absent(keep.game_id).title}{pace}"
    return f"at least {games} in all{pace}" if among_others else f"{games} of any kind{pace}"


def _prospect(table: Table) -> str:
    return text.lines(lobby.room(table), lobby.timing(table), lobby.start_time(table))


def _meanwhile(table: Table) -> list[Button]:
    return [
        *lessons.button(table.game),
        Button("Practise meanwhile", to.Practise(table.game_id), ButtonStyle.success),
        Button("Rules", to.Rules(table.game_id)),
        Button("Open the lobby", to.Play(table.id)),
    ]
