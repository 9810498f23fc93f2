from django.urls import include, path

from game.play import views

app_name = "play"

urlpatterns = [
    path("<uuid:match_id>/", views.page, name="match"),
    path("<uuid:match_id>/status/", views.status, name="status"),
    path("<uuid:match_id>/panels/<slug:name>/", views.panel, name="panel"),
    path("<uuid:match_id>/scene/", views.scene, name="scene"),
    path("<uuid:match_id>/parts/", views.parts, name="parts"),
    path("<uuid:match_id>/replays/<int:step>/", views.replay, name="replay"),
    path("<uuid:match_id>/team/", views.team, name="team"),
    path("<uuid:match_id>/act/", views.act, name="act"),
    path("<uuid:match_id>/draft/", views.draft, name="draft"),
    path("<uuid:match_id>/undo/", views.undo, name="undo"),
    path("<uuid:match_id>/redo/", views.redo, name="redo"),
    path("<uuid:match_id>/rehearsals/", views.rehearse, name="rehearse"),
    path("<uuid:match_id>/rehearsals/<uuid:rehearsal_id>/", views.forecast, name="forecast"),
    path("<uuid:match_id>/send/", views.send, name="send"),
    path("<uuid:match_id>/take-back/", views.take_back, name="take_back"),
    path("<uuid:match_id>/skip/", views.skip, name="skip"),
    path("", include("game.play.acts.urls")),
]
