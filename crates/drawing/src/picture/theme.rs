#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
    /// Black and grey.
    Print,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

/// What is darker than this is printed in full black, which needs no screen of dots.
const NEARLY_BLACK: f32 = 48.0;

impl Theme {
    pub const ALL: &[Self] = &[Self::Light, Self::Dark, Self::Print];

    pub fn id(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Print => "print",
        }
    }

    /// `light` is `#rrggbb`. The dark theme turns lightness over and keeps the hue, which rules name.
    pub(super) fn colour(self, light: &str) -> Colour {
        let channels: [u8; 3] = hex::FromHex::from_hex(&light[1..]).unwrap_or_default();
        let [red, green, blue] = channels.map(f32::from);
        let lightness = (0.3 * red + 0.59 * green + 0.11 * blue).round();
        Colour(match self {
            Self::Light => channels,
            Self::Dark => [red, green, blue].map(|channel| (channel - lightness + 270.0 - 0.92 * lightness) as u8),
            Self::Print => [if lightness < NEARLY_BLACK { 0 } else { lightness as u8 }; 3],
        })
    }
}
