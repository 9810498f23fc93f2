"""What Kisarra's match page asks for on a desktop, as Chromium's log of requests has it."""

from typing import Any

BOARD = ("scene/", "panels/status/", "panels/hint/", "panels/units/")
NEWS = "panels/news/?turn="
SELECTION = "panels/selection/?units="


class Desktop:
    """For one seeded match. At commit bc62d8f, no answer encloses any part of the board."""

    def __init__(self, match: dict[str, Any]) -> None:
        self._encloses_parts = match.get("encloses_parts", False)
        self._id = match["path"].split("/")[2]

    def headers(self, route: str, step: int) -> dict[str, str]:
        if not self._encloses_parts or route not in ("draft/", "send/", "status/"):
            return {}
        if route == "status/":
            return {"Match-Parts": " ".join([*BOARD, f"{NEWS}{step}"]), "Match-Step": str(step)}
        return {"Match-Parts": " ".join(BOARD)}

    def after(self, route: str, step_before: int, step: int) -> list[str]:
        """The match's routes that the answer to one of them leads to."""
        if not route:
            parts = [*BOARD, NEWS]
        elif step != step_before:
            parts = [*BOARD, SELECTION, f"{NEWS}{step - 1}"]
        else:
            parts = [*BOARD, SELECTION] if route in ("draft/", "send/") else []
        replay = [f"replays/{step - 1}/"] if route and step != step_before else []
        return replay if self._encloses_parts else replay + parts

    def around_the_board(self) -> list[str]:
        """What else a page asks for when it opens, besides what its sockets' greetings lead to."""
        return ["/notices/announcements/", f"/chat/{self._id}/?before=", f"/news/{self._id}/"]
