//! The board behind real proxies, with the files in `deploy`.

use std::net::TcpListener;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use reqwest::{Certificate, Client};
use serde_json::Value;

use crate::support::*;

const DEPLOY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/deploy");

/// A bot with a board, and a port for its proxy.
struct Site {
    rig: Rig,
    board: String,
    port: u16,
}

impl Site {
    /// None if the proxy is not installed. `setting` makes the board's public address from the proxy's.
    async fn start(proxy: &str, setting: impl Fn(String) -> String) -> Option<Self> {
        if Command::new(proxy).arg("-h").output().is_err() {
            skip(proxy);
            return None;
        }
        let [board, front] =
            [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap()).map(|port| port.local_addr().unwrap());
        let setting = setting(format!("localhost:{}", front.port()));
        let rig = Rig::with(&format!("[web]\nlisten = '{board}'\n{setting}")).await;
        Some(Self { rig, board: board.to_string(), port: front.port() })
    }

    async fn run(&self, proxy: &mut Command) -> Process {
        let process = Process(proxy.current_dir(&self.rig.folder).stderr(self.rig.log_file()).spawn().unwrap());
        self.until(async || tokio::net::TcpStream::connect(("127.0.0.1", self.port)).await.ok()).await;
        process
    }

    async fn nginx(&self, server: &str) -> Process {
        let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path .;"));
        let main = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}";
        std::fs::write(
            self.rig.file("nginx.conf"),
            format!("{main} http {{ access_log off; {} {server} }}", folders.concat()),
        )
        .unwrap();
        self.run(Command::new("nginx").args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(self.rig.folder.path()))
            .await
    }

    async fn until<T>(&self, look: impl AsyncFn() -> Option<T>) -> T {
        let looking = async {
            loop {
                match look().await {
                    Some(found) => return found,
                    None => tokio::time::sleep(Duration::from_millis(50)).await,
                }
            }
        };
        tokio::time::timeout(PATIENCE, looking)
            .await
            .unwrap_or_else(|_| panic!("the proxy is not up: {}", self.rig.log()))
    }

    /// Plays a game to its five on two pages, trusting only this certificate.
    async fn play_over_tls(&self, certificate: PathBuf) {
        let (black, white) = self.rig.game("", "").await;
        // A button takes no link to `localhost`, so it stands in the text.
        let link = async |user: User<'_>| {
            let text = user.say("/board web:true").await.private().text();
            text.split(['<', '>']).find(|part| part.starts_with("http")).unwrap().to_owned()
        };
        let links = [link(black).await, link(white).await];
        assert!(links[0].starts_with(&format!("https://localhost:{}/#", self.port)), "{}", links[0]);
        let visit = async || {
            let trusted = Certificate::from_pem(&std::fs::read(&certificate).ok()?).ok()?;
            let client = Client::builder().no_proxy().add_root_certificate(trusted).build().ok()?;
            Some((client.get(&links[0]).send().await.ok()?, client))
        };
        let (response, client) = self.until(visit).await;
        assert_eq!(
            (response.status().as_u16(), response.headers()["x-gomoku-forwarding"].to_str().unwrap()),
            (200, "trusted")
        );
        let mut pages = [Page::open_with(&client, &links[0]).await, Page::open_with(&client, &links[1]).await];
        for (number, point) in (1..).zip(["H8", "A1", "H9", "A3", "H10", "A5", "H11", "A7", "H12"]) {
            pages[0].place(point).await;
            pages.swap(0, 1);
            pages[0].shows(&format!("Move {number}: {point}")).await;
        }
        pages[0].shows("Rematch").await;
        assert!(self.diagnosis().contains("valid certificate"), "{}", self.diagnosis());
    }

    /// What `gomoku doctor` says of the public address.
    fn diagnosis(&self) -> String {
        let output = self.rig.command().args(["doctor", "--json"]).output().unwrap().stdout;
        serde_json::from_slice::<Value>(&output).unwrap()["checks"]["public address"].to_string()
    }
}

fn domain(name: String) -> String {
    format!("domain = '{name}'")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_is_played_through_caddy() {
    let Some(site) = Site::start("caddy", domain).await else { return };
    // These keep it on loopback, and away from the machine's own certificates.
    let options = "admin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\nservers {\nprotocols h1 h2\n}";
    std::fs::write(site.rig.file("Caddyfile"), format!("{{\n{options}\n}}\nimport {DEPLOY}/Caddyfile\n")).unwrap();
    let mut caddy = Command::new("caddy");
    caddy.arg("run").envs(["XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, site.rig.folder.path())));
    caddy.env("GOMOKU_DOMAIN", format!("localhost:{}", site.port)).env("GOMOKU_BOARD", &site.board);
    let _caddy = site.run(&mut caddy).await;
    site.play_over_tls(site.rig.file("caddy/pki/authorities/local/root.crt")).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_is_played_through_nginx() {
    let Some(site) = Site::start("nginx", domain).await else { return };
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem \
        -subj /CN=localhost -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
    let made = Command::new("openssl").args(request.split(' ')).current_dir(&site.rig.folder).output().unwrap();
    assert!(made.status.success());
    let server = std::fs::read_to_string(format!("{DEPLOY}/nginx.conf"))
        .unwrap()
        .replace("/etc/letsencrypt/live/gomoku.example.org/", "")
        .replace("gomoku.example.org", "localhost")
        .replace("listen 443", &format!("listen 127.0.0.1:{}", site.port))
        .replace("127.0.0.1:7118", &site.board);
    let _nginx = site.nginx(&server).await;
    site.play_over_tls(site.rig.file("fullchain.pem")).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_doctor_names_what_a_proxy_lacks() {
    let setting = |name| format!("public_url = 'http://{name}'\nproxies = ['127.0.0.1/32']");
    let Some(mut site) = Site::start("nginx", setting).await else { return };
    assert!(site.diagnosis().contains("that the proxy runs"), "{}", site.diagnosis());
    let pass = format!("proxy_pass http://{};", site.board.replace("127.0.0.1", "localhost"));
    let socket = format!(
        "{pass} proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;"
    );
    let whole = format!("{socket} proxy_set_header X-Forwarded-For $remote_addr;");
    for (location, expected) in [
        ("return 502;".into(), "answers 502"),
        (format!("{pass} proxy_set_header Host example.org;"), "Host"),
        (pass.clone(), "the page loads, but its WebSocket"),
        (socket, "send X-Forwarded-For"),
        (format!("{} proxy_bind 127.0.0.2;", whole.replace("localhost", "127.0.0.1")), "list the proxy's address"),
        (whole, "\"ok\":true"),
    ] {
        let _nginx =
            site.nginx(&format!("server {{ listen 127.0.0.1:{}; location / {{ {location} }} }}", site.port)).await;
        assert!(site.diagnosis().contains(expected), "{location}: {}", site.diagnosis());
    }
    site.rig.stop().await;
    assert!(site.diagnosis().contains("the bot is not running"));
}
