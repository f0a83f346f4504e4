//! QR codes, which `print/qr.html` draws.

use qrcode::{Color, EcLevel, QrCode};

/// A QR code as one SVG path, a unit to a module.
pub struct Qr {
    pub address: String,
    pub width: usize,
    pub path: String,
}

impl Qr {
    pub fn new(address: String) -> Option<Self> {
        let code = QrCode::with_error_correction_level(&address, EcLevel::L).ok()?;
        let width = code.width();
        let mut path = String::new();
        for (y, row) in code.to_colors().chunks(width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(PartialEq::eq) {
                if run.contains(&Color::Dark) {
                    path += &format!("M{x} {y}h{}", run.len());
                }
                x += run.len();
            }
        }
        Some(Self {
            address,
            width,
            path,
        })
    }
}
