from django.urls import include, path
from django.views.generic import RedirectView

from game.api.pages import views
from game.api.v1 import api

pages = [
    path("api/v1/", RedirectView.as_view(pattern_name="api:docs"), name="root"),
    path("api/v1/docs", views.docs, name="docs"),
    path("api/v1/openapi.json", views.schema, name="schema"),
    path("accounts/tokens/", views.list_tokens, name="tokens"),
    path("accounts/tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke_token"),
    path("watch/<uuid:key>/scenario.json", views.scenario_file, name="scenario"),
]

urlpatterns = [path("", include((pages, "api"))), path("api/v1/", api.urls)]
