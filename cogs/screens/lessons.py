"""A lesson's steps. The buttons carry the step and the choices so far, so nothing is stored."""

from contextlib import suppress
from functools import partial

from discord import ButtonStyle

import render
from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, Option, Row, Select
from cogs.messages.message import AMBER, GREEN, Card, Message, Picture
from cogs.screens import parts, phone
from cogs.screens.answers import START, Bookmark, Space, lay_out
from hosting.model.kinds import Kind
from hosting.model.players import Player
from hosting.model.seats import Holder, TableSeat
from hosting.model.table import Table
from hosting.model.table_parts import NOBODY, Venue
from rules import easiest_first
from rules.engine import AnyGame, Offer, who
from rules.engine.attempts import Attempt, Verdict
from rules.engine.rehearsal import NotOffered

MOST_WORDS = 80
_NO_CHOICES = "-"
_WOULD_HAVE = "❌ That would have gone so:"


def button(game: AnyGame, label: str = "Learn it in five minutes") -> list[Button]:
    return [Button(label, to.Lesson(game=game.id))] if game.lesson else []


def picker() -> Select:
    options = [
        Option(each.title, each.id, each.pitch.feel) for each in easiest_first() if each.lesson
    ]
    return parts.games_select("Learn a game, easiest first", to.Lesson(), options, "/learn")


def menu() -> Message:
    said = "A lesson takes about five minutes. You make the moves, and only you can see it."
    return Message(said, rows=[picker()])


class LessonScreen:
    def __init__(self, game: AnyGame, click: to.Lesson, player: Player, name: str) -> None:
        """A tap that no longer fits shows its step from the start."""
        assert game.lesson is not None
        self._game, self._player, self._steps = game, player, len(game.lesson.steps)
        self._number = min(max(click.step or 0, 0), self._steps - 1)
        self._table = _table(game, game.lesson.seats, game.lesson.learner, name)
        self._bookmark, self._path = START, list[int]()
        self.attempt = Attempt(game, self._number)
        with suppress(NotOffered, LookupError, ValueError):
            self.attempt, self._path = self._follow(click)
            if click.action == "open":
                self._bookmark = Bookmark.read(click.subject or "")

    def message(self, *, in_server: bool) -> Message:
        attempt, step = self.attempt, self.attempt.step
        if attempt.verdict is Verdict.WRONG:
            self.attempt, self._path = Attempt(self._game, self._number), []
            return self._asking(f"Try again. {step.task}", attempt)
        if attempt.verdict is Verdict.RIGHT:
            said = self._named(f"✅ {step.then}")
            card = Card(text.lines(self._story(attempt, said), said), colour=GREEN)
            return self._shown(card, [self._onward(in_server=in_server)])
        if not step.answers:
            card = Card(self._named(step.say), colour=AMBER)
            return self._shown(card, [self._onward(in_server=in_server)])
        return self._asking(step.task if self._path else f"{step.say}\n👉 {step.task}")

    def _follow(self, click: to.Lesson) -> tuple[Attempt, list[int]]:
        attempt = Attempt(self._game, self._number)
        path = [int(each) for each in (click.path or "").split(_NO_CHOICES) if each]
        for index in path:
            attempt.choose(_keys(attempt)[index])
        if click.action == "pick":
            path.append(_keys(attempt).index(click.subject or ""))
            attempt.choose(click.subject or "")
        return attempt, path

    def _asking(self, said: str, mistake: Attempt | None = None) -> Message:
        draft = self.attempt.draft
        assert draft.offer is not None
        asked = self._named(text.lines(said, draft.offer.decision.question(draft.view)))
        if mistake:
            asked = text.lines(self._would_have(mistake, asked), asked)
        again = Button("Undo", to.LessonAgain(self._game.id, self._number))
        undo: list[Row] = [[again]] if self._path or self._bookmark.back else []
        height = phone.SCREEN - phone.PICTURE - phone.rows_height(undo)
        space = Space(asked, 4, height, MOST_WORDS - words(self._heading, asked))
        path = _NO_CHOICES.join(map(str, self._path)) or _NO_CHOICES
        prefix = to.Lesson(game=self._game.id, step=self._number, path=path)
        answers = lay_out(self._table, prefix, draft.view, draft.offer, self._bookmark, space)
        card = Card(text.lines(asked, answers.notes), colour=AMBER)
        return self._shown(card, [*answers.rows, *undo], answers.marked)

    def _would_have(self, mistake: Attempt, beside: str) -> str:
        if story := self._story(mistake, text.lines(_WOULD_HAVE, beside)):
            return text.lines(_WOULD_HAVE, story)
        last = mistake.labels[-1]
        return self._named(f"❌ Not **{last.text}**. {last.detail}")

    def _story(self, attempt: Attempt, beside: str) -> str:
        """Short of room, private lines go first, then what only rivals did, then its start."""
        lines = [each.text() for each in attempt.events]
        if outcome := attempt.match.outcome:
            verdict = text.winning([who(seat) for seat in outcome.winners])
            lines.append(f"{outcome.summary} **{verdict}.**")
        private = [each.text() for each in attempt.events if each.audience() is not None]
        rivals = [who(seat) for seat in range(len(self._table.seats)) if seat != attempt.seat]

        def told() -> str:
            return text.quoted(self._named(text.lines(*lines)))

        while len(lines) > 1 and not _fits(self._heading, text.lines(told(), beside)):
            asides = [
                each
                for each in lines[: -1 if outcome else None]
                if who(attempt.seat) not in each and any(rival in each for rival in rivals)
            ]
            lines.remove(private.pop() if private else asides[-1] if asides else lines[0])
        return told()

    def _shown(self, card: Card, rows: list[Row], offer: Offer | None = None) -> Message:
        attempt, table = self.attempt, self._table
        view, marks = attempt.draft.view, () if attempt.labels else attempt.step.mark
        board = parts.board(table, view, offer, text_only=self._player.text_only)
        if isinstance(board, Picture) and marks:
            draw = partial(render.marked, self._game, view, offer, marks)
            board = board._replace(draw=draw, subject=(board.subject, marks))
        secrets = parts.secrets(table, view) if self._player.text_only else ""
        return parts.assemble(self._heading, (), board, card, rows, standing=secrets)

    def _onward(self, *, in_server: bool) -> list[Button]:
        game = self._game
        if self._number + 1 < self._steps:
            following = to.Lesson(game=game.id, step=self._number + 1)
            return [Button("Next ▶", following, ButtonStyle.success)]
        find = [Button("Find people to play", to.Find(game.id), ButtonStyle.primary)]
        practise = Button("Practise", to.Practise(game.id), ButtonStyle.success)
        return [practise, *find] if in_server else [practise]

    @property
    def _heading(self) -> str:
        return f"**{self._game.title}** {self._number + 1}/{self._steps}"

    def _named(self, sentence: str) -> str:
        return text.named(self._table, sentence)


def _table(game: AnyGame, seats: int, learner: int, name: str) -> Table:
    """It is never stored, and only lends its names to the game's sentences."""
    table = Table(0, Kind.PRACTICE, game.id, "", Venue(NOBODY, NOBODY, NOBODY), NOBODY, "none")
    for seat in range(seats):
        other = "Partner" if game.side(seat) == game.side(learner) else "Rival"
        table.seats.append(TableSeat(Holder(name if seat == learner else other)))
    return table


def _keys(attempt: Attempt) -> list[str]:
    offer = attempt.draft.offer
    return [offer.decision.key(choice) for choice in offer.choices] if offer else []


def _fits(heading: str, said: str) -> bool:
    """With a picture and one row of controls."""
    height = phone.PICTURE + phone.cards_height([Card(said)]) + phone.rows_height([picker()])
    return words(heading, said) <= MOST_WORDS and height <= phone.SCREEN


def words(*said: str) -> int:
    return sum(len(each.split()) for each in said)
