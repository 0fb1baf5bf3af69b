//! A room's seats go to newcomers once their members have left.

use crate::harness::*;

#[test]
fn a_board_takes_any_number_in_its_life_and_forgets_no_move_and_no_removal() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let [passer, host, removed] = server.shared_board(json!({}));
    let mut moves = host.player.moves_to_solve(&host.read());
    passer.post("moves", json!({"type": "toggle_note", "row": 0, "column": 2, "value": 1})).ok();
    passer.remove(&removed).expect(204);
    passer.act("leave").expect(204);
    let (own, repeated) = (moves.pop().unwrap(), host.keyed("once"));
    repeated.post("moves", own.clone()).ok();
    let mut events = host.follow();

    let mut authors = Vec::new();
    for number in 0..220 {
        let guest = server.new_player().join(&host);
        if number % 100 == 0 {
            guest.post("moves", moves.pop().unwrap()).ok();
            authors.push(guest.player.clone());
        }
        guest.act("leave").expect(204);
        events.catch_up(&host.read());
    }
    let room = host.read();
    assert!(room["members"].as_array().unwrap().len() <= 100 && room["host_id"] == host.player.id());
    let mut named: Vec<&str> =
        room["authors"].as_array().unwrap().iter().map(|it| it["player_id"].as_str().unwrap()).collect();
    named.reverse();
    assert_eq!(named, [&host.player].into_iter().chain(&authors).map(Client::id).collect::<Vec<_>>());
    removed.player.try_to_join(&host).refused(403, "forbidden");
    assert_eq!(repeated.post("moves", own.clone()).header("idempotency-replayed"), Some("true"));
    host.act("undo").ok();

    let removed_id = removed.player.id();
    removed.player.delete("/v1/me").expect(204);
    assert!(!server.store.mentions(&removed_id));
    moves.into_iter().chain([own]).for_each(|next| drop(host.post("moves", next).ok()));
    for player in authors.iter().chain([&passer.player, &host.player]) {
        has(&player.statistics(), json!({"games_played": 1, "games_completed": 1}));
    }
}
