"""Finds whose each stored title is, who may watch each match, and who fell before a continuation."""

import re
from datetime import datetime
from typing import Any
from uuid import UUID, uuid5

from django.db import migrations


def refer(apps: Any, schema_editor: Any) -> None:
    def rows(model: str) -> Any:
        return apps.get_model(model).objects.using(schema_editor.connection.alias)

    tables, matches, accounts = rows("lobby.Table"), rows("matches.Match"), rows("accounts.User")
    offered_after = {
        uuid5(match_id, kind): match_id
        for match_id in matches.values_list("pk", flat=True)
        for kind in ("rematch", "sequel")
    }
    changes = rows("admin.LogEntry").filter(content_type__model="user")
    renamings = changes.filter(change_message__contains='"Username"').order_by("action_time")
    renamed = dict(renamings.values_list("object_id", "action_time"))
    titles: dict[UUID, dict[str, object]] = {}
    # The oldest come first, so that a rematch finds the title of the match before it.
    for table_id in list(tables.order_by("created_at").values_list("pk", flat=True)):
        table = tables.select_related("host").defer("settings", "map").get(pk=table_id)
        after = offered_after.get(table.pk)
        if after in titles:
            title = titles[after]
        elif after:
            # A quick match has no table, and its title is nobody's.
            title = {"typed_name": table.typed_name, "named_by": None}
        else:
            title = _title(table, accounts, renamed)
        titles[table.pk] = title
        tables.filter(pk=table.pk).update(offered_after=after, **title)
        matches.filter(pk=table.match_id).update(**title)
        if table.match_id and table.visibility == "invitation":
            matches.filter(pk=table.match_id).update(by_invitation=True)
            table.match.audience.set(
                [table.host_id, *table.invitations.values_list("user", flat=True)]
            )
        if table.follows_id:
            for seat in table.follows.seats.filter(out=True).exclude(user=None):
                table.chairs.filter(number=seat.number, user=None).update(fallen=seat.user_id)
                later = rows("matches.Seat").filter(match=table.pk, number=seat.number, user=None)
                later.update(fallen=seat.user_id)


def _title(table: Any, accounts: Any, renamed: dict[str, datetime]) -> dict[str, object]:
    """The lobby used to fill in "NAME's table", with the name that the host had that day."""
    author, typed = table.host, table.typed_name
    if found := re.fullmatch("(.+)'s table", typed):
        if namesake := accounts.filter(
            username=found[1], date_joined__lte=table.created_at
        ).first():
            author, typed = namesake, ""
        elif re.fullmatch(r"Guest \d+", found[1]) or str(author.pk) in renamed:
            typed = ""
        elif _may_name_the_deleted(found[1], table, accounts, renamed):
            return {"typed_name": "", "named_by": None}
    if author.erased_at:
        return {"typed_name": "", "named_by": None}
    return {"typed_name": typed, "named_by": author.pk}


def _may_name_the_deleted(
    name: str, table: Any, accounts: Any, renamed: dict[str, datetime]
) -> bool:
    """A deletion put a neutral name in the title, unless an admin had changed the name before.

    Nothing stored says what such an account was called, so a title that could be its own goes."""
    since = [pk for pk, last in renamed.items() if last >= table.created_at]
    gone = accounts.filter(pk__in=since, date_joined__lte=table.created_at).exclude(erased_at=None)
    return bool(re.fullmatch(r"Former player #\d+", name) or gone.exists())


def forget(apps: Any, schema_editor: Any) -> None:
    """The admin's log quoted titles and reasons, and the ledger kept those of deleted accounts."""
    alias = schema_editor.connection.alias
    log = apps.get_model("admin.LogEntry").objects.using(alias)
    for entry in log.filter(content_type__model__in=("table", "entry")).select_related(
        "content_type"
    ):
        log.filter(pk=entry.pk).update(
            object_repr=f"{entry.content_type.model.capitalize()} {entry.object_id}"
        )
    entries = apps.get_model("progression.Entry").objects.using(alias)
    entries.filter(kind="adjustment", wallet__user__erased_at__isnull=False).update(reason="")


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0003_titles_and_offers"),
        ("accounts", "0005_fill_name_outlines"),
        ("progression", "0001_initial"),
        ("admin", "0003_logentry_add_action_flag_choices"),
    ]

    operations = [migrations.RunPython(refer), migrations.RunPython(forget)]
