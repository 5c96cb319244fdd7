import pytest

from tests.cogs.club_month import ClubMonth
from tests.cogs.events import leave_out_boards


async def test_a_month_of_a_club(world, monkeypatch):
    leave_out_boards(monkeypatch)
    club = ClubMonth(world, games_each=1, games=["fruitflies", "kites", "camp"])
    await club.play(days=30)
    assert await club.check() < 2


@pytest.mark.slow
@pytest.mark.timeout(1800)
async def test_two_months_of_a_busy_club(world, monkeypatch):
    leave_out_boards(monkeypatch)
    club = ClubMonth(
        world, games_each=3, games=["ballo", "duchies", "fruitflies", "kites", "valley"]
    )
    await club.play(days=60)
    print(f"\n{await club.check():.2f} buzzes for each of {club.turns} turns")
