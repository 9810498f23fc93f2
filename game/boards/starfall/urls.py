from django.urls import path

from game.boards.starfall.manual import manual

app_name = "starfall"
urlpatterns = [path("", manual, name="manual")]
