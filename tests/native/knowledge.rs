//! Tests of `knowledge`.
