"""A lesson can be played through its screens, each of which fits a phone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import render
from cogs.messages import addresses as to
from cogs.messages.message import Message
from cogs.screens import lessons, phone
from console.contract.screens import check_limits
from console.contract.trial import Trial, require
from hosting.model.players import Player
from rules.engine import AnyGame
from rules.engine.attempts import Attempt, Verdict


class Way(NamedTuple):
    """A run of choices to a verdict."""

    last_tap: to.Lesson
    keys: Sequence[str]
    verdict: Verdict


def teaches(trial: Trial) -> None:
    game = trial.game
    require(len("\n".join(game.key.values())) <= 3000, "the `key` is over 3,000 letters.")
    for number, step in enumerate(game.lesson.steps if game.lesson else ()):
        this, draft = f"step {number + 1} of the lesson", (attempt := Attempt(game, number)).draft
        trial.check_pieces(attempt.match.state)
        canvas = render.board_canvas(game, draft.view, draft.offer if step.answers else None)
        for mark in step.mark:
            require(canvas.places(mark), f"{this} marks “{mark}”, which its picture does not note.")
        every_way = list(ways(game, number)) if step.answers else []
        right = [each for each in every_way if each.verdict is Verdict.RIGHT]
        require(right or not step.answers, f"none of the `answers` to {this} can be given.")
        taps = [each.last_tap for each in (*right[:1], *every_way[:: len(every_way) // 6 + 1])]
        for tap in (to.Lesson(game=game.id, step=number), *taps):
            check_limits(message := screen(game, tap))
            said = " ".join([message.content, *(card.text for card in message.cards)])
            require(
                lessons.words(said) <= lessons.MOST_WORDS and phone.height(message) <= phone.SCREEN,
                f"{this} must fit a phone, in {lessons.MOST_WORDS} words at most. Shorten “{said}”",
            )


def tried(game: AnyGame, number: int, keys: Sequence[str]) -> Attempt:
    attempt = Attempt(game, number)
    for key in keys:
        attempt.choose(key)
    return attempt


def ways(
    game: AnyGame, number: int, keys: Sequence[str] = (), path: Sequence[int] = ()
) -> Iterator[Way]:
    offer = tried(game, number, keys).draft.offer
    require(offer, f"step {number + 1} of the lesson has `answers`, but asks the learner nothing.")
    assert offer is not None
    for index, key in enumerate(map(offer.decision.key, offer.choices)):
        if verdict := tried(game, number, (*keys, key)).verdict:
            so_far = "-".join(map(str, path)) or "-"
            yield Way(to.Lesson(None, game.id, number, so_far, "pick", key), (*keys, key), verdict)
        else:
            yield from ways(game, number, (*keys, key), (*path, index))


def screen(game: AnyGame, address: to.Lesson, *, text_only: bool = False) -> Message:
    learner = Player(1, text_only=text_only)
    return lessons.LessonScreen(game, address, learner, "Ann").message(in_server=True)
