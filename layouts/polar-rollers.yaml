# yaml-language-server: $schema=./boardgen.schema.json
# Polar Rollers: an unofficial kit for the game by Funko Games.
format: 1
title: Polar Rollers

include:
  - polar-rollers/rules.yaml     # the numbers
  - polar-rollers/shape.yaml     # what the numbers may be
  - polar-rollers/play.yaml      # the rules of play
  - polar-rollers/measures.yaml  # what the lab counts
  # The rest is the printed kit, in page order. None of it changes play or the rules revision.
  - polar-rollers/facts.yaml     # what the pages say about the numbers, and the turns they show
  - polar-rollers/theme.yaml
  - polar-rollers/cover.yaml
  - polar-rollers/rulebook.yaml
  - polar-rollers/roll-card.yaml
  - polar-rollers/tiles.yaml
  - polar-rollers/score-board.yaml
  - polar-rollers/log.yaml
  - polar-rollers/screen.yaml  # for `boardgen play`
