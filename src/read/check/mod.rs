pub mod legal;
