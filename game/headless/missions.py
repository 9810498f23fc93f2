"""Plays a mission with no database, exactly as the site does."""

from typing import Any

from game.engine.codec import plain
from game.engine.missions.format import Hint, Mission
from game.engine.missions.hints import hint_for
from game.engine.missions.judging import judge
from game.engine.randomness import bot_rng, start_rng, step_rng
from game.games import ruleset_for
from game.games.missions import kit_for, player_for


class Attempt:
    """It always stands at a step that waits for the player, or at the end."""

    def __init__(self, game: str, mission: Mission) -> None:
        """Raises SetupError."""
        self.mission, self.ruleset, self.kit = mission, ruleset_for(game), kit_for(game)
        others = (seat for seat in range(mission.seats) if seat != mission.seat)
        self._rivals = {seat: player_for(game, mission.rival_in(seat)) for seat in others}
        settings = self.ruleset.parse_settings(mission.settings, mission.seats)
        rng = start_rng(mission.seed)
        self.state = (
            self.ruleset.start(settings, mission.seats, rng)
            if mission.position is None
            else self.ruleset.from_position(settings, mission.seats, mission.position, rng)
        )
        self.steps_played = 0
        self.events: list[Any] = []
        self.progress = judge(self.ruleset, self.kit, mission, None, self.state)
        self._let_rivals_play()

    @property
    def view(self) -> Any:
        return self.ruleset.view(self.state, self.mission.seat)

    def hint(self, raw_draft: object = None) -> Hint | None:
        view = self.view
        return hint_for(
            self.mission, self.progress, self.kit.survey(view, self._checked(view, raw_draft))
        )

    def play(self, raw_orders: object = None) -> None:
        """None sends the default orders. Raises OrdersError. `events` has all that follows."""
        own = self._checked(self.view, raw_orders)
        self.events = []
        self._resolve({self.mission.seat: own})
        self._judge()
        self._let_rivals_play()

    def _checked(self, view: object, raw: object) -> Any:
        if raw is None:
            return self.ruleset.default_orders(view)
        return self.ruleset.parse_orders(view, raw)

    def _let_rivals_play(self) -> None:
        awaited = self.ruleset.waiting_on
        while not self.progress.over and self.mission.seat not in (before := awaited(self.state)):
            self._resolve({})
            # The site stores and judges a bot's run of actions as one.
            if not self.ruleset.sequential or awaited(self.state) != before:
                self._judge()

    def _resolve(self, orders: dict[int, Any]) -> None:
        ruleset, seed, step = self.ruleset, self.mission.seed, self.steps_played + 1
        for seat in ruleset.waiting_on(self.state):
            if seat not in orders:
                view = ruleset.view(self.state, seat)
                wanted = self._rivals[seat](view, bot_rng(seed, step, seat))
                orders[seat] = ruleset.parse_orders(view, plain(wanted))
        resolution = ruleset.resolve(self.state, dict(sorted(orders.items())), step_rng(seed, step))
        self.state, self.steps_played = resolution.state, step
        self.events += resolution.events

    def _judge(self) -> None:
        self.progress = judge(self.ruleset, self.kit, self.mission, self.progress, self.state)
