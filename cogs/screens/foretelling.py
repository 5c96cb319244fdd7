"""What a move would do, in the words of its rehearsal: for confirmations and hints."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.messages import text
from cogs.screens.answers import groups_of
from hosting.actions import endings
from hosting.model.table import Table
from rules.engine import Label, Seat
from rules.engine.rehearsal import Final, Rehearsal

LONGEST_SHORT_HINT = 80

_WHY_FINAL = {
    Final.ROLL: "A roll or a draw comes next, so it cannot be undone.",
    Final.REVELATION: "Something hidden is shown next, so it cannot be undone.",
    Final.GAME_OVER: "This move ends the game.",
    Final.PASSED_ON: "Play then passes on, so it cannot be undone.",
    Final.DONE_IN_PASSING: "It takes effect at once, so it cannot be undone.",
    Final.ORDERED: "An order makes its moves for good.",
    Final.SEALED: "You can change it until everyone has answered.",
}
_WHAT_FOLLOWS = {
    Final.ROLL: "A roll or a draw comes next.",
    Final.REVELATION: "Something hidden is shown next.",
}


class Hint(NamedTuple):
    short: str = ""
    """What to tap, for beside the question."""
    whole: str = ""
    """The plan and what it does, for above the picture."""


def events(table: Table, rehearsal: Rehearsal, start: int = 0) -> list[str]:
    told = (each for each in rehearsal.events[start:] if not each.minor)
    return [text.quoted(text.named(table, each.text())) for each in told]


def confirming(table: Table, preview: Rehearsal, order: str = "") -> str:
    """With the words of a new standing order, it is the moves of that which are confirmed."""
    own, then = (preview.labels, preview.ordered) if preview.labels else (preview.ordered, [])
    said = text.lines(
        f"**Confirm: {_moves(own)}?**",
        own[0].detail if len(own) == 1 else _last_detail(preview.labels),
        f"By your standing orders, then: {_moves(then)}." if then else "",
        f"That is by your new standing order: {order}." if order else "",
    )
    return text.lines(text.named(table, said), why_final(table, preview))


def why_final(table: Table, preview: Rehearsal) -> str:
    """A seat that forfeits places last, so then the board does not say who wins."""
    assert preview.final is not None
    winners = preview.winners
    if not winners or any(endings.forfeits(table, table.seats[seat]) for seat in winners):
        return _WHY_FINAL[preview.final]
    if len(winners) == len(table.seats):
        return "This move ends the game in a draw."
    names = [text.name(table, seat) for seat in winners]
    return f"This move ends the game, and **{text.winning(names)}**."


def hint(table: Table, seat: Seat, plan: Sequence[str]) -> Hint:
    """The plan begins with the seat's draft."""
    match, made = table.match, len(table.seats[seat].holder.draft)
    steps = [_taps(table, seat, plan[:at], plan[at]) for at in range(made, len(plan))]
    preview = match.rehearse(seat, plan)
    assert preview.final is not None
    path = " → ".join(steps)
    whole = text.lines(
        text.named(table, f"💡 The computer's plan: **{_moves(preview.labels[made:])}**."),
        *events(table, preview, len(match.draft(seat).events)),
        text.named(table, _last_detail(preview.labels)),
        why_final(table, preview) if preview.ends_game else _WHAT_FOLLOWS.get(preview.final, ""),
    )
    if len(path) > LONGEST_SHORT_HINT:
        path = f"{steps[0]} first"
    return Hint(f"💡 The computer would choose {path}. Its plan is above the picture.", whole)


def _taps(table: Table, seat: Seat, before: Sequence[str], key: str) -> str:
    """A choice as the panel lists it, behind its group if it has one there."""
    draft = Rehearsal(table.game, table.match.state, seat, before)
    assert draft.offer is not None
    decision, choices = draft.offer
    labels = {decision.key(choice): decision.label(draft.view, choice) for choice in choices}
    label, groups = labels[key], groups_of(decision, [*labels.values()])
    group = f"**{label.group}** → " if label.group in groups else ""
    return text.named(table, f"{group}**{label.text}**")


def _last_detail(labels: Sequence[Label]) -> str:
    """What the earlier choices do is told by their events."""
    return f"*{labels[-1].text}*: {labels[-1].detail}" if labels and labels[-1].detail else ""


def _moves(labels: Sequence[Label]) -> str:
    return " → ".join(label.move or label.text for label in labels)
