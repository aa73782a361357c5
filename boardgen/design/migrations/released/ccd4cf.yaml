# Rules revision ccd4cf. Logs are judged under it, so do not edit it.
format: 1
game: yacht
title: Yacht
rules:
  throws: '3'
  little_straight: '30'
  big_straight: '30'
  yacht: '50'
  boxes: [ones, twos, threes, fours, fives, sixes, full_house, four_of_a_kind, little_straight,
    big_straight, choice, yacht]
play:
  players: ['1', '4']
  state:
    player: {score: '0', empty: rules.boxes}
    turn:
      kept: []
      throws: '0'
  define:
    alike: max(count(dice, die) for die in dice)
    worth: {ones: '1 * count(dice, 1)', twos: '2 * count(dice, 2)', threes: '3 * count(dice,
        3)', fours: '4 * count(dice, 4)', fives: '5 * count(dice, 5)', sixes: '6 *
        count(dice, 6)', full_house: sum(dice) if len(unique(dice)) <= 2 and alike
        != 4 else 0, four_of_a_kind: sum(dice) if alike >= 4 else 0, little_straight: 'rules.little_straight
        if dice == [1, 2, 3, 4, 5] else 0', big_straight: 'rules.big_straight if dice
        == [2, 3, 4, 5, 6] else 0', choice: sum(dice), yacht: 'rules.yacht if dice[0]
        == dice[-1] else 0'}
  turn:
    throw:
      roll: {into: dice, count: 5 - len(kept), keep: kept}
      do: throws += 1
    decide:
      choose:
        keep:
          label: Keep some, throw the rest
          pick: {held: subsets(dice)}
          require:
            throws: {that: throws < rules.throws, because: 'a turn has only {rules.throws}
                throws, so a box must be filled now'}
            dice: {that: held != dice, because: keeping all five leaves nothing to
                throw}
          do: kept = held
          then: throw
        fill:
          label: Fill a box
          pick: {box: empty}
          require:
            box: {that: box in empty or box not in rules.boxes, because: that box
                is filled already}
          do: 'score += worth[box]

            empty = without(empty, [box])

            '
  endings:
    full: {label: Every box is filled, when: not empty, after: round, highest: score}
