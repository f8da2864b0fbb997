use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::{command, knobel};

struct Server {
    child: Child,
    host: String,
    _cache: tempfile::TempDir,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl Server {
    fn start() -> Self {
        Self::start_as(|command| command)
    }

    fn start_as(wrap: fn(Command) -> Command) -> Self {
        let cache = tempfile::tempdir().unwrap();
        let arguments = "serve --port 0 --no-open --json --threads 1 --time-limit 60";
        let mut command = wrap(command(arguments, cache.path()));
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { child, host: line.split('/').nth(2).unwrap().to_owned(), _cache: cache }
    }

    /// HTTP/1.0, so that a reply is not cut into chunks and ends with the connection.
    fn send(&self, target: &str, headers: &str, body: &str) -> BufReader<TcpStream> {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        // A refusal may come before the whole body is sent.
        let _ = write!(
            stream,
            "{target} HTTP/1.0\r\n{headers}\r\nContent-Type: application/json\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        BufReader::new(stream)
    }

    fn begin(&self, request: &Value) -> BufReader<TcpStream> {
        self.send("POST /api/run", &format!("Host: {}", self.host), &request.to_string())
    }

    fn get(&self, path: &str) -> String {
        whole(self.send(&format!("GET {path}"), &format!("Host: {}", self.host), ""))
    }

    fn running(&self) -> u64 {
        last(&self.get("/api/status"))["running"].as_u64().unwrap()
    }
}

fn whole(mut reply: impl Read) -> String {
    let mut bytes = Vec::new();
    let _ = reply.read_to_end(&mut bytes);
    String::from_utf8(bytes).unwrap()
}

fn last(reply: &str) -> Value {
    serde_json::from_str(reply.lines().last().unwrap()).unwrap()
}

#[test]
fn the_page_comes_with_its_policy_and_nothing_else_is_served() {
    let server = Server::start();
    let page = server.get("/");
    assert!(
        page.contains("<!doctype html>")
            && page.contains("content-security-policy: default-src 'self'")
    );
    assert!(server.get("/missing.js").starts_with("HTTP/1.0 404"));
    assert_eq!(last(&server.get("/api/games")).as_array().unwrap().len(), knobel::GAMES.len());
}

#[test]
fn another_host_or_origin_is_refused() {
    let server = Server::start();
    let port = server.host.split(':').nth(1).unwrap();
    for (headers, status) in [
        (format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}"), 200),
        (format!("Host: example.test:{port}"), 403),
        ("Host: localhost:1".to_owned(), 403),
        (format!("Host: localhost:{port}\r\nOrigin: http://example.test"), 403),
        (format!("Host: localhost:{port}\r\nOrigin: null"), 403),
    ] {
        assert!(
            whole(server.send("GET /api/games", &headers, ""))
                .starts_with(&format!("HTTP/1.0 {status}")),
            "{headers}"
        );
    }
}

#[test]
fn requests_and_replies_are_capped() {
    let server = Server::start();
    let ask =
        |position: String| {
            whole(server.begin(
                &json!({"game": "hanoi", "verb": "solve", "position": position, "take": "all"}),
            ))
        };
    assert_eq!(last(&ask("64".to_owned()))["answer"]["moves"].as_array().unwrap().len(), 10_000);
    assert!(ask("A".repeat(2 << 20)).starts_with("HTTP/1.0 413"));
    assert_eq!(last(&ask("ABX".to_owned()))["type"], "error");
}

#[test]
fn the_page_is_told_of_settings_in_plain_words() {
    let server = Server::start();
    let solve = |position: &str, goal: &str| {
        let request = json!({"game": "tiles", "verb": "solve", "position": position, "goal": goal});
        last(&whole(server.begin(&request)))
    };
    let reply = solve("2 1 3/4 5 6/7 8 0", "1 2 3/4 5 6/7 8 0");
    assert!(reply["answer"]["reason"].as_str().unwrap().ends_with("try goal “spiral”"), "{reply}");
    let error = solve("1 2/3 0", "1 2/x 0");
    assert!(error["message"].as_str().unwrap().starts_with("“goal”: "), "{error}");
    assert_eq!(
        json!([error["type"], error["kind"], error["setting"], error["place"]]),
        json!(["error", "input", "goal", {"row": 2, "column": 1}])
    );
    let catalog = last(&server.get("/api/games")).to_string();
    assert!(catalog.contains("“all”") && !catalog.contains('`') && !catalog.contains(" --"));
}

#[test]
fn long_searches_are_capped_block_nothing_and_stop_when_their_caller_leaves() {
    let server = Server::start();
    let position = knobel("tiles random 8x8 --seed 1", "").out;
    let endless = json!({"game": "tiles", "verb": "solve", "position": position});
    let mut replies: Vec<_> = (0..3).map(|_| server.begin(&endless).lines()).collect();
    for reply in &mut replies {
        // Ten reports take longer than a search may run without a permit.
        assert_eq!(
            reply.filter(|line| line.as_ref().unwrap().contains("\"progress\"")).take(10).count(),
            10
        );
    }
    assert_eq!(
        last(&whole(server.begin(&json!({"game": "nim", "verb": "solve", "position": "1"}))))["answer"]
            ["status"],
        "loss"
    );
    assert!(
        last(&whole(server.begin(&endless)))["message"]
            .as_str()
            .unwrap()
            .contains("3 long searches")
    );

    drop(replies);
    let stopped = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        server.running() == 0
    });
    assert!(stopped);
}

#[cfg(target_os = "linux")]
#[test]
fn many_requests_at_once_stay_within_the_address_space() {
    let server = Server::start_as(|command| crate::inherited::with_ulimit("-d 60000", &command));
    let count = json!({"game": "peg", "verb": "count", "position": "wiegleb"});
    let replies: Vec<_> = (0..32).map(|_| server.begin(&count)).collect();
    for reply in replies.into_iter().map(|reply| last(&whole(reply))) {
        assert!(reply["answer"]["limit"] == "memory" || reply["type"] == "error", "{reply}");
    }
    assert_eq!(last(&server.get("/api/games")).as_array().unwrap().len(), knobel::GAMES.len());
}

#[test]
fn a_busy_port_is_named() {
    let server = Server::start();
    let port = server.host.split(':').nth(1).unwrap();
    let ran = knobel(&format!("serve --no-open --port {port}"), "");
    assert_eq!(ran.code, 4);
    assert!(ran.err.contains(&format!("port {port} is in use")));
}
