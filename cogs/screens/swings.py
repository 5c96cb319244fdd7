"""A finished game's review: the chart of chances, and the turns that swung it."""

from collections.abc import Sequence

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, clip
from cogs.messages.message import Card, Message, Picture
from cogs.screens import parts
from hosting.model.players import Player
from hosting.model.table import Table
from hosting.results.replay import Frame
from hosting.results.review import Review, Swing
from render.review import draw_chances

_ESTIMATE = (
    "*An estimate: the computer plays on from each turn many times, with the cards as they "
    "really lay. Luck swings a game as well as choices.*"
)


def review(
    table: Table, found: Review, frames: Sequence[Frame], number: int, player: Player
) -> Message:
    """The chart or, with a number from 1, that swing."""
    buttons = [
        Button("Chart", to.Review(table.id, 0), disabled=not number),
        *(
            Button(f"Swing {at}", to.Review(table.id, at), disabled=at == number)
            for at in range(1, len(found.swings) + 1)
        ),
    ]
    heading = f"**Review of {text.full_title(table)}**"
    if 0 < number <= len(found.swings):
        swing = found.swings[number - 1]
        _, entries, questions = frames[swing.frame]
        view = table.game.view(questions[swing.question].state, swing.seat)
        agreed = swing.played == swing.preferred
        advice = (
            "The computer agrees." if agreed else f"The computer prefers **{swing.preferred}**."
        )
        choice = text.named(
            table, f"On this board they chose **{clip(swing.played, 300)}**. {advice}"
        )
        return parts.assemble(
            heading,
            [text.opened(table, entry) for entry in entries if not entry.minor],
            parts.board(table, view, text_only=player.text_only),
            Card(text.lines(_told(table, found, swing), choice, _ESTIMATE)),
            [buttons],
        )
    lines = [f"{at}. {_told(table, found, swing)}" for at, swing in enumerate(found.swings, 1)]
    chart = Picture(
        lambda: draw_chances(found.chances, [each.frame for each in found.swings]).png(),
        "Each seat's estimated chance of winning, turn by turn. The card names the largest swings.",
    )
    card = Card(text.lines(*lines, _ESTIMATE), "The turns that swung it most")
    return Message(heading, None if player.text_only else chart, [card], [buttons])


def _told(table: Table, found: Review, swing: Swing) -> str:
    before, after = found.chances[swing.frame - 1 : swing.frame + 1]
    most = max(
        range(len(after)), key=lambda s: (round(abs(after[s] - before[s]), 2), s == swing.seat)
    )
    whose = "their" if most == swing.seat else f"{text.name(table, most)}'s"
    return (
        f"Turn {swing.frame}, by {text.name(table, swing.seat)}: "
        f"{whose} chance went from {before[most]:.0%} to {after[most]:.0%}."
    )
