from typing import Any

from game.accounts.following import pages_group
from game.lobby import selectors
from game.lobby.groups import table_group
from game.matches.push import LOBBY, account_group
from game.realtime.consumers import ChangesConsumer


class AccountConsumer(ChangesConsumer):
    def groups_for(self, user: Any, **route: Any) -> list[str]:
        return [pages_group(user.pk)] if user.is_authenticated else []


class LobbyConsumer(ChangesConsumer):
    def groups_for(self, user: Any, **route: Any) -> list[str]:
        return [LOBBY, account_group(user.pk)] if user.is_authenticated else [LOBBY]


class TableConsumer(ChangesConsumer):
    """Open to whoever may see the table's page."""

    def groups_for(self, user: Any, **route: Any) -> list[str]:
        table = selectors.find_table(route["table_id"], user if user.is_authenticated else None)
        return [table_group(table.pk)] if table else []
