//! `clew web`. It hands out the page's files, and nothing else: the engine runs in the browser.
//!
//! `httparse` reads requests, and the loop around it is ours. `tiny_http` would buffer a request's
//! head without limit, and has no timeout for a silent client.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use anyhow::{Context, ensure};
use include_dir::{Dir, File, include_dir};

use crate::output::{Exit, Files, report_note};

type Site = &'static Dir<'static>;

/// It has no `site` until `scripts/build-web` has run, so a build needs nothing but Rust.
static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

/// This is generous, since a browser sends the cookies of every local server to this one too.
const LONGEST_HEAD: usize = 64 << 10;
const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The port, or 0 for any that is free. A browser keeps a saved game for each port
    #[arg(long, value_name = "N", default_value_t = 8181)]
    port: u16,
}

pub(crate) fn run(Args { port }: Args) -> anyhow::Result<Exit> {
    listen(port, &PAGE)
}

fn listen(port: u16, site: Site) -> anyhow::Result<Exit> {
    ensure!(
        site.contains("site/index.html"),
        "this clew was built without the web page; to add it, run this in the source tree:\n  \
         scripts/build-web && cargo install --path crates/cli --locked"
    );
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port} (--port chooses another)"))?;
    if Files::print(&format!("http://{}/\n", listener.local_addr()?))?.is_break() {
        return Ok(Exit::Success);
    }
    report_note("open that address in a browser; Ctrl-C stops serving it");
    for stream in listener.incoming().flatten() {
        // A connection that fails concerns nobody but its client.
        let _ = thread::Builder::new().spawn(move || serve(stream, site));
    }
    Ok(Exit::Success)
}

fn serve(mut stream: TcpStream, site: Site) -> io::Result<()> {
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.set_write_timeout(Some(TIMEOUT))?;
    let response = respond(&stream, site)?;
    stream.write_all(&response)
}

fn respond(mut client: impl Read, site: Site) -> io::Result<Vec<u8>> {
    let (mut head, mut length) = (vec![0; LONGEST_HEAD], 0);
    loop {
        let count = client.read(&mut head[length..])?;
        length += count;
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut request = httparse::Request::new(&mut headers);
        match (request.parse(&head[..length]), request.method.zip(request.path)) {
            (Ok(status), Some((method, target))) if status.is_complete() => {
                return Ok(answer(method, target, site));
            }
            (Ok(_), _) if count > 0 && length < LONGEST_HEAD => {}
            _ => return Ok(head_of("400 Bad Request", "", &[])),
        }
    }
}

fn answer(method: &str, target: &str, site: Site) -> Vec<u8> {
    let path = target.split('?').next().filter(|&path| path != "/").unwrap_or("/index.html");
    let body = site.get_file(format!("site{path}")).map(File::contents);
    match (method, body) {
        ("GET", Some(body)) => [&head_of("200 OK", path, body), body].concat(),
        ("HEAD", Some(body)) => head_of("200 OK", path, body),
        ("GET" | "HEAD", None) => head_of("404 Not Found", "", &[]),
        _ => head_of("405 Method Not Allowed", "", &[]),
    }
}

fn head_of(status: &str, path: &str, body: &[u8]) -> Vec<u8> {
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    // An asset has the hash of its contents in its name.
    let caching =
        if path.starts_with("/assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\
         Cache-Control: {caching}\r\nX-Content-Type-Options: nosniff\r\nAllow: GET, HEAD\r\n\
         Connection: close\r\n\r\n",
        body.len()
    );
    head.into()
}

#[cfg(test)]
mod tests {
    use include_dir::DirEntry;

    use super::*;

    static SAMPLE: Dir = Dir::new(
        "",
        &[
            DirEntry::File(File::new("README.md", b"not of the site")),
            DirEntry::File(File::new("site/index.html", b"page")),
            DirEntry::File(File::new("site/assets/a.wasm", b"engine")),
        ],
    );
    static UNBUILT: Dir = Dir::new("", &[]);

    fn response(request: &str) -> String {
        let (start, rest) = request.as_bytes().split_at(request.len() / 2);
        String::from_utf8(respond(start.chain(rest), &SAMPLE).unwrap()).unwrap()
    }

    #[test]
    fn a_missing_page_and_a_taken_port_name_their_remedies() {
        let failure = |port, site| listen(port, site).err().unwrap().to_string();
        assert!(failure(0, &UNBUILT).contains("scripts/build-web"));
        let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let port = taken.local_addr().unwrap().port();
        assert!(failure(port, &SAMPLE).contains("--port chooses another"));
    }

    #[test]
    fn only_the_site_is_served() {
        assert!(response("GET /?from=mail HTTP/1.1\r\n\r\n").ends_with("\r\n\r\npage"));
        let head = response("HEAD /assets/a.wasm HTTP/1.1\r\nHost: localhost\r\n\r\n");
        assert!(
            head.contains("application/wasm\r\nContent-Length: 6") && head.ends_with("\r\n\r\n")
        );
        for (request, status) in [
            ("GET /../README.md HTTP/1.1\r\n\r\n", "404"),
            ("POST / HTTP/1.1\r\n\r\n", "405"),
            ("GET / HTTP/1.1\r\nHost", "400"),
            ("\0\0\0\0", "400"),
            (&format!("GET /{}", "a".repeat(LONGEST_HEAD)), "400"),
        ] {
            assert_eq!(&response(request)[9..12], status, "{request:.40}");
        }
    }
}
