"""An event's standings as a CSV file."""

import csv
import io
from unicodedata import normalize

from hosting.formats import draw
from hosting.model.tournaments import Tournament

_HEADINGS = "Place Number Name Points Games Opposition Wins Hours Withdrawn"
_FORMULA_STARTS = tuple("=+-@\t\r\n")


def standings(event: Tournament) -> bytes:
    """With a byte-order mark, by which a spreadsheet knows UTF-8."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEADINGS.split())
    for place, each in enumerate(draw.standings(event.draw) if event.fixtures else (), 1):
        entrant = event.entrant(each.number)
        guard = "'" * normalize("NFKC", entrant.name).lstrip(" ").startswith(_FORMULA_STARTS)
        points, opposition = (round(float(figure), 2) for figure in (each.points, each.opposition))
        record = points, len(each.history), opposition, each.wins, round(each.time_used / 3600, 1)
        writer.writerow([place, each.number, guard + entrant.name, *record, "yes" * entrant.out])
    return file.getvalue().encode("utf-8-sig")
