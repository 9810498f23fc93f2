"""The board of Three Flanks, as the site's match pages see it."""

from game.boards.board import STAGE, Board, Headline, Manual, Part, ScoreSheet
from game.boards.settings_lines import lines_of
from game.games.flanks.board import manual, stage
from game.games.flanks.board.edits import edit
from game.games.flanks.board.phrases import in_words, landmark_of, place_name
from game.games.flanks.board.settings_form import PRESETS, SettingsForm
from game.games.flanks.rules.events import Captured, Destroyed, Report
from game.games.flanks.rules.orders import Orders
from game.games.flanks.rules.regions import SEATS, TOWNS
from game.games.flanks.rules.view import View

_NEWSWORTHY_HEALTH = 1000


def heading(view: View) -> str:
    return f"Turn {view.turn}: deploy" if view.battles else f"Turn {view.turn} of {view.turns}"


def score_sheet(view: View) -> ScoreSheet:
    held = [[name for name, owner in view.owners.items() if owner == seat] for seat in SEATS]
    return ScoreSheet(
        headings=("Regions", "Towns", "Units lost"),
        rows=[
            (
                str(len(held[seat])),
                str(sum(name in TOWNS for name in held[seat])),
                f"{sum(view.losses[seat]):,}",
            )
            for seat in SEATS
        ],
    )


def headlines(before: View, after: View, report: Report) -> list[Headline]:
    news = []
    for event in report.events:
        match event:
            case Captured(seat, region) if landmark_of(region):
                news.append(Headline("conquest", f"{{player}} took {place_name(region)}.", seat))
            case Destroyed(seat, region, troops) if (
                after.figures.health_of(troops) >= _NEWSWORTHY_HEALTH
            ):
                text = f"{{player}} was cut off in {region}, and lost {in_words(troops)}."
                news.append(Headline("battle", text, seat))
    return news


BOARD: Board[View, Orders, Report] = Board(
    blurb=(
        "March infantry, helicopters and armor under drifting clouds. When armies meet, "
        "both sides secretly deploy on three flanks, and the better guess wins the ground."
    ),
    settings_form=SettingsForm,
    presets=PRESETS,
    describe_settings=lines_of(SettingsForm),
    heading=heading,
    page=Part("flanks/page.html", stage.context),
    manual=Manual("flanks/manual.html", manual.context),
    panels={STAGE: Part("flanks/stage.html", stage.context)},
    edit=edit,
    score_sheet=score_sheet,
    headlines=headlines,
)
