from game.boards.flanks import manual
from game.boards.manual_page import manual_routes

urlpatterns = manual_routes("flanks", "boards/flanks/manual.html", manual.context)
