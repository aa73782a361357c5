"""The peer of simulate.py: OpenSpiel's Pig, driven from Python, with each choice made by lot."""

import random
import sys

import pyspiel

ROLL, HOLD = 0, 1


def play(turns_wanted: int) -> None:
    game = pyspiel.load_game("pig", {"winscore": 100})
    chance, turns = random.Random(1).random, 0
    while turns < turns_wanted:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(ROLL)
            while outcome := int(chance() * 6):
                state.apply_action(outcome)
                actions = state.legal_actions()
                state.apply_action(action := actions[int(chance() * len(actions))])
                if action == HOLD:
                    break
            else:
                state.apply_action(outcome)
            turns += 1


if __name__ == "__main__":
    play(int(sys.argv[1]))
