"""A lesson's screens in words, for its tests and for `tools.lesson`."""

from cogs.messages import addresses as to
from console.contract.teaching import screen, ways
from rules.engine.attempts import Verdict


def screens(game, number):
    """The step as it is first shown, after its first wrong answer and after its first right one."""
    found = {"asked": screen(game, to.Lesson(game=game.id, step=number))}
    for address, _, verdict in ways(game, number) if game.lesson.steps[number].answers else ():
        name = "right" if verdict is Verdict.RIGHT else "wrong"
        if name not in found:
            found[name] = screen(game, address)
        if len(found) == 3:
            break
    return found


def in_words(message):
    controls = [
        f"[{each.label}]"
        for row in message.rows
        for each in (row.options if hasattr(row, "options") else row)
    ]
    return "\n".join([message.content, *(card.text for card in message.cards), " ".join(controls)])
