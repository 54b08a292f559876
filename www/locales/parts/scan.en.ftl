## Scan my cube

scan-faces = The six faces
# $face is the number on a face's picture, from 1 to 6.
scan-face-missing = Face { $face }: still missing
scan-face-open = Face { $face }: check its grid
scan-faces-left =
    { $count ->
        [6] Six faces, in any order and any way up.
        [one] { $count } face still missing.
       *[other] { $count } faces still missing.
    }
# Names some faces inside other messages. Use $list ("1, 2 and 3") or $series ("1, 2, 3").
scan-face-list =
    { $count ->
        [one] face { $list }
       *[other] faces { $list }
    }
# Goes between the numbers of $series.
scan-series-separator = ,{" "}
# Goes between two sentences of the status line.
scan-sentence-separator = {" "}
scan-retaking = Taking { scan-face-list } again.
scan-back = Back
scan-camera-view = The camera's view
# One of these four follows scan-faces-left or scan-retaking.
scan-readiness-starting = Waiting for the camera. Pictures never leave this device.
scan-readiness-no-face = Show one to the camera, with your fingers off its stickers.
scan-readiness-seen-before = Got this one. Show another, or press Capture if it is new.
scan-readiness-steadying = Hold still…
scan-capture = Capture
scan-switch-camera = Switch camera
scan-use-photos = Use photos
scan-use-camera = Use the camera
scan-about-photos = Choose or drop a photo of each face here, all at once if you like. Pictures never leave this device.
scan-choose-photos = Choose photos
scan-finding-faces = Looking for the faces…
scan-photo = Your photo
scan-face-not-found = No face was found in picture { $face }. If it shows one face straight on, drag the grid onto it and its rings to the corners.
scan-adjust-grid = Face { $face }. If the grid is off the face, drag it or its rings.
scan-whole-grid = Whole grid
scan-corner-top-left = Top left corner
scan-corner-top-right = Top right corner
scan-corner-bottom-right = Bottom right corner
scan-corner-bottom-left = Bottom left corner
scan-drag-hint = Drag, or use the arrow keys
scan-use-grid = Use this grid
scan-another-photo = Another photo
scan-retake = Take again
scan-error-insecure-page = The camera works only on a secure (https) page. Photos work here.
scan-error-no-camera = No camera was found. Photos work too.
scan-error-camera-denied = This page is not allowed to use the camera. Allow it in the browser, or use photos.
scan-error-camera-busy = The camera would not start. Close any other app that is using it, or use photos.
scan-error-camera-stopped = The camera stopped. The faces taken so far are kept.
# $file is the name of a file.
scan-error-not-image = “{ $file }” is not an image that this browser can open. Try a JPEG or a PNG.
scan-error-too-large = “{ $file }” is larger than { $megabytes } MB.
scan-error-extra-photo = “{ $file }” was left out: there are six already.
scan-error-grid-folded = The grid is folded over. Put each ring on its own corner.
scan-error-no-solver = The solver did not start, so nothing could be read. The faces taken so far are kept.
scan-assembling = Putting the faces together…
scan-cube = The cube that was read
scan-solved = This cube is solved.
scan-all-clear = Every sticker was read clearly.
scan-uncertain =
    { $count ->
        [one] One sticker is uncertain. Check the one marked “?” against your cube.
       *[other] { $count } stickers are uncertain. Check those marked “?” against your cube.
    }
scan-impossible = As it was read, this cube cannot be solved. Check the stickers marked “?”; the editor will say more.
# $number says which of the $count cubes is shown. $top and $front are colours.
scan-which-cube = These faces fit together in { $count } ways. Hold the { $top } centre on top and the { $front } one in front. Does way { $number } match on every side?
scan-next-cube = Another way
scan-mirror-question = Some cameras mirror their pictures. Hold your cube with the { $top } centre on top and the { $front } centre facing you. Which centre is on your right?
scan-change-answer = Change my answer
scan-no-cube = These faces do not make a cube.
scan-retake-some = No cube fits. Take { scan-face-list } again, or press the picture to check its grid.
scan-retake-all = No cube fits. Check that each grid is on a face of one cube, or take all six again in even light.
scan-repeated-face = No cube fits: { scan-face-list } look the same. Take the missing face instead.
scan-restart = Start again
scan-cleared =
    { $count ->
        [one] { $count } face cleared
       *[other] { $count } faces cleared
    }
scan-unfinished = You began a scan, and took { $count } of its 6 faces.
scan-resume-hint = Go on only if it is the same cube, and you have turned no layer since.
scan-resume = Go on with it
scan-retry = Try again
scan-use-cube = Use this cube
scan-confirm-leave = Leave, and lose the faces taken so far?
scan-stay = Keep scanning
scan-discard = Discard them

## Face by face

face-by-face-heading = Face { $face } of 6
face-by-face-start = Hold the cube with any face towards you
face-by-face-start-hint = Any way up will do. Do not turn any layer until you have entered all six faces.
face-by-face-turn-left = Turn the whole cube to the left
face-by-face-turn-down = Tip the top of the cube towards you
# After a turn, these help the user check how they hold the cube. $color is a colour's name.
face-by-face-on-top = The { $color } centre is on top.
face-by-face-same-top = The same face stays on top.
face-by-face-now-left = The { $color } centre is now on your left.
face-by-face-now-bottom = The { $color } centre is now underneath.
face-by-face-unfinished = You began a cube, and entered { $count } of its 54 stickers.
face-by-face-resume = Go on with it
face-by-face-new-cube = Start a new cube
face-by-face-replay = Show the turn again
face-by-face-sticker = Row { $row }, column { $column }: { $color }
face-by-face-colors = Colour of the chosen sticker
# $key is a letter on the keyboard.
face-by-face-key = Key: { $key }
face-by-face-pick-color = Pick the colour of the outlined sticker: all nine, row by row, the centre too.
face-by-face-refused-full = This face is full. Go on, or press a sticker to change it.
face-by-face-refused-unfinished = Some stickers on this face have no colour yet.
face-by-face-repeated-center = Face { $face } has the { $color } centre already. Check this centre, or turn to a face that you have not entered.
face-by-face-complete = Check this face against your cube, then go on.
face-by-face-too-many = More than nine stickers are { $color }. One of them is wrong.
face-by-face-assembling = Putting the faces together…
face-by-face-wrong-sticker = The faces fit together only if the outlined sticker is another colour. Check it on your cube.
face-by-face-no-cube = These faces do not fit together. Go back and check each one.
face-by-face-show-anyway = Show the cube as entered
face-by-face-question-heading = Check your cube: question { $number }
face-by-face-question-hint = These faces fit together in more than one way. Pick the colour that you see.
# $front and $top are colours.
face-by-face-hold-front = Hold the cube with the { $front } centre facing you.
face-by-face-hold = Hold the cube with the { $top } centre on top and the { $front } centre facing you.
face-by-face-which-center-back = Which centre is at the back?
face-by-face-which-center-right = Which centre is on your right?
face-by-face-which-center-bottom = Which centre is underneath?
face-by-face-which-sticker = On the face towards you, which colour is in row { $row } and column { $column }?
face-by-face-wrong-answer = These faces make no cube with { $color } there. Look again, or go back and check the faces.
face-by-face-previous-question = Back
face-by-face-previous-face = Back
face-by-face-next-face = Next face
face-by-face-finish = Finish
face-by-face-restart = Start again

## How it was found

how-found-solve-first = Press Solve, and the search behind the answer is shown here.
# Also in the panel for online judges.
students-retry = Try again
stepper-first = First node
stepper-previous = Previous node
stepper-run = Run node by node
stepper-stop = Stop running
stepper-next = Next node
stepper-last = Last node
stepper-slider = Node
stepper-position = Node { $node } of { $last }

## How it was found: the board's breadth-first search

bfs-start-is-goal = The start is the goal, so the search ends before it tries a move. The answer has no moves.
bfs-chart = States at each depth
bfs-about = Breadth-first search visits every state one move from the start, then every state two moves away, and so on. So the first path that meets the goal is a shortest one.
# Describes one bar of the chart. $states and $seen are counts of states.
bfs-level = Depth { $depth }: { $seen } of { $states } seen.
bfs-level-on-path = { bfs-level } The answer passes through number { $position }.
bfs-seen = Seen so far
bfs-unseen = Not seen
bfs-path = The answer's path, at its place in each depth
bfs-axes = Depth runs across; heights are logarithmic
bfs-queue-heading = The queue, node by node
# $state is a board, such as 12345678. $moves is a sequence, such as BCA.
bfs-dequeued =
    { $depth ->
        [0] Take { $state } from the front of the queue. It is the start. Try each move on it:
       *[other] Take { $state } from the front of the queue. It is at depth { $depth }, reached by { $moves }. Try each move on it:
    }
bfs-children = Children
bfs-rank-of = Rank { $rank }
bfs-child-kept = New: joins the queue
bfs-child-dropped = Seen before: dropped
bfs-child-goal = New, and it is the goal
bfs-queue-length = Now waiting in the queue: { $count }, front first.
bfs-queue = Queue
bfs-rank-heading = The Cantor rank of { $state }
bfs-rank-about = A state's rank is how many of the 40,320 states come before it in ascending order. It is the state's slot in the table of those seen.
# The columns of the table that works out a rank.
bfs-column-tile = Tile
bfs-column-later = Later tiles
bfs-column-smaller = Smaller
bfs-column-weight = Weight
bfs-column-product = Adds
bfs-rank = Rank

## How it was found: the cube's IDA* search

ida-other-goal = Your goal is not the solved cube, so the search works on the cube that the same moves would solve.
ida-heading = The classic search: IDA*
ida-about = It tries quarter turns depth first, and cuts a branch when g, the turns made, plus h, the fewest still needed, exceeds a bound. If nothing is found, it raises the bound and starts again.
ida-iterations = Iterations
ida-bound = Bound { $bound }
ida-iterations-note = Nodes in each iteration, on a logarithmic scale. Choose one to step through it.
ida-comparison = Nodes for this cube
ida-classic = Classic search
ida-with-tables = With tables
# $search is ida-classic or ida-with-tables.
ida-found =
    { $length ->
        [one] { $search }: the shortest, { $length } quarter turn
       *[other] { $search }: the shortest, { $length } quarter turns
    }
ida-stopped = { $search }: stopped at bound { $bound }, with no answer
ida-comparison-note = The two searches differ only in h. Both count every cube that they reach, even if it is cut.
ida-forecast = This cube needs more than { $bound } quarter turns, and each further one costs { $growth } times as many nodes. A well scrambled cube needs about { $depth }: some { $years } years on this device.
ida-about-tables = Counting stickers never gives an h above 4, so it cuts late. Turnwise looks h up in tables of exact distances for parts of the cube, and cuts much sooner.
ida-tree-heading = The classic search, node by node
ida-tree-about = Each row holds the turns tried from the cube chosen in the row above, each with its h.
# Ends a formula: "g + h = 2 + 3 = 5 ≤ bound 5".
ida-tree-bound = bound { $bound }
ida-node-expanded = Within the bound, so the search goes one turn deeper.
ida-node-cut = Cut: no solution through this cube fits the bound.
ida-node-solved = Every face is one colour: this path is the answer.
ida-tree-g =
    { $g ->
        [0] g: no turns made yet.
        [one] g: { $g } turn made, { $moves }.
       *[other] g: { $g } turns made, { $moves }.
    }
# $formula is, for example, "⌈22 / 12⌉ = 2".
ida-tree-h =
    { $count ->
        [one] h: { $count } sticker on the wrong face (outlined), and a turn fixes at most 12: { $formula }.
       *[other] h: { $count } stickers on the wrong face (outlined), and a turn fixes at most 12: { $formula }.
    }
ida-tree-cube =
    { $count ->
        [one] The cube at this node, with { $count } misplaced sticker
       *[other] The cube at this node, with { $count } misplaced stickers
    }
ida-legend-path = On the path
ida-legend-expanded = Searched in vain
ida-legend-cut = Cut: g + h > bound
ida-legend-skipped = Skipped
# What the search did with a turn. Each follows the turn's name.
ida-branch-expanded = within the bound
ida-branch-cut = cut, since g + h exceeds the bound
ida-branch-solved = solves the cube
ida-branch-undoes = skipped, since it undoes the turn before
ida-branch-repeats = skipped, since turning this face the other way does the same, no later
ida-branch-commutes = skipped, since opposite faces give the same cube in either order

## How it was found: the two-phase search

two-phase-heading = How a well scrambled cube is solved: two phases
two-phase-about = One search that would take too long becomes two short ones, each guided by its own tables.
two-phase-start = The start
two-phase-start-note = One of 43 quintillion cubes.
two-phase-after =
    { $count ->
        [one] After phase { $phase }: { $count } move
       *[other] After phase { $phase }: { $count } moves
    }
# $top and $bottom are colours.
two-phase-first-note = Top and bottom show only { $top } and { $bottom }. No piece is twisted or flipped, and the middle layer's edges are in that layer. Only 20 billion cubes are like this.
two-phase-second-note = Turns of the top and bottom, with half turns of the sides, keep all that and finish the cube.
two-phase-shorter = This is the method at its plainest. The answer above is usually shorter, because Turnwise tries many first phases, on all three axes and on the inverse cube.

## Online judges

judge-about = Paste an online judge's input to see exactly the output that it expects. Paste your program's output too, to learn why it is wrong.
judge-label = Judge
judge-detect = Detect from the input
# $name is a judge's name, such as "HDU 1430".
judge-detected = Detected: { $name }
judge-same-input = USACO, AcWing and IOI take the same input; choose yours.
judge-generate = Make up an input
judge-restore = Bring back my input
judge-not-saved = These boxes could not be saved in this browser, so a reload will not bring them back.
judge-other-format = Your output is right in the format of another judge: { $name }.
judge-check-as = Check as { $name }
judge-input = Input
judge-input-hint =
    Paste or drop the input here, such as
    2 6 8 4 5 7 3 1
judge-expected = Expected output
judge-output = Your output
judge-output-hint = Paste or drop your program's output here to have it checked
judge-open-file = Open file
judge-copy = Copy
judge-copied = Copied
judge-file-too-large = This file is over 1 MB. The command line reads any length: turnwise judge NAME FILE.
judge-file-unreadable = This file could not be read.
judge-show-line = Show line { $line }
judge-accepted =
    { $count ->
        [one] Accepted: the answer is right.
       *[other] Accepted: all { NUMBER($count, useGrouping: 0) } answers are right.
    }
judge-wrong-case = Wrong answer on case { $case }
judge-wrong-answer = Wrong answer
judge-cases-heading = Cases ({ $count })
judge-cases = Cases
judge-page-previous = Earlier cases
judge-page-next = Later cases
judge-case-length =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
# $length is judge-case-length, or -1.
judge-case-button = Case { $case } { $length }
judge-case-heading = Case { $case }, line { $line }
judge-moves-own = Your moves
judge-moves-right = Right moves
judge-goal = Goal
judge-face-numbers = The judge's faces 0 to 5 are L, F, R, B, U and D. So L is 0 1, and L' is 0 -1.
judge-case-moves = Moves of this case
judge-case-view = This case
judge-no-moves = No moves.
judge-beyond-limit = No sequence of at most { $limit } moves reaches the goal, so the answer is -1.
# $number counts the moves from 1. $move is that move's name.
judge-wrong-move = It goes wrong at move { $number }, { $move }: no right answer continues with that move.
judge-warning-impossible = This cube is impossible: no turns of a real cube give this net.
judge-warning-two-rows = This judge lists tiles clockwise, so the second line is read as the bottom row from right to left.
judge-warning-several-runs = This judge gives one case a run. Each further board is answered as a run of its own.

## Online judges: errors and wrong answers
## The core writes these in English, and $message is its sentence. Other languages use the variables in each note.

# $case, $line, and $cause, which is one of the judge-cause messages.
judge-input-error = { $message }
judge-text-too-large = { $message }
judge-cause-truncated = { $message }
judge-cause-unterminated = { $message }
# $count: the number of cases that the first line gives.
judge-cause-surplus = { $message }
# $found, here and below: the text that was read.
judge-cause-not-a-count = { $message }
judge-cause-not-a-limit = { $message }
judge-cause-not-a-letter = { $message }
# $expected and $found: numbers of letters in a row of the net.
judge-cause-net-row = { $message }
judge-cause-line-too-long = { $message }
# $reason: the system's own message.
judge-cause-unreadable = { $message }
judge-mistake-missing = { $message }
# $found
judge-mistake-extra = { $message }
# $cause
judge-mistake-unreadable = { $message }
# $stated and $length: the number of moves that the output gives, and the number that it lists.
judge-mistake-wrong-count = { $message }
# $limit
judge-mistake-should-be-none = { $message }
# $shortest
judge-mistake-solvable = { $message }
judge-mistake-misses-goal = { $message }
# $length, $shortest
judge-mistake-not-shortest = { $message }
# $length, $limit
judge-mistake-over-limit = { $message }
judge-mistake-not-first = { $message }
# $found is not in this judge's output format.
judge-malformed-luogu = { $message }
judge-malformed-usaco = { $message }
judge-malformed-acwing = { $message }
judge-malformed-ioi = { $message }
judge-malformed-hdu = { $message }
judge-malformed-zoj = { $message }
judge-malformed-sicily = { $message }
# The moves in $found are on a line of their own, but Sicily wants them after their count.
judge-moves-on-own-line = { $message }
# A misreading of the problem that explains the wrong answer.
judge-slip-reversed = { $message }
judge-slip-bottom-row = { $message }
judge-slip-rows-as-drawn = { $message }
judge-slip-directions = { $message }
judge-slip-backwards = { $message }
