//! From pixels to a cube.
