//! SVG documents. Each stands alone, with no script, style sheet or font to load.

mod animation;
mod diagram;
mod graph;
mod layout;
mod shapes;

pub use animation::animation;
pub(crate) use diagram::{diagram, legend};
pub use graph::graph;
use knobel_core::scene::Scene;
use layout::Layout;

use crate::printable;

const INK: &str = "#2b2622";
const PAPER: &str = "#faf6ef";
const FONT: &str = "system-ui, sans-serif";

/// One position. The `title` is what a screen reader or a tooltip says of it.
///
/// ```
/// use knobel::Notation;
/// use knobel::hanoi::Hanoi;
/// use knobel::view::svg;
///
/// let hanoi = Hanoi::new("CCC".parse()?);
/// let picture = svg::scene(&hanoi.scene(&"BBA".parse()?), "Discs 1 & 2 on B");
/// assert!(picture.starts_with("<svg ") && picture.contains("Discs 1 &amp; 2 on B"));
/// # Ok::<(), knobel::Error>(())
/// ```
#[must_use]
pub fn scene(scene: &Scene, title: &str) -> String {
    let layout = Layout::of(scene);
    document(&layout, title, &shapes::scene(scene, &layout))
}

/// A document of the board's size around `body`.
fn document(Layout { width, height, .. }: &Layout, title: &str, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width:.0} {height:.0}\" role=\"img\" font-family=\"{FONT}\" font-weight=\"600\" fill=\"{INK}\">\n\
         <title>{}</title>\n<rect width=\"100%\" height=\"100%\" rx=\"12\" fill=\"{PAPER}\"/>\n{body}\n</svg>\n",
        escaped(title)
    )
}

/// Text made safe for XML, in content and in attributes.
pub(crate) fn escaped(text: &str) -> String {
    let text = printable(text);
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A count as a coordinate.
fn to_f64(count: usize) -> f64 {
    u32::try_from(count).map_or(f64::MAX, f64::from)
}
