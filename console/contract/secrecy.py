"""Nothing that a seat or a spectator is shown or told depends on what they must not know."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from msgspec import Struct, structs

from cogs.messages.message import Message
from cogs.screens import panel, reading
from console.contract.screens import post_of, table_at
from console.contract.trial import Trial, require
from console.contract.walk import clone, offers
from rules.engine import Dealer, Match, QuickChance, Seat, seat_letter
from rules.engine.dealer import Roll
from rules.engine.match import Move
from rules.engine.words import fill_seats

_MOVES_TRIED = 40


def shows_no_secret(trial: Trial) -> None:
    """A scrambled game looks the same. A rival's secrets do not, or nothing was scrambled."""
    game, rng, held, hidden = trial.game, Random(0), False, False
    for match in trial.samples():
        anyone = [rng.randrange(trial.seats)] if trial.can_scramble else []
        for seat in {None, next(iter(match.waiting)), *anyone}:
            drafts = [draft if each == seat else [] for each, draft in enumerate(match.drafts)]
            one = replace(clone(match), drafts=drafts)
            other = replace(clone(one), state=trial.scrambled(match, seat, rng))
            for (what, own), (_, others) in zip(
                _shown(one, seat), _shown(other, seat), strict=False
            ):
                require(
                    own == others,
                    f"a leak: for {_reader(seat)}, {what}{_differing(own, others)} changes with "
                    "what they must not know. Keep that out of `view` and of a decision's fields "
                    "and choices, and let `forced` and who is asked next go by public facts.",
                )
            rivals = [each for each in range(trial.seats) if each != seat and match.secrets(each)]
            held |= bool(rivals)
            hidden |= any(one.secrets(each) != other.secrets(each) for each in rivals)
    trial.move = None
    require(
        hidden or not (held and game.secrets),
        "a leak: rivals' `secrets` stay the same when `imagine` or `scramble` deals the unseen "
        "cards anew, so the view may hold them. Keep them out of `view`, and deal them at random.",
    )


def tells_no_secret(trial: Trial) -> None:
    """With another card drawn or another hand held, the public view is as it was. So is the log."""
    game, rng = trial.game, Random(0)
    for before, move in _first_moves(trial) if game.secrets else ():
        state = before and before.state
        actual = _replayed(trial, state, move, move.rolls)
        variants = [_replayed(trial, state, move, e) for e in _with_one_changed(move.rolls)]
        for variant in variants:
            _tells_no_more_than_it_shows(
                actual, variant, _kept_from_the_difference(actual, variant)
            )
        if variants:
            _shows_no_more_than_it_tells(actual, variants[-1])
        if before and (decision := move.decision):
            other = trial.scrambled(before, None, rng)
            if decision in game.decisions(other) and move.choice in decision.choices(other):
                variant = _replayed(trial, other, move, move.rolls)
                readers = _kept_from_the_difference(actual, variant)
                blind = [each for each in readers if game.view(other, each) == before.view(each)]
                _tells_no_more_than_it_shows(actual, variant, blind)


def _tells_no_more_than_it_shows(
    actual: Match, variant: Match, readers: Sequence[Seat | None]
) -> None:
    for seat in readers:
        said, otherwise = _told(actual, seat), _told(variant, seat)
        require(
            said == otherwise or actual.view(seat) != variant.view(seat),
            f"a leak: {_reader(seat)} is told “{_first_not_in(said, otherwise)}”, which depends on "
            "a secret that stays out of their view. Reword it, or make its `audience` the seat "
            "whose secret it is. Set `reveals = True` only if the rules do tell everyone.",
        )


def _shows_no_more_than_it_tells(actual: Match, variant: Match) -> None:
    """They differ by the last roll alone, so all else that differs follows from that."""
    for seat in _kept_from_the_difference(actual, variant):
        shown, otherwise = actual.view(seat), variant.view(seat)
        require(
            shown == otherwise or _told(actual, seat) != _told(variant, seat),
            f"a leak: for {_reader(seat)}, the view{_differing(shown, otherwise)} goes with what "
            "another seat was dealt in secret. Keep that out of `view`, or if the rules show it "
            "to everyone, announce it.",
        )


def _kept_from_the_difference(one: Match, other: Match) -> list[Seat | None]:
    """Those who have a rival whose secrets differ between the two."""
    seats = range(len(one.drafts))
    changed = {seat for seat in seats if one.secrets(seat) != other.secrets(seat)}
    return [reader for reader in (None, *seats) if changed - {reader}]


def pauses_for_no_secret(trial: Trial) -> None:
    game, rng = trial.game, Random(0)
    for match in trial.every_position() if game.secrets else trial.samples():
        if not match.waiting:
            continue
        waiting = game.waiting(other := trial.scrambled(match, None, rng))
        require(
            waiting.keys() == match.waiting.keys()
            and not any(decision.forced(other) for decision in waiting.values()),
            "a leak: whether a seat is asked depends on a secret, so everyone can tell. `forced` "
            "and `decisions` must go by public facts.",
        )


def seals_choices(trial: Trial) -> None:
    for match in trial.at(range(0, len(trial.positions), len(trial.positions) // 30 + 1)):
        for decision in match.waiting.values():
            if trial.is_sealed(match.state, decision):
                choices, seen = decision.choices(match.state), []
                others = [None, *(seat for seat in range(trial.seats) if seat != decision.seat)]
                for choice in (choices[0], choices[-1]):
                    after = _replayed(trial, match.state, Move(decision, choice, (), (), False), ())
                    events = after.moves[0].events
                    seen.append([e.text() for e in events if e.audience() in others])
                    seen[-1] += map(after.view, others)
                require(seen[0] == seen[1], f"a leak: others can tell what {decision.name} chose.")


def _shown(match: Match, seat: Seat | None) -> Iterator[tuple[str, object]]:
    """All that a seat, or with None a spectator, can get out of the position."""
    table = table_at(match)
    yield "the view", match.view(seat)
    if seat is None:
        yield "the post", _comparable(post_of(table, ()))
    yield "the board as text", reading.text_twin(table, seat)
    if seat is None:
        return
    yield "the panel", _comparable(panel.panel(table, seat, panel.Occasion()))
    yield "the list of standing orders", match.order_menus(seat)
    for (decision, choices), view in offers(match, seat):
        yield decision.name, decision
        yield f"the choice in {decision.name}", [(e, decision.label(view, e)) for e in choices]
        for key in map(decision.key, choices[:: len(choices) // 4 + 1]):
            after = match.preview(seat, key)
            foreseen = after.view, after.events, after.final, after.offer, after.winners
            yield f"the confirmation of {key}", (foreseen, after.ordered)


def _comparable(message: Message) -> Message:
    """Its picture is known by its subject, and not by the function that would draw it."""
    return replace(message, picture=message.picture and message.picture._replace(draw=bytes))


def _differing(one: object, other: object) -> str:
    if isinstance(one, Message) and isinstance(other, Message):
        return f" (“{_first_not_in(_lines(one), _lines(other))}”)"
    if not (isinstance(one, Struct) and isinstance(other, Struct)):
        return ""
    fields = (
        name for name, value in structs.asdict(one).items() if getattr(other, name, None) != value
    )
    return f" (its `{next(fields, '')}`)"


def _lines(message: Message) -> list[str]:
    return "\n".join([message.content, *(card.text for card in message.cards)]).splitlines()


def _reader(seat: Seat | None) -> str:
    return "a spectator" if seat is None else f"seat {seat_letter(seat)}"


def _first_moves(trial: Trial) -> Iterator[tuple[Match | None, Move]]:
    """The set-up, and the first few moves that make each kind of event. Each follows a position."""
    tried = dict[object, int]()
    for after in trial.every_position():
        before = clone(trial.positions[trial.move - 1]) if trial.move else None
        for move in after.moves:
            kind = frozenset(map(type, move.events))
            tried[kind] = tried.get(kind, 0) + 1
            if tried[kind] <= _MOVES_TRIED and not any(each.reveals for each in move.events):
                yield before, move
            before = _replayed(trial, before and before.state, move, move.rolls)


def _with_one_changed(rolls: Sequence[Roll]) -> Iterator[list[Roll]]:
    for at, (limit, result) in enumerate(rolls):
        yield [*rolls[:at], (limit, (result + limit // 2) % limit), *rolls[at + 1 :]]


class _Rolled:
    def __init__(self, rolls: Sequence[Roll]) -> None:
        self._results, self._rest = (result for _, result in rolls), QuickChance(Random(0))

    def below(self, limit: int, /) -> int:
        return next(self._results, self._rest.below(limit)) % limit


def _replayed(trial: Trial, state: object, move: Move, rolls: Sequence[Roll]) -> Match:
    """The position after that one move alone, made with these rolls."""
    game, dealer = trial.game, Dealer(chance := _Rolled(rolls))
    if move.decision is None:
        state = game.set_up(trial.seats, trial.options, dealer)
    else:
        move.decision.apply(state := game.copy(state), move.choice, dealer)
    made = Move(move.decision, move.choice, dealer.events, dealer.rolls, move.automatic)
    seats = range(trial.seats)
    return Match(game, state, chance, [[] for _ in seats], [{} for _ in seats], [made])


def _told(match: Match, seat: Seat | None) -> list[str]:
    """Leaving out what the rules tell once, for players to remember."""
    events = (each for each in match.moves[0].events if each.audience() in (None, seat))
    return [fill_seats(each.muted_text() or each.text(), seat_letter) for each in events]


def _first_not_in(said: Sequence[str], otherwise: Sequence[str]) -> str:
    return next((each for each in (*said, *otherwise) if (each in said) != (each in otherwise)), "")
