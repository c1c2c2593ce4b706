"""Clocks and records: the rules as pure functions, and the only SQL in the project.

Each line imports only from those below it. In a mode, `rules` is pure, `commands` writes, and
`queries` reads and builds the API's replies.

    accounts                  a player's own page and exports, recovery codes, merging, forgetting
    outages                   gives races and runs back the time that the server was down
    hosts                     signing the host in, the server's health, the last backup
    moderation                the host's view and actions
    clubs                     a class over a term: its seats, assignments and seasons
    sets, rooms               puzzles shared under one code; live races
    roster, lessons           who is in a set, a room or a club; steps found in lessons
    setters                   puzzles with a title and their maker's name
    leaderboards              what players read: tables, the hall, the calendar, replays, profiles
    runs                      three minutes of puzzles: the clock, each best, the tables
    attempts                  what can happen to an attempt, and reading one back
    ladders                   rated play: fresh boards, their tables, and ratings
    par                       a time to beat on each puzzle, and medals
    ranking                   the order of solves, and the counts that keep it quick
    players, puzzles
    play                      pure: the one judge of a first solve, a race and a run
    storage, groups           the database; short codes
    audience                  pure: who sees what in a set, a room or a club
    names, days, replies      pure: no storage and no clock

player     one person, known by the key of each browser that they use
key        the hash of a browser's cookie
board      as text, a puzzle's canonical reference
play       a board, a timer and a move log: an attempt, a seat's round, or a board of a run
attempt    a player's one timed go at a puzzle; every later play is practice and is not kept
solve      how an attempt ended, with its moves; its `Result` is what the player is told of it
ranked     a solve with no reason against it
listed     a ranked solve that was claimed under a name, and so stands in its puzzle's table
symmetry   a board rotated or reflected, whose solution follows from the other's
best       the fastest listed solve of a puzzle
seat       in a room, a player's name, points and latest log; in a club, a player made by a teacher
hidden     a ranked solve that the host has hidden, or whose player is banned; it counts nowhere
"""
