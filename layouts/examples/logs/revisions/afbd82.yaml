# Rules revision afbd82. Logs are judged under it, so do not edit it.
format: 1
game: polar-rollers
title: Polar Rollers
rules:
  target: 100
  partial_match: keep
  poses:
    side:
      tiles: 5
      red: 1
      night: 5
      dice: [5, 6, 7, 8, 9]
      pair: true
    back:
      tiles: 2
      red: 5
      night: 10
      dice: [10, 11, 12]
    feet:
      tiles: 2
      red: 10
      night: 20
      dice: [4]
    sit:
      tiles: 2
      red: 15
      night: 30
      dice: [3]
    face:
      tiles: 2
      red: 25
      night: 50
      dice: [2]
