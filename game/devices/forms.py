from typing import Any

from django import forms
from django.utils.translation import gettext

from game.devices import transport
from game.devices.models import LONGEST_ENDPOINT, Device


class SubscriptionForm(forms.Form):
    endpoint = forms.CharField(max_length=LONGEST_ENDPOINT)
    p256dh = forms.CharField(max_length=100)
    auth = forms.CharField(max_length=30)

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        if not transport.is_push_service(self.cleaned_data["endpoint"]):
            refusal = gettext("This browser uses a push service that the site does not know.")
            raise forms.ValidationError(refusal)
        try:
            transport.seal(Device(**self.cleaned_data), {})
        except ValueError:
            raise forms.ValidationError(gettext("The browser's keys are not valid.")) from None
        return self.cleaned_data
