from django import forms

LARGEST = 2**31 - 1


class SeatForm(forms.Form):
    seat = forms.IntegerField(min_value=0, max_value=2**15 - 1)


class TurnForm(forms.Form):
    """The first step of the turn that the page showed."""

    turn = forms.IntegerField(min_value=1, max_value=LARGEST)


class ExtensionForm(TurnForm):
    minutes = forms.IntegerField(min_value=1, max_value=LARGEST)


class VacationForm(forms.Form):
    days = forms.IntegerField(min_value=1, max_value=LARGEST)


class CandidacyForm(forms.Form):
    candidacy = forms.IntegerField(min_value=1, max_value=2**63 - 1)
