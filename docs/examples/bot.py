"""A bot for Three Flanks that marches on the towns.

Against the site's easy bot:  KISARRA_TOKEN=... python bot.py http://127.0.0.1:8000
At someone's table:           KISARRA_TOKEN=... python bot.py http://127.0.0.1:8000 TABLE_ID
With no server:               kisarra simulate flanks --bots bot:decide,easy --games 20
"""

import json
import os
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

WAYS_TO_TOWN = [
    {"A2": "B2", "B1": "C1", "B2": "C3", "B3": "C3", "B4": "C5"},
    {"E2": "D3", "D1": "C1", "D2": "C3", "D3": "C3", "D4": "C5"},
]


def decide(view):
    if view["phase"] == "deploy":
        return {}  # Troops that get no orders spread evenly over the flanks.
    ways, own = WAYS_TO_TOWN[view["seat"]], view["troops"][view["seat"]]
    marches = [{"from": at, "to": ways[at], "troops": own[at]} for at in own if at in ways]
    return {"marches": marches}


def call(method, path, body=None):
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    try:
        with urlopen(
            Request(f"{SITE}/api/v1{path}", data, headers, method=method), None, 90
        ) as got:
            return json.load(got)
    except HTTPError as refusal:
        error = json.load(refusal)
        # A deadline can pass while the bot thinks. It then goes on with the next step.
        if method == "PUT" and refusal.code == 409:
            return error
        sys.exit(f"{error['code']} at {error['place']}: {error['cause']}")


def challenge_a_bot():
    table = {"game": "flanks", "settings": {"turns": 6}, "visibility": "unlisted"}
    table_id = call("POST", "/tables", table)["id"]
    call("POST", f"/tables/{table_id}/bots", {"seat": 1, "level": "easy"})
    return call("POST", f"/tables/{table_id}/start")["id"]


def join(table_id):
    table = call("POST", f"/tables/{table_id}/join")
    while not table["started"]:
        table = call("GET", f"/tables/{table_id}?wait=50")
    return table_id


def play(path):
    while (match := call("GET", f"{path}?wait=50"))["status"] != "finished":
        if match["away"]:
            call("POST", f"{path}/return")
        elif match["my_turn"]:
            seen = call("GET", f"{path}/view")
            call("PUT", f"{path}/orders/{seen['step']}", decide(seen["view"]))
    me = match["players"][match["my_seat"]]
    print(f"Rank {me['rank']} with {me['score']} points, after {match['step'] - 1} steps.")


if __name__ == "__main__":
    if len(sys.argv) < 2 or not os.environ.get("KISARRA_TOKEN"):
        sys.exit(__doc__)
    SITE, TOKEN = sys.argv[1].rstrip("/"), os.environ["KISARRA_TOKEN"]
    play(f"/matches/{join(sys.argv[2]) if sys.argv[2:] else challenge_a_bot()}")
