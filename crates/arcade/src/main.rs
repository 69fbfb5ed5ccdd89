//! The `norimono` program.

fn main() -> std::process::ExitCode {
    norimono::Arcade::new().run()
}
