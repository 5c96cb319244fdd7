"""The dice, the wars and the soldiers, which the board and the hand both show."""

from render.duchies import spaces
from render.duchies.layout import CAPTION_Y, CARD_TOP, MUSTER, ROUND, WARS
from render.duchies.pieces import war_mark
from render.kit import BODY, TITLE, WIDTH, Box, Canvas, die, spread, text_width
from render.kit.palette import FADED_INK, GREEN, PAPER, RED
from rules.duchies.components import ARMY
from rules.duchies.spreads import leaders
from rules.duchies.state import Phase, Reveal, View, needed, old_wars
from rules.duchies.words import ballot_text, verdict
from rules.engine import seat_letter


def draw_current_round(canvas: Canvas, view: View) -> None:
    """A seat that has placed its soldiers sees them in place of the latest reveal."""
    _draw_round(canvas, view)
    _draw_wars(canvas, view)
    if view.seat is not None and view.own_orders:
        _draw_caption(canvas, _orders_caption(view))
        spaces.draw_spaces(canvas, view, {view.seat: view.own_orders}, CARD_TOP)
    elif view.reveal:
        _draw_reveal(canvas, view, view.reveal)
    else:
        _draw_caption(canvas, "Place three soldiers. The red spaces are the army.")
        spaces.draw_spaces(canvas, view, {}, CARD_TOP)


def _orders_caption(view: View) -> str:
    if not view.plan:
        return f"Your secret orders for round {view.round}"
    return "Not sealed yet: your old orders stand" if view.sealed else "Not sealed yet"


def _draw_caption(canvas: Canvas, words: str) -> None:
    canvas.text((WIDTH / 2, CAPTION_Y), words, BODY, PAPER)
    canvas.note("caption", Box.around((WIDTH / 2, CAPTION_Y), text_width(words, BODY), 40))


def _draw_round(canvas: Canvas, view: View) -> None:
    y = ROUND.centre[1]
    canvas.note("round", ROUND.inset(6))
    canvas.note("muster", MUSTER.inset(6))
    over = view.phase is Phase.OVER
    canvas.place(die(view.dice.army, 92), (MUSTER.left + 66, y))
    figures = {
        ROUND.centre[0]: ("Rounds", view.round - 1) if over else ("Round", view.round),
        MUSTER.left + 236: ("Game", "over") if over else ("Army needs", needed(view)),
    }
    for x, (name, figure) in figures.items():
        canvas.text((x, y - 40), name, BODY, FADED_INK, bold=False)
        canvas.text((x, y + 22), str(figure), TITLE)


def _draw_wars(canvas: Canvas, view: View) -> None:
    y = WARS.centre[1]
    canvas.place(die(view.dice.war, 92, RED), (WARS.left + 66, y), "war die")
    track = Box(WARS.left + 122, WARS.top, WARS.right - 10, WARS.bottom)
    canvas.note("wars", track.inset(6))
    x = track.centre[0]
    if view.phase is Phase.OVER:
        words = "The last war"
    else:
        words = "War is raging" if old_wars(view) else "War looms" if view.wars else "Peace"
    canvas.text((x, y - 40), words, BODY, RED if view.wars else GREEN)
    step = min(80, int(track.width) // view.last_war)
    ended = view.wars_seen - len(view.wars)
    for index, across in enumerate(spread(view.last_war, x, step)):
        appeared = index < view.wars_seen
        mark = war_mark(step * 9 // 10, appeared=appeared, active=appeared and index >= ended)
        canvas.place(mark, (across, y + 26))


def _draw_reveal(canvas: Canvas, view: View, reveal: Reveal) -> None:
    army = reveal.army
    size = f"army {len(army)}, needed {reveal.needed}"
    if view.ballot:
        _draw_caption(canvas, f"Your secret votes: {ballot_text(view.ballot, seat_letter)}")
    else:
        _draw_caption(canvas, f"Round {reveal.round}: {size}, {verdict(reveal)}")
    if len(army) >= reveal.needed:
        for space in [reveal.action] if reveal.action else leaders(army):
            spaces.mark_space(canvas, space, CARD_TOP)
    spaces.draw_spaces(canvas, view, dict(enumerate(reveal.orders)), CARD_TOP)
    for space in ARMY:
        if space in army:
            spaces.draw_strength(canvas, space, army.count(space), CARD_TOP)
