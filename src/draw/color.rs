//! The colours of a picture. Only hex colours are taken, so nothing else from outside can get into the SVG.

use std::fmt;
use std::str::FromStr;

use super::error::OptionError;
use crate::cube::Color;
use crate::text::excerpt;

pub const PLASTIC: &str = "#15161a";
/// A thin line round the plastic, which sets it off from a dark background.
pub const RIM: &str = "#5a5e66";
/// The outline of a sticker, in a hue that no usual sticker has.
pub const OUTLINE: &str = "#e9a6ff";

/// A CSS hex colour of 3, 4, 6 or 8 digits. It is displayed as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HexColor {
    text: String,
    rgb: [u8; 3],
    alpha: Option<u8>,
}

impl HexColor {
    /// For a sticker that is unknown, or does not matter.
    pub(super) fn grey() -> HexColor {
        HexColor::new([0x74, 0x78, 0x80], None)
    }

    pub(super) fn usual(color: Color) -> HexColor {
        let rgb: u32 = [0xffffff, 0xd92b2b, 0x1faa59, 0xffd817, 0xff8a1c, 0x1f63d6][color as usize];
        let [_, rgb @ ..] = rgb.to_be_bytes();
        HexColor::new(rgb, None)
    }

    /// The colour under a light of this strength, from 0 to 1.
    pub(super) fn lit(&self, light: f64) -> HexColor {
        HexColor::new(self.rgb.map(|channel| (f64::from(channel) * light).round() as u8), self.alpha)
    }

    /// Black or white, whichever has more contrast with this colour.
    pub(super) fn ink(&self) -> &'static str {
        let [red, green, blue] = self.rgb.map(|channel| (f64::from(channel) / 255.0).powf(2.2));
        if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 { "#000" } else { "#fff" }
    }

    fn new(rgb: [u8; 3], alpha: Option<u8>) -> HexColor {
        let digits: Vec<String> = rgb.iter().chain(&alpha).map(|channel| format!("{channel:02x}")).collect();
        HexColor { text: format!("#{}", digits.concat()), rgb, alpha }
    }
}

impl FromStr for HexColor {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<HexColor, OptionError> {
        let digits: Option<Vec<u8>> = text
            .strip_prefix('#')
            .and_then(|digits| digits.chars().map(|each| Some(each.to_digit(16)? as u8)).collect());
        let channels: Vec<u8> = match digits {
            Some(digits) if matches!(digits.len(), 3 | 4) => digits.iter().map(|digit| digit * 17).collect(),
            Some(digits) if matches!(digits.len(), 6 | 8) => {
                digits.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect()
            }
            _ => return Err(OptionError::NotAHexColor { text: excerpt(text) }),
        };
        let rgb = [channels[0], channels[1], channels[2]];
        Ok(HexColor { text: text.into(), rgb, alpha: channels.get(3).copied() })
    }
}

impl fmt::Display for HexColor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// A colour for each letter of `URFDLB`. It parses from six hex colours, with commas or spaces between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colors(pub [HexColor; 6]);

impl Colors {
    /// Reads a list of colours.
    ///
    /// # Errors
    /// Unless it is six hex colours.
    pub fn from_list<'a>(list: impl IntoIterator<Item = &'a str>) -> Result<Colors, OptionError> {
        let colors = list.into_iter().map(str::parse).collect::<Result<Vec<HexColor>, _>>()?;
        let count = colors.len();
        colors.try_into().map(Colors).map_err(|_| OptionError::NotSixColors { count })
    }
}

impl FromStr for Colors {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Colors, OptionError> {
        Colors::from_list(text.split(',').flat_map(str::split_whitespace))
    }
}
