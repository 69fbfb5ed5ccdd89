//! `norimono serve` in a process of its own, and what it costs.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, Stdio};

pub struct Server {
    process: Child,
    pub address: SocketAddr,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&std::ffi::OsStr]) -> Self {
        let program = std::env::current_exe().unwrap().parent().unwrap().with_file_name("norimono");
        let mut command = Command::new(program);
        command.args(["serve", "--listen", "127.0.0.1:0"]).args(flags).env("NORIMONO_LOG", "warn");
        let mut process = command.stdout(Stdio::piped()).spawn().expect("norimono is built");
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: line.rsplit('/').next().unwrap().parse().unwrap() }
    }

    /// Its metrics at one moment, as a function that gives the value whose line starts so.
    pub fn metrics(&self) -> impl Fn(&str) -> f64 + use<> {
        let (mut stream, mut text) = (TcpStream::connect(self.address).unwrap(), String::new());
        stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut text).unwrap();
        move |name| {
            text.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok()).expect(name)
        }
    }

    /// Keeps all of its threads to the first core.
    pub fn pin(&self) {
        let mut taskset = Command::new("taskset");
        taskset
            .args(["--all-tasks", "--pid", "1", &self.process.id().to_string()])
            .stdout(Stdio::null());
        assert!(taskset.status().unwrap().success());
    }

    /// The processor time that it has had, in seconds. Linux counts it in hundredths.
    pub fn cpu_seconds(&self) -> f64 {
        let stat = self.read("stat");
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<f64>().unwrap() / 100.0).sum()
    }

    pub fn peak_megabytes(&self) -> f64 {
        let status = self.read("status");
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak.unwrap().trim().parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    fn read(&self, file: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.process.id())).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.process.kill());
    }
}
