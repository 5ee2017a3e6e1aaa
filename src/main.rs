//! The entry point of the `tromino` binary. The implementation is in the library.

fn main() -> std::process::ExitCode {
    tromino::main()
}
