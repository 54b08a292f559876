## Words used all over the page

page-close = Close
page-done = Done
page-undo = Undo
page-redo = Redo
page-turns = Turns
# The two ends of a solution.
page-side-start = Start
page-side-goal = Goal
# The length of a solution. $metric is qtm if a half turn counts as two moves, and otherwise htm.
page-length =
    { $metric ->
        [qtm] { $moves ->
            [one] { $moves } quarter turn
           *[other] { NUMBER($moves, useGrouping: 0) } quarter turns
        }
       *[htm] { $moves ->
            [one] { $moves } move
           *[other] { NUMBER($moves, useGrouping: 0) } moves
        }
    }

## The header

header-puzzle = Puzzle
header-cube = Cube
header-board = Board
header-share = Share
header-settings = Settings

## Notices

notice-damaged-link = This link is damaged, perhaps cut short, and could not be opened.
notice-newer-link = This link was made by a newer Turnwise. Update the page and open it again.
notice-damaged-store = Some of what was saved on this device could not be read. The rest is here, and a copy is kept.
notice-newer-store = A newer Turnwise has saved work here. It is kept, and what you do now lasts only in this tab.
notice-own-scheme = Scrambles now use your cube's own colours. You can change back in Settings.
notice-not-copied = Could not copy. Select the moves and copy them yourself.
notice-notPrinted = There are too many moves to print.
notice-not-saved = This browser is not saving your work, so a reload will lose it.
notice-notLoaded = That part did not load. Check the connection, then reload the page.
# A link or another tab has replaced what the user entered.
notice-replaced = What you had entered before is kept.
notice-restore = Bring it back
notice-update = A new version is ready.
notice-reload = Update
notice-retry = Try again
notice-dismiss = Dismiss

## Entering: the caption under the picture

enter-example = This is an example. Press Solve to watch it, or enter your own cube.
enter-unread = The picture does not show your text yet. See the message under the text.
enter-marked = No cube looks like this. Check the stickers marked !
enter-paint-hint = Pick a colour and click the stickers, or type W R G Y O B on them. Then press Solve.
enter-tap-hint = Tap a face to paint it. Then press Solve.
enter-begun = Your unfinished cube is saved. Press Face by face to continue.
enter-complete = If this is your cube, press Solve.
enter-goal-hint = This is the goal, not your cube. It has the same centres as the start.
enter-expected = Your cube should look like this now. If it does not, repaint it or enter it again. Then press Solve.
enter-doubtful = Check the stickers marked ? against your cube, then press Solve.
enter-board-start = This is the start. Drag or click two tiles to swap them.
enter-board-goal = This is the goal. Drag or click two tiles to swap them, then press Solve.
enter-resume = You had made { $made } of { $all } moves. Press Solve to continue.
# Shown above a scramble. $up and $front are colours.
enter-scramble = To get this from a solved cube, start with { $up } on top and { $front } in front.
enter-copy-scramble = Copy the scramble
enter-unfinished =
    { $count ->
        [one] Paint the { $count } grey sticker first.
       *[other] Paint the { $count } grey stickers first.
    }
# A button. Only one colour is possible for each of these stickers.
enter-fill =
    { $count ->
        [one] Fill in { $count } sticker that the others decide
       *[other] Fill in { $count } stickers that the others decide
    }

## Entering: the controls

enter-editing = Editing
enter-mode = How to enter the cube
enter-paint = Paint
enter-paste = Paste
enter-goal-is-solved = Goal: solved
enter-goal-is-pattern = Goal: a pattern
enter-goal-is-part = Goal: part of the cube, or chosen moves
enter-change = Change
enter-change-goal = Change the goal
enter-patterns = Patterns
enter-whole-cube = Whole cube
enter-palette = Colours
enter-brush = Paint { $color }, { $count } of 9 used
enter-brush-key = { $color } (key { $key })
# The name of a board's text field. $side is Start or Goal.
enter-tiles = { $side }: tiles clockwise from the top left
enter-tiles-hint = Write the tiles clockwise from the top left, or as two rows.
enter-clear = Clear
enter-reset = Reset
enter-random = Random
enter-examples = Examples
enter-solve = Solve
enter-searching = Searching…
enter-cancel = Cancel

## Entering: one face, enlarged

# $face is a face's name, such as Front.
enter-face-heading = { $face } face
enter-face-hold = Look at the { $center } centre, with the { $top } centre on top. Pick a colour, then tap the stickers.
enter-face-previous = Previous face
enter-face-next = Next face
enter-face = The face in front of you
# The centres of the four faces round the enlarged one.
enter-neighbor-top = Above: the { $color } centre
enter-neighbor-right = To the right: the { $color } centre
enter-neighbor-bottom = Below: the { $color } centre
enter-neighbor-left = To the left: the { $color } centre

## Entering: a cube that cannot be solved

repair-impossible = No turns can solve the cube as entered.
# Comes before a suggested repair, on its button.
repair-if = If your cube agrees:
# A button that lists all faults and repairs. $count is the number of repairs not yet shown.
repair-more =
    { $count ->
        [0] Details
       *[other] { $count } more
    }
repair-heading = What is wrong
repair-choose = Is your cube one of these?

## Examples and patterns

example-plain = Plain faces
example-three-turns = Three turns
example-checkerboard = Checkerboard
example-cube-in-cube = Cube in a cube
example-three-cubes = Cube in a cube in a cube
example-superflip = Superflip
example-four-spots = Four spots
example-six-spots = Six spots
example-stripes = Stripes
example-crosses = Crosses
example-anaconda = Anaconda
example-python = Python
example-tetris = Tetris
example-six-ts = Six Ts
example-twisted-peaks = Twisted peaks
example-base = In order
example-three-moves = Three moves
example-classic = The classic sample
example-rows-swapped = Rows swapped
example-farthest = As far as can be

## Following a solution

follow-edit = Edit
follow-new-cube = New cube
follow-method = Method
follow-shortest = the shortest possible
# Shown under the length. No solution has fewer than $moves moves.
follow-at-least = needs at least { $moves }
follow-written-solves = as written: they solve it
follow-written-fails = as written: they do not solve it
follow-wrong-moves = The moves that came with this cube do not solve it, so new ones were found.
follow-no-solution = No solution
follow-out-of-time = No solution was found in the time allowed. Allow more moves, or solve a smaller part of the cube.
follow-nothing-to-do = Nothing to do: the start is the goal already.
follow-shorter = Found a shorter solution, of length { $moves }.
follow-proved = Proved: the shortest solution has length { $moves }.
follow-from-start = It starts from the cube as you entered it.
follow-use = Use it
# Asked when the user changes to another solution part of the way through one.
follow-turned = Have you turned your cube already?
follow-turned-hint = “Yes, go on” solves it from where you stopped. “No” keeps it as you entered it.
follow-turned-count =
    { $moves ->
        [one] Made { $moves } move of the last solution?
       *[other] Made { NUMBER($moves, useGrouping: 0) } moves of the last solution?
    }
follow-turned-yes = Yes, go on
follow-turned-no = No

## The names of the methods

method-written = As written
method-fewest = Fewest moves
method-beginner = Beginner
method-cfop = CFOP

## Sharing

share-link = Link
share-copy = Copy link
share-send = Send
share-about = The link holds the puzzle, its goal and its solution. Nothing is uploaded.
share-copied = Copied.
share-copy-failed = Could not copy. The link is selected: copy it yourself.

## Settings

settings-metric = Count the cube's moves in
settings-htm = Face turns
settings-qtm = Quarter turns
settings-about-htm = A half turn is one move (HTM).
settings-about-qtm = A half turn is two moves (QTM).
settings-shades = Sticker colours
settings-standard = Standard
settings-color-blind = Colour-blind
settings-own-colors = Match my cube's colours
settings-shade-of = Shade in place of { $color }
settings-name-of = Name in place of { $color }
settings-scheme = Your cube's colours
# Each variable is the colour of that face.
settings-opposites = { $U } opposite { $D }, { $F } opposite { $B }, { $R } opposite { $L }. Entering a cube sets this.
settings-usual-scheme = Use the usual colours
settings-marks = Marks on stickers
settings-marks-none = None
settings-marks-letters = Letters
settings-marks-symbols = Symbols
settings-theme = Theme
settings-auto = Automatic
settings-light = Light
settings-dark = Dark
settings-language = Language

## Paste

paste-field = Scramble or stickers
paste-placeholder = A scramble, such as R U F2 D', or 54 stickers in any notation
paste-reading = Reading the text…
paste-layout-field = How to read it
paste-detect = Detect the notation
# Part of the next two messages. $layout is moves, net, or an order of faces such as URFDLB.
paste-layout =
    { $layout ->
        [moves] a scramble
        [net] a net
       *[other] faces in the order { $layout }
    }
paste-read-as = Read as { paste-layout }
paste-was-read-as = Read as { paste-layout }, { $top } on top and { $front } in front.
# $pairs gives the colour of each symbol, such as "1 = white, 2 = red".
paste-shown-as = Shown with { $pairs }.
paste-ignored = Ignored: { $words }.
paste-alternatives = It could also mean:
paste-moves-solve = It comes with moves that solve it.
paste-moves-fail = It comes with moves that do not solve it.
paste-list =
    { $count ->
        [0] This list holds no cube.
        [one] This list holds { $count } cube.
       *[other] This list holds { $count } cubes. Pick one.
    }
paste-bad-rows =
    { $count ->
        [1] One row cannot be read, on line { $line }.
       *[other] { NUMBER($count, useGrouping: 0) } rows cannot be read, the first on line { $line }.
    }
paste-line = Line { $line }:
paste-cube-number = Cube { $number }
paste-search = Search the list
paste-reverse = Last first
paste-show-more = Show more
paste-last-list = The last list you pasted

## Try it yourself

try-open = Try it yourself
try-help = Drag the puzzle to turn it, or use the buttons or their letter keys.
try-moves = Your moves
try-field = Your moves: type or paste a sequence
try-hint = Hint
try-restart = Start again
try-make-move = Make this move
try-distance =
    { $moves ->
        [one] { $moves } move to go.
       *[other] { $moves } moves to go.
    }
try-distance-at-most =
    { $moves ->
        [one] At most { $moves } move to go.
       *[other] At most { $moves } moves to go.
    }
try-at-goal = You have reached the goal.
try-not-yet = Not at the goal after { page-length }.
try-reached = Goal reached in { page-length }.
try-optimal = That is the shortest possible.
try-shortest = The shortest possible is { $moves }.
# Both variables are numbers of moves.
try-best-known = Turnwise found { $found }; it needs at least { $bound }.

## Opening Face by face

face-by-face-open = Face by face

## Opening the scanner

scan-open = Scan my cube

## Opening a proof

proof-open = Prove the shortest
proof-open-tables = Stored tables

## Opening the steps

steps-open = Part of the cube, or chosen moves

## Opening the students' sections

students-open-how-found = How it was found
students-open-judge = Check a program for an online judge
