//! The search for any goal that a mask describes, with any set of moves.
