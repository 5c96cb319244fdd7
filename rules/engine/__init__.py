"""What a game is written with. The names in `__all__` are public, and the modules are not."""

from rules.engine.cards import unseen
from rules.engine.chance import QuickChance
from rules.engine.dealer import Dealer
from rules.engine.decisions import AnyDecision, Decision, Label, Offer, Ordered
from rules.engine.events import Event
from rules.engine.game import AnyGame, Foresight, Game, Outcome, Pitch, nothing_hidden
from rules.engine.lessons import Lesson, LessonStep
from rules.engine.match import Match
from rules.engine.menus import ASK, ASK_ME, Menu, Picks
from rules.engine.search import fitted_chance, share_of_win
from rules.engine.seats import Seat, clockwise, rival
from rules.engine.squares import Square, all_squares, distance, neighbours
from rules.engine.upgrades import Plain, Upgrade, edition_in, replaced
from rules.engine.words import count, listed, seat_letter, sentence_case, who

__all__ = [
    "ASK",
    "ASK_ME",
    "AnyDecision",
    "AnyGame",
    "Dealer",
    "Decision",
    "Event",
    "Foresight",
    "Game",
    "Label",
    "Lesson",
    "LessonStep",
    "Match",
    "Menu",
    "Offer",
    "Ordered",
    "Outcome",
    "Picks",
    "Pitch",
    "Plain",
    "QuickChance",
    "Seat",
    "Square",
    "Upgrade",
    "all_squares",
    "clockwise",
    "count",
    "distance",
    "edition_in",
    "fitted_chance",
    "listed",
    "neighbours",
    "nothing_hidden",
    "replaced",
    "rival",
    "seat_letter",
    "sentence_case",
    "share_of_win",
    "unseen",
    "who",
]
