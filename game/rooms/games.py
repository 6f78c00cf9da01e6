"""Starting a room's game, starting another, and going back to the lobby."""

from collections.abc import Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from game.display.house_rules import objection_to
from game.engine.house_rules import read_house_rules
from game.engine.race import SEAT_COUNTS
from game.engine.together import PAWN_COUNTS
from game.engine.together.roles import Role
from game.models import ROOM_OCCASION, Board, Chair, Game, Room
from game.names import ROLE_NAMES
from game.painting.creatures import CREATURES
from game.play.modes import play_of
from game.play.race import start_race
from game.play.together import start_together
from game.rooms.changes import changing, require_host, require_player
from game.rooms.choices import Choices, choices_of
from game.rooms.errors import RoomError
from game.rooms.visits import Visit

_TEAMS_BOARD = "meadow"


def start(visit: Visit) -> None:
    with changing(visit) as visit:
        require_host(visit)
        if visit.game is None:
            _begin(visit)


def rematch(visit: Visit, after: UUID) -> None:
    """However many ask for one after the same game, there is one."""
    with changing(visit) as visit:
        _require_a_say(visit)
        if visit.room.game_id == after and visit.is_game_over:
            _put_the_game_away(visit)
            _begin(visit)


def back_to_lobby(visit: Visit, after: UUID) -> None:
    """Only the host can end a game that is under way."""
    with changing(visit) as visit:
        _require_a_say(visit)
        if visit.room.game_id == after:
            if not visit.is_game_over:
                require_host(visit)
            _put_the_game_away(visit)


def board_of(room: Room) -> Board | None:
    """None if the one that was chosen is no longer on offer."""
    if chosen := choices_of(room).board:
        return Board.objects.playable().filter(slug=chosen).first()
    boards = {board.slug: board for board in Board.objects.listed()}
    usual = boards.get(_TEAMS_BOARD) if room.mode == Game.Mode.TOGETHER else None
    return usual or next(iter(boards.values()), None)


def computers_for(chairs: Sequence[Chair], choices: Choices) -> list[str]:
    """The creatures that computers would play."""
    taken = {chair.creature for chair in chairs}
    free = [creature for creature in CREATURES if creature not in taken]
    return free[: max(choices.computers, min(SEAT_COUNTS) - len(chairs))]


def obstacle_to_starting(visit: Visit, board: Board | None) -> str:
    """Why a game cannot begin just now on `board_of` its room; empty if it can."""
    if board is None:
        return _("That board is not on offer. Choose another.")
    if not visit.chairs:
        return _("Nobody has taken a seat yet.")
    if visit.room.mode == Game.Mode.RACE:
        rules = read_house_rules(choices_of(visit.room).house_rules)
        return objection_to(rules, board.current.layout)
    if len(visit.chairs) < min(PAWN_COUNTS):
        return _("A team takes two. Wait for somebody, or add a player here.")
    return _objection_to_roles(visit)


def _objection_to_roles(visit: Visit) -> str:
    """Roles go by creature, so two may come to be alike when somebody sits down."""
    roles = [choices_of(visit.room).roles.get(chair.creature) for chair in visit.chairs]
    shared = next((role for role in roles if role and roles.count(role) > 1), None)
    words = _("Two players have the same role: {role}. Change one of them.")
    return words.format(role=ROLE_NAMES[Role(shared)]) if shared else ""


def _require_a_say(visit: Visit) -> None:
    if not visit.is_host:
        require_player(visit)


def _put_the_game_away(visit: Visit) -> None:
    """It stays in its players' history, but nobody is asked to go on with it."""
    if game := visit.game:
        play_of(game).accept_loss()
        game.seats.update(dismissed_version=game.version)
    visit.room.last_game_id, visit.room.game_id = visit.room.game_id, None
    visit.room.members.filter(has_left=True, is_removed=False).delete()
    visit.chairs = [chair for chair in visit.chairs if not chair.member.has_left]


def _begin(visit: Visit) -> None:
    room, board = visit.room, board_of(visit.room)
    obstacle = obstacle_to_starting(visit, board)
    if obstacle or board is None:
        raise RoomError(obstacle)
    game = (_new_race if room.mode == Game.Mode.RACE else _new_team)(visit, board)
    creatures = _order_of_play(visit)
    for chair in visit.chairs:
        seat = game.seats.filter(number=creatures.index(chair.creature))
        seat.update(player=chair.member.player_id)
    Chair.objects.filter(member__room=room).update(is_covered=False)
    room.game_id, room.turn_began_at, room.hold_ends_at = game.pk, visit.now, None
    room.raised_hands, room.plan, room.suggestions = [], {}, {}


def _order_of_play(visit: Visit) -> list[str]:
    """Round the creatures from the first person: the rules want one to begin."""
    playing = [chair.creature for chair in visit.chairs]
    if visit.room.mode == Game.Mode.RACE:
        playing += computers_for(visit.chairs, choices_of(visit.room))
    first = CREATURES.index(playing[0])
    return [each for each in CREATURES[first:] + CREATURES[:first] if each in playing]


def _new_race(visit: Visit, board: Board) -> Game:
    creatures = _order_of_play(visit)
    chairs = [visit.chair_of(creature) for creature in creatures]
    return start_race(
        visit.chairs[0].member.player,
        board.current,
        len(creatures),
        people=[seat for seat, chair in enumerate(chairs) if chair],
        names=[chair.name if chair else "" for chair in chairs],
        creatures=creatures,
        house_rules=choices_of(visit.room).house_rules,
        occasion=ROOM_OCCASION,
    )


def _new_team(visit: Visit, board: Board) -> Game:
    choices = choices_of(visit.room)
    return start_together(
        visit.chairs[0].member.player,
        board.current,
        [choices.roles.get(chair.creature) for chair in visit.chairs],
        choices.leash,
        names=[chair.name for chair in visit.chairs],
        creatures=[chair.creature for chair in visit.chairs],
        occasion=ROOM_OCCASION,
        helper=choices.helper,
        accept_losses=False,
    )
