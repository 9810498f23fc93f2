from django import forms


class MomentForm(forms.Form):
    """The step and the revision of the orders that the posting page showed."""

    step = forms.IntegerField(min_value=1, max_value=2**31 - 1)
    revision = forms.IntegerField(min_value=0, max_value=2**31 - 1)
