from datetime import date

from django.urls import path, register_converter

from game.campaign import views


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: object) -> str:
        return str(value)


register_converter(DayConverter, "day")

app_name = "campaign"

urlpatterns = [
    path("campaign/", views.campaign, name="campaign"),
    path("campaign/<slug:game>/<slug:name>/", views.start, name="start"),
    path("daily/", views.day, name="today"),
    path("daily/archive/", views.archive, name="archive"),
    path("daily/<day:day>/", views.day, name="day"),
    path("daily/<day:day>/start/", views.start_day, name="start_day"),
]
