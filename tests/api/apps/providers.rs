//! Who a user is where an app has several issuers or providers, and what one ID token is good for.

use sha2::{Digest, Sha256};

use super::sign_in::{Provider, Signer, sign_in};
use crate::harness::*;

fn studio() -> Option<(TestServer, Signer, Provider)> {
    let (signer, server) = (Signer::new("one", jsonwebtoken::Algorithm::ES256)?, TestServer::start(&[]));
    let provider = Provider::of("studio", &server.store);
    provider.publish(&[signer.public()]);
    Some((server, signer, provider))
}

/// With the signer's key, found by discovery.
fn add_provider(server: &TestServer, name: &str, signer: &Signer) -> Provider {
    let provider = Provider::start();
    provider.publish(&[signer.public()]);
    server.store.apps(&["add-provider", "studio", name, "--issuer", &provider.url, "--audience", "ios"]);
    provider
}

#[test]
fn an_id_belongs_to_the_first_issuer_that_signs_it_in() {
    let Some((server, signer, _provider)) = studio() else { return };
    server.store.apps(&["set", "studio", "--issuer", "https://production,https://staging,https://accounts.google.com"]);
    let key = server.with_token(server.store.apps(&["add-key", "studio"])["key"].as_str().unwrap());
    let from = |issuer: &str, subject: &str| signer.sign(json!({"iss": issuer, "sub": subject}));
    let (existing, guest) = (key.acting_for("42").id(), key.new_player().strict_game());
    for subject in ["42", "new"] {
        let first = sign_in(&server, "studio", &from("https://production", subject)).expect(201);
        assert_eq!(first["player"]["id"] == existing, subject == "42");
        let request =
            json!({"app": "studio", "id_token": from("https://staging", subject), "guest_token": guest.player.token()});
        assert!(
            server.post("/v1/sessions", request).refused(401, "invalid_id_token")["detail"]
                .as_str()
                .unwrap()
                .contains("another issuer")
        );
        guest.read();
        key.signed_in(subject);
        sign_in(&server, "studio", &from("https://production", subject)).expect(201);
    }
    for subject in (0..8).map(|number| format!("raced-{number}")) {
        let issuers = ["https://production", "https://staging"];
        let mut statuses = in_parallel(2, |which| sign_in(&server, "studio", &from(issuers[which], &subject)).status);
        statuses.sort_unstable();
        assert_eq!(statuses, [201, 401]);
    }
    let [long, short] = ["https://accounts.google.com", "accounts.google.com"]
        .map(|issuer| sign_in(&server, "studio", &from(issuer, "g")).expect(201)["player"]["id"].take());
    assert_eq!(long, short);
}

#[test]
fn an_id_token_holds_one_session() {
    let Some((server, signer, _provider)) = studio() else { return };
    let device =
        |id_token: &str| server.with_token(sign_in(&server, "studio", id_token).expect(201)["token"].as_str().unwrap());
    let (phone, id_token) = (device(&signer.sign(json!({"jti": 1}))), signer.sign(json!({"jti": 2})));
    let repeats: Vec<Client> = (0..12).map(|_| device(&id_token)).collect();
    assert_eq!(phone.all_pages("/v1/me/tokens?limit=10").len(), 2);
    assert_eq!(repeats.iter().position(|it| it.get("/v1/me").status == 200), Some(11));
}

#[test]
fn a_nonce_must_be_the_tokens_and_a_named_provider_insists_on_it() {
    let Some((server, signer, _provider)) = studio() else { return };
    let (apple, hashed) = (add_provider(&server, "apple", &signer), hex::encode(Sha256::digest("n-1")));
    let cases = [
        (None, None, [201, 201]),
        (Some("n-1"), Some("n-1"), [201, 201]),
        (Some(&*hashed), Some("n-1"), [201, 201]),
        (Some("n-1"), None, [201, 401]),
        (Some("n-1"), Some(""), [201, 401]),
        (Some("n-1"), Some("n-2"), [401, 401]),
        (None, Some("n-1"), [401, 401]),
    ];
    for (in_token, sent, expected) in cases {
        let statuses = ["https://issuer.example", &apple.url].map(|issuer| {
            let id_token = signer.sign(json!({"iss": issuer, "nonce": in_token}));
            server.post("/v1/sessions", json!({"app": "studio", "id_token": id_token, "nonce": sent})).status
        });
        assert_eq!(statuses, expected, "{in_token:?} {sent:?}");
    }
}

#[test]
fn each_provider_has_its_own_ids_and_its_own_keys() {
    let Some((server, signer, first)) = studio() else { return };
    let googles = Signer::new("one", jsonwebtoken::Algorithm::ES256).unwrap();
    let (apple, google) = (add_provider(&server, "apple", &signer), add_provider(&server, "google", &googles));
    let send = |signer: &Signer, issuer: &str, subject: &str| {
        sign_in(&server, "studio", &signer.sign(json!({"iss": issuer, "sub": subject})))
    };
    let tokens = [(&signer, "https://issuer.example"), (&signer, &apple.url), (&googles, &google.url)];
    let ids = tokens.map(|(signer, issuer)| send(signer, issuer, "42").expect(201)["player"]["external_id"].take());
    assert_eq!(ids, ["42", "apple:42", "google:42"]);
    send(&signer, &google.url, "42").refused(401, "invalid_id_token");
    for subject in ["apple:42", "apple:unborn"] {
        send(&signer, "https://issuer.example", subject).refused(401, "invalid_id_token");
    }
    let keys = format!("{}/keys", first.url);
    server.store.apps(&[
        "add-provider",
        "studio",
        "web",
        "--issuer",
        "https://issuer.example",
        "--audience",
        "web",
        "--jwks-url",
        &keys,
    ]);
    sign_in(&server, "studio", &signer.sign(json!({"aud": "web", "sub": "42"}))).expect(201);
    send(&signer, "https://issuer.example", "web:42").refused(401, "invalid_id_token");
    send(&signer, "https://issuer.example", "discord:7").expect(201);
    add_provider(&server, "discord", &signer);
    server.without_floor("studio");
    send(&signer, "https://issuer.example", "discord:7").expect(201);

    let left = server.store.apps(&["remove-provider", "studio", "apple"]);
    has(&left["providers"][1], json!({"name": "google", "jwks_url": format!("{}/keys", google.url)}));
    until(|| send(&signer, &apple.url, "42").status == 401);
    send(&signer, "https://issuer.example", "apple:42").refused(401, "invalid_id_token");

    let refusal = |words: &[&str]| complaint_of(&[&["apps"], words, &["--store", &server.store.url]].concat());
    let adding = |issuer: &str| refusal(&["add-provider", "studio", "more", "--audience", "ios", "--issuer", issuer]);
    assert!(refusal(&["remove-provider", "studio", "apple"]).contains("no provider"));
    assert!(adding(&google.url).contains("two accounts"));
    assert!(adding(&format!("{}/tenant", first.url)).contains("names the issuer"));
    assert!(adding("issuer").contains("--jwks-url"));
}
