from django.urls import path

from game.notices import views

app_name = "notices"

urlpatterns = [
    path("announcements/", views.announcements, name="announcements"),
    path("unsubscribe/<str:key>/", views.unsubscribe, name="unsubscribe"),
]
