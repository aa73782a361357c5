"""A log with things left out is disproved only if no game fits it, and then at the right line."""

from itertools import islice
from random import Random

import pytest

from boardgen.engine import Phase
from boardgen.engine.bounds.work import Work
from boardgen.referee.proof import is_surely_over
from boardgen.referee.search.turn_search import TurnSearch
from tests.engine.varied_games import BUNDLED, GAMES, game_named, random_game
from tests.referee.proof_support import (
    NAMES,
    bare,
    corrected,
    disproof_of,
    figures_of,
    in_full,
    in_part,
    log_of,
    read_log,
)
from tests.support import FUZZ_ROUNDS

pytestmark = pytest.mark.slow

WAYS = {
    "a gap": ([in_full], 1),
    "checkpoints": ([bare], 0),
    "parts of turns": ([in_part], 0),
    "all at once": ([in_full, bare, in_part, corrected], 2),
}


def played_at_random(name, random, most_turns):
    game = game_named(name)
    players = min(max(2, game.seats[0]), game.seats[-1])
    return random_game(game, 3 if name == "raid" else players, random, most_turns)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", GAMES)
def test_a_legal_game_is_never_disproved(name, way):
    for seed in range(FUZZ_ROUNDS // 100):
        random = Random(f"{name} {way} {seed}")
        played = played_at_random(name, random, random.choice([8, 60]))
        lines = log_of(name, played, random, *WAYS[way])
        assert disproof_of(name, lines, played.players, random.randrange(len(lines))) is None, lines


@pytest.mark.parametrize(
    ("name", "log"),
    [
        ("pig", "Ann: score 20; set Ann score -7; Bob: score 0; Ann: score -5"),
        ("pig", "Ann: score 120; set Ann score 20; Bob: score 5"),
        ("pig", "Ann: score 20; set Ann score 100; winner: Ann"),
        ("pig", "Ann: score 20; ...; Bob: score 0; ...; winner: Bob"),
        ("pig", "Ann: stop | score 14; Bob: 5 5 ..."),
        ("yacht", "...; Ann: score 600; set Ann score 900; ...; Ann: score 950"),
        ("yacht", "...; Ann: 6 6 6 6 6 | score 50; Bob: fill choice; Ann: keep, fill ones"),
        ("bee-line", "round: ...; Ann: score 3; set Ann score 30; ...; Ann: score 6"),
        ("bee-line", "...; round 1: ..."),
        ("doctor", "round: comp 4; Ann: 12346 | sp rest | tip 4 | supply 19"),
        ("doctor", "...; Ann: 12346 | doctor | sp rest | tip 4 | supply 19"),
        ("shut-the-box", "...; Ann: 3 4; Ann: 1; winner: Ann"),
        ("pole-race", "round: ...; Ann: wounds 1; set Ann wounds 3; winner: Bob"),
        ("pole-race", "round: ...; Ann: supply 9; set Ann supply 900; ...; Ann: supply 890"),
        ("polar-rollers", "...; Ann: stop 245"),
        ("trail", "...; Bob: rests 1; Ann: rests 0; Ann: rests 0"),
    ],
)
def test_what_the_notation_allows_is_not_disproved(name, log):
    assert disproof_of(name, log, 1 if name == "shut-the-box" else 2) is None


@pytest.mark.parametrize("name", [name for name in GAMES if name not in BUNDLED])
def test_a_line_that_lacks_words_is_not_disproved_if_the_search_can_read_it(name):
    game, tried = game_named(name), 0
    for seed in range(FUZZ_ROUNDS // 12):
        random = Random(f"{name} {seed}")
        *earlier, turn = played_at_random(name, random, random.randint(2, 7)).turns
        label, _, events = in_full(name, turn).partition(" | ")[0].partition(":")
        line = " ".join([f"{label}:", *(word for word in events.split() if random.random() < 0.7)])
        lines = ["..."] if seed % 4 == 0 else [in_full(name, each) for each in earlier]
        players = len(turn.after.players)
        reading = read_log(name, [line], players)[1][0].reading
        search = TurnSearch(game, reading, "", Work(20_000), 2_000)
        if fits := list(islice(search.fits(turn.before), 30)):
            figures = bare(name, turn._replace(after=random.choice(fits).state)).partition(": ")[2]
            line += f" | {figures}" if game.figures and turn.phase is Phase.TURN else ""
            assert disproof_of(name, [*lines, line], players, suspect=0) is None, line
            tried += 1
    assert tried


YACHT = "Ann: 6 6 6 6 6 fill yacht | score 50; ..."
SUPPLIED = "...; Ann: supply 3; Bob: supply 4; round: comp 4"
KNOWN = "...; Ann: score 20; Bob: score 15"


@pytest.mark.parametrize(
    ("name", "log", "rule", "message"),
    [
        ("pig", "...; Bob: 9 9 9 stop | score 27", "dice", "a die shows 1 to 6, not 9"),
        ("pig", "...; Ann: 4 1 3 stop", "turn-over", "the turn is over before this"),
        ("pig", f"{KNOWN}; Ann: 4 5 3 stop | score 34", "checkpoint", "Ann's score is 32, not 34"),
        ("pig", f"{KNOWN}; Ann: 4 ... 3 stop | score 28", "checkpoint", "from 20 to 28"),
        ("pig", f"{KNOWN}; Ann: score 12", "checkpoint", "takes Ann's score from 20 to 12"),
        ("pig", f"{KNOWN}; Ann: score 21", "checkpoint", "from 20 to 21"),
        ("pig", f"{KNOWN}; ...; Bob: 2 stop | score 16", "checkpoint", "Bob's score at 16"),
        ("pig", f"{KNOWN}; set Ann score 5; Ann: score 6", "checkpoint", "from 5 to 6"),
        ("pig", f"{KNOWN}; Bob: score 30", "turn-order", "it is Ann's turn, not Bob's"),
        ("pig", f"{KNOWN}; winner: Ann", "winner", "the game is not over"),
        ("pig", "...; Ann: score 120; winner: Bob", "winner", "Bob cannot be the winner"),
        ("pig", "...; Ann: score 120; Bob: score 3", "game-over", "after the end"),
        ("pig", "...; Ann: 4 9 ...", "dice", "not 9"),
        ("pig", "...; Ann: 4 stpo", "syntax", 'unknown word "stpo"'),
        ("yacht", f"{YACHT}; Ann: 6 6 6 6 6 fill yacht", "box", "that box is filled already"),
        ("yacht", f"{YACHT}; Bob: 1234566 fill choice | score 5000", "checkpoint", "at 5000"),
        ("yacht", "Ann: score 31", "checkpoint", "from 0 to 31"),
        ("yacht", "Ann: score 50; Bob: score 5; Ann: score 100", "checkpoint", "from 50 to 100"),
        ("farkle", "Ann: score 450", "checkpoint", "from 0 to 450"),
        ("farkle", "Ann: score 500; Bob: score 0; Ann: score 525", "checkpoint", "500 to 525"),
        ("farkle", "...; Ann: 1 2 2 3 4 6 keep 2, 1 1 1 1 1 bank", "scoring", "2 would score"),
        ("farkle", "...; Ann: score 500; winner: Ann", "winner", "Ann cannot be the winner"),
        ("forage", "Ann: score 5; Bob: score 70", "checkpoint", "from 0 to 70"),
        ("forage", f"{KNOWN}; Ann: button morel home | score 27", "checkpoint", "is 26, not 27"),
        ("bee-line", f"{KNOWN}; round: ...; Ann: score 19", "checkpoint", "from 20 to 19"),
        ("bee-line", f"{KNOWN}; round: ...; Ann: score 39", "checkpoint", "from 20 to 39"),
        ("bee-line", "...; round 13: ...", "turn-order", "this cannot be round 13"),
        ("bee-line", "...; round: 1 2 3; Ann: visit 5", "dice", "the dice show 1 2 3, with no 5"),
        ("shut-the-box", "Ann: 3 4 shut 7; ...; Ann: 3 4 shut 7", "move", "cannot pick 7"),
        ("shut-the-box", "...; Ann: 3 4 shut 2 6", "sum", "the dice make 7, not 8"),
        ("market", "...; Ann: coins -1", "checkpoint", "Ann's coins at -1"),
        ("pole-race", "...; Ann: supply -7", "checkpoint", "Ann's supply at -7"),
        ("pole-race", "round: ...; Ann: supply 5; Bob: supply 201", "checkpoint", "to 201"),
        ("pole-race", "...; Ann: 12349 | sp rest", "dice", "a die shows 1 to 6, not 9"),
        ("pole-race", "...; Ann: 123456 | sp rest", "dice", "this turn has 5 dice, not 6"),
        ("pole-race", "...; Ann: 12346 | pole 5, sp rest", "dice", "the dice show no 5s"),
        ("pole-race", f"{SUPPLIED}; Bob: 23556 | sp rest | supply 26", "checkpoint", "4 to 26"),
        ("doctor", "...; Ann: 12349 | doctor | sp rest | tip 4", "dice", "not 9"),
        ("pole-race", "...; round 4: comp 7", "competitor", "a die shows 1 to 6, not 7"),
        ("polar-rollers", "Ann: stop 200", "points", "no set of tiles gives 200 points"),
        ("polar-rollers", "...; Ann: stop 244", "points", "no set of tiles gives 244 points"),
        ("polar-rollers", "...; Ann: flip 5 | 5+10 | stop 99", "points", "adds 99"),
        ("polar-rollers", "...; Ann: took 25 25 25 | stop 75", "tiles", "no 25 left to take"),
        ("polar-rollers", "Ann: stop 20; Bob: frozen; Ann: stop 10 | total 31", "checkpoint", "30"),
    ],
)
def test_an_impossible_last_line_is_disproved_in_certain_words(name, log, rule, message):
    index, fault = disproof_of(name, log, 1 if name == "shut-the-box" else 2)
    assert (index, fault.rule) == (log.count("; "), rule)
    assert message in fault.message


@pytest.mark.parametrize("change", [-10_000, 10_001])
@pytest.mark.parametrize("name", ["farkle", "forage", "yacht", "bee-line", "pole-race"])
def test_a_leap_is_found_on_any_line_though_another_is_suspected(name, change):
    random = Random(f"{name} {change}")
    played = played_at_random(name, random, 24)
    lines = log_of(name, played, random, [bare])
    index = random.choice([n for n, line in enumerate(lines) if line.startswith(NAMES)])
    figure, value = next(iter(figures_of(name, played.turns[index]).items()))
    lines[index] = bare(name, played.turns[index], figures={figure: value + change})
    found = disproof_of(name, lines, suspect=0)
    assert (found.index, found.fault.rule) == (index, "checkpoint")


def test_a_thorough_proof_remembers_through_a_gap_what_cannot_be_undone():
    bought = "Ann: 22346 | up 6 dogs, sp rest"
    found = disproof_of("pole-race", f"round: comp 4; {bought}; ...; {bought}", thorough=True)
    assert found.index == 3


@pytest.mark.parametrize("players", [1, 4])
def test_a_game_of_so_many_turns_is_surely_over_after_the_last(players):
    lines = [f"{name}: score {5 * turn}" for turn in range(12) for name in NAMES[:players]]
    assert is_surely_over(*read_log("yacht", lines, players))
    assert not is_surely_over(*read_log("yacht", lines[:-1], players))


@pytest.mark.parametrize(
    ("log", "is_over"),
    [("...; Ann: score 100", True), ("...; Ann: 6 6 stop", False), ("Ann: score 99; ...", False)],
)
def test_a_game_is_surely_over_only_if_the_log_shows_its_ending(log, is_over):
    assert is_surely_over(*read_log("pig", log)) is is_over
