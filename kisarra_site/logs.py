"""Puts the match and the step that a task is working on into every line that it logs."""

import inspect
import logging
from collections.abc import Sequence
from contextvars import ContextVar
from typing import Any

LABELS = {"match_id": "match", "step": "step"}

_subject = ContextVar("subject", default="")


def add_subject(record: logging.LogRecord) -> bool:
    record.subject = _subject.get()
    return True


def note_task(task: Any, args: Sequence[object], **signal: object) -> None:
    given = zip(inspect.signature(task.run).parameters, args, strict=False)
    _subject.set("".join(f" {LABELS[name]}={value}" for name, value in given if name in LABELS))


def forget_task(**signal: object) -> None:
    _subject.set("")
