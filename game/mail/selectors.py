from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from game.mail.models import Letter

STUCK_AFTER = timedelta(minutes=15)


def stuck() -> QuerySet[Letter]:
    return Letter.objects.filter(written_at__lt=timezone.now() - STUCK_AFTER)
