"""Checks a layout's `rules` and `play` together: first statically, then by trial games."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from boardgen.base.problems import InputError, Problem, in_file_order
from boardgen.design import Design, play_of
from boardgen.engine import Game, Played
from boardgen.engine.check.columns.word_slips import WordSlips
from boardgen.engine.check.expression_uses import Role
from boardgen.engine.check.misfits import Certainty, RulesCheck, once_each
from boardgen.lab.trials.fault_causes import causes_of, refuse_compared_words, with_values_read
from boardgen.lab.trials.trial_runs import QUICK, THOROUGH, Trials, player_counts
from boardgen.lab.trials.value_warnings import ends_at_once, never_met, unknown_player_keys
from boardgen.layout.maps.outlines import SOLID
from boardgen.layout.model.play import STEP_KEYS
from boardgen.layout.yaml.sheet_nodes import SheetCell
from boardgen.layout.yaml.tree import Map, Null

_NEED_A_VALUE = {"when", "count", "faces", "keep", "do", "then", "out", "after", "finish"}
_NEED_A_VALUE |= {"who", "next_player", "round_over", "skip"}
_OF_BARE_NAMES = (*STEP_KEYS, "actions", "choose")
"""The keys whose entries, steps and moves, may be just a name."""
_LOG_LINES, _LOG_WIDTH = 24, 160
_NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


@dataclass(frozen=True)
class LoggedProblem(Problem):
    """A mistake in the rules, with the game that leads to it."""

    log: str = ""

    def __str__(self) -> str:
        return "\n".join([super().__str__(), *self.log.splitlines()])


def try_rules(design: Design, players: int | None = None, is_quick: bool = False) -> list[Problem]:
    """Warnings about a layout's rules. Raises InputError for a mistake.

    `is_quick` is for printing: it plays few games unless something looks wrong, and only warns
    of a game that the bots cannot bring to an end. With `players` it plays few games too, as a
    simulation for that many is to follow.
    """
    if not (design.is_untried and design.play_section):
        return []
    game, check = play_of(design), RulesCheck(design.tree, design.rules)
    if sure := check.problems(Certainty.SURE):
        raise InputError(*sure)
    counts = [players] if players else player_counts(game)
    refuse_compared_words(game, check, counts)
    plays_few = is_quick or players
    few = QUICK._replace(seeks_cards=not is_quick)
    fault = Trials(game, few).fault(counts, shortens=False) if plays_few else None
    if not plays_few or check.misfits or fault:
        fault = fault if fault and fault.is_slow else Trials(game, THOROUGH).fault(counts)
    blanks = list(_blanks(design.play_section))
    slips = _word_slips(design, game)
    warnings = [*_likely_slips(game, check, slips), *blanks]
    if not fault:
        return [*warnings, *_odd_endings(game, check, counts[0])]
    shapes = (problem for _, problem in slips.bad_shapes())
    if met := [each for each in shapes if fault.problem.message.startswith(each.message)]:
        raise InputError(*met)
    problem = with_values_read(fault.problem, check)
    # A game that waits for a misspelt word never ends, and other values would take long to try.
    is_explained = fault.is_endless and slips.warnings
    if (
        problem.severity == "error"
        and not is_explained
        and (causes := causes_of(fault, game, check))
    ):
        raise with_log(design, causes, fault.played)
    if problem.severity != "error" or (is_quick and fault.is_endless):
        return [*warnings, replace(problem, severity="warning")]
    words = [each for _, each in slips.warnings]
    raise with_log(design, [problem, *words, *blanks], fault.played)


def value_warnings(design: Design, players: int) -> list[Problem]:
    """Warnings about the values of a layout that has been played without a fault."""
    if not design.is_untried:
        return []
    game, check = play_of(design), RulesCheck(design.tree, design.rules)
    slips = _word_slips(design, game)
    return [*_likely_slips(game, check, slips), *_odd_endings(game, check, players)]


def _word_slips(design: Design, game: Game) -> WordSlips:
    play, rules = design.tree["play"], design.printed_rules
    assert isinstance(play, Map)
    return WordSlips(play, rules or Map(play.place), game.rules.maps)


def _likely_slips(game: Game, check: RulesCheck, slips: WordSlips) -> Iterator[Problem]:
    words, told = {word for word, _ in slips.warnings}, set[object]()
    for misfit in once_each(m for m in check.misfits if m.certainty is Certainty.LIKELY):
        # Both may find a word that nothing equals. A cell is less often wrong than the test for it.
        word = misfit.use.detail if misfit.use.role is Role.EQUALS else None
        if not (word in words and isinstance(misfit.written.node, SheetCell)):
            told |= {word, misfit.problem.place}
            yield replace(misfit.problem, severity="warning")
    yield from (each for word, each in slips.warnings if told.isdisjoint({word, each.place}))
    yield from unknown_player_keys(game, check)
    # A text with no cell in it, such as "none", may be one that the rules keep from `placements`.
    shapes = (problem for text, problem in slips.bad_shapes() if SOLID in text)
    yield from (replace(problem, severity="warning") for problem in shapes)


def _odd_endings(game: Game, check: RulesCheck, players: int) -> list[Problem]:
    return [*ends_at_once(game, check, players), *never_met(game, check, players)]


def refuse_unplayable_rules(design: Design) -> None:
    """Raises InputError for rules that are too slow to play, or would go wrong with no sign.

    Other faults show in play.
    """
    if design.is_untried and (game := design.play):
        refuse_compared_words(game, RulesCheck(design.tree, design.rules), game.seats[:1])
        fault = Trials(game, QUICK).fault(game.seats[:1], shortens=False)
        if fault and fault.is_slow:
            raise InputError(fault.problem)


def _blanks(node: Map, key: str = "") -> Iterator[Problem]:
    """Warn of each blank key of `play`. It counts as left out, which is seldom meant."""
    for name, part in node.items():
        if isinstance(part, Map) and name != "state":
            yield from _blanks(part, name)
        elif isinstance(part, Null) and not part and (key == "define" or name in _NEED_A_VALUE):
            hint = "give it a value, or remove it"
            if key not in _OF_BARE_NAMES:
                yield Problem(f"{name} is blank", node.key_places[name], hint, "warning")


def with_log(design: Design, problems: Sequence[Problem], played: Played | None) -> InputError:
    """The error for these problems, with the game that leads to them, if any, under the last."""
    if not played:
        return InputError(*problems)
    from boardgen.referee.log_writer import game_text

    names = [*_NAMES, *(f"Player {n}" for n in range(len(_NAMES) + 1, played.players + 1))]
    *others, last = sorted(in_file_order(problems), key=lambda each: each.severity == "error")
    # The mistake may be one that also stops the last turn from being written.
    for turns in (played.turns, played.turns[:-1]):
        with suppress(InputError):
            text = game_text(design, names[: played.players], played._replace(turns=turns))
            log = "\n".join(["  this game leads to it:", *_shortened(text.splitlines())])
            last = LoggedProblem(last.message, last.place, last.hint, last.severity, log)
            break
    return InputError(*others, last)


def _shortened(lines: list[str]) -> Iterator[str]:
    if len(lines) > _LOG_LINES:
        lines = [*lines[:8], f"# ... {len(lines) - 12:,} more lines ...", *lines[-4:]]
    for line in lines:
        yield f"    {line if len(line) <= _LOG_WIDTH else line[:_LOG_WIDTH] + ' ...'}"
