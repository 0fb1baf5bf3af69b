use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::LazyLock;
use std::time::Duration;

use actix_web::dev::ResourceDef;
use reqwest::header::HeaderMap;
use serde_json::{Value, json};

/// A small client that holds every response to the API's conventions.
#[derive(Clone)]
pub struct Client {
    pub base: String,
    http: reqwest::blocking::Client,
    headers: Vec<(String, String)>,
}

pub struct Response {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
    pub text: String,
    pub json: Value,
}

impl Client {
    pub fn new(base: &str) -> Self {
        let http = reqwest::blocking::Client::builder().no_proxy().build().unwrap();
        Self { base: base.into(), http, headers: Vec::new() }
    }

    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.retain(|(other, _)| other != name);
        client.headers.push((name.into(), value.into()));
        client
    }

    pub fn with_token(&self, token: &str) -> Self {
        self.with("Authorization", &format!("Bearer {token}"))
    }

    pub fn keyed(&self, key: &str) -> Self {
        self.with("Idempotency-Key", key)
    }

    /// For a server that is [`super::BEHIND_A_PROXY`].
    pub fn with_address(&self, number: u8) -> Self {
        self.with("X-Forwarded-For", &format!("198.51.100.{number}"))
    }

    /// The same caller, at another server.
    pub fn at(&self, server: &Self) -> Self {
        Self { headers: self.headers.clone(), ..server.clone() }
    }

    pub fn new_player(&self) -> Self {
        self.player_with(json!({}))
    }

    pub fn player_with(&self, profile: Value) -> Self {
        self.with_token(self.post("/v1/players", profile).expect(201)["token"].as_str().unwrap())
    }

    /// The items of all pages. `path` has a query already.
    pub fn all_pages(&self, path: &str) -> Vec<Value> {
        let next =
            |page: &Value| page["next_cursor"].as_str().map(|cursor| self.get(&format!("{path}&cursor={cursor}")).ok());
        let pages = std::iter::successors(Some(self.get(path).ok()), next);
        pages.flat_map(|page| page["items"].as_array().unwrap().clone()).collect()
    }

    /// A bare connection on which `head`, a request's line and further headers, has been sent.
    pub fn begin(&self, head: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.base.trim_start_matches("http://")).unwrap();
        let own: String = self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        stream.write_all(format!("{head}\r\nHost: test\r\n{own}\r\n").as_bytes()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    }

    /// A bare connection on which a whole request has been sent.
    pub fn begin_post(&self, path: &str, body: &Value) -> TcpStream {
        let body = body.to_string();
        let mut stream = self.begin(&format!("POST {path} HTTP/1.1\r\nContent-Length: {}", body.len()));
        stream.write_all(body.as_bytes()).unwrap();
        stream
    }

    pub fn token(&self) -> &str {
        let (_, value) = self.headers.iter().find(|(name, _)| name == "Authorization").unwrap();
        value.trim_start_matches("Bearer ")
    }

    pub fn statistics(&self) -> Value {
        self.get("/v1/me/statistics").ok()
    }

    pub fn get(&self, path: &str) -> Response {
        self.send("GET", path, "")
    }

    pub fn delete(&self, path: &str) -> Response {
        self.send("DELETE", path, "")
    }

    pub fn post(&self, path: &str, body: Value) -> Response {
        self.send("POST", path, body.to_string())
    }

    pub fn patch(&self, path: &str, body: Value) -> Response {
        self.send("PATCH", path, body.to_string())
    }

    pub fn send(&self, method: &str, path: &str, body: impl Into<Vec<u8>>) -> Response {
        self.try_send(method, path, body).unwrap()
    }

    /// The answer's body is left to be read.
    pub fn open(&self, method: &str, path: &str, body: Vec<u8>) -> reqwest::Result<reqwest::blocking::Response> {
        let request = self.http.request(method.parse().unwrap(), format!("{}{path}", self.base)).body(body);
        self.headers.iter().fold(request, |request, (name, value)| request.header(name, value)).send()
    }

    /// A stream has no end, so its body is left out.
    pub fn try_send(&self, method: &str, path: &str, body: impl Into<Vec<u8>>) -> reqwest::Result<Response> {
        let response = self.open(method, path, body.into())?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let is_stream = headers.get("content-type").is_some_and(|kind| kind == "text/event-stream");
        let bytes = if is_stream { Vec::new() } else { response.bytes()?.to_vec() };
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let response = Response { status, headers, bytes, json: serde_json::from_str(&text).unwrap_or_default(), text };
        response.check_conventions(method, path);
        Ok(response)
    }
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn expect(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.json
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        self.expect(200)
    }

    /// The `game` of a successful action.
    #[track_caller]
    pub fn game(self) -> Value {
        self.ok()["game"].take()
    }

    #[track_caller]
    pub fn refused(self, status: u16, code: &str) -> Value {
        assert_eq!(self.json["code"], code, "{}", self.text);
        self.expect(status)
    }

    /// Asserts a 422 for this field, and returns its detail.
    #[track_caller]
    pub fn invalid(self, field: &str) -> String {
        let problem = self.refused(422, "invalid_request");
        assert_eq!(problem["field"], field, "{problem}");
        problem["detail"].as_str().unwrap().into()
    }

    fn check_conventions(&self, method: &str, path: &str) {
        assert!(self.header("x-request-id").is_some(), "{self:?}");
        if self.status >= 400 {
            assert_eq!(self.header("content-type"), Some("application/problem+json"), "{self:?}");
            assert_eq!(self.json["status"], self.status);
            assert!(["type", "title", "detail", "code"].iter().all(|field| self.json[field].is_string()), "{self:?}");
        }
        if let Some(operation) = operation_at(method, path).filter(|_| self.status != 405) {
            assert!(operation["responses"].get(self.status.to_string()).is_some(), "not in the spec: {path} {self:?}");
            assert!(self.json.is_null() || !holds_null(&self.json), "{self:?}");
        }
    }
}

pub fn spec() -> &'static Value {
    static SPEC: LazyLock<Value> = LazyLock::new(|| serde_json::from_str(ninefold::features::openapi_json()).unwrap());
    &SPEC
}

fn operation_at(method: &str, path: &str) -> Option<&'static Value> {
    static PATHS: LazyLock<Vec<(ResourceDef, Value)>> = LazyLock::new(|| {
        let paths = spec()["paths"].as_object().unwrap();
        paths.iter().map(|(template, item)| (ResourceDef::new(template.as_str()), item.clone())).collect()
    });
    let mut items = PATHS.iter().filter(|(template, _)| template.is_match(path.split('?').next().unwrap()));
    items.find_map(|(_, item)| item.get(method.to_lowercase()))
}

fn holds_null(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(holds_null),
        Value::Object(fields) => fields.values().any(holds_null),
        other => other.is_null(),
    }
}

/// The status of the answer on a bare connection.
pub fn status_on(stream: &mut TcpStream) -> u16 {
    let mut start = [0; 12];
    stream.read_exact(&mut start).unwrap();
    std::str::from_utf8(&start[9..]).unwrap().parse().unwrap()
}

pub fn is_unanswered(stream: &TcpStream) -> bool {
    stream.set_nonblocking(true).unwrap();
    let is_silent = stream.peek(&mut [0]).is_err_and(|error| error.kind() == std::io::ErrorKind::WouldBlock);
    stream.set_nonblocking(false).unwrap();
    is_silent
}

impl std::fmt::Debug for Response {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} {:?} {}", self.status, self.headers, self.text)
    }
}
