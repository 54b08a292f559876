//! The commands and their options. The comments here are the text of `--help`.

use std::num::NonZero;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint};
use turnwise::cube::Layout;
use turnwise::judge::{DEFAULT_SEED, Judge};
use turnwise::search::{Metric, TableSize};

/// Solves the 3×3×3 cube and the Magic Squares board, and answers the online judges that set them.
#[derive(Debug, Parser)]
#[command(
    name = "turnwise",
    version,
    after_help = "\
Examples:
  turnwise board 26845731
  turnwise cube \"R U R' F2\" --optimal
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
    /// Solve a 3×3×3 cube, and prove the shortest solution if asked
    #[command(after_help = "\
Ctrl-C or SIGTERM during a search prints the best solution so far.
Tables are kept in your cache folder, or in the folder that TURNWISE_CACHE names.

Examples:
  turnwise cube \"R U R' F2\"
  turnwise cube - --optimal --metric qtm < net.txt
  turnwise cube - --target-length 18 --time-ms 10000 < net.txt
  turnwise cube - --optimal --checkpoint proof.txt < net.txt")]
    Cube(CubeArguments),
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

#[derive(Debug, Args)]
pub struct CubeArguments {
    /// 54 stickers in any layout, or the moves that scramble a solved cube; `-` is standard input
    #[arg(required = true)]
    pub text: Vec<String>,
    /// How moves are counted: R2 is one move in htm, and two in qtm
    #[arg(long, value_name = "M", default_value = "htm")]
    #[arg(value_parser = PossibleValuesParser::new(["htm", "qtm"]).try_map(|name| name.parse::<Metric>()))]
    pub metric: Metric,
    /// The cube to reach [default: solved]
    #[arg(long, value_name = "G")]
    pub goal: Option<String>,
    /// net, moves, or an order of the faces such as URFDLB [default: detected]
    #[arg(long, value_name = "L")]
    pub layout: Option<Layout>,
    /// Go on until the shortest solution is proved
    #[arg(long, group = "aim")]
    pub optimal: bool,
    /// Stop at the first solution this short; 0 improves it for all of --time-ms [default: 20, or 30 in qtm]
    #[arg(long, value_name = "N", group = "aim")]
    pub target_length: Option<u32>,
    /// Go on from this file if it exists, and keep in it what the search establishes
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub checkpoint: Option<PathBuf>,
    /// Larger tables search faster; they are built once and cached [default: small, or what a proof needs]
    #[arg(long, value_name = "T")]
    #[arg(value_parser = PossibleValuesParser::new(["small", "standard", "large"]).try_map(|name| name.parse::<TableSize>()))]
    pub tables: Option<TableSize>,
    /// If the target is not met after this many milliseconds, print the best so far [default: 1000, or no limit with --optimal]
    #[arg(long, value_name = "N")]
    pub time_ms: Option<u64>,
    /// The threads for a proof [default: one for each core]
    #[arg(long, value_name = "N", requires = "aim")]
    pub threads: Option<NonZero<u8>>,
    /// Print what the JavaScript function `solve_cube` returns
    #[arg(long)]
    pub json: bool,
}
