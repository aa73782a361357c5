"""The sentences that open a report, and the few figures that are shown large."""

from collections.abc import Iterator, Sequence

from boardgen.lab import phrases
from boardgen.lab.changes import Change, have_same_games
from boardgen.lab.comparison import Column, Comparison
from boardgen.lab.figures import SEAT_GAP, Figure
from boardgen.lab.intervals import seat_gap
from boardgen.lab.summary import Summary

_STRENGTH = {"real": 2, "maybe": 1, "noise": 0}


def answer(comparison: Comparison) -> list[str]:
    """One sentence on who wins, and then a few that go with it."""
    first, *others = comparison
    if not others:
        return list(_description(first.summary))
    if len(others) == 1:
        return pair_answer(first, others[0])
    return list(_overview(comparison))


def pair_answer(old: Column, new: Column) -> list[str]:
    leads = [key for key in _lead_keys([old, new]) if key in new.changes]
    if not leads:
        stuck = new if "wins.1" in old.summary.figures else old
        return [f"No game was played to its end {_under(stuck)}, so wins cannot be compared."]
    if have_same_games(old.summary, new.summary):
        if not new.values:
            return [f"{new.name} has the same rules as {old.name}, so its games are the same."]
        return [
            f"These values changed no game at all, out of {new.summary.games:,}. "
            "They may matter only with other --players, or in rarer games."
        ]
    lead = max(leads, key=lambda key: _weight(new.changes[key]))
    sentences = [_change_sentence(old, new, lead), *_doubts(old, new, lead)]
    if "rounds" in new.changes:
        doubts = () if sentences[1:] else _doubts(old, new, "rounds")
        sentences += [_change_sentence(old, new, "rounds"), *doubts]
    return sentences


def headline_keys(comparison: Sequence[Column]) -> list[str]:
    """Two or three figures, wins first. With many seats, those that say the most."""
    last = comparison[-1]
    figures = {key: f for column in comparison for key, f in column.summary.figures.items()}
    leads = _lead_keys(comparison)
    if len(leads) > 2 and last.changes.keys() >= set(leads):
        leads = sorted(leads, key=lambda key: _weight(last.changes[key]), reverse=True)[:2]
    elif len(leads) > 2:
        ranked = sorted(leads, key=lambda key: -figures[key].value)
        leads = [ranked[0], ranked[-1]]
    rates = [key for key, figure in figures.items() if figure.unit == "turns"]
    wanted = dict.fromkeys([*leads, "rounds", "score", *rates])
    return [key for key in wanted if key in figures][:3] or ["ending.unfinished"]


def figure_name(key: str, figure: Figure) -> str:
    """A name that can stand alone, away from its group's heading."""
    if key.startswith("wins."):
        return f"{figure.label} wins"
    if key == SEAT_GAP:
        return "Gap between seats"
    if key.startswith("player."):
        return f"{figure.label} at the end"
    return f"{figure.label} ({figure.group})" if "." in key else figure.label


def _doubts(old: Column, new: Column, key: str) -> Iterator[str]:
    """How large a change could still be hiding, and how many games would settle it."""
    change, is_share = new.changes[key], new.summary.figures[key].is_share
    unit = " rounds" * (key == "rounds")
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


def _lead_keys(comparison: Sequence[Column]) -> list[str]:
    """Each seat's wins, or the score of a lone player who cannot lose, or cannot win."""
    summaries = [column.summary for column in comparison if "wins.1" in column.summary.figures]
    if not summaries:
        return []
    players = summaries[0].players
    is_foregone = {summary.figures["wins.1"].value for summary in summaries} in ({0}, {1})
    if players == 1 and is_foregone and all("score" in each.figures for each in summaries):
        return ["score"]
    return [f"wins.{seat + 1}" for seat in range(players)]


def _weight(change: Change) -> tuple[int, float]:
    # With two seats the changes mirror each other, and rounding lets the first seat speak for both.
    return _STRENGTH[change.verdict], round(abs(change.interval.value), 6)


def _under(column: Column) -> str:
    if column.name in ("recorded", "simulated"):
        return f"in the {column.name} games"
    return f"{'with' if '=' in column.name else 'in'} {column.name}"


def _claim(key: str, summary: Summary) -> tuple[str, str, str]:
    """Words for a figure: its subject and verb, then what follows for up and for down."""
    if key == "rounds":
        return "games are", "longer", "shorter"
    if key == "score":
        return "the score is", "higher", "lower"
    who = "the solo game is won" if summary.players == 1 else f"seat {key.partition('.')[2]} wins"
    return who, "more often", "less often"


def _shown(key: str, figure: Figure) -> str:
    return phrases.amount(figure.value, figure.is_share) + " rounds" * (key == "rounds")


def _change_sentence(old: Column, new: Column, key: str) -> str:
    change, before, after = new.changes[key], old.summary.figures[key], new.summary.figures[key]
    subject, up, down = _claim(key, new.summary)
    way = up if change.interval.value > 0 else down
    values = f"{_shown(key, after)}, against {phrases.amount(before.value, before.is_share)}"
    if key != "rounds":
        values = f"{values} {_under(old)}"
    where = "" if key == "rounds" else f" {_under(new)}"
    if change.verdict == "real":
        text = f"{subject} {way}{where}: {values}."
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
    pairs = [(c, key) for c in others for key in _lead_keys(comparison) if key in c.changes]
    if not pairs:
        yield from pair_answer(first, others[0])
        return
    column, lead = max(pairs, key=lambda pair: _weight(pair[0].changes[pair[1]]))
    if column.changes[lead].verdict != "real":
        yield f"None of these {len(comparison)} versions clearly differs from the first in wins."
        yield _change_sentence(first, column, lead)
        yield from _doubts(first, column, lead)
    else:
        yield _range_sentence(comparison, lead)
    if any(c.changes["rounds"].verdict == "real" for c in others if "rounds" in c.changes):
        yield _range_sentence(comparison, "rounds")


def _range_sentence(comparison: Comparison, key: str) -> str:
    columns = [column for column in comparison if key in column.summary.figures]
    least, *_, most = sorted(columns, key=lambda column: column.summary.figures[key].value)
    ends = [f"{_shown(key, end.summary.figures[key])} {_under(end)}" for end in (least, most)]
    if key == "rounds":
        return f"A game lasts from {ends[0]} to {ends[1]}."
    subject = figure_name(key, least.summary.figures[key])
    return f"{subject} range{'s' * (key == 'score')} from {ends[0]} to {ends[1]}."


def _description(summary: Summary) -> Iterator[str]:
    leads = _lead_keys([Column("", summary)])
    if not leads:
        yield f"No game was played to its end, out of {summary.games:,}."
        return
    figure = summary.figures[leads[0]]
    value = phrases.amount(figure.value, figure.is_share)
    who = f"The {summary.bots[0]} bot" if summary.bots else "A player"
    if leads == ["score"]:
        yield f"{who} scores {value} on average."
    elif summary.players == 1:
        yield f"{who} wins {value} of solo games."
    else:
        yield from _seats(summary, [summary.figures[key] for key in leads])
    if rounds := summary.figures.get("rounds"):
        yield f"A game lasts {_shown('rounds', rounds)} on average."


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
