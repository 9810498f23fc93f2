from django.urls import path

from game.boards.flanks.manual import manual

app_name = "flanks"
urlpatterns = [path("", manual, name="manual")]
