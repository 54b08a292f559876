//! Opens a photo, turned as its EXIF data says.

use std::io::{Cursor, Read};
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, ImageResult, Limits};
use turnwise::scan::Picture;

use crate::failure::Failure;
use crate::streams;

const MAX_FILE_MB: u64 = 100;

pub fn open(path: &Path) -> Result<Picture, Failure> {
    let failure = |cause: String| Failure::BadInput(format!("Cannot read {}: {cause}.", path.display()));
    let (mut bytes, limit) = (Vec::new(), MAX_FILE_MB * 1_000_000);
    streams::open(path)?
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| failure(error.to_string()))?;
    if bytes.len() as u64 > limit {
        return Err(failure(format!("it is larger than {MAX_FILE_MB} MB")));
    }
    let image = decode(&bytes).map_err(|error| match error {
        ImageError::Unsupported(_) => failure("it is not a JPEG or a PNG that Turnwise can open".into()),
        ImageError::Limits(_) => failure("it has too many pixels".into()),
        _ => failure(format!("the picture is damaged ({})", error.to_string().trim())),
    })?;
    let pixels = image.into_rgba8();
    let picture = Picture::from_rgba(&pixels, pixels.width() as usize, pixels.height() as usize);
    Ok(picture.expect("an RGBA image has four bytes for each pixel"))
}

fn decode(bytes: &[u8]) -> ImageResult<DynamicImage> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    // A small file can claim any size, and `from_decoder` does not check it.
    Limits::default().reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}
