//! The boards that come of one slip in a table of rows or a test of bounds.

use checker_core::Point;

use super::PointSet;
use super::fault::Outline;
use super::grid::row_length;

/// The last row from the centre.
const TIP: i8 = 8;

/// A point's place along the three axes, in cells. The star is two triangles: all three are at most
/// 4, or all at least -4.
fn axes(Point { y, x }: Point) -> [i8; 3] {
    [y, (x - y) / 2, -(x + y) / 2]
}

fn board(name: Option<&'static str>, wanted: impl Fn(Point) -> bool) -> Outline {
    Outline {
        cells: PointSet::such_that(|point| (point.x + point.y) % 2 == 0 && wanted(point)),
        name,
    }
}

/// The star, with the ends of some rows moved right by so many half cells.
pub(super) fn with_ends_moved(by: impl Fn(i8) -> (i8, i8)) -> PointSet {
    let mut cells = PointSet::NONE;
    for y in -TIP..=TIP {
        let length = row_length(y).unwrap_or_default();
        let (left, right) = by(y);
        cells.set_row(Point { y, x: 1 - length + left }, length + (right - left) / 2);
    }
    cells
}

/// Each is the star with cells missing, or with extra ones. Of two that are the same, the first
/// stays.
pub(super) fn outlines() -> Vec<Outline> {
    let mut outlines: Vec<Outline> = Vec::new();
    for outline in stars().chain(arrays()).chain(open_sides()).chain(row_ends()).chain(cuts()) {
        if outline.cells != PointSet::STAR
            && outlines.iter().all(|known| known.cells != outline.cells)
        {
            outlines.push(outline);
        }
    }
    outlines
}

/// The two triangles, wrongly joined or with wrong sides.
fn stars() -> impl Iterator<Item = Outline> {
    let star = |name, sides: [i8; 6]| {
        board(name, |point| {
            let axes = axes(point);
            (0..3).all(|axis| axes[axis] <= sides[axis])
                || (0..3).all(|axis| -axes[axis] <= sides[3 + axis])
        })
    };
    let named = [
        board(Some("a hexagon, without the six tips"), |point| {
            axes(point).iter().all(|at| at.abs() <= 4)
        }),
        star(Some("one triangle, without three of the tips"), [4, 4, 4, -9, -9, -9]),
        star(Some("one triangle, without three of the tips"), [-9, -9, -9, 4, 4, 4]),
    ];
    let wrong_sides = [1, 2, 4, 8, 16, 32, 7, 56, 63].into_iter().flat_map(move |wrong| {
        [3, 5].map(|side| {
            star(None, std::array::from_fn(|at| if wrong >> at & 1 == 1 { side } else { 4 }))
        })
    });
    let tips = (0..6).map(|tip| {
        board(None, |point| {
            PointSet::STAR.has(point) && axes(point)[tip % 3] * [1, -1][tip / 3] <= 4
        })
    });
    named.into_iter().chain(wrong_sides).chain(tips)
}

/// Only the bounds of an array are tested, perhaps with room to spare.
fn arrays() -> impl Iterator<Item = Outline> {
    let margins = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 3), (1, 2), (0, 99), (1, 99)];
    let shapes = margins.into_iter().flat_map(|(low, high)| {
        let fits = move |at: i8, half: i8| (-half - low..=half + high).contains(&at);
        let rhombus = |axis: usize, way: i8| {
            board(Some("a rhombus"), |point| {
                fits(point.y, TIP) && fits(way * axes(point)[axis], TIP)
            })
        };
        [
            board(Some("a hexagon around the star"), |point| {
                axes(point).iter().all(|&at| fits(at, TIP))
            }),
            board(Some("a rectangle"), |point| fits(point.y, TIP) && fits(point.x, 12)),
            board(Some("a rhombus"), |point| axes(point)[1..].iter().all(|&at| fits(at, TIP))),
            rhombus(1, 1),
            rhombus(1, -1),
            rhombus(2, 1),
            rhombus(2, -1),
        ]
    });
    let open = [
        board(Some("endless"), |_| true),
        board(Some("endless to the left and right"), |point| point.y.abs() <= TIP),
    ];
    open.into_iter().chain(shapes)
}

/// Only one end of each row is tested, and the other is the array's.
fn open_sides() -> impl Iterator<Item = Outline> {
    [(1, "open on the right"), (-1, "open on the left")].into_iter().flat_map(
        |(way, name): (i8, _)| {
            // The array's edge is upright, leans either way, or is far off.
            [(0, 12), (1, 2 * TIP), (-1, 2 * TIP), (0, 99)].map(|(lean, edge)| {
                board(Some(name), |Point { y, x }| {
                    row_length(y).is_some_and(|length| way * x > -length)
                        && way * x + lean * y <= edge
                })
            })
        },
    )
}

/// One row is too short or too long at one end, or every row of a part of the star is.
fn row_ends() -> impl Iterator<Item = Outline> {
    let one_row = (-TIP..=TIP)
        .flat_map(|y| (-4..=row_length(y).unwrap_or_default()).map(move |lost| (y..=y, lost)));
    let parts = PARTS.into_iter().flat_map(|(top, bottom)| [(top..=bottom, 1), (top..=bottom, -1)]);
    one_row.chain(parts).flat_map(|(rows, lost)| {
        [(2 * lost, 0), (0, -2 * lost), (2 * lost.signum(), -2 * lost.signum())].map(|ends| {
            Outline {
                cells: with_ends_moved(|y| if rows.contains(&y) { ends } else { (0, 0) }),
                name: None,
            }
        })
    })
}

/// An array is too small, so all beyond some line is lost.
fn cuts() -> impl Iterator<Item = Outline> {
    let measures = [
        |point: Point| point.y,
        |point| axes(point)[1],
        |point| axes(point)[2],
        |point: Point| point.x,
    ];
    measures.into_iter().zip([TIP, TIP, TIP, 12]).flat_map(
        |(measure, half): (fn(Point) -> i8, i8)| {
            let lost = (1..=half / 2 + 1).flat_map(|lost| [(lost, 0), (0, lost), (lost, lost)]);
            lost.map(move |(low, high)| {
                board(None, |point| {
                    PointSet::STAR.has(point)
                        && (low - half..=half - high).contains(&measure(point))
                })
            })
        },
    )
}

/// The ranges of rows that one formula tends to cover.
pub(super) const PARTS: [(i8, i8); 11] = [
    (-8, 8),
    (-8, -5),
    (-4, 0),
    (-4, -1),
    (0, 4),
    (1, 4),
    (-4, 4),
    (5, 8),
    (-8, 0),
    (0, 8),
    (1, 8),
];
