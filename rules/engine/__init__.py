"""What a game is written with. `Match` plays one."""

from rules.engine.dealer import Dealer
from rules.engine.decisions import AnyDecision, Decision, Label, Offer, Ordered
from rules.engine.events import Event
from rules.engine.game import AnyGame, Game, Outcome, Pitch
from rules.engine.menus import Menu, Settings
from rules.engine.seats import Seat, clockwise, rival
from rules.engine.words import count, listed, seat_letter, sentence_case, who

__all__ = [
    "AnyDecision",
    "AnyGame",
    "Dealer",
    "Decision",
    "Event",
    "Game",
    "Label",
    "Menu",
    "Offer",
    "Ordered",
    "Outcome",
    "Pitch",
    "Seat",
    "Settings",
    "clockwise",
    "count",
    "listed",
    "rival",
    "seat_letter",
    "sentence_case",
    "who",
]
