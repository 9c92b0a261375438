//! Tests of the product from outside, through its library and its command. One binary links faster than many.

mod alpha_beta;
mod alpha_beta_properties;
mod bad_input;
mod boards;
mod chance;
mod commands;
mod drawings;
mod kernel_properties;
mod lecture_a;
mod lecture_b;
mod project;
mod support;
mod tree_properties;
mod typed_files;
mod writing;
