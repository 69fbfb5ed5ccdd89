//! Measures online play through real sockets on loopback. `docs/online.md` and `docs/server.md` have its figures.
//!
//! ```text
//! cargo build --release && cargo run --release --example online_figures -- WHAT
//!
//! link RTT_MS JITTER_MS   sixteen in a race for a minute, of whom one freezes
//! join MINUTES            how long it takes to join such a race that far in
//! crowd ROOMS             what that many full rooms cost the server (Linux)
//! boards ENTRIES          ranks, pages and checks with that many on one board, beside four full rooms (Linux)
//! ```

mod boards;
mod crowd;
mod link;
mod relay;
mod server;
mod socket;

fn main() {
    let words = Vec::from_iter(std::env::args().skip(1));
    let numbers = Vec::from_iter(words.iter().skip(1).filter_map(|word| word.parse::<u32>().ok()));
    match (words.first().map(String::as_str), &numbers[..]) {
        (Some("link"), &[rtt_ms, jitter_ms]) => link::measure(rtt_ms, jitter_ms),
        (Some("join"), &[minutes]) => link::join(minutes),
        (Some("crowd"), &[rooms]) => crowd::measure(rooms),
        (Some("boards"), &[entries]) => boards::measure(entries),
        _ => eprintln!("say: link RTT_MS JITTER_MS, join MINUTES, crowd ROOMS or boards ENTRIES"),
    }
}
