use engine::Variant;

pub(super) const DEFAULT_MISTAKE_LIMIT: u16 = 3;

/// The numbers are stored; never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Strict = 0,
    Relaxed = 1,
}

impl Mode {
    pub const ALL: &[Self] = &[Self::Strict, Self::Relaxed];

    pub fn id(self) -> &'static str {
        match self {
            Self::Strict => "strict",
            Self::Relaxed => "relaxed",
        }
    }

    pub fn default_for(variant: Variant) -> Self {
        if variant.is_strict_by_default() { Self::Strict } else { Self::Relaxed }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub mode: Mode,
    /// 0 means no limit.
    pub mistake_limit: u16,
    pub auto_clean_notes: bool,
    /// How often an attempt may go on from its mistake limit.
    pub revives: u8,
    pub hint_limit: Option<u16>,
}

/// The limits of a game that its app's key has set, and that only the key can raise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SetByApp {
    pub hint_limit: bool,
    pub revives: bool,
}

impl SetByApp {
    /// The name of such a limit that `asked` would take above what it is in `rules`.
    pub fn raised_by(self, asked: RulesRequest, rules: Rules) -> Option<&'static str> {
        let raises_hints = self.hint_limit && asked.hint_limit > rules.hint_limit;
        let raises_revives = self.revives && asked.revives > Some(rules.revives);
        raises_hints.then_some("hint_limit").or(raises_revives.then_some("revives"))
    }

    /// With the limits that the key names in `asked`.
    pub fn and_those_in(self, asked: RulesRequest) -> Self {
        Self {
            hint_limit: self.hint_limit || asked.hint_limit.is_some(),
            revives: self.revives || asked.revives.is_some(),
        }
    }
}

/// The rules that a player asks for; what is left out has a default.
#[derive(Clone, Copy, Debug, Default)]
pub struct RulesRequest {
    pub mode: Option<Mode>,
    pub mistake_limit: Option<u16>,
    pub auto_clean_notes: Option<bool>,
    pub revives: Option<u8>,
    pub hint_limit: Option<u16>,
}

impl RulesRequest {
    /// A daily game has the ranked rules unless others are asked for, whatever game it replaces.
    pub fn for_daily(self) -> Self {
        let mode = self.mode.unwrap_or(Mode::Strict);
        let mistake_limit = self.mistake_limit.or((mode == Mode::Strict).then_some(DEFAULT_MISTAKE_LIMIT));
        Self { mode: Some(mode), mistake_limit, ..self }
    }

    /// Fills the gaps from the game that is replaced, then from the variant.
    /// `None` if a relaxed game is asked to have a mistake limit.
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
