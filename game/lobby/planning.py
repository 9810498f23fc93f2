"""The forms that choose a game, its settings and a clock, for a table or for anything like one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from django.forms import FileField, Form
from django.http import Http404, HttpRequest
from django.utils.text import capfirst

from game import games
from game.boards.phrases import translated
from game.engine.errors import SetupError
from game.engine.sentences import gettext_noop
from game.engine.teams import SETTING, in_blocks
from game.games.boards import board_for
from game.lobby import presenters
from game.lobby.forms import TableForm
from game.lobby.models import LastRules
from game.lobby.services.tables import Plan
from game.matches.clocks.forms import ClockForm
from game.matches.errors import ConflictError


def _team_presets(game: str) -> dict[str, dict[str, object]]:
    if not games.ruleset_for(game).takes_teams:
        return {}
    board = board_for(game)
    table = {"seats": 4, "teams": 2, "rival_bots": "normal", "rated": False}
    table |= {"visibility": "unlisted", "starts_itself": True}
    return {
        gettext_noop("Two friends against bots"): {
            **board.against_bots,
            **board.short_match,
            **table,
        }
    }


class Planning:
    """The address names the game and the preset. `lobby/_plan_page.html` draws it."""

    def __init__(
        self,
        request: HttpRequest,
        clock_form: type[ClockForm] = ClockForm,
        last: Sequence[LastRules] = (),
    ) -> None:
        """`last` has the latest first. A preset goes before the settings there."""
        self.game = request.GET.get("game", last[0].game if last else games.flagship())
        if self.game not in games.GAMES:
            raise Http404
        self.board, self.preset = board_for(self.game), request.GET.get("preset", "")
        self.data = request.POST if request.method == "POST" else None
        self.recalled: dict[str, Any] = {each.game: each.values for each in last}.get(self.game, {})
        self.team_presets = _team_presets(self.game)
        preset = dict({**self.board.presets, **self.team_presets}.get(self.preset, {}))
        self.initial = self.recalled.get("table", {}) | preset
        self.clock = clock_form(
            self.data, prefix="clock", initial=self.recalled.get("clock"), label_suffix=""
        )
        self.settings = self.board.settings_form(
            self.data,
            request.FILES if request.method == "POST" else None,
            prefix="settings",
            initial=preset if self.preset else self.recalled.get("settings"),
            label_suffix="",
        )

    def table_form(self, **initial: object) -> TableForm:
        ruleset = games.ruleset_for(self.game)
        return TableForm(
            self.data, ruleset=ruleset, initial=self.initial | initial, label_suffix=""
        )

    def values(self, form: TableForm) -> dict[str, dict[str, object]]:
        """What `LastRules` keeps: all but files and the table's name."""
        return {
            key: {
                field.name: field.value()
                for field in each.visible_fields()
                if field.name != "name"
                and not isinstance(field.field, FileField)
                and field.value() is not None
            }
            for key, each in {"table": form, "clock": self.clock, "settings": self.settings}.items()
        }

    def is_valid_with(self, form: Form) -> bool:
        return all([form.is_valid(), self.clock.is_valid(), self.settings.is_valid()])

    def plan(self, **chosen: Any) -> Plan:
        settings = self.board.raw_settings(self.settings.cleaned_data)
        return Plan(game=self.game, settings=settings, clock=self.clock.clock(), **chosen)

    def table_plan(self, form: TableForm) -> Plan:
        chosen = form.cleaned_data
        plan = self.plan(
            name=chosen["name"],
            size=chosen["seats"],
            visibility=chosen.get("visibility", ""),
            rated=chosen["rated"],
            bonuses=chosen.get("bonuses", False),
            spectators=chosen["spectators"],
            starts_itself=chosen["starts_itself"],
            spectator_delay=chosen.get("spectator_delay") or 0,
        )
        if not chosen.get("teams"):
            return plan
        assert isinstance(plan.settings, dict)
        settings = plan.settings | {SETTING: in_blocks(plan.size, chosen["teams"])}
        return replace(plan, settings=settings, rival_bots=chosen["rival_bots"])

    @contextmanager
    def refusals_on(self, form: Form) -> Iterator[None]:
        """Puts a refusal beside the field that caused it."""
        try:
            yield
        except SetupError as error:
            field = error.place.removeprefix("settings.")
            cause = f"{capfirst(translated(error.cause))}."
            if field in self.settings.fields:
                self.settings.add_error(field, cause)
            elif field == "players" and "seats" in form.fields:
                form.add_error("seats", cause)
            elif field == SETTING and field in form.fields:
                form.add_error(field, cause)
            else:
                form.add_error(None, translated(error))
        except ConflictError as error:
            form.add_error(None, str(error))

    def context(self, form: Form) -> dict[str, object]:
        return {
            "game": self.game,
            "games": presenters.game_cards(),
            "blurb": self.board.blurb,
            "has_maps": self.board.maps is not None,
            "preset": self.preset,
            "presets": [
                *self.board.presets,
                *(self.team_presets if "teams" in form.fields else ()),
            ],
            "recalled": bool(self.recalled),
            "form": form,
            "clock_form": self.clock,
            "settings_form": self.settings,
        }
