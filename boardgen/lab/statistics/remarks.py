"""Writes a report's "What stands out". A remark needs an effect that is large and significant."""

from collections.abc import Iterator, Mapping, Sequence

from boardgen.lab.measures.measure import TEAM_WINS, UNFINISHED, Contest, MeasuredItem
from boardgen.lab.statistics.figures import Figure
from boardgen.lab.statistics.intervals import ERROR_RATE, difference, excludes
from boardgen.lab.statistics.phrases import many
from boardgen.lab.statistics.significance import MANY_GAMES, differs_from

Figures = Mapping[str, Figure]

_LARGE_SEAT_GAP = 0.02
RARE = 0.05
FEW_GAMES = 30
_TOO_HARD, _TOO_EASY = 0.25, 0.75
_RIVALS = Contest()


def remarks(
    figures: Figures,
    prizes: Sequence[MeasuredItem],
    players: int,
    bots: Sequence[str],
    contest: Contest = _RIVALS,
) -> Iterator[str]:
    unfinished = figures[UNFINISHED]
    if bots and unfinished.value:
        count = round(unfinished.value * unfinished.n)
        yield (
            f"{count:,} of {many(unfinished.n, 'games')} did not end and had to be cut off. "
            "Check that these rules let a player finish."
        )
    if "wins.1" not in figures:
        return
    if (finished := figures["wins.1"].n) < FEW_GAMES:
        yield f"With only {many(finished, 'finished games')}, luck can hide all but large effects."
    few_players = FEW_GAMES * players
    if players == 1 or contest.is_team:
        if "score" not in figures and not contest.is_foregone and {*bots} <= {"strong", "search"}:
            yield from _difficulty(figures.get(TEAM_WINS) or figures["wins.1"], players)
    elif len(set(bots)) > 1:
        yield "The seats have different bots, so wins by seat show skill as well as turn order."
    else:
        yield from _seats(figures, players)
    for prize in prizes:
        if f"{prize.key}.taken" not in figures or figures[f"{prize.key}.taken"].n < few_players:
            continue
        if prize.is_bought:
            yield from _bought(figures, prize, len(prizes))
        elif not contest.is_team:
            yield from _earned(figures, prize, players)


def _seats(figures: Figures, players: int) -> Iterator[str]:
    seats = [figures[f"wins.{seat + 1}"] for seat in range(players)]
    fair = sum(seat.value for seat in seats) / players
    # With two seats, one's disadvantage only repeats the other's advantage.
    for seat in seats if players > 2 else [max(seats, key=lambda seat: seat.value)]:
        if abs(seat.value - fair) >= _LARGE_SEAT_GAP and _is_off(seat, fair, players):
            yield (
                f"{seat.label} has {'an advantage' if seat.value > fair else 'a disadvantage'}: "
                f"it wins {seat.value:.1%} of games, where an equal share is {fair:.1%}."
            )


def _is_off(wins: Figure, share: float, tests: int) -> bool:
    if not excludes(wins.interval, share, tests):
        return False
    won = round(wins.value * wins.n)
    return wins.n >= MANY_GAMES or differs_from(won, wins.n, share, ERROR_RATE / tests)


def _difficulty(wins: Figure, players: int) -> Iterator[str]:
    game = "The solo game" if players == 1 else "The game"
    if _under(wins, _TOO_HARD):
        yield f"{game} is very hard: {wins.value:.1%} of games are won."
    elif _over(wins, _TOO_EASY):
        yield f"{game} is easy: {wins.value:.1%} of games are won."


def _bought(figures: Figures, prize: MeasuredItem, tests: int) -> Iterator[str]:
    taken, first = figures[f"{prize.key}.taken"], figures.get(f"{prize.key}.first")
    if _under(taken, RARE):
        yield f"{prize.name} seems not worth its cost: {taken.value:.1%} of players take it."
        return
    if first and _over(first, 1 - 2 * RARE):
        yield f"{prize.name} is nearly always the first pick ({first.value:.1%})."
    elif first and _under(first, RARE / 2):
        yield f"{prize.name} is hardly ever the first pick ({first.value:.1%})."
    takers, others = (figures.get(f"{prize.key}.{who}_win") for who in ("takers", "others"))
    if takers and others:
        gap = difference(others.interval, takers.interval)
        # One's win is the other's loss, so their luck adds up: the intervals must not overlap.
        if gap.value <= -RARE and excludes(gap, 0, tests) and _under(takers, others.low or 0):
            yield (
                f"{prize.name} may not be worth its cost, or is bought by players in trouble: "
                f"its takers win {takers.value:.1%}, and others {others.value:.1%}."
            )


def _earned(figures: Figures, prize: MeasuredItem, players: int) -> Iterator[str]:
    taken, takers = figures[f"{prize.key}.taken"], figures.get(f"{prize.key}.takers_win")
    if _under(taken, RARE / players):
        yield f"{prize.name} is hardly ever reached: by {taken.value:.1%} of players."
    elif takers and _over(takers, (1 + 1 / players) / 2):
        yield f"{prize.name} all but names the winner: its takers win {takers.value:.1%}."


def _under(figure: Figure, limit: float) -> bool:
    return figure.high is not None and figure.high < limit


def _over(figure: Figure, limit: float) -> bool:
    return figure.low is not None and figure.low > limit
