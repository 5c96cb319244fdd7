"""For the strong computer player: how well the tents are stacked, and then how far they got.

So much of act one is luck that a playout there says little, and it stops after one card. Act two
has no luck, and is played to the end. Everything is counted in cards, so there is nothing to fit.
"""

from collections.abc import Sequence

from rules.ballo.big_top import fits
from rules.ballo.components import DECK, JOKER, Rank
from rules.ballo.computer import tent_yield, tidy
from rules.ballo.state import State, View
from rules.engine import Foresight, Seat


def prospects(state: State, seat: Seat) -> float:
    """A win beats any number of cards built, and one card built beats any stacking."""
    if state.ending and not state.ending.joker_wins:
        clowns = float(len(DECK))
    else:
        built = sum(len(stack) - 1 for stack in state.big_top)
        clowns = built or _stacking(state) / len(DECK) ** 2
    return -clowns if seat == JOKER else clowns


def _stacking(state: State) -> float:
    """In a fair fight, one long run is worth more than two short ones.

    As written, a stack takes each rank once, so a rank that two runs hold counts once.
    """
    yields = [tent_yield(cards, fair_fight=state.fair_fight) for cards in state.tents]
    if state.fair_fight:
        return sum(each * each for each in yields)
    return sum(yields) + len({card for cards in state.tents for card in _top_run(cards)})


def _top_run(cards: Sequence[Rank]) -> list[Rank]:
    """The cards that can leave a tent one after another, under the rules as written."""
    run: list[Rank] = []
    for card in reversed(cards):
        if card is Rank.TWO or (run and not fits(card, run[-1], fair_fight=False)):
            break
        run.append(card)
    return run


def cards_placed(state: State) -> int:
    """In act two, cards only move from the tents to the Big Top, so this stands still."""
    return sum(map(len, state.tents + state.big_top))


FORESIGHT = Foresight[State, View](prospects=prospects, clock=cards_placed, horizon=1, policy=tidy)
