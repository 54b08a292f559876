//! Ways that people solve the cube: stages, cases and algorithms, as data.
