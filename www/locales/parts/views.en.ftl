## Sentences

# Ends a phrase that has no full stop of its own.
sentence = { $text }.
# What stands between two sentences.
sentence-gap = { " " }

## Colours and faces

color-white = white
color-red = red
color-green = green
color-yellow = yellow
color-orange = orange
color-blue = blue
color-none = unpainted
# One character, written on each sticker for people who cannot tell the colours apart.
color-letter-white = W
color-letter-red = R
color-letter-green = G
color-letter-yellow = Y
color-letter-orange = O
color-letter-blue = B
face-name-U = Up
face-name-R = Right
face-name-F = Front
face-name-D = Down
face-name-L = Left
face-name-B = Back
# A face inside a sentence. Only other messages use it.
face-side =
    { $face ->
       *[U] top
        [R] right
        [F] front
        [D] bottom
        [L] left
        [B] back
    }

## Pictures of the puzzle

view-net = Cube net
# $face is a face's name, and $place is the sticker's number on it, from 1 to 9.
view-sticker = { $face } { $place }: { $color }
view-sticker-marked = Part of a fault
view-sticker-doubtful = Uncertain colour
view-board = Board
view-tile = Position { $position }: tile { $tile }
view-3d = 3D cube
view-orbit = Drag, or use the arrow keys, to look round
view-from-U = From above
view-from-R = From the right
view-from-F = From the front
view-from-D = From below
view-from-L = From the left
view-from-B = From behind
view-reset = Reset view

## Playback

playback-play = Play
playback-pause = Pause
playback-next = Next step
playback-previous = Previous step
playback-start = To the start
playback-end = To the end
playback-timeline = Moves made
# The timeline's value. Both counts are given as text.
playback-position = { $made } of { $all }
playback-speed = Speed
moves-solution = Solution
moves-earlier = Earlier moves
moves-later = Later moves
moves-copy = Copy moves
moves-copied = Copied
# Follows a solution's length. Rotations of the whole cube are not counted in it.
moves-rotations = + { $count } of the whole cube
# Both counts are given as text.
moves-position = Move { $move } of { $all }
moves-done =
    Done, in { NUMBER($moves, useGrouping: 0) } { $moves ->
        [one] move
       *[other] moves
    }
moves-miss-goal = These moves end here, short of the goal

## Moves in words

# $up and $front are colours.
turn-hold = Hold the cube with the { $up } centre on top and the { $front } centre facing you
# $quarters counts clockwise quarter turns. Only other messages use this one.
turn-amount =
    { $quarters ->
       *[1] clockwise
        [2] a half turn
        [3] anticlockwise
    }
turn-face = Turn the { face-side } ({ $color }) face { turn-amount }
turn-wide = Turn the two { face-side } ({ $color }) layers { turn-amount }
turn-slice = Turn the middle layer { turn-amount }, as seen from the { face-side }
turn-whole = Turn the whole cube { turn-amount }, as seen from the { face-side }
# Which way the turning layer moves, where it shows on the front or the top.
turn-direction =
    Its { face-side } side goes { $towards ->
       *[U] up
        [R] to the right
        [F] towards you
        [D] down
        [L] to the left
        [B] away from you
    }
# $up and $front are colours.
turn-ends-with = End with { $up } on top and { $front } in front
turn-either-way = Two quarter turns, either way round
turn-board =
    { $move ->
       *[A] Swap the two rows
        [B] Shift both rows one place to the right
        [C] Turn the middle four tiles clockwise
    }

## The printed sheet

sheet-print = Print the steps
sheet-title =
    Turnwise: { NUMBER($moves, useGrouping: 0) } { $moves ->
        [one] move
       *[other] moves
    }
sheet-key = Each picture shows the puzzle before its move.
sheet-result = Result

## Follow along

along-open = Follow along
along-try-step = Try this step
along-keep-holding = Keep holding it this way between moves.
along-ready = I am holding it
# $move is given as text.
along-resume = Go on from move { $move }
along-restart = Start from move 1
along-looks-like =
    After { NUMBER($made, useGrouping: 0) } { $made ->
        [one] move
       *[other] moves
    }, the puzzle looks like this.
along-next = Done, next move
along-finish = Finish
along-next-hint = Tap the picture or press Space to go on
along-back = Back
along-show = Show me
along-speak = Read aloud
along-lost = I am lost
along-close = Close

## The embedded player

player-solving = Solving…
player-no-moves = No moves are needed.
player-retry = Try again
# $name is an HTML attribute. The values in $choices stay in English.
player-attribute-choice = The attribute “{ $name }” must be one of: { $choices }.
player-attribute-colors = The attribute “colors” must be these six words in the order of the faces U R F D L B: { $choices }.
player-attribute-method = The attribute “method” must be left out for a board, and for a cube with a goal.
player-attribute-speed = The attribute “speed” must be a number above 0.

## Failures of the solver

failure-load-failed = The solver did not load. Check the connection and try again; what you entered is kept.
failure-unsupported = This browser is too old for the solver, which needs WebAssembly with SIMD. Update it, or use another.
failure-worker-died = The solver stopped unexpectedly. Try again; what you entered is kept.
failure-other = Something went wrong: { $message }
error-out-of-memory = This device refused { $megabytes } MB of memory for a table. Choose smaller tables.
error-damaged-table = The stored tables are damaged or out of date. Build them again.

## Errors in the text of a cube
## An id that starts with `error-` ends with the error's `detail.kind`. $text is the part of the input at fault.

error-no-cube = There is no cube here. Enter 54 stickers, or moves such as R U R' U'.
error-not-a-move = “{ $text }” is not a move. Moves look like R, U', F2, Rw, M or x.
error-lone-suffix = “{ $text }” belongs to no move. Put it straight after one, as in R2, or remove it.
error-no-such-layer = “{ $text }” turns a layer that a 3×3×3 cube does not have.
error-unmatched = This “{ $text }” has no partner. Add one, or remove it.
error-misplaced-divider = This “{ $text }” is out of place. Write [R, U] or [F: R U].
error-repeat-or-rotation = “x{ $times }” has two meanings here. To repeat the moves, write (…){ $times }; to turn the whole cube, (…) . x{ $times }
error-dash-or-prime = This dash has two meanings. For an anticlockwise turn write R' U; otherwise write R U.
error-sticker-count =
    A cube has 54 stickers, but this has { $count }: { $difference } too { $excess ->
        [true] many
       *[false] few
    }.
error-face-count = A face has 9 stickers, but the { face-side } face has { $count }.
error-repeated-label = Two faces are labelled as the { face-side }. Use each of U, R, F, D, L and B once.
error-some-labels = Only some faces have a label that can be read. Label all six: U, R, F, D, L and B.
error-stickers-and-moves = These letters look like stickers, but there are moves too. Enter only one of the two.
error-labels-disagree = The faces are labelled in the order { $labels }, which is not the order chosen.
error-extra-symbol = A cube has six colours, but this has { $count } different symbols. The rarest is “{ $symbol }”: check it.
error-several-layouts = These stickers can be read as different cubes. Choose yours.
error-unknown-layout = “{ $text }” is not an order of the six faces.
error-text-too-long = The text is over 1 MB, too long to be a cube.
error-list-too-long = The list is over { $megabytes } MB. Paste it in parts.
error-nested-too-deep = The brackets are nested more than 64 deep.
error-too-many-moves = Written out, this is more than 100,000 moves.
error-several-cubes = This is a list of { $count } cubes. Enter one of them.
# $puzzle is a size such as 4×4×4, or an English name: Megaminx, Pyraminx, Skewb, Clock or Square-1.
other-puzzle-name = { $puzzle }
error-other-puzzle = This is a { other-puzzle-name } scramble. Only the 3×3×3 cube can be read.
error-looks-like = This looks like a { other-puzzle-name } scramble. If it is for a 3×3×3 cube, choose “Read as a scramble” below.
error-other-size = These { $count } stickers are a { other-puzzle-name } cube. A 3×3×3 cube has 54.
error-piece-cycle = “{ $text }” looks like a cycle of pieces, not moves. If it is moves, put a space after each.
error-sign-before-move = The sign in “{ $text }” has two meanings. For an anticlockwise turn write R'; otherwise write R.
error-piece-array = The array “{ $name }” needs { $length } numbers from 0 to { $highest }.
error-broken-json = This JSON breaks off or is damaged here. Copy all of it again.

## Errors in the text of a board

error-no-board = There is no board here. Write the tiles 1 to 8 clockwise from the top left, as in 26845731.
error-not-in-board = “{ $found }” is not part of a board. Write only the tiles 1 to 8.
error-unknown-tile = There is no tile { $tile }. The tiles are 1 to 8.
# Those of the next three that apply come before error-not-a-permutation.
tiles-count = A board has 8 tiles, not { $count }.
tiles-repeated =
    { $count ->
        [one] Tile { $tiles } is
       *[other] Tiles { $tiles } are
    } repeated.
tiles-missing =
    { $count ->
        [one] Tile { $tiles } is
       *[other] Tiles { $tiles } are
    } missing.
error-not-a-permutation = Use each of 1 to 8 once.
error-board-shape = These lines could be read in two ways. Write one line clockwise, or two lines of four as drawn.
error-not-a-board-move = “{ $found }” is not a move. The board's moves are A, B and C.
error-board-too-large = The text is over 1 MB. A board is only 8 digits.
error-too-many-board-moves = There are more than { $limit } moves.

## Errors in a search for part of the cube, or with chosen moves

error-unknown-mask = There is no step called "{ $text }".
error-mask-length = A goal has 54 symbols, but this has { $count }.
error-unpainted-mask = In a goal, write "-" for a sticker that does not matter, not "?".
error-not-a-turn = "{ $text }" is not a turn that can be allowed. List turns such as R, U2, Rw or M.
error-compound-move = "{ $text }" is a sequence, and only single turns can be allowed. To allow each of its turns, put commas between them.
error-no-turns = No move is allowed. List at least one, as in "R U".
error-not-a-rotation = "{ $text }" does not turn the whole cube.
# $reason is one of the six messages below.
error-unreachable = The moves { $moves } can never bring this cube to the goal: { $reason }.
obstacle-unmoved-piece = the piece marked ! is wrong, and they never move it
obstacle-corner-places = they cannot put the corners in their places
obstacle-edge-places = they cannot put the edges in their places
obstacle-corner-twists = they cannot twist the corners the right way
obstacle-edge-flips = they cannot flip the edges the right way
obstacle-not-together = they can put right the corners or the edges, but not everything at once

## Places on a cube
## The person may hold the cube any way, so a place is named by the colours of the centres near it.

# Between the items of a list, and before its last item.
series-comma = ,{ " " }
series-last = { " " }and{ " " }
# $centers is a list of $count colours.
place-piece =
    { $count ->
        [2] edge
       *[3] corner
    } between the { $centers } centres
# Between two of place-piece.
place-and = { " " }and the{ " " }
place-center = the centre opposite the { $color } one
place-sticker =
    the { $color } face's sticker nearest the { $centers } { $count ->
        [one] centre
       *[other] centres
    }

## Faults that make a cube impossible
## $place and $places are made of place-piece, and $colors is a list.

error-centers =
    { $count ->
        [1] A { $color } centre is out of place. Check the six centres.
       *[other] { $count } centres are { $color }. Each face has a centre of its own colour.
    }
error-color-count =
    { $count } { $count ->
        [one] sticker is
       *[other] stickers are
    } { $color }, but a cube has 9 of each colour.
# $reason is one of the three messages below.
error-unknown-piece = The { $place } is { $colors }, but { $reason }. Check its stickers.
flaw-opposite = { $colors } are opposite faces, so no piece has both
flaw-repeated = no piece has a colour twice
flaw-mirrored = the real corner has these the other way round
error-duplicate-piece =
    The { $places } are { $count ->
        [2] both
       *[other] all
    } { $colors }, but a cube has only one such piece. Check their stickers.
-misassembled = If every sticker is entered rightly, the cube may have been put together wrongly.
# $clockwise is the way that the corner was twisted, so the remedy goes the other way.
error-twist =
    It is as if one corner had been twisted in its place. { -misassembled } To mend it, twist any one corner a third of a turn { $clockwise ->
        [true] anticlockwise
       *[false] clockwise
    }, then enter the cube again.
error-flip = It is as if one edge had been flipped in its place. { -misassembled } To mend it, take out any one edge and put it back the other way round, then enter the cube again.
error-parity = It is as if two pieces had changed places. { -misassembled } To mend it, take out any two edges of one face and exchange them, keeping the same stickers on that face, then enter the cube again.

## Suggested repairs of a cube that was entered wrongly

# $sticker is place-sticker or place-center. $from and $to are colours.
fix-wrong-sticker = Make { $sticker } { $to }, not { $from }
fix-swapped-stickers = Swap { $first } with { $second }
# $turns is a list of fix-turned-face.
fix-turned-faces = Turn the picture of { $turns }
fix-turned-face =
    the { $color } face { $quarters ->
       *[1] a quarter turn clockwise
        [2] a half turn
        [3] a quarter turn anticlockwise
    }
# $first and $second are colours. $centers says whether the centres are exchanged too.
fix-exchanged-faces =
    Exchange the { $first } and { $second } faces{ $centers ->
        [true] { "" }
       *[false] , all but their centres
    }

## Notes on how a text was read

read-note-brackets-as-group = The moves in “{ $text }” were read in their place. If they are NISS, write ^ before the bracket.
read-note-brackets-as-niss = “{ $text }” was read as NISS: its inverse comes after the other moves.
read-note-word-as-moves = “{ $text }” was read as moves. If it is a name, put a colon after it or remove it.
read-note-quoted = The apostrophes at both ends were read as quotation marks, not as primes.
read-note-inverted = The link shows moves that solve a cube, so the cube is their inverse.
read-note-looks-like = This was read as a 3×3×3 scramble, but it looks like one for a { other-puzzle-name }.
read-note-left-out = Solves of other puzzles, or with no scramble, were left out: { $count }.
read-note-bad-row = A solve on line { $line } cannot be read, and was left out.
read-note-unread-solution = The solution was left out, because “{ $text }” in it cannot be played.
