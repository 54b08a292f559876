//! The names of stages, cases and algorithms. They are public contract: add, never rename. `Display` writes each as
//! the package does. "Right", "front" and so on are as the cube is held once a step has lined it up.

use std::fmt;

use serde::Serialize;

/// A stage, named after what it finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StageName {
    /// The first colour's centre is down. On a 2×2×2, a corner has that colour facing down.
    Hold,
    /// The four bottom edges.
    Cross,
    /// The bottom layer.
    FirstLayer,
    /// The bottom and middle layers.
    TwoLayers,
    /// The top edges show the top colour.
    TopCross,
    /// The top face is one colour.
    TopFace,
    /// The top corners are home, which solves a 2×2×2.
    TopCorners,
    /// The top edges are home: the cube is solved.
    TopEdges,
    /// The top face is one colour, in one algorithm.
    Oll,
    /// The cube is solved, in one algorithm.
    Pll,
    /// A 1×2×3 block at the bottom left.
    FirstBlock,
    /// The matching block at the bottom right.
    SecondBlock,
    /// The top corners are home, in one algorithm.
    Cmll,
    /// The last six edges and the centres between the blocks are home: the cube is solved.
    LastSix,
}

/// The name of a stage in a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ReviewedStageName {
    /// One or more pairs of the first two layers go in.
    Pair,
    /// A whole stage of the method's lesson.
    #[serde(untagged)]
    Whole(StageName),
}

/// What a step recognises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Case {
    /// A case that is described in words.
    Basic(BasicCase),
    /// A case that cubers know by number or name.
    LastLayer(LastLayerCase),
}

/// A case that is described in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BasicCase {
    /// The first colour's centre is not down.
    Hold,
    /// The corner that a 2×2×2's first layer is built round does not have the first colour facing down.
    HoldCorner,
    /// A block, or a square of one, is built but is not at the bottom left.
    HoldBlock,
    /// An edge of the cross is not home.
    CrossEdge,
    /// The whole cross, at once.
    Cross,
    /// A bottom corner and the middle edge that belongs on it.
    Pair,
    /// A bottom corner is above its home at the front right, with the first colour facing right.
    CornerRight,
    /// A bottom corner is above its home at the front left, with the first colour facing left.
    CornerLeft,
    /// A bottom corner is above its home, with the first colour facing up.
    CornerUp,
    /// A bottom corner is in its own slot, twisted. The step lifts it to the top.
    CornerTwisted,
    /// A bottom corner is in the wrong slot. The step lifts it to the top.
    CornerStuck,
    /// A middle edge is on top, matches the front centre, and belongs on the right.
    EdgeRight,
    /// A middle edge is on top, matches the front centre, and belongs on the left.
    EdgeLeft,
    /// A middle edge is in its own slot, flipped. The step lifts it to the top.
    EdgeFlipped,
    /// A middle edge is in the wrong slot. The step lifts it to the top.
    EdgeStuck,
    /// No top edge shows the top colour on top.
    Dot,
    /// The back and left edges show the top colour on top.
    Hook,
    /// The left and right edges show the top colour on top.
    Line,
    /// No corner shows the top colour on top. The front left one shows it on the left.
    NoCorners,
    /// Only the front left corner shows the top colour on top.
    Fish,
    /// Two corners show the top colour on top. The front left one shows it on the front.
    TwoCorners,
    /// The two back corners are home, and the front ones exchanged.
    Headlights,
    /// No side has two top corners of one colour.
    NoHeadlights,
    /// The back is finished, and the front edge belongs on the left.
    EdgesClockwise,
    /// The back is finished, and the front edge belongs on the right.
    EdgesAnticlockwise,
    /// None of the four top edges is home.
    NoEdges,
    /// A turn of the top finishes the stage.
    TopTurn,
    /// A bottom corner and the two edges that join it to the left or right centre.
    Square,
    /// The corner and edge that make a square into a block.
    BlockPair,
    /// The top or bottom colour faces sideways on some of the last six edges, or on the centres.
    OrientEdges,
    /// The top left and top right edges, which go between their corners.
    SideEdges,
    /// Only the layer between the blocks is left.
    MiddleSlice,
}

/// `oll-1` to `oll-57`; `pll-` and one of the 21 usual names, such as `pll-T` and `pll-Ua`; or `cmll-`, a set and the
/// case's name in it, such as `cmll-Pi-right-bar`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LastLayerCase(
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "`oll-${number}` | `pll-${`${'A' | 'J' | 'N' | 'R' | 'U'}${'a' | 'b'}` \
            | `G${'a' | 'b' | 'c' | 'd'}` | 'E' | 'F' | 'H' | 'T' | 'V' | 'Y' | 'Z'}` \
            | `cmll-${'O' | 'H' | 'Pi' | 'U' | 'T' | 'S' | 'AS' | 'L'}-${string}`")
    )]
    pub(super) &'static str,
);

/// The name of an algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Algorithm {
    /// One of the beginner's.
    Basic(BasicAlgorithm),
    /// One that is named after the case that it solves.
    LastLayer(LastLayerCase),
}

/// An algorithm of the beginner's method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BasicAlgorithm {
    /// Exchanges the front right corners.
    RightHand,
    /// Exchanges the front left corners.
    LeftHand,
    /// Takes the top front edge down to the right.
    EdgeRight,
    /// Takes the top front edge down to the left.
    EdgeLeft,
    /// Flips two top edges.
    EdgeFlip,
    /// Twists three top corners.
    Sune,
    /// Exchanges the two top front corners.
    CornerSwap,
    /// Sends three top edges round clockwise.
    EdgesClockwise,
    /// Sends three top edges round anticlockwise.
    EdgesAnticlockwise,
}

impl fmt::Display for StageName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for ReviewedStageName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for LastLayerCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
