"""The final score."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rules.engine import Outcome, Seat, count
from rules.leaves.components import TURN_LIMIT, VARIETY_BONUS, Mission
from rules.leaves.missions import Collection, colours, mission_bonus, species
from rules.leaves.state import State, View


class Score(NamedTuple):
    leaves: int
    colours: int
    species: int
    mission: int


def leaf_points(leaves: Collection) -> int:
    return sum(leaf.size for leaf in leaves)


def score(collections: Sequence[Collection], seat: Seat, mission: Mission) -> Score:
    def bonus(variety: Callable[[Collection], int]) -> int:
        leads = variety(collections[seat]) == max(map(variety, collections))
        return VARIETY_BONUS if leads and collections[seat] else 0

    held = collections[seat]
    return Score(leaf_points(held), bonus(colours), bonus(species), mission_bonus(mission, held))


def final_scores(state: State | View) -> list[Score]:
    missions = state.components.missions
    return [
        score(state.collections, seat, missions[name]) for seat, name in enumerate(state.missions)
    ]


def points(view: View) -> list[int]:
    """Each seat's leaves, and once the game is over its bonuses too."""
    if view.over:
        return [sum(each) for each in final_scores(view)]
    return [leaf_points(held) for held in view.collections]


def outcome(state: State) -> Outcome | None:
    if not state.over:
        return None
    scores = final_scores(state)
    ending, summary = (
        ("empty bag", "The last leaf has left the bag.")
        if state.in_bag == 0
        else ("limit of turns", f"The wind dropped after {TURN_LIMIT} turns.")
    )
    return Outcome(
        ending,
        summary,
        merit=[(sum(each),) for each in scores],
        breakdown=[
            _explain(each, name, state.components.missions[name])
            for each, name in zip(scores, state.missions, strict=True)
        ],
    )


def _explain(score: Score, name: str, mission: Mission) -> str:
    parts = [f"leaves {score.leaves}"]
    if score.colours:
        parts.append(f"most colours {score.colours}")
    if score.species:
        parts.append(f"most species {score.species}")
    parts.append(f"mission {score.mission} ({name}: {mission.task})")
    return f"**{count(sum(score), 'point')}** = {' + '.join(parts)}"
