//! Rebuilds the binary when a file that is built into it is added or changed.

fn main() {
    println!("cargo::rerun-if-changed=games");
    println!("cargo::rerun-if-changed=templates");
}
