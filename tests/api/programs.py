"""A program with a token, as the API's tests need it."""

import json

from django.test import Client

from game.accounts import tokens


class Program:
    def __init__(self, user):
        self.user, self.client = user, Client(enforce_csrf_checks=True)
        self.token = tokens.issue(user, f"token {user.tokens.count()}")

    def call(self, method, path, body=None):
        """Bytes are sent as they are."""
        data = b"" if body is None else body if isinstance(body, bytes) else json.dumps(body)
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.client.generic(
            method, f"/api/v1{path}", data, "application/json", headers=headers
        )

    def get(self, path):
        return accepted(self.call("GET", path))

    def post(self, path, body=None):
        return accepted(self.call("POST", path, body))

    def send(self, match, step, orders):
        return self.call("PUT", f"/matches/{match.pk}/orders/{step}", orders)


def accepted(response):
    assert response.status_code < 300, response.content
    return response.json() if response.content else None


def refusal(response):
    """Its status, code and place."""
    error = response.json()
    assert list(error) == ["code", "place", "cause"]
    assert error["place"]
    assert error["cause"]
    return response.status_code, error["code"], error["place"]
