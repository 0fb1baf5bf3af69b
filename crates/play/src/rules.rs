//! The rules under which a game is played, and how a request and the defaults decide them.

use engine::Variant;

pub(super) const DEFAULT_MISTAKE_LIMIT: u16 = 3;

/// Whether entries are checked against the solution. The numbers are stored, so never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Each entry is checked at once, and a wrong one counts as a mistake.
    Strict = 0,
    /// Entries are not checked against the solution, and no mistakes are counted.
    Relaxed = 1,
}

impl Mode {
    /// Every mode, in the order of their numbers.
    pub const ALL: &[Self] = &[Self::Strict, Self::Relaxed];

    /// The mode's name in the API, such as `strict`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Strict => "strict",
            Self::Relaxed => "relaxed",
        }
    }

    /// The mode that a game of this variant has unless another is asked for.
    pub fn default_for(variant: Variant) -> Self {
        if variant.is_strict_by_default() { Self::Strict } else { Self::Relaxed }
    }
}

/// The mode and the limits of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Whether entries are checked against the solution.
    pub mode: Mode,
    /// The number of mistakes that ends an attempt. 0 means no limit.
    pub mistake_limit: u16,
    /// Whether entering a digit removes it from the notes of the cell's peers.
    pub auto_clean_notes: bool,
    /// How often an attempt may go on after it has reached its mistake limit.
    pub revives: u8,
    /// How many hints an attempt may use. `None` means no limit.
    pub hint_limit: Option<u16>,
}

/// Which limits of a game were set with its app's key. Only that key can raise them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SetByApp {
    /// Whether the app set the limit of hints.
    pub hint_limit: bool,
    /// Whether the app set the number of revives.
    pub revives: bool,
}

impl SetByApp {
    /// The name of a limit that the app has set and that `asked` would raise above its value in `rules`, if any.
    pub fn raised_by(self, asked: RulesRequest, rules: Rules) -> Option<&'static str> {
        let raises_hints = self.hint_limit && asked.hint_limit > rules.hint_limit;
        let raises_revives = self.revives && asked.revives > Some(rules.revives);
        raises_hints.then_some("hint_limit").or(raises_revives.then_some("revives"))
    }

    /// Also marks the limits that `asked` names, for a request that was made with the app's key.
    pub fn and_those_in(self, asked: RulesRequest) -> Self {
        Self {
            hint_limit: self.hint_limit || asked.hint_limit.is_some(),
            revives: self.revives || asked.revives.is_some(),
        }
    }
}

/// The rules that a player asks for. A field that is `None` gets its value from [`Self::settle`].
#[derive(Clone, Copy, Debug, Default)]
pub struct RulesRequest {
    /// Whether entries are to be checked against the solution.
    pub mode: Option<Mode>,
    /// The number of mistakes that is to end an attempt, or 0 for no limit.
    pub mistake_limit: Option<u16>,
    /// Whether entering a digit is to remove it from the notes of the cell's peers.
    pub auto_clean_notes: Option<bool>,
    /// How often an attempt may go on after it has reached its mistake limit.
    pub revives: Option<u8>,
    /// How many hints an attempt may use.
    pub hint_limit: Option<u16>,
}

impl RulesRequest {
    /// Fills in the mode and the mistake limit of ranked play where the request leaves them open, so that a ranked game
    /// does not inherit others from the game that it replaces.
    pub fn for_ranking(self) -> Self {
        let mode = self.mode.unwrap_or(Mode::Strict);
        let mistake_limit = self.mistake_limit.or((mode == Mode::Strict).then_some(DEFAULT_MISTAKE_LIMIT));
        Self { mode: Some(mode), mistake_limit, ..self }
    }

    /// Decides the rules. What the request leaves open comes from the game that is replaced, and then from the
    /// defaults. `None` if a relaxed game is asked to have a mistake limit.
    pub fn settle(self, variant: Variant, replaced: Option<(Variant, Rules)>) -> Option<Rules> {
        let carried = replaced.filter(|&(old, _)| old == variant).map(|(_, rules)| rules);
        let mode = self.mode.or(carried.map(|rules| rules.mode)).unwrap_or(Mode::default_for(variant));
        let carried_limit = carried.filter(|rules| rules.mode == mode).map(|rules| rules.mistake_limit);
        let mistake_limit = match (mode, self.mistake_limit.or(carried_limit)) {
            (Mode::Strict, limit) => limit.unwrap_or(DEFAULT_MISTAKE_LIMIT),
            (Mode::Relaxed, None | Some(0)) => 0,
            (Mode::Relaxed, Some(_)) => return None,
        };
        let old = replaced.map(|(_, rules)| rules);
        Some(Rules {
            mode,
            mistake_limit,
            auto_clean_notes: self.auto_clean_notes.or(old.map(|rules| rules.auto_clean_notes)).unwrap_or(false),
            revives: self.revives.or(old.map(|rules| rules.revives)).unwrap_or(0),
            hint_limit: self.hint_limit.or(old.and_then(|rules| rules.hint_limit)),
        })
    }
}
