//! ID tokens, from a provider of the test's own on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use jsonwebtoken::jwk::Jwk;
use jsonwebtoken::{Algorithm, EncodingKey, Header};

use crate::common::say_skipped;
use crate::harness::*;

pub struct Signer {
    id: &'static str,
    algorithm: Algorithm,
    key: EncodingKey,
}

impl Signer {
    pub fn new(id: &'static str, algorithm: Algorithm) -> Option<Self> {
        let (line, read): (_, fn(&[u8]) -> EncodingKey) = match algorithm {
            Algorithm::RS256 => {
                ("openssl genrsa 2048 | openssl rsa -traditional -outform DER", EncodingKey::from_rsa_der)
            }
            _ => (
                "openssl ecparam -genkey -noout -name prime256v1 | openssl pkcs8 -topk8 -nocrypt -outform DER",
                EncodingKey::from_ec_der,
            ),
        };
        let output = Command::new("sh").args(["-c", line]).output().ok().filter(|output| output.status.success());
        if output.is_none() {
            say_skipped("signing in with ID tokens; it needs openssl 3, which scripts/test installs");
        }
        Some(Self { id, algorithm, key: read(&output?.stdout) })
    }

    pub fn public(&self) -> Value {
        let mut jwk = json!(Jwk::from_encoding_key(&self.key, self.algorithm).unwrap());
        jwk["kid"] = json!(self.id);
        jwk
    }

    /// A good token for `ada`, but for the `changes`. `null` leaves a claim out.
    pub fn sign(&self, changes: Value) -> String {
        self.sign_as("JWT", changes)
    }

    fn sign_as(&self, media_type: &str, changes: Value) -> String {
        let mut claims = json!({"iss": "https://issuer.example", "aud": "ios", "sub": "ada", "exp": now() + 600});
        claims.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        claims.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        jsonwebtoken::encode(
            &Header { kid: Some(self.id.into()), typ: Some(media_type.into()), ..Header::new(self.algorithm) },
            &claims,
            &self.key,
        )
        .unwrap()
    }
}

fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

/// It hangs while it has no answer.
pub struct Provider {
    /// Also its issuer, where it is found by discovery.
    pub url: String,
    answer: Arc<Mutex<Option<String>>>,
    fetches: Arc<AtomicUsize>,
}

impl Provider {
    pub fn of(app: &str, store: &TestStore) -> Self {
        store.apps(&["create", app]);
        Self::for_app(app, store)
    }

    fn for_app(app: &str, store: &TestStore) -> Self {
        let provider = Self::start();
        let url = format!("{}/keys", provider.url);
        store.apps(&[
            "set",
            app,
            "--issuer",
            "https://issuer.example",
            "--audience",
            "android,ios",
            "--jwks-url",
            &url,
        ]);
        provider
    }

    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let discovery = json!({"issuer": url, "jwks_uri": format!("{url}/keys")}).to_string();
        let provider = Self { url, answer: Arc::default(), fetches: Arc::default() };
        let (answer, fetches, mut hanging) = (Arc::clone(&provider.answer), Arc::clone(&provider.fetches), Vec::new());
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let head: Vec<String> =
                    BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect();
                fetches.fetch_add(1, Relaxed);
                let is_discovery = head.first().is_some_and(|line| line.contains("/.well-known/openid-configuration"));
                match if is_discovery { Some(discovery.clone()) } else { answer.lock().unwrap().clone() } {
                    Some(body) => {
                        drop(write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len()))
                    }
                    None => hanging.push(stream),
                }
            }
        });
        provider
    }

    pub fn publish(&self, keys: &[Value]) {
        *self.answer.lock().unwrap() = Some(json!({"keys": keys}).to_string());
    }
}

pub fn sign_in(server: &Client, app: &str, id_token: &str) -> Response {
    server.post("/v1/sessions", json!({"app": app, "id_token": id_token}))
}

#[test]
fn both_algorithms_sign_in_and_keys_rotate_with_a_bounded_number_of_fetches() {
    let (Some(old), Some(new)) = (Signer::new("old", Algorithm::RS256), Signer::new("new", Algorithm::ES256)) else {
        return;
    };
    on_both_stores(|server| {
        let provider = Provider::of("studio", &server.store);
        let guest = server.player_with(json!({"app": "studio"}));
        provider.publish(&[json!({"kty": "unheard of"}), old.public()]);
        let request = json!({"app": "studio", "id_token": old.sign(json!({})), "guest_token": guest.token()});
        has(
            &server.post("/v1/sessions", request).expect(201),
            json!({"created": true, "player": {"id": guest.id(), "external_id": "ada"}}),
        );
        sign_in(server, "studio", &old.sign(json!({"aud": ["ios", "android"], "azp": "another client"}))).expect(201);
        assert_eq!(provider.fetches.load(Relaxed), 1);

        provider.publish(&[new.public()]);
        has(
            &sign_in(server, "studio", &new.sign(json!({}))).expect(201),
            json!({"created": false, "player": {"id": guest.id()}}),
        );
        let withdrawn = old.sign(json!({}));
        (0..100).for_each(|_| drop(sign_in(server, "studio", &withdrawn).refused(401, "invalid_id_token")));
        assert!(provider.fetches.load(Relaxed) < 10);
    });
}

#[test]
fn a_provider_works_as_soon_as_it_is_set() {
    let Some(signer) = Signer::new("one", Algorithm::ES256) else { return };
    on_both_stores(|server| {
        server.store.apps(&["create", "studio"]);
        sign_in(server, "studio", &signer.sign(json!({}))).refused(401, "invalid_id_token");
        Provider::for_app("studio", &server.store).publish(&[signer.public()]);
        sign_in(server, "studio", &signer.sign(json!({}))).expect(201);
    });
}

#[test]
fn a_token_that_is_wrong_in_any_way_is_refused_and_no_secret_reaches_the_log() {
    let (Some(rsa), Some(forger)) = (Signer::new("one", Algorithm::RS256), Signer::new("one", Algorithm::RS256)) else {
        return;
    };
    let store = TestStore::sqlite();
    let (provider, log) = (Provider::of("studio", &store), store.folder.path().join("log"));
    let server =
        Process::spawn(serving(&store.url).env("RUST_LOG", "debug").stderr(std::fs::File::create(&log).unwrap()));
    provider.publish(&[
        rsa.public(),
        json!({"kty": "oct", "kid": "shared", "alg": "HS256", "k": URL_SAFE_NO_PAD.encode([7; 32])}),
    ]);
    let good = rsa.sign(json!({}));
    let by_hmac = |id, secret: &[u8]| {
        Signer { id, algorithm: Algorithm::HS256, key: EncodingKey::from_secret(secret).unwrap() }.sign(json!({}))
    };
    let unsigned =
        format!("{}.{}.", URL_SAFE_NO_PAD.encode(r#"{"alg":"none","kid":"one"}"#), good.split('.').nth(1).unwrap());
    let bad = [
        (unsigned, "not a signed JWT"),
        (by_hmac("one", &URL_SAFE_NO_PAD.decode(rsa.public()["n"].as_str().unwrap()).unwrap()), "another algorithm"),
        (by_hmac("shared", &[7; 32]), "not signed with a key"),
        (forger.sign(json!({})), "wrong signature"),
        (rsa.sign(json!({"iss": "https://issuer.example.org"})), "issuer"),
        (rsa.sign(json!({"aud": "web"})), "audience"),
        (rsa.sign(json!({"aud": ["web", "ios"], "azp": "web"})), "audience"),
        (rsa.sign(json!({"aud": []})), "audience"),
        (rsa.sign(json!({"events": {"http://schemas.openid.net/event/backchannel-logout": {}}})), "logout token"),
        (rsa.sign(json!({"typ": "Bearer", "azp": "other"})), "access token"),
        (rsa.sign_as("logout+jwt", json!({})), "logout token"),
        (rsa.sign_as("application/AT+JWT", json!({})), "access token"),
        (rsa.sign(json!({"exp": now() - 2})), "expired"),
        (rsa.sign(json!({"nbf": now() + 600})), "not valid yet"),
        (rsa.sign(json!({"sub": "two words"})), "subject"),
    ];
    let incomplete = ["iss", "aud", "exp", "sub"].map(|claim| (rsa.sign(json!({claim: null})), "lacks"));
    for (token, cause) in bad.iter().chain(&incomplete) {
        let problem = sign_in(&server, "studio", token).refused(401, "invalid_id_token");
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{cause}: {problem}");
    }
    sign_in(&server, "default", &good).refused(401, "invalid_id_token");
    assert!(store.players().is_empty());

    let (key, session) = (store.new_app("bot", &server), sign_in(&server, "studio", &good).expect(201));
    let last = key.post("/v1/sessions", json!({"external_id": "private-id", "guest_token": session["token"]}));
    let logged = || std::fs::read_to_string(&log).unwrap();
    until(|| logged().contains(last.header("x-request-id").unwrap()));
    let secrets = [key.token(), session["token"].as_str().unwrap(), good.rsplit('.').next().unwrap(), "private-id"];
    assert!(secrets.iter().all(|secret| !logged().contains(secret)));
}

#[test]
#[cfg(target_os = "linux")]
fn keys_come_over_https_only_from_a_server_that_is_trusted() {
    let (Some(signer), Some(files)) = (Signer::new("one", Algorithm::ES256), Certificates::make()) else { return };
    if Command::new("nginx").arg("-v").output().is_err() {
        return say_skipped("a provider behind HTTPS; it needs nginx, which scripts/test installs");
    }
    let (store, port, keys) = (TestStore::sqlite(), free_port(), json!({"keys": [signer.public()]}));
    let tls = format!("ssl_certificate {}; ssl_certificate_key {};", files.certificate, files.key);
    let _provider =
        Nginx::start(&format!("server {{ listen 127.0.0.1:{port} ssl; {tls} return 200 '{keys}'; }}"), port);
    let url = format!("https://localhost:{port}/keys");
    store.apps(&["create", "studio"]);
    store.apps(&["set", "studio", "--issuer", "https://issuer.example", "--audience", "ios", "--jwks-url", &url]);
    let start =
        |trusted: &str| Process::spawn(serving(&store.url).env("NO_PROXY", "localhost").env("SSL_CERT_FILE", trusted));
    let stranger = Certificates::make().unwrap();
    sign_in(&start(&stranger.authority), "studio", &signer.sign(json!({}))).refused(503, "provider_unavailable");
    sign_in(&start(&files.authority), "studio", &signer.sign(json!({}))).expect(201);
}

#[test]
fn a_provider_that_hangs_or_says_too_much_holds_up_only_its_own_new_keys() {
    let Some(signer) = Signer::new("one", Algorithm::ES256) else { return };
    let server = TestServer::start(&[]);
    let (hanging, healthy) = (Provider::of("stuck", &server.store), Provider::of("fine", &server.store));
    let (token, game) = (signer.sign(json!({})), server.new_player().strict_game());
    healthy.publish(&[signer.public()]);
    let mut waiting: Vec<_> =
        (0..100).map(|_| server.begin_post("/v1/sessions", &json!({"app": "stuck", "id_token": token}))).collect();
    until(|| hanging.fetches.load(Relaxed) > 0);
    sign_in(&server, "fine", &token).expect(201);
    game.place(0, 2, 4).ok();
    assert!(waiting.iter().all(is_unanswered));
    assert!(waiting.iter_mut().all(|stream| status_on(stream) == 503) && hanging.fetches.load(Relaxed) == 1);

    hanging.publish(&vec![signer.public(); 5000]);
    until(|| {
        sign_in(&server, "stuck", &token).json["code"] == "provider_unavailable" && hanging.fetches.load(Relaxed) > 1
    });
    hanging.publish(&[signer.public()]);
    until(|| sign_in(&server, "stuck", &token).status == 201);
}
