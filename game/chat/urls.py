from django.urls import path

from game.chat import views

app_name = "chat"

urlpatterns = [
    path("<uuid:room_id>/", views.log, name="log"),
    path("<uuid:room_id>/say/", views.say, name="say"),
    path("<uuid:room_id>/ping/", views.ping, name="ping"),
    path("<uuid:room_id>/read/", views.read, name="read"),
    path("<uuid:room_id>/mute/", views.mute, name="mute"),
    path("<uuid:room_id>/report/", views.report, name="report"),
    path("block/<int:user_id>/", views.block, name="block"),
    path("unmute/<int:user_id>/", views.unmute, name="unmute"),
]
