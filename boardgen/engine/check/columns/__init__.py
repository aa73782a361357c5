"""In go `play` and rules that hold spreadsheets. Out come the rules with only the columns read.

`points_to.py` and `calls.py` follow one expression, `play_reader.py` the whole of `play`, and
`projection.py` leaves out the columns that they never reached.
The engine and the revision get what is left. The same analysis tells `word_slips.py` which words
are compared with which, so that it can warn of a misspelt one.
"""
