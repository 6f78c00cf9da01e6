"""What the editor says about a draft: its faults, or else how it would play."""

from typing import Any

from django.http import HttpRequest

from game.display.odds import lengths_chart
from game.display.overlay import cell_at
from game.engine.board import Board
from game.engine.odds import odds_of
from game.engine.odds.chain import suggested_par
from game.engine.solver.team_sizes import teams_that_can_win
from game.engine.together import PAWN_COUNTS
from game.painting.geometry import geometry_of
from game.studio.draft import Draft
from game.web.limits import SolverRestingError, solver_time


def report_on(request: HttpRequest, draft: Draft) -> dict[str, Any]:
    layout, faults = draft.reading
    report: dict[str, Any] = {"faults": faults, "grid": draft.grid}
    if draft.grid:
        report |= {
            "shape": geometry_of(draft.grid),
            "cells": [cell_at(draft.grid, square) for square in range(1, draft.grid.squares + 1)],
            "faulty_squares": {square for fault in faults for square in fault.squares},
        }
    if layout:
        report |= {
            "layout": layout,
            "odds": odds_of(layout),
            "lengths": lengths_chart(layout),
            "suggested_par": suggested_par(layout),
            "teams": _teams(request, layout),
        }
    return report


def _teams(request: HttpRequest, layout: Board) -> dict[int, bool | None]:
    try:
        with solver_time(request) as give_up:
            return teams_that_can_win(layout, give_up)
    except SolverRestingError:
        return dict.fromkeys(PAWN_COUNTS)
