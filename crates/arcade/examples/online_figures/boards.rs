//! World records at a size: one board with very many entries, asked and added to while rooms play.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant};

use norimono_boards::{Board, Fingerprint, Proof};
use norimono_race::Race;
use norimono_server::Database;
use norimono_sim::{Bot, Game, Options, Rng, Run, Setup, Skill, seconds};
use norimono_store::Table;

use crate::crowd::Crowd;
use crate::server::Server;

const ROOMS: u32 = 4;
const RUNS: u32 = 2000;
const REQUESTS: usize = 2000;
/// Besides the large board, there are this many that a hundred players are all on.
const SMALL_BOARDS: u32 = 500;

fn setup() -> Setup<Race> {
    Setup::new(Options::mode("time-trial").with_extra("class", "formula")).unwrap()
}

fn secret(player: u32) -> String {
    format!("{player:064x}")
}

/// A tenth of the large board is one tie, and the rest is spread over half a minute. So that it fits a
/// disk, these entries have one hash each and no real replay.
fn fill(database: &Database, board: &Board, entries: u32) {
    let mut rng = Rng::new(1, 0);
    let mut enter = |player, board: Board| {
        let spread = 45_000 + rng.below(15_000) + rng.below(15_000);
        let result = if rng.below(10) == 0 { 60_000 } else { spread.into() };
        let fingerprint = Fingerprint::of(&format!("{player} {}", board.name), result, &[]);
        let proof = Proof {
            board,
            result,
            aided: rng.below(3) == 0,
            witnessed: false,
            seat: 0,
            fingerprint,
            replay: vec![0; 16],
        };
        database.enter(&secret(player), &proof).map(drop)
    };
    for first in (0..entries + RUNS).step_by(20_000) {
        let batch = || {
            for player in first..(entries + RUNS).min(first + 20_000) {
                database.name(&secret(player), &format!("P{player}"))?;
                (player < entries).then(|| enter(player, board.clone())).transpose()?;
                for number in 0..if player < 100 { SMALL_BOARDS } else { 0 } {
                    enter(player, Board { name: format!("small-{number}"), ..board.clone() })?;
                }
            }
            Ok(())
        };
        database.write(batch).unwrap();
    }
}

/// A minute's time trial by a bot that now and then lets go, so that no two are alike.
fn time_trial(hands: u32) -> Vec<u8> {
    let (mut run, mut rng) = (Run::new(setup()), Rng::new(hands.into(), 1));
    let mut bot = <Race as Game>::Bot::new(run.game(), 0, Skill::Hard, hands.into());
    for _ in 0..seconds(60.0) {
        let controls = bot.controls(run.game());
        run.step(&[if rng.below(24) == 0 { controls.with_movement(0.0, 0.0) } else { controls }]);
    }
    run.replay().to_bytes()
}

/// Each request is from an address of its own, as a crowd's would be.
struct Client<'a>(&'a Server, ureq::Agent);

impl<'a> Client<'a> {
    fn new(server: &'a Server) -> Self {
        Self(
            server,
            ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into(),
        )
    }

    fn ask(&self, path: &str, upload: Option<(u32, &[u8])>) -> bool {
        static ADDRESSES: AtomicU32 = AtomicU32::new(0);
        let address =
            std::net::Ipv4Addr::from_bits(11 << 24 | ADDRESSES.fetch_add(1, Ordering::Relaxed));
        let (player, body) = upload.unwrap_or_default();
        let request = ureq::http::Request::builder()
            .method(if upload.is_some() { "POST" } else { "GET" })
            .uri(format!("http://{}/{path}", self.0.address))
            .header("x-forwarded-for", address.to_string())
            .header("authorization", format!("Bearer {}", secret(player)));
        let mut response = self.1.run(request.body(body).unwrap()).unwrap();
        response.body_mut().read_to_vec().is_ok() && response.status().is_success()
    }
}

fn time_requests(server: &Server, board: &str, entries: u32) {
    let (client, mut rng) = (Client::new(server), Rng::new(2, 0));
    let paths: [(&str, &dyn Fn(u32) -> String); 6] = [
        ("a rank, with its neighbours", &|it| format!("api/boards/{board}?around={it}&limit=11")),
        ("a page of 50, anywhere", &|it| {
            format!("api/boards/{board}?after={}_{it}", 45_000 + it % 30_000)
        }),
        ("one without aids, in the tie", &|it| {
            format!("api/boards/{board}?unaided=true&after=60000_{it}")
        }),
        ("a board's web page", &|it| format!("boards/{board}?around={it}")),
        ("a player's, with 50 ranks", &|it| format!("players/{}", 1 + it % 100)),
        ("a list of 50 boards", &|it| format!("boards?kind=setup&skip={}", it % 450)),
    ];
    for (what, path) in paths {
        let mut times = Vec::from_iter((0..REQUESTS).map(|_| {
            let (path, began) = (path(1 + rng.below(entries)), Instant::now());
            assert!(client.ask(&path, None), "{path}");
            began.elapsed()
        }));
        times.sort();
        println!(
            "{what}: median {:.1?}, 99th percentile {:.1?}",
            times[REQUESTS / 2],
            times[REQUESTS * 99 / 100]
        );
    }
}

fn time_checks(server: &Server, runs: &[Vec<u8>], first_player: u32) {
    let (next, taken, began) = (AtomicU32::new(0), AtomicU32::new(0), Instant::now());
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                let client = Client::new(server);
                while let Some((index, run)) = Some(next.fetch_add(1, Ordering::Relaxed))
                    .and_then(|it| Some((it, runs.get(it as usize)?)))
                {
                    taken.fetch_add(
                        client.ask("api/entries", Some((first_player + index, run))).into(),
                        Ordering::Relaxed,
                    );
                }
            });
        }
    });
    let (taken, kilobytes) = (taken.into_inner(), runs[0].len() / 1000);
    println!(
        "{taken} of {RUNS} runs of {kilobytes} kB checked and stored: {:.0} a second",
        f64::from(taken) / began.elapsed().as_secs_f64()
    );
}

pub fn measure(entries: u32) {
    let (folder, setup) = (tempfile::tempdir().unwrap(), setup());
    let board =
        Board::of(&Table::of(&setup), setup.mode(), setup.mode().measure, &setup.options.level);
    fill(&Database::create(folder.path(), u64::MAX).unwrap(), &board, entries);
    let runs = Vec::from_iter((0..RUNS).map(time_trial));

    let server = Server::with(&["--data".as_ref(), folder.path().as_os_str()]);
    let (mut crowd, is_over) = (Crowd::gather(&server, ROOMS), AtomicBool::new(false));
    server.pin();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Ordering::Relaxed) {
                crowd.play(Duration::from_secs(1))
            }
        });
        time_requests(&server, &board.name, entries);
        time_checks(&server, &runs, entries);
        is_over.store(true, Ordering::Relaxed);
    });
    let metric = server.metrics();
    let ticks = metric("norimono_seal_delay_seconds_count");
    for seconds in ["0.004", "0.008", "0.017"] {
        let late =
            ticks - metric(&format!("norimono_seal_delay_seconds_bucket{{le=\"{seconds}\"}}"));
        println!(
            "{late} of {ticks} ticks in {} rooms were sealed over {seconds} s after they were due",
            metric("norimono_games")
        );
    }
    println!("{:.0} MB at the peak", server.peak_megabytes());
}
