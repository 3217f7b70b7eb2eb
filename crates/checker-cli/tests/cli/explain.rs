use insta::assert_snapshot;
use serde_json::{Value, from_value};

use crate::harness::*;

#[test]
fn boards_and_moves_as_text() {
    assert_snapshot!(testdata().session(&[
        "explain boards/sample.in --case 4",
        "explain boards/sample.in --case 5 --from 3,2",
        "explain boards/sample.in --case 3 --json",
        "explain boards/longest-jump.in --from 5,1 --json",
    ]));
}

#[test]
fn a_cell_may_stand_in_brackets() {
    let from = |cell| testdata().run(&format!("explain boards/sample.in --from '{cell}'"));
    assert_eq!(from("(1, 1)").exits(0), from("1,1").exits(0));
}

#[test]
fn mistakes_are_errors() {
    assert_snapshot!(testdata().session(&[
        "explain boards/sample.in --case 6",
        "explain boards/sample.in --case 1 --from 9,4",
        "explain boards/sample.in --from 9,10",
        "explain boards/sample.in --from 300,1",
        "explain reject/truncated.in --case 1",
    ]));
}

#[test]
fn json_gives_the_reference_moves_by_legal_shortest_paths() {
    let input = testdata().read("boards/long-chains.in");
    let records = testdata().feed("explain --json", &input).json();
    let cases = reference::parse(&input);
    assert_eq!(records.len(), cases.len());
    let list = |value: &Value| value.as_array().unwrap().clone();
    for (index, (record, checkers)) in records.iter().zip(cases).enumerate() {
        assert_eq!(
            [&record["case"], &record["answer"]],
            [index + 1, reference::count_moves(&checkers)]
        );
        assert_eq!(list(&record["checkers"]).len(), checkers.len());
        for checker in list(&record["checkers"]) {
            let origin: reference::Cell = from_value(checker["from"].clone()).unwrap();
            let moves = list(&checker["moves"]).into_iter().map(|found| {
                let path: Vec<reference::Cell> = from_value(found["path"].clone()).unwrap();
                assert!(path[0] == origin && reference::is_legal_move(&checkers, &path));
                assert_eq!(found["to"], found["path"][path.len() - 1]);
                (path[path.len() - 1], path.len() - 1)
            });
            assert!(moves.eq(reference::destinations(&checkers, origin)));
        }
    }
}

#[test]
fn a_picture_has_a_panel_for_each_case_and_spares_the_input() {
    let place = scratch(&[("sample.in", SAMPLE)]);
    place.run("explain sample.in --svg all.svg").exits(0);
    assert_eq!(place.read("all.svg").matches("<circle").count(), 5 * 121);
    place.run("explain sample.in --svg all.svg --case 3").exits(0);
    assert_eq!(place.read("all.svg").matches("marker-end").count(), 2);
    place.run("explain sample.in --svg ./sample.in").fails_with("not overwritten");
    place
        .feed("explain --svg many.svg", format!("101 {}", "0 ".repeat(101)))
        .fails_with("choose one with --case");
    assert_eq!((place.files().len(), &*place.read("sample.in")), (2, SAMPLE));
}

#[test]
fn a_crowded_picture_gets_a_panel_for_each_checker_that_moves() {
    let input = testdata().run("gen --seed 3 --cases 1 --checkers 14 --shape chains").stdout;
    let checkers = &reference::parse(&input)[0];
    let movers =
        checkers.iter().filter(|&&origin| !reference::destinations(checkers, origin).is_empty());
    let ran = testdata().feed("explain --svg -", &input);
    let panels: Vec<_> = ran.exits(0).split("<g ").skip(1).collect();
    assert!(ran.stdout.ends_with("</svg>\n") && !panels[0].contains("marker-end"));
    assert_eq!(panels.len(), 1 + movers.count());
    assert_eq!(ran.stdout.matches("marker-end").count(), reference::count_moves(checkers));
}
