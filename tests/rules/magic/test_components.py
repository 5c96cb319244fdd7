"""What we supplied, and its editions."""

from msgspec.structs import replace

from rules.magic import GAME
from rules.magic.components import EDITIONS, SCHOOLS, Item, Mission, Monster, Place
from tests.rules.editions import opening, shown


def test_the_supplied_components():
    first = EDITIONS[1]
    counts = len(first.places), len(first.roads), len(first.monsters), len(set(first.missions))
    assert counts == (25, 28, 12, 24)
    lairs = first.encounters
    assert not any(other in lairs for lair in lairs for other in first.neighbours[lair])
    assert all(monster.defence(school) <= 6 for monster in first.monsters for school in SCHOOLS)


def test_a_new_edition_changes_new_games_only(monkeypatch):
    before = shown(opening(GAME, 12))
    loop = Place.ACADEMY, Place.MEADOW, Place.MOOR, Place.MILL, Place.ACADEMY
    second = replace(
        EDITIONS[1],
        highways=(loop,),
        encounters=(Place.MOOR,),
        monsters=(Monster("Wolf", (1, 1, 1)), Monster("Ogre", (2, 2, 2))),
        missions=tuple(Mission(Place.MOOR, Place.MILL, "peat", gold) for gold in range(1, 13)),
        item_copies=5,
        item_bonuses=dict.fromkeys(EDITIONS[1].item_bonuses, 3),
    )
    monkeypatch.setitem(EDITIONS, 2, second)

    match = opening(GAME, 12)
    story, described, board, _ = shown(match)
    assert {wizard.place for wizard in match.state.wizards} <= set(loop)
    assert any("New mission: slay at the Moor and take the peat" in line for line in story)
    assert "Roads: Academy–Meadow–Moor–Mill–Academy." in described
    assert f"{Item.STAFF} (5 left): +3 in every duel." in GAME.sheets(match.view(None))["Shops"]
    assert board != before[2]
    assert shown(opening(GAME, 12, edition=1)) == before
