//! Tests of `pasted`.
