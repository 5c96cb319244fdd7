"""Playing a lesson through its screens, for its tests and for `tools.lesson`."""

from cogs.messages import addresses as to
from cogs.screens.lessons import LessonScreen
from hosting.model.players import Player
from rules.engine.attempts import Attempt, Verdict


def tried(game, number, keys):
    attempt = Attempt(game, number)
    for key in keys:
        attempt.choose(key)
    return attempt


def ways(game, number, keys=(), path=()):
    """Every run of choices to a verdict: the last tap's address, the keys, and the verdict."""
    decision, choices = tried(game, number, keys).draft.offer
    for index, key in enumerate(map(decision.key, choices)):
        if verdict := tried(game, number, (*keys, key)).verdict:
            so_far = "-".join(map(str, path)) or "-"
            yield to.Lesson(None, game.id, number, so_far, "pick", key), (*keys, key), verdict
        else:
            yield from ways(game, number, (*keys, key), (*path, index))


def screen(game, address, *, text_only=False):
    learner = Player(1, text_only=text_only)
    return LessonScreen(game, address, learner, "Ann").message(in_server=True)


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
