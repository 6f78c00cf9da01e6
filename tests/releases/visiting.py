"""A visitor to the sample site, who uses only its addresses and commands."""

import json
import re
from datetime import UTC, datetime
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

import time_machine
from django.core.management import call_command
from django.test import Client

PASSWORD = "marigold-path"
LAST_DAY = 6


def on_june(day, hour=12):
    return time_machine.travel(datetime(2026, 6, day, hour, tzinfo=UTC), tick=True)


def _printed_by(command, *arguments):
    output = StringIO()
    call_command(command, *arguments, stdout=output)
    return output.getvalue()


def output_of(command, *arguments):
    return json.loads(_printed_by(command, *arguments))


def printed_for(text, command, *flags):
    """By a command that reads a file, when the file holds this text."""
    with TemporaryDirectory() as folder:
        file = Path(folder) / "file.json"
        file.write_text(text, encoding="utf-8")
        return _printed_by(command, file, *flags)


def fewest_cards(record):
    """The actions that win a team's game from its start."""
    roles = ",".join(role or "none" for role in record["roles"])
    flags = "--roles", roles, "--leash", record["leash"], "--fewest", "--json"
    return json.loads(printed_for(json.dumps(record["board"]), "solve", *flags))["actions"]


class Visitor:
    def __init__(self, cookies=None):
        self._client = Client(SERVER_NAME="localhost")
        self._client.cookies.load(cookies or {})

    @property
    def cookies(self):
        return {name: cookie.value for name, cookie in self._client.cookies.items() if cookie.value}

    def get(self, address, **query):
        response = self._client.get(address, query)
        assert response.status_code == 200, (address, response.status_code)
        return response

    def post(self, address, **form):
        """Where the form leads, such as a new game's address."""
        response = self._client.post(address, form)
        assert response.status_code == 302, (address, form, response.status_code)
        return response.url

    def record(self, game):
        return self.get(f"{game}record.json").json()

    def send(self, game, ending, **form):
        version = re.search(r'name="version"\s+value="(\d+)"', self.get(game).text)[1]
        self.post(f"{game}{ending}/", version=version, **form)
        return game

    def roll(self, game, times):
        for _ in range(times):
            self.send(game, "roll")
        return game

    def finish(self, game):
        while "result" not in self.record(game):
            self.send(game, "roll")
        return game

    def play(self, game, *actions):
        for action in actions:
            self.send(game, "move", action=action)
        return game

    def ask(self, game, *kinds_of_help):
        for kind in kinds_of_help:
            self.send(game, "move", help=kind)
        return game

    def win(self, game):
        return self.play(game, *fewest_cards(self.record(game)))

    def lose(self, game):
        """By the highest card each time, which soon snaps the leash."""
        while "result" not in self.record(game):
            cards = re.findall(r'name="action"\s+value="(\d)"', self.get(game).text)
            self.play(game, max(cards))
        assert self.record(game)["result"]["outcome"] == "lost"
        return game
