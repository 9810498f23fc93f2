from django.urls import include, path

from game.clubs.views import clubs, competitions, members

app_name = "clubs"

of_a_club = [
    path("", clubs.page, name="club"),
    path("settings/", clubs.settings, name="settings"),
    path("close/", clubs.close, name="close"),
    path("announce/", clubs.announce, name="announce"),
    path("discard/", clubs.discard, name="discard"),
    path("table/", clubs.open_table, name="open_table"),
    path("rules/", clubs.new_rules, name="new_rules"),
    path("competition/", competitions.new, name="new_club_competition"),
    path("members/", members.members, name="members"),
    path("join/", members.join, name="join"),
    path("leave/", members.leave, name="leave"),
    path("role/", members.set_role, name="set_role"),
    path("link/", members.replace_link, name="replace_link"),
]
of_a_competition = [
    path("", competitions.page, name="competition"),
    path("standings.csv", competitions.download, {"what": "standings"}, name="standings"),
    path("results.csv", competitions.download, {"what": "results"}, name="results"),
    path("enter/", competitions.enter, name="enter"),
    path("withdraw/", competitions.withdraw, name="withdraw"),
    path("remove/", competitions.remove, name="remove"),
    path("start/", competitions.start, name="start"),
    path("cancel/", competitions.cancel, name="cancel"),
    path("fixtures/<int:fixture_id>/", competitions.correct, name="correct"),
]
urlpatterns = [
    path("clubs/", clubs.directory, name="directory"),
    path("clubs/new/", clubs.new, name="new"),
    path("clubs/join/<uuid:key>/", members.by_link, name="by_link"),
    path("clubs/trophies/<int:user_id>/", clubs.trophies, name="trophies"),
    path("clubs/<uuid:club_id>/", include(of_a_club)),
    path("competitions/new/", competitions.new, name="new_competition"),
    path("competitions/coming/", competitions.coming, name="coming"),
    path("competitions/<uuid:competition_id>/", include(of_a_competition)),
]
