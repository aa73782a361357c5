# yaml-language-server: $schema=../boardgen.schema.json
# Farkle, a traditional game for six dice. It shows scoring from tables, a turn that can be lost,
# and a last turn for everyone else.
format: 1
title: Farkle
game: farkle
include: farkle/kit.yaml             # all that is printed

rules:
  target: 10000                      # reaching it gives the others one more turn
  opening: 500                       # the least that a player may bank the first time
  singles: {1: 100, 5: 50}           # for each such die
  triples: {1: 1000, 2: 200, 3: 300, 4: 400, 5: 500, 6: 600}
  times: {3: 1, 4: 2, 5: 3, 6: 4}    # so many alike score the triple so many times
  straight: 1500                     # 1 2 3 4 5 6
  three_pairs: 1500                  # 0 plays without it

play:
  players: [2, 6]

  state:
    player: {score: 0}
    turn:
      points: 0                      # for the dice set aside so far
      in_hand: 6

  define:
    # What all the dice that show one face score together.
    face_worth(face, number): >-
      rules.triples[face] * rules.times[number] if number in rules.times
      else get(rules.singles, face, 0) * number
    # What six dice score as one set.
    set_worth(some): >-
      0 if len(some) < 6
      else rules.straight if some == d6
      else rules.three_pairs if all(count(some, die) == 2 for die in some)
      else 0
    worth(some): >-
      max(set_worth(some), sum(face_worth(face, count(some, face)) for face in unique(some)))
    scoring(some): >-
      some if set_worth(some) else [die for die in some if face_worth(die, count(some, die))]
    at_stake: points + worth(dice)

  turn:
    # If nothing in a throw scores, that is a farkle: your turn ends and its points are lost.
    throw:
      roll: {into: dice, count: in_hand}
      then: {end: not worth(dice)}

    decide:
      choose:
        # Set scoring dice aside and throw the rest. If none are left, throw all six again.
        keep:
          label: Set aside, throw the rest
          pick: {aside: subsets(scoring(dice))}
          require:
            some: {that: aside, because: at least one scoring die must be set aside}
            scoring:
              that: scoring(aside) == aside
              because: "{without(aside, scoring(aside))} would score nothing, and cannot be set aside"
          do: |
            points += worth(aside)
            in_hand = in_hand - len(aside) or 6
          then: throw
        # Or stop, and take your points with all that the last throw scores.
        bank:
          label: Stop and bank
          require:
            opening:
              that: score > 0 or at_stake >= rules.opening
              because: "a first score must be {rules.opening} or more, and this is {at_stake}"
          do: score += at_stake

  endings:
    target: {label: Reached the target, when: score >= rules.target, after: others, highest: score}

  # A strategy of your own to try: boardgen simulate farkle --bots bank-at-350,search
  bots:
    bank-at-350:
      keep: worth(aside)
      bank: rules.target if at_stake >= 350 and scoring(dice) != dice else 0

# The words of `boardgen play`.
screen:
  player: {score: Score}
  table: {points: Set aside}
  prompts:
    throw: "Throw {in_hand} {'die' if in_hand == 1 else 'dice'}"
    decide: >-
      {'Bank' if score > 0 or at_stake >= rules.opening else 'Too few to bank:'} {at_stake},
      {'or' if score > 0 or at_stake >= rules.opening else 'so'} set dice aside and throw again
    keep.aside: Which dice do you set aside?
  remarks:
    farkle: {after: throw, when: not worth(dice), text: "Farkle! {name} scores nothing this turn"}
