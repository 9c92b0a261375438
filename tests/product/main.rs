//! Tests of the product from outside, through its library and its command. One binary links faster than many.

mod alpha_beta;
mod alpha_beta_properties;
mod authoring;
mod bad_input;
mod boards;
mod chance;
mod commands;
mod courses;
mod cycles;
mod drawings;
mod exports;
mod families;
mod formats;
mod induction;
mod kernel_properties;
mod lecture_a;
mod lecture_b;
mod lessons;
mod project;
mod scripts;
mod sums;
mod support;
mod tree_properties;
mod typed_files;
mod worksheets;
mod writing;
