### Every sentence of Yakazu Web, in Fluent: https://projectfluent.org
###
### A message whose key ends in -html may hold markup. Keep its tags as they are.
### The keys that begin command- or host- come last, and need no translation.

## This language

# As its own speakers write it.
language-name = English
# The tag that gives its plurals, dates, numbers and lists.
language-locale = en-GB
language-switch = Language

## Shared words

# Around text that someone typed.
quoted = “{ $text }”
level =
    { $level ->
        [easy] easy
        [medium] medium
        [hard] hard
       *[expert] expert
    }

## References

reference-malformed = { $text } is not a reference. Write one like yakazu/17 or kurodoko/9x6#12345.
reference-unknown-kind = { $text } is not a chart's number, a board's ID, or a size with # and a seed.
level-unknown = { $text } is not a level. Try easy, medium, hard, expert.
seed-empty = The seed is empty. Put something after the #.
seed-too-long = A seed holds up to { $most } characters; this has { $length }.
seed-bad-character = A seed cannot hold { $character }.
day-malformed = { $text } is not a date. Write the year, month and day.
day-too-early = The daily puzzles begin on { DATETIME($day, dateStyle: "long") }.
day-not-out = The puzzle for { DATETIME($day, dateStyle: "long") } is not out yet. Each day begins at midnight UTC.
day-needs-server = A daily puzzle is known only to its server. Open it there.

## Every page

site-name = Yakazu Web
site-description = A lamplit library of { $games } puzzles. No account, no adverts.
site-needs-javascript = The puzzles need JavaScript. Please switch it on to play.
site-browser-too-old = This browser is too old to run the puzzles. Please update it, or try another.
site-skip = Skip to the page
# Screen readers say these three as the names of parts of the page.
site-navigation = Library
site-news = News
site-notices = Notices
site-loading = Loading…
site-link-daily = Daily
site-link-rules = { $game } rules

## Words that several pages share

atlas-name = The { $game } atlas
editor-name = { $game } editor
print-name = Print { $game }
rules-name = How to play { $game }
label-close = Close
label-controls = Controls
label-copy-link = Copy link
label-demonstration = Watch how to play
label-fastest-solves = Fastest solves
label-height = Height
label-new-game = New game
# Begins a puzzle.
label-play = Play
label-settings = Settings
label-share = Share
label-size = Size
label-the-rules = The rules
label-width = Width
label-your-name = Your name
label-level =
    { $level ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[expert] Expert
    }

## What a controller's buttons do

pad-legend-choose = Choose
pad-legend-return = Back
pad-legend-number = Number
pad-legend-next-empty = Next empty
pad-legend-undo-redo = Undo, redo

## The atlas page

atlas-page-tagline = A lamplit library of logic puzzles
atlas-page-begin = Begin with chart 1
atlas-page-picture = A small { $game } board, part solved
atlas-page-filters = Filter the atlas
atlas-page-all-sizes = All sizes
atlas-page-state = State
atlas-page-state-new = New
atlas-page-state-solved = Solved
atlas-page-range = Charts { $first }–{ $last }
atlas-page-no-match = No chart matches.

## The play page

play-page-chart-detail = { $game } { $number } · { $size } · { $level }
play-page-sized-heading = { $game } { $size }
play-page-board-detail = A board by its ID
play-page-deal-detail = A new puzzle
play-page-graded-deal-detail = A new puzzle · { $level }
play-page-daily-heading = { $game } daily
play-page-daily-detail = { DATETIME($day, dateStyle: "long") } · { $size } · { $level }
# For a link's preview. $detail is one of the details above, and $summary is the game's.
play-page-description = { $detail }. { $summary }
play-page-back = Back to the atlas
play-page-back-short = Atlas
play-page-clock = Clock
play-page-board = { $game } board

## The buttons beside a board, where there is room for a word or two

toolbar-numbers = Number buttons
toolbar-undo = Undo
toolbar-redo = Redo
toolbar-erase = Erase
toolbar-hint = Hint
toolbar-restart = Restart
toolbar-instructions = Instructions
toolbar-more = More
toolbar-link-by-id = Link by ID
toolbar-link-by-seed = Link by seed

## The menu of tools

menu-title = Tools
menu-result = Your result
menu-checkpoint = Mark a checkpoint
# Keeps the moves made since the checkpoint.
menu-keep = Keep these moves
menu-go-back = Back to the checkpoint
menu-help = Help
menu-find-mistake = Find mistake
menu-walkthrough = Walkthrough
menu-show-solution = Show solution
menu-enter-id = Enter game ID
menu-enter-seed = Enter random seed
menu-how-to-play = How to play
menu-fill-notes = Fill in all notes
menu-colours = Colour cells
enter-dialog-title = Enter a puzzle
enter-dialog-id = Game ID

## The dialogs of a finish, a review and a report

finish-dialog-title = Solved
finish-dialog-name = Your name for the record
finish-dialog-claim = Claim
finish-dialog-list-later = Show my later times to everyone too
finish-dialog-next = Next chart
finish-dialog-review = Review
finish-dialog-lost = Send it back, or clear it
review-dialog-title = Your solve
report-dialog-title = Report this record
report-dialog-about = The site’s host will look at the solve. Nothing is removed by a report alone.
report-dialog-note = What looks wrong?
report-dialog-send = Send the report

## The dialog that plays a walkthrough, a replay or the demonstration

playback-dialog-title = Walkthrough
playback-dialog-board = The board being shown
playback-dialog-step = Step
playback-dialog-back = Step back
playback-dialog-play = Play
playback-dialog-forward = Step forward
playback-dialog-speed = Speed

## The dialogs of settings, controls and confirmation

settings-theme = Theme
settings-theme-night = Night
settings-theme-day = Day
settings-theme-system = System
settings-errors = Show broken rules
settings-errors-now = Right away
settings-errors-full = On a full board
settings-start-at-once = Start the next puzzle without its cover
settings-clock = Show the clock
settings-letter-keys = Single-key shortcuts, such as N, Z and H
controls-all = All controls
controls-any-board = On any board
controls-hint = Hint: where, then why, then the move
controls-checkpoint = Mark a checkpoint
controls-tools = More tools
controls-zoom = Zoom a large board; or pinch it
controls-controls = These controls
controls-pad = Controller
controls-tap = Tap or click
controls-arrows = Arrows
confirm-dialog-title = Are you sure?
confirm-dialog-no = Cancel
confirm-dialog-yes = Yes

## The pages for an error, and for no network

error-page-missing = Not on our shelves
error-page-missing-advice = If someone sent you this link, part of it may have been cut off on the way.
error-page-busy = One moment
error-page-busy-advice = Your games are kept in this browser, so nothing is lost. Please try again shortly.
offline-page-title = No connection
offline-page-lead = This page needs the server, which is not answering just now. It will open by itself when the server is back.
offline-page-finish = Your finish is kept in this browser, and will be sent as soon as the server answers.
offline-page-advice = You can still play every chart, and your times will be sent when the network returns.

## About

about-title = About
about-heading = About the library
about-lead = Yakazu Web is a place to solve two logic puzzles, to set the fastest first solve, and to send a friend the link.
about-puzzles = The puzzles
about-puzzles-text = Every chart in the atlas was made by this library’s own program, and has one solution that can be reached without a guess. Difficulty is graded by the solver, from the hardest technique that it needs, so your own sense of it may differ.
about-privacy = What is kept
about-privacy-text = There is no account, no advert and no request to anyone else. One cookie tells the server that this browser is the same player as before. The server keeps when you began and finished each puzzle, the moves of your first solve, and your name if you claim a time. Games in progress and settings stay in this browser.
about-languages = Languages
about-languages-text = The site was written in English. The translations were made by a machine, and no native speaker has checked them.
about-thanks = With thanks
about-thanks-range-html = A classic Kurodoko gives the same board for each seed as Range, in <a href="{ $collection }">Simon Tatham’s Portable Puzzle Collection</a>, so seeds and game IDs from there work here.
about-thanks-font-html = The type is Literata, under the <a href="{ $licence }">SIL Open Font License</a>.

## The page of a game's rules

rules-page-play = Play chart 1
rules-page-questions = Questions
rules-page-replay-question = Can a replay improve my time?
rules-page-replay-answer = No. The clock starts when you first see the numbers and never pauses, and your first finish is kept for ever. Playing again is practice, with no clock.
rules-page-rank-question = When is a time ranked?
rules-page-rank-answer = When you finish within 24 hours, without help, on the page where you began. After a reload, in another tab or without the server, you keep your moves and a personal time.

## Yakazu's rules, controls and settings

yakazu-summary = Fill each run of white cells with the numbers from 1 to its length.
# At the top of a printed sheet.
yakazu-rules-brief = A run is a line of white cells, across or down, between walls or edges. Fill every white cell so that each run of two or more holds the numbers from 1 to its length, once each and in any order. A run of one cell has no rule of its own.
yakazu-rules-run-html = A <b>run</b> is a line of white cells, across or down, from one wall or edge to the next. Fill every white cell so that each run of two or more holds the numbers <b>from 1 to its length</b>, once each and in any order.
# Each -picture describes a small board to someone who cannot see it.
yakazu-rules-run-picture = A solved board. Its middle row, a run of three, holds 1, 3 and 2.
yakazu-rules-count = Count the run
yakazu-rules-count-text = This run has four cells, so it holds 1, 2, 3 and 4. Only the 3 is missing.
yakazu-rules-count-picture = A run of four: 4, 1, a lit 3, and 2.
yakazu-rules-crossing = Compare the two runs at a crossing
yakazu-rules-crossing-text = The run across needs 2 and 3. The run down has only two cells, so it has no place for a 3. So the cell where they cross is 2.
yakazu-rules-crossing-picture = A run of three across, starting with 1, crossed in its middle by a run of two. The crossing holds 2.
yakazu-rules-single = One cell alone need not be 1
yakazu-rules-single-text = The lit cell is alone in its row, but that does not make it a 1. Only its run down decides, and that needs a 3.
yakazu-rules-single-picture = A run of three down. Its top cell, between two walls, holds 3.
yakazu-single-question = Must a cell alone be 1?
yakazu-single-answer = No. A run of one cell has no rule of its own. The cell follows its run in the other direction.
yakazu-order-question = Must the numbers go up in order?
yakazu-order-answer = No. They can be in any order.
yakazu-wall-question = Can a number come again after a wall?
yakazu-wall-answer = Yes. A wall ends the run, and the next run in that row or column starts again.
yakazu-notes-question = Do notes count?
yakazu-notes-answer = No. Notes are only for you. A puzzle is solved when every white cell holds a final number.
yakazu-tool-notes = Notes
yakazu-tool-wall = Wall
yakazu-tool-wall-help-html = A right click or <kbd>N</kbd> places a wall.
yakazu-controls-tap = Select a cell, then a number button
yakazu-controls-digits = Enter a number; with Shift, a note. On AZERTY it is the other way round.
yakazu-controls-mode = Switch between numbers and notes
yakazu-controls-enter = Go to the number buttons
yakazu-controls-pad = A goes to the number buttons, and enters a number. X switches notes.
yakazu-settings-entry = Enter numbers
yakazu-settings-cell-first = Cell first
yakazu-settings-number-first = Number first
yakazu-settings-light-runs = Light the cell’s runs, and say what they need
yakazu-settings-light-equal = Light equal numbers
yakazu-settings-tidy-notes = A placed number clears that note from its runs

## Kurodoko's rules, controls and settings

kurodoko-summary = Shade cells so that each number sees exactly that many white cells.
kurodoko-cover-rule = { kurodoko-summary } Shaded cells never share an edge, and the white cells stay joined.
# At the top of a printed sheet.
kurodoko-rules-brief = Shade some cells. Each number tells how many white cells it sees along its row and column, up to a shaded cell or the edge, counting itself once. Numbers are never shaded, shaded cells never share an edge, and all white cells stay joined.
kurodoko-rules-sight-html = Shade some cells. Each number tells how many white cells it <b>sees</b> along its row and column, up to a shaded cell or the edge, counting itself once. A numbered cell is never shaded.
kurodoko-rules-sight-picture = A 5 sees itself, one cell to each side and two below.
kurodoko-rules-apart = Shaded cells never share an edge
kurodoko-rules-apart-text = No two shaded cells share an edge. They may meet at a corner.
kurodoko-rules-apart-picture = Two shaded cells side by side are wrong.
kurodoko-rules-joined = The white cells stay joined
kurodoko-rules-joined-text = All the white cells form one region, joined edge to edge. Here a corner is cut off.
kurodoko-rules-joined-picture = Two shaded cells cut off the corner cell, which is wrong.
kurodoko-rules-dots = Dots are for you
kurodoko-rules-dots-text = A dot marks a cell that you know stays white, such as each neighbour of a shaded cell. You can win without any.
kurodoko-rules-dots-picture = A shaded cell with a dot on each of its four sides.
kurodoko-rules-green = A number turns green when it sees the right count. Its ring is dashed while an empty cell in its sight could still change that.
kurodoko-own-cell-question = Does a number count its own cell?
kurodoko-own-cell-answer = Yes, once. It sees through other numbers too: only a shaded cell or the edge stops it.
kurodoko-unseen-question = Must every white cell be seen by a number?
kurodoko-unseen-answer = No. It only has to be joined to the others.
kurodoko-circle-question = What is a circle without a number?
kurodoko-circle-answer = A cell that stays white and counts nothing. Some puzzles from elsewhere have them.
# In place of a level: a deal that is not graded.
kurodoko-level-classic = Classic
# These three are verbs: what a press does to a cell.
kurodoko-tool-shade = Shade
kurodoko-tool-dot = Dot
kurodoko-tool-cycle = Change
kurodoko-tool-circle = Circle
kurodoko-tool-circle-help-html = A right click or <kbd>N</kbd> places a circle.
kurodoko-controls-tap = Change a cell: empty, shaded, dot. A right click goes the other way.
kurodoko-controls-drag-text = Paint several cells as one move. On a zoomed board a finger moves the view; hold it still first to paint.
kurodoko-controls-arrows = Move; with Shift, dot the cells passed
kurodoko-controls-enter = Change the cell, one way or the other
kurodoko-controls-mode = Switch between Shade and Dot
kurodoko-controls-pad = A changes the cell. X puts a dot on it.
kurodoko-controls-digits = Go to that column; 0 is the tenth
kurodoko-settings-sight-lines = Show what a clue sees
kurodoko-settings-dim = Dim finished clues
kurodoko-settings-auto-dot = Dot the neighbours of a shaded cell

## The header of every ordinary page

navigation-games = Games
navigation-records = Records
navigation-menu = Menu
navigation-race = Race, or enter a code
navigation-editor = Make a puzzle
navigation-print = Print puzzles

## The top of the atlas

welcome-all-solved = Play the daily puzzles
welcome-rules = Rules
welcome-run = Sprint
welcome-rated = Rated play

## Games that were begun and not finished

unfinished-title = In progress
unfinished-none = No game is in progress. Any that you leave unfinished will wait here.
unfinished-name =
    { $kind ->
        [chart] Chart { $number }
        [day] The daily of { $day }
        [small] The small daily of { $day }
        [graded] { $size } { level }
       *[other] { $size }
    }
unfinished-elsewhere = Started in another browser
unfinished-put-away = Put away
unfinished-put-away-label = Put away: { $name }
unfinished-put-all-away = Put them all away
unfinished-away-title = Put away
unfinished-away-about = Nothing is deleted, and their clocks keep running.
unfinished-bring-back = Bring back
unfinished-bring-back-label = Bring back: { $name }

## The shelves of the atlas

shelves-title = The atlas
shelves-story = Solve a chart to restore it. Solve a whole shelf to light its lamp.
shelves-level = Level
shelves-all-levels = All levels
shelves-all-states = All charts
shelves-state-begun = In progress
shelves-state-printed = Printed
shelves-state-unclaimed = Unclaimed
shelves-tally =
    { $state ->
        [complete] All { $total } solved
       *[other] { $count } of { $total } solved
    }
# On a small brass plate. It has room for about fourteen letters.
shelves-helped = With help
shelves-claim-label = Unclaimed: claim your time for chart { $number }
shelves-footnote-html = Your first solve of each puzzle is timed, and the fastest holds the record. A chart’s level comes from the hardest <a href="{ $techniques }">technique</a> that it needs. Every chart has one solution, and none needs a guess. You can also <a href="{ $print }">print them</a>, or <a href="{ $editor }">make your own</a>.

## Whether an attempt can rank

attempt-unbegun = Only your first try is timed. To be ranked, do not leave or reload the page.
attempt-in-other-tab = Your time is ranked only if you finish in the tab where you started.
attempt-in-other-browser = Begun in another browser, and can rank only there.
attempt-sending = Solved. The clock runs until the server has your finish.
attempt-can-rank = Your time will be ranked.
attempt-unranked = Unranked: { attempt-reason }.
attempt-reason =
    { $reason ->
        [assisted] you took help
        [interrupted] the page was left or reloaded
        [offline] you started it without the server
        [imported] it came from a link or a file
        [elsewhere] you started it in another browser
        [restored] it was restored from an export
        [printed] you printed it first
        [exported] you exported it first
        [checked] you checked moves on it before starting
        [authored] you made this board
        [packed] this is a practice board for playing offline
        [raced] this puzzle was used in a race or a sprint
        [abandoned] you gave up this rated board, or its time ran out
        [turned] you have seen this board turned or mirrored
        [forgotten] the server no longer has your first try
        [no_moves] this board needs no move
        [expired] more than 24 hours have passed
        [too_fast] it was too fast for a person
        [unproven] this board has no single solution
        [unsolvable] this board has no solution
        [several] this board has several solutions
        [too_hard] this board is too hard to check
       *[other] it could not be checked
    }
attempt-practice = Solved in { $time }. Playing again is practice.
attempt-practice-after-help = Solved with help. Playing again is practice.
result-helped = Solved with help, so there is no time. Try the next one on your own.
result-checking = Checking your moves…
result-waiting = The server cannot be reached, and your clock runs until it answers. Keep this page open, and your time will be ranked when it gets through.
result-sent-elsewhere = This finish is kept, and is waiting for the server. If its page was reloaded or closed before it got through, the time is yours but unranked.
result-hidden = The site’s host has taken this time out of its table.
result-held = Your time is kept, but waits outside the table. Someone had help with this puzzle in the last day, and the server could not follow the order of your moves. That can happen to a fair solve. The site’s host can release it. It is on their list, so you need not ask.
result-lost = The server no longer has this puzzle of yours. It is kept in this browser only.
result-unclaimed-offline = Your time is checked, but not claimed yet.
result-placed-offline = Claimed as { $name }. You held place { $place } when this browser last heard from the server.
result-unranked = This time is kept as your own. It is unranked: { attempt-reason }.
result-unclaimed =
    { $compared ->
        [fastest] Your time is checked, and it is the fastest yet.
        [behind] Your time is checked. Claim it to take place { $place } among named times.
       *[other] Your time is checked.
    }
result-best =
    { $compared ->
        [fastest] The best time is yours, { $name }.
        [alone] Your time is listed, { $name }.
       *[other] You are first among named times, { $name }.
    }
result-placed = Place { $place } is yours, { $name }. The best is { $best }.
compared-first = It is your first at this size and level.
compared-try-rated = Try rated play
compared-personal-best = A personal best!
compared-best-was = At this size and level it was { $best }.
compared-average = At this size and level, your average is { $average } and your best is { $best }.

## Starting and finishing

start-working =
    { $kind ->
        [seed] Making your puzzle…
       *[other] Loading the puzzle…
    }
start-needs-server = { $problem } This puzzle cannot open without it.
server-out-of-reach = The server cannot be reached right now.
heading-page-title = { $heading } · Yakazu Web
heading-no-best = No best time yet: it could be yours.
heading-best =
    { $whose ->
        [rival] Your challenge: { $time } by { $name }
        [best] Best { $time } by { $name }
       *[target] Time to beat { $time } by { $name }
    }
share-dialog-more = Export or print
cover-start = Start
cover-start-unranked = Start now, unranked
cover-position-note = This link also holds someone’s moves. If you use them, your time is not ranked.
cover-position = Start with their moves
start-slow = The server is slow to answer.
start-retrying = { $problem } This page keeps trying.
start-retrying-deal = { $problem } This puzzle cannot open without it, so this page keeps trying.
start-no-such-chart = There is no such chart.
leave-ask = Leave this puzzle?
leave-text = Only your first try is ranked, and its clock is running. If you leave, you can finish later, but unranked.
leave-yes = Leave
leave-no = Stay
other-tab-ask = Finish here, unranked?
other-tab-text = You started this puzzle in another tab, which is still open. Make your last move there, so that your time is ranked.
other-tab-yes = Finish here
other-tab-no = Take the move back
finish-no-move = This board is already solved, so there is nothing to do.
claim-withdraw = Withdraw my claim
claim-keep-safe = Only this browser knows that these times are yours, and some browsers, like Safari, forget after a week away. A recovery code, on your page, keeps them safe.
claim-others =
    { $count ->
        [one] Claim my other time
       *[other] Claim my { $count } other times
    }
claim-others-done =
    { $count ->
        [one] 1 more time is claimed.
       *[other] { $count } more times are claimed.
    }
finish-solved = Solved.
finish-practise = Practise
finish-show-result = Result
finish-title =
    { $how ->
        [again] Solved again
        [helped] Solved with help
       *[first] Solved
    }
finish-was-practice = That was practice, so your first result stays.
finish-next-chart = Next chart
finish-new-game = New game
challenge-not-found = The time in this link could not be found, but the puzzle is here.
challenge-you = You
challenge-outcome =
    { $outcome ->
        [faster] You were { $seconds } seconds faster.
        [slower] You were { $seconds } seconds behind.
       *[equal] You had the same time.
    }
enter-id-label = Game ID, or a link to a puzzle
enter-seed-label = Random seed, such as 12345 or { $kind }#12345

## The board and its tools

# Read aloud after a cell's contents.
board-tentative = a guess
board-full-but-wrong = The board is full, but not right. { $broken }
restart-ask = Restart?
restart-explained =
    { $timed ->
        [true] This clears your moves and notes. You can undo it. The clock keeps running.
       *[false] This clears your moves and notes. You can undo it.
    }
restart-yes = Restart
checkpoint-marked = Checkpoint marked. Your next moves are guesses.
checkpoint-trying = Trying an idea.
checkpoint-keep = Keep
checkpoint-kept = Kept.
checkpoint-go-back = To checkpoint
checkpoint-returned = Back at the checkpoint.

## Links going out and coming in

share-link-about =
    { $kind ->
        [id] Holds the whole board, so it works on any copy of the library.
        [position] Shows a friend your moves and notes so far. If they use them, their time is not ranked.
        [challenge] Opens this puzzle with your time, and compares the two at the finish.
       *[other] Opens this same puzzle, with its time to beat.
    }
share-link-copied = Link copied.
share-copied = Copied.
share-not-copied = This browser would not copy. Select the text by hand.
# In these two, $number is the chart's, or 0 for any other puzzle.
share-solved-in =
    { $number ->
        [0] I solved this { $size } { $game } in { $time }. Can you beat that?
       *[other] I solved { $game } { $number } in { $time }. Can you beat that?
    }
share-solved-with-help =
    { $number ->
        [0] I solved this { $size } { $game }, with help.
       *[other] I solved { $game } { $number }, with help.
    }
position-damaged = The position in this link is damaged, so only the puzzle was opened.
position-ask = Open the shared position?
position-replaces = You have your own game of this puzzle, and the link’s position would replace it until you undo.
position-unranks = Your time would not be ranked.
position-is-solution = The link holds the whole solution, so the puzzle would count as solved with help.
position-open = Open it
position-keep-mine = Keep mine

## Progress in the atlas

atlas-own-time = You { $time }
atlas-best = Best { $time } { $name }
atlas-go-on = Go on to chart { $number }
atlas-continue =
    { $kind ->
        [chart] Continue chart { $number }
        [day] Continue the daily of { $day }
        [small] Continue the small daily of { $day }
        [graded] Continue { $size } { level }
       *[other] Continue { $size }
    }

## Trouble in the browser

site-not-loaded = That could not be loaded. Your game is safe; try again after a reload.
storage-unsaved = This browser’s storage is blocked or full. You can play on, but your moves will be lost if you reload.
storage-set-aside = Something saved here could not be read, so it is kept apart and not used.

## Settings

settings-turn-board = Turn a wide board to fit an upright screen
settings-sound = A soft sound when you solve a puzzle

## Selecting cells, and entering

# Said by a screen reader, among the phrases for one cell.
selection-cell = selected
selection-count =
    { $count ->
        [0] Selection cleared.
        [one] { $count } cell selected.
       *[other] { $count } cells selected.
    }
# Under the board, while two or more cells are selected.
selection-remark =
    { $game ->
        [yakazu] { $count } cells selected. A number goes in as a note.
       *[other] { $count } cells selected. Click one to mark them all.
    }
board-none-empty = No cell is empty.
yakazu-note-on-number = Erase the number first to make notes there.
# Describes a number button that is dimmed.
rail-spent = The runs here do not need this number

## Checkpoints

checkpoint-marked-again = Another checkpoint marked. Your earlier guesses are still guesses.
checkpoint-removed = Checkpoint removed.
# After an undo or a redo that brings back or takes away a checkpoint.
checkpoint-count =
    { $count ->
        [0] There is no checkpoint now.
        [one] There is one checkpoint now.
       *[other] There are { $count } checkpoints now.
    }

## The list of controls

controls-drag = Drag
controls-next-empty = Go to the next empty cell; with Shift, the one before
controls-select-click = Ctrl or Shift + click
controls-select-click-text = Add a cell to the selection, or take it out. Cmd works too.
controls-undo-held = Undo and redo; hold to repeat. Also Ctrl or Cmd + Z, with Shift to redo.
controls-erase-selected = Erase the selected cells
controls-escape = Cancel, close, clear the selection, or return to the atlas
controls-pad-all = The D-pad or left stick moves, B goes back and Y erases. Press the right stick for the next empty cell. The shoulders undo and redo, the left trigger zooms and the right gives a hint. Start opens the tools and Back the instructions.
controls-second-arrows = Move, as the arrows do
controls-jump = Jump three cells; also Ctrl + an arrow
controls-edges = Jump to an edge
controls-colour = Give the selected cells the next colour
yakazu-controls-drag = Select several cells, to note or erase them together
yakazu-controls-arrows-select = Move through the white cells; with Shift, select them

## What a screen reader says of a cell

# The clue sees its number of cells, but some of them are empty and could still be shaded.
kurodoko-cell-satisfied-so-far = satisfied so far

## A cell, as a screen reader says it

cell-place = Row { $row }, column { $column }
# $phrases are the phrases below and the game's own, joined by cell-separator.
cell-label = { cell-place }: { $phrases }
cell-separator = { ", " }
cell-empty = empty
# $rule is a whole sentence, such as "Two shaded cells touch."
cell-error = error: { $rule }
# The next four say what part a cell has in a hint.
cell-step-reason = part of the reason
cell-step-trial = tried
cell-step-clash = where it would fail
cell-step-deduced = the answer

## Around the board

board-id-incomplete = This link does not hold a whole board.
# A number's button, while it enters notes.
rail-note = Note { $number }
zoom-button-enlarge = Zoom
zoom-button-fit = Fit

## A Yakazu board

yakazu-mode-numbers = Numbers
yakazu-mode-notes = Notes
yakazu-broken-repeat = A number is in one run twice.
yakazu-broken-too-large = A number is too large for its run.
yakazu-cell-wall = wall
yakazu-cell-given = fixed { $number }
yakazu-cell-notes = notes { $numbers }
yakazu-cell-run =
    { $way ->
        [across] run of { $length } across
       *[down] run of { $length } down
    }
yakazu-cell-alone =
    { $way ->
        [across] alone across
       *[down] alone down
    }
# The next three stand under the board, one line for each run of the selected cell.
yakazu-status-alone =
    { $way ->
        [across] Across: one cell, no limit
       *[down] Down: one cell, no limit
    }
yakazu-status-lacks =
    { $way ->
        [across] Across needs { $numbers }
       *[down] Down needs { $numbers }
    }
yakazu-status-complete =
    { $way ->
        [across] Across is complete
       *[down] Down is complete
    }

## A Kurodoko board

kurodoko-mode-shade = Shade
kurodoko-mode-dot = Dot
kurodoko-broken-touching = Two shaded cells touch.
kurodoko-broken-cut-off = Some white cells are cut off from the rest.
kurodoko-broken-too-few = A clue can no longer see enough cells.
kurodoko-broken-too-many = A clue already sees too many cells.
kurodoko-cell-shaded = shaded
kurodoko-cell-dot = dot
kurodoko-cell-circle = circle, stays white
kurodoko-cell-clue = clue { $clue }
kurodoko-cell-sees = sees { $count }
kurodoko-cell-satisfied = satisfied
# The next two stand under the board while a clue is selected.
kurodoko-status-exact =
    { $clue ->
        [one] This { $clue } sees exactly { $clue } cell.
       *[other] This { $clue } sees exactly { $clue } cells.
    }
kurodoko-status-sight =
    { $count ->
        [one] This { $clue } sees { $count } cell, { $sure } of them for certain.
       *[other] This { $clue } sees { $count } cells, { $sure } of them for certain.
    }

## Watch how to play

demonstration-title = How to play { $game }
demonstration-close = My turn
demonstration-undo = No harm done. Undo takes it back.
demonstration-yakazu-runs = A run is a line of white cells between walls or edges. A run of three holds 1, 2 and 3, in any order.
demonstration-yakazu-enter = The right-hand run has two cells and already holds a 2, so select its other cell and enter 1.
demonstration-yakazu-last-number = Now the top run needs only a 2.
demonstration-yakazu-notes = Not sure yet? Switch to Notes, or hold Shift, and note what could fit: here 1 or 3.
demonstration-yakazu-mistake = Try a 3 on the left. It turns red: its run down has only two cells, so 3 is too large.
demonstration-yakazu-note-cleared = So that cell is 1, and the note 1 beside it clears itself.
demonstration-yakazu-middle = That leaves 3 for the middle.
demonstration-yakazu-won = Each other run needs one more number. With every run right, the puzzle is solved.
demonstration-yakazu-your-turn = Your turn.
demonstration-kurodoko-sight = Each number tells how many white cells it sees along its row and column, counting itself. This 7 needs all that it can see.
demonstration-kurodoko-dots = So those cells stay white. Dots are your notes for that: right-click, or switch to Dot and tap or drag.
demonstration-kurodoko-shade = The 2 now sees itself and one dot. That is enough, so tap to shade the cells that end its view.
demonstration-kurodoko-mistake = Try shading the corner as well. It turns red: two shaded cells may never share an edge.
demonstration-kurodoko-neighbours = The neighbours of a shaded cell stay white. And since all white cells must join up, so does the cell below the corner.
demonstration-kurodoko-view-ends = Now the 4 sees four cells up its column, so its view to the left must end at once.
demonstration-kurodoko-won = Every number is right and the white cells are joined: the puzzle is solved. Your turn.
playback-button-play = Play
playback-button-pause = Pause

## Asking before an action

confirm-cancel = Cancel
confirm-help-title = Take help?
confirm-help-text = This puzzle will then count as solved with help: it will have no time and will not be ranked.
confirm-help-yes = Take help
confirm-help-no = Keep trying

## The on-screen keyboard, for a controller

pad-keyboard-title = On-screen keyboard
# A, Y, X and Start are the controller's buttons.
pad-keyboard-help = A types, Y deletes, X switches capitals, and Start is done.
pad-keyboard-typed = So far
pad-keyboard-capitals = Capitals
pad-keyboard-space = Space
pad-keyboard-delete = Delete
pad-keyboard-done = Done

## A puzzle's name in a list

game-display-name =
    { $game ->
        [yakazu] Yakazu
        [kurodoko] Kurodoko
       *[other] { $game }
    }
list-name-chart = { game-display-name } { $number }
list-name-daily = { game-display-name } daily
list-name-size = { game-display-name } { $size }
list-name-size-and-level = { game-display-name } { $size } { level }

## Boards, IDs and moves

# A cell. It stands as $place in other messages.
board-place = row { $row }, column { $column }
board-too-hard = This board is too hard for the solver.
board-turned = Shown turned. It is the same puzzle. Settings can turn it back.
game-unknown = There is no game called { $name }. Try { $games }.
chart-number-unknown = The { $game } charts go from 1 to { $last }, not { $number }.
size-malformed = { $text } is not a size. Write one like 9x6.
size-out-of-range = A board's sides go from 1 to { $most } cells; this is { $size }.
id-lacks-colon = { $text } is not an ID: it lacks the colon.
id-beyond-any-board = This ID is longer than that of any board.
id-bad-character = The ID cannot hold { $character } at character { $at }.
id-too-long =
    The ID is { $by ->
        [one] { $by } cell
       *[other] { $by } cells
    } too long: it describes { $described }, and a { $size } board has { $area }.
id-too-short =
    The ID is { $by ->
        [one] { $by } cell
       *[other] { $by } cells
    } too short: it describes { $described }, and a { $size } board has { $area }.
entries-wrong-length =
    The board has { $area ->
        [one] { $area } cell
       *[other] { $area } cells
    }; the entries cover { $length }.
move-before-start = Move { $number } has a time before the start.
move-off-board = Move { $number } is off the board, whose cells go from 0 to { $last }.
move-on-given = Move { $number } is at { $place }, which cannot be changed.
move-bad-value = Move { $number } has a value outside 0 to { $most }.
yakazu-run-too-long =
    { $way ->
        [across] The run across from { $place } is { $length } cells long.
       *[down] The run down from { $place } is { $length } cells long.
    } Numbers stop at { $most }, so it needs a wall.
kurodoko-clue-too-large = The { $number } at { $place } is too large: no cell of a { $size } board can see more than { $most }.

## How lists name a puzzle

list-caption-chart = { $game } { $number } · { $title }
list-caption-daily = { $game } daily · { DATETIME($day, dateStyle: "long") }
# $size is like 9×6.
list-caption-size = { $game } { $size }
list-caption-size-and-level = { $game } { $size } · { $level }

## Refusals: attempts and solves

refused-no-such-attempt = This browser has not started that puzzle. Open the puzzle again.
refused-not-solved = These moves do not solve the board. Keep going.
refused-claim-unfinished = Finish the puzzle before you claim a time.
refused-claim-unranked = Only a ranked solve can be claimed.
refused-claim-hidden = The site’s host has taken this solve out of its table.
refused-review-unfinished = Finish the puzzle first, and then look back.
refused-no-such-solve = That solve is in no table. It may have been withdrawn since.
refused-own-solve = That solve is your own, so you cannot report it.

## Requests that the server refuses

request-unreadable = The request's body cannot be read. Send JSON.
request-not-object = The request's body must be a JSON object, sent as application/json.
request-lacks-field = The request lacks { $field }.
# $reason is an English sentence for programmers, without its full stop.
request-wrong-field = The request's { $field } is wrong. { $reason }.
request-not-found = There is nothing at this address.
request-wrong-method = This address does not take that kind of request.
# $reason is HTTP's own English name for the refusal.
request-refused = { $reason }
request-cross-site = Another site cannot act here on your behalf.
request-too-large = A request holds up to { $megabytes } MB.
request-too-many = That is too many requests. Wait a moment and try again.

## Trouble at the server

server-busy = The server is busy. Try again in a moment.
server-unavailable = The records cannot be reached right now. Try again in a moment.
server-failed = Something went wrong on the server. Please try again.

## The dialog that deals a puzzle

deal-dialog-title = New { $game }
deal-dialog-custom = Custom
deal-dialog-level = Level, as graded by the solver
deal-dialog-submit = Play

## Fresh deals

deal-needs-no-move = A { $size } board leaves nothing to solve. Choose a larger size.

## Deals that cannot be made. $size and $nearest are sizes, like 9×6.

yakazu-deal-bad-size = A new Yakazu can have sides from { $least } to { $most } cells, not { $size }. The nearest is { $nearest }.
yakazu-deal-bad-level = A 4×4 Yakazu is too small to be { level }. The nearest are 4×4 medium and 5×4 { level }.
kurodoko-deal-too-large =
    A new Kurodoko can have sides of up to { $most } cells, not { $size }. { $level ->
        [none] The nearest is { $nearest }.
       *[other] The nearest is { $nearest } { level }.
    }
kurodoko-deal-too-small =
    { $level ->
        [none] A { $size } Kurodoko is too small to make. The nearest is { $nearest }.
       *[other] A { $size } Kurodoko is too small to be { level }. The nearest is { $nearest } { level }.
    }
# $other is another level.
kurodoko-deal-bad-level = A { $size } Kurodoko is too small to be { level }. The nearest are { $size } { $other } and { $nearest } { level }.
kurodoko-deal-no-crux = A crux board has sides of { $least } to { $most } cells, and up to { $cells } cells in all. For { $size }, write expert in place of crux.

## Effort

atlas-order = Order
atlas-order-number = By number
atlas-order-least = Least effort first
atlas-order-most = Most effort first
atlas-effort = Effort { $effort }
atlas-effort-about = Effort is the solver’s estimate of how much work a chart is. It grows when the steps are hard, and when there are few to choose from.
atlas-search = Number or title
atlas-search-label = Find a chart by its number or title
atlas-filters = Filters
atlas-shelf = Shelf

## The daily page

daily-page-title = The daily puzzles
daily-page-description = One new puzzle of each game every day, the same for everyone.
daily-page-lead = One of each game, the same for everyone: easy on Monday, hardest at the weekend.
daily-page-previous = The month before
daily-page-month = This month
daily-page-next = The month after
daily-page-legend = Either of a day’s two puzzles keeps your streak. Past days are still ranked. Days change at midnight UTC.
daily-key-begun = Started
daily-key-small = Small one solved
daily-key-solved = Solved
daily-key-on-the-day = Solved on the day

## Today's puzzles and the calendar

today-heading = { $date } · { $size } { level }
today-button =
    { $status ->
        [begun] Continue
        [helped] Solved: with help
        [ranked] Solved: { $time }
        [unranked] Solved: { $time }, unranked
       *[new] Play today’s
    }
today-best = Best { $time } by { $name }.
today-no-best = No best time yet.
today-streak =
    { $current ->
        [one] Your streak is { $current } day; your longest, { $longest }.
       *[other] Your streak is { $current } days; your longest, { $longest }.
    }
today-no-streak = Solve either one today to begin a streak.
today-small-button =
    { $status ->
        [new] Small and easy: { $size }
        [begun] Continue the small one
       *[other] Small one solved
    }
daily-next-in =
    { $hours ->
        [0] New puzzles in { $minutes } min.
       *[other] New puzzles in { $hours } h { $minutes } min.
    }
calendar-day =
    { $state ->
        [begun] { $date }, { level }, started
        [solved] { $date }, { level }, solved
        [on-the-day] { $date }, { level }, solved on the day
        [small-solved] { $date }, { level }, small one solved
        [small-on-the-day] { $date }, { level }, small one solved on the day
       *[new] { $date }, { level }, new
    }

## The day's small puzzle

daily-small-heading = { $game } small daily
daily-small-name = { game-display-name } small daily
daily-small-caption = { $game } small daily · { DATETIME($day, dateStyle: "long") }

## A daily's finish

daily-streak =
    { $streak ->
        [0] Solve today’s to begin a streak.
        [one] Streak: { $streak } day.
       *[other] Streak: { $streak } days.
    }
daily-next-step =
    { $kind ->
        [small] Today’s small { game-display-name }
       *[usual] Today’s { game-display-name }
    }
daily-card-copy = Copy result
daily-card-copied = Your result is copied. It gives nothing away.

## The card that a player pastes into a chat. Each message is one line of it.

daily-card-heading =
    { $kind ->
        [small] { game-display-name } small daily · { $day }
       *[usual] { game-display-name } daily · { $day }
    }
daily-card-result =
    { $how ->
        [gold] 🥇 Gold medal in { $time }
        [silver] 🥈 Silver medal in { $time }
        [bronze] 🥉 Bronze medal in { $time }
        [helped] 💡 Solved with help
        [unranked] ✅ Solved in { $time }, unranked
       *[ranked] ✅ Solved in { $time }
    }
daily-card-streak =
    { $streak ->
        [one] 🔥 Streak: { $streak } day
       *[other] 🔥 Streak: { $streak } days
    }

## The ghost: a bar that shows how far along a rival was

ghost-setting = Show how far along my rival was
ghost-about = The line is how far along you are. The ghost is where { $name } was by this time.
ghost-label = You have done { $yours }%. By this time, { $name } had done { $rivals }%.

## A player's progress

progress-charts = { $solved } of { $total } charts
progress-solved = Solved
progress-streak = Days in a row
progress-times = Your times
progress-no-times = Your first solves will show here.
progress-show-all = Show all { $count }
progress-sets = Your sets
progress-make-set = Make a set
progress-medal-count =
    { $medal ->
        [gold] Gold medals: { $count }
        [silver] Silver medals: { $count }
       *[bronze] Bronze medals: { $count }
    }
progress-column-kind = Size and level
progress-column-best = Best
progress-column-average = Last five
progress-kinds-note = These count ranked times only. “Last five” is the average of your five newest.
progress-solves = Your solves
player-plot = The rating has gone from { $from } to { $to } since { $since }
player-rating =
    { $provisional ->
        [true] Provisional, ± { $deviation }
       *[false] Rating, ± { $deviation }
    }
player-column-ladder = Ladder
player-listed = Times in tables
player-best-run = Best sprint
player-latest-records = Latest records
player-records = Records held
progress-practise =
    { $count ->
        [one] Most worth practising: { $technique }. It held you up in { $count } recent { $game } puzzle.
       *[other] Most worth practising: { $technique }. It held you up in { $count } recent { $game } puzzles.
    }
progress-get-rating = Get a rating
progress-race-place = { $place } of { $racers }
progress-races-about = Finished: { $finished }. Won: { $won }.
progress-races-won = Races won
progress-races = Your races
progress-runs = Your sprints

## Par and medals

par-time = Par { $time }
par-source =
    { $source ->
        [measured] Measured from players’ times
       *[estimated] An estimate of a typical time
    }
medal-name =
    { $medal ->
        [gold] Gold medal
        [silver] Silver medal
       *[bronze] Bronze medal
    }
medal-par = Par was { $par }.
# Follows medal-par. $medal is the one that was won.
medal-next =
    { $medal ->
        [silver] Gold takes 60% of it.
       *[other] Silver is for reaching it.
    }

## Help during play

help-thinking = Thinking…
help-finish-unsent = Your finish is still on its way to the server. If you take help now, your time will not be ranked.
help-close = Close
help-show-me = Show me
help-why = Why?
help-step = { $title }. { $why }
help-make-move = Make the move
help-go-back = Go back
help-no-mistake = No mistake so far.
help-wrong-entries =
    { $count ->
        [one] One entry is wrong. Go back to your last correct position?
       *[other] { $count } entries are wrong. Go back to your last correct position?
    }
help-no-solution = This board has no solution.
help-several-no-mistake = This board has more than one solution, so only a broken rule is surely a mistake.
help-several-one-shown = This board has more than one solution. This is one of them.
# These two are read aloud after a cell's contents.
help-flag-mistake = a mistake
help-flag-look = look here
# These two are read aloud after a numbered cell's contents.
hint-cell-order = step { $order } of the chain
hint-cell-refuted = ruled out
walkthrough-title = Walkthrough
walkthrough-ungraded =
    { $count ->
        [one] 1 step from the start, and never a guess.
       *[other] { $count } steps from the start, and never a guess.
    }
walkthrough-graded = { walkthrough-ungraded } The solver grades it { level }.
walkthrough-from-here =
    { $count ->
        [one] 1 step from here, and never a guess.
       *[other] { $count } steps from here, and never a guess.
    }
walkthrough-mistakes =
    { $count ->
        [one] The marked cell is wrong, so it is cleared first.
       *[other] The { $count } marked cells are wrong, so they are cleared first.
    }
walkthrough-step = { $index }. { $title }.
walkthrough-end =
    { $how ->
        [complete] That solves the puzzle.
        [several] This board has more than one solution, so the rest is a choice.
       *[stuck] The solver knows no way to go further.
    }
walkthrough-done = Done
practice-finish = Finish the board
practice-title = Practice
practice-about = No clock, no score
practice-back = Back to the results
replay-title = { $name } in { $time }
replay-move = Move { $index } of { $count }
replay-done = Done

## Hints that are not simply the next step

hint-board-solved = The board is solved.
hint-board-unsolvable = This board has no solution, so there is no hint to give.
hint-mistake-first =
    First, there is a mistake: { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    } to look at again.
hint-no-technique = The solver cannot find a next step without guessing.
hint-several-mistake = This board has more than one solution. None of them fits these cells.
hint-several-step = This board has more than one solution. This step holds in all.
hint-several-choice = This board has more than one solution. The next move is your choice.

## Yakazu: the techniques

yakazu-last-gap-title = The last gap
yakazu-last-gap-summary = A run of four cells holds 1 to 4. A run of five holds 1 to 5, and so on. When a run has one gap left, count its cells and see which number is missing.
yakazu-run-length-title = Too short to hold it
yakazu-run-length-summary = A big number needs a long run both ways. Look at the runs that cross each gap. If only one of them is long enough, the number goes in that gap.
yakazu-crossing-title = The crossing
yakazu-crossing-summary = When a run needs two more numbers, look at the runs that cross its gaps. If one of them already has one of the two, that gap takes the other.
yakazu-naked-single-title = The only number
yakazu-naked-single-summary = Pick a gap. List what its run across still needs, and what its run down still needs. If just one number is on both lists, it goes there. This is also called a naked single.
yakazu-hidden-single-title = The only place
yakazu-hidden-single-summary = Pick a number that a run needs, and try it in each gap. If it fits in only one, it goes there. This is also called a hidden single.
yakazu-naked-pair-title = A pair
yakazu-naked-pair-summary = When two gaps of a run can hold only the same two numbers, they use up both. Cross those numbers out of the run's other gaps.
yakazu-hidden-pair-title = A hidden pair
yakazu-hidden-pair-summary = When two numbers fit only in the same two gaps of a run, they fill both. Cross every other number out of those gaps.
yakazu-naked-triple-title = A triple
yakazu-naked-triple-summary = When three gaps of a run share only three numbers, they use up all three. Cross those numbers out of the run's other gaps.
yakazu-hidden-triple-title = A hidden triple
yakazu-hidden-triple-summary = When three numbers fit only in the same three gaps of a run, they fill all three. Cross every other number out of those gaps.
yakazu-x-wing-title = The X-wing
yakazu-x-wing-summary = Two runs each have just two places for a number, and the four places make a rectangle. The number must take opposite corners. Cross it out of the other gaps in the two runs that join them.
yakazu-y-wing-title = The Y-wing
yakazu-y-wing-summary = A gap has two numbers left. One would force a third number into a gap across from it. The other would force that same number into a gap above or below. Cross that number out of the gap that shares a run with both.
yakazu-chain-title = A short chain
yakazu-chain-summary = Try a number in your head, and follow up to three numbers that it forces. If a gap is left with no number, or a number with no place, cross out the one you tried.

## Yakazu: where to look
##
## $way is the direction of the run that a step is about. $place is a cell: see board-place.

yakazu-look-at-run =
    { $way ->
        [across] Look at the run of { $length } across row { $row }.
       *[down] Look at the run of { $length } down column { $column }.
    }
yakazu-look-at-run-from =
    { $way ->
        [across] Look at the run of { $length } across row { $row }, from column { $column }.
       *[down] Look at the run of { $length } down column { $column }, from row { $row }.
    }
yakazu-look-at-crossing = Look at the two runs that cross at { $place }.
yakazu-look-at-what-is-left = Look at what is left for { $place }.
yakazu-x-wing-where =
    { $way ->
        [across] Compare the runs across row { $first } and row { $second }.
       *[down] Compare the runs down column { $first } and column { $second }.
    }
yakazu-y-wing-where = Try both numbers that are left for { $place }. What do they force?
yakazu-chain-where = Try a number in { $place }, and follow what it forces.

## Yakazu: why a step follows
##
## A reason is at most 40 words, and stands beside a picture in which the cells that follow are framed.
## $number is what the step enters or crosses out. $needs, $numbers and $struck are lists of numbers.

# Some cells of one run. It stands as $cells in the messages below, always after "in".
yakazu-cells-along =
    { $way ->
        [across]
            { $count ->
                [one] column { $lines }
               *[other] columns { $lines }
            }
       *[down]
            { $count ->
                [one] row { $lines }
               *[other] rows { $lines }
            }
    }
yakazu-last-gap-why =
    { $length ->
        [2] A run of 2 holds 1 and 2.
       *[other] A run of { $length } holds 1 to { $length }.
    } Only the { $number } is missing, so it goes in the last gap.
yakazu-run-length-why =
    This run needs its { $number }. { $others ->
        [one] The run that crosses its other gap is too short for that number.
       *[other] The runs that cross its other gaps are too short for that number.
    } So the { $number } goes in { $place }.
yakazu-crossing-why =
    { $way ->
        [across] The run across still needs { $needs }. The run down already has its { $taken }.
       *[down] The run down still needs { $needs }. The run across already has its { $taken }.
    } So the { $number } goes where they cross.
# $across and $down are lists of numbers.
yakazu-naked-single-why = The run across still needs { $across }. The run down needs { $down }. Only the { $number } is on both lists, so it goes where they cross.
yakazu-naked-single-left-why = Every other number has been crossed out of { $place }. Only the { $number } is left.
yakazu-hidden-single-why =
    This run needs its { $number }. { $cause ->
        [held] The runs that cross its other gaps already have one.
        [short] The runs that cross its other gaps are too short for one.
        [both] The runs that cross its other gaps already have one, or are too short.
       *[struck] The notes show that it fits in none of the other gaps.
    } So the { $number } goes in { $place }.
yakazu-naked-subset-why =
    The gaps in { $cells } can only be { $numbers }. { $size ->
        [2] They use up both numbers.
       *[3] They use up all three numbers.
    } So no other gap in this run can be { $struck }.
yakazu-hidden-subset-why =
    This run needs { $numbers }, and they fit only in { $cells }. { $size ->
        [2] They fill both gaps.
       *[3] They fill all three gaps.
    } So those gaps cannot be { $struck }.
yakazu-x-wing-why =
    { $way ->
        [across] In rows { $first } and { $second }, the { $number } fits only in the same two columns. Either way, both runs down get their { $number } there. So their other gaps cannot be { $number }.
       *[down] In columns { $first } and { $second }, the { $number } fits only in the same two rows. Either way, both runs across get their { $number } there. So their other gaps cannot be { $number }.
    }
# $choices is two numbers, like "1 or 2".
yakazu-y-wing-why = The gap at { $place } is { $choices }. Either way, one of the two tinted gaps in line with it becomes { $number }. The framed gap shares a run with both, so it cannot be { $number }.
# The picture numbers the cells of the chain. $end is one of the two sentences below.
yakazu-chain-why = Try { $number } in { $place }, and follow the numbered cells in order. { $end } So the first cell cannot be { $number }.
# $gap is a cell, like $place.
yakazu-chain-no-number = No number is left for { $gap }.
yakazu-chain-no-place =
    { $way ->
        [across] The run across row { $line } has no place left for its { $lacking }.
       *[down] The run down column { $line } has no place left for its { $lacking }.
    }

## Kurodoko: the techniques

kurodoko-satisfied-title = A satisfied clue
kurodoko-satisfied-summary = When a clue sees as many white cells as its number, counting itself, it must see no more. Shade the first empty cell in every direction that is still open.
kurodoko-overshoot-title = One cell too far
kurodoko-overshoot-summary = One empty cell can stand between a clue and more white cells. If seeing them all would be too many for the clue, shade that cell.
kurodoko-reach-title = Forced reach
kurodoko-reach-summary = Count the most that a clue could see in three directions. The rest must be in the fourth direction, so those cells stay white.
kurodoko-neighbours-title = Beside a shaded cell
kurodoko-neighbours-summary = Shaded cells never share an edge. So the cells above, below, left and right of one stay white. Dot them: they often help with a clue nearby.
kurodoko-cut-title = Keep the board whole
kurodoko-cut-summary = Shaded cells that meet at their corners make a fence. A fence must never make a ring, or reach from edge to edge. A cell that would close it stays white.
kurodoko-short-sight-title = Stopping short
kurodoko-short-sight-summary = A clue may have to stop before some white cells, because they would be too many. Then it has less room than it seems to. It must find the rest in another direction.
kurodoko-sums-title = Making up the number
kurodoko-sums-summary = A view cannot end just before a white cell, so some lengths are not possible. List the lengths left in each direction. Then see which of them add up to the clue.
kurodoko-in-line-title = Two clues in line
kurodoko-in-line-summary = Two clues that see each other see the same cells along that line. The smaller clue keeps the line short. The bigger clue must find the rest in its other line.
kurodoko-kept-apart-title = Two clues kept apart
kurodoko-kept-apart-summary = If two clues saw each other, the smaller one would keep their line short. If the bigger one would then see too few, shade the empty cell between them.
kurodoko-corner-title = The corner of a clue
kurodoko-corner-summary = Shading a cell at the corner of a clue keeps two cells beside the clue white. If that shows the clue too many, the corner stays white. So the corners of a 2 are always white.
kurodoko-push-title = One clue pushes another
kurodoko-push-summary = Shading a cell in a clue's view pushes the clue to look further another way. If those white cells would show a second clue too many, the cell stays white.
kurodoko-block-title = One clue blocks another
kurodoko-block-summary = One more white cell can finish a clue, which then needs shading around it. If that shading would leave a second clue with too few, shade the cell instead.
kurodoko-no-stop-title = No place to stop
kurodoko-no-stop-summary = Shading a cell ends a clue's view there, so the clue must find the rest another way. If it would then take in too many white cells, the view cannot end there. The cell stays white.
kurodoko-fence-gap-title = The gap in the fence
kurodoko-fence-gap-summary = Shading a cell can nearly close a fence, often near the edge. The gap in that fence must then stay white. If that would show a clue too many, the cell stays white.
kurodoko-what-if-title = A what-if
kurodoko-what-if-summary = Try a cell shaded, or white, in your head. Look one or two moves ahead. If a rule breaks, the cell must be the other way.
kurodoko-long-what-if-title = A longer what-if
kurodoko-long-what-if-summary = Some tries take three moves or more to go wrong. Follow each forced cell to the next. If a rule breaks, the cell you began with must be the other way.

## Kurodoko: where to look
##
## "The { $number }" is the clue that holds that number. $place is a cell: see board-place.

kurodoko-look-at-clue = Look at the { $number } at { $place }.
kurodoko-look-at-two-clues = Look at the { $number } at { $place }, and a clue in line with it.
kurodoko-look-around-clue = Look at the empty cells near the { $number } at { $place }.
kurodoko-look-at-shaded = Look at the shaded cell at { $place }.
kurodoko-look-at-fence = Look at how the white cells stay joined near { $place }.
kurodoko-what-if-where = Look at { $place }. Try it one way in your head, and see what follows.

## Kurodoko: why a step follows
##
## A reason is at most 40 words, and stands beside a picture in which the cells that follow are framed.

# Where cells lie from a clue. It stands as $direction and $opposite in the messages below.
kurodoko-direction =
    { $side ->
        [up] above it
        [left] to its left
        [right] to its right
       *[down] below it
    }
# $open is how many directions are still open.
kurodoko-satisfied-why =
    { $number ->
        [one] The { $number } already sees { $number } white cell, counting itself.
       *[other] The { $number } already sees { $number } white cells, counting itself.
    } { $open ->
        [1] It must see no more, so shade the first empty cell { $direction }.
       *[other] It must see no more, so shade the first empty cell in each open direction.
    }
kurodoko-overshoot-why = The { $number } would see { $seen } cells if the first empty cell { $direction } were white. That is too many, so shade that cell.
kurodoko-reach-why =
    { $needed ->
        [1] The { $number } needs the cell { $direction }, so that cell stays white.
       *[other] The { $number } needs the first { $needed } cells { $direction }, so they stay white.
    } { $elsewhere ->
        [1] In the other directions it sees only itself.
       *[other] In the other directions it can see only { $elsewhere } cells, counting itself.
    }
kurodoko-reach-all-why = The { $number } has only { $number } cells left to see, counting itself. It needs all of them, so they stay white.
kurodoko-neighbours-why =
    { $count ->
        [one] Shaded cells never share an edge, so the empty cell beside this one stays white.
       *[other] Shaded cells never share an edge, so the empty cells beside this one stay white.
    }
kurodoko-cut-why =
    { $shape ->
        [ring] Shading { $place } would close a ring of shaded cells.
       *[line] Shading { $place } would make a fence from edge to edge.
    } That would cut some white cells off from the rest. So this cell stays white.
kurodoko-cut-thin-why = Shading this cell would cut the thin board in two, so it stays white.
kurodoko-short-sight-why =
    The { $number } must stop early in some directions, or it would see too many. { $elsewhere ->
        [1] There it can see only itself.
       *[other] That leaves only the { $elsewhere } tinted cells.
    } { $needed ->
        [1] So the cell { $direction } stays white.
       *[other] So the first { $needed } cells { $direction } stay white.
    }
# $lengths and $elsewhere are lists, like "0, 1 or 3". $count is how many cells are framed.
kurodoko-sums-why =
    If the { $number } saw { $lengths } { $direction }, it would need exactly { $elsewhere } more from the other directions. They cannot make that total. { $shade ->
        [true] So shade the framed cell.
       *[false]
            { $count ->
                [one] So the framed cell stays white.
               *[other] So the framed cells stay white.
            }
    }
# $partner is the other clue's number. $limit is the most cells that it allows in their line.
kurodoko-in-line-why =
    { $line ->
        [row] The { $number } and the { $partner } see the same cells in their row. The { $partner } has room for only { $limit } there.
       *[column] The { $number } and the { $partner } see the same cells in their column. The { $partner } has room for only { $limit } there.
    } { $room ->
        [0] The { $number } can add nothing { $opposite }.
       *[other] The { $number } can add only { $room } { $opposite }.
    } { $needed ->
        [1] So the cell { $direction } stays white.
       *[other] So the first { $needed } cells { $direction } stay white.
    }
kurodoko-kept-apart-why =
    { $line ->
        [row] If the { $number } saw the { $partner }, it could see at most { $limit } in their row, and { $room } more in its column.
       *[column] If the { $number } saw the { $partner }, it could see at most { $limit } in their column, and { $room } more in its row.
    } That is too few, so shade the empty cell between them.
# In these five, $place is the cell that is tried, and $seen is a count of cells.
# $other is a second clue, and $at is its cell.
kurodoko-corner-why = Shading { $place } would keep the cells beside it white. Then the { $number } at its corner would see { $seen } cells, which is too many. So this cell stays white.
kurodoko-push-why =
    { $beside ->
        [true] Shading { $place } would keep the cells beside it white, and push the { $number } to look further another way.
       *[false] Shading { $place } would push the { $number } to look further another way.
    } Then the { $other } at { $at } would see too many cells. So this cell stays white.
kurodoko-block-why = If { $place } were white, the { $number } would be finished and need shading around it. Then the { $other } at { $at } could see only { $seen }, which is too few. So shade this cell.
kurodoko-no-stop-why = Shading { $place } would end the view of the { $number } there. Looking further another way, it would then see { $seen } cells, which is too many. So this cell stays white.
kurodoko-fence-gap-why = Shading { $place } would nearly close a fence. The gap and the cells beside the shading would stay white. Then the { $number } would see { $seen } cells, which is too many. So this cell stays white.
# The picture numbers the cells that follow. $clash is one of the four sentences below.
kurodoko-what-if-why =
    { $shaded ->
        [true] Try shading { $place }, and follow the numbered cells in order. { $clash } So the first cell stays white.
       *[false] Try keeping { $place } white, and follow the numbered cells in order. { $clash } So shade the first cell.
    }
kurodoko-clash-touching = Two shaded cells end up sharing an edge.
kurodoko-clash-cut = A fence of shaded cells ends up cutting the board in two.
kurodoko-clash-too-many = The { $number } at { $place } ends up seeing { $seen } cells, which is too many.
kurodoko-clash-too-few = The { $number } at { $place } ends up seeing at most { $seen }, which is too few.
kurodoko-walled-in-title = Walled in
kurodoko-walled-in-summary = One or two more white cells can make a clue end its view with shading. Near the edge or other shading, those ends may close a fence. Then the cell that began it must be the other way.
kurodoko-walled-in-why =
    { $shaded ->
        [true] Shading { $place } would keep the cells beside it white. Then the { $number } would need shading to end its view, and that shading would close a fence. So this cell stays white.
       *[false] If { $place } were white, the { $number } would need shading to end its view, and that shading would close a fence. So shade this cell.
    }
kurodoko-ends-touch-title = Two ends that touch
kurodoko-ends-touch-summary = One cell can make two clues end their views at once. If the two shaded ends would share an edge, that cell must be the other way. Look for two nearly finished clues in neighbouring lines.
kurodoko-ends-touch-why =
    { $shaded ->
        [true] Shading { $place } would keep the cells beside it white. Then the { $number } and the { $partner } would end their views at shaded cells that share an edge. So this cell stays white.
       *[false] If { $place } were white, the { $number } and the { $partner } would end their views at shaded cells that share an edge. So shade this cell.
    }
kurodoko-side-block-title = A block from the side
kurodoko-side-block-summary = The cells beside a shaded cell stay white, and that can make a clue end its view with shading. If that shading would leave a second clue with too few, the first cell stays white.
kurodoko-side-block-why = Shading { $place } would keep its neighbours white, so the { $number } would need shading to end its view. Then the { $other } at { $at } would see too few. So this cell stays white.
kurodoko-double-push-title = A double push
kurodoko-double-push-summary = Shading a cell that two clues look at pushes both to look further another way. If their new white cells together would show a clue too many, the cell stays white.
kurodoko-double-push-why =
    { $beside ->
        [true] Shading { $place } would keep its neighbours white, and push the { $number } and the { $partner } to look further.
       *[false] Shading { $place } would push both the { $number } and the { $partner } to look further another way.
    } Then the { $other } at { $at } would see too many. So this cell stays white.
kurodoko-seen-or-not-title = Seen or not
kurodoko-seen-or-not-summary = A big clue may look towards a smaller one. If it sees that clue, the smaller one keeps their line short. If not, the line ends before it. Take the longer of the two: the big clue must find the rest in its other line.
kurodoko-seen-or-not-why =
    { $alone ->
        [true] Whether the { $number } sees the { $partner } or stops before it,
       *[false] Whichever of the tinted clues the { $number } sees,
    } { $line ->
        [row] it sees at most { $limit } in its row.
       *[column] it sees at most { $limit } in its column.
    } { $room ->
        [0] The { $number } can add nothing { $opposite }.
       *[other] The { $number } can add only { $room } { $opposite }.
    } { $needed ->
        [1] So the cell { $direction } stays white.
       *[other] So the first { $needed } cells { $direction } stay white.
    }

## The review of a finished puzzle

review-board = Your finished board
review-legend = The stronger the colour, the longer you thought before that cell. A red corner marks a wrong entry.
review-pauses = Your longest pauses
# $place is cell-place, and $duration reads "4.2 seconds".
review-pause = { $place }, after { $duration }
review-mistakes = Wrong entries
review-mistake-mended = { $place }: { $entry } at { $time }, fixed at { $mended }
review-more-mistakes = and { $count } more
# $title names a technique.
review-stall = A technique that works here: { $title }
review-stall-instead = A sure move instead: { $title }
review-stall-board = Your board at that moment, with the step
review-stall-tidied = Wrong entries are left out, and any easier marks that the step needs are added.
review-no-mistakes = None: every entry was right first time.
review-only-passing = None, apart from marks that you tapped straight through.
review-not-unique = This board may have several solutions. Here, “wrong” means different from the one that you reached.

## The page of techniques

techniques-page-title = { $game } techniques
techniques-page-lead = These are the steps that the solver knows, easiest first. Hints and walkthroughs use them. The hardest one that a puzzle needs gives its level.
techniques-page-key = In each picture the tinted cells are the reason and the framed cells are what follows. Numbered cells are only tried, in order, to see where they lead. The first is crossed out, because it turns out wrong.
techniques-page-example = An example of this technique

## The path of lessons

lessons-title = Learn { $game }
lessons-invite = Learn by playing
lessons-all = All lessons
lessons-lead = One idea at a time, on a real board. There is no clock, and you cannot lose a ranked time here.
lessons-first = First
lessons-start = Start with the rules
lessons-continue = Next: { $title }
lessons-learned-count = { $learned } of { $count } learned
lessons-learned = Learned
lessons-found = { $found } of { $goal }
lessons-damaged = The lessons in this file are damaged, so nothing was imported.
lessons-read = Read about all the techniques
lessons-reset = Start again
lessons-reset-ask = Start the { $game } lessons again?
lessons-reset-text = They will all be marked as not learned, on all your devices, and for your teacher if you are in a club. Your puzzles and times stay.

## A lesson

lesson-rules-title = The rules
lesson-place = Lesson { $number } of { $count }
lesson-link = Lesson: { $title }
lesson-unknown = { $game } has no lesson called { $name }.
lesson-example = An example
lesson-steps = Move { $number } of { $count }
lesson-found = { $found } of { $goal } found
lesson-found-beyond = { $found } found
lesson-loading = Finding a puzzle…
lesson-task-enter = Your turn. Use this idea to fill in one number.
lesson-task-mark = Your turn. Use this idea on one cell. Press it once to shade it, or twice for a dot if it stays white.
lesson-task-strike = Your turn. The small numbers show what could go in each gap. Use this idea to take one out: choose its gap, then press that number.
# $nudge is a whole sentence that says where to look, or what to do.
lesson-wrong = Not quite. { $named } { $nudge }
lesson-wrong-strike = { $place } still needs its small { $number }. Put it back.
lesson-press-again = That is the right cell. Press it again to change its mark.
lesson-aside = That is right, too! There is another step to find here. { $nudge }
# $why is the reason for a step, in whole sentences.
lesson-right = Yes! { $why }
lesson-shown = { $where } { $why }
lesson-learned = Yes! You have learned this one. { $why }
lesson-where = Where?
lesson-show = Show me
lesson-your-turn = Your turn
lesson-another = Another one
lesson-next = Next lesson
lesson-play = Play a puzzle

## The first lesson. Each sentence asks for one move, in the tinted cell.

lesson-yakazu-across = A line of white cells is a run. A run of two holds 1 and 2. Press the number that the top run needs.
lesson-yakazu-down = Runs go down, too. A dark cell ends them. Which number does the left run need?
lesson-yakazu-three = A run of three holds 1, 2 and 3, in any order. Finish the middle row.
lesson-yakazu-alone = Across, the last cell is all alone. A run of one cell has no rule: it does not have to be 1. Look at its run down instead.
lesson-yakazu-won = Solved! Every run of two or more cells holds 1 up to its length, once each. That is the only rule.
lesson-kurodoko-sight = A number counts the white cells it sees in its row and column, with itself. The first 2 has enough: itself and the 4. Press the tinted cell to shade it.
lesson-kurodoko-down = A shaded cell blocks the view. But that 2 can still see down. Stop it there, too.
lesson-kurodoko-apart = Shaded cells never share an edge, so the tinted cell stays white. Press it twice to mark it with a dot.
lesson-kurodoko-joined = All white cells must stay joined. Shading the tinted cell would cut the board in two, so give it a dot.
lesson-kurodoko-last = The 2 in the corner sees three cells. Shade one, so that it sees just two.
lesson-kurodoko-won = Solved! Each number sees the right count, no shaded cells share an edge, and the white cells are joined. Dots are only reminders.
lesson-cannot-be =
    { $game ->
        [kurodoko]
            { $value ->
                [1] { $place } cannot be shaded.
               *[other] { $place } cannot stay white.
            }
       *[other] { $place } cannot be { $value }.
    }
lesson-choose-cell = First choose an empty cell. Then press its number.
lesson-notes-on = Notes are on, so numbers go in small. Press Notes again to fill in a cell.
lesson-taken-back =
    { $more ->
        [0] { $text } ({ $place } was wrong, and has been taken back.)
       *[other] { $text } ({ $place } and { $more } more were wrong, and have been taken back.)
    }
lesson-made-already = { $why } You have made this move already.
lesson-go-on = Go on
lesson-example-enter = { $idea } Try it in the tinted cells.
lesson-example-mark = { $idea } The tint shows where to look. One press shades, two make a dot.
lesson-example-strike = { $idea } Choose a gap, then press the number to take out.
lesson-to-chart = Use it in chart { $number }
lesson-to-puzzle = Use it in a whole puzzle
lesson-to-review = Back to your review
lesson-dot-aside = That is now a dot: the cell stays white. One more press clears it. { $nudge }

## The editor's page

editor-page-spare = Spare clues
editor-page-clear = Clear the board
editor-page-symmetry = Symmetry
editor-page-checking = Check as I work
editor-page-number-help = Select a cell and choose a number.
editor-page-symmetry-help = Symmetry mirrors the pattern through the centre.
editor-page-resize-help = What still fits is kept, and Undo brings back the rest.
editor-page-resize = Resize
editor-page-outline = How it solves
editor-page-marks = With the solver on, blue and grey marks show what the clues force, and tinted cells are still open.
editor-page-outline-bars = Each step, by difficulty

## The hall, and a puzzle's table

hall-page-title = The hall of records
hall-page-lead-html = The hall counts only first solves of charts and daily puzzles. Each is <a href="{ $fair_play }">checked by the server</a>. For a class, a family or a club, <a href="{ $sets }">make a set</a> with its own table.
table-page-heading = A puzzle’s table
table-page-play = Play this puzzle

## The player's own page

me-page-title = Your page
player-page-run = { $count } solved in three minutes
player-page-listed =
    { $count ->
        [one] { $count } time in the tables
       *[other] { $count } times in the tables
    }
player-page-records =
    { $count ->
        [one] { $count } record held
       *[other] { $count } records held
    }
player-page-rating =
    { $provisional ->
        [true] provisional rating { $rating }
       *[false] rating { $rating }
    }
player-page-play = Play a puzzle
me-page-first-puzzle = Solve a first puzzle
me-page-public-text = What you claim also shows on a public page under your name. Once you claim a rated time, your rating in that game shows there too.
me-page-public = Your public page
me-page-claim-name = Choose the name that everyone will see.
me-page-you = Name, devices and data
me-page-name-about = This is how the tables show you.
me-page-save-name = Save name
me-page-claims = Your claimed times
me-page-claims-text = Everyone can see these times and watch their replays. If you withdraw one, you keep it, and you can claim it again.
listing-switch = Claim each ranked time for me as soon as I finish
me-page-code-text = Only this browser knows who you are, and some browsers forget after a week away. A recovery code brings your name and times to any device. Keep it secret.
me-page-copy-code = Copy the code
me-page-data = Your data
me-page-data-text = An export is a file with your times, moves and games in progress. Times that you import are personal times: they are not ranked.
me-page-export = Export everything
me-page-export-csv = Export times as CSV
me-page-import = Import
me-page-forget = Forget me
me-page-devices = Your devices
me-page-seat-text = Your club card works on any device. If you lose it, ask your teacher for a new one.

## Fair play

fair-play-title = Fair play
fair-play-lead = Only your first solve of a puzzle is timed, and the server does the timing.
fair-play-checked = What is checked
fair-play-clock = A new puzzle opens covered. The clock starts when you press Start, and stops when your moves reach the server. It never pauses, and only the server’s time is ranked.
fair-play-moves = The server plays every move through the rules.
fair-play-same-page = You finish within 24 hours on the page where you began. A reload, another tab or a start without the server leaves you a personal time. The page asks before you leave.
fair-play-no-help = You took no help: a hint, Find mistake, Show solution, the walkthrough, a replay, printed solutions or the editor’s solver. Help on the same board turned or mirrored counts too. The page asks first.
fair-play-exports = Printing or exporting a puzzle starts its clock, and a game with moves from a link or a file is never ranked.
fair-play-real-puzzle = The board has one solution, needs at least one move, and is not one that you made in the editor.
fair-play-too-fast = A solve faster than a tenth of a second for each cell that you had to fill is not ranked.
fair-play-tables = Tables and the hall
fair-play-claiming = A board has one table, whichever link leads to it. Your time enters it when you claim it with a name. You can claim later, or withdraw a claim, on your page.
fair-play-hall = The hall counts only charts and daily puzzles, because everyone is offered those. The small daily puzzles are left out of it. A past day is still ranked, but only today’s puzzles add to your streak.
fair-play-held = Held times
fair-play-held-text = For a day after anyone has had a puzzle’s solution, a hint or a replay, the server checks the order of each solve’s moves. If no reasoning explains it, the time is held: it stays yours, but waits outside the table until the site’s host releases it. This can happen to a fair solve, such as one worked out in notes and typed in at the end. The check misses a copy typed in a sensible order, and most copies of small puzzles.
fair-play-unchecked = What cannot be checked
fair-play-unchecked-text = There are no accounts, so someone can solve a puzzle in one browser and type it into another, or have a program solve it. The atlas is kept in your browser for offline play, and its source is open, so its boards are no secret from someone who goes looking. “Checked” means that the moves solve the puzzle and the time is the server’s own. It does not prove who did the thinking.
fair-play-reporting = If a record looks wrong
fair-play-reporting-text = Every named time has a replay that anyone can watch, and a Report button in its table. The site’s host is also shown solves with no thinking time, or with moves as regular as a machine’s. A person decides: the site’s host can hide a record, and can bring it back.

## The editor's solver

editor-detail =
    { $symmetry ->
        [true] { $size } · symmetric
       *[false] { $size }
    }
editor-help-warning = The solver can check this board. If you then play it, that counts as help.
editor-solver-ask = Use the solver?
editor-solver-yes = Check as I work
editor-check = Check
editor-checking = Checking…
editor-add-clue = Add a clue
editor-spare-found = Any one of the dashed clues could go.
editor-spare-none = No clue was found to be spare.
editor-spare-partial = Not every clue could be tried.
editor-spare-needs-one =
    { $kind ->
        [several] This board has several solutions, so no clue is spare yet.
        [none] This board has no solution. Fix that before you look for spare clues.
       *[other] This board is too hard for the solver to find spare clues.
    }
editor-mend-first = Fix the marked cells first. The site cannot open this board as it is.
editor-flag-refused = must be fixed before the board can be played
editor-flag-spare = not needed
editor-flag-forced = forced by the clues
editor-flag-open = still open
editor-flag-hard = the hardest step
editor-flag-suspect = erasing it would give a solution
editor-link-damaged = The board in this link is damaged. Your own draft is shown instead.
editor-no-clue = The solver found no clue to add.
editor-open =
    { $count ->
        [one] Several solutions. Blue and grey marks are forced. { $count } tinted cell is open.
       *[other] Several solutions. Blue and grey marks are forced. { $count } tinted cells are open.
    }
editor-hard-step = Hardest step: { $title } ({ $step } of { $steps }).
editor-all-easy = Every step is easy.
editor-ringed = It is framed in red.
editor-unread = The marked cells could not be read. Type each again, or erase it.
editor-suspects = Erasing any one of the marked cells would give it one.

## The player's name, code and data

rename-done = Saved.
rename-ask = Change your name to { $name }?
rename-warning = Your name is { $old } now. The new one will take its place in every table, on your earlier times too.
rename-yes = Change my name
rename-unchanged = Type a new name to change it.
rename-no-name = You have no public name yet.
claim-needs-name = Choose your name first, then claim the time.
claim-waiting =
    { $count ->
        [one] 1 of your times is not in the tables yet.
       *[other] { $count } of your times are not in the tables yet.
    }
claim-all =
    { $count ->
        [one] Claim it
       *[other] Claim all { $count }
    }
claim-all-done =
    { $count ->
        [one] 1 time is now in the tables as { $name }.
       *[other] { $count } times are now in the tables as { $name }.
    }
listing-on = From now on, everyone will see your ranked times under your name.
listing-off = From now on, a time stays private until you claim it.
withdraw-button = Withdraw
withdraw-label = Withdraw your time on { $puzzle }
withdraw-done = Your time on { $puzzle } is out of the table.
code-make = Make a recovery code
code-replace = Replace my recovery code
code-replace-ask = Replace the recovery code for { $name }?
code-replace-text = The old code will stop working for good. Browsers that have already used it stay yours.
code-replace-yes = Replace it
code-already-yours = That code is yours, and this browser already plays as you.
export-done = Exported.
import-done =
    { $count ->
        [one] 1 puzzle restored. What this browser already had was left alone.
       *[other] { $count } puzzles restored. What this browser already had was left alone.
    }
import-runs =
    { $count ->
        [one] 1 sprint restored.
       *[other] { $count } sprints restored.
    }
import-kept-here =
    { $count ->
        [one] 1 time has no moves with it, so it stays in this browser only.
       *[other] { $count } times have no moves with them, so they stay in this browser only.
    }
import-no-name = Your name and your places in the tables do not come back. You can choose a name again.
import-no-groups = Sets and rooms do not come back. You can join one again with its code.
import-no-reports = Your reports are not sent again.
import-ask = Is this file yours?
import-ask-named = This file is from { $name }. Is that you?
import-warning =
    { $count ->
        [one] It adds 1 puzzle to your games. You will never be able to set a ranked time on it.
       *[other] It adds { $count } puzzles to your games. You will never be able to set a ranked time on them.
    }
import-warning-runs = Its sprints will count towards your own best.
import-yes = Import it
import-not-ours = That file is not an export from Yakazu Web, or is not whole.
import-too-new = That file comes from a newer release.
import-damaged = The file is damaged at { $puzzle }. Nothing was changed.
import-stopped = The import stopped. { $why } You can import the file again: nothing is added twice.
forget-ask = Forget { $name }?
forget-warning = This deletes your name, times, sprints, published puzzles and places in sets and rooms from the server, and your games, drafts and lessons from this browser. Your other devices keep their own copies until you clear them there. Anyone else who plays here keeps everything. It cannot be undone.
forget-yes = Forget me
forget-done = You have been forgotten.
lost-count =
    { $count ->
        [one] The server no longer has 1 of the puzzles in this browser.
       *[other] The server no longer has { $count } of the puzzles in this browser.
    }
lost-text = You may have chosen Forget me on another device, or the site’s host may have gone back to an older backup. Nothing is sent unless you ask.
lost-send = Send back as personal times
lost-clear = Clear from this browser
lost-clear-ask =
    { $count ->
        [one] Clear 1 puzzle?
       *[other] Clear { $count } puzzles?
    }
lost-clear-warning = The times and moves may be kept nowhere else. It cannot be undone.
lost-cleared = Cleared from this browser.
lost-sent =
    { $count ->
        [one] 1 puzzle is back on the server.
       *[other] { $count } puzzles are back on the server.
    }

## Lists and leaderboards

list-retry = Try again
# Column headings.
column-place = Place
column-name = Name
column-time = Time
column-replay = Replay
column-puzzle = Puzzle
column-claim = Claim
# How far the player is with one puzzle.
own-status =
    { $status ->
        [begun] Started
        [helped] With help
        [ranked] { $time }
        [held] { $time }, held
        [unranked] { $time }, unranked
       *[new] New
    }
leaderboard-link = Fastest solves
leaderboard-empty = Nobody has claimed a time here yet.
# In place of a name, beside the player's own time.
leaderboard-you = You (not claimed)
leaderboard-not-listed =
    { $hidden ->
        [true] The site’s host has taken your time out of this table.
       *[false] Only you can see your time here. Claim it to take place { $place }.
    }
leaderboard-claim = Claim
leaderboard-watch = Watch
leaderboard-watch-label = Watch the solve by { $name }
leaderboard-report = Report
leaderboard-report-label = Report the solve by { $name }
leaderboard-reported = Thank you. The site’s host will see your report.
# $figure is $count with its thousands marked.
leaderboard-count =
    { $count ->
        [one] { $figure } ranked solve.
       *[other] { $figure } ranked solves.
    }
leaderboard-faster = You were faster than { $percent }% of the others.

## News of a beaten best

beaten-news = { $name } has beaten your best on { $puzzle }: { $best } to your { $yours }.
beaten-count =
    { $count ->
        [one] { $count } of your bests has been beaten
       *[other] { $count } of your bests have been beaten
    }
beaten-your-times = Your times
beaten-close = Close

## The hall's tables

leaders-empty = There are no records yet. The first claimed time will show here.
leaders-choose-chart = Choose a chart
leaders-by-bests = Most bests held
leaders-column-bests = Bests
leaders-by-ranked = Most puzzles ranked
leaders-column-puzzles = Puzzles
leaders-beaten = Records just beaten
leaders-none-beaten = No record has been beaten yet.
# Under the new holder's name and time.
leaders-taken-from = taken from { $name } { $time }

## Before a recovery code is used

join-ask = Make { $here } and { $there } one player?
join-text = All that { $here } has played goes to { $there }. It cannot be undone.
join-group =
    { $kind ->
        [room] Both are in the room { $title }. One of their two seats will go.
       *[set] Both are in the set { $title }. One of their two rows will go.
    }
join-yes = Make them one
join-their-solves =
    { $count ->
        [0] That player has not solved a puzzle yet.
        [one] That player has solved 1 puzzle.
       *[other] That player has solved { $count } puzzles.
    }
join-your-code = The recovery code for { $here } will stop working.
join-first-start = Where both have opened a puzzle, only the earlier start counts.
join-no-loss = No time will be lost.
join-name-lost = You will lose the name { $name }.
join-banned = The site’s host has taken one of the two players out of the tables. That will apply to all the times.
# $was says what kind of time is lost.
join-change =
    { $kind ->
        [helped] { $puzzle }: the game in progress will count as helped.
        [stopped] { $puzzle }: the game in progress will no longer be ranked.
        [unranked]
            { $was ->
                [best] { $puzzle }: the best time, { $time }, will be lost. The puzzle stays solved, unranked.
                [ranked] { $puzzle }: the ranked time { $time } will be lost. The puzzle stays solved, unranked.
               *[other] { $puzzle }: the personal time { $time } will be counted from the earlier start.
            }
       *[dropped]
            { $was ->
                [best] { $puzzle }: the best time, { $time }, will be deleted.
                [ranked] { $puzzle }: the ranked time { $time } will be deleted.
                [helped] { $puzzle }: a solve with help will be deleted.
               *[other] { $puzzle }: the personal time { $time } will be deleted.
            }
    }

## Parting a browser from its player

part-ask = Take { $name } off this computer?
part-other-tab = A puzzle is being timed in another tab. It will no longer be ranked.
part-yes = I have my code
part-in-charge = Whoever is in charge of a set, a room or a club is not left in this computer’s list, where anyone could choose them.
part-list-full = This computer’s list of players is full.
part-needs-code = Nothing is deleted, but { $name } will need a recovery code to come back.
part-new-code = Replace a lost code
part-is-other = No: just switch
part-is-me = Yes: make my code
part-who-about = { $name } is in charge of a set, a room or a club. With a recovery code they leave this computer’s list, so that nobody else can choose them.
part-who = Are you { $name }?
who-playing = Playing:
who-switch = Switch
who-switch-player = Switch player
player-numbered = Player { $number }
player-ask = Who is playing?
player-now = playing now
player-about = Sharing this computer? Each player keeps their own games and times, and comes back with one press.
player-new = New player
player-have-code = I have a recovery code
player-have-card = I have a club’s card
player-leave = Take { $name } off this computer
player-timed-ask = { $name } is still playing
player-timed-live = A race or a sprint is under way. Its clock will not wait.
player-timed-yes = Switch anyway
player-arrived = { $name } is playing now.
player-arrived-new = This browser is ready for a new player.
have-code-ask = Already joined on another device?
have-code-taken = Is that you, on another device?
have-code-use = Use your recovery code
way-back-maker = Only this browser knows that you are in charge here. A recovery code lets you back in from anywhere.
way-back-member = Will you play on another device too?
way-back-host = Hosting a class? A recovery code lets you take charge again from another device.
way-back-step = One more step: your own way in
way-back-teacher = Only this browser knows that you teach this club. A recovery code lets you back in from anywhere, and keeps pupils who use this computer from choosing your name.
way-back-later = Not now
code-title = Recovery code for { $name }
code-purpose = It brings back your times, sets, rooms and clubs on another device, or if this site’s address changes.
code-keep-secret = Write it down now: it is shown only once. Keep it secret, since anyone who has it can play as you.
code-kept = I have saved it
own-code-ask = Are you { $name }?
own-code-label = This computer is shared, so type the recovery code for { $name } first.
own-code-wrong = That is not the code for { $name }.
recover-title = Use a recovery code
recover-label = Type your code to play here as yourself.
recover-continue = Continue
recover-nameless = the unnamed player
recover-whose = This code is for { $there }
recover-switch-text = { $here } is playing here now, and loses nothing if you switch.
recover-switch = Switch to { $there }
recover-merge = I am { $here } too…
refused-not-waiting = That player is no longer in this computer’s list. Use their recovery code.
refused-own-code-needed = This computer is shared, so use the recovery code for { $name } first.
refused-player-changed = Someone else is playing in this browser now.
refused-code-needed = Make a recovery code for { $name } first. Without one, there would be no way back.

## What the editor says of a board

appraisal-rule-broken = No solution: the marked cells break a rule.
appraisal-no-solution = No solution.
appraisal-graded = One solution. The solver grades it { level }.
appraisal-ungraded = One solution, but the solver's techniques do not reach it.
appraisal-several =
    Several solutions. Two of them differ in { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }.
appraisal-several-with-clue =
    { appraisal-several } { $settles ->
        [true] The number { $number } at { $place } would leave just one.
       *[false] The number { $number } at { $place } would bring it closer.
    }

## Refusals: players and names
## $kind says whether the text was a player's name or a set's title.

refused-banned = The site’s host has taken you out of the tables. You can still play every puzzle.
refused-no-such-code = That is not a recovery code here. Check it; a newer one may have replaced it.
refused-name-needed = Choose a name first, so that the others know you.
refused-name-taken = Another player has the name { $name }. Try a different one.
refused-name-direction =
    { $kind ->
        [title] A title cannot hold characters that change the direction of text.
       *[name] A name cannot hold characters that change the direction of text.
    }
refused-name-controls =
    { $kind ->
        [title] A title cannot hold control characters or line breaks.
       *[name] A name cannot hold control characters or line breaks.
    }
refused-name-too-long =
    { $kind ->
        [title] A title holds up to { $most } characters; this has { $length }.
       *[name] A name holds up to { $most } characters; this has { $length }.
    }
refused-name-blank =
    { $kind ->
        [title] That title looks blank. Put a letter, digit or symbol in it.
       *[name] That name looks blank. Put a letter, digit or symbol in it.
    }
refused-name-on-card = Everyone can see this name, so do not use the one on your card. Choose a nickname.
refused-import-not-a-board = An imported puzzle must be given by its board’s ID.
refused-import-future = A sprint in the file is dated in the future.
refused-import-run-board = A sprint in the file has a board that no sprint deals.
refused-import-run-empty = A sprint in this file has neither boards nor a score.
refused-import-runs = A player can have up to { $most } imported sprints.

## Joining a group

code-box-label = Code
code-box-join = Join
code-never-has = No code has “{ $character }” in it. Check that character and try again.
code-not-kept = Save this code first. It cannot be shown again.
# The code follows this sentence, in large letters.
invite-address = Go to { $address } and type this code:
reach-loopback = Other devices cannot reach this server unless you start it with { $command }
reach-unknown = This link works only on this computer. To share it, open the site by its address on your network.
deal-choice-game = Game
# A screen reader says this after the player's own name.
standings-you = (you)
standings-more = and { $count } more
gallery-board = The board of { $name }
gallery-more = More boards (page { $page } of { $pages })

## Making a room

new-room-title = Race your friends
new-room-about = Make a room and share its code. Everyone gets the same new puzzle at the same moment. Up to 200 can play, and nobody needs an account.
new-room-have-code = Have a code?
new-room-mistyped = A room’s code has six letters or digits, a set’s has seven, and a club’s has nine. Check it and try again.
new-room-name-about = Leave it empty to host without racing.
new-room-make = Make a room

## A room's page

race-page-title = Race in room { $code }
race-page-description = You are invited to a live puzzle race. Pick a name and join. You need no account.
race-room-name = Room { $code }
race-deal = { $game } { $size }, { level }
race-deal-ungraded = { $game } { $size }
race-reconnecting = No connection. Trying again…
race-door-title = Join the race
race-door =
    { $count ->
        [0] { $deal }. You are the first one here.
        [one] { $deal }. { $count } player is here.
       *[other] { $deal }. { $count } players are here.
    }
race-door-late = { $deal }. A round has started, and you can still join it.
race-name-stays = Your name is only used in this room.
race-not-now = Go back without joining
race-closed = You cannot join this room
race-removed = The host removed you
race-removed-about = You can wait here. If the host lets you back in, you will still have your points.
race-back-in = The host let you back in.
race-locked = This room is locked
race-locked-about = Only the people in it can see it. Ask the host to unlock it. You can wait here.
race-locked-projector = This screen has not joined, so it shows no names. Unlock the room, or open the projector view in the host’s browser.
race-make-own = Make your own room
race-lobby-title = Who is racing?
race-lobby-guest-title = You are in!
race-lobby-guest = { $deal }. The host will start the race.
race-player-count =
    { $locked ->
        [true]
            { $count ->
                [one] { $count } player. The room is locked.
               *[other] { $count } players. The room is locked.
            }
       *[false]
            { $count ->
                [0] Waiting for players
                [one] { $count } player
               *[other] { $count } players
            }
    }
race-host = Host
race-away = Away
race-arrived = { $name } joined.
race-start = Start the race
race-needs-player = A race needs at least one player.
race-get-ready = Get ready for round { $round }
race-countdown-limit = Time limit: { $time }
race-go = Go!
race-round = Round { $round }
race-round-deal = Round { $round }: { $deal }
race-progress = How the race is going
race-time-left = Time left
race-clock-left = { $time } left
# It must be short: it takes the place of the clock.
race-seconds-left = { $count } s left
race-last-call =
    { $count ->
        [one] { $count } second left.
       *[other] { $count } seconds left.
    }
race-no-hints = There are no hints in a race.
race-your-place = You are in place { $place } of { $count }.
race-sending = Solved! Sending it to the room…
race-finish-refused = Your finish in a race could not be confirmed. { $why }
race-finish-arrived = Your finish in a race has arrived. Your time is { $time }.
race-finish-too-fast = Your finish in a race was too fast to count.
race-finish-late = Your finish in a race arrived late. It earns 1 point.
race-you-too-fast = That was faster than a person can play, so it earns no place and no points.
race-you-late = Your finish arrived after the round had ended. It earns 1 point.
race-offline = Offline
race-too-fast = Too fast
race-late = Late
race-you-finished = You finished in { $time }. That is place { $place } of { $count }.
race-other-finished = { $name } finished in { $time }, in place { $place }.
race-done-count = Finished: { $done } of { $count }
race-round-over = The round is over.
race-winner = { $name } wins!
race-you-won = You win!
race-round-ended = The round is over
race-shared-win = A tie for first!
race-nobody-won = Nobody finished
race-podium = The fastest in this round
race-points-after =
    { $count ->
        [one] Points after { $count } round
       *[other] Points after { $count } rounds
    }
race-host-starts = The host will start the next round.
race-next-round = Next round
race-replay = Replay
race-replay-title = The round, side by side
race-replay-time = Time in the round
race-invite = Invite people
race-players = Players
race-all-players = Everyone in the room
race-join-too = Join the race
race-projector-on = Projector view
race-projector-off = Normal view
race-watch = Watch the boards
race-own-board = Go to your board
race-projector-switch = Switch projector view
race-leave = Leave the room
race-leave-ask = Leave the room?
race-leave-about = You will lose your points. To take a break instead, just close this page.
race-leave-about-host = You will lose your points, and { $name } will become the host for good. To stay the host, just close this page.
race-leave-about-last = You will lose your points, and the room will have no host. To stay the host, just close this page.
# For a host who is not racing.
race-leave-about-teacher = The room stays open, and you stay its host. The front page has a way back.
race-host-tools = For the host
race-now-host = You are the host now.
race-now-stand-in = The host is away. For now, you can start and end rounds.
race-now-named = Your name in this room is now { $name }.
race-change = Change puzzle
race-change-long = Puzzle and time limit
race-choose-title = The next puzzle
race-choose-start = Start the round
race-limit = Time limit
# A longer limit for a bigger puzzle.
race-limit-usual = Automatic
race-minutes = { $count } min
race-end = End the round
race-end-ask = End the round now?
race-end-about = Anyone who is still solving will have to stop.
race-end-offline = Offline now: { $names }. A finish that arrives after the end earns only 1 point.
race-lock = Lock the room
race-unlock = Unlock the room
race-now-locked = The room is locked. Nobody new can join it or see it.
race-now-unlocked = The room is open again.
race-new-code = New code
race-code-ask = Give the room a new code?
race-code-about = Everyone who has joined stays. For anyone else, the old code and link stop working.
race-code-done = The new code is { $code }.
race-new-match = New match
race-match-ask = Start a new match?
race-match-about = Everyone stays, and starts again with no points. The results so far are deleted, so export them first if you want to keep them.
race-match-yes = Clear the points
race-export = Export CSV
race-expires = This room and its results are deleted after six hours without play.
race-manage = Options for { $name }
race-name = Name in this room
race-rename = Rename
race-player-about = If you remove this player, you can let them back in later, with their points.
race-hand-over = Make host
race-hand-over-ask = Make { $name } the host?
race-hand-over-about = You stop being the host, and you cannot take the room back.
race-handed-over = { $name } is the host now.
race-remove = Remove from the room
race-was-removed = { $name } was removed.
race-removed-title = Removed
race-removed-elsewhere = To let someone back in, switch to the normal view.
race-no-name = No name
race-restore = Let back in
race-restore-label = Let back in: { $name }
race-was-restored = { $name } is back in the room.

## Short codes, and names in a group

group-name-taken = Someone here already has the name { $name }. Try a different one.
group-name-fixed =
    { $kind ->
        [room] Only the host can change your name in this room now.
        [club] Your name in this club is { $name }. Only a teacher can change it.
       *[set] Your name in this set is { $name }. Only its maker can change it.
    }
group-guessing = Too many codes have been tried. Wait a moment, then check the code and try again.
# $name is a room's code or a set's title.
group-return =
    { $kind ->
        [room] Back to room { $name }
       *[set] Continue: { $name }
    }
group-locked =
    { $kind ->
        [room] This room is locked. Ask the host to unlock it.
        [club] This club is locked. Type the key on your card, or ask your teacher.
       *[set] This set is locked, so nobody new can join. Ask its maker to unlock it.
    }
group-full =
    { $kind ->
        [room] This room is full. It holds { $most } players.
        [club] A club holds up to { $most } members.
       *[set] This set is full: it has { $most } members.
    }
group-removed =
    { $kind ->
        [room] The host has removed you from this room.
        [club] A teacher has removed you from this club. Only a teacher can let you back in.
       *[set] The set’s maker has removed you. Only they can let you back in.
    }
group-no-such-member = Nobody here has the name { $name }.

## Rooms: what the server refuses

room-refused-missing = There is no room with this code. Check the code. If it is right, the room has expired.
room-refused-not-host = Only the host of the room can do that.
room-refused-stand-in = You are standing in for the host, so you can only start and end rounds.
room-refused-remove-host = The host cannot be removed from the room.
room-refused-no-such-player = That player is not in this room.
room-refused-not-racing = Join the room with a name before you play.
room-refused-running = This round is still going. End it before you start the next one.
room-refused-no-racers = Nobody has joined yet. A round needs at least one player.
room-refused-wrong-round = That round is not being played now.
room-refused-missing-moves = The room does not have the moves before these. Send the whole log.
room-refused-too-small = There are not enough new { $size } puzzles for a race. Choose a bigger size.
room-refused-help = This puzzle, or one very like it, is in a race, a sprint or rated play right now. Try again when that ends.
room-csv-place = Place
room-csv-name = Name
room-csv-total = Total points
room-csv-time = Round { $number } time
room-csv-points = Round { $number } points
room-csv-earlier = Points from earlier rounds

## Making a set

set-link = Sets for a class
set-offer-html = For homework, or to play at different times, <a href="{ $sets }">make a set</a>.
new-set-page-title = Make a set
new-set-page-lead = Choose up to 20 puzzles for a class, a club or a family. They join with a code and play when they like. You see how far each one is. Nobody needs an account.
new-set-page-edit-title = Edit the set
new-set-page-edit-lead = The code and the link stay the same. If you take a puzzle out, its times leave the standings.
new-set-page-own = Your sets
new-set-page-own-about-html = This browser remembers them. To reach them from another one, make a recovery code on <a href="{ $me }">your page</a>.
# Beside a set that someone else made.
new-set-page-joined = Joined
new-set-page-heading = The set’s title
# An example of a title.
new-set-page-example = Friday club
new-set-page-fresh = New puzzles
new-set-page-charts = Charts
new-set-page-links = Links
new-set-page-how-many = How many?
new-set-page-numbers = Chart numbers, such as 1-5, 8
new-set-page-lines = Links or IDs of puzzles, one on each line
new-set-page-add = Add
new-set-page-deadline = Deadline (optional)
new-set-page-name = Your name, for its members to see (optional)
new-set-page-submit = Make the set
new-set-page-save = Save changes
set-form-count =
    { $count ->
        [0] Add some puzzles
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
set-form-up = Move puzzle { $number } up
set-form-remove = Take out puzzle { $number }
set-form-empty = Add at least one puzzle first.
set-form-no-lines = Paste the link of a puzzle first.
set-form-not-one = Put just one puzzle on each line.
set-form-bad-numbers = Type chart numbers, such as 1-5, 8.
# $problem is a whole sentence.
set-form-bad-lines =
    { $count ->
        [one] The line above was not added. { $problem }
       *[other] The { $count } lines above were not added. The first has this problem: { $problem }
    }
set-form-too-many =
    { $left ->
        [0] This set is full. A set holds up to { $most } puzzles.
       *[other] A set holds up to { $most } puzzles, so you can add { $left } more.
    }
set-form-repeats =
    { $count ->
        [one] One puzzle was already in the set, so it was not added again.
       *[other] { $count } puzzles were already in the set, so they were not added again.
    }

## A set's page

set-page-title = A set of puzzles
set-page-description = A set of logic puzzles for a class or a club. Join in, and play when you like.
set-page-by = A set by { $maker }
set-page-all = Your sets
set-page-gone = Set not found
set-page-reconnecting = No connection. Trying again…
set-page-detail =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
# $when is a date and a time.
set-page-due =
    { $count ->
        [one] { $count } puzzle. Deadline: { $when }
       *[other] { $count } puzzles. Deadline: { $when }
    }
set-page-ended = The deadline has passed ({ $when }). Solves from now on are marked late.
set-page-name-stays = The set’s maker sees this name. The others see it only if the maker shows the table.
set-page-played-here =
    { $count ->
        [one] This browser has already started one of these puzzles. Was that someone else?
       *[other] This browser has already started { $count } of these puzzles. Was that someone else?
    }
set-page-playing-as = You are playing as { $name }. Not you?
set-page-you-made = You made this set. Not you?
set-page-play = Play puzzle { $number } of { $count }
set-page-puzzles = The puzzles
set-page-standings =
    { $count ->
        [0] Standings
       *[other] Standings · Finished: { $done } of { $count }
    }
set-page-nobody = Nobody has joined yet. Names appear here as people join.
set-page-order = Whoever has the most timed solves comes first, then whoever is fastest. A solve has no time here after help or a reload.
set-audience-projector-maker = Names stay off this screen until you show the table.
set-absent-about =
    { $removed ->
        [true] You removed them. Their times are kept, and nobody else can take their name.
       *[false] They left. They can join again, and nobody else can take their name.
    }
set-absent-state =
    { $removed ->
        [true] Removed
       *[false] Left
    }
set-page-absent = Removed or left: { $count }
set-page-hide-table = Hide the table
set-page-show-table = Show the table to members
set-audience-projector = Names show here only when the set’s maker shows the table, on their own screen.
set-audience-member-shown = The others see your name and your times, and nothing else.
set-audience-member = Only you and the set’s maker see this.
set-audience-maker-shown = Members see each other’s names and times. Only you see who took help, is stuck or was late.
set-audience-maker = Only you see this table. Each member sees their own row.
set-page-members =
    { $count ->
        [0] Nobody has joined yet
        [one] 1 has joined
       *[other] { $count } have joined
    }
set-page-details = Details for { $name }
set-page-total = Total time: { $time }
set-page-edit = Edit
set-page-print = Print
set-page-export = Export CSV
set-page-join-too = Join in too
set-page-leave = Leave the set
set-leave-ask = Leave the set?
set-leave-about = Your name leaves the standings. You keep your times, and you can join again unless the set is locked.
set-page-remove = Remove from the set
set-remove-ask = Remove { $name }?
set-remove-about = They leave the table, and cannot join again until you let them back in. Their times are kept.
set-code-done = The set has a new code and link.
set-code-about = Nobody can join with the old code or link any more. Those who have joined stay in.
set-code-ask = Make a new code?
set-page-new-code = Make a new code
set-now-unlocked = The set is open again.
set-now-locked = The set is locked. Its members can still play.
set-page-locked = Locked: nobody new can join
set-page-unlock = Unlock the set
set-page-lock = Lock the set
set-page-new-name = Their name in this set. They cannot change it back.
set-page-rename = Rename
set-was-restored = { $name } is back in the set.
set-page-restore = Let back in
set-was-removed = { $name } was removed. You can undo it below the table.
set-page-delete = Delete the set
set-page-held-html = A <a href="{ $more }">held time</a> came in an order that the server could not follow, soon after someone had help with that puzzle. It can be fair, and the server’s host can release it.
set-delete-ask = Delete this set?
set-delete-about = Its code, names and standings are deleted for everyone. This cannot be undone.
# How far someone is with one puzzle. Keep each very short.
set-state =
    { $state ->
        [ranked] Timed
        [helped] Solved with help
        [reloaded] Solved, reloaded
        [unranked] Solved, no time
        [held] Solved, time held
        [late] Solved late
        [imported] Imported
        [playing] Playing
        [stuck] Stuck
        [private] No time
       *[not_begun] Not started
    }

## A set on the play page

set-play-place = { $number } of { $count }
set-play-late = { $number } of { $count } · past the deadline
set-play-next = Next: { $number } of { $count }
set-play-removed = You are no longer in this set
set-play-join = Join the set to hand it in
set-play-back = Back to the set
set-play-back-short = Set
set-play-private = Your time is checked. It is not public.
set-play-needs-card = Use your club card first, so that it counts
set-play-points = For the most points, solve it in one go and without help.

## The columns of a set's spreadsheet

set-csv-place = Place
set-csv-name = Name
set-csv-solved = Solved
set-csv-ranked = Timed
set-csv-total = Total time
# $puzzle is its caption.
set-csv-puzzle = Puzzle { $number }: { $puzzle }
set-csv-time = Time { $number }

## Refusals: sets

refused-no-such-set = There is no such set. Check the code or the link. Its maker may have deleted it.
refused-too-many-sets = A player can make up to { $most } sets. Delete one first.
# $reason is a whole sentence about the puzzle at that position in the set.
refused-set-puzzle = Puzzle { $number }: { $reason }
refused-set-unproven = It is not known to have just one solution, so times on it cannot be ranked.
refused-set-not-maker = Only the maker of this set can do that.
refused-set-past-deadline = That deadline has already passed. Choose a later one, or none.
refused-set-played-as = You have played this set as { $name }. Join under that name. If you are someone else, switch player first.
refused-titles = Give one title for each puzzle, or none. Titles: { $titles }. Puzzles: { $count }.

## The run: three minutes, and as many puzzles as one player can solve.

run-title = Three-minute sprint
run-page-title = { $game }: three-minute sprint
run-about = Solve as many puzzles as you can. They start small and get harder.
run-best =
    { $count ->
        [one] Your best: { $count } puzzle
       *[other] Your best: { $count } puzzles
    }
run-count = { $count } solved
run-time-left = Time left
run-status =
    { $seconds ->
        [one] { $solved } solved, { $seconds } second left.
       *[other] { $solved } solved, { $seconds } seconds left.
    }
run-seconds-left =
    { $count ->
        [one] { $count } second left.
       *[other] { $count } seconds left.
    }
run-no-hints = A sprint has no hints.
run-waiting = The next puzzle is on its way…
run-reconnecting = Trying to reach the server…
run-solve-refused = Puzzle { $number } of your sprint could not be confirmed. { $why }
run-solve-late = Puzzle { $number } of your sprint reached the server too late to count.
run-resumed = Your sprint still has time left. Play on!
run-end = End
run-end-ask = End this sprint?
run-end-about = The puzzles that you have solved still count.
run-end-yes = End the sprint
run-end-no = Keep playing
run-again = Again
run-result-time-up = Time is up
run-result-ended = Sprint ended
run-result-best = A new best!
# Shown under a large number.
run-result-unit =
    { $count ->
        [one] puzzle solved
       *[other] puzzles solved
    }
run-result-said =
    { $count ->
        [one] The sprint is over. You solved { $count } puzzle.
       *[other] The sprint is over. You solved { $count } puzzles.
    }
run-result-late =
    { $count ->
        [one] { $count } more puzzle reached the server too late to count.
       *[other] { $count } more puzzles reached the server too late to count.
    }
run-result-unsent = Not yet with the server: { $count }. Any that arrive too late will not count.
run-result-too-fast = This sprint was faster than a person can play, so it does not count.
run-claim-label = Put your score of { $count } in the table, for everyone to see
run-claim-name = Your name
run-claim = Add me
run-withdraw = Take me out of the table
run-withdraw-no = Stay in
run-withdraw-about = You leave the tables for today, this week and all time. You keep your sprints, and can add them again.
run-withdraw-ask = Leave every table of this sprint?
run-claimed-earlier = Your sprint is listed for the day on which it began.
run-claimed =
    { $period ->
        [week] You are number { $place } this week.
        [all] You are number { $place } of all time.
       *[today] You are number { $place } today.
    }
run-no-history = Your sprints will show here.
run-nobody = Nobody is in this table yet.
run-period-yours = Yours
run-period-all = All time
run-period-week = This week
run-period-today = Today
run-tables = Best sprints
run-refused-over = This sprint is over.
run-refused-board = Solve puzzle { $number } of this sprint first.
run-refused-missing = There is no such sprint.
player-refused-missing = No player has a public page under this name.
player-signed-out = { $name } is signed out. If you have a new card, use its key.
player-sign-out = Sign { $name } out
player-other-club = My card is for another club
player-key-label = Your turn? Type your key for { $title }
run-refused-none = You have no sprint that can go in this table.

## Rated play

rated-title = Rated { $game }
rated-about = Solve a board that nobody has seen, as fast as you can.
rated-rules = Rated play has no hints, and its clock never stops. Giving up, or passing five times par, is a failed solve. An average of five leaves out the fastest and the slowest.
rated-ladders = Ladders
rated-graded = Levels are graded by the solver.
rated-run = Sprint
rated-run-length = 3 min
rated-your-rating = Your rating
rated-unrated = Your first solve gives you a rating. Par is worth 1500.
rated-rough = A rough guess so far, give or take { $deviation }
rated-sure = Fairly sure, give or take { $deviation }
rated-par = Par
rated-your-best = Your best
rated-best-average = Best average
rated-live = Your clock is running on a board: { $board }.
rated-resume = Resume
rated-next = Next board
rated-period = Period
rated-week = This week
rated-all-time = All time
rated-measure = Ranked by
rated-single = Best single
rated-five = Average of five
rated-place = Place
rated-player = Player
rated-table-empty =
    { $by ->
        [average] Nobody is here yet. Five solves in a row make an average.
       *[single] Nobody is here yet. The first place is free.
    }
rated-pacers = You and your pacers
rated-pacer =
    { $kind ->
        [recording] Recording of { $name }
        [best] Your best
       *[par] Par
    }
rated-limit = Rated · limit { $time }
rated-no-hints = Rated play has no hints, so that every time is earned alike. You can review the board afterwards.
rated-give-up = Give up
rated-give-up-ask = Give up this board?
rated-give-up-about = It is a failed solve. Your rating takes it as five times par, and it is the slowest of your five. Any finish is better.
rated-leave-ask = Leave this board?
rated-leave-about = The clock runs on. Unless you come back and finish within { $time }, it is a failed solve.
rated-leave = Leave
rated-over = This board is over
rated-waiting = The server cannot be reached. Your finish is kept, and will be sent when it can be. The clock runs until then.
rated-not-taken = The server has not taken this finish. Resume to send it again.
rated-sent = Your rated finish has arrived.
rated-failed =
    { $failed ->
        [gave_up] Given up
        [out_of_time] Out of time
        [too_fast] Too fast to count
       *[assisted] Solved with help
    }
rated-failed-about = It counts as a failed solve.
rated-first = Your first time on this ladder
rated-best-now = Your fastest on this ladder
rated-best-is = Your best is { $time }
rated-best-average-new = A new best average!
rated-five-times = Your latest five times
rated-five-needs =
    { $count ->
        [one] { $count } more solve to go
       *[other] { $count } more solves to go
    }
rated-five-spoilt = None, with more than one failed
rated-five-failed = Failed
rated-dropped = (left out)
rated-claim-label = Your name, to put your times in this ladder’s public table
rated-listed = Listed as { $name }.

## The titles of the charts. Each must fit a book’s cover: 26 letters at most, and no long word.

chart-title =
    { $game ->
        [yakazu] { chart-titles-yakazu }
       *[kurodoko] { chart-titles-kurodoko }
    }
chart-titles-yakazu =
    { $number ->
        [1] The First Lamp
        [2] A Seat by Itself
        [3] The Tall Shelf
        [4] Room for a Folio
        [5] Measure Twice
        [6] Where Two Aisles Meet
        [7] The Cross-Reference
        [8] A Borrower’s Ticket
        [9] The Brass Bell
        [10] Coat on the Hook
        [11] The Date Stamp
        [12] A Ribbon for the Place
        [13] Fresh Blotting Paper
        [14] The Window Seat
        [15] Pencils Only
        [16] The Returns Trolley
        [17] A Pot of Ink
        [18] The Card Catalogue
        [19] Quiet, Please
        [20] The Library Cat
        [21] Rain on the Skylight
        [22] The Rolling Ladder
        [23] One Word Will Do
        [24] The Paper Knife
        [25] A Pressed Violet
        [26] Marbled Endpapers
        [27] The Green Lampshade
        [28] Tea Gone Cold
        [29] A Note in the Margin
        [30] The Creaking Board
        [31] Uncut Pages
        [32] The Bookbinder’s Thread
        [33] Gilt on the Spine
        [34] Long Overdue
        [35] A Place for Everything
        [36] The Missing Volume
        [37] Behind the Almanacs
        [38] The Porter’s Round
        [39] Last Call at the Desk
        [40] Key to the Map Room
        [41] The Map Room Door
        [42] A Drawer of Coastlines
        [43] The Compass Rose
        [44] Harbour Lights
        [45] The Tide Table
        [46] A Fair Wind
        [47] The Ferryman’s Ledger
        [48] Chalk Cliffs
        [49] The Towpath
        [50] Five Fathoms
        [51] The Pilot’s Notebook
        [52] Salt on the Vellum
        [53] A Pair of Dividers
        [54] The Drovers’ Road
        [55] Milestones
        [56] The Surveyor’s Chain
        [57] Contour Lines
        [58] The Packhorse Bridge
        [59] An Inch to the Mile
        [60] The Old Toll House
        [61] Fen and Causeway
        [62] The Orchard Survey
        [63] Parish Bounds
        [64] A Fold in the Map
        [65] The Hidden Cove
        [66] Soundings
        [67] The Lighthouse Log
        [68] Trade Winds
        [69] A Bottle Washed Ashore
        [70] The Spice Route
        [71] Dead Reckoning
        [72] The Sunken Lane
        [73] An Island Misplaced
        [74] The Mountain Pass
        [75] Caravan at Dusk
        [76] The River’s Source
        [77] Fog on the Estuary
        [78] A Disputed Border
        [79] The Whaler’s Sketch
        [80] Magnetic North
        [81] The Horse Latitudes
        [82] Pack Ice
        [83] The Engraver’s Slip
        [84] A Reef Unmarked
        [85] The Drowned Village
        [86] Beyond the Last Beacon
        [87] The Long Portage
        [88] Shifting Sands
        [89] Rounding the Cape
        [90] The Blank Interior
        [91] Off the Printed Edge
        [92] The Cartographer’s Doubt
        [93] Twin Harbours
        [94] Two Keys, Two Chests
        [95] The Double Channel
        [96] Sister Ships
        [97] Either Side of the Strait
        [98] The Four Winds
        [99] A Fork in the River
        [100] Here Be Dragons
        [101] The Tower Stair
        [102] A Candle Carried Up
        [103] The Evening Star
        [104] Shutters Thrown Open
        [105] The Brass Telescope
        [106] Moonrise
        [107] The Astronomer’s Stool
        [108] A Table of Eclipses
        [109] The Plough
        [110] Owl on the Parapet
        [111] The Orrery
        [112] Ten by the Chapel Clock
        [113] The Seven Sisters
        [114] Frost on the Lens
        [115] A Comet Foretold
        [116] The Astrolabe
        [117] Orion’s Belt
        [118] The Night Ledger
        [119] A Star Behind the Cloud
        [120] The Water Clock
        [121] Moth and Lantern
        [122] The Milky Way
        [123] Earthshine
        [124] The Meridian Line
        [125] Midnight Oil
        [126] A Transit of Venus
        [127] The Sealed Letter
        [128] Shooting Stars
        [129] The Wandering Planet
        [130] An Error in the Tables
        [131] The Northern Lights
        [132] Wax and Wane
        [133] The Palimpsest
        [134] Saturn’s Rings
        [135] The Small Hours
        [136] A Faint Nebula
        [137] The Cipher Book
        [138] Dark of the Moon
        [139] The Guttering Wick
        [140] The Locked Cabinet
        [141] Castor and Pollux
        [142] The Double Star
        [143] Two Hands of the Clock
        [144] Facing Pages
        [145] The Great and Little Bear
        [146] Equinox
        [147] A Mirror and Its Twin
        [148] The Unseen Companion
        [149] Invisible Ink
        [150] The False Drawer
        [151] The Silent Partners
        [152] The Square of Pegasus
        [153] The Southern Cross
        [154] The Swan’s Wings
        [155] A Parting of the Ways
        [156] The Chained Library
        [157] Ariadne’s Thread
        [158] Wheels Within Wheels
        [159] The Hour Before Dawn
       *[160] The Last Lamp
    }
chart-titles-kurodoko =
    { $number ->
        [1] Enough Light
        [2] One Step Too Far
        [3] The Long Look
        [4] Room for a Shadow
        [5] Leave the Door Ajar
        [6] Lighting-Up Time
        [7] A Struck Match
        [8] The First Moth
        [9] Curtains Drawn
        [10] Rooks Going Home
        [11] The Blue Hour
        [12] Evening Post
        [13] Stopping Short
        [14] Counting the Candles
        [15] Eye to Eye
        [16] Last of the Daylight
        [17] The Garden Goes Grey
        [18] Suppose a Shadow
        [19] Between Dog and Wolf
        [20] Nightfall
        [21] Trimming the Wick
        [22] A Penny Taper
        [23] The Green Shade
        [24] Rushlight
        [25] Oil Enough Till Morning
        [26] Beeswax and Tallow
        [27] The Tinderbox
        [28] A Light in the Porch
        [29] Paper Lanterns
        [30] The Lamplighter’s Ladder
        [31] Soot on the Glass
        [32] A Pool of Gold
        [33] The Brass Snuffer
        [34] Gaslight on the Landing
        [35] Two Candlesticks
        [36] The Storm Lantern
        [37] A Guttering Flame
        [38] Burnt at Both Ends
        [39] The Dark Lantern
        [40] Down to the Embers
        [41] A Rabbit on the Wall
        [42] Silhouette
        [43] Under the Eaves
        [44] The Shady Side
        [45] Cut from Black Paper
        [46] Behind the Screen
        [47] A Coat on a Hook
        [48] The Banister’s Stripes
        [49] Half in Shadow
        [50] The Sundial Sleeps
        [51] Charcoal and Chalk
        [52] A Shape in the Doorway
        [53] Penumbra
        [54] Taller at Evening
        [55] The Shadow Theatre
        [56] What the Mirror Missed
        [57] Ink on Velvet
        [58] A Trick of the Light
        [59] The Shadow’s Shadow
        [60] Total Eclipse
        [61] Slippers on the Stair
        [62] The Banked Fire
        [63] Cocoa at Ten
        [64] One More Chapter
        [65] The Cat’s Own Hours
        [66] Dust Sheets
        [67] A Line Under the Door
        [68] The Hall Clock
        [69] Moonlight in the Pantry
        [70] The Third Stair Creaks
        [71] Shutters Barred
        [72] The Linen Cupboard
        [73] A Draught from Somewhere
        [74] The Long Gallery
        [75] Portraits After Dark
        [76] Mice in the Wainscot
        [77] The Unlit Wing
        [78] A Key for the Cellar
        [79] The Attic Window
        [80] Who Left the Lamp On?
        [81] The Night Porter
        [82] An Owl in the Rafters
        [83] The Shepherd’s Fire
        [84] Eyes in the Hedge
        [85] Keeping Vigil
        [86] The Sentry Box
        [87] Through the Keyhole
        [88] A Heron at the Weir
        [89] The Night Nurse
        [90] From the Crow’s Nest
        [91] The Gargoyle’s View
        [92] Who Goes There?
        [93] A Fox at the Gate
        [94] The Signalman
        [95] Changing the Guard
        [96] The Beacon Keeper
        [97] Four Ways at Once
        [98] The Blind Spot
        [99] Argus Half Asleep
        [100] Who Watches the Watch?
        [101] Curfew Bell
        [102] Wet Cobbles
        [103] The Last Tram
        [104] Shop Blinds Down
        [105] A Window Still Lit
        [106] The Empty Bandstand
        [107] Lamps Along the Quay
        [108] Fog on the Towpath
        [109] The Stage Door
        [110] Under the Arches
        [111] The Night Mail
        [112] Chimneys and Stars
        [113] Footsteps in the Close
        [114] The Ferryman’s Lantern
        [115] Rooftops by Moonlight
        [116] The Shuttered Market
        [117] An Alley Without a Name
        [118] Twelve from the Belfry
        [119] The Smugglers’ Steps
        [120] All the Streets Asleep
        [121] The Evening Star
        [122] A Paring of Moon
        [123] The Plough Rising
        [124] Cloud Across the Moon
        [125] Seven Sisters
        [126] Orion at the Window
        [127] The Open Dome
        [128] A Halo Before Rain
        [129] Earthshine
        [130] The Comet’s Return
        [131] Steering by the Pole
        [132] Meteors in August
        [133] The Merry Dancers
        [134] A Transit Observed
        [135] The Astronomer’s Cold Tea
        [136] Averted Vision
        [137] The Coalsack
        [138] The Far Side
        [139] Between the Stars
        [140] The Dark of the Moon
        [141] Past Midnight
        [142] The Middle Watch
        [143] Frost on the Skylight
        [144] The Library Breathes
        [145] A Page Turns Itself
        [146] The Sleepless Scholar
        [147] Three by the Clock
        [148] Second Sleep
        [149] The Last Inch of Candle
        [150] Dead of Night
        [151] The Longest Night
        [152] Snow Without a Footprint
        [153] The Baker’s Light
        [154] The Stars Grow Thin
        [155] The Coldest Hour
        [156] False Dawn
        [157] One Blackbird
        [158] The Watchman Goes Home
        [159] Grey at the Shutters
       *[160] Put Out the Lamp
    }

## The host’s page

hosting-no-such-solve = There is no solve { $solve }.
hosting-no-such-player = No player has the name { $name }.
hosting-no-name = (no name)
hosting-solve-unranked = Solve { $solve } is not ranked, so it is in no table.
hosting-solve-of-banned = The player of solve { $solve } is banned.
hosting-title = The host’s page
hosting-closed-html = If you host this server, run <code>yakazu host-link</code> on it, and open the link that it prints.
hosting-link-spent = That link does not work: each works once, within ten minutes.
hosting-refused = Only the server’s host can do that, after signing in.
hosting-sign-out = Sign out
hosting-status =
    { $status ->
        [unwritable] The server cannot save anything. Its log says why.
        [little_space] The server’s disk is nearly full
        [away] The server does not answer
       *[ok] Server working
    }
hosting-backup-last = Last backup { $when }
hosting-backup-none = No backup yet
hosting-backup-how-html = To take one, run <code>yakazu backup FILE</code> on the server.
hosting-backup-failed = The daily backup failed
hosting-server-backup = Backup
hosting-server-database = Database
hosting-server-version = Release
hosting-free = { $size } free on its disk
hosting-view-review = To review
hosting-view-names = Names
hosting-view-hidden = Hidden
hosting-view-history = History
hosting-search = Search the names
hosting-show-more = Show more
hosting-calm = Nothing needs you
hosting-calm-about = A solve comes here when a player reports it, or when the server doubts it.
hosting-forgotten = (a forgotten player)
hosting-state =
    { $state ->
        [reported] Reported
        [held] Held
        [sign] Unusual
        [hidden] Hidden
        [banned] Banned
       *[unclaimed] Not claimed
    }
hosting-reports =
    { $count ->
        [one] By one player.
       *[other] By { $count } players.
    }
hosting-held = Someone had help with this board shortly before, and no reasoning explains the order of these entries. It stays out of the table until you release it.
hosting-sign =
    { $sign ->
        [no_thinking] There was no pause to think, even before the first move.
        [all_at_once] Many cells were filled at the same instant.
        [even_rhythm] The moves are as evenly spaced as a machine’s.
       *[wrong_clock] The times of the moves do not fit the server’s clock.
    }
hosting-hide = Hide
hosting-restore =
    { $action ->
        [release] Release
        [unhide] Unhide
       *[uphold] Let it stand
    }
hosting-rename = Rename
hosting-rename-label = A new name for { $name }
hosting-rename-about = It changes in every public table. The player can change it again, unless you ban them.
hosting-ban = Ban
hosting-unban = Lift the ban
hosting-ban-ask = Ban { $name }?
hosting-ban-about = Their times and the sets that they made are hidden until you lift the ban. They lose their places in live races for good. They can still play alone.
hosting-names-about = Public names, newest first. Open one to see its times.
hosting-names-none = No name was found.
hosting-results-none = This player has no ranked time.
hosting-hidden-none = Nothing is hidden, and nobody is banned.
hosting-solved = { $count } solved
hosting-by-command = by a command
hosting-did =
    { $action ->
        [hide] Hid a solve by { $name }.
        [unhide] Put back a solve by { $name }.
        [release] Released a solve by { $name }.
        [uphold] Let a solve by { $name } stand.
        [hide_run] Hid a sprint by { $name }.
        [unhide_run] Put back a sprint by { $name }.
        [hide_puzzle] Hid a puzzle by { $name }.
        [unhide_puzzle] Put back a puzzle by { $name }.
        [uphold_puzzle] Let a puzzle by { $name } stand.
        [rename] Renamed { $name }.
        [ban] Banned { $name }.
        [unban] Lifted the ban on { $name }.
       *[sign_in] Signed in with a link.
    }
hosting-did-rename = Renamed { $old } to { $name }.
hosting-puzzle = Puzzle: { $title }
hosting-old-title = When it was reported, its title was “{ $title }”.

## Clubs: what the server says

club-key-for-code = That looks like the key on a club’s card. Type the club’s code first: it has nine letters or digits.
club-guessing = Too many wrong keys have been tried. Wait a few minutes, or ask your teacher for a new card.
club-race-title = Race
club-csv-done = { $title }: done, of { $parts }
club-csv-points = { $title }: points
club-refused-missing = There is no club with this code. Check the code.
club-refused-key = That is not a key of this club. Check the eight letters and digits on your newest card.
club-refused-outsider = This belongs to a club. Open the club with your card first, and you will find it there.
club-refused-roster = Who is in this is decided on the club’s page.
club-refused-not-teacher = Only a teacher of this club can do that.
club-refused-is-teacher = You are a teacher of this club. If you are someone else, switch player first.
club-refused-is-member = The player at this browser is a member of the club. Switch player first.
club-refused-seat = A player with a club’s card cannot do that. If you have a player of your own, switch to it first.
club-refused-own-player = { $name } joined as their own player, and has no card from this club.
club-refused-name = { $name }: { $reason }
club-refused-twice = { $name } is in the list twice. Add an initial to one of them.
club-refused-forget = You are the only teacher of { $title }. Delete that club or add another teacher first.
club-refused-invitation = This invitation has been used or has expired. Ask for a new one.
club-refused-too-many = One player can teach up to { $most } clubs.
club-refused-teachers = A club has up to { $most } teachers.
club-refused-last-teacher = A club needs a teacher. Add another first, or delete the club.
club-refused-no-such-player = That person is not in this club.
club-refused-no-such-season = This club has no such season.
club-refused-no-such-assignment = This club has not been given that.
club-refused-season-full = A season holds up to { $most } sets, races and lessons. Begin a new season.
club-refused-lesson = There is no lesson called { $name }.

## The front page

front-learn = Learn to play
front-learn-detail = The rules of { $game }, move by move
front-today = Today’s puzzles
front-streak = { $days } days in a row
front-daily-detail = { $size } { level }
front-daily-state =
    { $state ->
        [begun] In progress
        [helped] Solved
        [solved] Solved { $time }
       *[new] { label-play }
    }
front-record-today = Fastest today
front-record-most = Most records
front-record-none = No record yet today
front-record-invite = Set the first
front-atlas =
    { $solved ->
        [0] Atlas: { $total } charts
       *[other] Atlas: { $solved } of { $total }
    }
front-code = Have a code? Type it here
front-ways = More ways to play
front-way-label = { $way }: { $game }
front-rated-about = Puzzles that nobody has seen, a rating, and a new table each week.
front-sprint-about = Solve as many puzzles as you can in three minutes.
front-lessons = Lessons
front-lessons-about = The rules first, then one technique at a time. There is no clock.
front-race-about = Everyone gets the same new puzzle at the same moment.
front-class = For a class
front-class-about = Give out puzzles with one code, and see who has solved them.
front-print = On paper
front-print-about = Print a booklet, with or without its solutions.
front-past-dailies = Earlier dailies
front-clubs =
    { $count ->
        [one] Your club
       *[other] Your clubs
    }
front-teachers = For teachers

## Colours on cells

colour-name =
    { $colour ->
        [1] blue triangle
        [2] green circle
       *[3] pink square
    }
colour-task = Press cells to colour them.
colour-done = Done

## The page that makes a club

new-club-title = Clubs
new-club-lead = Keep a class together for a term, with its puzzles, races and points. No accounts: each pupil gets a card.
new-club-own = Your clubs
new-club-used-here = Used on this computer
new-club-have-card = Have a card? Type its code
new-club-start = Start a club
new-club-heading = The club’s title
new-club-example = Class 7B
new-club-no-names = With no names, people join with the club’s code.
new-club-submit = Make the club
new-club-teacher = Your name (optional)

## A club’s page

club-title = Club
club-back = Back to the club
club-only = For a club’s members
club-gone = Club not found
club-key-label = The key on your card
club-key-submit = Go
club-key-label-gone = If this code is on your card, try its key
club-no-key = Lost your card? Ask your teacher for a new one. Are you the teacher?
club-teach-about = You are invited to teach this club.
club-teach = Accept
club-season = Season { $number }
club-seasons = Season
club-members =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
club-code = Code { $code }
club-is-open = Anyone with the code can join.
club-next = Next
club-start = Start
club-go-on = Go on
club-later = After that
club-past = Earlier
club-all-done = All done!
club-nothing-yet = Nothing to do yet
club-free = Whatever your teacher gives next will appear here.
club-free-go = Play today’s puzzle
club-race = Club race
club-race-now = Live now
club-race-about = Your teacher has opened a race.
club-race-go = Go to the race
club-race-open = A race is open
club-race-here = { $here } of { $count } here
club-race-absent = Not here yet: { $names }
club-race-leave-about = The round goes on without you. You keep your points, and can come back.
club-raced = Raced
club-not-raced = Did not race
club-kind-set = Set
club-kind-lesson = { $game } lesson
club-progress = { $done } of { $parts } done
club-due = due { $when }
club-closed = closed { $when }
club-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
club-points-column = Points
club-points-about = A puzzle solved on time and without help earns 2 points. If it is done in one go, a medal adds up to 3. A round of a race earns 1 to 10.
club-place = Place { $place } of { $count }
club-my-times = My times
club-stalls = Most worth practising
club-stall =
    { $count ->
        [one] { $technique }: a stall in { $count } { $game } puzzle
       *[other] { $technique }: a stall in { $count } { $game } puzzles
    }
club-view = View
club-view-term = Who has done what
club-view-season = Season table
club-table-shown = Members see this table.
club-table-hidden = The table is hidden. Each member sees only their own points.
club-table-private = Only you and your teachers see your points.
club-no-members = Nobody is in this club yet.
club-nothing-given = Give a set, a race or a lesson, and see here who has done it.
club-give = Give something to do
club-give-set = A set
club-give-set-about = Puzzles to solve in their own time, at school or at home
club-give-set-for = For everyone in { $title }. Nobody has to join.
club-give-set-submit = Give the set
club-give-race = A race
club-give-race-about = Everyone on the same puzzle, right now
club-give-race-submit = Open the race
club-give-lesson = A lesson
club-give-lesson-about = The rules, or one technique to practise
club-give-lesson-submit = Give the lesson
club-lesson-which = Which lesson?
club-lesson-given = The lesson is on everyone’s page.
club-lesson-twice = You have already given that lesson this season.
club-done-by = Done by { $done } of { $count }
club-open = Open
club-take-back = Take back
club-take-back-ask = Take back { $title }?
club-take-back-about =
    { $kind ->
        [lesson] It leaves everyone’s page. They keep what they have learned.
       *[other] It is deleted for good, and its points leave the season.
    }
club-roster = Members
club-everyone = Everyone
club-chosen = { $count } chosen
club-choose-first = Tick one or more names first.
club-no-card = no card
club-add-names = Add names
club-add-submit = Make their cards
club-names-label = The pupils’ names
club-names-example = One on each line, or paste from a spreadsheet
club-names-count =
    { $count ->
        [one] { $count } name
       *[other] { $count } names
    }
club-names-left-out = Left out: { $cells }
club-names-none = No name was found. Type one on each line.
club-names-too-many = A club has up to { $most } members.
club-new-name = Their name in this club. Their card still works.
club-new-card = New card
club-new-cards = New cards
club-new-cards-ask =
    { $count ->
        [1] A new card for { $name }?
       *[other] New cards for { $count } members?
    }
club-new-cards-about = An old card stops working, and every device that used it is signed out. Times and points stay.
club-new-cards-yes = Replace
club-remove = Remove
club-remove-ask =
    { $count ->
        [1] Remove { $name }?
       *[other] Remove { $count } members?
    }
club-remove-about = They leave the club and its table until you let them back in. Their times and points are kept.
club-removed = Removed. You can undo it under Members.
club-erase = Erase
club-erase-ask = Erase { $name } for good?
club-erase-seat = Their card’s player is deleted, with all its times and points.
club-erase-own = Their name and points leave this club. They keep their own player, and could join again if the club is unlocked.
club-move = Move
club-move-ask =
    { $count ->
        [1] Move { $name }
       *[other] Move { $count } members
    }
club-move-to = To which club?
club-move-about = Their cards still work. The points that they have earned stay in this club’s table.
club-move-nowhere = You teach no other club. Make one first.
club-moved = Moved to { $title }.
club-cards-title =
    { $count ->
        [1] Print this card
       *[other] Print these { $count } cards
    }
club-cards-about = Cut along the lines, and give each pupil their own. The keys are shown only now.
club-cards-ask = Have you printed or saved them?
club-cards-ask-about = These keys cannot be shown again. If you lose them, make new cards under Members.
club-cards-ask-yes = Yes, I have them
club-card-address = Go to
club-card-key = Key
club-card-secret = Scan, or type. Keep your key to yourself.
club-sheets-done = Done
club-certificate = Certificate
club-certificate-deed =
    { $count ->
        [0] took part in season { $number }
        [one] earned { $count } point in season { $number }
       *[other] earned { $count } points in season { $number }
    }
club-certificate-place =
    { $place ->
        [1] First place
        [2] Second place
       *[other] Third place
    }
club-certificates = Certificates
club-certificates-for = For whom?
club-certificates-about = One on each page. Only the first three name a place.
club-certificates-none = Nobody has a point in this season.
club-podium = The first three
club-show-code = The club’s code
club-retitle = Change the title
club-lock = Lock the club
club-unlock = Let people join by code
club-now-locked = Locked. Nobody new can join, and cards still work.
club-now-unlocked = Anyone with the code can now join.
club-new-season = Begin a new season
club-new-season-ask = Begin season { $number }?
club-new-season-about = Members and their cards stay, and points start again. This season’s sets and races close. Its table and certificates can still be opened.
club-teacher = Teacher
club-teachers = Teachers
club-you = You
club-teachers-about = Every teacher can do all that you can, even delete the club.
club-invite-teacher = Invite a teacher
club-invitation = Send them this link. It works once, within seven days.
club-dismiss-about = Only a new invitation makes someone a teacher again.
club-leave = Leave the club
club-resign-ask = Leave this club?
club-leave-about = You keep your own times. You can come back only while the club is unlocked.
club-delete = Delete the club
club-delete-ask = Delete { $title } for good?
club-delete-about = Its sets, races, seasons and points are deleted. Those who joined by code keep their own times.
club-delete-seats =
    { $count ->
        [one] { $count } player with a card is deleted too, with everything they have played.
       *[other] { $count } players with cards are deleted too, with everything they have played.
    }
club-names-refused = First change the marked names in the box above.
club-race-way-in = Open the club, and press “Go to the race”.
club-yours-is = Go to your club: { $title }

## Practice boards for playing offline

pack-taken = The server cannot be reached, so here is a { $size } practice board.
pack-has-hints = { $problem } New game gives a practice board, whose hints work without it.
pack-refused = There is no { $size } practice board to keep. It must be new, and have at most 200 cells.
pack-used-up = { $problem } The spare practice boards are used up. More come when you are back online.

## Signed puzzles

signed-detail = by { $name } · { $game } { $size }
signed-by = by { $name }
signed-caption = { $title }, by { $name }
signed-share = With its title
signed-publish = Publish
signed-title = Title
signed-name = Your public name
signed-as = It will be signed { $name }.
signed-publish-about = Anyone with the link sees the title and your name. You can withdraw it in My puzzles.
signed-report = Report
signed-report-title = Report this puzzle
signed-report-about = The site’s host will look at its title and its maker’s name. Nothing is removed by a report alone.
signed-needs-server = A signed puzzle is known only to its server. Open it there.
signed-refused-missing = There is no such puzzle here. It may have been withdrawn.
signed-refused-kind = { $text } is not a signed puzzle.
signed-refused-flawed =
    { $flaw ->
        [unsolvable] This board has no solution. Fix that before you publish it.
        [several] This board has several solutions. Add clues until it has just one.
        [no_moves] This board is solved as it stands, so it is no puzzle yet.
       *[too_hard] The solver cannot tell whether this board has just one solution. Add some clues.
    }
signed-refused-ours = This board is one of the library’s own, or a near copy of one, so it cannot be signed.
signed-refused-anothers = Someone else brought this board here, so you cannot sign it.
signed-refused-ranked = You have a ranked time on this board, so you cannot sign it too.
signed-refused-hidden = The site’s host has hidden this puzzle.
signed-refused-too-many = You can publish up to { $most } puzzles. Withdraw one first.
signed-refused-own = This puzzle is yours. You can withdraw it in My puzzles.
signed-refused-near = This board is nearly the same as a puzzle that someone else has signed.

## My puzzles

my-puzzles-title = My puzzles
my-puzzles-about = Make a puzzle, sign it, and send its link to your friends.
my-puzzles-make = New { $game }
my-puzzles-new = New draft
my-puzzles-drafts = Drafts
my-puzzles-drafts-about = Kept in this browser
my-puzzles-published = Published
my-puzzles-none = Nothing yet. When a draft has one solution, press Publish.
my-puzzles-untitled = Untitled
my-puzzles-edit = Edit
my-puzzles-delete = Delete
my-puzzles-delete-ask = Delete “{ $title }”?
my-puzzles-delete-about = This draft cannot be brought back.
my-puzzles-print = Print
my-puzzles-retitle = Change title
my-puzzles-withdraw = Withdraw
my-puzzles-withdraw-ask = Withdraw “{ $title }”?
my-puzzles-withdraw-about = Its link stops working, and it goes back to your drafts. Those who solved it keep their times.
my-puzzles-hidden = Hidden by the site’s host.
my-puzzles-unplayed = Nobody has played it yet.
my-puzzles-solved = Solved by { $solved } of { $begun }.
my-puzzles-times = Fastest { $best }, typical { $median }.

## The page that opens a puzzle

open-page-title = Open a puzzle
open-page-paste = Paste a link, an ID, a seed or a grid, or drop a file here.
open-page-game = It is { $game }
open-page-file = Choose a file
open-page-submit = Open
open-page-formats-html = Links and files from Simon Tatham’s Range and puzz.link work. So do spreadsheet cells, arrays and files of many puzzles, up to 1 MB. In a typed grid, write <kbd>.</kbd> for an empty cell and <kbd>#</kbd> for a wall. A link is read, never visited.
open-page-again = Open something else
open-box-set = Make a set
open-page-make = Make your own
open-page-make-about = Place the clues, and the solver tells you as you go whether the board has one solution.
open-page-print = Print
open-page-print-about = A sheet or a booklet, of charts or new puzzles.
open-page-mend = Mend it in the editor

## The Open box

open-box-reading = Reading…
open-box-which-game = This could be either game. Which is it?
open-box-one = Here is your puzzle
open-box-which = Which one did you mean?
open-box-several =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
open-box-name = { $game } { $size }
open-box-numbered = Puzzle { $number }
open-box-play = Play
open-box-play-anyway = Play anyway
open-box-marked = It comes with marks from a game in progress.
open-box-challenge = It comes with a time to beat.
open-box-counting = Checking the board…
open-box-solutions =
    { $kind ->
        [one] It has one solution.
        [none] It has no solution.
        [several] It has more than one solution.
       *[unknown] We could not tell how many solutions it has.
    }
open-box-check-copy = Look again at what you pasted or chose: part of it may be missing or mistyped.
open-box-booklet = Print a { $game } booklet
open-box-set-limit = A set holds up to { $most } puzzles, so it will take the first { $most }.
open-box-booklet-limit = These do not all fit in one booklet, so it will take the first { $most }.
open-box-start-from = Start from puzzle
open-box-too-slow = This takes too long to read. Try fewer puzzles at a time.
open-box-too-large = { $file } is over the limit of 1 MB.
open-box-unreadable = { $file } could not be read.
open-box-part =
    { $kind ->
        [puzzle] Puzzle { $number }
        [title] Title of puzzle { $number }
        [answer] Answer to puzzle { $number }, left out
        [heading] Heading
       *[words] Not understood
    }
open-box-other-answer = Answer, left out
open-box-line = Line { $line }
open-box-account = Line by line (answers: { $answers }, not understood: { $unread })
open-box-mend = Mend it
open-box-left-out =
    { $count ->
        [one] One faulty puzzle is left out of these.
       *[other] { $count } faulty puzzles are left out of these.
    }

## Opening text and files

format-empty = This is empty. Give a link, an ID, a seed or a grid.
format-unknown-link = This link does not spell out a puzzle, and links are never fetched. Copy the puzzle's ID or its grid instead.
format-unknown-text = { $text } is not a link, a grid, an ID such as 3x3:a3a2a3a2a, a seed such as 9x6#12345 or a chart such as yakazu/17.
format-several-puzzles = This holds more than one puzzle. Open just one.
format-too-large = This is larger than 1 MB, which no puzzle is.
format-too-much-text = This is too much text to search. Give the puzzle alone.
format-file-picture = This file is a picture. Type its grid instead.
format-file-pdf = This file is a PDF. Type its grid instead.
format-file-document = This file is a spreadsheet or document. Paste its cells, or save CSV.
format-file-binary = This file is not text.
format-text-or-file = Send either text or a file.
format-not-base64 = The file must be sent in base64.
format-other-genre = This is a { $name } puzzle. Only { $games } can be opened here.
format-variant = This puzzle has variant rules. Only the usual rules can be played here.
format-penpa = This is a Penpa+ link, which cannot be opened here. Type its grid instead.
format-not-utf8 = { $reason } Does the file look right? Save it as UTF-8, and try again.
# $sentence says what is unclear, and $references lists what it could be.
format-offer = { $sentence } Or give the one that you mean: { $references }
format-several-seeds = This link has more than one seed.
format-seed-end-unclear = It is not clear where the seed ends in { $text }. Put the puzzle in quotes.
# $reason is a whole sentence.
format-on-line = Line { $line }: { $reason }

## Which game a text holds

format-which-game = This could be { $games }. Say which game it is.
# $reason is a whole sentence: why the text cannot be read as this game.
format-as-game = As { $game }: { $reason }

## A game in progress, in a link. Keep #at= as it is.

format-marks-on-given = The position after #at= marks { $place }, which cannot be changed.
format-marks-high = The position after #at= holds a { $mark }, and { $game } marks go up to { $most }.
format-marks-character = The position after #at= cannot hold { $text } at character { $at }.
format-marks-note = The position after #at= cannot hold the note { $text }.
format-marks-length =
    The position after #at= is { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    } too { $way ->
        [long] long
       *[short] short
    }.

## Typed grids. A row is of the board, and a line is of the text.

format-grid-too-large = A grid has up to { $most } rows and columns.
format-grid-no-rows = There are no rows in this grid.
format-grid-row =
    Row { $row } (line { $line }) has { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }, but the grid is { $width } wide.
format-grid-wrong-size =
    The size above the grid is { $first } by { $second }, but it has { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } of { $width ->
        [one] { $width } cell
       *[other] { $width } cells
    }.
format-grid-two = This seems to be two grids: a puzzle, and its answer from row { $row }. Put a blank line between them.
format-grid-title-or-row = Row { $row }, column 1 holds { $text }, which could be a title or a mistake. Correct it, or remove that line.
format-grid-not-a-cell = Row { $row }, column { $column } (line { $line }) holds { $text }. Write a number, . for empty or # for a wall.
format-grid-zero = Row { $row }, column { $column } (line { $line }) holds 0, which is unclear. Write . for empty or # for a wall.
format-grid-symbol = The grid cannot hold { $text } at { $place }.
format-grid-number-high = The grid cannot hold { $text } at { $place }: its numbers go up to { $most }.
format-grid-dark-cells = Name the game to read the dark cells as your own marks.
format-grid-blank-among-dots = Line { $line } has a blank cell where others have dots, so the edge of the grid is unclear. Put a dot in every empty cell.
# In the next two, any word may stand for “Grid”: only the size after it is read.
format-grid-size-or-row = The line { $text } could be the size or the first row. If it is the size, remove it; if it is a row, put the line “Grid { $size }” above it.
format-grid-edges =
    It is not clear where the grid ends: without some blank or numbered edges it is a puzzle of { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } and { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }. Remove them, or keep them by putting the line “Grid { $size }” above it.
format-grid-stray-answer = This grid looks like an answer, but fits no puzzle here.

## Other programs' links and files

format-clue-shaded = The clue at { $place } is shaded.
format-puzzlink-parts = The puzz.link address should go on with WIDTH/HEIGHT/DATA, not { $text }.
format-puzzlink-long =
    The puzz.link address is { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    } too long for a { $size } board.
format-puzzlink-dot = The puzz.link address ends in a dot, which may be a circle or a full stop. Put g after a circle, or remove a full stop.
format-puzzlink-character = The puzz.link address cannot hold { $text } at character { $at } of its data.
format-pzprv3-header = The pzprv3 file should begin with four lines: pzprv3, kurodoko, the height and the width.
format-pzprv3-rows =
    The pzprv3 file has { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }. A board { $height } high needs { $height }, or { $both } with marks.
format-pzprv3-row =
    The pzprv3 file has { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    } in row { $row } of its { $part ->
        [marks] marks
       *[clues] clues
    }, but is { $width } wide.
format-pzprv3-cell =
    The pzprv3 file cannot hold { $text } at row { $row }, column { $column } of its { $part ->
        [marks] marks
       *[clues] clues
    }.
# $name, like STATEPOS below, is a keyword of the file.
format-save-missing = The save file has no { $name } line.
format-save-state =
    The save file holds { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, so STATEPOS cannot be { $text }.
format-save-line = The save file cannot hold { $text } on line { $line }.
format-save-length = The save file promises { $stated } characters on line { $line }, but has { $found }.
format-save-move = The save file cannot hold { $text } as move { $move }.
format-save-off-board = The save file goes off the board in move { $move }.

## The Share dialog

share-dialog-link = Link
share-dialog-challenge = Beat my time
share-dialog-day = By day
share-dialog-number = By number
share-dialog-seed = By seed
share-dialog-id = By ID
share-dialog-position = My position
share-dialog-copy-result = Copy my result
share-dialog-send = Send with…
share-dialog-qr = A QR code of the link
share-dialog-format = Format
share-dialog-copy = Copy
share-dialog-save = Save
share-export-not-copied = This browser did not allow copying. Press Save instead.
share-dialog-warning-html = You can also <a id="share-print" href="{ $print }" target="_blank">print it</a>.
share-export-ask-text = You have not started this puzzle. If you export it, you can still play it here, but your time will never be ranked.
share-export-ask-yes = Export anyway
share-dialog-unclaimed = Claim your time to get a link that challenges a friend to beat it.
share-no-seed = This puzzle was not made from a seed. Its link by ID opens it.

## The page that prints

print-page-description = A booklet of { $game } puzzles to print, as a PDF.
print-page-puzzles = Puzzles
print-these =
    { $count ->
        [one] This puzzle
       *[other] These { $count } puzzles
    }
print-page-charts = From the atlas
print-page-deals = New puzzles
print-page-afresh = Make new ones like these
print-page-in-set = Each QR code opens its puzzle within the set. Printing starts no member’s clock.
print-page-first = From chart
print-page-last = To chart
print-page-count = How many
print-page-per-page = Puzzles on a page
print-page-paper = Paper
print-page-a4 = A4
print-page-letter = Letter
print-page-solutions = Add the solutions at the end
print-page-warning = If you print a puzzle before you start it here, your time on it is not ranked.
print-page-download = Download PDF
print-page-stop = Stop
print-page-sketch = How the first page is laid out
print-pages =
    { $count ->
        [one] 1 page. The puzzles stay hidden until you download it.
       *[other] { $count } pages. The puzzles stay hidden until you download them.
    }
print-working = Making the booklet…
print-progress = Making puzzle { $index } of { $count }…
print-stopped = Stopped.
print-made-afresh = These are new puzzles, with a new link.
print-ready = Your booklet is ready. Keep this page’s link to get it again.
print-offline = A booklet needs the internet, and the site cannot be reached. Try again when you are online.
print-not-copied = The link could not be copied. Copy it from the address bar.
print-file-name =
    { $solutions ->
        [true] { $game }-booklet-with-solutions
       *[false] { $game }-booklet
    }
print-ask =
    { $count ->
        [one] Give up 1 ranked time?
       *[other] Give up { $count } ranked times?
    }
print-ask-text =
    { $count ->
        [one] The booklet shows a puzzle that you have not started. You can still play it here, but your time will never be ranked.
       *[other] The booklet shows { $count } puzzles that you have not started. You can still play them here, but your times will never be ranked.
    } Nobody else is affected.
print-ask-solutions =
    { $count ->
        [one] Solutions count as help. You can still play here, but your time on 1 puzzle will never be ranked.
       *[other] Solutions count as help. You can still play here, but your times on { $count } puzzles will never be ranked.
    }
print-ask-yes = Download anyway
print-ask-no = Not now

## A booklet's pages

sheet-heading = { $games }
sheet-solutions-heading = Solutions
sheet-rules =
    { $game ->
        [yakazu] { yakazu-rules-brief }
       *[kurodoko] { kurodoko-rules-brief }
    }
# On a page that holds both games.
sheet-named-rules = { $game }: { $rules }
sheet-chart-title = { $number }. { $title }
sheet-daily-title = { DATETIME($day, dateStyle: "long") }
sheet-puzzle-title = Puzzle { $number }
sheet-graded = { $game } · { $size } · { $level }
sheet-ungraded = { $game } · { $size }
sheet-solution =
    { $solutions ->
        [0] No solution
        [1] Solution
       *[other] One of several solutions
    }
sheet-page = Page { $page } of { $pages }
sheet-by = by { $name }
sheet-covered = Start this puzzle to print its board.

## Making a booklet

booklet-too-many = A booklet holds 1 to { $most } puzzles. This one has { $count }.
booklet-too-large = A booklet holds up to { $most } cells. This one has { $count }, so choose fewer puzzles.
# $problem is a whole sentence.
booklet-bad-puzzle = Puzzle { $number }: { $problem }
booklet-small-cells =
    { $perPage ->
        [1] Some cells are only about { $size } mm wide, which is too small to write in.
       *[other] Some cells are only about { $size } mm wide, which is too small to write in. Put fewer puzzles on each page.
    }
booklet-stopped = The booklet was stopped before it was made.
booklet-letters-lacking = Some titles or names have letters that the booklet’s fonts lack, so they are left out.

## Exports and pictures

format-title-reference = Reference
format-title-text = Text grid
format-title-svg = SVG picture
format-title-png = PNG picture
format-title-range = Range game ID
format-title-puzzlink = puzz.link URL
format-title-pzprv3 = pzprv3 file
# $format is one of the titles above. $names is what may be typed: "text, svg, png".
format-wrong-game = A { $format } cannot hold a { $game } board. Try { $names }.
format-unknown = There is no format called { $name }. Try { $names }.
format-range-circle = Range has no circle without a number, as this board has at { $place }.
format-qr = A QR code holds 1 to { $most } bytes; this is { $count }.
# The next two are read aloud in place of a picture.
format-qr-label = QR code
format-board-label = A { $size } { $game } board
# The next two are drawn in the picture that a link unfurls with.
format-preview-site = Logic puzzles, free to play
format-preview-caption = A puzzle for you

## Building and verifying charts

command-building = Building { $game }
command-built = { $game }: { $count } charts written to { $path }
command-verifying = Verifying { $game }
command-verified =
    { $faults ->
        [0] { $game }: { $count } charts verified
        [one] { $game }: { $faults } fault
       *[other] { $game }: { $faults } faults
    }
command-file-unreadable = { $file } cannot be read: { $cause }.
command-file-unwritable = { $file } cannot be written: { $cause }.
command-index-malformed = { $file } is not an index of charts: { $cause }
command-index-version = its version is not { $versions }.
command-index-lacks = it lacks { $field }.
command-index-field = a chart's { $field } is { $value }.
command-index-unparsed = { $error }.
command-index-length =
    { $count ->
        [one] { $game }: The index holds { $count } chart, and the course has { $wanted }.
       *[other] { $game }: The index holds { $count } charts, and the course has { $wanted }.
    }
command-chart-unprovable = The techniques cannot finish { $chart }.
command-chart-repeated = It is { $other } again, perhaps turned or reflected.
command-chart-misnumbered = It is numbered { $number }.
command-chart-misgraded =
    { $found ->
        [none] It is graded { $stated }, but its proof is incomplete.
       *[other] It is graded { $stated }, but its proof is { $found }.
    }
command-chart-solutions =
    { $count ->
        [0] It has no solution.
       *[other] It has more than one solution.
    }
command-proof-version = { $file } has the unknown version { $version }.
command-proof-malformed =
    { $depth ->
        [0] { $file } is not a proof: { $cause }.
       *[other] { $file } is not a proof at { $field }: { $cause }.
    }
command-proof-leaves-gaps =
    The proof leaves { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    } empty.
command-proof-breaks-rule = The proof ends on a board that breaks the rule.
command-proof-stops-short = The proof ends before the board is solved.
command-yakazu-chart-size = It is { $size }, where the course wants { $side }×{ $side }.
command-yakazu-chart-not-joined = Its white cells are not all joined by runs.
command-yakazu-chart-asymmetric = Its walls have no symmetry.
command-yakazu-chart-technique = Its hardest technique is { $hardest }, in a lesson on { $wanted }.
command-yakazu-chart-effort = It takes an effort of { $effort }, in a lesson of { $least } to { $most }.
command-yakazu-chart-has-lone-cell = It has a one-cell run, before the lesson on them.
command-yakazu-chart-lacks-lone-cell = It does not show that a one-cell run may hold more than 1.
command-yakazu-step-unknown = Step { $step } names an unknown technique, { $technique }.
command-yakazu-step-wrong-kind = Step { $step } does not conclude what { $technique } concludes.
command-yakazu-step-wrong-cells = Step { $step } points at the wrong cells.
command-yakazu-step-wrong-notes = Step { $step } shows the wrong notes in { $place }.
command-yakazu-step-unfounded = Step { $step } does not follow by { $technique }: the { $number } in { $place }.
command-kurodoko-chart-size = It is { $size }, on the shelf for { $wanted }.
command-kurodoko-chart-blank-circle = It has a circle without a number.
command-kurodoko-chart-asymmetric = Its clues are not placed symmetrically.
command-kurodoko-step-unknown = Step { $step } uses the unknown technique { $technique }.
command-kurodoko-step-incomplete = Step { $step } lacks its entries or its reason.
command-kurodoko-step-off-board = Step { $step } names a cell that is off the board.
command-kurodoko-step-bad-entry = Step { $step } makes an entry at { $place } that cannot be made.
command-kurodoko-step-unfounded = Step { $step } does not follow at { $place }.

## For hosts: the database, serving and backups

host-serving = Yakazu Web is open at { $address }
host-serving-shared = Players on this network can scan the code, or type the address. If they cannot connect, check the firewall.
host-serving-also = If their network is another one, try { $address }
host-serving-page = For the host's page, run `yakazu host-link` on the same database.
host-setting-wrong = { $setting } is wrong: { $cause }.
host-url-malformed = The database URL cannot be read. Write one like postgresql://user@host/yakazu.
host-url-unknown-kind = Records are kept in SQLite or PostgreSQL, not { $kind }.
host-postgres-missing = PostgreSQL needs this package's `postgres` extra: install that.
host-postgres-encoding = { $database } cannot hold every name; make one that can with `createdb -E UTF8 -T template0`.
host-postgres-few-connections = These workers may open { $needed } connections, and PostgreSQL allows { $allowed }; raise its max_connections, or run fewer workers.
host-path-needed = Records must outlive the server: give the database a file's path.
host-database-unusable = Cannot use { $database }: { $cause }.
host-database-busy = Cannot use { $database }: it is locked or too busy.
host-not-a-database = Cannot use { $database }: file is not a database.
host-database-dangling = { $database } has rows that point nowhere; it was not upgraded.
host-database-foreign = { $database } holds another program's tables, so it was left alone.
host-database-newer = { $database } comes from a newer release of Yakazu Web, so it was left alone. Upgrade to use it.
host-database-on-share = { $database } is on a network share, where SQLite can lose records; give --database a file on this computer, and --backups the share.
host-database-new = { $database } is new and empty; if it should have records, stop the server and run `yakazu restore --force` on { $file }.
host-no-records = There are no records at { $database }.
host-moves-newer = This move log was written by a newer release.
host-moves-damaged = This move log is damaged.
host-backing-up = Backing up
host-backed-up = Backed up { $database } to { $file }
host-backup-onto-itself = { $file } is the database itself. Name another file.
host-backup-exists = { $file } is already there.
host-backup-missing = There is no backup at { $file }.
host-backup-damaged = { $file } is damaged, so nothing was restored.
host-backup-not-recorded = The backup is whole, but the host's page will not show it. { $reason }
host-restoring = Restoring
host-restored = Restored { $file } to { $database }
host-restore-occupied = { $database } already holds records.
host-restore-kept = What it replaced is kept for seven days as { $file }
host-use-force = { $reason } Nothing was changed; --force replaces it.
host-link-advice = Add this path to the site's address, such as http://localhost:8000, and open it within ten minutes. It works once, on a server of { $database }.

## For hosts: `yakazu records`

host-column-id = ID
host-column-finished = Finished
host-column-puzzle = Puzzle
host-column-time = Time
host-column-state = State
host-column-concerns = Concerns
host-column-name = Name
host-no-solves = There are no such solves.
host-report-count =
    { $count ->
        [one] { $count } report
       *[other] { $count } reports
    }
host-seconds = { $seconds } s
host-no-time = none
host-no-name = (no name)
host-show-solve = Solve { $solve }: { $puzzle }, at { $path }
host-show-player = Player: { $name }
host-show-time = Time: { $time }, finished { $at }
host-show-state =
    { $upheld ->
        [true] State: { $state }, found sound
       *[false] State: { $state }
    }
host-show-sign =
    { $sign ->
        [no_thinking] Sign: no_thinking (no pause of a second, not even before the first move)
        [all_at_once] Sign: all_at_once (fewer than half as many strokes as cells to fill)
        [even_rhythm] Sign: even_rhythm (entries as evenly spaced as a machine's)
       *[wrong_clock] Sign: wrong_clock (the log runs backwards, or for longer than the server's clock did)
    }
host-show-held = Held: someone had help with this board in the day before, and no reasoning explains the order of the entries. `yakazu records release { $solve }` lets it into its table.
host-held-concern = unexplained order
host-show-report =
    { $settled ->
        [true] Settled report by { $name }, { $at }: { $note }
       *[false] Report by { $name }, { $at }: { $note }
    }
host-show-move-count =
    { $count ->
        [one] { $count } move:
       *[other] { $count } moves:
    }
host-show-move = { $time } { $wait } ms  { $place }: { $value }
host-show-more = --all-moves shows the rest.
host-hidden = Solve { $solve } is hidden. `yakazu records restore { $solve }` undoes this.
host-upheld = Solve { $solve } stands.
host-renamed = { $name } is now { $new_name }.
host-ban-changed =
    { $banned ->
        [true] { $name } is banned. --lift undoes this.
       *[false] { $name } is not banned.
    }
host-replaying = Replaying
host-verified =
    Replayed { $solves ->
        [one] { $solves } solve
       *[other] { $solves } solves
    } and found { $faults ->
        [one] { $faults } fault
       *[other] { $faults } faults
    }.
host-fault-in-solve = Solve { $solve }: { $fault }
host-fault-in-tally = Puzzle { $puzzle }: the tally of times from { $ms } ms is wrong.
host-fault-in-hall = Player { $player }: the hall's counts for { $game } are wrong.
host-fault-in-ladder = Player { $player }: the bests on the ladder { $ladder } are wrong.
host-fault-unsolved = Its moves do not solve the board.
host-fault-listed = It is wrongly in its table.
host-fault-unlisted = It is wrongly missing from its table.
host-fault-time = Its time is not its finish minus its start.
host-fault-ranked = It is ranked, but the rules say { $reason }.

## Starting a server

host-serve-port-in-use = Port { $port } is in use. Choose another with --port.
host-serve-cannot-listen = Cannot listen on { $host }, port { $port }: { $cause }.
host-serve-bad-root-path = write a path of letters, digits and dashes, like /puzzles
host-serve-one-worker = Windows can run only one worker, so that is what runs; for more, start several servers behind a proxy.
host-serve-no-files = This machine allows too few open files to serve; raise its limit, as with `ulimit -n 16384`.
host-serve-few-files = This machine’s limit on open files leaves room for only { $connections } connections; for a crowd, raise its hard limit to 16384.

## The puzzle commands

command-about = { $subject }: { $sentence }
command-bad-input = Input { $number }: { $sentence }
command-add-game = { $sentence } Add { $options }.
command-no-such-file = There is no file called { $file }.
command-cannot-read = Cannot read { $file }: { $cause }.
command-cannot-write = Cannot write { $file }: { $cause }.
command-export-not-text = A { $format } is not text. Add --output FILE.
command-progress =
    { $total ->
        [1] { $doing }
       *[other] { $doing } { $number } of { $total }
    }
command-converting = Converting
command-dealing = Dealing
command-reasoning = Reasoning
command-solving = Solving
command-solutions =
    { $count ->
        [0] no solution
        [1] one solution
       *[other] several solutions; here is one
    }
command-explain-key = [ ] marks what a step changes, and ( ) the cells that justify it.
command-explain-step = { $number }. { $title }. { $why }
command-explain-several = This board has several solutions. Every step above holds in all of them.
command-explain-solved =
    { $count ->
        [one] Solved in { $count } step.
       *[other] Solved in { $count } steps.
    } The solver grades it { level }.
command-explain-stuck = This board has one solution, but no technique known here goes further.

## Rating charts

command-rated = Wrote the effort of each { $game } chart in { $path }.

## The host's refit

host-calibrating = Fitting the pars
host-calibrated =
    { $game }: fitted { $solves ->
        [one] { $solves } solve
       *[other] { $solves } solves
    } by { $players ->
        [one] { $players } player
       *[other] { $players } players
    }.
host-calibrated-pars = Puzzles with a measured par: { $measured }. Other pars are their estimate × { $scale }.
host-calibrated-accuracy = Effort predicts these times with a correlation of { $correlation }. An estimate is typically out by { $miss }%.
host-calibrated-too-few = Too few puzzles are measured to tell how well effort predicts the times.
host-calibrated-awarded = Earlier solves that now have a par: { $count }.
host-calibrated-waiting = Puzzles left for the next run: { $count }.

## For hosts: runs

host-run-line = Sprint { $run }: { $game }, { $solved } solved in { $seconds } s, { $state }, by { $name }
host-no-runs =
    { $period ->
        [week] Nobody has put a sprint in this week's tables.
        [all] Nobody has put a sprint in the tables.
       *[today] Nobody has put a sprint in today's tables.
    }
host-no-puzzles = Nobody has signed a puzzle.
host-run-hidden = Sprint { $run } is hidden.
host-run-restored = Sprint { $run } counts again.
host-sqlite-old = This Python has SQLite { $version }, and 3.35 or newer is needed; install with a Python from python.org, uv or conda, or give --database a PostgreSQL URL.
host-folder-unusable = Cannot use { $database }: { $cause }; give --database a file in a folder that you can write to, on a disk with room.
host-daily-failed = Today’s copy could not be made in { $folder }: { $cause }. The server tries again every ten minutes.
host-daily-damaged = { $database } is damaged or cannot be read, so its older copies are kept; stop the server, move that file away, and run `yakazu restore` on the newest.
host-copy-stays = { $file } is over a week old, but cannot be deleted: { $cause }.
host-puzzle-line =
    { $puzzle }: { $title }, by { $name }{ $hidden ->
        [true] , hidden
       *[false] {""}
    }{ $count ->
        [0] {""}
       *[other] , reported by { $count }
    }
host-puzzle-hidden = { $puzzle } is hidden.
host-puzzle-restored = { $puzzle } stands.

## `yakazu print`

command-printing = Making the booklet
command-printed =
    { $count ->
        [one] Wrote 1 page to { $file }.
       *[other] Wrote { $count } pages to { $file }.
    }
command-block =
    { $kind ->
        [title] Line { $line }: { $text } is the title of line { $of }.
        [answer] Line { $line }: the answer to the puzzle on line { $of }.
       *[words] Line { $line }: { $text } is not understood.
    }
