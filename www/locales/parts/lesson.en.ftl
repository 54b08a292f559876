## Lessons: stages
##
## Each stage of a method has a name and a goal. $first is the colour that is solved first, and $top is the opposite colour.

lesson-stage-hold = Get ready
lesson-goal-hold = Hold the cube with { $first } underneath.
lesson-stage-cross = Cross
lesson-goal-cross = Make the { $first } cross underneath, matching the side centres.
lesson-stage-first-layer = First layer
lesson-goal-first-layer = Add the four { $first } corners.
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
lesson-case-hold-purpose = Put it underneath. Then pieces go home one by one: edges have two colours, corners three, and dashes mark their home.

lesson-case-cross-edge-purpose = Take { $piece } home, between the { $color1 } and { $color2 } centres.

lesson-case-cross-pattern = Find the four edges with { $first } on them.
lesson-case-cross-purpose = Take all four { $first } edges home together, each beside its own centre.

lesson-case-pair-purpose = Pair { $piece } with its edge, and put both between { $color2 } and { $color3 }.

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
lesson-case-headlights-lined-up = they are at the back and match its centre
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
lesson-case-top-turn-purpose = Turn the top until they match the centres.

lesson-case-oll-pattern = The outlined { $top } stickers make the pattern { $algorithm }.
lesson-case-oll-line-up = First turn it to where the algorithm starts.
lesson-case-oll-purpose = Bring all the { $top } to the top.

lesson-case-pll-pattern = The sides of the top layer make the pattern { $algorithm }.
lesson-case-pll-line-up = { lesson-case-oll-line-up }
lesson-case-pll-purpose = Put the top pieces in order.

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

## Lessons: the bar above the cube

lesson-numbered-stage = { $number }. { $name }
lesson-skip-previous-stage = Previous stage
lesson-skip-next-stage = Next stage
lesson-skip-previous-step = Previous lesson step
lesson-skip-next-step = Next lesson step
lesson-step-number = Step { $number } of { $total }
# Beside a picture of the cube at the end of the stage.
lesson-picture-label = Goal
lesson-upcoming-algorithm = Then: { $algorithm }

## Lessons: the panel and the printed pages

lesson-first-color = First colour
lesson-notation = U, D, F, B, L and R turn the top, bottom, front, back, left or right face clockwise, as you look at that face. ' is anticlockwise and 2 a half turn. x, y and z turn the whole cube as R, U and F do. A step's picture is from before all its moves; the dashes mark a piece's home.
lesson-wide-notation = w turns two layers. M, E and S turn the middle layer as L, D and F do.
lesson-algorithms = Algorithms

## Lessons: Try this step

attempt-moves = Your moves
attempt-check = Check
attempt-reveal = Show the moves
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
steps-mask-solved = Whole cube
steps-mask-cross = Cross
steps-mask-xcross = X-cross
steps-mask-f2l = First two layers
steps-mask-oll = First two layers and OLL
steps-mask-eo = Edge orientation (EO)
steps-mask-eocross = EO and cross
steps-mask-dr = Domino reduction (DR)
steps-mask-block222 = 2×2×2 block
steps-mask-block123 = 1×2×3 block
steps-painted-goal = A painted goal
steps-paint = Paint a goal
steps-paint-help = Press the stickers that do not matter. The others must end where they are shown.
steps-all-matter = All matter
steps-none-matter = None matter
steps-moves-allowed = Moves allowed
steps-all-moves = All
steps-moves-example = such as R U F2 M
steps-best-by-color = Best for each colour
# How to hold the cube. Both variables are colours.
steps-holding = { $down } down, { $front } in front
# A solution's length, when the search ran out of time.
steps-at-least = { $moves } or more
steps-solutions = All shortest solutions
steps-count-searching = { $count } so far…
steps-count-complete = { $count } in all
steps-count-stopped = { $count } found before the search stopped
steps-show-more = Show more

## Prove the shortest
##
## $time is a number with its unit, such as "3 minutes". $memory is proof-megabytes or proof-gigabytes.

proof-needs-tables = A proof needs look-up tables, built once on this device.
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
proof-other-tables = Other tables
proof-tables-waiting = Waiting for another tab to finish with the tables…
proof-tables-loading = Loading the tables…
proof-tables-building = Building the tables…
proof-tables-saving = Saving the tables…
proof-trying-length = Trying every solution of length { $moves }…
proof-paused = Paused
proof-time-left = About { $time } for this length
proof-time-likely = likely { $time } in all
# How many threads the search runs on.
proof-workers =
    { $count ->
        [one] { $count } worker
       *[other] { $count } workers
    }
proof-pause = Pause proof
proof-resume = Resume proof
proof-stop = Stop
proof-rebuilt = The stored tables were damaged or out of date, so they are built again.
proof-not-stored = The tables could not be stored on this device. They last until this page closes.
proof-fewer-workers = There is not enough memory for every worker, so the proof goes on with fewer.
proof-smaller-tables = There is not enough memory for those tables, so the proof goes on with smaller ones.
proof-restarted = A worker stopped unexpectedly. The proof goes on from where it was.

## Settings: stored tables

tables-none = None yet. Proving the shortest solution builds them.
# $size is one of the proof-size- messages.
tables-name-htm = { $size }, for face turns
tables-name-qtm = { $size }, for quarter turns
tables-unfinished = unfinished
tables-delete = Delete
tables-delete-label = Delete: { $name }
tables-not-deleted = The tables could not be deleted. Clear this site's data in the browser's settings.

## Follow along: the voice

# The locale of the voice that reads aloud. Browsers list voices by region, not by script.
along-voice-locale = en
