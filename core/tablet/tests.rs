//! The line to the page, without a browser.

use super::*;

/// The answer to an action on the screen of a game.
fn act(tablet: &mut Tablet, action: Json, changes: &Json) -> Json {
    let call = json!({"lang": "en", "revision": 0, "screen": "play", "action": action});
    let order = json!({"kind": "call", "call": call, "isStale": false, "changes": changes});
    tablet.obey(order.to_string().as_bytes())
}

fn typed(text: &str) -> Json {
    json!({"kind": "console", "text": text, "columns": 80})
}

#[test]
fn another_worker_goes_on_from_what_was_stored_and_stores_nothing_for_that() {
    let [mut first, mut second] = [(); 2].map(|()| Tablet::new(Limits::default()));
    let played = act(&mut first, typed("open kulami\nposition random\nsave ./game\n"), &json!({}));
    assert!(played["changes"]["game.ogn"].as_str().unwrap().contains("kulami"), "{played}");
    let found = act(&mut second, json!({"kind": "look"}), &played["changes"]);
    assert_eq!(second.app.game().unwrap().board().to_string(), first.app.game().unwrap().board().to_string());
    assert_eq!(found["changes"], json!({}));
}

#[test]
fn a_damaged_session_or_order_stops_nothing() {
    let mut tablet = Tablet::new(Limits::default());
    assert_eq!(tablet.obey(b"{"), Json::Null);
    let answer = act(&mut tablet, typed("open awale\nC\n"), &json!({SESSION: "[", SEATED: "[\"1\"]"}));
    assert_eq!(tablet.app.game().unwrap().history().len(), 1, "{answer}");
}

#[test]
fn the_language_is_the_first_known_one() {
    let start = json!({"kind": "start", "langs": ["de-AT", "en-GB", "fr"]}).to_string();
    assert_eq!(Tablet::new(Limits::default()).obey(start.as_bytes())["lang"], "en");
}
