"""Seeded random games through the engine, with undos, standing orders and acts out of turn."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from rules.engine import Match, Offer, Seat
from rules.engine.chance import KeyedChance
from rules.engine.rehearsal import NotOffered


class Act(NamedTuple):
    """A choice's key; a standing order; or with neither, an undo."""

    seat: Seat
    key: str = ""
    order: tuple[str, str] | None = None

    def perform(self, match: Match) -> None:
        if self.order:
            match.give_order(self.seat, *self.order)
        elif self.key:
            match.choose(self.seat, self.key)
        else:
            match.undo(self.seat)


def random_act(match: Match, rng: Random) -> Act:
    seat = rng.choice(list(match.waiting))
    anyone = rng.randrange(len(match.drafts))
    luck = rng.random()
    if luck < 0.05 and match.drafts[seat]:
        return Act(seat)
    if luck < 0.12 and (menus := match.order_menus(anyone)):
        menu = rng.choice(menus)
        return Act(anyone, order=(menu.id, rng.choice(list(menu.values))))
    if luck < 0.2 and (extras := match.extras(anyone)):
        decision, choices = rng.choice(extras)
        return Act(anyone, decision.key(rng.choice(choices)))
    if match.drafts[anyone]:
        seat = anyone
    decision, choices = question(match, seat)
    return Act(seat, decision.key(rng.choice(choices)))


def clone(match: Match) -> Match:
    assert isinstance(match.chance, KeyedChance)
    return Match(
        match.game,
        match.game.copy(match.state),
        KeyedChance(match.chance.seed, match.chance.rolls),
        [list(draft) for draft in match.drafts],
        [dict(orders) for orders in match.orders],
    )


def sample(positions: Sequence[Match], spaced: int) -> list[int]:
    """Some evenly spaced positions before the end, and the first with each kind of question."""
    picked = {index * (len(positions) - 1) // spaced for index in range(spaced)}
    first_with = dict[str, int]()
    for index, match in enumerate(positions[:-1]):
        for seat in asked(match):
            first_with.setdefault(question(match, seat).decision.name, index)
    return sorted(picked | {*first_with.values()})


def asked(match: Match) -> list[Seat]:
    """The seats with a question before them."""
    return [seat for seat, draft in enumerate(match.drafts) if draft or seat in match.waiting]


def question(match: Match, seat: Seat) -> Offer:
    if (offer := match.draft(seat).offer) is None:
        raise NotOffered("the draft has come to an end that it did not have before")
    return offer


def offers(match: Match, seat: Seat) -> list[tuple[Offer, object]]:
    """All that the seat may do, each with the view in which it is asked."""
    draft = match.draft(seat)
    own = [(draft.offer, draft.view)] if draft.offer else []
    return own + [(offer, match.view(seat)) for offer in match.extras(seat)]
