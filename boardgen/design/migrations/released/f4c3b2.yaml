# Rules revision f4c3b2. Logs are judged under it, so do not edit it.
format: 1
game: farkle
title: Farkle
rules:
  target: '10000'
  opening: '500'
  singles: {'1': '100', '5': '50'}
  triples: {'1': '1000', '2': '200', '3': '300', '4': '400', '5': '500', '6': '600'}
  times: {'3': '1', '4': '2', '5': '3', '6': '4'}
  straight: '1500'
  three_pairs: '1500'
play:
  players: ['2', '6']
  state:
    player: {score: '0'}
    turn: {points: '0', in_hand: '6'}
  define: {'face_worth(face, number)': 'rules.triples[face] * rules.times[number]
      if number in rules.times else get(rules.singles, face, 0) * number', set_worth(some): '0
      if len(some) < 6 else rules.straight if some == d6 else rules.three_pairs if
      all(count(some, die) == 2 for die in some) else 0', worth(some): 'max(set_worth(some),
      sum(face_worth(face, count(some, face)) for face in unique(some)))', scoring(some): 'some
      if set_worth(some) else [die for die in some if face_worth(die, count(some,
      die))]', at_stake: points + worth(dice)}
  turn:
    throw:
      roll: {into: dice, count: in_hand}
      then: {end: not worth(dice)}
    decide:
      choose:
        keep:
          label: Set aside, throw the rest
          pick: {aside: subsets(scoring(dice))}
          require:
            some: {that: aside, because: at least one scoring die must be set aside}
            scoring: {that: scoring(aside) == aside, because: '{without(aside, scoring(aside))}
                would score nothing, and cannot be set aside'}
          do: 'points += worth(aside)

            in_hand = in_hand - len(aside) or 6

            '
          then: throw
        bank:
          label: Stop and bank
          require:
            opening: {that: score > 0 or at_stake >= rules.opening, because: 'a first
                score must be {rules.opening} or more, and this is {at_stake}'}
          do: score += at_stake
  endings:
    target: {label: Reached the target, when: score >= rules.target, after: others,
      highest: score}
  bots:
    bank-at-350: {keep: worth(aside), bank: rules.target if at_stake >= 350 and scoring(dice)
        != dice else 0}
