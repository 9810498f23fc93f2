from django.urls import path

from game.devices import views

app_name = "devices"

urlpatterns = [
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("service-worker.js", views.service_worker, name="service_worker"),
    path("devices/this/", views.this_browser, name="this_browser"),
    path("devices/<uuid:device_id>/remove/", views.remove, name="remove"),
]
