# yaml-language-server: $schema=./boardgen.schema.json
# Pole Race: an unofficial reconstruction of The First to the Pole (Silver Hoof Games).
format: 1
title: Pole Race

include:
  - pole-race/rules.yaml       # the numbers
  - pole-race/shape.yaml       # what the numbers may be
  - pole-race/play.yaml        # the rules of play
  - pole-race/measures.yaml    # what the lab counts
  # The rest is the printed kit, in page order. None of it changes play or the rules revision.
  - pole-race/facts.yaml       # what the pages say about the numbers
  - pole-race/examples.yaml    # the turns that they show
  - pole-race/theme.yaml
  - pole-race/cover.yaml
  - pole-race/rulebook.yaml
  - pole-race/personal.yaml
  - pole-race/solo.yaml
  - pole-race/table.yaml
  - pole-race/log.yaml
  - pole-race/screen.yaml      # for `boardgen play`
