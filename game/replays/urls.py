from django.urls import path

from game.replays.views import debrief, practice, watching

app_name = "replays"

urlpatterns = [
    path("<uuid:key>/", watching.entrance, name="match"),
    path("<uuid:key>/map/", watching.map_file, name="map"),
    path("<uuid:key>/debrief/", debrief.page, name="debrief"),
    path("<uuid:key>/turning-points/", debrief.marks, name="marks"),
    path("<uuid:key>/play/", practice.play_on, name="practice"),
    path("<uuid:key>/<slug:side>/", watching.page, name="side"),
    path("<uuid:key>/<slug:side>/panels/<slug:name>/", watching.panel, name="panel"),
    path("<uuid:key>/<slug:side>/scene/", watching.scene, name="scene"),
    path("<uuid:key>/<slug:side>/replays/<int:step>/", watching.replay, name="replay"),
]
