from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game import games
from game.accounts.models import User
from game.chat.forms import TypedText
from game.chat.models import LONGEST_REASON
from game.clubs.selectors.clubs import clubs_of
from game.editor.models import Release, Work
from game.games.editors import editable_games, editor_for
from game.lobby.forms import TicketForm, game_choices
from game.matches.models import LEVEL_CHOICES

Audience = Release.Audience


class NewForm(TicketForm):
    game = forms.ChoiceField(widget=forms.HiddenInput)
    kind = forms.ChoiceField(choices=Work.Kind.choices)
    start = forms.ChoiceField(
        label=_("Start from"),
        choices={"generated": _("A generated map"), "blank": _("Bare sand")},
    )
    seats = forms.TypedChoiceField(label=_("Players"), coerce=int)

    def __init__(self, data: QueryDict | None, asked: str | None) -> None:
        super().__init__(data, label_suffix="")
        offered = editable_games()
        game = asked if asked in offered else offered[0]
        kit = editor_for(game)
        assert kit is not None
        self.initial["game"] = game
        self.game_title = games.ruleset_for(game).title
        self.fields["size"] = forms.IntegerField(
            label=gettext("Cells across"),
            min_value=kit.sizes[0],
            max_value=kit.sizes[-1],
            required=False,
            help_text=gettext("Up to %(most)d. Empty gives the usual.") % {"most": kit.sizes[-1]},
        )
        for name, choices in (("game", offered), ("seats", games.ruleset_for(game).seats)):
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = [(each, each) for each in choices]


class UploadForm(TicketForm):
    game = forms.ChoiceField(label=_("Its game"), choices=game_choices)


class SaveForm(forms.Form):
    revision = forms.IntegerField(min_value=0, max_value=2**31 - 2)
    ticket = forms.SlugField(max_length=32)


class PlayForm(TicketForm):
    level = forms.ChoiceField(choices=LEVEL_CHOICES, required=False)
    give_up = forms.UUIDField(required=False)


class ChoiceForm(forms.Form):
    work = forms.UUIDField()


class ReportForm(forms.Form):
    reason = TypedText(max_length=LONGEST_REASON, required=False)


class ShareForm(forms.Form):
    audience = forms.ChoiceField(label=_("Who can see it"))
    latest = forms.BooleanField(required=False)

    def __init__(self, data: QueryDict | None, author: User, release: Release | None) -> None:
        super().__init__(data, label_suffix="")
        self.clubs = {str(club.pk): club for club in clubs_of(author).order_by("name")}
        field = self.fields["audience"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [
            (Audience.PRIVATE, gettext("Only me")),
            (Audience.LINK, gettext("Anyone with the link")),
            *(
                (key, gettext("The club %(name)s") % {"name": club.name})
                for key, club in self.clubs.items()
            ),
            (Audience.GALLERY, gettext("Everybody, in the gallery")),
        ]
        if release:
            self.initial["audience"] = str(release.club_id or release.audience)

    def clean(self) -> dict[str, Any]:
        club = self.clubs.get(self.cleaned_data.get("audience", ""))
        return self.cleaned_data | {"club": club} | ({"audience": Audience.CLUB} if club else {})


class SearchForm(forms.Form):
    """A value that is not valid filters nothing."""

    q = forms.CharField(label=_("Search"), max_length=100, required=False)
    kind = forms.ChoiceField(
        label=_("Kind"),
        choices={"": _("Maps and missions"), "map": _("Maps"), "mission": _("Missions")},
        required=False,
    )
    order = forms.ChoiceField(
        label=_("Order"), choices={"": _("Most played"), "new": _("Newest")}, required=False
    )
    club = forms.UUIDField(required=False)

    def asked(self) -> dict[str, Any]:
        self.is_valid()
        return {name: self.cleaned_data.get(name) or "" for name in self.fields}
