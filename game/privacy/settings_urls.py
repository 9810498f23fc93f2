from django.urls import path

from game.privacy import settings_views

urlpatterns = [
    path("settings/", settings_views.preferences, name="account_settings"),
    path("settings/email/", settings_views.change_email, name="account_change_email"),
    path("confirm/<str:key>/", settings_views.confirm_email, name="account_confirm_email"),
]
