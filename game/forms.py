"""The forms that start a game. Whatever is left out takes its default, so one tap is enough."""

import random
import secrets
import unicodedata
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.display.characters import characters
from game.display.roles import ROLE_NAMES
from game.engine.errors import RulesError
from game.engine.formats.records import read_role
from game.engine.together import DEFAULT_LEASH, LEASHES, PAWN_COUNTS, Together
from game.engine.together.roles import Role
from game.models import Board
from game.painting.creatures import CREATURES
from game.play.seats import LONGEST_NAME

DEFAULT_COMPUTERS = 2


class NameField(forms.CharField):
    def __init__(self) -> None:
        too_long = _("A name can have %(limit_value)d letters at most.")
        super().__init__(
            required=False, max_length=LONGEST_NAME, error_messages={"max_length": too_long}
        )

    def validate(self, value: str) -> None:
        if any(unicodedata.category(character) in ("Cc", "Cs") for character in value):
            raise forms.ValidationError(_("A name holds a character that cannot be shown."))


class NumberChoice(forms.TypedChoiceField):
    """`refusal` is a whole message, with {least} and {most}. `what` alone gives an English one."""

    def __init__(
        self, numbers: range, default: int, what: str = "", *, refusal: StrOrPromise = ""
    ) -> None:
        refusal = refusal or "Choose {least} to {most} {what}."
        words = format_lazy(refusal, least=numbers[0], most=numbers[-1], what=what)
        super().__init__(
            choices=[(number, number) for number in numbers],
            coerce=int,
            required=False,
            initial=default,
            error_messages={"invalid_choice": words},
        )

    def clean(self, value: Any) -> Any:
        return super().clean(value or self.initial)


class ComputersForm(forms.Form):
    computers = NumberChoice(
        range(1, 4), DEFAULT_COMPUTERS, refusal=_("Choose {least} to {most} computers.")
    )


class BoardForm(forms.Form):
    board = forms.CharField(required=False)
    default_slug = ""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.boards = {board.slug: board for board in Board.objects.listed()}
        if self.default_slug not in self.boards:
            self.default_slug = next(iter(self.boards), "")

    @property
    def chosen_slug(self) -> str:
        slug = self["board"].value()
        return slug if slug in self.boards else self.default_slug

    @property
    def chosen_board(self) -> Board | None:
        return self.boards.get(self.chosen_slug)

    def clean_board(self) -> Board:
        board = self.boards.get(self.cleaned_data["board"] or self.default_slug)
        if board is None:
            raise forms.ValidationError(_("That board is not on offer. Choose another."))
        return board


class RaceForm(BoardForm, ComputersForm):
    pass


class SeatsForm(BoardForm):
    """A board, and a name for each of the four seats."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for number in range(1, len(CREATURES) + 1):
            self.fields[f"name{number}"] = NameField()

    def seat_rows(self, *prefixes: str) -> list[dict[str, Any]]:
        return [
            {"who": who}
            | {
                prefix: self[f"{prefix}{who.seat + 1}"]
                for prefix in ("name", *prefixes)
                if f"{prefix}{who.seat + 1}" in self.fields
            }
            for who in characters(len(CREATURES))
        ]


_LABELS: dict[str, StrOrPromise] = {
    "person": _("Person"),
    "computer": _("Computer"),
    "nobody": _("Nobody"),
    "none": _("None"),
    "chosen": _("Chosen"),
    "dealt": _("Dealt"),
    **{role.value: name for role, name in ROLE_NAMES.items()},
}


def _one_of(*choices: str) -> forms.TypedChoiceField:
    """The first is the default."""
    refusal = format_lazy(_("Choose one of: {choices}."), choices=", ".join(choices))
    return forms.TypedChoiceField(
        choices=[(choice, _LABELS[choice]) for choice in choices],
        required=False,
        initial=choices[0],
        empty_value=choices[0],
        error_messages={"invalid_choice": refusal},
    )


class PeopleForm(SeatsForm):
    sitter2 = _one_of("person", "computer")
    sitter3 = _one_of("nobody", "person", "computer")
    sitter4 = _one_of("nobody", "person", "computer")

    @property
    def rows(self) -> list[dict[str, Any]]:
        return self.seat_rows("sitter")

    def taken_seats(self) -> list[tuple[bool, str]]:
        """Whether each is a person, and its name."""
        data = self.cleaned_data
        seats = [(data.get(f"sitter{n}", "person"), data[f"name{n}"]) for n in range(1, 5)]
        return [(sitter == "person", name) for sitter, name in seats if sitter != "nobody"]


class TogetherForm(SeatsForm):
    default_slug = "meadow"

    pawns = NumberChoice(PAWN_COUNTS, 2, refusal=_("Choose {least} to {most} pawns."))
    leash = NumberChoice(
        LEASHES, DEFAULT_LEASH, refusal=_("Choose {least} to {most} squares for the leash.")
    )
    roles = _one_of("none", "chosen", "dealt")
    # The deal is fixed when the page is drawn, so that its verdict is about the real team.
    deal = forms.CharField(required=False, max_length=32, initial=lambda: secrets.token_hex(8))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for number in range(1, len(CREATURES) + 1):
            self.fields[f"role{number}"] = _one_of("none", *Role)

    @property
    def rows(self) -> list[dict[str, Any]]:
        return self.seat_rows("role")

    def clean(self) -> dict[str, Any]:
        """Adds the `team` and its `names`."""
        data = self.cleaned_data
        if self.errors:
            return data
        numbers = range(1, data["pawns"] + 1)
        roles: list[Role | None] = [None] * len(numbers)
        if data["roles"] == "dealt":
            roles = [*random.Random(data["deal"] or None).sample(list(Role), len(numbers))]
        elif data["roles"] == "chosen":
            roles = [read_role(data[f"role{number}"]) for number in numbers]
        try:
            team = Together(data["board"].current.layout, tuple(roles), data["leash"])
        except RulesError as error:
            raise forms.ValidationError(str(error)) from None
        return data | {"team": team, "names": [data[f"name{number}"] for number in numbers]}
