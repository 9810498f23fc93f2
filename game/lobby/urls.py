from django.urls import path

from game.lobby import map_views, views

app_name = "lobby"

urlpatterns = [
    path("", views.home, name="home"),
    path("play/", views.play_now, name="play_now"),
    path("learn/<slug:game>/", views.learn, name="learn"),
    path("lobby/", views.lobby, name="lobby"),
    path("tables/new/", views.new_table, name="new_table"),
    path("tables/<uuid:table_id>/", views.table, name="table"),
    path("tables/<uuid:table_id>/join/", views.join, name="join"),
    path("tables/<uuid:table_id>/leave/", views.leave, name="leave"),
    path("tables/<uuid:table_id>/add-bot/", views.add_bot, name="add_bot"),
    path("tables/<uuid:table_id>/remove-bot/", views.remove_bot, name="remove_bot"),
    path("tables/<uuid:table_id>/start/", views.start, name="start"),
    path("tables/<uuid:table_id>/map/", map_views.download, name="download_map"),
    path("tables/<uuid:table_id>/map/preview/", map_views.preview, name="preview_map"),
    path("tables/<uuid:table_id>/map/roll/", map_views.roll, name="roll_map"),
    path("tables/<uuid:table_id>/map/upload/", map_views.upload, name="upload_map"),
    path("tables/<uuid:table_id>/map/discard/", map_views.discard, name="discard_map"),
]
