from django.urls import path

from game.boards.kisarra.manual import manual

app_name = "kisarra"
urlpatterns = [path("", manual, name="manual")]
