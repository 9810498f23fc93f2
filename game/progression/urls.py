from django.urls import path

from game.progression import views

app_name = "progression"

urlpatterns = [
    path("store/", views.store, name="store"),
    path("players/<int:user_id>/", views.profile, name="profile"),
]
