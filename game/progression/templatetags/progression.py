from uuid import UUID

from django import template

from game.accounts.models import User
from game.progression import phrases, presenters, selectors

register = template.Library()
register.filter(phrases.in_words)
register.filter(phrases.reason_for)


@register.inclusion_tag("progression/_reward.html")
def reward(user: User, match_id: str) -> dict[str, object]:
    """What a finished match brought this player."""
    # Asked first, so that a settlement between the two reads cannot leave both empty.
    awaited = selectors.is_unsettled(UUID(match_id))
    awards = list(selectors.awards_in(user, UUID(match_id)))
    earned = selectors.reward_of(user, UUID(match_id))
    return {
        "awaited": awaited,
        "reward": earned,
        "awards": awards,
        "qubits": sum(award.qubits for award in awards) + (earned.qubits if earned else 0),
        "buys": presenters.what_it_buys(user) if earned or awards else "",
    }
