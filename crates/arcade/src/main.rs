//! The `norimono` program.

fn main() {}
