"""Coming in, sitting down and leaving."""

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from game.models import Chair, Member, Player, Room
from game.painting.creatures import CREATURES
from game.players import Identity
from game.rooms.changes import changing, require_lobby, require_member
from game.rooms.codes import new_code
from game.rooms.errors import RoomClosedError, RoomError
from game.rooms.presence import BRIEFLY
from game.rooms.reading import visit_by_code
from game.rooms.visits import Visit
from game.rooms.waits import take_seats_back

MOST_MEMBERS = 100


def open_room(
    player: Player,
    mode: str,
    *,
    name: str = "",
    creature: str = "",
    board: str = "",
    form_key: str = "",
) -> Room:
    """The caller holds the player, so that the same form sent twice finds one room."""
    own = Room.objects.filter(members__player=player, members__chairs__form_key=form_key)
    if form_key and (room := own.filter(mode=mode, game=None).first()):
        return room
    room = _new_room(mode, {"board": board} if board else {})
    until = room.changed_at + BRIEFLY
    host = room.members.create(player=player, name=name, is_host=True, here_until=until)
    host.chairs.create(creature=creature or CREATURES[0], name=name, form_key=form_key)
    return room


def _new_room(mode: str, choices: dict[str, str]) -> Room:
    code = new_code()
    try:
        with transaction.atomic():
            return Room.objects.create(code=code, mode=mode, choices=choices)
    except IntegrityError:
        return _new_room(mode, choices)


def _as_player(visit: Visit, player: Player) -> Visit:
    """For somebody whom the request did not know, such as a guest who has only just been made."""
    found = visit_by_code(visit.room.code, Identity("id", player.pk))
    if found is None:
        raise RoomClosedError
    return found


def join(
    visit: Visit, player: Player, *, name: str = "", creature: str = "", watch: bool = False
) -> None:
    """With a chair if one is to be had, whether or not it is that creature's. Else they watch."""
    with changing(_as_player(visit, player)) as visit:
        if visit.me:
            return
        if obstacle := obstacle_at_the_door(visit, player):
            raise RoomError(obstacle)
        until = visit.now + BRIEFLY
        if kept := kept_for(visit, player):
            Member.objects.filter(pk=kept.pk).update(has_left=False, here_until=until)
            take_seats_back(visit, kept)
            return
        me = visit.room.members.create(
            player=player, name=name, is_host=not visit.members, here_until=until
        )
        if not (watch or visit.game) and (free := _free_creature(visit, creature)):
            me.chairs.create(creature=free, name=name)


def kept_for(visit: Visit, player: Player | None) -> Member | None:
    """Their place, if they left during the game under way."""
    theirs = (each for each in visit.members if player and each.player_id == player.pk)
    return next(theirs, None)


def obstacle_at_the_door(visit: Visit, player: Player | None) -> str:
    """Why they cannot come in; empty if they can."""
    if visit.is_barred:
        return _("The host has taken you out of this room.")
    if kept_for(visit, player):
        return ""
    if visit.room.is_locked:
        return _("This room is locked. Ask the host to unlock it.")
    if len(visit.members) >= MOST_MEMBERS:
        return _("This room is full: it holds {most} screens.").format(most=MOST_MEMBERS)
    return ""


def _free_creature(visit: Visit, wanted: str) -> str | None:
    free = [creature for creature in CREATURES if visit.chair_of(creature) is None]
    return wanted if wanted in free else next(iter(free), None)


def sit(visit: Visit, *, name: str = "", creature: str = "", form_key: str = "") -> None:
    """For a watcher, or for another child on the same device."""
    with changing(visit) as visit:
        me = require_member(visit)
        if any(
            chair.creature == creature or (form_key and chair.form_key == form_key)
            for chair in visit.my_chairs
        ):
            return
        require_lobby(visit)
        free = _free_creature(visit, creature)
        if free is None:
            raise RoomError(_("All four seats are taken."))
        me.chairs.create(creature=free, name=name, form_key=form_key)


def change_chair(visit: Visit, creature: str, *, name: str, new_creature: str) -> None:
    """One of the visitor's own. It keeps its wins."""
    with changing(visit) as visit:
        require_lobby(visit)
        chair, other = _own_chair(visit, creature), visit.chair_of(new_creature)
        if chair is None:
            return
        if other not in (None, chair):
            raise RoomError(_("Somebody has just taken that creature. Choose another."))
        Chair.objects.filter(pk=chair.pk).update(name=name, creature=new_creature)
        Member.objects.filter(pk=chair.member_id, name=chair.name).update(name=name)


def stand_up(visit: Visit, creature: str) -> None:
    with changing(visit) as visit:
        require_lobby(visit)
        if chair := _own_chair(visit, creature):
            Member.objects.filter(pk=chair.member_id).update(name=chair.name)
            chair.delete()


def _own_chair(visit: Visit, creature: str) -> Chair | None:
    """None for a free one, as the second tap finds it."""
    chair = visit.chair_of(creature)
    if chair and chair.member != visit.me:
        raise RoomError(_("That is somebody else’s seat."))
    return chair


def leave(visit: Visit) -> None:
    """A game under way stays theirs, and the others may play for them."""
    with changing(visit) as visit:
        me = visit.me
        if me is None:
            return
        others = [member for member in visit.members if member != me and not member.has_left]
        if not others:
            _empty(visit)
            return
        if me.is_host:
            heir = max(others, key=lambda each: (bool(visit.chairs_of(each)), visit.is_here(each)))
            Member.objects.filter(pk=heir.pk).update(is_host=True)
        if visit.game and visit.my_chairs:
            me.has_left, me.is_host, me.here_until = True, False, visit.now
            me.save()
            me.chairs.update(is_covered=True)
        else:
            me.delete()


def _empty(visit: Visit) -> None:
    """Whoever comes next is the host of an open room, and finds nothing of the last people's."""
    room = visit.room
    room.members.filter(is_removed=False).delete()
    room.is_locked, room.game_id, room.last_game_id = False, None, None
    room.team_wins = room.computer_wins = 0
