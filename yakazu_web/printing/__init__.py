"""Booklets: puzzles laid out on paper.

booklet   what is asked for, and its limits
layout    where each thing goes on each page, and in what words
lettering the fonts, and the characters that they have
pdf       traces the pages as a file
sketch    traces the first page as a picture with no numbers
"""
