"""The weekly challenge: one game against the computer, the same for a whole server."""

from dataclasses import dataclass, field

from hosting.model.table_parts import Dice
from hosting.model.weeks import Week
from rules import GAMES
from rules.engine import AnyGame
from rules.engine.match import Match


@dataclass
class Score:
    """One player's try."""

    player_id: int | None
    """None once erased, like `name` and `table_id`."""
    name: str | None
    table_id: int | None
    place: int | None
    """None unless it was played to its end."""
    lead: float | None
    """Over the best rival, in a game with a score."""
    turns: int
    rank: int | None
    """None unless it ended within its week."""


@dataclass
class Challenge:
    week: Week
    game_id: str
    seed: str = field(repr=False)
    scores: list[Score] = field(default_factory=list)
    """The best first."""

    @property
    def game(self) -> AnyGame:
        return GAMES.or_absent(self.game_id)

    @property
    def ranked(self) -> list[Score]:
        return [each for each in self.scores if each.rank]

    @property
    def winners(self) -> list[Score]:
        return [each for each in self.scores if each.rank == 1]

    def dice(self) -> Dice:
        return Dice(self.seed, sealed=True)

    def start(self) -> Match:
        game = self.game
        return Match.start(game, game.seats[0], game.recommended, self.dice().chance())

    def score_of(self, player_id: int) -> Score | None:
        return next((each for each in self.scores if each.player_id == player_id), None)


@dataclass
class ChallengeRecord:
    won: int = 0
    run: int = 0
    """Weeks in a row with a ranked try, up to this one or the last."""
