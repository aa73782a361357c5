# Rules revision e920d1. Logs are judged under it, so do not edit it.
format: 1
title: Rock Pool
rules: {hand: '9', rounds: '3'}
