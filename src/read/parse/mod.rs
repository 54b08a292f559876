pub mod alphabet;
pub mod link;
pub mod moves;
pub mod pieces;
pub mod solution;
pub mod stickers;
