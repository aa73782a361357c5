"""Worked examples in games with a set-up, shared steps, a round's end or no turns."""

from tests.support import ROOT, built_pdf, refusal

CLASSICS = ROOT / "tests" / "games" / "classics"


def layout(game, example, *texts):
    front = ", ".join(texts)
    return (CLASSICS / f"{game}.yaml").read_text() + (
        f"examples:\n  demo: {example}\n"
        f"components:\n  aid: {{size: [190mm, 150mm], front: {{column: [{front}]}}}}\n"
    )


def printed(folder, *parts):
    return " ".join(" ".join(built_pdf(folder, layout(*parts)).texts).split())


MOVES = """{each: "{game.demo.moves}", text: "{player} bids {picks.card} for {after.score}."}"""
LINES = """{each: "{game.demo.lines}", text: "<{item}>"}"""


def test_a_round_is_the_turn_of_a_game_with_no_turns(tmp_path):
    wishes = "{wishes: [{turn_up: 4, auction: [bid 5, bid 2]}, {turn_up: 1}]}"
    text = printed(tmp_path, "goofspiel", wishes, MOVES, '"Then round {game.demo.turns.1.round}."')
    assert "Ann bids 5 for 4. Bob bids 2 for 0. Then round 2." in text


def test_an_example_has_its_set_up_and_final_scoring(tmp_path):
    wishes = "{wishes: [{deal: [K, J], act: bet}, {act: bet}]}"
    deal = """{each: "{game.demo.setup.throws}", text: "{player} gets {dice}."}"""
    won = '"Bob pays {game.demo.turns.1.final.after.chips}."'
    text = printed(tmp_path, "kuhn-poker", wishes, deal, won)
    assert "Ann gets K. Bob gets J." in text
    assert "Bob pays 2." in text


def test_an_example_shows_the_end_of_a_trick(tmp_path):
    leader = '"Seat {game.demo.turns.2.round_end.after.leader} leads."'
    fourth = '"Seat {game.demo.turns.3.before.leader} is {game.demo.turns.3.player}."'
    text = printed(tmp_path, "oh-hell", "{turns: 4}", leader, fourth)
    names = ("Ann", "Bob", "Cy")
    assert any(f"Seat {n} leads. Seat {n} is {name}." in text for n, name in enumerate(names))


def test_a_cell_can_be_wished_for(tmp_path):
    wishes = "{wishes: [{act: mark B2}, {act: mark A3}]}"
    assert "<Ann: mark B2> <Bob: mark A3>" in printed(
        tmp_path, "noughts-and-crosses", wishes, LINES
    )


def test_a_typed_example_keeps_the_line_of_each_player(tmp_path):
    typed = r'{log: "round: 4\nAnn: bid 5\nBob: bid 2\nround: 1\nAnn: bid 1\nBob: bid 3"}'
    text = printed(tmp_path, "goofspiel", typed, MOVES, LINES)
    assert "Ann bids 5 for 4. Bob bids 2 for 0." in text
    assert "<round: 4> <Ann: bid 5> <Bob: bid 2> <round: 1> <Ann: bid 1> <Bob: bid 3>" in text


def test_an_example_in_which_all_are_skipped_is_refused(tmp_path):
    text = layout("mancala", "{turns: 1}", LINES).replace("play:\n", "play:\n  skip: true\n")
    assert "nobody gets a turn in this example" in refusal(tmp_path, text)
