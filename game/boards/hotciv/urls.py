from django.urls import path

from game.boards.hotciv.manual import manual

app_name = "hotciv"
urlpatterns = [path("", manual, name="manual")]
