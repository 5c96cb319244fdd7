"""The lesson's positions: two players in one city, with every card accounted for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from rules.altania import city
from rules.altania.components import CITY, PILES_A_DECK, Mecha, Tile, Weight
from rules.altania.state import Landing, Phase, Pile, State, Turn
from rules.altania.units import ALIENS, Side
from rules.engine import Square

LEARNER, RIVAL = 0, 1

_NORTH_TO_SOUTH = ("231023B", "1231302", "3023123", "2315231", "1021302", "2312031", "B013103")
_TILES = {
    "B": Tile.BASE,
    "5": Tile.GIANT,
    "3": Tile.FACTORY,
    "2": Tile.LAB,
    "1": Tile.METEOROID,
    "0": Tile.ABANDONED,
}


@dataclass(frozen=True)
class Scene:
    """A unit is spelled as its square and its mechas, such as `b2 Wasp Badger`."""

    mine: Sequence[str] = ()
    theirs: Sequence[str] = ()
    aliens: Sequence[str] = ()
    damage: Mapping[str, int] = field(default_factory=dict)
    kr: tuple[int, int] = (3, 2)
    round: int = 3
    mover: Side = LEARNER
    phase: Phase = Phase.MOVEMENT
    movers: int = 1
    """How many of the mover's units, from the first, have yet to move."""
    tops: Sequence[str] = ("Dart", "Mule", "Jackal", "Archer", "Sunfire", "Titan")
    light_piles: tuple[int, int] | None = None
    """Their sizes, if they have run low. The cards that are missing have been destroyed."""
    rival_fell: bool = False

    def __call__(self, state: State) -> None:
        state.tiles = {each: _TILES[_NORTH_TO_SOUTH[-1 - each.y][each.x]] for each in CITY}
        state.kr, state.round = list(self.kr), self.round
        state.decks = {each: state.components.mecha_deck(each, state.seats) for each in Weight}
        for side, units in ((LEARNER, self.mine), (RIVAL, self.theirs), (ALIENS, self.aliens)):
            for unit in units:
                self._place(state, side, *unit.split())
        self._stock_market(state)
        if self.rival_fell:
            del state.bases[RIVAL]
            state.tiles[state.components.homes[RIVAL]] = Tile.ABANDONED
            state.fallen, state.commander, state.kr[RIVAL] = [RIVAL], RIVAL, 0
        state.to_play = [seat for seat in state.bases if seat > self.mover]
        if self.aliens:
            state.landing, state.alien_turns = Landing.EMPTY_PILES, 1
            state.to_play.append(ALIENS)
        units_to_move = city.units_of(state, self.mover)[: self.movers]
        unmoved = [unit.id for unit in units_to_move] if self.phase is Phase.MOVEMENT else []
        state.turn = Turn(self.mover, self.phase, tuple(unmoved))

    def _place(self, state: State, side: Side, square: str, *names: str) -> None:
        unit = city.place(state, side, Square.named(square), [_take(state, n) for n in names])
        state.units[unit.id] = replace(unit, damage=self.damage.get(square, 0), new=False)

    def _stock_market(self, state: State) -> None:
        state.piles = []
        for row, (weight, deck) in enumerate(state.decks.items()):
            sizes = (len(deck) + 1) // 2, len(deck) // 2
            if weight is Weight.LIGHT and self.light_piles:
                sizes = self.light_piles
            for name, size in zip(self.tops[row * PILES_A_DECK :], sizes, strict=False):
                state.piles.append(Pile(weight, _take(state, name) if size else None, size))
            beneath = sum(size - 1 for size in sizes if size)
            state.scrap += deck[beneath:]
            del deck[beneath:]


def _take(state: State, name: str) -> Mecha:
    for deck in (*state.decks.values(), state.alien_deck):
        for mecha in deck:
            if mecha.name == name:
                deck.remove(mecha)
                return mecha
    raise LookupError(f"no {name} is left")
