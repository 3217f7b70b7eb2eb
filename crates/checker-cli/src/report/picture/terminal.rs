//! A scene as text.

use std::io::{self, Write};

use super::{Mark, Scene, label};
use crate::report::style::{FAINT, GOOD, NOTABLE, STRONG, paint};
use crate::text::counted;

pub fn draw(out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
    write!(out, "{}", paint(STRONG, scene.title()))?;
    for (cell, mark) in scene.marks() {
        if cell.column() == 1 {
            write!(out, "\n{:2} {:indent$}", cell.row(), "", indent = cell.x().into())?;
        }
        write!(out, " {}", symbol(mark))?;
    }
    writeln!(out)?;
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

fn symbol(mark: Mark) -> String {
    match mark {
        Mark::Empty => paint(FAINT, '.'),
        Mark::Checker => paint(STRONG, 'o'),
        Mark::Origin => paint(NOTABLE, '@'),
        Mark::Destination => paint(GOOD, '*'),
    }
}

fn list_moves(out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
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
