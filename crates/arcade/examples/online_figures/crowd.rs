//! Many full rooms at once. So that one thread can be all of the players, none predicts: each
//! presses what a bot pressed in the same race beforehand.

use std::time::{Duration, Instant};

use norimono::Arcade;
use norimono_net::protocol::{Hello, Order, ToClient, ToServer, decode, encode};
use norimono_net::{Code, Programme, Received, Socket, version};
use norimono_race::Race;
use norimono_sim::{Options, Run, Setup, Skill, Ticks, seconds};

use crate::server::Server;
use crate::socket::PolledSocket;

const MEASURED: Duration = Duration::from_secs(60);
/// How far ahead of the sealed ticks a player presses.
const LEAD: Ticks = 8;

struct Player {
    socket: PolledSocket,
    code: Option<Code>,
    seat: Option<u8>,
    sealed: Ticks,
    pressed: Ticks,
}

impl Player {
    fn send(&mut self, message: ToServer) {
        self.socket.send(encode(&message));
    }

    fn listen(&mut self) {
        while let Some(received) = self.socket.receive() {
            let Received::Message(bytes) = received else { panic!("a socket has closed") };
            match decode(&bytes).unwrap() {
                ToClient::Welcome(ticket) => self.code = Some(ticket.code),
                ToClient::Game { number, seat, .. } => {
                    self.seat = seat;
                    self.send(ToServer::Loaded(number));
                }
                ToClient::Ticks(chunk) => self.sealed += chunk.ticks,
                ToClient::Refused(refusal) => panic!("{refusal:?}"),
                _ => {}
            }
        }
    }

    /// One message of presses in each frame, and five pings a second, as a client sends.
    fn frame(&mut self, frame: u32, script: &Run<Race>) {
        self.listen();
        if frame.is_multiple_of(12) {
            self.send(ToServer::Ping { sent_ms: frame.into(), rtt_ms: 1 });
        }
        let Some(seat) = self.seat else { return };
        let (first, end) = (
            self.pressed,
            (self.pressed + 1).clamp(self.sealed + LEAD - 2, self.sealed + LEAD + 2),
        );
        if end > first {
            let controls =
                (first..end).map(|tick| script.row(tick)[usize::from(seat)].to_bytes()).collect();
            self.send(ToServer::Press { game: 1, first, controls });
            self.pressed = end;
        }
    }
}

/// Full rooms whose races have begun.
pub struct Crowd {
    players: Vec<Player>,
    script: Run<Race>,
}

impl Crowd {
    pub fn gather(server: &Server, rooms: u32) -> Self {
        let options = Options::mode("race").with_extra("cars", 16).with_extra("laps", 20);
        let mut script =
            Run::with_bots(Setup::new(options.clone().with_players(16)).unwrap(), Skill::Hard);
        script.play_out(seconds(120.0));
        let mut programme = Programme::new("race", &options);
        programme.seed = Some(options.seed);

        let version = version(&Arcade::new().catalogue().rulebooks());
        let mut players: Vec<Player> = Vec::new();
        for index in 0..16 * rooms {
            let code = players.last().and_then(|last| last.code).filter(|_| index % 16 > 0);
            let socket = PolledSocket::open(server.address, index);
            let player =
                players.push_mut(Player { socket, code: None, seat: None, sealed: 0, pressed: 0 });
            player.socket.send(encode(&Hello::new(version, code, "")));
            while player.code.is_none() {
                player.listen();
            }
        }
        for host in players.iter_mut().step_by(16) {
            host.send(ToServer::Order(Order::Choose(programme.clone(), None)));
            host.send(ToServer::Order(Order::Start));
        }

        let mut crowd = Self { players, script };
        crowd.play(Duration::from_secs(5));
        crowd
    }

    /// Plays on for a time. The script lasts two minutes in all.
    pub fn play(&mut self, time: Duration) {
        let began = Instant::now();
        for frame in (0..).take_while(|_| began.elapsed() < time) {
            std::thread::sleep(
                (Duration::from_secs(frame.into()) / 60).saturating_sub(began.elapsed()),
            );
            self.players
                .iter_mut()
                .zip(frame..)
                .for_each(|(player, frame)| player.frame(frame, &self.script));
        }
    }
}

pub fn measure(rooms: u32) {
    let server = Server::start();
    let mut crowd = Crowd::gather(&server, rooms);
    let (cpu_seconds, sent) = (server.cpu_seconds(), server.metrics()("norimono_sent_bytes_total"));
    crowd.play(MEASURED);
    let cores = (server.cpu_seconds() - cpu_seconds) / MEASURED.as_secs_f64();
    let metric = server.metrics();
    let megabits = (metric("norimono_sent_bytes_total") - sent) * 8e-6 / MEASURED.as_secs_f64();
    println!("{} players in {} games", metric("norimono_members"), metric("norimono_games"));
    println!(
        "{cores:.2} of a core, {:.0} MB at the peak, {megabits:.1} Mbit/s out before headers",
        server.peak_megabytes()
    );
    for seconds in ["0.004", "0.008", "0.017"] {
        let within = metric(&format!("norimono_seal_delay_seconds_bucket{{le=\"{seconds}\"}}"));
        println!(
            "{:.2}% of ticks sealed within {seconds} s",
            100.0 * within / metric("norimono_seal_delay_seconds_count")
        );
    }
}
