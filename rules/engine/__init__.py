"""What a game is written with. `Match` plays one."""

from rules.engine.cards import unseen
from rules.engine.dealer import Dealer
from rules.engine.decisions import AnyDecision, Decision, Label, Offer, Ordered
from rules.engine.events import Event
from rules.engine.game import AnyGame, Game, Outcome, Pitch
from rules.engine.lessons import Lesson, LessonStep
from rules.engine.menus import ASK, ASK_ME, Menu, Picks
from rules.engine.seats import Seat, clockwise, rival
from rules.engine.upgrades import Upgrade, edition_in
from rules.engine.words import count, listed, seat_letter, sentence_case, who

__all__ = [
    "ASK",
    "ASK_ME",
    "AnyDecision",
    "AnyGame",
    "Dealer",
    "Decision",
    "Event",
    "Game",
    "Label",
    "Lesson",
    "LessonStep",
    "Menu",
    "Offer",
    "Ordered",
    "Outcome",
    "Picks",
    "Pitch",
    "Seat",
    "Upgrade",
    "clockwise",
    "count",
    "edition_in",
    "listed",
    "rival",
    "seat_letter",
    "sentence_case",
    "unseen",
    "who",
]
