"""Seeded random games through the public engine, for the contract suite."""

from importlib import import_module
from random import Random
from typing import NamedTuple

from rules.engine.chance import KeyedChance
from rules.engine.match import Match

LONGEST_GAME = 20_000


class Walk(NamedTuple):
    positions: list[Match]
    """The match before each act, and at the end."""
    acts: list[tuple]
    options: dict
    seed: bytes


def probes(game):
    return import_module(f"tests.rules.{game.id}.probes")


def clone(match):
    return Match(
        match.game,
        match.game.copy(match.state),
        KeyedChance(match.chance.seed, match.chance.rolls),
        [list(draft) for draft in match.drafts],
        [dict(orders) for orders in match.orders],
    )


def random_act(match, rng):
    """Mostly an answer; now and then an undo, a standing order or an optional choice."""
    seat = rng.choice(list(match.waiting))
    anyone = rng.randrange(len(match.drafts))
    luck = rng.random()
    if luck < 0.05 and match.drafts[seat]:
        return "undo", seat
    if luck < 0.12 and (menus := match.order_menus(anyone)):
        menu = rng.choice(menus)
        return "give_order", anyone, menu.id, rng.choice(list(menu.values))
    if luck < 0.2 and (extras := match.extras(anyone)):
        decision, choices = rng.choice(extras)
        return "choose", anyone, decision.key(rng.choice(choices))
    if match.drafts[anyone]:
        seat = anyone
    decision, choices = match.draft(seat).offer
    return "choose", seat, decision.key(rng.choice(choices))


def perform(match, act):
    name, *arguments = act
    getattr(match, name)(*arguments)


def walk(game, seats, number=0):
    """The state is saved and loaded before every act, as it is at a hosted table."""
    rng = Random(f"{game.id} {seats} {number}")
    options = {menu.id: rng.choice(list(menu.values)) for menu in game.options}
    seed = rng.randbytes(32)
    positions, acts = [Match.start(game, seats, options, KeyedChance(seed))], []
    while positions[-1].waiting:
        assert len(acts) < LONGEST_GAME, "the game does not end"
        match = clone(positions[-1])
        acts.append(random_act(match, rng))
        perform(match, acts[-1])
        positions.append(match)
    return Walk(positions, acts, options, seed)


def sample(positions, spaced):
    """Some evenly spaced positions, and the first with each kind of question."""
    picked = {index * (len(positions) - 1) // spaced for index in range(spaced)}
    first_with = {}
    for index, match in enumerate(positions[:-1]):
        for seat in asked(match):
            first_with.setdefault(match.draft(seat).offer.decision.name, index)
    return [clone(positions[index]) for index in sorted(picked | {*first_with.values()})]


def asked(match):
    """The seats with a question before them."""
    return [seat for seat, draft in enumerate(match.drafts) if draft or seat in match.waiting]
