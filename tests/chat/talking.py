"""A player's side of a match's chat."""

import re
from uuid import uuid4

from tests.players import text_of


class Talker:
    def __init__(self, match, client):
        self.client, self.url = client, f"/chat/{match.pk}/"

    @property
    def user(self):
        return self.client.user

    def post(self, route, **fields):
        return self.client.post(f"{self.url}{route}/", fields)

    def say(self, text, to=None, ticket=None):
        return self.post("say", text=text, to=to.user.pk if to else "", ticket=ticket or uuid4())

    def log(self, **query):
        return text_of(self.client.get(self.url, query))

    def sees(self, **query):
        return re.findall(r'<p dir="auto">(.*?)</p>', self.log(**query), re.S)

    def unread(self):
        return int(re.search(r'data-unread="(\d+)"', self.log())[1])


def talkers(match, *tabs):
    return [Talker(match, tab.client) for tab in tabs]
