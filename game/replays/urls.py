from django.urls import path

from game.replays import views

app_name = "replays"

urlpatterns = [
    path("<uuid:key>/", views.entrance, name="match"),
    path("<uuid:key>/map/", views.map_file, name="map"),
    path("<uuid:key>/<slug:side>/", views.page, name="side"),
    path("<uuid:key>/<slug:side>/panels/<slug:name>/", views.panel, name="panel"),
    path("<uuid:key>/<slug:side>/scene/", views.scene, name="scene"),
    path("<uuid:key>/<slug:side>/replays/<int:step>/", views.replay, name="replay"),
]
