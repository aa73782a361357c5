"""In goes `{from: cards.csv}` under `rules`. Out comes a map of the spreadsheet's rows.

`sources.py` finds and reads the files, variants and --set then change the rows, `completion.py`
checks them and gives each cell its value, and `saved_form.py` writes them into a saved revision.
"""
