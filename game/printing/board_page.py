"""The first page: the painting with its numbers."""

from reportlab.lib.colors import HexColor
from reportlab.lib.utils import ImageReader

from game.engine.board import Board
from game.painting.geometry import cell_at, geometry_of
from game.painting.scene import paint_scene
from game.painting.sizes import SIZES
from game.printing.lettering import SetText, lettering_for, write_fitted
from game.printing.sheet import DISPLAY, GREEN, Sheet

_TITLE_SIZE, _TITLE_ROOM, _FOOT_ROOM = 34, 74, 24
_NUMBER_SIZE = 25  # in the painting's units
_NUMBER_INK, _NUMBER_HALO = HexColor("#33260f"), HexColor("#fffbee")


def draw_board_page(sheet: Sheet, board: Board, *, picture: ImageReader | None = None) -> None:
    picture = picture or ImageReader(paint_scene(board, SIZES["large"]))
    shape = geometry_of(board)
    room = sheet.top - sheet.bottom - _TITLE_ROOM - _FOOT_ROOM
    scale = min(sheet.width / shape.width, room / shape.height)
    width, height = shape.width * scale, shape.height * scale
    left, bottom = sheet.middle - width / 2, sheet.bottom + _FOOT_ROOM + (room - height) / 2
    sheet.drawImage(picture, left, bottom, width, height)
    _draw_numbers(sheet, board, left, bottom + height, scale)

    title = lettering_for(board.name, DISPLAY) or SetText("Snakes and Ladders", DISPLAY)
    title_left = sheet.middle - min(title.ems * _TITLE_SIZE, sheet.width) / 2
    write_fitted(sheet, title, title_left, bottom + height + 40, _TITLE_SIZE, sheet.width, GREEN)
    facts = f"Snakes and Ladders \N{MIDDLE DOT} {board.squares} squares"
    sheet.centred(f"{facts} \N{MIDDLE DOT} par {board.par}", sheet.middle, bottom + height + 16, 11)
    start = "Start off the board, under square 1, and follow the numbers"
    sheet.centred(f"{start} to {board.squares}.", sheet.middle, bottom - 20, 10)


def _draw_numbers(sheet: Sheet, board: Board, left: float, top: float, scale: float) -> None:
    sheet.setFont(DISPLAY, _NUMBER_SIZE * scale)
    sheet.setFillColor(_NUMBER_INK)
    sheet.setStrokeColor(_NUMBER_HALO)
    sheet.setLineWidth(6 * scale)
    sheet.setLineJoin(1)
    for square in range(1, board.squares + 1):
        cell = cell_at(board, square)
        x, y = left + (cell.left + 7) * scale, top - (cell.top + 29) * scale
        for halo_then_ink in (1, 0):
            # The way of drawing letters would otherwise outlast the string.
            sheet.saveState()
            sheet.drawString(x, y, str(square), mode=halo_then_ink)
            sheet.restoreState()
