from game.boards.manual_page import manual_routes
from game.boards.starfall import manual

urlpatterns = manual_routes("starfall", "boards/starfall/manual/page.html", manual.context)
