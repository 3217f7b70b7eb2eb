//! Scenes as one SVG picture. It holds only numbers and our own words, so nothing needs escaping.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use checker_core::Cell;

use super::{Mark, Scene, label};
use crate::testdata::PICTURE_MARK;

/// The distance between neighbouring cells.
const PITCH: f64 = 36.0;
const RADIUS: f64 = 11.0;
const PANEL_WIDTH: usize = 520;
const PANEL_HEIGHT: usize = 610;
const PANELS_ACROSS: usize = 3;
/// For a panel that shows every checker's moves.
const MOST_ARROWS: usize = 10;
const INK: &str = "#263238";
const ARROW: &str = "#1565c0";

pub struct Svg<'a>(pub &'a [Scene]);

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw(f, self.0)
    }
}

fn draw(out: &mut dyn Write, scenes: &[Scene]) -> fmt::Result {
    // One case with too many jumps for one panel gets another for each checker that moves.
    let mut scenes = scenes.to_vec();
    if let [scene] = scenes[..]
        && is_tangled(&scene)
    {
        let movers = scene.moves().filter(|(_, paths)| !paths.is_empty());
        scenes.extend(movers.map(|(origin, _)| Scene { focus: Some(origin), ..scene }));
    }
    let width = PANEL_WIDTH * scenes.len().min(PANELS_ACROSS);
    let height = PANEL_HEIGHT * scenes.len().div_ceil(PANELS_ACROSS);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">"#
    )?;
    // This line defines the tip of an arrow.
    writeln!(out, "{PICTURE_MARK}")?;
    writeln!(out, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
    for (index, scene) in scenes.iter().enumerate() {
        let (x, y) = (index % PANELS_ACROSS * PANEL_WIDTH, index / PANELS_ACROSS * PANEL_HEIGHT);
        writeln!(out, r#"<g transform="translate({x} {y})">"#)?;
        draw_panel(out, scene)?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

fn draw_panel(out: &mut dyn Write, scene: &Scene) -> fmt::Result {
    let focus = scene.focus.map(|origin| {
        format!(", {} from {}", scene.board.destinations(origin).len(), label(origin))
    });
    let title = scene.title() + &focus.unwrap_or_default();
    writeln!(out, r#"<text x="270" y="32" font-size="18" fill="{INK}">{title}</text>"#)?;
    for (cell, mark) in scene.marks() {
        draw_cell(out, cell, mark)?;
    }
    if !is_tangled(scene) {
        return jumps(scene).into_iter().try_for_each(|(from, to)| draw_jump(out, from, to));
    }
    for (origin, paths) in scene.moves().filter(|(_, paths)| !paths.is_empty()) {
        draw_count(out, origin, paths.len())?;
    }
    let caption = "a tag is that checker's number of moves";
    writeln!(out, r#"<text x="270" y="50" font-size="12" fill="{ARROW}">{caption}</text>"#)
}

fn jumps(scene: &Scene) -> BTreeSet<(Cell, Cell)> {
    let paths = scene.moves().flat_map(|(_, paths)| paths);
    paths.map(|path| (path.cells()[path.jumps() - 1], path.destination())).collect()
}

/// One checker's jumps form a tree. Those of many cross each other.
fn is_tangled(scene: &Scene) -> bool {
    scene.focus.is_none() && jumps(scene).len() > MOST_ARROWS
}

/// A tag at the upper right of a checker.
fn draw_count(out: &mut dyn Write, cell: Cell, moves: usize) -> fmt::Result {
    let (x, y) = centre(cell);
    let (left, top) = (x + 4.0, y - 19.0);
    write!(out, r#"<rect x="{left}" y="{top:.1}" width="17" height="14" rx="4" fill="{ARROW}"/>"#)?;
    let (middle, baseline) = (left + 8.5, top + 11.0);
    writeln!(
        out,
        r#"<text x="{middle}" y="{baseline:.1}" font-size="11" fill="white">{moves}</text>"#
    )
}

/// A disc with its column number, and the row number before a row's first.
fn draw_cell(out: &mut dyn Write, cell: Cell, mark: Mark) -> fmt::Result {
    let (fill, outline, text) = match mark {
        Mark::Empty => ("#eceff1", "none", "#78909c"),
        Mark::Checker => (INK, "none", "white"),
        Mark::Origin => ("#ffb300", INK, INK),
        Mark::Destination => ("#e3f2fd", ARROW, ARROW),
    };
    let (x, y) = centre(cell);
    let baseline = y + 3.5;
    if cell.column() == 1 {
        writeln!(
            out,
            r#"<text x="18" y="{baseline:.1}" font-size="12" fill="{INK}">{}</text>"#,
            cell.row()
        )?;
    }
    write!(
        out,
        r#"<circle cx="{x}" cy="{y:.1}" r="{RADIUS}" fill="{fill}" stroke="{outline}" stroke-width="2"/>"#
    )?;
    writeln!(
        out,
        r#"<text x="{x}" y="{baseline:.1}" font-size="10" fill="{text}">{}</text>"#,
        cell.column()
    )
}

/// An arc that clears the pivot on the mover's left, so that opposite jumps stay apart.
fn draw_jump(out: &mut dyn Write, from: Cell, to: Cell) -> fmt::Result {
    let (from, to) = (centre(from), centre(to));
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let bend = 0.75 * PITCH / dx.hypot(dy);
    let control = (from.0 + dx / 2.0 + dy * bend, from.1 + dy / 2.0 - dx * bend);
    let rim = |(x, y): (f64, f64)| {
        let share = (RADIUS + 2.0) / (control.0 - x).hypot(control.1 - y);
        format!("{:.1} {:.1}", x + (control.0 - x) * share, y + (control.1 - y) * share)
    };
    let curve = format!("M{}Q{:.1} {:.1} {}", rim(from), control.0, control.1, rim(to));
    writeln!(
        out,
        r#"<path d="{curve}" fill="none" stroke="{ARROW}" stroke-width="1.6" marker-end="url(#tip)"/>"#
    )
}

fn centre(cell: Cell) -> (f64, f64) {
    let row_height = PITCH * 3f64.sqrt() / 2.0;
    (54.0 + f64::from(cell.x()) * PITCH / 2.0, 42.0 + f64::from(cell.row()) * row_height)
}
