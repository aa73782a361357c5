# Rules revision c5b182. Logs are judged under it, so do not edit it.
format: 1
title: Bee Line
rules:
  rounds: '12'
  stop: '2'
  visits: ['1', '3', '6', '10']
  bouquet: '12'
  flowers: {'1': daisy, '2': poppy, '3': flax, '4': sunflower, '5': campion, '6': aster}
