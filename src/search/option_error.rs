//! The error for an unknown metric or table size.

/// A name that is not one of an option's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionError {
    /// Not a [`Metric`](super::Metric).
    #[error("The metric must be htm or qtm.")]
    Metric,
    /// Not a [`TableSize`](super::TableSize).
    #[error("The tables must be small, standard or large.")]
    Tables,
}
