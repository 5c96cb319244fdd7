"""The board, the hand and the question in words."""

from cogs.messages import text
from cogs.screens import reading
from cogs.support.typed_moves import labels
from tests.cogs.world import answer, words


async def test_the_hand_the_text_twin_and_the_collections(world, dealt):
    first, _ = dealt
    state = (await world.table()).match.state
    hand = (await first.user.slash("hand")).response
    assert all(str(wind) in words(hand) for wind in state.hands[0])
    assert state.missions[0] in hand.attachments[0].description
    twin = answer(await world.click(world.dev, world.posts()[-1], "As text"))
    assert all(f"{leaf} on {square}" in twin for square, leaf in state.yard)
    assert "discarded" in answer(await world.click(world.dev, world.posts()[-1], "Collections"))


async def test_text_only_players_get_the_board_in_words(world, dealt):
    first, _ = dealt
    await world.select(first, (await first.user.slash("settings")).response, "setting:text", "1")
    panel = await world.panel(first)
    assert panel.attachments == []
    assert "Children:" in words(panel)


async def test_as_text_holds_the_hand(world, dealt):
    first, _ = dealt
    twin = answer(await world.click(first, await world.panel(first), "As text"))
    assert all(str(wind) in twin for wind in (await world.table()).match.state.hands[0])


async def test_the_board_as_text_includes_the_move_so_far(club):
    table = await club.start("blobs", 2)
    while not table.match.drafts[seat := next(iter(table.match.waiting))]:
        table = await club.move(table, seat)
    so_far = text.named(table, table.game.describe(table.match.draft(seat).view))
    assert so_far != text.named(table, table.game.describe(table.match.view(seat)))
    assert reading.text_twin(table, seat).cards[0].text == so_far


async def test_as_text_has_the_question_and_every_choice(world):
    await world.start("leaves")
    person, table = await world.to_move(), await world.table()
    twin = answer(await world.click(person, await world.panel(person), "As text"))
    draft = table.match.draft(table.seat_of(person.id))
    assert draft.offer.decision.question(draft.view) in twin
    assert all(each in twin for each in labels(table, table.seat_of(person.id)).values())
