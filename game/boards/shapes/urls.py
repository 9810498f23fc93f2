from django.urls import path

from game.boards.shapes.manual import manual

app_name = "shapes"
urlpatterns = [path("", manual, name="manual")]
