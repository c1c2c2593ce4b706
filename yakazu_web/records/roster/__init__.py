"""Who is in a set, a room or a club, and under what name.

`rules` serves all three. `members` stores the rosters of sets and clubs. A room's is its seats,
which also hold the race. A club's sets and rooms have the club's roster, and none of their own.
"""
