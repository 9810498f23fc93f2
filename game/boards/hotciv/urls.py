from game.boards.hotciv import manual
from game.boards.manual_page import manual_routes

urlpatterns = manual_routes("hotciv", "boards/hotciv/manual.html", manual.context)
