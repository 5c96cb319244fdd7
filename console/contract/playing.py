"""A game ends, saves, repeats, and can be played by the computer."""

import math
from collections import Counter
from random import Random

from console.contract.trial import NOT_REPEATED, Trial, require, told
from console.contract.walk import asked, question
from rules.engine import Dealer, QuickChance
from rules.engine.rehearsal import Rehearsal


def ends_with_a_result(trial: Trial) -> None:
    for match in trial.at(range(len(trial.acts))):
        require(match.outcome is None, "`outcome` gives a result while a seat is still asked.")
    end = trial.end()
    require(not trial.game.decisions(end.state), "`decisions` must be empty once it is over.")
    require(end.outcome, "nobody is asked anything, but `outcome` gives no result.")
    assert end.outcome is not None
    require(
        len(end.outcome.merit) == len(end.outcome.breakdown) == trial.seats,
        "the Outcome needs a `merit` and a `breakdown` for each seat.",
    )


def asks_only_real_questions(trial: Trial) -> None:
    for match in trial.every_position():
        decisions = trial.game.decisions(match.state)
        required = Counter(each.seat for each in decisions if not each.optional)
        require(set(required.values()) <= {1}, "`decisions` asks one seat two things at once.")
        for each in decisions:
            require(
                not each.forced(match.state), f"{each.name} is optional, so cannot be `forced`."
            )


def saves_and_repeats(trial: Trial) -> None:
    game, match = trial.game, trial.start()
    for act, stored in zip([None, *trial.acts], trial.every_position(), strict=True):
        if act:
            match.moves.clear()
            act.perform(match)
        require(
            game.load(game.save(match.state)) == match.state,
            "the state changes by being saved. Give each field its true type, and use no set.",
        )
        require(
            match.state == stored.state and told(match.moves) == told(stored.moves),
            NOT_REPEATED,
        )


def conserves_its_pieces(trial: Trial) -> None:
    for match in trial.every_position():
        trial.check_pieces(match.state)


def is_played_by_the_computer(trial: Trial) -> None:
    game = trial.game
    for match in trial.samples():
        for seat in asked(match):
            view, offer = match.draft(seat).view, question(match, seat)
            choice = game.casual(view, offer, Random(0))
            require(choice in offer.choices, f"`casual` gave {choice!r}, which is not on offer.")
            require(
                choice == game.casual(view, offer, Random(0)),
                "`casual` must take all its chance from the `rng` that it is given.",
            )
    for match in trial.every_position() if (foresight := game.foresight) else ():
        assert foresight is not None
        prospects = (foresight.prospects(match.state, seat) for seat in range(trial.seats))
        require(all(map(math.isfinite, prospects)), "`prospects` must be a finite number.")


def can_be_imagined(trial: Trial) -> None:
    game, rng = trial.game, Random(0)
    for match in trial.samples():
        seat = next(iter(match.waiting))
        before, state = game.save(match.state), game.imagine(match.view(seat), rng)
        require(
            game.view(state, seat) == match.view(seat),
            "`imagine` gave a state with another view. It must keep all that the view holds, and "
            "the view must hold nothing secret.",
        )
        require(
            Rehearsal(game, state, seat, ()).offer == Rehearsal(game, match.state, seat, ()).offer,
            "`imagine` gave a state with other choices. They must follow from the seat's view.",
        )
        trial.check_pieces(state)
        for _ in range(30):
            for decision in list(game.waiting(state).values())[:1]:
                decision.apply(state, rng.choice(decision.choices(state)), Dealer(QuickChance(rng)))
        require(
            game.save(match.state) == before,
            "playing on from `imagine` changed the real state. Copy the lists that you pass on.",
        )
