"""The forms that start a game. Whatever is left out takes its default, so one tap is enough."""

import unicodedata
from typing import Any

from django import forms

from game.cast import CREATURES, LONGEST_NAME, cast
from game.models import Board

DEFAULT_COMPUTERS = 2


class NameField(forms.CharField):
    def __init__(self) -> None:
        too_long = f"A name can have {LONGEST_NAME} letters at most."
        super().__init__(
            required=False, max_length=LONGEST_NAME, error_messages={"max_length": too_long}
        )

    def validate(self, value: str) -> None:
        if any(unicodedata.category(character) in ("Cc", "Cs") for character in value):
            raise forms.ValidationError("A name holds a character that cannot be shown.")


class NumberChoice(forms.TypedChoiceField):
    def __init__(self, numbers: range, default: int, what: str) -> None:
        super().__init__(
            choices=[(number, number) for number in numbers],
            coerce=int,
            required=False,
            initial=default,
            empty_value=default,
            error_messages={"invalid_choice": f"Choose {numbers[0]} to {numbers[-1]} {what}."},
        )


class ComputersForm(forms.Form):
    computers = NumberChoice(range(1, 4), DEFAULT_COMPUTERS, "computers")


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

    def clean_board(self) -> Board:
        board = self.boards.get(self.cleaned_data["board"] or self.default_slug)
        if board is None:
            raise forms.ValidationError("That board is not on offer. Choose another.")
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
            for who in cast(len(CREATURES))
        ]


def _sitter(default: str, *choices: str) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        choices=[(choice, choice.capitalize()) for choice in choices],
        required=False,
        initial=default,
        empty_value=default,
        error_messages={"invalid_choice": f"That seat takes one of: {', '.join(choices)}."},
    )


class PeopleForm(SeatsForm):
    sitter2 = _sitter("person", "person", "computer")
    sitter3 = _sitter("nobody", "person", "computer", "nobody")
    sitter4 = _sitter("nobody", "person", "computer", "nobody")

    @property
    def rows(self) -> list[dict[str, Any]]:
        return self.seat_rows("sitter")

    def taken_seats(self) -> list[tuple[bool, str]]:
        """Whether each is a person, and its name."""
        data = self.cleaned_data
        seats = [(data.get(f"sitter{n}", "person"), data[f"name{n}"]) for n in range(1, 5)]
        return [(sitter == "person", name) for sitter, name in seats if sitter != "nobody"]
