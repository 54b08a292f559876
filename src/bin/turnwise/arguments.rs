//! The commands and their options. The comments here are the text of `--help`.

use std::num::NonZero;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint};
use turnwise::cube::{Face, Layout, ReadOptions, Size, Sizes};
use turnwise::draw::{Colors, View};
use turnwise::judge::{DEFAULT_SEED, Judge};
use turnwise::method::{Method, ReviewMethod};
use turnwise::search::masks::{self, Hold, Mask, MoveSet};
use turnwise::search::{Faces, Metric, TableSize};

/// Solves the 2×2×2, 3×3×3 and 4×4×4 cubes and the Magic Squares board, and answers the online judges that set them.
#[derive(Debug, Parser)]
#[command(
    name = "turnwise",
    version,
    after_help = "\
Examples:
  turnwise board 26845731
  turnwise cube \"R U R' F2\" --optimal
  turnwise find \"R U R' F2\" --mask cross --all
  turnwise cubes scrambles.txt > solutions.txt
  turnwise cases hdu > in.txt && ./mine < in.txt | turnwise check hdu in.txt -

Exit status: 0 done, 1 a wrong answer from `check`, 2 bad input or usage."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Find the alphabetically first shortest moves to a Magic Squares board
    #[command(after_help = "\
Moves: A swaps the rows, B shifts both rows right, C turns the middle four clockwise.

Examples:
  turnwise board 2 6 8 4 5 7 3 1
  turnwise board 2684/1375 --start 87654321 --json")]
    Board(BoardArguments),
    /// Solve a cube, and prove the shortest solution if asked
    #[command(after_help = "\
Ctrl-C or SIGTERM during a search prints the best solution so far.
Tables are kept in your cache folder, or in the folder that TURNWISE_CACHE names.
Only the 3×3×3 has --goal, --moves, --metric qtm, larger --tables and more --threads.

Examples:
  turnwise cube \"R U R' F2\"
  turnwise cube \"Rw U R' Fw2\" --size 4
  turnwise cube \"R U R' F2\" --method beginner
  turnwise cube \"R U R' F2\" --moves \"R F D L B\"
  turnwise cube - --optimal --metric qtm < net.txt
  turnwise cube - --target-length 18 --time-ms 10000 < net.txt
  turnwise cube - --optimal --checkpoint proof.txt < net.txt")]
    Cube(CubeArguments),
    /// Solve a list of cubes on all cores, with one line of output for each
    #[command(after_help = "\
The lines come in the list's order. A bad cube gets a line that starts with `error:`,
the rest go on, and the exit status is 2. --time-ms is for each cube.
A list keeps to the 3×3×3, unless --size gives another size or `any`.

Examples:
  turnwise cubes scrambles.txt > solutions.txt
  turnwise cubes cstimer.json --size any
  turnwise cubes cstimer.csv --method cfop --json")]
    Cubes(ListArguments),
    /// Find the shortest ways to one step of a solve, or with chosen moves
    #[command(after_help = "\
Ctrl-C or SIGTERM prints what is found so far.

Examples:
  turnwise find \"R U R' F2 D L\" --mask cross --hold z2 --all --slack 1
  turnwise find \"R U R' U R U2 R'\" --moves \"<R,U>\" --count 5 --slack 6")]
    Find(Box<FindArguments>),
    /// Split a solve into its stages, and show the best that each one offered
    #[command(after_help = "\
Examples:
  turnwise review - < reconstruction.txt
  turnwise review \"R U2 R' U' R U' R'\" --moves \"R U R' U R U U R'\"")]
    Review(ReviewArguments),
    /// Print a picture of a cube as SVG
    #[command(after_help = "\
Examples:
  turnwise draw \"R U R' F2\" --view 3d --arrows F2 > cube.svg
  turnwise draw \"z2 R U2 R' U' R U' R'\" --view top --mask oll > sune.svg")]
    Draw(Box<DrawArguments>),
    /// Read a cube from a picture of each face, and print its stickers
    #[command(after_help = "\
The pictures may be in any order and any way up. If they are upright and in the order
URFDLB, the stickers keep that orientation. Doubts go to standard error.

Example:
  turnwise scan U.jpg R.jpg F.jpg D.jpg L.jpg B.jpg | turnwise cube -")]
    Scan {
        /// Six JPEG or PNG files
        #[arg(required = true, value_name = "PICTURE", value_hint = ValueHint::FilePath)]
        pictures: Vec<PathBuf>,
        #[command(flatten)]
        size: SizeArgument,
    },
    /// Print exactly what an online judge expects for an input
    #[command(after_help = "Example:\n  echo 2 6 8 4 5 7 3 1 | turnwise judge luogu")]
    Judge {
        /// The judge
        name: Judge,
        /// The input; `-` is standard input
        #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
        file: PathBuf,
    },
    /// Check a program's output for a judge's input, and say why it is wrong
    #[command(after_help = "\
Exits 0 if every answer is right, and 1 at the first wrong one.

Example:
  ./mine < in.txt | turnwise check zoj in.txt -")]
    Check {
        /// The judge
        name: Judge,
        /// The input; `-` is standard input
        #[arg(value_hint = ValueHint::FilePath)]
        input: PathBuf,
        /// The program's output; `-` is standard input
        #[arg(value_hint = ValueHint::FilePath)]
        output: PathBuf,
    },
    /// Write input for testing your own program, the edge cases first
    #[command(after_help = "\
For a judge that gives one case a run, each line is one run's input.
With a count of 1 the seed picks the case: 0 to 8 are the edges, the rest are random.

Example:
  turnwise cases sicily --count 1000 --seed 7 > in.txt")]
    Cases {
        /// The judge
        name: Judge,
        /// How many cases [default: 100, or 1 for a judge that gives one case a run]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=u64::from(u32::MAX)))]
        count: Option<u64>,
        /// The same seed always gives the same cases
        #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED.into())]
        seed: u64,
    },
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(turnwise completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Debug, Args)]
pub struct BoardArguments {
    /// The tiles 1 to 8 clockwise from the top left, or two rows as drawn; `-` is standard input
    #[arg(required = true)]
    pub goal: Vec<String>,
    /// The board to start from
    #[arg(long, value_name = "S", default_value = "12345678")]
    pub start: String,
    /// Print what the JavaScript function `solve_board` returns
    #[arg(long)]
    pub json: bool,
}

/// How a cube's text is read, and how its moves are counted.
#[derive(Debug, Args)]
pub struct Conventions {
    /// How moves are counted: R2 is one move in htm, and two in qtm
    #[arg(long, value_name = "M", default_value = "htm", value_parser = one_of::<Metric>(Metric::NAMES))]
    pub metric: Metric,
    /// net, moves, or an order of the faces such as URFDLB [default: detected]
    #[arg(long, value_name = "L")]
    pub layout: Option<Layout>,
}

/// `--size`, for every command that has it.
#[derive(Clone, Copy, Debug, Args)]
pub struct SizeArgument {
    /// How many layers the cube has [default: what the input shows; 3 for bare moves and for a list]
    #[arg(long, value_name = "N", value_parser = sizes())]
    size: Option<Sizes>,
}

impl SizeArgument {
    /// The size, if the argument names one.
    pub fn only(self) -> Option<Size> {
        self.with_layout(None).size()
    }

    /// The options for reading a text.
    pub fn with_layout(self, layout: Option<Layout>) -> ReadOptions {
        ReadOptions { layout, sizes: self.size.unwrap_or_default() }
    }
}

/// What `cube` and `cubes` share.
#[derive(Debug, Args)]
pub struct SolveArguments {
    #[command(flatten)]
    pub size: SizeArgument,
    #[command(flatten)]
    pub conventions: Conventions,
    /// The cube to reach [default: solved]
    #[arg(long, value_name = "G")]
    pub goal: Option<String>,
    /// Five faces, such as "R F D L B", for a robot that cannot turn the sixth [default: all six]
    #[arg(long, value_name = "M", value_parser = faces)]
    pub moves: Option<Faces>,
    /// Go on until the shortest solution is proved
    #[arg(long, group = "aim")]
    pub optimal: bool,
    /// Stop at the first solution this short; 0 improves it for all of --time-ms [default: 20, or 30 in qtm; with five faces 23 or 33; on a 4×4×4 one round of its search]
    #[arg(long, value_name = "N", group = "aim")]
    pub target_length: Option<u32>,
    /// Larger tables search faster; they are built once and cached [default: small, or what a proof needs]
    #[arg(long, value_name = "T", value_parser = one_of::<TableSize>(TableSize::NAMES))]
    pub tables: Option<TableSize>,
    /// If the target is not met after this many milliseconds, print the best so far [default: 1000, or no limit with --optimal]
    #[arg(long, value_name = "N")]
    pub time_ms: Option<u64>,
    /// Solve in stages, as people do
    #[arg(long, value_name = "M", value_parser = one_of::<Method>(Method::NAMES))]
    #[arg(conflicts_with_all = ["metric", "goal", "moves", "aim", "tables", "time_ms"])]
    pub method: Option<Method>,
    /// The face that --method solves first [default: U]
    #[arg(long, value_name = "F", requires = "method", value_parser = face())]
    pub first: Option<Face>,
    /// Print what the JavaScript function `solve_cube` returns, or with --method `solve_in_stages`
    #[arg(long)]
    pub json: bool,
}

impl SolveArguments {
    pub fn read_options(&self) -> ReadOptions {
        self.size.with_layout(self.conventions.layout)
    }
}

#[derive(Debug, Args)]
pub struct CubeArguments {
    /// 24, 54 or 96 stickers in any layout, or the moves that scramble a solved cube; `-` is standard input
    #[arg(required = true)]
    pub text: Vec<String>,
    #[command(flatten)]
    pub solve: SolveArguments,
    /// Go on from this file if it exists, and keep in it what the search establishes
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "method")]
    pub checkpoint: Option<PathBuf>,
    /// The threads for a proof [default: one for each core]
    #[arg(long, value_name = "N", requires = "aim", conflicts_with = "method")]
    pub threads: Option<NonZero<u8>>,
}

#[derive(Debug, Args)]
pub struct ListArguments {
    /// A cube on each line, or a timer's export; `-` is standard input
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    #[command(flatten)]
    pub solve: SolveArguments,
    /// How many cubes are solved at a time [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZero<u8>>,
}

#[derive(Debug, Args)]
pub struct FindArguments {
    /// 54 stickers in any layout, or the moves that scramble a solved cube; `-` is standard input
    #[arg(required = true)]
    pub text: Vec<String>,
    /// The goal: a name such as cross, xcross or eo, or 54 symbols with `-` for what does not matter [default: solved]
    #[arg(long, value_name = "K", allow_hyphen_values = true)]
    pub mask: Option<Mask>,
    /// The turns allowed, such as "R U2 M" or "<R,U>" [default: the six faces]
    #[arg(long, value_name = "M")]
    pub moves: Option<MoveSet>,
    /// Rotations made first, such as "z2 y"; all else is about the cube as it is then held
    #[arg(long, value_name = "H")]
    pub hold: Option<Hold>,
    /// Another mask that must hold at the end, such as the step before; it may be given more than once
    #[arg(long, value_name = "K", allow_hyphen_values = true)]
    pub keep: Vec<Mask>,
    /// Rotations after which the centres have the masks' colours, if slice turns have moved them [default: as --hold]
    #[arg(long, value_name = "H")]
    pub color_hold: Option<Hold>,
    /// At most this many solutions, up to 10000
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=masks::Options::MAX_SOLUTIONS as i64))]
    pub count: u16,
    /// Every solution, up to 10000
    #[arg(long, conflicts_with = "count")]
    pub all: bool,
    /// Also solutions up to this many moves longer than the shortest
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=i64::from(masks::Options::MAX_SLACK)))]
    pub slack: u8,
    /// After this many milliseconds, print what is proved [default: 10000]
    #[arg(long, value_name = "N")]
    pub time_ms: Option<u64>,
    /// The megabytes that the tables of a mask or of chosen moves may take [default: 64]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=2000))]
    pub memory_mb: Option<u16>,
    /// For a solved cube with all six faces; they are built once and cached [default: small, then the largest cached]
    #[arg(long, value_name = "T", value_parser = one_of::<TableSize>(TableSize::NAMES))]
    pub tables: Option<TableSize>,
    #[command(flatten)]
    pub conventions: Conventions,
    /// Print what the JavaScript function `find_solutions` returns
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct ReviewArguments {
    /// A reconstruction or its link, or any text of a cube if there is --moves; `-` is standard input
    #[arg(required = true)]
    pub text: Vec<String>,
    /// The solve's moves, in place of any in TEXT; `-` is standard input
    #[arg(long, value_name = "M")]
    pub moves: Option<String>,
    /// The solve's method [default: detected]
    #[arg(long, value_name = "M", value_parser = one_of::<ReviewMethod>(ReviewMethod::NAMES))]
    pub method: Option<ReviewMethod>,
    /// The order of the faces, such as URFDLB, or `net` or `moves` [default: detected]
    #[arg(long, value_name = "L")]
    pub layout: Option<Layout>,
    /// Print what the JavaScript function `review_solve` returns
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct DrawArguments {
    /// 24, 54 or 96 stickers in any layout, facelets with `?` for grey, or the moves that scramble a solved cube; `-` is standard input
    #[arg(required = true)]
    pub text: Vec<String>,
    /// All six faces, three of them in perspective, or the top layer from above
    #[arg(long, value_name = "V", default_value = "net", value_parser = one_of::<View>(View::NAMES))]
    pub view: View,
    /// Grey what does not matter to a goal: a name such as cross, f2l or oll, or 54 symbols with `-` for grey
    #[arg(long, value_name = "K", allow_hyphen_values = true)]
    pub mask: Option<Mask>,
    /// A move to show, or `pieces` for where the top pieces must go
    #[arg(long, value_name = "A")]
    pub arrows: Option<String>,
    /// Six hex colours in the order URFDLB, such as "#ff0,#f80,#0a0,#fff,#d00,#00f" [default: those that TEXT names, or the usual ones]
    #[arg(long, value_name = "C")]
    pub colors: Option<Colors>,
    /// Give each colour a symbol, for printing in black and white
    #[arg(long)]
    pub marks: bool,
    #[command(flatten)]
    pub size: SizeArgument,
    /// net, moves, or an order of the faces such as URFDLB [default: detected]
    #[arg(long, value_name = "L")]
    pub layout: Option<Layout>,
}

/// A value that is one of these names, which help and completions then list.
fn one_of<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: std::error::Error + Send + Sync> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

fn sizes() -> impl TypedValueParser<Value = Sizes> {
    PossibleValuesParser::new(["2", "3", "4", "any"])
        .map(|name| name.parse().ok().and_then(Size::with_layers).map_or(Sizes::Any, Sizes::Only))
}

fn face() -> impl TypedValueParser<Value = Face> {
    one_of::<char>(&["U", "R", "F", "D", "L", "B"])
        .try_map(|letter| Face::from_letter(letter).ok_or("not a face"))
}

fn faces(text: &str) -> Result<Faces, String> {
    let faces = text.parse::<MoveSet>().map_err(|error| error.to_string())?.faces();
    faces.ok_or_else(|| {
        "Give five or six faces, such as \"R F D L B\". For other moves, use `turnwise find`.".into()
    })
}
