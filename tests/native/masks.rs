//! Tests of `masks`.
