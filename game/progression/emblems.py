"""The emblems that the store sells. Each has a picture in `static/site/emblems`."""

from django.utils.translation import gettext_lazy as _

PRICES = {"dune": 3, "crystal": 3, "scorpion": 8, "comet": 8, "falcon": 15, "crown": 30}
TITLES = {
    "dune": _("Dune"),
    "crystal": _("Crystal"),
    "scorpion": _("Scorpion"),
    "comet": _("Comet"),
    "falcon": _("Falcon"),
    "crown": _("Crown"),
}
