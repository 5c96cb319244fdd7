"""A finished game's review: the chart, the turns that swung it, and the reader's worst choice."""

from collections.abc import Sequence

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, clip
from cogs.messages.message import Card, Message, Picture
from cogs.screens import parts, result
from hosting.model.players import Player
from hosting.model.table import Table
from hosting.results.replay import Frame
from hosting.results.review import SWINGS, Cause, CostlyChoice, Review, Swing
from render.review import draw_chances
from rules.engine.rehearsal import find_choice

OWN_CHOICE = SWINGS + 1
"""In place of a swing's number."""
_ESTIMATE = "*Estimates, from casual computer games played on with the secrets as they lay.*"
_NO_SWING = "The lines are rough. I could not confirm any one jump in the time that I had."
_CAUSES = {
    Cause.CHOICE: "by choice",
    Cause.LUCK: "by luck",
    Cause.BOTH: "by a mix of choice and luck",
}


def review(
    table: Table, found: Review, frames: Sequence[Frame], number: int, player: Player
) -> Message:
    """The chart or, with a number from 1, that swing."""
    seat = table.seat_held_by(player.id)
    own = None if seat is None else found.costliest.get(seat)
    pages = {0: "Chart"} | {at: f"Swing {at}" for at in range(1, len(found.swings) + 1)}
    pages |= {OWN_CHOICE: "My costliest choice"} if own else {}
    number = number if number in pages else 0
    buttons = [
        Button(label, to.Review(table.id, at), disabled=at == number) for at, label in pages.items()
    ]
    heading = f"**Review of {text.full_title(table)}**"
    if not number:
        return _chart(table, found, frames, player, heading, buttons)
    if own and number == OWN_CHOICE:
        frame, said = frames[own.frame], _costly(table, own, frames)
        view = table.game.view(frame.questions[own.question].state, seat)
        said += " The board is as you saw it."
    else:
        swing = found.swings[number - 1]
        frame, said = frames[swing.frame], f"{_told(table, swing)} The board is as that left it."
        view = table.game.view(frame.state, None)
    board = parts.board(table, view, text_only=player.text_only)
    card = Card(text.lines(said, _ESTIMATE))
    return parts.assemble(heading, _story(table, frame), board, card, [buttons])


def _chart(
    table: Table,
    found: Review,
    frames: Sequence[Frame],
    player: Player,
    heading: str,
    buttons: list[Button],
) -> Message:
    swings = [
        text.lines(
            f"**{at}.** {_told(table, swing)}",
            f"> {clip(' '.join(_story(table, frames[swing.frame])), 350)}",
        )
        for at, swing in enumerate(found.swings, 1)
    ]
    own = ""
    if (seat := table.seat_held_by(player.id)) is not None:
        own = "I found no choice of yours that clearly cost you."
        if costly := found.costliest.get(seat):
            own = _costly(table, costly, frames)
    overruled = text.named(table, result.overruled(table))
    chart = Picture(
        lambda: draw_chances(found.chances, [each.frame for each in found.swings]).png(),
        "Each seat's estimated chance of winning, turn by turn. The text names any clear swings.",
    )
    legend = " · ".join(text.name(table, each) for each in range(len(table.seats)))
    follows = f"The chart follows the board, which did not decide the result. {overruled}"
    return Message(
        text.paragraphs(heading, *(swings or [_NO_SWING])),
        None if player.text_only else chart,
        [Card(text.lines(legend, follows if overruled else "", own, _ESTIMATE))],
        [buttons],
    )


def _told(table: Table, swing: Swing) -> str:
    return (
        f"Turn {swing.frame}: {text.name(table, swing.seat)}'s chance went from "
        f"{swing.before:.0%} to {swing.after:.0%}, {_CAUSES[swing.cause]}."
    )


def _costly(table: Table, costly: CostlyChoice, frames: Sequence[Frame]) -> str:
    asked = frames[costly.frame].questions[costly.question]

    def named(key: str) -> str:
        decision, choice = find_choice(table.game, asked.state, asked.seat, key)
        label = decision.label(table.game.view(asked.state, asked.seat), choice)
        return text.named(table, label.move or label.text)

    return (
        f"Your costliest choice was **{named(asked.key)}** in turn {costly.frame}, which left you "
        f"{costly.chance:.0%}. **{named(costly.better_key)}** gives {costly.better_chance:.0%}."
    )


def _story(table: Table, frame: Frame) -> list[str]:
    told = [each for each in frame.entries if not each.minor] or frame.entries
    return [text.opened(table, each) for each in told]
