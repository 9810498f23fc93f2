"""Whom to attack, when to stop, and whose alliance to accept."""

from game.engine.ruleset import Seat
from game.games.starfall.bots.ancient import weak_claimant
from game.games.starfall.bots.intelligence import likely_power, yards_of
from game.games.starfall.bots.picture import Picture
from game.games.starfall.rules.figures import Relation

_COUNCIL_TURNS = 5
"""War is declared only this often, so that a peace lasts a while."""
_HOPELESS, _CONCEDING_TURN = 0.4, 100
"""With less than this share of a rival's score, from that turn, a bot accepts its alliance."""
_WEARY_TURN, _TRUCE_EVERY, _TRUCE_TURNS = 300, 50, 10
"""With no turn limit, bots offer everyone an alliance now and then, so that their games end."""
_SAFE_LEAD = 1.3
"""A lesser one could be overtaken in the very turn in which an alliance ends the game."""
_SHORTEST_WAR = 12
_LAST_WAR_TURNS = 60
"""With so few turns left, only a war on the leader can still change who wins."""
_CONQUERING_EDGE, _RIVAL_YARDS_AT_WORK, _ARMING_TURNS = 1.5, 0.8, 12
"""A war pays if the bot can have that edge within so many turns, while the rival arms too."""
_APPROACH_TURNS = 4


def choose_victim(picture: Picture) -> Seat | None:
    """The rival that the bot is attacking, or arming against."""
    seat = _likeliest_victim(picture)
    return seat if seat is not None and _war_pays(picture, seat) else None


def _war_pays(picture: Picture, seat: Seat) -> bool:
    """Between equals the defender wins, and the research that ships displace is what scores."""
    if not picture.doctrine.reads_the_enemy or seat == weak_claimant(picture):
        return True
    if picture.turns_left < _LAST_WAR_TURNS and not _leads(picture):
        return True
    enemy, yards = likely_power(picture, seat), yards_of(picture, seat)
    if _leads(picture) and seat not in picture.enemies:
        enemy += _APPROACH_TURNS * yards  # Peace wins for the leader, so it wants a sure thing.
    lacking = _CONQUERING_EDGE * enemy - picture.power(picture.ships)
    gain = picture.power_a_turn - _RIVAL_YARDS_AT_WORK * yards
    return lacking < _ARMING_TURNS * max(gain, 0.1 * picture.power_a_turn)


def _likeliest_victim(picture: Picture) -> Seat | None:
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
    if (claimant := weak_claimant(picture)) is not None:
        return claimant
    if view.turn < picture.doctrine.war_turn or picture.turns_left < _SHORTEST_WAR:
        return None
    leader = max(picture.rivals, key=lambda seat: view.players[seat].score or 0.0, default=None)
    late = picture.doctrine.reads_the_enemy and picture.turns_left < _LAST_WAR_TURNS
    if late and leader in located and not _leads(picture):
        return leader
    prices: dict[Seat, float] = {}
    for star, owner in picture.owners.items():
        if me.relations.get(owner) == "peace":
            price = picture.gap_to(star) * (view.players[owner].score or 0.0)
            prices[owner] = min(price, prices.get(owner, price))
    return min(prices, key=prices.__getitem__, default=None)


def choose_stances(picture: Picture, victim: Seat | None, ready: bool) -> dict[Seat, Relation]:
    stances = {seat: _stance(picture, seat, victim, ready) for seat in picture.rivals}
    if picture.view.teams:
        stances = {seat: "war" if new == "war" else "peace" for seat, new in stances.items()}
    return {seat: new for seat, new in stances.items() if new != picture.me.stances[seat]}


def _leads(picture: Picture, by: float = 1.0) -> bool:
    scores = (picture.view.players[seat].score or 0.0 for seat in picture.rivals)
    return picture.me.score > by * max(scores, default=0.0)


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
    power = picture.power(picture.ships)
    losing = any(picture.power_of(enemy) > power for enemy in picture.enemies)
    if other.stance == "alliance":
        hopeless = view.turn >= _CONCEDING_TURN and me.score < _HOPELESS * score
        # Alliances can end the game, in favour of the highest score.
        safe_lead = _SAFE_LEAD if picture.doctrine.reads_the_enemy else 1.0
        gains = _leads(picture, safe_lead) and (last_two or seat != victim)
        loyal = me.relations[seat] == "alliance" and not picture.doctrine.reads_the_enemy
        if hopeless or gains or loyal:
            return "alliance"
    if seat == victim:
        if me.stances[seat] == "war":
            second_front = any(enemy != seat for enemy in picture.enemies)
            beaten = power < picture.doctrine.retreat * picture.power_of(seat)
            return "peace" if beaten or second_front else "war"
        if seat == weak_claimant(picture):
            return "war"
        if seat in picture.enemies:
            return (
                "war" if power > picture.doctrine.margin * likely_power(picture, seat) else "peace"
            )
        due = ready and view.turn % _COUNCIL_TURNS == 0
        return "war" if due else "peace"
    return "alliance" if losing and seat not in picture.enemies else "peace"
