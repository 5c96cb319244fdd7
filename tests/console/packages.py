"""Games installed beside Slowplay, for one test."""

import shutil
import sys
from pathlib import Path

import pytest

import bot
from rules import GAMES

ROOT = Path(bot.__file__).parent


class Site:
    """A folder on the path, in which a package counts as installed once it has an entry point."""

    def __init__(self, folder, monkeypatch):
        self.folder, self._patch = folder, monkeypatch
        folder.mkdir()
        monkeypatch.syspath_prepend(folder)

    def add_starter(self, game_id, edits=None, package=None):
        package = self.folder / (package or f"slowplay_{game_id}")
        shutil.copytree(ROOT / "console" / "starter" / "game", package)
        edit(package, {"$id": game_id, "$title": game_id.title()} | (edits or {}))
        self.register(game_id, package.name)
        return package

    def register(self, game_id, package):
        (info := self.folder / f"{package}-1.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[slowplay.games]\n{game_id} = {package}\n")
        self.look_again()

    def remove(self, package):
        shutil.rmtree(self.folder / f"{package}-1.dist-info")
        self.look_again()

    def look_again(self):
        """As a new process would."""
        for name, module in list(sys.modules.items()):
            if str(self.folder) in (getattr(module, "__file__", None) or ""):
                del sys.modules[name]
        self._patch.syspath_prepend(self.folder)
        vars(GAMES).pop("_found", None)


def edit(package, edits):
    for old, new in edits.items():
        files = [*package.glob("*.py"), *package.glob("*.md")]
        (*found,) = (each for each in files if old in each.read_text(encoding="utf-8"))
        assert found, old
        for each in found:
            each.write_text(each.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@pytest.fixture
def site(tmp_path, monkeypatch):
    assert GAMES.left_out == {}
    before, site = vars(GAMES)["_found"], Site(tmp_path / "site", monkeypatch)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield site
    site.look_again()
    vars(GAMES)["_found"] = before
