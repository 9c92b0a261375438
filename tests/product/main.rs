//! Tests of the product from outside, through its library and its command. One binary links faster than many.

mod bad_input;
mod commands;
mod drawings;
mod kernel_properties;
mod lecture_a;
mod lecture_b;
mod support;
mod tree_properties;
mod typed_files;
mod writing;
