//! A scene as text.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use checker_core::Point;
use checker_judge::fault_model::OnGrid;

use super::{Mark, Scene, label};
use crate::output::style::{BAD, FAINT, GOOD, NOTABLE, STRONG, paint};
use crate::text::counted;

pub fn draw(out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
    draw_board(out, scene, &[])?;
    let [checker, origin, destination] =
        [Mark::Checker, Mark::Origin, Mark::Destination].map(symbol);
    match scene.focus {
        Some(cell) if scene.board.checkers().contains(cell) => {
            writeln!(out, "{checker} checker   {origin} origin   {destination} destination")?
        }
        Some(cell) => writeln!(out, "there is no checker on {}", label(cell))?,
        None => {}
    }
    list_moves(out, scene)
}

/// `disputed` are cells where a solution never lands, or places that it wrongly takes for cells.
pub fn draw_board(out: &mut dyn Write, scene: &Scene, disputed: &[Point]) -> io::Result<()> {
    let mut symbols: BTreeMap<Point, String> =
        scene.marks().map(|(cell, mark)| (cell.point(), symbol(mark))).collect();
    let mut legend = BTreeSet::new();
    for &point in disputed {
        let (letter, meaning) = match point.cell() {
            Some(cell) if scene.board.checkers().contains(cell) => {
                ('X', "checker on a cell where it never lands")
            }
            Some(_) => ('x', "cell where it never lands"),
            None => ('+', "extra cell"),
        };
        symbols.insert(point, paint(BAD, letter));
        legend.insert(format!("{} {meaning}", paint(BAD, letter)));
    }
    write!(out, "{}", paint(STRONG, scene.title()))?;
    let left = symbols.keys().map(|point| point.x).min().unwrap_or_default();
    let mut last: Option<Point> = None;
    for (point, symbol) in symbols {
        let gap = match last.replace(point).filter(|last| last.y == point.y) {
            Some(last) => point.x - last.x - 1,
            None => write!(out, "\n{:2}", point.row()).map(|()| point.x - left + 2)?,
        };
        write!(out, "{:gap$}{symbol}", "", gap = gap as usize)?;
    }
    writeln!(out)?;
    if legend.is_empty() { Ok(()) } else { writeln!(out, "{}", Vec::from_iter(legend).join("   ")) }
}

fn symbol(mark: Mark) -> String {
    match mark {
        Mark::Empty => paint(FAINT, '.'),
        Mark::Checker => paint(STRONG, 'o'),
        Mark::Origin => paint(NOTABLE, '@'),
        Mark::Destination => paint(GOOD, '*'),
    }
}

pub fn list_moves(out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
    let mut stuck = Vec::new();
    for (origin, paths) in scene.moves() {
        if paths.is_empty() {
            stuck.push(label(origin));
            continue;
        }
        writeln!(out, "from {}: {}", paint(STRONG, label(origin)), counted(paths.len(), "move"))?;
        for path in paths {
            let cells: Vec<String> = path.cells().iter().copied().map(label).collect();
            writeln!(out, "  to {:<5}  {}", label(path.destination()), cells.join(" -> "))?;
        }
    }
    stuck.chunks(10).try_for_each(|cells| writeln!(out, "no moves from {}", cells.join("  ")))
}
