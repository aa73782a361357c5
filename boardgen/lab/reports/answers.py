"""The sentences that open a report, and the few figures that are shown large."""

from collections.abc import Iterator, Sequence

from boardgen.base.message_words import listed
from boardgen.lab.measures.measure import LENGTHS, NOBODY_WINS, SEAT_GAP, TEAM_WINS, TIES
from boardgen.lab.runs.comparison import ComparedSummary, Comparison, summaries_of
from boardgen.lab.statistics import phrases
from boardgen.lab.statistics.changes import Change, have_same_games, unequal_keys
from boardgen.lab.statistics.figures import Figure
from boardgen.lab.statistics.intervals import seat_gap
from boardgen.lab.statistics.leads import figures_of, lead_keys, length_key, seat_keys
from boardgen.lab.statistics.summary import Summary

_STRENGTH = {"real": 2, "maybe": 1, "noise": 0}
_RESPELT = (
    "Their revisions differ only because the rules are written in another way, "
    "such as no for false, or 1.50 for 1.5."
)


def answer(comparison: Comparison) -> list[str]:
    """One sentence on the figure that matters most, and then a few that go with it."""
    first, *others = comparison
    if not others:
        sentences = list(_description(first.summary))
    elif len(others) == 1:
        sentences = pair_answer(first, others[0])
    else:
        sentences = list(_overview(comparison))
    if settings := _common_settings(comparison):
        files = "The files themselves" if others else "The file itself"
        sentences.append(f"Every game was played with {settings}. {files} may play otherwise.")
    return sentences


def _common_settings(comparison: Comparison) -> str:
    first, *others = (column.summary.settings for column in comparison)
    return phrases.set_options(each for each in first if all(each in other for other in others))


def pair_answer(old: ComparedSummary, new: ComparedSummary) -> list[str]:
    """The sentences on how one version differs from another."""
    leads = [key for key in lead_keys([old.summary, new.summary]) if key in new.changes]
    if not leads:
        if all("wins.1" in column.summary.figures for column in (old, new)):
            return [_missing_lead(old, new)]
        stuck = new if "wins.1" in old.summary.figures else old
        return [f"{_none_ended(stuck.summary)} {_under(stuck)}, so wins cannot be compared."]
    if have_same_games(old.summary, new.summary):
        if not new.values:
            settings = _common_settings([old, new])
            version = f"With {settings}, {new.name}" if settings else new.name
            same = f"{version} has the same rules as {old.name}, so its games are the same."
            return [same] if old.summary.revision == new.summary.revision else [same, _RESPELT]
        moved = [key for key in unequal_keys(old.summary, new.summary) if key in new.changes]
        names = listed(figure_name(key, new.summary.figures[key]) for key in moved)
        return [
            f"These values changed no game at all, out of {new.summary.games:,}.",
            f"They change only what is measured: {names}."
            if moved
            else "They may matter only with other --players or --bots, or in rarer games.",
        ]
    _, lead = _strongest([(new, key) for key in leads])
    sentences = [_change_sentence(old, new, lead), *_doubts(old, new, lead)]
    for key in leads:
        if key != lead and not key.startswith("wins.") and new.changes[key].verdict == "real":
            sentences.append(_change_sentence(old, new, key))
    length = length_key([old.summary, new.summary])
    if length in new.changes and lead != length:
        doubts = () if new.changes[lead].games_to_settle else _doubts(old, new, length)
        sentences += [_change_sentence(old, new, length, is_brief=True), *doubts]
    return sentences


def _none_ended(summary: Summary) -> str:
    return "No game was played to its end" if summary.bots else "No game has a known result"


def _missing_lead(old: ComparedSummary, new: ComparedSummary) -> str:
    key = lead_keys([old.summary, new.summary])[0]
    having, lacking = (old, new) if key in old.summary.figures else (new, old)
    name = figure_name(key, having.summary.figures[key])
    return f"{name} cannot be compared, as it is not known {_under(lacking)}."


def tile_keys(comparison: Comparison) -> list[str]:
    """The keys of up to three figures to show large. Of many seats, only two are shown."""
    last, summaries = comparison[-1], summaries_of(comparison)
    figures, leads = figures_of(summaries), lead_keys(summaries)
    seats = [key for key in leads if key.startswith("wins.")]
    if len(seats) > 2 and last.changes.keys() >= set(seats):
        seats = sorted(seats, key=lambda key: _weight(last.changes[key]), reverse=True)[:2]
    elif len(seats) > 2:
        ranked = sorted(seats, key=lambda key: -figures[key].value)
        seats = [ranked[0], ranked[-1]]
    leads = [key for key in leads if key in seats or not key.startswith("wins.")]
    rates = [key for key, figure in figures.items() if figure.unit == "turns"]
    wanted = dict.fromkeys([*leads, length_key(summaries), "score", *rates])
    return [key for key in wanted if key in figures][:3] or ["ending.unfinished"]


def tile_columns(comparison: Comparison, key: str) -> Comparison:
    """The versions that a large figure shows: the first, and the one that is farthest from it."""

    def distance(column: ComparedSummary) -> tuple[float, bool]:
        change = column.changes.get(key)
        return abs(change.interval.value) if change else -1, key in column.summary.figures

    return [comparison[0], max(comparison[1:], key=distance)] if comparison[1:] else comparison


def figure_name(key: str, figure: Figure) -> str:
    """A name that can stand alone, away from its group's heading."""
    if key.startswith("wins.") or key in (TEAM_WINS, NOBODY_WINS):
        return f"{figure.label} wins"
    if key == SEAT_GAP:
        return "Gap between seats"
    if key.startswith("player."):
        return f"{figure.label} at the end"
    return f"{figure.label} ({figure.group})" if "." in key else figure.label


def _doubts(old: ComparedSummary, new: ComparedSummary, key: str) -> Iterator[str]:
    """How large a change could still be hiding, and how many games would settle it."""
    change, is_share = new.changes[key], new.summary.figures[key].is_share
    unit = f" {key}" * (key in LENGTHS)
    if not change.games_to_settle or not change.settled_size:
        return
    if change.largest is None:
        yield "A difference of any size could still be hiding."
    else:
        largest = phrases.size(change.largest, is_share)
        yield f"A difference of up to {largest}{unit} could still be hiding."
    has_enough_bots = not new.summary.bots and change.games_to_settle <= old.summary.games
    games = "recorded games" if has_enough_bots else "games of each"
    yield (
        f"About {change.games_to_settle:,} {games} would settle it, "
        f"down to a difference of {phrases.size(change.settled_size, is_share)}{unit}."
    )


def _strongest(pairs: Sequence[tuple[ComparedSummary, str]]) -> tuple[ComparedSummary, str]:
    """The version and key with the surest change, and of those the largest.

    A mean and a share have no common scale, so between them the one that is listed first wins.
    """
    changes = [column.changes[key] for column, key in pairs]
    strength = max(_STRENGTH[change.verdict] for change in changes)
    surest = [pair for pair in pairs if _STRENGTH[pair[0].changes[pair[1]].verdict] == strength]
    kinds = [column.summary.figures[key].is_share for column, key in surest]
    alike = [pair for pair, kind in zip(surest, kinds, strict=True) if kind == kinds[0]]
    return max(alike, key=lambda pair: _weight(pair[0].changes[pair[1]]))


def _weight(change: Change) -> tuple[int, float]:
    # With two seats the changes mirror each other, and rounding lets the first seat speak for both.
    return _STRENGTH[change.verdict], round(abs(change.interval.value), 6)


def _under(column: ComparedSummary) -> str:
    """Words for a version, to end a sentence with."""
    forms = {"layout": "in {}", "sweep": "with {}", "stats": "in the {} games"}
    return forms[column.source].format(column.name)


def _claim(key: str, summary: Summary) -> tuple[str, str, str]:
    """Words for a figure: its subject and verb, then what follows for up and for down."""
    if key in LENGTHS:
        return "games are", "longer", "shorter"
    if key == "score":
        return "the score is", "higher", "lower"
    if key.startswith("player."):
        return f"{figure_name(key, summary.figures[key])} is", "higher", "lower"
    seat = "the solo game is won" if summary.players == 1 else f"seat {key.partition('.')[2]} wins"
    others = {
        TEAM_WINS: "the team wins",
        NOBODY_WINS: "games end with no winner",
        TIES: "the win is shared",
    }
    return others.get(key, seat), "more often", "less often"


def _shown(key: str, figure: Figure) -> str:
    return phrases.value_of(figure) + f" {key}" * (key in LENGTHS)


def _change_sentence(
    old: ComparedSummary, new: ComparedSummary, key: str, is_brief: bool = False
) -> str:
    change, before, after = new.changes[key], old.summary.figures[key], new.summary.figures[key]
    subject, up, down = _claim(key, new.summary)
    way = up if change.interval.value > 0 else down
    values = f"{_shown(key, after)}, against {phrases.value_of(before)}"
    if not is_brief:
        values = f"{values} {_under(old)}"
    where = "" if is_brief else f" {_under(new)}"
    if change.verdict == "real":
        text = f"{subject} {way}{where}: {values}."
    elif change.is_unsettled:
        text = f"the logs do not settle whether {subject} {up} or {down}{where}: {values}."
    elif change.games_to_settle is None:
        most = phrases.size(change.largest or 0, after.is_share)
        text = (
            f"{subject} hardly {up} or {down}{where}: {values}. Any difference is {most} at most."
        )
    elif change.verdict == "maybe":
        text = (
            f"it looks as if {subject} {way}{where}, but there are too few games to tell: {values}."
        )
    else:
        text = f"there are too few games to tell whether {subject} {up} or {down}{where}: {values}."
    return text[0].upper() + text[1:]


def _overview(comparison: Comparison) -> Iterator[str]:
    first, *others = comparison
    leads = lead_keys(summaries_of(comparison))
    pairs = [(column, key) for key in leads for column in others if key in column.changes]
    if not pairs:
        yield from pair_answer(first, others[0])
        return
    column, lead = _strongest(pairs)
    if column.changes[lead].verdict != "real":
        figure = first.summary.figures[lead]
        what = "wins" if figure.is_share else figure_name(lead, figure).lower()
        yield f"None of these {len(comparison)} versions clearly differs from the first in {what}."
        yield _change_sentence(first, column, lead)
        yield from _doubts(first, column, lead)
    else:
        yield _range_sentence(comparison, lead)
    length = length_key(summaries_of(comparison))
    verdicts = [column.changes[length].verdict for column in others if length in column.changes]
    if "real" in verdicts and lead != length:
        yield _range_sentence(comparison, length)


def _range_sentence(comparison: Comparison, key: str) -> str:
    columns = [column for column in comparison if key in column.summary.figures]
    least, *_, most = sorted(columns, key=lambda column: column.summary.figures[key].value)
    ends = [f"{_shown(key, end.summary.figures[key])} {_under(end)}" for end in (least, most)]
    name = figure_name(key, least.summary.figures[key])
    subject = {
        **dict.fromkeys(LENGTHS, "A game lasts"),
        TIES: "Shared wins range",
        TEAM_WINS: "The team's wins range",
        NOBODY_WINS: "Games that nobody wins range",
    }.get(key, f"{name} range{'s' * (not key.startswith('wins.'))}")
    return f"{subject} from {ends[0]} to {ends[1]}."


def _description(summary: Summary) -> Iterator[str]:
    leads = lead_keys([summary])
    if not leads:
        yield f"{_none_ended(summary)}, out of {summary.games:,}."
        return
    seats = seat_keys(summary) if summary.players > 1 else []
    for key in dict.fromkeys([*leads, length_key([summary])]):
        if key in seats[:1]:
            yield from _seats(summary, [summary.figures[seat] for seat in seats])
        elif key in summary.figures and key not in seats:
            yield _statement(key, summary)


def _statement(key: str, summary: Summary) -> str:
    figure = summary.figures[key]
    value, who = _shown(key, figure), f"The {summary.bots[0]} bot" if summary.bots else "A player"
    return {
        "wins.1": f"{who} wins {value} of solo games.",
        TEAM_WINS: f"The team wins {value} of games.",
        NOBODY_WINS: f"Nobody wins in {value} of games.",
        TIES: f"The win is shared in {value} of games.",
        "score": f"{'The team' if summary.contest.is_team else who} scores {value} on average.",
        **dict.fromkeys(LENGTHS, f"A game lasts {value} on average."),
    }.get(key, f"A player's {figure.label} at the end is {value} on average.")


def _seats(summary: Summary, seats: list[Figure]) -> Iterator[str]:
    best, *_, worst = sorted(seats, key=lambda seat: -seat.value)
    gap = seat_gap(summary.wins, best.n)
    values = f"{best.value:.1%} of games, against {worst.value:.1%} for {worst.label.lower()}"
    if gap.low:
        yield f"{best.label} wins most often: {values}."
    elif gap.value:
        yield f"No seat is clearly ahead: {best.label.lower()} wins {values}."
    else:
        yield f"No seat is ahead: each wins {best.value:.1%} of games."
    if not gap.low:
        most = phrases.size(gap.high or 0, is_share=True)
        yield f"A gap of up to {most} between seats could still be hiding."
