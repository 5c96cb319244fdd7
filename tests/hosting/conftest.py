import pytest

from tests.hosting.club import Club


@pytest.fixture
async def club(tmp_path):
    club = Club(tmp_path / "slowplay.sqlite3")
    await club.open()
    yield club
    await club.close()
