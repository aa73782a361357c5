"""`play` among the rest of a layout: variants, --set, revisions, printing and the schema."""

import pytest
import yaml
from jsonschema import Draft7Validator

from boardgen.base.problems import InputError
from boardgen.design.loader import load_design
from boardgen.design.revisions import revision_text
from boardgen.starter.schema import layout_schema
from tests.engine.tables import Table
from tests.support import ROOT, built_pdf, run, write

GAME = """
format: 1
rules: {target: 20, doubles: no, bonus: {6: 2.5}, faces: [yes, no]}
play:
  players: [2, 4]
  state:
    player: {score: 0, note: null}
  define:
    half: rules.target // 2
    lead(p): score - p.score
  turn:
    throw:
      roll: {into: die}
    decide:
      choose:
        take:
          label: Take it
          require: {low: {that: die < 6, because: too high}}
          do: |
            score += die
            if rules.doubles:
                score += die
        leave:
      stuck:
  endings:
    target: {when: score >= rules.target, highest: score}
"""


@pytest.fixture
def base(tmp_path):
    return write(tmp_path / "my-game.yaml", GAME)


def variant(base, play):
    return load_design(write(base.with_name("other.yaml"), f"extends: {base.name}\nplay: {play}"))


def test_rules_hold_numbers_switches_and_keys_that_are_numbers(base):
    assert load_design(base).play.values == {
        "target": 20,
        "doubles": False,
        "bonus": {6: 2.5},
        "faces": ("yes", "no"),
    }


def test_a_game_and_its_variants_go_by_the_files_name(base):
    assert load_design(base).game_name == variant(base, "{players: 2}").game_name == "my-game"
    assert load_design(base, ["game=Dice Duel"]).game_name == "Dice Duel"


def test_a_variant_adds_changes_and_removes_steps_and_moves(base):
    design = variant(
        base,
        """{turn: {
          twice: {before: decide, do: die *= 2},
          throw: {roll: {faces: d4}},
          decide: {choose: {leave: null, take: {require: {low: {that: die < 8}}}, pay: {}}}}}""",
    )
    assert Table(design.play).throw(3).move("take").each("score") == [6, 0]
    assert Table(design.play).throw(4).moves == [("pay",)]


def test_set_changes_rules_and_play(base):
    settings = ["doubles=yes", "play.turn.throw.roll.faces=[4, 9]", "play.state.player.score=12"]
    assert Table(load_design(base, settings).play).throw(4).move("take").outcome == ((0,), "target")


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("play.endings.target.when=scor > 1", "did you mean score?"),
        ("play.turn.throw.rol.count=2", "did you mean roll?"),
        ("play.turn.thrwo.roll.count=2", "did you mean throw?"),
        ("play.state.player.scor=2", "did you mean score?"),
        ("play.define.haf=2", "did you mean half?"),
        ("targit=3", "did you mean target?"),
    ],
)
def test_a_wrong_set_is_refused(base, setting, words):
    with pytest.raises(InputError, match="--set") as caught:
        load_design(base, [setting])
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        ("score >= rules.target", "(score>=rules.target)", True),
        ("score += die\n            if", "score+=die  # all of it\n\n            if", True),
        ("roll: {into: die}", "roll:  # one die\n        into: 'die'", True),
        ("score: 0, note: null", "note: null, score: 0", True),
        ("lead(p)", "lead( p )", True),
        ("leave:", "leave: {}", True),
        ("leave:", "leave: {unwritten: no}", True),
        ("stuck:", "stuck: {}", True),
        ("Take it", "Have it", True),
        ("too high", "not a six", True),
        ("  endings:", "  bots: {keen: {take: 1}}\n  endings:", True),
        ("die < 6", "die <= 6", False),
        ("score: 0", "score: 1", False),
        ("                score += die", "                score += 0", False),
        ("highest", "lowest", False),
        ("      stuck:\n", "", False),
        ("leave:", "leave: {unwritten: true}", False),
        ("into: die", "into: die, faces: [1, 2]", False),
        ("target: 20", "target: 21", False),
    ],
)
def test_the_revision_follows_the_meaning_and_is_saved_whole(base, old, new, is_same):
    assert old in GAME
    changed = load_design(write(base.with_name("b.yaml"), GAME.replace(old, new)))
    assert (changed.revision == load_design(base).revision) == is_same
    saved = load_design(write(base.parent / "far" / "saved.yaml", revision_text(changed)))
    assert (saved.revision, saved.game_name) == (changed.revision, "b")
    assert saved.play.values == changed.play.values
    assert bool(saved.play.steps[1].stuck) == bool(changed.play.steps[1].stuck)


@pytest.mark.parametrize(
    ("game", "revision"), [("polar-rollers", "afbd82"), ("pole-race", "e29cd2")]
)
def test_a_bundled_game_keeps_its_revision_until_its_play_changes(tmp_path, game, revision):
    stored = ROOT / "tests" / "data" / f"{game}.yaml"
    assert load_design(stored).play.steps
    assert load_design(game).revision == revision
    changed = load_design(stored, ["play.endings.time={when: round_number > 9, winner: nobody}"])
    saved = load_design(write(tmp_path / "saved.yaml", revision_text(changed)))
    assert saved.revision == changed.revision != load_design(stored).revision
    assert saved.play.rules.endings[-1].name == "time"


def test_the_order_of_a_bundled_games_steps_is_part_of_its_revision(tmp_path):
    play = yaml.safe_load((ROOT / "layouts/polar-rollers/play.yaml").read_text())["play"]
    play["turn"]["flip"] = play["turn"].pop("flip")
    saved = yaml.safe_load(revision_text(load_design("polar-rollers"))) | {"play": play}
    reordered = write(tmp_path / "late.yaml", yaml.safe_dump(saved, sort_keys=False))
    assert load_design(reordered).revision != "afbd82"


def test_a_definition_that_reads_only_rules_can_be_printed(tmp_path):
    card = "components:\n  card: {size: poker, front: {text: 'Halfway is {game.half}'}}"
    assert "Halfway is 10" in built_pdf(tmp_path, GAME + card).text


def test_check_shows_the_line_and_build_writes_nothing(base):
    write(base, GAME.replace("score += die\n ", "score += dye\n ", 1))
    for command in (["check", base], ["build", base, "--out", base.parent / "out"]):
        result = run(*command)
        assert result.status == 2
        assert "my-game.yaml:19:22: nothing is called dye" in result.err
    assert list(base.parent.iterdir()) == [base]


def test_the_schema_takes_every_play_and_finds_a_wrong_key():
    validator = Draft7Validator(layout_schema())
    files = [*ROOT.glob("layouts/*/play.yaml"), *ROOT.glob("layouts/examples/*.yaml")]
    for text in [GAME, *(file.read_text(encoding="utf-8") for file in files)]:
        if play := yaml.safe_load(text).get("play"):
            validator.validate({"play": play})
    assert not validator.is_valid({"play": {"turn": {"throw": {"rol": {}}}}})
