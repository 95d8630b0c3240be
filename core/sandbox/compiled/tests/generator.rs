//! Random hooks. Most of what they do makes sense, and now and then a value has the wrong type.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::games::{Dice, Hook, Kind};

/// What an expression is meant to give. Each is also the name of a variable of that type.
#[derive(Clone, Copy)]
enum Sort {
    Int,
    Flag,
    Place,
    Side,
    Places,
    Ints,
    Statement,
}

/// In each pattern, `$` and a letter stands for an expression of some sort, and `$g` for a game.
const SORTS: [(char, Sort); 7] = [
    ('i', Sort::Int),
    ('b', Sort::Flag),
    ('p', Sort::Place),
    ('s', Sort::Side),
    ('P', Sort::Places),
    ('I', Sort::Ints),
    ('x', Sort::Statement),
];

const FUNCTIONS: &str = "
    fn twice(n) { n += n; n }
    fn sum(list) { let total = 0; for n in list { if n > 7 { return total; } total += n } total }
    fn steps(n) { if n <= 0 { 0 } else { 1 + steps(n - 2) } }
    fn pick(flag, yes, no) { let chosen = no; if flag { chosen = yes } chosen }
    fn grown(list, item) { list.push(item); list }
    fn has_ended(game) { game.over }
";

pub struct Generator<'a> {
    pub hook: Hook,
    pub kind: Kind,
    pub dice: &'a mut Dice,
}

impl Generator<'_> {
    pub fn hook(&mut self) -> String {
        let answer = match self.hook {
            Hook::Forbid => {
                r#"if $b { "No." } else if $b && $b { #{fr: `Non ${$i}`, en: "No " + $p} } else if $b && $b { #{fr: "a", en: "b"} }"#
            }
            Hook::Again => "if $b { $b }",
            Hook::Capture => "if $b { $P } else if $b { $p }",
            Hook::Bonus => "$i",
            Hook::Finish if self.kind == Kind::Samourai => r#"if $b && $b && $b { pick($b, $s, "draw") }"#,
            Hook::Finish => r#"if $b && $b && $b { pick($b, $s, pick($b, "count", "draw")) }"#,
            Hook::Sow => {
                "while board.hand > 0 { p = board.next(p); board.drop(p) } if $b { $p } else if $b { board.sow(pit) }"
            }
        };
        self.after_declarations(&format!("$x $x {answer}"))
    }

    /// A `finish` hook that runs some statements as many times as `TIMES` says.
    pub fn long_loop(&mut self) -> String {
        let body = ["$x", "b = $b;", "i = $i % 5;", ""].choose(self.dice).unwrap();
        let header =
            ["for n in 0..TIMES {", "let n = 0; while n < TIMES { n += 1;"].choose(self.dice).unwrap();
        self.after_declarations(&format!("{header} {body} }} ()"))
    }

    fn after_declarations(&mut self, pattern: &str) -> String {
        let (place, side) = if self.kind == Kind::Sowing { ("B", "north") } else { ("B1", "black") };
        let variables = format!(
            r#"let i = 2; let b = true; let p = "{place}"; let s = "{side}"; let P = [p]; let I = [1, 2, 3];"#
        );
        format!("{FUNCTIONS}{variables}\n{}", self.expand(pattern, 3))
    }

    fn expand(&mut self, pattern: &str, depth: u8) -> String {
        let mut pieces = pattern.split('$');
        let mut code = pieces.next().unwrap().to_owned();
        for piece in pieces {
            match SORTS.iter().find(|(letter, _)| piece.starts_with(*letter)) {
                Some(&(_, sort)) => code += &(self.draw(sort, depth) + &piece[1..]),
                None if piece.starts_with('g') => code += &(self.game().to_owned() + &piece[1..]),
                None => code += &format!("${piece}"),
            }
        }
        code
    }

    fn game(&mut self) -> &'static str {
        match self.hook {
            Hook::Forbid | Hook::Again => ["before", "after"].choose(self.dice).unwrap(),
            Hook::Sow => "board",
            Hook::Capture | Hook::Bonus | Hook::Finish => "game",
        }
    }

    fn draw(&mut self, sort: Sort, depth: u8) -> String {
        if !matches!(sort, Sort::Statement) && self.dice.random_bool(0.01) {
            let oddities = [
                "()",
                "$i",
                "$b",
                "$p",
                "$s",
                "$P",
                "$I",
                "$g",
                "(0..2)",
                r#""hello""#,
                "`${i}`",
                "9223372036854775807",
            ];
            let oddity = oddities.choose(self.dice).unwrap();
            return format!("pick(true, {}, 0)", self.expand(oddity, 0));
        }
        let is_leaf = depth == 0 || self.dice.random_bool(0.2);
        let patterns = if is_leaf { self.leaves(sort) } else { self.branches(sort) };
        let pattern = patterns.choose(self.dice).unwrap();
        self.expand(pattern, depth.saturating_sub(1))
    }

    fn leaves(&self, sort: Sort) -> Vec<&'static str> {
        let is_sowing = self.kind == Kind::Sowing;
        let mut leaves = match sort {
            Sort::Int => vec!["i", "i", "0", "1", "2", "3", "(-1)", "5"],
            Sort::Flag => vec!["b", "b", "true", "false"],
            Sort::Place if is_sowing => vec!["p", "p", "p", r#""A""#, r#""a""#, r#""b""#, r#"" B""#],
            Sort::Place => vec!["p", r#""A1""#, r#""B2""#, r#""C1""#, r#""a2""#],
            Sort::Side if is_sowing => vec!["s", r#""south""#, r#""north""#, r#""sud""#],
            Sort::Side => vec!["s", r#""red""#, r#""black""#, r#""Noir""#],
            Sort::Places => vec!["P", "[p]", "[]"],
            Sort::Ints => vec!["I", "I", "[2, 4]"],
            Sort::Statement => vec!["i += 1;", "b = !b;", "I.push(i);", "let i = 3;"],
        };
        let has_move =
            matches!(self.hook, Hook::Forbid | Hook::Again | Hook::Sow) && self.kind != Kind::Samourai;
        leaves.extend(match (sort, self.hook) {
            (Sort::Int, Hook::Forbid | Hook::Again) => &["captured"][..],
            (Sort::Int, Hook::Sow) => &["board.hand", "board.captured"],
            (Sort::Flag, Hook::Sow) => &["reversed"],
            (Sort::Flag, Hook::Forbid) => &[r#"(move == "A1-A2")"#, r#"(move in ["A-", "pass", "B"])"#],
            (Sort::Place, Hook::Capture) => &["pit", "pit"],
            (Sort::Place, _) if has_move => &["move", "move"],
            (Sort::Side, hook) if hook != Hook::Finish => &["side", "side"],
            _ => &[],
        });
        leaves
    }

    #[rustfmt::skip]
    fn branches(&self, sort: Sort) -> Vec<&'static str> {
        let common: &[&str] = match sort {
            Sort::Int => &[
                "($i + $i)", "($i - $i)", "($i * $i)", "($i / 2)", "(7 % $i)", "($i ** 2)", "(-$i)", "abs($i)", "min($i, $i)",
                "$i.max($i)", "$i.sign()", "($i & 3)", "($i ^ $i)", "twice($i)", "steps($i)", "sum($I)", "$I.len()", "$P.len",
                "$I[0]", "$I[-1]", "I[I.len() - 1]", "$I.index_of($i)", "$g.moves.len()", "($g.score_of($s) ?? 1)",
                "(if $b { $i } else { $i })", "pick($b, $i, { let i = $i; i + 1 })", "$p.len()",
            ],
            Sort::Flag => &[
                "($i < $i)", "($i <= $i)", "($i > $i)", "($i >= $i)", "($i == $i)", "($i != $i)", "($p == $p)", "($p < $p)",
                "($s != $s)", "($b && $b)", "($b || $b)", "($b ^ $b)", "(!$b)", "($i in $I)", "($p !in $P)", "($i in 1..3)",
                "($i in $i..=$i)", "$P.contains($p)", "$P.is_empty()", "$i.is_odd", "is_even($i)", "($I == $I)", "($P != ())",
                "$g.over", "has_ended($g)", "($g.turn == $s)", "($g.winner == $s)", r#"($g.winner == "draw")"#,
                r#"($g.end == "empty_row")"#, "($g.end != ())", "($p in $g.moves)", r#"$p.contains("-")"#,
            ],
            Sort::Place => &["pick($b, $p, $p)", "($P + [$p])[0]"],
            Sort::Side => &["($g.turn ?? $s)", "(if $b { $s } else { $s })"],
            Sort::Places => &["[$p, $p]", "($P + $P)", "grown($P, $p)"],
            Sort::Ints => &["[$i, $i]", "($I + $I)", "grown($I, $i)", "($g.score ?? I)"],
            Sort::Statement => &[
                "i = $i;", "i -= $i;", "i *= 2;", "b = $b;", "p = $p;", "s = $s;", "P.push($p);", "P += $p;", "I += $I;",
                "I = $I;", "push(I, $i);", "let i = $i;", "let P = $P;", "{ let I = I; I.push(9); i = sum(I); }",
                "if $b { $x } else { $x }", "if $b && $b && $b { return; }", "for p in $P { $x }", "for (n, i) in $I { $x }",
                "for n in 0..$i { if $b { continue; } $x if $b { break; } }", "for n in range(1, 3) { let b = $b; $x }",
                "{ let n = 0; while n < 3 && $b { n += 1; $x } }", "i = loop { let n = $i; if n > 0 { break n; } break 0; };",
                "{ const N = 2; i += N; }", r#"print("here " + $i);"#, r#"if $b && $b && $i == 5 { throw "five"; }"#,
            ],
        };
        let of_family: &[&str] = match (self.kind, sort) {
            (Kind::Sowing, Sort::Int) => &[
                "$g.seeds($p)", "seeds($g, $p)", r#"$g.seeds("store")"#, r#"$g.seeds("north_store")"#, r#"$g.seeds("grenier")"#,
                "$g.score[1]", "$g.row($s)[0]", "$g.round", r#"$g.rule("pits")"#, r#"$g.rule("Seeds")"#, "$g.landing_seeds($p)",
            ],
            (Kind::Sowing, Sort::Flag) => &[
                r#"$g.rule("skip_origin")"#, r#"($g.rule("capture") == "count")"#, r#"($g.rule("repetition") == 3)"#,
                r#"($g.landing($p) == "store")"#, "($g.landing($p) == $p)", r#"(2 in $g.rule("capture_counts"))"#,
            ],
            (Kind::Sowing, Sort::Place) => &["$g.next($p)", "$g.previous($p)", "$g.opposite($p)", r#"$g.next("store")"#],
            (Kind::Sowing, Sort::Side) => &["$g.owner($p)"],
            (Kind::Sowing, Sort::Places) => &["$g.claimed", "$g.closed", "$g.moves"],
            (Kind::Sowing, Sort::Ints) => &["$g.row($s)"],
            (Kind::Kulami, Sort::Flag) => &["($g.marble($p) == $s)", "($g.marble($p) == ())"],
            (Kind::Kulami, Sort::Places) => &["$g.tile($p)", "$g.tiles[0]"],
            (Kind::Samourai, Sort::Flag) => &[r#"($g.square($p) == "shiro")"#, "($g.square($p) == $g.square($p))"],
            (Kind::Samourai, Sort::Places) => &["$g.samurai($s)"],
            _ => &[],
        };
        let on_the_board: &[&str] = match (self.hook, sort) {
            (Hook::Sow, Sort::Int) => &["board.lift($p, $i)", "board.capture($p, $s)", "board.would_capture($p)"],
            (Hook::Sow, Sort::Statement) => &[
                "board.lift($p);", "board.lift(board.store($s), 1);", "board.harvest(board.sow($p));", "board.sow(pit);",
                "if board.hand > 0 { board.drop($p); }", "if board.hand > 0 { board.drop(board.store($s)); }",
            ],
            _ => &[],
        };
        [common, of_family, of_family, on_the_board, on_the_board].concat()
    }
}
