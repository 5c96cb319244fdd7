"""Typed time zones and quiet hours are understood or refused, and never guessed."""

import pytest

from cogs.support.typed_hours import quiet_hours
from cogs.support.typed_zones import zones_named
from hosting.model.errors import Refusal
from tests.cogs.world import answer, words


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("est", ["America/New_York"]),
        ("BST", ["Europe/London"]),
        ("Eastern Time", ["America/New_York"]),
        ("Spain", ["Europe/Madrid", "Atlantic/Canary"]),
        ("UK", ["Europe/London"]),
        (" japan ", ["Asia/Tokyo"]),
        ("São Paulo", ["America/Sao_Paulo"]),
        ("europe/paris", ["Europe/Paris"]),
        ("UTC+2", ["UTC+02:00"]),
        ("GMT − 3:30", ["UTC-03:30"]),
        *[(each, ["Asia/Kolkata"]) for each in ("Mumbai", "delhi", "Bombay")],
        *[(each, ["America/Los_Angeles"]) for each in ("San Francisco", "Seattle", "California")],
        *[(each, ["Europe/London"]) for each in ("England", "London", "Birmingham, UK")],
        *[(each, ["Europe/Berlin"]) for each in ("Munich", "MÜNCHEN")],
        *[(each, ["Europe/Paris"]) for each in ("Paris", "Paris, France", "paris,fr")],
        *[(each, ["America/New_York"]) for each in ("NYC", "Portland, ME", "Portland, Maine")],
        *[(each, ["Europe/Moscow"]) for each in ("St. Petersburg, RU", "saint petersburg russia")],
        *[(each, ["Europe/Berlin"]) for each in ("Frankfurt", "Frankfurt, Germany", "Bremen")],
        *[(each, ["Europe/London"]) for each in ("Newcastle, UK", "Stoke")],
        *[(each, ["America/Toronto"]) for each in ("London, Ontario", "toronto on", "Quebec")],
        *[(each, ["Australia/Perth"]) for each in ("Perth, WA", "Western Australia")],
        *[(each, ["America/Edmonton"]) for each in ("AB", "Alberta")],
        ("QLD", ["Australia/Brisbane"]),
        ("Goa", []),  # it is also the code of Genoa's airport
        ("Seville", ["Europe/Madrid"]),
        ("Wroclaw", ["Europe/Warsaw"]),
        ("Queensland", ["Australia/Brisbane"]),
        *[(each, ["America/New_York"]) for each in ("St Petersburg, FL", "portland maine")],
        ("birmingham uk", ["Europe/London"]),
        ("Beijing", ["Asia/Shanghai"]),
        ("KST", ["Asia/Seoul"]),
        ("London, Canada", ["America/Toronto"]),
        ("Paris, Texas", ["America/Chicago"]),
        ("Paris, Japan", []),
        ("Birmingham", ["Europe/London", "America/Chicago"]),
        ("Portland", ["America/New_York", "America/Los_Angeles"]),
        ("Georgia", ["America/New_York", "Asia/Tbilisi"]),
        *[(each, []) for each in ("UTC+15", "???")],
        ("Angeles City Centre", []),
    ],
)
def test_time_zones(typed, zones):
    assert zones_named(typed, 2027) == zones


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("St. Petersburg", {"Europe/Moscow", "America/New_York"}),
        ("Alexandria", {"Africa/Cairo", "America/New_York"}),
        ("Ontario", {"America/Toronto", "America/Los_Angeles"}),
        ("Hull", {"Europe/London", "America/Toronto"}),
        ("Newcastle", {"Europe/London", "Australia/Sydney"}),
        ("WA", {"America/Los_Angeles", "Australia/Perth"}),
        ("PA", {"America/New_York", "America/Panama"}),
        ("CT", {"America/New_York", "America/Chicago"}),
        ("LA", {"America/Los_Angeles", "America/Chicago"}),
        ("U.S.", {"America/New_York", "America/Los_Angeles"}),
        ("NZ", {"Pacific/Auckland"}),
        ("Bali", {"Asia/Makassar", "Asia/Kolkata"}),
        ("Victoria", {"Australia/Melbourne", "America/Vancouver"}),
    ],
)
def test_a_name_that_many_people_would_mean_another_way_is_asked_about(typed, meant):
    assert meant <= set(zones_named(typed, 2027))


def test_a_city_keeps_its_own_zone_although_a_namesake_has_the_same_clock_this_year():
    assert zones_named("Vancouver", 2025) == ["America/Vancouver"]


def test_part_of_a_word_is_no_zone():
    assert zones_named("MST", 2027)[0] == "America/Denver"
    assert all(zone.startswith("America") for zone in zones_named("MST", 2027))


@pytest.mark.parametrize(
    ("typed", "start", "end"),
    [
        *[
            (each, 23, 8)
            for each in ("23:00-08:00", "23 – 8", "2300-0800", "11PM to 8am", "23.00-8.00")
        ],
        ("11-7", 23, 7),
        ("12-8am", 0, 8),
        ("midnight to 8am", 0, 8),
        ("1-8", 1, 8),
        ("from 1 until 3 p.m.", 13, 15),
    ],
)
def test_quiet_hours(typed, start, end):
    assert quiet_hours(typed) == (start * 60, end * 60)


@pytest.mark.parametrize(
    "typed", ["late", "25-8", "13pm-8am", "23:70-8", "10-10", "9-9", "10pm-11"]
)
def test_unclear_quiet_hours_are_refused(typed):
    with pytest.raises(Refusal, match="23:00-08:00"):
        quiet_hours(typed)


async def test_the_reply_gives_the_zone_and_the_local_time_and_keeps_what_was_understood(world):
    ask = world.ann.user
    assert "need your time zone" in answer(await ask.slash("settings", quiet_hours="22-7"))
    (found,) = await ask.autocomplete("settings", "time_zone", "new yo")
    assert found["value"] == "America/New_York"
    reply = answer(await ask.slash("settings", time_zone="UTC+5:30", quiet_hours="09:00-08:00"))
    for expected in ("12 hours at most", "UTC+05:30, where it is now 05:30", "From 22:00 to 07:00"):
        assert expected in reply
    picker = (await ask.slash("settings", time_zone="Atlantis City")).response
    assert (await world.hosting.players.get(ask.id)).time_zone == "UTC+05:30"
    await world.click(world.ann, picker, "Thu 05:30 · Asia/Kolkata")
    assert "Asia/Kolkata, where it is now 05:30" in words(picker)
