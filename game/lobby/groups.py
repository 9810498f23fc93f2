"""The names of the lobby's channel groups."""


def table_group(table_id: object) -> str:
    return f"table.{table_id}"
