from game.boards.kisarra import manual
from game.boards.manual_page import manual_routes

urlpatterns = manual_routes("kisarra", "boards/kisarra/manual/page.html", manual.context)
