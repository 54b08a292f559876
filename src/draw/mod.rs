//! Draws a cube as SVG text, with no script, font, style or outside reference.
//!
//! ```
//! use turnwise::draw::{Options, View, draw_cube};
//!
//! let options = Options { view: View::Top, mask: "oll".parse()?, ..Default::default() };
//! let svg = draw_cube("R U2 R' U' R U' R'", &options)?;
//! assert_eq!(svg.matches("data-sticker").count(), 21);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `input` reads the text, and `scene` decides what each sticker and each face shows. `flat` and `solid` lay that out,
//! with `overlay` for what goes over the stickers. Lengths are in stickers. The layouts take the size from the scene.

mod arrows;
mod color;
mod error;
mod flat;
mod input;
mod marks;
mod options;
mod overlay;
mod scene;
mod solid;
mod svg;

pub use color::{Colors, HexColor};
pub use error::{DrawError, OptionError};
pub use options::{Options, View};

/// Draws the cube in `text`, which is anything that [`cube::read`](crate::cube::read) reads, or 24, 54 or 96 of `URFDLB?-`.
/// The cube may be impossible, and its centres may have moved. `?` and `-` are grey.
///
/// # Errors
/// If the text cannot be read, or the options are out of range or do not go together.
pub fn draw_cube(text: &str, options: &Options) -> Result<String, DrawError> {
    let cube = input::InputCube::read(text, options.read)?;
    let scene = scene::Scene::new(&cube, options.check(cube.letters.size())?, options);
    Ok(match options.view {
        View::Net => flat::net(&scene),
        View::Top => flat::top(&scene),
        View::Solid => solid::cube(&scene, options),
    })
}
