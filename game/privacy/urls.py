from django.urls import path

from game.privacy import views

app_name = "privacy"

urlpatterns = [
    path("download/", views.download, name="download"),
    path("download/file/", views.file, name="file"),
    path("delete/", views.delete, name="delete"),
]
