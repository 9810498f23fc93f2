from django.urls import path

from game.news import views

app_name = "news"

urlpatterns = [path("<uuid:match_id>/", views.feed, name="feed")]
