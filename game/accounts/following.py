"""Tells an account's open pages that its name, balance or offers have changed."""

from game.realtime.push import send_on_commit


def pages_group(user_id: int) -> str:
    return f"pages.{user_id}"


def tell_pages(*user_ids: int | None) -> None:
    if groups := [pages_group(user_id) for user_id in user_ids if user_id]:
        send_on_commit(groups, {"type": "changed", "topic": "changed"})
