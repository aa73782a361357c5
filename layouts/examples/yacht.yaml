# yaml-language-server: $schema=../boardgen.schema.json
# Yacht, a traditional game for five dice. It shows re-rolls, and a score sheet of boxes.
format: 1
title: Yacht
game: yacht
include: yacht/kit.yaml              # all that is printed

rules:
  throws: 3                          # in a turn, at most
  little_straight: 30                # points for 1 2 3 4 5
  big_straight: 30                   # for 2 3 4 5 6
  yacht: 50                          # for five alike
  boxes: [ones, twos, threes, fours, fives, sixes,
          full_house, four_of_a_kind, little_straight, big_straight, choice, yacht]

play:
  players: [1, 4]

  state:
    player:
      score: 0
      empty: rules.boxes             # the boxes still to fill
    turn:
      kept: []
      throws: 0

  define:
    # How many dice show the commonest face. A throw is always sorted, from low to high.
    alike: max(count(dice, die) for die in dice)
    # What the dice would score in each box.
    worth:
      ones: 1 * count(dice, 1)
      twos: 2 * count(dice, 2)
      threes: 3 * count(dice, 3)
      fours: 4 * count(dice, 4)
      fives: 5 * count(dice, 5)
      sixes: 6 * count(dice, 6)
      full_house: sum(dice) if len(unique(dice)) <= 2 and alike != 4 else 0
      four_of_a_kind: sum(dice) if alike >= 4 else 0
      little_straight: rules.little_straight if dice == [1, 2, 3, 4, 5] else 0
      big_straight: rules.big_straight if dice == [2, 3, 4, 5, 6] else 0
      choice: sum(dice)
      yacht: rules.yacht if dice[0] == dice[-1] else 0

  turn:
    # Throw all the dice that you have not kept.
    throw:
      roll: {into: dice, count: 5 - len(kept), keep: kept}
      do: throws += 1

    # Keep some and throw again, or fill a box. A box that the dice do not fit scores 0.
    decide:
      choose:
        keep:
          label: Keep some, throw the rest
          pick: {held: subsets(dice)}
          require:
            throws:
              that: throws < rules.throws
              because: "a turn has only {rules.throws} throws, so a box must be filled now"
            dice: {that: held != dice, because: keeping all five leaves nothing to throw}
          do: kept = held
          then: throw
        fill:
          label: Fill a box
          pick: {box: empty}
          require:
            box: {that: box in empty or box not in rules.boxes, because: that box is filled already}
          do: |
            score += worth[box]
            empty = without(empty, [box])

  endings:
    full: {label: Every box is filled, when: not empty, after: round, highest: score}

# For `boardgen simulate`: what each box scores, in the turn that fills it.
measures:
  box:
    label: Points in each box
    among: rules.boxes
    when: item in before(empty) and item not in empty
    mean: score - before(score)

# The words of `boardgen play`.
screen:
  player: {score: Score}
  table: {}
  prompts:
    throw: Throw the dice
    decide: "{'Throw again, or fill a box' if throws < rules.throws else 'Fill a box'}"
    keep.held: Which dice do you keep?
    fill.box: Which box?
  remarks:
    yacht: {after: throw, when: alike == 5, text: "{name} has a yacht!"}
