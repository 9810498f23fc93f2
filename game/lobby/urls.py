from django.urls import path

from game.lobby.views import creating, finding, front, manuals, maps, rematches, table

app_name = "lobby"

urlpatterns = [
    path("", front.home, name="home"),
    path("games/", front.game_list, name="games"),
    path("games/<slug:game>/", manuals.manual, name="manual"),
    path("play/", front.play_now, name="play_now"),
    path("lobby/", front.lobby, name="lobby"),
    path("own-account/", front.own_account, name="own_account"),
    path("find/", finding.find, name="find"),
    path("find/confirm/", finding.confirm, name="confirm"),
    path("find/stop/", finding.stop, name="stop_search"),
    path("players/<int:user_id>/acts/", finding.player_acts, name="player_acts"),
    path("tables/new/", creating.new_table, name="new_table"),
    path("tables/rematch/<uuid:match_id>/", rematches.rematch, name="rematch"),
    path("tables/sequel/<uuid:match_id>/", rematches.sequel, name="sequel"),
    path("tables/<uuid:table_id>/", table.page, name="table"),
    path("tables/<uuid:table_id>/join/", table.join, name="join"),
    path("tables/<uuid:table_id>/leave/", table.leave, name="leave"),
    path("tables/<uuid:table_id>/add-bot/", table.add_bot, name="add_bot"),
    path("tables/<uuid:table_id>/remove-bot/", table.remove_bot, name="remove_bot"),
    path("tables/<uuid:table_id>/remove-player/", table.remove_player, name="remove_player"),
    path("tables/<uuid:table_id>/side/", table.change_side, name="change_side"),
    path("tables/<uuid:table_id>/hand-over/", table.hand_over, name="hand_over"),
    path("tables/<uuid:table_id>/invite/", table.invite, name="invite"),
    path("tables/<uuid:table_id>/cancel/", table.cancel, name="cancel"),
    path("tables/<uuid:table_id>/start/", table.start, name="start"),
    path("tables/<uuid:table_id>/map/", maps.download, name="download_map"),
    path("tables/<uuid:table_id>/map/preview/", maps.preview, name="preview_map"),
    path("tables/<uuid:table_id>/map/roll/", maps.roll, name="roll_map"),
    path("tables/<uuid:table_id>/map/upload/", maps.upload, name="upload_map"),
    path("tables/<uuid:table_id>/map/discard/", maps.discard, name="discard_map"),
]
