//! Cells and sets of cells.

use checker_core::{CellError, Direction};

use super::*;

#[test]
fn cells_are_the_reference_cells_in_reading_order() {
    let pairs = (0..=u8::MAX).flat_map(|row| (0..=u8::MAX).map(move |column| (row, column)));
    let accepted: Vec<_> = pairs.filter(|&(row, column)| Cell::new(row, column).is_ok()).collect();
    assert_eq!(accepted, reference::cells());
    assert_eq!(plain(CellSet::ALL), accepted);
    for (index, &(row, column)) in accepted.iter().enumerate() {
        assert_eq!(cell(row, column).index(), index);
        assert_eq!(Cell::from_index(index), Some(cell(row, column)));
    }
    assert_eq!(Cell::from_index(Cell::COUNT), None);
}

#[test]
fn an_error_tells_the_row_from_the_column() {
    assert_eq!(Cell::new(18, 1), Err(CellError::Row));
    assert_eq!(Cell::new(9, 10), Err(CellError::Column));
    assert_eq!(CellError::Row.to_string(), "rows run from 1 to 17");
}

#[test]
fn directions_run_clockwise_from_east() {
    let around =
        |from: Cell| plain(Direction::ALL.into_iter().filter_map(|way| from.neighbor(way)));
    assert_eq!(around(cell(9, 5)), [(9, 6), (10, 6), (10, 5), (9, 4), (8, 5), (8, 6)]);
    assert_eq!(around(cell(1, 1)), [(2, 2), (2, 1)]);
    assert_eq!(around(cell(4, 1)), [(4, 2), (5, 6), (5, 5), (3, 1)]);
}

#[test]
fn the_star_turns_clockwise_and_mirrors_left_to_right() {
    let tips = std::iter::successors(Some(cell(1, 1)), |tip| Some(tip.rotated())).take(7);
    assert_eq!(plain(tips), [(1, 1), (5, 13), (13, 13), (17, 1), (13, 1), (5, 1), (1, 1)]);
    assert_eq!(cell(6, 2).mirrored(), cell(6, 11));
}

#[test]
fn sets_keep_their_spare_bits_clear() {
    assert_eq!(!CellSet::EMPTY, CellSet::ALL);
    assert_eq!(CellSet::from_bits((1 << 121) - 1), Some(CellSet::ALL));
    assert_eq!(CellSet::from_bits(1 << 121), None);
}

#[test]
fn sets_behave_as_sets() {
    let [a, b, c] = [cell(1, 1), cell(2, 1), cell(2, 2)];
    let ab = CellSet::from_iter([a, b, a]);
    let bc = CellSet::from_iter([b, c]);
    assert_eq!(
        [ab, ab & bc, ab | bc, ab.without(a), ab.without(c)].map(CellSet::bits),
        [3, 2, 7, 2, 3]
    );
    assert_eq!([ab.contains(a), ab.contains(c)], [true, false]);
    assert_eq!([ab.is_empty(), CellSet::EMPTY.is_empty()], [false, true]);
    assert_eq!(ab.iter().len(), 2);
    assert_eq!(format!("{ab:?}"), "{Cell(1 1), Cell(2 1)}");
}

#[test]
fn a_set_draws_itself() {
    let picture = format!("{:#?}", CellSet::from_iter([cell(2, 2), cell(5, 1)]));
    let lines: Vec<_> = picture.lines().collect();
    assert_eq!(lines.len(), 18);
    assert_eq!(lines[1..3], ["            .", "           . o"]);
    assert_eq!(lines[5], "o . . . . . . . . . . . .");
}

#[test]
fn a_board_displays_as_its_picture() {
    let board = Board::from_iter([cell(2, 2), cell(5, 1)]);
    assert_eq!(format!("\n{board}"), format!("{:#?}", board.checkers()));
    assert!(Board::EMPTY < board);
}

#[test]
fn the_other_operators_and_their_assigning_forms() {
    let set = |bits| CellSet::from_bits(bits).unwrap();
    let (a, b) = (set(0b0011), set(0b0110));
    let mut assigned = [a; 5];
    assigned[0] &= b;
    assigned[1] |= b;
    assigned[2] ^= b;
    assigned[3] -= b;
    assigned[4].extend(b);
    assert_eq!(assigned, [0b0010, 0b0111, 0b0101, 0b0001, 0b0111].map(set));
    assert_eq!([a ^ b, a - b, cell(2, 1).into()], [0b0101, 0b0001, 0b0010].map(set));
    assert_eq!([a.is_subset(a | b), a.is_subset(b), a.is_subset(a & b)], [true, false, false]);
    assert_eq!([a.is_superset(a & b), a.is_superset(b)], [true, false]);
    assert_eq!([a.is_disjoint(!a), a.is_disjoint(b)], [true, false]);
    assert!(plain(CellSet::ALL.iter().rev()).iter().eq(reference::cells().iter().rev()));
}

#[test]
fn cells_are_written_padded_and_read_back() {
    for (row, column) in reference::cells() {
        let cell = cell(row, column);
        let text = format!("{row} {column}");
        assert_eq!(format!("{cell}|{cell:6}|{cell:*>7}"), format!("{text}|{text:6}|{text:*>7}"));
        for text in [text, format!("{row},{column}"), format!(" {row} , {column}\n")] {
            assert_eq!(text.parse(), Ok(cell));
        }
        assert_eq!(cell.x(), 13 - Cell::row_length(row).unwrap() + 2 * (column - 1));
    }
    for text in ["", "9", "9,", "9 4 1", "9,4,1", "a b", "9.0 4"] {
        assert_eq!(text.parse::<Cell>(), Err(CellError::Syntax), "{text}");
    }
    for text in ["0 1", "-1 1", "265 1", "-247 1", "99999999999999999999999 1"] {
        assert_eq!(text.parse::<Cell>(), Err(CellError::Row), "{text}");
    }
}

#[test]
fn a_set_changes_in_place_and_knows_its_ends() {
    let mut set = CellSet::EMPTY;
    let low = cell(2, 1);
    let high = cell(17, 1);
    assert_eq!([set.first(), set.last()], [None, None]);
    assert_eq!([set.insert(high), set.insert(low), set.insert(low)], [true, true, false]);
    assert_eq!([set.first(), set.last()], [Some(low), Some(high)]);
    assert_eq!(plain(set), [(2, 1), (17, 1)]);
    assert!((&set).into_iter().eq(set));
    assert_eq!([set.remove(low), set.remove(low)], [true, false]);
    assert_eq!(Board::from(set), Board::from_iter([high]));
}

#[test]
fn a_set_turns_and_mirrors() {
    let set = CellSet::from_iter([cell(1, 1), cell(5, 1)]);
    assert_eq!(plain(set.rotated()), [(1, 1), (5, 13)]);
    assert_eq!(plain(set.mirrored()), [(1, 1), (5, 13)]);
    assert_eq!(plain(set.rotated().rotated()), [(5, 13), (13, 13)]);
    assert_eq!(set.mirrored().mirrored(), set);
}
