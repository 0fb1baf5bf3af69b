//! Random sequences of actions, played against the server and against a model of the rules.

pub mod rules;

use std::collections::BTreeSet;

use rand::prelude::*;

use self::rules::{Action, Model, Tally, hinted_cell};
use crate::common::sized;
use crate::harness::*;

#[test]
fn random_actions_do_what_the_model_of_the_rules_does() {
    on_both_stores(|server| {
        let (mut rng, mut outcomes) = (StdRng::seed_from_u64(4), BTreeSet::new());
        for round in 0..sized(6, 120) {
            let (player, mut tally) = (server.new_player(), Tally::default());
            let (mode, limit) = [("strict", 3), ("relaxed", 0), ("strict", 0)][round % 3];
            let game =
                player.example_game(json!({"mode": mode, "mistake_limit": limit, "auto_clean_notes": round % 2 == 0}));
            let mut model = Model::of(&game.created);
            assert_eq!(game.act("undo").json["code"], model.apply(&Action::Bare("undo"), None).unwrap_err());
            for step in 0..500 {
                let silence = [0, 700, 20 * SECOND, 29 * MINUTE, 2 * HOUR][rng.random_range(0..5)];
                server.advance(silence);
                model.wait(silence);
                let (action, had_ended) = (model.random_action(&mut rng), model.has_ended());
                let (route, body) = action.request();
                let answer = game.post(route, body).json;
                let outcome = model.apply(&action, hinted_cell(&answer));
                let mut expected = json!({"game": model.expected()});
                expected["game"]["elapsed_ms"] = json!(model.elapsed_ms());
                match outcome {
                    Ok(result) if route == "moves" => expected["result"] = json!(result),
                    Ok(_) => {}
                    Err(code) => expected = json!({"code": code}),
                }
                assert!(covers(&answer, &expected), "round {round}, step {step}, {action:?}:\n{expected}\n{answer}");
                outcomes.extend([outcome.unwrap_or_else(|code| code), model.status()]);
                if model.has_ended() && !had_ended {
                    tally.count(&model);
                }
            }
            has(&game.read(), model.expected());
            has(&player.statistics(), tally.expected());
            assert_eq!(player.statistics()["total_time_ms"], tally.time_ms);
        }
        // Three results, four statuses and the five other refusals have all come up.
        assert!(outcomes.len() >= 12, "{outcomes:?}");
    });
}
