"""The game in docs/adding-a-game.md, loaded from the page itself."""

import re
import sys
from pathlib import Path
from types import ModuleType

PAGE = Path(__file__).parents[2] / "docs" / "adding-a-game.md"
LISTING = re.compile(r"^`(\S+?)(?:/__init__)?\.py`\n\n```python\n(.*?)^```", re.M | re.S)

for path, code in LISTING.findall(PAGE.read_text(encoding="utf-8")):
    module = sys.modules[path.replace("/", ".")] = ModuleType(path.replace("/", "."))
    exec(compile(code, f"{PAGE.name}: {path}", "exec"), vars(module))

EXAMPLE = sys.modules["rules.pig"].GAME
