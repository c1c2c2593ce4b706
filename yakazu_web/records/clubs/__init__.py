"""A club: one roster, the sets, races and lessons that it is given, and a table for each season.

assignment   a set, a race or a lesson that a teacher has given
seat         a player whom a teacher made, and whose key leads any browser to them
"""
