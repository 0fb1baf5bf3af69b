//! The QR codes that link a printed puzzle to the app.

use qrcode::{Color, EcLevel, QrCode};

use super::MM;
use crate::picture::scene::{Place, rectangle};

/// The side of the smallest square of a QR code that phones read well from paper.
const MODULE: f32 = 0.38 * MM;
const SMALLEST: f32 = 13.0 * MM;
const LARGEST: f32 = 45.0 * MM;

pub struct Qr(QrCode);

impl Qr {
    /// The QR code of an address. `None` if it would be too large to print.
    pub fn of(address: &str) -> Option<Self> {
        QrCode::with_error_correction_level(address, EcLevel::L).ok().map(Self).filter(|qr| qr.least_side() <= LARGEST)
    }

    pub fn least_side(&self) -> f32 {
        (self.0.width() as f32 * MODULE).max(SMALLEST)
    }

    /// A rectangle for each run of dark squares.
    pub fn polygons(&self, [left, top]: Place, side: f32) -> Vec<Vec<Place>> {
        let (module, mut polygons) = (side / self.0.width() as f32, Vec::new());
        for (index, row) in self.0.to_colors().chunks(self.0.width()).enumerate() {
            let mut x = left;
            for run in row.chunk_by(PartialEq::eq) {
                let length = run.len() as f32 * module;
                polygons.extend(
                    (run[0] == Color::Dark).then(|| rectangle([x, top + index as f32 * module], length, module)),
                );
                x += length;
            }
        }
        polygons
    }
}
