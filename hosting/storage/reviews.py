"""Reviews, which are worked out once and kept."""

import msgspec

from hosting.results.review import Review
from hosting.storage import rows
from hosting.storage.database import Connection


async def load(db: Connection, table_id: int) -> Review | None:
    found = await rows.values(db, "SELECT review FROM reviews WHERE table_id = ?", table_id)
    return msgspec.json.decode(found[0], type=Review) if found else None


async def save(db: Connection, table_id: int, review: Review) -> None:
    saved = msgspec.json.encode(review).decode()
    await rows.put(db, "reviews", [{"table_id": table_id, "review": saved}])
