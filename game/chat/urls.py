from django.urls import path

from game.chat import views

app_name = "chat"

urlpatterns = [
    path("<uuid:match_id>/", views.log, name="log"),
    path("<uuid:match_id>/say/", views.say, name="say"),
    path("<uuid:match_id>/read/", views.read, name="read"),
    path("<uuid:match_id>/mute/", views.mute, name="mute"),
    path("<uuid:match_id>/report/", views.report, name="report"),
    path("unmute/<int:user_id>/", views.unmute, name="unmute"),
]
