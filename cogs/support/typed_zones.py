"""Time zones, as people type them. The names come from tzdata, CLDR and GeoNames."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from itertools import islice
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from cogs.messages.text import folded
from cogs.screens.preferences import COMMON_ZONES
from cogs.support import cities

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2})(?:[:.]?([0-5]\d))?")
_SEASONS = 1, 7
_NAMES_TRIED = 100


def zones_named(typed: str, year: int) -> list[str]:
    """One zone for each kind of clock that the whole of these words could mean."""
    squeezed = folded(typed).replace("−", "-").replace(" ", "")
    if squeezed in ("utc", "gmt"):
        return ["UTC"]
    if offset := _OFFSET.fullmatch(squeezed):
        sign, hours, minutes = offset[1], int(offset[2]), int(offset[3] or 0)
        real = hours <= (14 if sign == "+" else 12) and minutes in (0, 30, 45)
        return [f"UTC{sign}{hours:02}:{minutes:02}"] if real else []
    place, _, region = typed.strip().rpartition("," if "," in typed else " ")
    return _zones_meant(_plain(typed), year) or _within(_plain(place), _plain(region), year)


def suggestions(typed: str, year: int) -> list[str]:
    start = _plain(typed)
    names = (name for name in (*_index(year), *_atlas().named) if name.startswith(start))
    begun = (zone for name in islice(names, _NAMES_TRIED) for zone in _zones_meant(name, year))
    return list(dict.fromkeys([*zones_named(typed, year), *begun]))


def every_kind(year: int) -> list[str]:
    """One zone for each kind of clock."""
    return _distinct(_countries_by_zone(), year)


def is_zone(name: str) -> bool:
    return name == "UTC" or name in _countries_by_zone()


def _zones_meant(name: str, year: int) -> list[str]:
    """A city's other names count only where nothing else is so called, or as its initials."""
    zones, atlas = _index(year).get(name, []), _atlas()
    taken = zones and len(name) > cities.AIRPORT_CODE
    namesakes = atlas.named.get(name) or ([] if taken else atlas.nicknamed(name))
    if not namesakes:
        return zones
    meant = _distinct([*zones, *cities.likely_zones(namesakes, names_a_zone=bool(zones))], year)
    return zones if len(meant) == len(zones) == 1 else meant


def _within(place: str, region: str, year: int) -> list[str]:
    """'Paris, France', or 'Portland, ME'."""
    atlas, country_of = _atlas(), _countries_by_zone()
    states = {code for code, names in atlas.states.items() if region in map(_plain, names)}
    named_by = () if states else _index(year).get(region, ())
    countries = {region.upper(), *(country_of.get(zone) for zone in named_by)}
    there = [
        each
        for each in (*atlas.named.get(place, ()), *atlas.nicknamed(place))
        if each.state in states or country_of.get(each.zone) in countries
    ]
    return _distinct(cities.likely_zones(there), year) if there else []


@cache
def _atlas() -> cities.Atlas:
    return cities.Atlas(_plain)


@cache
def _index(year: int) -> dict[str, list[str]]:
    """Countries and states with their initials, regions, abbreviations and the zones' names."""
    names, abbreviations = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    initials = defaultdict[str, list[str]](list)
    for code, state in _atlas().states.items():
        names[_plain(state.name)] += _atlas().zones_of_state[code]
        initials[_plain(state.initials)] += _atlas().zones_of_state[code]
    for zone, country in _countries_by_zone().items():
        initials[_plain(country)].append(zone)
        for name in _names_of(zone):
            names[_plain(name)].append(zone)
        for month in _SEASONS:
            if (short := _local(zone, year, month).tzname() or "").isalpha():
                abbreviations[_plain(short)].append(zone)
        for name in _region_names(zone):
            abbreviations[_plain(name)].append(zone)
    index = {
        _plain(zone): [zone] for zone in available_timezones() if "/" in zone and "Etc" not in zone
    }
    for code, (country, *others) in get_global("territory_aliases").items():
        if code.isalpha() and not others:  # such as UK and USA
            index[_plain(code)] = _distinct(
                (z for z, c in _countries_by_zone().items() if c == country), year
            )
    index |= {name: _with_summer_time(zones, year) for name, zones in abbreviations.items()}
    for name, zones in initials.items():
        index[name] = _distinct([*index.get(name, ()), *zones], year)
    return index | {name: _distinct(zones, year) for name, zones in names.items()}


def _names_of(zone: str) -> Iterator[str]:
    english, country = Locale("en"), _countries_by_zone()[zone]
    yield zone.rpartition("/")[2]
    yield english.territories.get(country, country)
    yield dict(_table("iso3166.tab"))[country]
    if city := english.time_zones.get(zone, {}).get("city"):
        yield city


def _region_names(zone: str) -> Iterator[str]:
    """Such as 'Eastern Time', 'Eastern' and 'ET'."""
    region = Locale("en").meta_zones.get(get_global("meta_zones").get(zone), {})
    for name in (name for width in ("long", "short") for name in region.get(width, {}).values()):
        yield from (name, name.removesuffix(" Time"))


def _with_summer_time(zones: list[str], year: int) -> list[str]:
    """People say EST all year round, so a region's name implies its summer time, if it has one."""
    changing = {min(kind) for zone in zones if len(set(kind := _offsets(zone, year))) > 1}
    kept = (z for z in zones if len(set(kind := _offsets(z, year))) > 1 or kind[0] not in changing)
    return _distinct(kept, year)


def _distinct(zones: Iterable[str], year: int) -> list[str]:
    people = _atlas().people_in
    best_first = sorted(zones, key=lambda zone: (zone not in COMMON_ZONES, -people[zone], zone))
    kinds: dict[tuple[timedelta, ...], str] = {}
    for zone in best_first:
        kinds.setdefault(_offsets(zone, year), zone)
    return list(kinds.values())


def _offsets(zone: str, year: int) -> tuple[timedelta, ...]:
    return tuple(_local(zone, year, month).utcoffset() or timedelta() for month in _SEASONS)


def _local(zone: str, year: int, month: int) -> datetime:
    return datetime(year, month, 15, tzinfo=ZoneInfo(zone))


@cache
def _countries_by_zone() -> dict[str, str]:
    return {zone: country for country, _, zone, *_ in _table("zone.tab")}


@cache
def _table(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _plain(words: str) -> str:
    return "".join(filter(str.isalnum, re.sub(r"\bsaint\b", "st", folded(words))))
