"""Whom to attack, when to stop, and whose alliance to accept."""

from game.engine.ruleset import Seat
from game.games.starfall.bots.picture import Picture
from game.games.starfall.rules.figures import Relation

_COUNCIL_TURNS = 10
"""War is declared only this often, so that a peace lasts a while."""
_HOPELESS, _CONCEDING_TURN = 0.4, 100
"""With less than this share of a rival's score, from that turn, a bot accepts its alliance."""
_WEARY_TURN, _TRUCE_EVERY, _TRUCE_TURNS = 300, 50, 10
"""With no turn limit, bots offer everyone an alliance now and then, so that their games end."""
_SHORTEST_WAR = 12


def choose_victim(picture: Picture) -> Seat | None:
    """The rival that the bot is attacking, or arming against."""
    view, me = picture.view, picture.me
    if view.mode == "survival" or _weary(picture):
        return None
    located = set(picture.owners.values())
    if ongoing := [s for s in picture.rivals if me.stances[s] == "war" and s in located]:
        return ongoing[0]
    if picture.enemies:
        attacker, *others = picture.enemies
        return (
            attacker if picture.doctrine.vengeful and attacker in located and not others else None
        )
    if view.turn < picture.doctrine.war_turn or picture.turns_left < _SHORTEST_WAR:
        return None
    prices: dict[Seat, float] = {}
    for star, owner in picture.owners.items():
        if me.relations.get(owner) == "peace":
            price = picture.gap_to(star) * (view.players[owner].score or 0.0)
            prices[owner] = min(price, prices.get(owner, price))
    return min(prices, key=prices.__getitem__, default=None)


def choose_stances(picture: Picture, victim: Seat | None, ready: bool) -> dict[Seat, Relation]:
    stances = {seat: _stance(picture, seat, victim, ready) for seat in picture.rivals}
    return {seat: new for seat, new in stances.items() if new != picture.me.stances[seat]}


def _weary(picture: Picture) -> bool:
    turn = picture.view.turn
    endless = picture.view.turn_limit is None
    return endless and turn >= _WEARY_TURN and turn % _TRUCE_EVERY < _TRUCE_TURNS


def _stance(picture: Picture, seat: Seat, victim: Seat | None, ready: bool) -> Relation:
    view, me, other = picture.view, picture.me, picture.view.players[seat]
    if view.mode == "survival" or _weary(picture):
        return "alliance"
    last_two = sum(player.alive for player in view.players) == 2
    score = other.score or 0.0
    if other.stance == "alliance":
        hopeless = view.turn >= _CONCEDING_TURN and me.score < _HOPELESS * score
        # An alliance of the last two ends the game in favour of the higher score.
        gains = me.score > score and (last_two or seat != victim)
        if hopeless or gains or me.relations[seat] == "alliance":
            return "alliance"
    power = picture.power(picture.ships)
    if seat == victim:
        if me.stances[seat] == "war":
            second_front = any(enemy != seat for enemy in picture.enemies)
            beaten = power < picture.doctrine.retreat * picture.power_of(seat)
            return "peace" if beaten or second_front else "war"
        if seat in picture.enemies:
            return "war" if power > picture.doctrine.margin * picture.power_of(seat) else "peace"
        return "war" if ready and view.turn % _COUNCIL_TURNS == 0 else "peace"
    losing = any(picture.power_of(enemy) > power for enemy in picture.enemies)
    seeks_help = losing and seat not in picture.enemies
    return "alliance" if seeks_help or me.relations[seat] == "alliance" else "peace"
