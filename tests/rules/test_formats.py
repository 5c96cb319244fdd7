"""A game cannot change under its stored tables without an upgrade step."""

from pathlib import Path

import pytest

from rules import GAMES
from tests.rules import formats

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def committed(game, version):
    return Path(__file__).with_name(game.id) / "formats" / f"{version}.txt"


def test_the_game_is_as_its_version_was_committed(game, request):
    """If this fails, docs/changing-a-game.md says what to do. --rewrite replaces no file."""
    lines, path = formats.describe(game), committed(game, game.version)
    if request.config.getoption("--rewrite") and not path.exists():
        formats.write(path, lines)
    assert lines == formats.read(path)


def test_each_step_owns_up_to_what_it_changes(game):
    for version, step in enumerate(game.upgrades, 1):
        before, after = (formats.read(committed(game, each)) for each in (version, version + 1))
        changed = {line.split()[0] for line in before if before[line] != after.get(line)}
        assert "components" not in changed, "add an edition, and leave the old ones as they are"
        if "play" in changed:
            renames_keys = step.key != type(step)().key
            assert step.rule_change or step.assumed or renames_keys, "say what changed"
        if step.storage_only:
            assert not changed & {"play", "keys"}
