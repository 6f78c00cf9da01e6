"""The seven roles of Together. Each has one ability, which works once a game."""

from enum import StrEnum


class Role(StrEnum):
    PUSHER = "pusher"
    SPRINTER = "sprinter"
    BANKER = "banker"
    ANCHOR = "anchor"
    CARTOGRAPHER = "cartographer"
    DUPLICATOR = "duplicator"
    INSURER = "insurer"
