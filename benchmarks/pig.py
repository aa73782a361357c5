"""The peer of simulate.py: OpenSpiel's Pig, holding at 20, driven from Python."""

import random
import sys

import pyspiel

ROLL, HOLD = 0, 1
TARGET, HOLD_AT = 100, 20


def play(turns_wanted: int) -> None:
    game = pyspiel.load_game("pig", {"winscore": TARGET})
    chance, turns = random.Random(1).random, 0
    while turns < turns_wanted:
        state, scores, seat, held = game.new_initial_state(), [0, 0], 0, 0
        while not state.is_terminal():
            if held >= HOLD_AT or scores[seat] + held >= TARGET:
                state.apply_action(HOLD)
                scores[seat] += held
            else:
                state.apply_action(ROLL)
                outcome = int(chance() * 6)
                state.apply_action(outcome)
                if outcome:
                    held += outcome + 1
                    continue
            seat, held, turns = 1 - seat, 0, turns + 1


if __name__ == "__main__":
    play(int(sys.argv[1]))
