from game.boards.manual_page import manual_routes
from game.boards.shapes import manual

urlpatterns = manual_routes("shapes", "boards/shapes/manual.html", manual.context)
