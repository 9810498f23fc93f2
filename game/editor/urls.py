from django.urls import path

from game.editor.views import choosing, editing, library, work

app_name = "editor"

urlpatterns = [
    path("gallery/", library.gallery, name="gallery"),
    path("editor/", library.mine, name="mine"),
    path("editor/upload/", library.upload, name="upload"),
    path("editor/from-match/<uuid:key>/", library.from_match, name="from_match"),
    path("editor/for-table/<uuid:table_id>/", choosing.for_table, name="for_table"),
    path(
        "editor/for-competition/<uuid:competition_id>/",
        choosing.for_competition,
        name="for_competition",
    ),
    path("made/<uuid:work_id>/", work.page, name="work"),
    path("made/<uuid:work_id>/preview.svg", work.preview, name="preview"),
    path("made/<uuid:work_id>/download/", work.download, name="download"),
    path("made/<uuid:work_id>/play/", work.play, name="play"),
    path("made/<uuid:work_id>/report/", work.report, name="report"),
    path("made/<uuid:work_id>/share/", work.share, name="share"),
    path("made/<uuid:work_id>/delete/", work.delete, name="delete"),
    path("made/<uuid:work_id>/copy/", library.copy, name="copy"),
    path("made/<uuid:work_id>/table/", choosing.new_table, name="new_table"),
    path("made/<uuid:work_id>/edit/", editing.edit, name="edit"),
    path("made/<uuid:work_id>/save/", editing.save, name="save"),
    path("made/<uuid:work_id>/checks/", editing.checks, name="checks"),
    path("made/<uuid:work_id>/trial/", editing.trial, name="trial"),
]
