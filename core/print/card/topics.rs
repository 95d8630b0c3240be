//! What to look for in a game, to show each sentence of a rule card at work.

use crate::games::samourai::{self, Terrain};
use crate::games::sowing::{Again, Event, Guard, Miss, Taken, Way};
use crate::games::{self, Board, End, FixedRule, Hook, Kind, Move, Outcome, Place, Reason, Refusal, Side};
use crate::play::Turn;
use crate::play::if_then::{Effect, IfThen};
use crate::text::Lang;
use crate::view::Subject::{self, Fixed, Key};

#[derive(Clone, Copy)]
pub enum Sought {
    /// A move, shown before and after.
    Move(fn(&Turn) -> bool),
    /// A move in which that rule acts, shown likewise.
    IfThen(IfThen),
    /// A move that this rule forbids.
    Forbidden(IfThen),
    /// A move that is refused.
    Refusal(fn(Move, &Refusal) -> bool),
    /// The last move of a game, shown with the count that follows.
    Count(fn(&Board) -> bool),
}

impl Sought {
    pub fn is_refusal(self, mv: Move, refusal: &Refusal) -> bool {
        match (self, refusal) {
            (Sought::Refusal(test), _) => test(mv, refusal),
            (Sought::Forbidden(rule), Refusal::Forbid(reason)) => {
                reason.get(Lang::En) == rule.sentence().words(Lang::En)
            }
            _ => false,
        }
    }
}

/// The most useful first: a card that is short of room loses the last. Of two for one subject, the first found wins.
pub fn topics(kind: Kind, subjects: &[Subject]) -> Vec<(Subject, Sought)> {
    let family = match kind {
        Kind::Sowing => sowing(),
        Kind::Kulami => kulami(),
        Kind::Samourai => samourai(),
    };
    let if_then = subjects.iter().filter_map(|&subject| match subject {
        Subject::IfThen(rule) if rule.effect == Effect::Forbid => Some((subject, Sought::Forbidden(rule))),
        Subject::IfThen(rule) => Some((subject, Sought::IfThen(rule))),
        _ => None,
    });
    [if_then.collect(), hooks(), family].concat()
}

macro_rules! event {
    ($($pattern:tt)+) => {
        Sought::Move(|turn| count(turn, |event| matches!(event, $($pattern)+)) > 0)
    };
}

macro_rules! refusal {
    ($reason:ident) => {
        Sought::Refusal(|_, refusal| refusal.reason() == Reason::$reason)
    };
}

macro_rules! ending {
    ($end:ident) => {
        Sought::Move(|turn| ends(turn, End::$end))
    };
}

fn hooks() -> Vec<(Subject, Sought)> {
    let gains_bonus = |turn: &Turn| turn.score != turn.after.score();
    vec![
        (Subject::Hook(Hook::Capture), event!(Event::Capture { taken: Taken::Hook, .. })),
        (Subject::Hook(Hook::Capture), event!(Event::Miss { miss: Miss::Hook, .. })),
        (Subject::Hook(Hook::Sow), Sought::Move(|turn| has(turn, Event::Scripted) && drops(turn) >= 4)),
        (Subject::Hook(Hook::Sow), event!(Event::Scripted)),
        (Subject::Hook(Hook::Forbid), refusal!(Forbid)),
        (Subject::Hook(Hook::Again), event!(Event::Again(Again::Hook) | Event::NotAgain)),
        (Subject::Hook(Hook::Bonus), Sought::Move(gains_bonus)),
        (Subject::Hook(Hook::Finish), ending!(Finish)),
    ]
}

fn sowing() -> Vec<(Subject, Sought)> {
    use games::sowing::KEYS;
    let sowing = Fixed(FixedRule::Sow);
    vec![
        (sowing, Sought::Move(|turn| drops(turn) >= 4 && crosses(turn) && is_plain(turn))),
        (sowing, Sought::Move(is_plain)),
        (Key(KEYS.capture), Sought::Move(captures_at_home)),
        (Key(KEYS.capture), Sought::Move(|turn| drops(turn) >= 2 && taken(turn, Taken::Count) == 1)),
        (Key(KEYS.capture), Sought::Move(|turn| drops(turn) >= 2 && taken(turn, Taken::Opposite) == 1)),
        (
            Key(KEYS.capture),
            event!(Event::Capture { taken: Taken::Count | Taken::Opposite | Taken::Beyond, .. }),
        ),
        (Key(KEYS.claim_count), event!(Event::Capture { taken: Taken::Claim, .. })),
        (Key(KEYS.pie), event!(Event::Swap)),
        (Key(KEYS.choose_direction), Sought::Move(|turn| is_reversed(turn) && drops(turn) >= 3)),
        (Key(KEYS.rounds), Sought::Move(closes_a_pit)),
        (
            Key(KEYS.capture_in_passing),
            event!(
                Event::Capture { taken: Taken::InPassing, .. } | Event::Yield { taken: Taken::InPassing, .. }
            ),
        ),
        (Key(KEYS.misere), Sought::Move(|turn| turn.after.ending().is_some() && !is_drawn(turn))),
        (
            Key(KEYS.extra_turn),
            Sought::Move(|turn| drops(turn) >= 3 && has(turn, Event::Again(Again::Store))),
        ),
        (Key(KEYS.extra_turn), event!(Event::Again(Again::Store))),
        (Key(KEYS.relay), Sought::Move(|turn| drops(turn) >= 5 && relays(turn) == 1)),
        (Key(KEYS.nda), event!(Event::Nda { rest: 3.. })),
        (Key(KEYS.nda), event!(Event::Nda { .. })),
        (Key(KEYS.capture_chain), Sought::Move(|turn| taken(turn, Taken::Count) >= 2)),
        (Key(KEYS.capture_chain), Sought::Move(|turn| taken(turn, Taken::Beyond) >= 2)),
        (Key(KEYS.leave_one), Sought::Move(|turn| drops(turn) == 1 && is_plain(turn))),
        (Key(KEYS.singles), refusal!(Singles)),
        (Key(KEYS.feeding), refusal!(Feeding)),
        (Key(KEYS.protected_pit), event!(Event::Void { guard: Guard::ProtectedPit, .. })),
        (Key(KEYS.grand_slam), event!(Event::Void { guard: Guard::GrandSlam, .. })),
        (Key(KEYS.grand_slam), refusal!(GrandSlam)),
        (Key(KEYS.grand_slam), event!(Event::Again(Again::GrandSlam))),
        (Key(KEYS.last_pit_min), refusal!(LastPitMin)),
        (Key(KEYS.lone_seed), refusal!(LoneSeed)),
        (Key(KEYS.lone_seed), event!(Event::LoneSeedBanked)),
        (Key(KEYS.empty_row), event!(Event::Pass(_))),
        (Key(KEYS.empty_row), ending!(EmptyRow)),
        (Key(KEYS.protect_full_row), event!(Event::Void { guard: Guard::FullRow, .. })),
        (Key(KEYS.extra_turn_on_capture), event!(Event::Again(Again::Capture))),
        (Key(KEYS.capture_after_lap), event!(Event::Miss { miss: Miss::NoLap, .. })),
        (Key(KEYS.skip_origin), Sought::Move(comes_round)),
        (Key(KEYS.sow_own_store), Sought::Move(|turn| crosses(turn) && is_plain(turn) && feeds_store(turn))),
        (Key(KEYS.capture_empty_opposite), event!(Event::Miss { miss: Miss::EmptyOpposite, .. })),
        (
            Key(KEYS.capture_empty_opposite),
            Sought::Move(|turn| taken(turn, Taken::LastSeed) > taken(turn, Taken::Opposite)),
        ),
        (Key(KEYS.target), ending!(Target)),
        (Key(KEYS.last_pit_if_capture), Sought::Move(captures_from_a_short_last_pit)),
        (Key(KEYS.tally_below), Sought::Move(|turn| ends(turn, End::TallyBelow) && !is_drawn(turn))),
        (Key(KEYS.draw_above), Sought::Move(is_drawn_despite_a_lead)),
        (
            Key(KEYS.capture_stops_relay),
            Sought::Move(|turn| relays(turn) == 1 && taken(turn, Taken::Count) > 0),
        ),
        (Fixed(FixedRule::NoMove), ending!(NoMove)),
    ]
}

fn kulami() -> Vec<(Subject, Sought)> {
    use games::kulami::KEYS;
    fn holds(board: &Board, test: fn(&games::kulami::Kulami, &games::kulami::Position) -> bool) -> bool {
        matches!(board, Board::Kulami(game, position) if test(game, position))
    }
    let is_second_move =
        |turn: &Turn| holds(&turn.before, |_, at| at.last[0].is_some() && at.last[1].is_none());
    let is_closed_earlier = |_, refusal: &Refusal| {
        matches!(refusal, Refusal::Kulami(games::kulami::Refusal::Closed { is_last: false, .. }))
    };
    vec![
        (Fixed(FixedRule::InLine), Sought::Move(is_second_move)),
        (Key(KEYS.blocked_tiles), Sought::Refusal(is_closed_earlier)),
        (Key(KEYS.blocked_tiles), refusal!(BlockedTiles)),
        (Fixed(FixedRule::TileScore), Sought::Count(|_| true)),
        (
            Key(KEYS.area_bonus),
            Sought::Count(|board| {
                holds(board, |game, at| {
                    game.area_bonus(at).is_some() && Side::BOTH.iter().all(|&side| at.area(side).len() >= 3)
                })
            }),
        ),
        (Key(KEYS.area_bonus), Sought::Count(|board| holds(board, |game, at| game.area_bonus(at).is_some()))),
        (
            Key(KEYS.chain_bonus),
            Sought::Count(|board| holds(board, |game, at| game.chain_bonus(at).is_some())),
        ),
        (Fixed(FixedRule::LastMarble), ending!(Blocked)),
    ]
}

fn samourai() -> Vec<(Subject, Sought)> {
    use games::samourai::KEYS;
    fn stops(turn: &Turn, test: fn(u8, Terrain) -> bool) -> bool {
        let stop = turn.events.first();
        matches!(stop, Some(&games::Event::Samourai(samourai::Event::Go { distance, terrain, .. })) if test(distance, terrain))
    }
    let jumps = |mv: Move, refusal: &Refusal| match (mv.journey(), refusal) {
        (Some((_, to)), Refusal::Samourai(samourai::Refusal::Occupied { square })) => *square != to,
        _ => false,
    };
    let moving = Fixed(FixedRule::StraightLine);
    vec![
        (
            moving,
            Sought::Move(|turn| stops(turn, |distance, terrain| distance == 4 && terrain.symbol().is_some())),
        ),
        (moving, Sought::Move(|_| true)),
        (Fixed(FixedRule::FirstSquare), refusal!(FirstSquare)),
        (Fixed(FixedRule::Distance), refusal!(Distance)),
        (Fixed(FixedRule::IkiZumari), ending!(IkiZumari)),
        (Key(KEYS.anzen_uses), Sought::Move(|turn| stops(turn, |_, terrain| terrain == Terrain::Anzen))),
        (Key(KEYS.shiro_guard), refusal!(ShiroGuard)),
        (Key(KEYS.jump), Sought::Refusal(jumps)),
        (Key(KEYS.enemy_shiro), refusal!(EnemyShiro)),
    ]
}

fn count(turn: &Turn, test: impl Fn(Event) -> bool) -> usize {
    turn.events.iter().filter_map(games::Event::sowing).filter(|&event| test(event)).count()
}

fn has(turn: &Turn, wanted: Event) -> bool {
    count(turn, |event| event == wanted) > 0
}

fn drops(turn: &Turn) -> usize {
    count(turn, |event| matches!(event, Event::Drop(_)))
}

fn relays(turn: &Turn) -> usize {
    count(turn, |event| matches!(event, Event::Relay { .. }))
}

fn taken(turn: &Turn, how: Taken) -> usize {
    count(turn, |event| matches!(event, Event::Capture { taken, .. } if taken == how))
}

fn crosses(turn: &Turn) -> bool {
    count(turn, |event| matches!(event, Event::Drop(Place::Pit(pit)) if pit.side() != turn.mover())) > 0
}

fn feeds_store(turn: &Turn) -> bool {
    has(turn, Event::Drop(Place::Store(turn.mover())))
}

fn is_reversed(turn: &Turn) -> bool {
    matches!(turn.mv, Move::Sowing(mv) if mv.way() == Way::Reversed)
}

fn closes_a_pit(turn: &Turn) -> bool {
    let is_closing = matches!(turn.after, Board::Sowing(_, position) if position.closed != [0; 2]);
    is_closing && has(turn, Event::NewRound(2))
}

/// One handful is sown the usual way, one seed at a time, and nothing else happens. A `sow` hook may have done it.
fn is_plain(turn: &Turn) -> bool {
    let is_usual =
        |event| matches!(event, Event::Lift { .. } | Event::Drop(_) | Event::Miss { .. } | Event::Scripted);
    !is_reversed(turn)
        && count(turn, |event| !is_usual(event)) == 0
        && count(turn, |event| matches!(event, Event::Lift { .. })) == 1
        && turn.sowing_events().windows(2).all(|pair| pair[0] != pair[1])
}

/// One handful goes all the way round, to skip its pit or to sow in it.
fn comes_round(turn: &Turn) -> bool {
    let Some(origin) = turn.mv.pit() else { return false };
    let is_nda = count(turn, |event| matches!(event, Event::Nda { .. })) > 0;
    !is_nda
        && relays(turn) == 0
        && (has(turn, Event::Skip(origin)) || has(turn, Event::Drop(Place::Pit(origin))))
}

fn captures_at_home(turn: &Turn) -> bool {
    count(
        turn,
        |event| matches!(event, Event::Capture { pit, taken: Taken::Count, .. } if pit.side() == turn.mover()),
    ) > 0
}

fn captures_from_a_short_last_pit(turn: &Turn) -> bool {
    let (Board::Sowing(game, position), Some(pit)) = (&turn.before, turn.mv.pit()) else { return false };
    let is_short = pit == game.last_pit(turn.mover()) && u32::from(position[pit]) < game.rules().last_pit_min;
    game.rules().last_pit_if_capture && is_short && turn.captured() > 0
}

fn ends(turn: &Turn, end: End) -> bool {
    turn.after.ending().is_some_and(|ending| ending.end == end)
}

fn is_drawn(turn: &Turn) -> bool {
    turn.after.ending().is_some_and(|ending| ending.outcome == Outcome::Draw)
}

fn is_drawn_despite_a_lead(turn: &Turn) -> bool {
    let is_counted = turn.after.ending().is_some_and(|ending| ending.counted);
    is_counted && is_drawn(turn) && turn.score.is_some_and(|[first, second]| first != second)
}
