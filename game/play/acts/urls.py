from django.urls import path

from game.matches.services import seats, sharing, skipping, vacations
from game.organizing import pace, role, seating, substitutes
from game.play.acts import views
from game.play.acts.forms import CandidacyForm, ExtensionForm, SeatForm, TurnForm, VacationForm
from game.play.acts.views import by_organizer, by_player

ACTS = {
    "resign": by_player(seats.resign),
    "come_back": by_player(seats.come_back),
    "keep_seat": by_player(substitutes.keep_own_seat),
    "agree": by_player(substitutes.agree, CandidacyForm),
    "object": by_player(substitutes.object_to, CandidacyForm),
    "vacation": by_player(vacations.take, VacationForm),
    "end_vacation": by_player(vacations.end_early),
    "stop_skipping": by_player(skipping.stop),
    "withdraw_link": by_player(sharing.withdraw_link),
    "claim": by_player(role.claim),
    "pause": by_organizer(pace.pause),
    "resume": by_organizer(pace.resume),
    "extend": by_organizer(pace.extend, ExtensionForm),
    "close_turn": by_organizer(pace.close_turn, TurnForm),
    "end": by_organizer(pace.end),
    "ask_bot": by_organizer(seating.ask_bot_to_keep, SeatForm),
    "remove": by_organizer(seating.remove, SeatForm),
    "reinstate": by_organizer(seating.reinstate, SeatForm),
    "invite": by_organizer(substitutes.invite, SeatForm),
    "revoke": by_organizer(substitutes.revoke, SeatForm),
    "hand_over": by_organizer(role.hand_over, SeatForm),
}

urlpatterns = [
    path("<uuid:match_id>/table/", views.table, name="table"),
    *(
        path(f"<uuid:match_id>/{name.replace('_', '-')}/", view, name=name)
        for name, view in ACTS.items()
    ),
    path("substitute/<uuid:invitation>/", views.substitute, name="substitute"),
]
