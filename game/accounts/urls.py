"""The part of django-allauth that works without mail, under the names that it expects."""

from allauth.account import views as allauth
from django.urls import path

from game.accounts import views

urlpatterns = [
    path("signup/", views.SignupView.as_view(), name="account_signup"),
    path("login/", views.LoginView.as_view(), name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("password/change/", views.change_password, name="account_change_password"),
]
