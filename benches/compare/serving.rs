//! From saving a game to its new deck being served, beside a whole build.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::measure::{self, Bench, Reach};

pub fn after_an_edit(bench: &Bench) {
    bench.output(&["cp", "-r", &format!("{}/games", crate::ROOT), "course"].map(String::from).to_vec());
    let build = measure::median((0..3).map(|_| bench.time(&[bench.gamedeck("build course -o out")])));
    let mut server = bench
        .command(&bench.gamedeck("serve course --port 0"))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("serve starts");
    let line =
        BufReader::new(server.stdout.take().expect("its output")).lines().next().expect("its address").expect("text");
    let address = line.split('/').nth(2).expect("an address");
    // A lesson shows the first of these games, and so is drawn again too.
    for game in ["take-away", "chomp"] {
        let path = bench.path(&format!("course/{game}.toml"));
        let text = std::fs::read_to_string(&path).expect("the game");
        let edit = |number: usize| {
            let (began, mark) = (Instant::now(), format!("Edit {number}: "));
            std::fs::write(&path, text.replacen("title = { en = \"", &format!("title = {{ en = \"{mark}"), 1))
                .expect("a save");
            while !fetch(address, &format!("{game}.html")).contains(&mark) {
                assert!(began.elapsed().as_secs() < 60, "the edit never showed");
                std::thread::sleep(Duration::from_millis(10));
            }
            began.elapsed().as_secs_f64() * 1e3
        };
        let work = format!("`serve` after `{game}.toml` is edited, beside `build`");
        measure::report(&work, "ms", [measure::median((0..7).map(edit)), build], Reach::Better(5.0));
    }
    server.kill().and_then(|()| server.wait()).expect("serve stops");
}

fn fetch(address: &str, name: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(address).expect("serve listens"), String::new());
    write!(stream, "GET /{name} HTTP/1.0\r\n\r\n")
        .and_then(|()| stream.read_to_string(&mut answer))
        .expect("an answer");
    answer
}
