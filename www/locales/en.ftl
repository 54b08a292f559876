### English. CONTRIBUTING.md says how to add a message or a language.

# The name of this language, in this language.
language-name = English
# The locale whose rules join a list of words.
language-list-locale = en-GB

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
view-enlarge-net = Enlarge the flat picture
view-enlarge-3d = Enlarge the 3D picture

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
moves-rotations =
    and { $count } { $count ->
        [one] turn
       *[other] turns
    } of the whole cube
# Both counts are given as text.
moves-position = Move { $move } of { $all }
moves-done =
    Done, in { NUMBER($moves, useGrouping: 0) } { $moves ->
        [one] move
       *[other] moves
    }
moves-miss-goal = These moves end here, short of the goal
# The heading, in the list of moves, of moves that have no stages.
moves-leg =
    { $kind ->
       *[fewest] Quick solution
        [lesson] Lesson
        [step] Step
        [written] As written
        [own] Your moves
        [found] What you turned
        [undo] Taking moves back
        [best] Best way
    }

## Moves in words

# $up and $front are colours.
turn-hold =
    { $size ->
        [3] Hold the cube with the { $up } centre on top and the { $front } centre facing you
       *[other] Hold the { turn-corner }
    }
# After a move, for checking. The user need not change their grip.
turn-held =
    { $size ->
        [3] The { $up } centre is on top and the { $front } centre faces you
       *[other] You now have the { turn-corner }
    }
# A cube with no fixed centre is held by one corner, whose colours are $up, $front and $right. Only other messages use this one.
turn-corner = { $up }-{ $front }-{ $right } corner at the top front right, { $up } on top and { $front } facing you
# $quarters counts clockwise quarter turns. Only other messages use this one.
turn-amount =
    { $quarters ->
       *[1] clockwise
        [2] a half turn
        [3] anticlockwise
    }
# $color is the face's centre, which only a 3×3×3 has. Only other messages use this one.
turn-side =
    { $size ->
        [3] { face-side } ({ $color })
       *[other] { face-side }
    }
turn-face = Turn the { turn-side } face { turn-amount }
turn-wide = Turn the two { turn-side } layers { turn-amount }
turn-three = Turn the three { face-side } layers { turn-amount }
turn-inner = Turn only the second layer from the { face-side } { turn-amount }, as seen from there
turn-slice =
    Turn the { $size ->
       *[3] middle layer
        [4] two middle layers
    } { turn-amount }, as seen from the { face-side }
turn-whole = Turn the whole cube { turn-amount }, as seen from the { face-side }
# Which way the turning layer moves, where it shows on the front or the top. $count layers turn.
turn-direction =
    { $count ->
        [1] Its
       *[other] Their
    } { face-side } side goes { $towards ->
       *[U] up
        [R] to the right
        [F] towards you
        [D] down
        [L] to the left
        [B] away from you
    }
# $up and $front are colours.
turn-ends-with =
    { $size ->
        [3] End with { $up } on top and { $front } in front
       *[other] End with the { turn-corner }
    }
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

## Saving a picture, and embedding

save-open = Save
save-format = Save as
save-format-png = PNG
save-format-svg = SVG
save-format-gif = GIF
save-format-embed = Embed
save-view = View
save-view-net = Unfolded
save-view-3d = 3D
save-view-top = Top
save-view-both = Both
save-preview = Preview
save-about-png = A picture of the puzzle as it is now, for chats and slides.
save-about-svg = A picture of the puzzle as it is now, which stays sharp at any size.
save-about-gif = An animation of all the moves, with the moves written under it.
save-about-embed = Paste this code into your web page to play these moves there.
save-about-embed-local = Paste this code into your web page. It works only on this computer.
# $format is PNG, SVG or GIF.
save-file = Save { $format }
save-progress = Making the GIF
save-cancel = Cancel
save-cancelled = Cancelled. Nothing was saved.
# $size has its unit, as in "420 kB".
save-saved = Saved { $name } ({ $size }).
save-failed = The picture could not be made. Try again.
save-too-long = A GIF can hold up to { $limit } moves, and here there are { NUMBER($moves, useGrouping: 0) }. Choose a shorter solution.
save-code = Code for your web page
save-copy = Copy code
save-copied = Copied.
save-copy-failed = Could not copy. The code is selected: copy it yourself.

## Follow along

along-open = Follow along
along-try-step = Try this step
# The corner by which the other sizes are held will move.
along-keep-holding =
    { $size ->
        [3] Keep holding it this way between moves.
       *[other] Then turn only what each move names.
    }
along-example = This cube is an example. Its moves will not solve another cube.
along-ready = I am holding it
along-looks-like =
    After { NUMBER($made, useGrouping: 0) } { $made ->
        [one] move
       *[other] moves
    }, the puzzle looks like this. Does yours?
along-looks-as-entered = This is the puzzle as you entered it. Does yours look like this?
# $move is given as text.
along-resume = Yes, go on from move { $move }
along-yes = Yes
along-as-entered = No, it is still as entered
along-as-left = No, I stopped after move { NUMBER($made, useGrouping: 0) }
along-next = Done, next move
along-sensed = Make the turn, and the next move appears
along-finish = Finish
along-next-hint = Tap the picture or press Space to go on
along-back = Back
along-show = Show me
along-speak = Read aloud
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
error-out-of-memory = This device refused { $megabytes } MB of memory. Choose a smaller size.
error-damaged-table = The data stored for proofs is damaged or out of date. Start the proof again.

## Errors in the text of a cube
## An id that starts with `error-` ends with the error's `detail.kind`. $text is the part of the input at fault.

error-no-cube = There is no cube here. Enter its 24, 54 or 96 stickers, or moves such as R U R' U'.
error-not-a-move = “{ $text }” is not a move. Moves look like R, U', F2, Rw, M or x.
error-lone-suffix = “{ $text }” belongs to no move. Put it straight after one, as in R2, or remove it.
error-no-such-layer = “{ $text }” turns a layer that this cube does not have.
error-unmatched = This “{ $text }” has no partner. Add one, or remove it.
error-misplaced-divider = This “{ $text }” is out of place. Write [R, U] or [F: R U].
error-repeat-or-rotation = “x{ $times }” has two meanings here. To repeat the moves, write (…){ $times }; to turn the whole cube, (…) . x{ $times }
error-dash-or-prime = This dash has two meanings. For an anticlockwise turn write R' U; otherwise write R U.
error-sticker-count =
    A { $size }×{ $size }×{ $size } cube has { $all } stickers, but this has { $count }: { $difference } too { $excess ->
        [true] many
       *[false] few
    }.
error-face-count = A face has { $all } stickers, but the { face-side } face has { $count }.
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
error-other-puzzle = This is a { other-puzzle-name } scramble. Only the 2×2×2, 3×3×3 and 4×4×4 cubes can be read.
error-looks-like = This looks like a { other-puzzle-name } scramble. If it is for a 3×3×3 cube, choose “Read as a scramble” below.
error-other-size = These { $count } stickers are a { other-puzzle-name } cube. Only the 2×2×2, 3×3×3 and 4×4×4 cubes can be read.
error-wrong-size = This is a { $size }×{ $size }×{ $size } cube, not a { $expected }×{ $expected }×{ $expected }.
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
# $reason is one of the seven messages below.
error-unreachable = The moves { $moves } can never bring this cube to the goal: { $reason }.
obstacle-unmoved-piece = the piece marked ! is wrong, and they never move it
obstacle-center-places = they cannot put the centres in their places
obstacle-corner-places = they cannot put the corners in their places
obstacle-edge-places = they cannot put the edges in their places
obstacle-corner-twists = they cannot twist the corners the right way
obstacle-edge-flips = they cannot flip the edges the right way
obstacle-not-together = they can put right the corners or the edges, but not everything at once

## Places on a cube
## The user may hold a 3×3×3 any way, so a place is named by the colours of the centres near it. The other sizes have no
## fixed centre, so their places are named by position, as the cube was entered.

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
# A position, to which the messages that use it add the word "face".
place-side = { face-side }
# $sides are of place-side, joined by place-hyphen, and $end and $side are one each.
place-hyphen = -
place-held-corner = { $sides } corner
place-held-wing = { $sides } edge's { $end } piece
place-held-sticker = the { $side } face's sticker (row { $row }, column { $column })

## Faults that make a cube impossible
## $place and $places are made of place-piece, place-held-corner or place-held-wing, and $colors is a list.

error-centers =
    { $count ->
        [1] A { $color } centre is out of place. Check the six centres.
       *[other] { $count } centres are { $color }. Each face has a centre of its own colour.
    }
error-color-count =
    { $count } { $count ->
        [one] sticker is
       *[other] stickers are
    } { $color }, but a cube has { $all } of each colour.
# $reason is one of the three messages below.
error-unknown-piece = The { $place } is { $colors }, but { $reason }. Check its stickers.
flaw-opposite = { $colors } are opposite faces, so no piece has both
flaw-repeated = no piece has a colour twice
flaw-mirrored = the real corner has these the other way round
error-duplicate-piece =
    { $count ->
        [2] The { $places } are both
       *[other] { $count } pieces are
    } { $colors }, but a cube has only { $copies ->
       *[1] one such piece
        [2] two such pieces
    }. Check the marked stickers.
error-flipped-wing = The { $places } are both { $colors }, and one of them is flipped, which no turns can do. Check their stickers.
error-unsupported-size = This needs a 3×3×3, but the cube is a { $size }×{ $size }×{ $size }.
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

# $sticker is place-sticker, place-center or place-held-sticker. $from and $to are colours.
fix-wrong-sticker = Make { $sticker } { $to }, not { $from }
fix-swapped-stickers = Swap { $first } with { $second }
# $turns is a list of fix-turned-face, whose $face is a colour or place-side.
fix-turned-faces = Turn the picture of { $turns }
fix-turned-face =
    the { $face } face { $quarters ->
       *[1] a quarter turn clockwise
        [2] a half turn
        [3] a quarter turn anticlockwise
    }
# $first and $second are colours or place-side. $centers says whether the centres are exchanged too.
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
read-note-looks-like = These moves were read as a scramble for this cube, but they look like one for a { other-puzzle-name }.
read-note-left-out = Solves of other puzzles, or with no scramble, were left out: { $count }.
read-note-bad-row = A solve on line { $line } cannot be read, and was left out.
read-note-unread-solution = The solution was left out, because “{ $text }” in it cannot be played.
read-note-unread-times = The times were left out, because of “{ $text }”. Each turn needs its time since the start, in milliseconds.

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
# $fields are names such as "method".
notice-damaged-fields = Part of this link is damaged, perhaps cut short, and was left out: { $fields }.
notice-newer-link = This link was made by a newer Turnwise. Update the page and open it again.
notice-link-size = This link names a size that Turnwise does not solve. The sizes are 2, 3 and 4.
notice-link-goal = This link’s goal was left out, because only a 3×3×3 can have one.
notice-damaged-store = Some of what was saved on this device could not be read. The rest is here, and a copy is kept.
notice-newer-store = A newer Turnwise has saved work here. It is kept, and what you do now lasts only in this tab.
notice-own-scheme = Scrambles now use your cube's own colours. You can change back in Settings.
notice-not-copied = Could not copy. Select the moves and copy them yourself.
notice-not-printed = There are too many moves to print.
notice-not-saved = This browser is not saving your work, so a reload will lose it.
notice-not-loaded = That part did not load. Check the connection, then reload the page.
# A link or another tab has replaced what the user entered.
notice-replaced = What you had entered before is kept.
notice-restore = Bring it back
notice-update = A new version is ready.
notice-reload = Update
notice-retry = Try again
notice-dismiss = Dismiss

## Entering: the caption under the picture

enter-example = This scrambled cube is an example.
enter-choose = Scan your cube, or tap in its colours with Face by face. It replaces this example.
enter-unread = The picture does not show your text yet. See the message under the text.
enter-marked = No cube looks like this. Check the stickers marked !
enter-paint-hint = Pick a colour and click the stickers, or type W R G Y O B on them. Then press Solve.
enter-tap-hint = Tap a face to paint it. Then press Solve.
enter-begun = Your unfinished cube is saved. Press Face by face to continue.
enter-complete = If this is your cube, press Solve.
enter-goal-hint = This is the goal, not your cube. It has the same centres as the start.
enter-doubtful = Check the stickers marked ? against your cube, then press Solve.
enter-board-start = This is the start. Drag or click two tiles to swap them.
enter-board-goal = This is the goal. Drag or click two tiles to swap them, then press Solve.
enter-resume = You had made { $made } of { $all } moves. Press Solve to continue.
enter-as-entered = This is the cube as you entered it.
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
enter-heading = Enter your cube
welcome-heading = Solve any { $size }×{ $size } cube, one move at a time.
welcome-example = this example
welcome-enter = Enter my cube
welcome-enter-how = by camera or by hand
welcome-lesson = Take a lesson
welcome-steps = Find the best cross
welcome-review = Review CFOP or Roux
welcome-board = Magic Squares
enter-mode = How to enter the cube
enter-size = Size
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
enter-brush = Paint { $color }, { $count } of { $all } used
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
# For a cube with no fixed centre. $face is the letter of the face that is shown.
enter-face-reach =
    { $face ->
       *[F] Choose one face as the front and one as the top, and keep to them.
        [U] Start with the front towards you, and tip the top towards you.
        [D] Start with the front towards you, and tip the top away from you.
        [R] Start with the front towards you, and turn the whole cube to the left.
        [L] Start with the front towards you, and turn the whole cube to the right.
        [B] Start with the front towards you, and turn the whole cube to the left twice.
    } Pick a colour, then tap the stickers.
enter-face-previous = Previous face
enter-face-next = Next face
enter-face = The face in front of you
# The centres of the four faces round the enlarged one.
enter-neighbor-top = Above: the { $color } centre
enter-neighbor-right = To the right: the { $color } centre
enter-neighbor-bottom = Below: the { $color } centre
enter-neighbor-left = To the left: the { $color } centre
# On a cube with no fixed centre: the stickers that touch one side of the enlarged face. $colors is a list.
enter-touching =
    { $side ->
       *[top] Above, from the left
        [right] To the right, from the top
        [bottom] Below, from the left
        [left] To the left, from the top
    }: { $colors }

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
example-swapped-corners = Two corners swapped
example-flipped-edge = One edge flipped (OLL parity)
example-swapped-edges = Two edges swapped (PLL parity)
example-base = In order
example-three-moves = Three moves
example-classic = The classic sample
example-rows-swapped = Rows swapped
example-farthest = As far as can be

## Following a solution

follow-edit = Edit
follow-new-cube = New cube
follow-method = Method
# Shown under the length, if the user has entered no cube.
follow-example = for the example
follow-example-begun = This solves the example, not your cube. To finish entering yours, press Edit, then Face by face.
follow-shortest = the shortest possible
# Shown under the length. No solution has fewer than $moves moves.
follow-at-least = needs at least { $moves }
follow-written-solves = as written: they solve it
follow-written-fails = as written: they do not solve it
follow-wrong-moves = The moves that came with this cube do not solve it, so they are not used. You can mend them in Try it yourself.
follow-no-solution = No solution
follow-out-of-time = No solution was found in the time allowed. Allow more moves, or solve a smaller part of the cube.
follow-nothing-to-do = Nothing to do: the start is the goal already.
follow-shorter = Found a shorter solution, of length { $moves }.
follow-proved = Proved: the shortest solution has length { $moves }.
follow-use = Use it
follow-takes-back = You first take back the moves that you have made.
# Shown under the length of a solution that starts part of the way along.
follow-after = after move { NUMBER($made, useGrouping: 0) }
follow-restart = Start from the beginning
follow-earlier = Earlier solution
follow-earlier-place = Back to move { NUMBER($made, useGrouping: 0) }
lost-open = I am lost

## The names of the methods

method-written = As written
method-fewest = Quick
method-beginner = Beginner
method-cfop = CFOP
method-roux = Roux
method-step = Steps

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
settings-default-scheme = Use the usual colours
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
paste-placeholder = A scramble, such as R U F2 D', or { $count } stickers in any notation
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
paste-read-as-size = Read as a { $size }×{ $size }×{ $size }
paste-was-read-as-size = Read as { paste-layout }, for a { $size }×{ $size }×{ $size }.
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
paste-open-file = Open a file
file-unreadable = This file could not be read as text.
# Marks a row of the list that has the solver's own moves. $timed is yes or no.
paste-has-solve =
    { $timed ->
        [yes] timed moves
       *[no] with moves
    }
paste-last-list = The last list you pasted

## Try it yourself

try-open = Try it yourself
try-help = Drag the puzzle to turn it, or use the buttons or their letter keys.
# A switch beside the buttons that turn a 4×4×4.
try-wide = Two layers
try-wide-help = Turn two layers at once ({ $key })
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
# $found and $bound are numbers of moves.
try-found = Turnwise found { $found }.
try-best-known = Turnwise found { $found }; it needs at least { $bound }.

## Opening Face by face

face-by-face-open = Face by face

## Opening the scanner

scan-open = Scan my cube

## Opening a proof

proof-start = Prove the shortest
proof-open-tables = Data stored for proofs

## Opening the students' sections

students-open-how-found = How it was found
students-open-judge = Check a program for an online judge

## Lessons: stages
##
## Each stage of a method has a name and a goal. $first is the colour that is solved first, and $top is the opposite colour.

lesson-stage-hold = Get ready
lesson-goal-hold =
    { $size ->
        [2] Hold the cube with a { $first } sticker underneath.
       *[3] Hold the cube with { $first } underneath.
    }
lesson-stage-cross = Cross
lesson-goal-cross = Make the { $first } cross underneath, matching the side centres.
lesson-stage-first-layer = First layer
lesson-goal-first-layer =
    { $size ->
        [2] Put the four { $first } corners underneath, matching on the sides.
       *[3] Add the four { $first } corners.
    }
lesson-stage-two-layers = Two layers
lesson-goal-two-layers = Finish the two lower layers.
lesson-stage-top-cross = Top cross
lesson-goal-top-cross = Make the { $top } cross on top.
lesson-stage-top-face = Top face
lesson-goal-top-face = Make the whole top { $top }.
lesson-stage-top-corners = Top corners
lesson-goal-top-corners = Put the top corners in their homes.
lesson-stage-top-edges = Top edges
lesson-goal-top-edges = Put the top edges in their homes.
lesson-stage-oll = OLL
lesson-goal-oll = Make the whole top { $top }.
lesson-stage-pll = PLL
lesson-goal-pll = Put the top pieces in their homes.
lesson-stage-first-block = First block
lesson-goal-first-block = Build a block on the left, two layers high, with { $first } underneath.
lesson-stage-second-block = Second block
lesson-goal-second-block = Build the same block on the right, and keep the first.
lesson-stage-cmll = CMLL
lesson-goal-cmll = Put the top corners in their homes.
lesson-stage-last-six = Last six edges
lesson-goal-last-six = Finish by turning only the top and the layer between the blocks.

## Lessons: algorithms
##
## An algorithm with no message here is shown by its standard name, such as "OLL 27".

lesson-algorithm-right-hand = Right hand
lesson-algorithm-left-hand = Left hand
lesson-algorithm-edge-right = Edge to the right
lesson-algorithm-edge-left = Edge to the left
lesson-algorithm-edge-flip = Edge flip
lesson-algorithm-sune = Sune
lesson-algorithm-corner-swap = Corner swap
lesson-algorithm-edges-clockwise = Clockwise edges
lesson-algorithm-edges-anticlockwise = Anticlockwise edges

## Lessons: cases
##
## A case has up to four messages. Only the last is required.
##   -pattern   What to recognise, however the cube is turned. Without it, the lesson says where the step's piece is.
##   -line-up   How to turn the cube or its top before the algorithm.
##   -lined-up  In place of -line-up: a clause that is true after that turn, for lesson-turn-until and lesson-now.
##   -purpose   What the step's moves do.
## Numbered or lettered cases, such as oll-27, share the messages of their set.
##
##   $first, $top               the colour that is solved first, and the colour on top
##   $piece                     lesson-piece, or lesson-piece-pronoun if the piece has just been named
##   $color1, $color2, $color3  the piece's colours; the colour that is solved first comes first
##   $place                     where the piece is, as in lesson-piece-location
##   $position                  lesson-position
##   $size                      2 or 3: a 2×2×2 has no centres to name
##   $method                    beginner, cfop or roux: in Roux, only the left and right centres stay in place
##   $face                      the face with the sticker to look at: U, D, F, B, L or R
##   $algorithm                 the algorithm's name

lesson-case-hold-pattern =
    The { $first } centre is at the { $face ->
        [U] top
        [D] bottom
        [F] front
        [B] back
        [L] left
       *[R] right
    }.
lesson-case-hold-purpose =
    { $method ->
        [roux] Put it underneath. You will build a 1×2×3 block on the left, then one on the right. Dashes mark a piece's home.
       *[other] Put it underneath. Then pieces go home one by one: edges have two colours, corners three, and dashes mark their home.
    }

lesson-case-hold-corner-pattern = Start from the outlined corner, { $position }.
lesson-case-hold-corner-purpose = Put its { $first } underneath. It is then home, and its colours show where the others go. In later steps, dashes mark their homes.

lesson-case-hold-block-pattern = The outlined pieces already fit together.
lesson-case-hold-block-purpose = Hold them at the bottom left, with their { $first } underneath. The centres between left and right may lie anywhere.

lesson-case-cross-edge-purpose = Take { $piece } home, between the { $color1 } and { $color2 } centres.

lesson-case-cross-pattern = Find the four edges with { $first } on them.
lesson-case-cross-purpose = Take all four { $first } edges home together, each beside its own centre.

lesson-case-pair-purpose = Pair { $piece } with its edge, and put both between { $color2 } and { $color3 }.

lesson-case-square-pattern = The { lesson-piece-name } is { $position }.
lesson-case-square-purpose = Join { $piece } and the two outlined edges in a square round the { $color3 } centre.

lesson-case-block-pair-purpose = Pair { $piece } with its edge, and add both to the square.

lesson-case-orient-edges-pattern = The outlined stickers face sideways.
lesson-case-orient-edges-purpose = Orient the edges: make all the { $first } and { $top } on edges and centres face up or down.

lesson-case-side-edges-pattern = The edges are oriented.
lesson-case-side-edges-purpose = Finish the left and right sides: put the two outlined edges between their corners, and line up the top.

lesson-case-middle-slice-pattern = The left and right sides are finished.
lesson-case-middle-slice-purpose = Put the four edges and the centres of the middle layer in their homes.

lesson-case-corner-right-line-up =
    { $place ->
        [above-home] { lesson-bring-to-front }
       *[other] First bring it above its home, at the front.
    }
lesson-case-corner-right-purpose = The right-hand moves take { $piece } home.

lesson-case-corner-left-line-up = { lesson-case-corner-right-line-up }
lesson-case-corner-left-purpose = The left-hand moves take { $piece } home.

lesson-case-corner-up-line-up = { lesson-case-corner-right-line-up }
lesson-case-corner-up-purpose = Four moves, done three times, take { $piece } home.

lesson-case-corner-twisted-line-up = { lesson-bring-to-front }
lesson-case-corner-twisted-purpose = { lesson-lift-out }

lesson-case-corner-stuck-line-up = { lesson-bring-to-front }
lesson-case-corner-stuck-purpose = { lesson-lift-out }

lesson-case-edge-right-line-up = First put { $color1 } above the { $color1 } centre, at the front.
lesson-case-edge-right-purpose = These moves send { $piece } down to its home on the right.

lesson-case-edge-left-line-up = { lesson-case-edge-right-line-up }
lesson-case-edge-left-purpose = These moves send { $piece } down to its home on the left.

lesson-case-edge-flipped-line-up = { lesson-bring-to-front }
lesson-case-edge-flipped-purpose = { lesson-lift-out }

lesson-case-edge-stuck-line-up = { lesson-bring-to-front }
lesson-case-edge-stuck-purpose = { lesson-lift-out }

lesson-case-dot-pattern = No edge has { $top } on top: a dot.
lesson-case-dot-purpose = These moves make the dot into a hook.

lesson-case-hook-pattern = Two edges side by side have { $top } on top: a hook.
lesson-case-hook-lined-up = they are at the back and the left
lesson-case-hook-purpose = These moves make the hook into a line.

lesson-case-line-pattern = Two opposite edges have { $top } on top: a line.
lesson-case-line-lined-up = it runs from left to right
lesson-case-line-purpose = These moves make the line into a cross.

lesson-case-no-corners-pattern = No corner has { $top } on top.
lesson-case-no-corners-lined-up = the front left corner has { $top } facing left
lesson-case-no-corners-purpose = { lesson-twist-corners }

lesson-case-fish-pattern = One corner has { $top } on top: a fish.
lesson-case-fish-lined-up = that corner is at the front left
lesson-case-fish-purpose = { lesson-twist-corners }

lesson-case-two-corners-pattern = Two corners have { $top } on top.
lesson-case-two-corners-lined-up = the front left corner has { $top } facing you
lesson-case-two-corners-purpose = { lesson-twist-corners }

lesson-case-headlights-pattern = One side has two top corners of one colour: headlights.
lesson-case-headlights-lined-up =
    { $size ->
        [2] they are at the back and match the stickers below them
       *[3] they are at the back and match its centre
    }
lesson-case-headlights-purpose = These moves swap the two front corners.

lesson-case-no-headlights-pattern = No side has two top corners of one colour.
lesson-case-no-headlights-purpose = These moves swap two corners, so that one side has a matching pair.

lesson-case-edges-clockwise-pattern = One side is finished.
lesson-case-edges-clockwise-lined-up = it is at the back and the front edge belongs on the left
lesson-case-edges-clockwise-purpose = These moves send three edges clockwise.

lesson-case-edges-anticlockwise-pattern = { lesson-case-edges-clockwise-pattern }
lesson-case-edges-anticlockwise-lined-up = it is at the back and the front edge belongs on the right
lesson-case-edges-anticlockwise-purpose = These moves send three edges anticlockwise.

lesson-case-no-edges-pattern = No top edge is home.
lesson-case-no-edges-purpose = These moves send three edges round, to bring one home.

lesson-case-top-turn-pattern = The top corners are in the right order.
lesson-case-top-turn-purpose =
    { $size ->
        [2] Turn the top until they match the bottom layer.
       *[3]
            { $method ->
                [roux] Turn the top until they match the blocks.
               *[other] Turn the top until they match the centres.
            }
    }

lesson-case-oll-pattern = The outlined { $top } stickers make the pattern { $algorithm }.
lesson-case-oll-line-up = First turn it to where the algorithm starts.
lesson-case-oll-purpose = Bring all the { $top } to the top.

lesson-case-pll-pattern = The sides of the top layer make the pattern { $algorithm }.
lesson-case-pll-line-up = { lesson-case-oll-line-up }
lesson-case-pll-purpose = Put the top pieces in order.

lesson-case-cmll-pattern = The colours on the four top corners tell the case.
lesson-case-cmll-line-up = First turn the top to where the algorithm starts.
lesson-case-cmll-purpose = Put the top corners in order, with { $top } on top. The edges do not matter yet.

lesson-bring-to-front = First turn the whole cube to bring it to the front.
lesson-lift-out = These moves lift { $piece } out, to start afresh.
lesson-twist-corners = These moves twist three corners, to bring { $top } up.

## Lessons: pieces

lesson-piece-name =
    { $type ->
        [corner] { $color1 }, { $color2 } and { $color3 } corner
       *[edge] { $color1 } and { $color2 } edge
    }
# A piece, in the middle of a sentence.
lesson-piece = the { lesson-piece-name }
lesson-piece-pronoun = it
# $position is lesson-position. A piece's home is where it belongs. $face is the face that $color1 is on.
lesson-piece-location =
    The { lesson-piece-name } is { $position }{ $place ->
        [home] , in its home
        [turned] , in its home the wrong way round
        [above-home] , above its home
       *[other] { "" }
    }, with { $color1 } facing { $face ->
        [U] up
        [D] down
        [F] you
        [B] the back
        [L] left
       *[R] right
    }.
# On a 2×2×2, which has no centres to show a corner's home. $beside is one of the corner's side colours.
lesson-piece-beside = It belongs by the other { $first } and { $beside } corner.
# A corner, and the edge that belongs above it.
lesson-pair-location = The { lesson-piece-name } is { $position }, and its edge { $edgePosition }.
# $faces are the faces that a piece touches.
lesson-position =
    at the { $faces ->
        [UF] top front
        [UB] top back
        [UL] top left
        [UR] top right
        [DF] bottom front
        [DB] bottom back
        [DL] bottom left
        [DR] bottom right
        [FL] front left
        [FR] front right
        [BL] back left
        [BR] back right
        [UFL] top front left
        [UFR] top front right
        [UBL] top back left
        [UBR] top back right
        [DFL] bottom front left
        [DFR] bottom front right
        [DBL] bottom back left
       *[DBR] bottom back right
    }

## Lessons: a step's explanation

# $parts lists one or both of the next two messages. $clause is a case's -lined-up message.
lesson-turn-until = First turn { $parts } until { $clause }.
lesson-part-cube = the whole cube
lesson-part-top = the top
lesson-now = Now { $clause }.
lesson-keep-going = Keep going to the end, even if the cube looks mixed.
# Beside the name of an algorithm that is done several times in a row.
lesson-repetition = { $number } of { $total }
lesson-solved = Every stage is finished. The cube is solved!
lesson-undoing = These moves take back what went wrong, so that the finished stages are whole again.

## Lessons: the bar above the cube

lesson-numbered-stage = { $number }. { $name }
lesson-skip-previous-stage = Previous stage
lesson-skip-next-stage = Next stage
lesson-skip-previous-step = Previous lesson step
lesson-skip-next-step = Next lesson step
lesson-step-number = Step { $number } of { $total }
# Beside a picture of the cube at the end of the stage.
lesson-picture-label = Goal
lesson-upcoming-algorithm = Then “{ $algorithm }”

## Lessons: the panel and the printed pages

lesson-first-color = First colour
lesson-notation = U, D, F, B, L and R turn the top, bottom, front, back, left or right face clockwise, as you look at that face. ' is anticlockwise and 2 a half turn. x, y and z turn the whole cube as R, U and F do. A step's picture is from before all its moves; the dashes mark a piece's home.
lesson-wide-notation = w turns two layers. M, E and S turn the middle layer as L, D and F do.
lesson-algorithms = Algorithms

## Lessons: Try this step

attempt-check = Check
attempt-continue = Go on
attempt-on-track = Right so far.
attempt-step-done = Well done: that is the step.
attempt-outcome-reached = Well done: the stage is finished, your own way.
attempt-outcome-nearer = Good: the goal is nearer, and nothing is broken.
attempt-outcome-no-nearer = Nothing is broken, and the goal is no nearer yet. Go on turning, or undo.
# $count pieces of a finished stage are out of place: $piece and $others more.
attempt-broke-stage =
    { $count ->
        [0] That broke “{ $stage }”.
        [1] That broke “{ $stage }”: { $piece } is out of place.
       *[other] That broke “{ $stage }”: { $piece } is out of place, with { $others } more.
    } Go on turning, or undo.

## Part of the cube, or chosen moves

# The label of the menu of goals below.
steps-step = Step
# One of these four is above the pictures of the steps. Each should fit one line on a phone.
steps-choose = Pick a step. Play it to its end to add another.
steps-choose-next = Pick the next step. It keeps what is built.
steps-choose-to-keep = Pick a step to keep what you have built.
steps-choose-from =
    A step picked now starts { $made ->
        [0] from the beginning
       *[other] after move { NUMBER($made, useGrouping: 0) }
    }.
steps-mask-solved = Whole cube
steps-mask-cross = Cross
steps-mask-xcross = X-cross
steps-mask-xxcross = XX-cross
steps-mask-f2l = Two layers
steps-mask-oll = Two layers and OLL
steps-mask-eo = EO
steps-mask-eoline = EOLine
steps-mask-eocross = EO and cross
steps-mask-dr = Domino (DR)
steps-mask-block222 = 2×2×2 block
steps-mask-block123 = Roux first block
steps-mask-f2b = Two blocks
steps-mask-cmll = Blocks and CMLL
# In place of X-cross once a cross is built, and of Two blocks once the first is.
steps-addition-xcross = Add a pair
steps-addition-f2b = Second block
# The heading of its moves. $colors is review-pair-colors.
steps-pair = Pair: { $colors }
steps-painted-goal = A painted goal
steps-paint = Paint a goal
steps-more = More options
steps-paint-help = Press the stickers that do not matter. The others must end where they are shown.
steps-all-matter = All matter
steps-none-matter = None matter
steps-moves-allowed = Moves allowed
steps-all-moves = All
steps-moves-example = such as R U F2 M
steps-only-moves = Steps use only { $moves }
steps-allow-all = Allow all moves
steps-best-by-pair = Fewest moves for each pair
steps-best-by-color = Fewest moves, by the colour underneath
# In place of that, once something is built.
steps-best-keeping =
    Keeping what is built, by the colour { $by ->
       *[down] underneath
        [front] in front
    }
# How to hold the cube. Both variables are colours.
steps-holding = { $down } down, { $front } in front
# A solution's length, when the search ran out of time.
steps-at-least = { $moves }+
steps-length = Length of the solutions
steps-solutions = All shortest solutions
steps-longer-solutions =
    { $moves ->
        [one] One move
       *[other] { $moves } moves
    } longer than the shortest
steps-count-searching = { $count } so far…
steps-count-complete = { $count } in all
steps-count-stopped = { $count } found before the search stopped
steps-show-more = Show more

## Review a solve: the ways in

review-open = Review these moves
# Beside Solve, where there is little room.
review-open-short = Review
review-add-moves = Review my moves for this scramble
# It goes into the pasted text, so it must be a label that the core reads.
review-solution-label = Solution:
review-type-moves = Type or paste your moves under “{ review-solution-label }”.
review-paste-hint = To review a solve, paste its scramble and moves, a link to it, or a timer’s export.
review-label-hint = If a solve does not end solved, write “{ review-solution-label }” before its moves.
review-nothing = There are no moves to review yet.
review-ready = Press Review to see where this solve lost most.

## Review a solve: the stages
##
## $place is title or sentence. $count is how many pairs went in, and $numbers says which, as in "3 and 4".

review-stage-cross =
    { $place ->
        [sentence]
            { $count ->
                [0] the cross
                [1] the x-cross
               *[other] the cross with { $count } pairs
            }
       *[title]
            { $count ->
                [0] Cross
                [1] X-cross
                [2] XX-cross
               *[other] Cross + { $count }
            }
    }
review-stage-pair =
    { $place ->
        [sentence]
            { $count ->
                [1] pair
               *[other] pairs
            } { $numbers }
       *[title]
            { $count ->
                [1] Pair
               *[other] Pairs
            } { $numbers }
    }
review-stage-oll = OLL
review-stage-pll = PLL
review-stage-first-block =
    { $place ->
        [sentence] the first block
       *[title] First block
    }
review-stage-second-block =
    { $place ->
        [sentence] the second block
       *[title] Second block
    }
review-stage-cmll = CMLL
review-stage-last-six =
    { $place ->
        [sentence] the last six edges
       *[title] Last six edges
    }
# In the bar of stages. $name is the stage's whole name.
review-short =
    { $stage ->
        [pair] P{ $numbers }
        [first-block] FB
        [second-block] SB
        [last-six] LSE
       *[other] { $name }
    }

## Review a solve: the screen
##
## $stage is a stage's name. $duration, $paused and $wait are solve-time.

solve-time =
    { $minutes ->
        [0] { NUMBER($seconds, minimumFractionDigits: 2) } s
       *[other] { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 2) }
    }
review-waiting = Reviewing the solve…
review-failed = This solve could not be reviewed.
review-close = Close the review
review-lost-moves =
    You lost most moves on { $stage }: you took { $count }, and { $kind ->
        [algorithm] the algorithm takes { $best }
       *[other] { $best } would do
    }.
review-lost-none = No finished stage took more moves than the best shown.
review-no-stage = These moves finish no stage.
review-lost-time = You lost most time on { $stage }: you paused for { $paused } of its { $duration }.
review-slowest = You never paused. Most time went on { $stage }: { $duration }.
review-unsolved = The cube does not end solved, so the review stops at { $stage }.
review-example = Example solve
review-first = First colour: { $color }
review-count =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
# A smart cube logs a half turn as two quarter turns.
review-count-logged = { review-count }, logged as { $length } quarter turns
review-bad-times = its times do not fit its moves, and are left out
review-own = Review my own solve
review-another = Review another solve
review-bar = Stages
review-bar-seconds = Seconds
review-bar-moves = Moves
review-bar-pauses = pauses
review-bar-extra = extra moves
# Under the cube. $way is review-yours or review-best.
review-now = { $stage } · { $way }
review-way = { $name }: { review-count }
review-yours = Yours
review-best = Best
review-best-shortest = Shortest
review-best-faces = Shortest in face turns
review-best-among = Shortest with { $turns }
review-best-algorithm = Algorithm
review-best-unproved = Best found
review-pair-colors = { $one }–{ $other }
# $pairs lists review-pair-colors.
review-pairs =
    { $count ->
        [one] { $pairs }
       *[other] { $pairs }, at once
    }
review-with-pairs =
    { $count ->
        [one] the cross with the { $pairs } pair
       *[other] the cross with the { $pairs } pairs
    }
review-skipped = skipped
review-top-only = skipped: only the top needed turning
review-not-begun = not begun
review-not-finished = not finished
review-shorter = yours is shorter
review-pause = pause of
# After the stage's time, which includes this wait for its first turn.
review-wait = (first turn after { $wait })
review-waste = Cancel or merge:
# $becomes is the moves that do the same, or review-waste-nothing.
review-waste-run = { $moves } → { $becomes } (saves { $saves })
review-waste-nothing = nothing
# $run is review-waste-run.
review-waste-across = { $run }, from the end of { $stage }

## Connect a smart cube

smart-cube-open = Connect a smart cube
smart-cube-heading = Smart cube
smart-cube-no-bluetooth = This browser has no Web Bluetooth, so it cannot connect to a smart cube. Chrome and Edge have it on Windows, Mac, ChromeOS and Android. Safari lacks it, and so do Chrome and Edge on an iPhone or iPad.
smart-cube-insecure = Browsers allow Bluetooth only on a page whose address starts with https, so this one cannot connect to a smart cube.
smart-cube-other-ways = You can still scan your cube with the camera, enter it face by face, paint it, or paste its scramble.
smart-cube-back = Enter it another way
smart-cube-choose-how = Turn a face to wake your cube, and choose it in the browser’s list. Close any app that is connected to it.
smart-cube-makes = For GAN, Monster Go, MoYu, QiYi, GiiKER, GoCube, Rubik’s Connected and HEYKUBE.
smart-cube-choose = Choose my cube
smart-cube-failed-none-chosen = No cube was chosen.
smart-cube-failed-switched-off = Bluetooth is switched off, or this device has none.
smart-cube-failed-not-allowed = The browser did not open its list. Try again, or allow Bluetooth in this site’s settings.
smart-cube-failed-not-loaded = The code for smart cubes could not be loaded. Check your internet connection, and reload the page.
smart-cube-failed-unknown-model = Turnwise cannot read this model.
smart-cube-failed-out-of-reach = The cube could not be reached. It may be asleep, too far away, or connected to something else.
smart-cube-failed-silent = The cube was reached, but it did not tell its state. Turn a face, and try again.
# $name is the name that the cube gives itself.
smart-cube-connecting = Connecting to { $name }…
smart-cube-connected = Connected to { $name }
smart-cube-not-connected = Not connected to { $name }
smart-cube-mac-needed = { $name } can only be read with its MAC address, which this browser cannot find. You enter it once, and it stays on this device.
smart-cube-mac = MAC address
smart-cube-mac-invalid = A MAC address has 12 characters from 0–9 and A–F, such as AB:12:34:56:78:9A.
smart-cube-mac-wrong = The cube did not answer with this address. Check each character, and turn a face to keep the cube awake.
smart-cube-mac-in-browser = To find it, open this address in a new tab, press Start Scan, and look for the cube’s name:
smart-cube-mac-in-app = On macOS that list hides the real address. Find it with a Bluetooth scanner app on an Android phone.
smart-cube-connect = Connect
smart-cube-disconnect = Disconnect
smart-cube-dropped = The connection to your cube was lost. Turn a face to wake it, and the page will catch up.
smart-cube-if-wrong = A smart cube can lose track of its own state. If the page shows the wrong colours, tell it what your cube really looks like. If your cube is scrambled, scan or paint it first.
smart-cube-unsure = This cube tells only its turns, and not its state. Tell the page what your cube looks like now. If your cube is scrambled, scan or paint it first.
smart-cube-unsure-short = This cube does not tell its state, so the page may have it wrong.
smart-cube-tell = Set its state
smart-cube-is-solved = My cube is solved
smart-cube-is-pictured = My cube looks like the picture
smart-cube-differs = The picture is not your smart cube. Turn yours to match it, or show yours.
smart-cube-differs-until-turn = The picture is not your smart cube. Your next turn shows yours again.
smart-cube-show = Show mine
smart-cube-corrected = The page now follows your cube from this state.
smart-cube-take-back = Take it back
smart-cube-is-reported = Use the state that the cube reports
smart-cube-dropped-turns = The connection to your cube was lost. The page misses any turn that you make until it is back.
smart-cube-solve =
    { $missed ->
        [0] Solved in { $time }.
       *[other] Solved in about { $time }. Some turns were missed, and are filled in.
    }
smart-cube-review = Review

## Drill

drill-open = Drill OLL, PLL, CMLL
drill-heading = Drill
# $name is a case, such as "PLL T".
drill-one-case = Drill { $name }
drill-close = Close the drill
drill-back-to-cases = Back to the cases
drill-top-label = Colour of the last layer
drill-top = Top: { $color }
drill-sets = Set of cases
drill-all = All
drill-none = None
# Groups of OLL, by the shape that the edges make.
drill-group-dot = Dot
drill-group-hook = Hook
drill-group-line = Line
drill-group-cross = Cross
# Groups of PLL, by the corners that must change places.
drill-group-none = Edges only
drill-group-adjacent = Adjacent corners
drill-group-diagonal = Diagonal corners
drill-hint = Cases that are new, slow or missed come up more often.
drill-start =
    { $count ->
        [0] Pick cases to drill
        [one] Drill { $count } case
       *[other] Drill { $count } cases
    }
# A case that has no attempt yet.
drill-new = New
drill-misses = { $count } missed
drill-usual = Usually { $time }
drill-first = First attempt
drill-start-solved = Start with a solved cube
drill-scramble = Scramble
drill-task = Make these turns. Then time yourself on the top layer’s case.
drill-pad =
    { $state ->
        [armed] Let go to start
        [running] Tap or press any key to stop
       *[ready] Tap or press Space to start
    }
drill-pad-touch =
    { $state ->
        [armed] Let go to start
        [running] Tap to stop
       *[ready] Tap to start
    }
drill-smart-scramble = Scramble your smart cube
drill-smart-scrambled = Your cube is scrambled
drill-smart-solve = Solve the top layer’s case.
drill-smart-task = These turns start from your cube as it is now. Each disappears when you make it.
drill-pad-smart =
    { $state ->
        [scrambling] Waiting for the scramble
        [running] It stops when the case is solved
       *[ready] Your first turn starts the timer
    }
drill-cancel = Cancel
drill-algorithm = Algorithm
drill-outcome = How it went
drill-solved = Got it
drill-missed = Missed
drill-discard = Discard
drill-next = Next scramble
drill-check-solved = First check that your cube is solved
drill-finish-cube = First finish solving your cube

## Prove the shortest
##
## $time is a number with its unit, such as "3 minutes". $memory is proof-megabytes or proof-gigabytes.

proof-needs-tables = A proof needs data that this device works out once, and keeps.
proof-size-small = Small
proof-size-standard = Standard
proof-size-large = Large
proof-about-small = For short solutions only.
proof-about-standard = Minutes for most cubes.
proof-about-large = Several times faster.
proof-megabytes = { $size } MB
proof-gigabytes = { $size } GB
proof-cost-to-build = { $memory } memory, ~{ $time } to build
proof-cost-ready = { $memory } memory, ready now
proof-not-now = Not now
proof-other-tables = Other size
proof-tables-waiting = Waiting for another tab to finish with the data…
proof-tables-loading = Loading the data…
proof-tables-building = Working out the data…
proof-tables-saving = Saving the data…
proof-trying-length = Looking for a solution of { $moves } moves…
proof-paused = Paused
proof-time-left = About { $time } for this length
proof-time-likely = likely { $time } in all
# How many threads the search runs on.
proof-workers =
    { $count ->
        [one] { $count } processor core
       *[other] { $count } processor cores
    }
proof-pause = Pause proof
proof-resume = Resume proof
proof-stop = Stop
proof-rebuilt = The stored data was damaged or out of date, so it is worked out again.
proof-not-stored = The data could not be stored on this device. It lasts until this page closes.
proof-fewer-workers = There is not enough memory for every processor core, so the proof goes on with fewer.
proof-smaller-tables = There is not enough memory for that size, so the proof goes on with a smaller one.
proof-restarted = Part of the search stopped unexpectedly. The proof goes on from where it was.

## Settings: stored tables

tables-none = None yet. Proving the shortest solution makes it.
# $size is one of the proof-size- messages.
tables-name-htm = { $size }, for face turns
tables-name-qtm = { $size }, for quarter turns
tables-unfinished = unfinished
tables-delete = Delete
tables-delete-label = Delete: { $name }
tables-not-deleted = It could not be deleted. Clear this site's data in the browser's settings.

## Follow along: the voice

# The locale of the voice that reads aloud. Browsers list voices by region, not by script.
along-voice-locale = en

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
# For a cube without fixed centres, these replace scan-readiness-no-face and scan-readiness-seen-before.
scan-turn-side = Turn the whole cube to the left, to show its next side.
scan-turn-top = Tip the top towards the camera.
scan-turn-bottom = Tip it twice more, to show the bottom.
scan-alike = If a new face looks like an earlier one, press Capture.
scan-capture = Capture
scan-switch-camera = Switch camera
scan-use-photos = Use photos
scan-use-camera = Use the camera
scan-about-photos = Choose or drop a photo of each face here, all at once if you like. Pictures never leave this device.
scan-choose-photos = Choose photos
scan-finding-faces = Looking for the faces…
scan-photo = Your photo
scan-face-not-found = No face was found in picture { $face }. If it shows one face straight on, drag the grid onto it and its rings to the corners.
# $found and $size are 2, 3 or 4.
scan-face-other-size = Picture { $face } shows a { $found }×{ $found } face, but the cube’s are { $size }×{ $size }. Replace it, or drag the grid onto the right face.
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
scan-error-no-face = No face was found in “{ $file }”. Take the photo straight on, with your fingers off the stickers.
# $found and $size are 2, 3 or 4.
scan-error-other-size = This face is { $found }×{ $found }, but the cube’s are { $size }×{ $size }, so it was not taken.
scan-error-other-size-photo = “{ $file }” was left out: its face is { $found }×{ $found }, but the cube’s are { $size }×{ $size }.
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
scan-which-cube-held = These faces fit together in { $count } ways. Hold your cube so that its front matches the picture. Does way { $number } match on every side?
scan-next-cube = Another way
scan-mirror-question = Some cameras mirror their pictures. Hold your cube with the { $top } centre on top and the { $front } centre facing you. Which centre is on your right?
scan-mirror-question-corner = Some cameras mirror their pictures. Hold your cube so that its top right corner has { $top } on top and { $front } facing you. Which colour is on that corner’s right?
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
# These six are for scanning only one face.
scan-one-photo = Use a photo
scan-one-stop = Stop the camera
scan-one-show = Show the face to the camera, with your fingers off its stickers.
scan-one-reading = Reading the face…
# $color is the colour of the centre that was asked for.
scan-one-other-center = This centre does not look { $color }. Show that face, or press Capture if this is it.
scan-one-check-center = The centre did not look { $color }. Check that it was the right face.

## Face by face

face-by-face-heading = Face { $face } of 6
face-by-face-start = Hold the cube with any face towards you
face-by-face-start-hint = Any way up will do. Do not turn any layer until all six faces are done.
face-by-face-turn-left = Turn the whole cube to the left
face-by-face-turn-down = Tip the top of the cube towards you
# After a turn, these help the user check how they hold the cube. $color is a colour's name.
face-by-face-on-top = The { $color } centre is on top.
face-by-face-same-top = The same face stays on top.
face-by-face-now-left = The { $color } centre is now on your left.
face-by-face-now-bottom = The { $color } centre is now underneath.
# The same for a cube with no fixed centre. $face is the number of a face that has been entered.
face-by-face-face-on-top = Face { $face } is on top.
face-by-face-face-left = Face { $face }, which you just entered, is now on your left.
face-by-face-face-bottom = Face { $face }, which you just entered, is now underneath.
# The way to a face after Back, a reload or a fault, when the cube may be held any way.
face-by-face-match = Hold face { $face } towards you again
face-by-face-match-hint = Turn the whole cube until it matches the grid. If in doubt, match the colours around it too.
face-by-face-via = First hold face { $face } as in the picture
face-by-face-via-hint =
    Then { $turn ->
       *[left] turn the whole cube to the left
        [down] tip the top of the cube towards you
    }. Check the colours around the grid.
face-by-face-unfinished = You began a cube, and entered { $count } of its { $all } stickers.
face-by-face-resume = Go on with it
face-by-face-new-cube = Start a new cube
face-by-face-replay = Show the turn again
face-by-face-sticker = Row { $row }, column { $column }: { $color }
face-by-face-colors = Colour of the chosen sticker
# $key is a letter on the keyboard.
face-by-face-key = Key: { $key }
face-by-face-pick-color =
    Pick the colour of the outlined sticker: { $size ->
        [2] all four, row by row
       *[3] all nine, row by row, the centre too
        [4] all sixteen, row by row
    }.
face-by-face-refused-full = This face is full. Go on, or press a sticker to change it.
face-by-face-refused-unfinished = Some stickers on this face have no colour yet.
face-by-face-repeated-center = Face { $face } has the { $color } centre already. Check this centre, or turn to a face that you have not entered.
face-by-face-same-face = This looks like face { $number } again. If it is, enter a missing face in its place.
face-by-face-complete = Check this face against your cube, then go on.
face-by-face-too-many =
    More than { $size ->
        [2] four
       *[3] nine
        [4] sixteen
    } stickers are { $color }. One of them is wrong.
face-by-face-assembling = Putting the faces together…
# Any one of $count stickers may be the wrong one. They are shown in turn.
face-by-face-wrong-sticker =
    { $count ->
        [1] The faces fit together only if the outlined sticker is another colour. Check it on your cube.
       *[other] One of { $count } stickers seems wrong. Check the outlined one on your cube ({ $number } of { $count }), and pick its true colour.
    }
face-by-face-sticker-is-right = This sticker is right
face-by-face-no-cube = These faces do not fit together. Go back and check each one.
face-by-face-show-anyway = Show the cube as entered
face-by-face-choose-heading = Check your cube
face-by-face-choose = You may have turned the cube another way between faces. Hold face 1 towards you as you entered it, and press the picture that matches your cube.
face-by-face-choice = This is my cube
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

## I am lost

lost-heading = Find my cube
lost-show = Show the face with the { $color } centre.
lost-show-another = Now show the face with the { $color } centre.
# For a cube with no centre to name. $side is the side to show, as the cube was held for the first.
lost-show-side =
    { $side ->
        [F] Hold the cube any way, and show its front.
        [R] Turn the whole cube to the left, and show its next side.
        [B] Turn it to the left again, and show the third side.
       *[L] Turn it to the left again, and show the fourth side.
        [U] Tip the top towards you, and show it.
        [D] Tip it twice more the same way, and show the last face.
    }
# $last and $before are the numbers of the last two faces shown.
lost-hold-again =
    Hold face { $last } towards you again, with face { $before } { $last ->
        [5] underneath
       *[other] on your left
    }.
lost-check-face = Check face { $number } against your cube.
lost-repeated-face = This is face { $number } again. Clear it, and show one that you have not shown yet.
lost-any-way-up = Any way up will do.
lost-turn-no-layer = Do not turn any layer.
lost-clear = Clear
lost-pick-color = Pick the colour of the outlined sticker, row by row.
lost-next = Go on
lost-correct = Correct the face with the { $color } centre
lost-correct-numbered = Correct face { $number }
lost-searching = Looking for your cube…
lost-compare = Does every side look like this?
# $count is given as text.
lost-undecided = More than one cube has these faces. This is { $number } of { $count }.
lost-compare-outlined = The cubes differ in the outlined stickers. Is each of those exactly as on yours?
lost-compare-again = Show the cubes again
lost-face-by-face = Enter it face by face
lost-face-by-face-replace = Enter it face by face, replacing the cube that you began there
lost-yes = Yes, go on from here
lost-no = No
lost-no-cube = One of these six faces must have a wrong sticker. Press each one, and check it against your cube.
lost-wrong-color = A sticker that you gave as { $many } is probably { $few }. Press each face, and check it against your cube.
lost-too-many = You gave { $count } stickers as { $many }, but the cube has { $all }, and too few as { $few }. Press each face, and check it against your cube.
lost-face-twice = Faces { $first } and { $second } are the same face. Press one, clear it, and give the face that is missing.
lost-check-faces = Nothing fits so far. Go on, or press a face below to check it.
lost-solved = Your cube looks solved.
lost-as-expected = These faces look as they should.
lost-unexplained = No slip in the moves explains this cube, so it gets a new solution.
# What a move turns. Only the messages lost-mistake-… use it, as $part and $other.
lost-part =
    { $layers ->
       *[face] the { lost-side } face
        [wide] the two { lost-side } layers
        [three] the three { lost-side } layers
        [inner] the second layer from the { lost-side }
        [slice] the middle { $size ->
           *[3] layer
            [4] layers
        }
        [whole] the whole cube
    }
# A side is named by its centre, or else by where it was at that move.
lost-side =
    { $size ->
        [3] { $color }
       *[other] { face-side }
    }
lost-mistake-wrong-way = At move { $move } you turned { $part } the other way.
lost-mistake-quarter-for-half = At move { $move } you gave { $part } a quarter turn, not a half turn.
lost-mistake-made-twice = At move { $move } you turned { $part } twice as far.
lost-mistake-wrong-face = At move { $move } you turned { $other }, not { $part }.
lost-mistake-wrong-layers = { lost-mistake-wrong-face }
lost-mistake-left-out = You left out move { $move }, which turns { $part }.
lost-mistake-wrong-hold = From move { $move } on, you held the cube another way.
lost-mistake-behind = You have not made move { $move } yet.
lost-mistake-wrong-next-move = At move { $next } you made a wrong turn with { $other }.
lost-mistake-ahead = You have already made the moves up to move { $last }.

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
