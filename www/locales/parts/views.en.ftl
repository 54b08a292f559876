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
