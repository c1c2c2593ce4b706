"""Text, links and files to boards, and back.

block      a part of a text: a puzzle, an answer, a title, or something not understood
reading    one way to understand a text, as a `MarkedPuzzle`; a bare ID has one for each game
link       one word that names a puzzle: a URL, a reference, or a bare ID or seed
dialect    what one game adds to the forms that all games share
"""
