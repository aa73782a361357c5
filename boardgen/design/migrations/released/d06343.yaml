# Rules revision d06343. Logs are judged under it, so do not edit it.
format: 1
title: Sky Post
rules:
  target: '12'
  hand: '3'
  mailbag: '2'
  tailwind: '2'
  winds:
    breeze: {name: Breeze, count: '9', flies: '2', text: Turn as often as you like.}
    trade-wind: {name: Trade Wind, count: '7', flies: '4', text: Fly in a **straight
        line**.}
    thermal: {name: Thermal, count: '6', flies: '3', text: 'You may cross **peaks**
        :peak:.'}
    thunderhead: {name: Thunderhead, count: '6', flies: '2', text: 'Then move a **storm**
        :storm: to any empty sea cell.'}
    night-mail: {name: Night Mail, count: '5', flies: '3', text: 'Pass **clouds**
        :cloud: without turning them over.'}
    rainbow: {name: Rainbow, count: '3', flies: '1', text: Or go straight to the **Post
        Office**.}
  clouds:
    storm: {name: Storm, count: '3'}
    tailwind: {name: Tailwind, count: '3'}
    albatross: {name: Albatross, count: '2'}
  letters:
  - {to: Beacon, points: '2', count: '2'}
  - {to: Beacon, points: '4', count: '2'}
  - {to: Millrock, points: '2', count: '2'}
  - {to: Millrock, points: '4', count: '2'}
  - {to: Herring, points: '2', count: '2'}
  - {to: Herring, points: '4', count: '2'}
  - {to: Highkeep, points: '2', count: '2'}
  - {to: Highkeep, points: '4', count: '2'}
  - {to: Stardome, points: '2', count: '2'}
  - {to: Stardome, points: '4', count: '2'}
  - {to: Belfry, points: '2', count: '2'}
  - {to: Belfry, points: '4', count: '2'}
  map: ". . B ~ ~ ^ ~ M . .\n . ~ ~ * w * ~ ~ .\n. ~ ^ ~ ~ * ~ w ~ .\n H ~ * ~ P ~\
    \ * ^ K\n. ~ o ^ * ~ ~ ~ ~ .\n . w * ~ ^ * ~ ~ .\n. . S ~ ~ w ~ F . .\n"
