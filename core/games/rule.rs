//! The rules whose coming into play is counted.

use std::ops::{BitOr, BitOrAssign};

use super::keys::words;
use super::samourai::{self, Terrain};
use super::sowing::{self, Again, Guard, Miss, Taken};
use super::{End, Event, Hook, Reason};

words! {
    /// A rule that may come into play in a game, or not.
    pub enum Rule {
        /// Seeds were captured.
        Capture = "capture",
        ExtraTurn = "extra_turn",
        Relay = "relay",
        Nda = "nda",
        /// A handful passed over its own pit.
        SkipOrigin = "skip_origin",
        /// The key voided a capture.
        ProtectedPit = "protected_pit",
        /// The key voided a capture.
        ProtectFullRow = "protect_full_row",
        /// The key voided a capture, refused a move or gave another.
        GrandSlam = "grand_slam",
        /// A side had to feed an empty row.
        Feeding = "feeding",
        /// The key refused a move.
        LastPitMin = "last_pit_min",
        /// A lone seed was refused or banked.
        LoneSeed = "lone_seed",
        /// A side with an empty row missed its turn.
        Pass = "pass",
        /// A free hole in line was on a closed tile.
        BlockedTiles = "blocked_tiles",
        /// Without the bonuses, of the keys or of the hook, the result would have been another.
        Bonus = "bonus",
        /// A samurai stopped on Anzen.
        Anzen = "anzen",
        /// The key refused a move or drew the game.
        ShiroGuard = "shiro_guard",
        /// The hook chose what a sowing captures.
        CaptureHook = "capture_hook",
        /// The hook refused a move.
        ForbidHook = "forbid_hook",
        /// The hook gave an extra turn or took one away.
        AgainHook = "again_hook",
        /// The hook ended the game.
        FinishHook = "finish_hook",
        /// The hook sowed otherwise than the keys.
        SowHook = "sow_hook",
        /// A pit was captured in the course of a sowing, for either side.
        InPassing = "capture_in_passing",
        /// A pit was claimed.
        Claim = "claim",
        /// The key refused a move.
        Singles = "singles",
        /// A relay was refused because it would not end.
        Endless = "endless",
        /// North took South's side.
        Swap = "swap",
        /// A round was followed by another.
        NewRound = "new_round",
    }
}

/// A set of rules, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleSet(u32);

impl RuleSet {
    pub(crate) const NONE: RuleSet = RuleSet(0);

    /// The rules whose condition holds.
    pub(crate) fn those<const N: usize>(rules: [(Rule, bool); N]) -> RuleSet {
        rules.into_iter().fold(RuleSet::NONE, |set, (rule, holds)| set | rule.when(holds))
    }

    #[inline]
    pub(crate) fn has(self, rule: Rule) -> bool {
        self.0 >> rule as u32 & 1 == 1
    }

    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Rule> {
        std::iter::from_fn(move || {
            let rule = *Rule::ALL.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(rule)
        })
    }

    /// The rules that an event shows at work.
    #[inline(always)]
    pub(crate) fn of_event(event: Event) -> RuleSet {
        let rule = match event {
            Event::Sowing(event) => match event {
                sowing::Event::Capture { taken: Taken::Hook, .. } => {
                    return RuleSet::from(Rule::Capture) | Rule::CaptureHook.into();
                }
                sowing::Event::Capture { taken: Taken::InPassing, .. } => {
                    return RuleSet::from(Rule::Capture) | Rule::InPassing.into();
                }
                sowing::Event::Capture { taken: Taken::Claim, .. } => {
                    return RuleSet::from(Rule::Capture) | Rule::Claim.into();
                }
                sowing::Event::Again(Again::GrandSlam) => {
                    return RuleSet::from(Rule::ExtraTurn) | Rule::GrandSlam.into();
                }
                sowing::Event::Yield { taken: Taken::InPassing, .. } => Rule::InPassing,
                sowing::Event::Scripted => Rule::SowHook,
                sowing::Event::Swap => Rule::Swap,
                sowing::Event::NewRound(_) => Rule::NewRound,
                sowing::Event::Capture { .. } | sowing::Event::NdaBanked => Rule::Capture,
                sowing::Event::Miss { miss: Miss::Hook, .. } => Rule::CaptureHook,
                sowing::Event::Again(Again::Hook) | sowing::Event::NotAgain => Rule::AgainHook,
                sowing::Event::Again(_) => Rule::ExtraTurn,
                sowing::Event::Relay { .. } => Rule::Relay,
                sowing::Event::Nda { .. } => Rule::Nda,
                sowing::Event::Skip(_) => Rule::SkipOrigin,
                sowing::Event::Void { guard: Guard::ProtectedPit, .. } => Rule::ProtectedPit,
                sowing::Event::Void { guard: Guard::FullRow, .. } => Rule::ProtectFullRow,
                sowing::Event::Void { guard: Guard::GrandSlam, .. } => Rule::GrandSlam,
                sowing::Event::LoneSeedBanked => Rule::LoneSeed,
                sowing::Event::Pass(_) => Rule::Pass,
                _ => return RuleSet::NONE,
            },
            Event::Samourai(samourai::Event::Go { terrain: Terrain::Anzen, .. }) => Rule::Anzen,
            Event::Ended(ending) if ending.end == End::ShiroGuard => Rule::ShiroGuard,
            Event::Ended(ending) if ending.end == End::Finish => Rule::FinishHook,
            _ => return RuleSet::NONE,
        };
        rule.into()
    }
}

impl Rule {
    #[inline]
    pub(crate) fn when(self, holds: bool) -> RuleSet {
        RuleSet(u32::from(holds) << self as u32)
    }

    #[inline]
    pub(crate) fn of_refusal(reason: Reason) -> Option<Rule> {
        match reason {
            Reason::Feeding => Some(Rule::Feeding),
            Reason::LoneSeed => Some(Rule::LoneSeed),
            Reason::GrandSlam => Some(Rule::GrandSlam),
            Reason::LastPitMin => Some(Rule::LastPitMin),
            Reason::Singles => Some(Rule::Singles),
            Reason::Endless => Some(Rule::Endless),
            Reason::ShiroGuard => Some(Rule::ShiroGuard),
            Reason::Forbid => Some(Rule::ForbidHook),
            _ => None,
        }
    }

    pub(crate) fn of_hook(hook: Hook) -> Rule {
        match hook {
            Hook::Capture => Rule::CaptureHook,
            Hook::Forbid => Rule::ForbidHook,
            Hook::Again => Rule::AgainHook,
            Hook::Bonus => Rule::Bonus,
            Hook::Finish => Rule::FinishHook,
            Hook::Sow => Rule::SowHook,
        }
    }
}

impl From<Rule> for RuleSet {
    #[inline]
    fn from(rule: Rule) -> RuleSet {
        rule.when(true)
    }
}

impl BitOr for RuleSet {
    type Output = RuleSet;

    #[inline]
    fn bitor(self, other: RuleSet) -> RuleSet {
        RuleSet(self.0 | other.0)
    }
}

impl BitOrAssign for RuleSet {
    #[inline]
    fn bitor_assign(&mut self, other: RuleSet) {
        self.0 |= other.0;
    }
}
