from django.urls import path

from game.progression import views

app_name = "progression"

urlpatterns = [
    path("store/", views.store, name="store"),
    path("store/buy/", views.buy, name="buy"),
    path("store/emblem/", views.wear, name="wear"),
    path("players/<int:user_id>/", views.profile, name="profile"),
    path("leaderboards/", views.leaderboard, name="leaderboards"),
    path("leaderboards/<slug:game>/", views.leaderboard, name="leaderboard"),
]
