//! The colour schemes of pictures.

/// The colour scheme of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// Dark digits on a light background.
    #[default]
    Light,
    /// Light digits on a dark background.
    Dark,
    /// Black and grey on white, for printing.
    Print,
}

/// A colour as its red, green and blue channels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

/// A colour that is darker than this is printed in full black, which stays sharp because it needs no halftone.
const NEARLY_BLACK: f32 = 48.0;

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[Self::Light, Self::Dark, Self::Print];

    /// The theme's name in the API, such as `dark`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Print => "print",
        }
    }

    /// Converts a colour of the light theme, given as `#rrggbb`, to this theme. The dark theme inverts the lightness
    /// and keeps the hue, because the rules of constraints name their colours.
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
