"""A tournament's standings as a CSV file."""

import csv
import io
from unicodedata import normalize

from hosting.formats import draw
from hosting.model.tournaments import Tournament

_HEADINGS = "Place Number Name Points Games Byes Opposition Wins Hours Withdrawn"
_FORMULA_STARTS = tuple("=+-@\t\r\n")


def standings(tournament: Tournament) -> bytes:
    """With a byte-order mark, by which a spreadsheet knows UTF-8."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEADINGS.split())
    for place, each in enumerate(draw.standings(tournament.draw) if tournament.fixtures else (), 1):
        entrant = tournament.entrant(each.number)
        is_formula = normalize("NFKC", entrant.name).lstrip(" ").startswith(_FORMULA_STARTS)
        name = f"'{entrant.name}" if is_formula else entrant.name
        points, opposition = (round(float(figure), 2) for figure in (each.points, each.opposition))
        record = (
            points,
            each.games,
            each.byes,
            opposition,
            each.wins,
            round(each.time_used / 3600, 1),
        )
        writer.writerow([place, each.number, name, *record, "yes" if entrant.out else ""])
    return file.getvalue().encode("utf-8-sig")
