use insta::assert_snapshot;

use crate::harness::*;
use crate::pairing::LAYOUTS;

/// Every release so far starts its pictures like this.
const FIRST_RELEASE_PICTURE: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="520" height="610" viewBox="0 0 520 610" font-family="sans-serif" text-anchor="middle">
<defs><marker id="tip" viewBox="0 0 10 10" refX="8" refY="5" markerWidth="5" markerHeight="5" orient="auto"><path d="M0 0L10 5L0 10z" fill="#1565c0"/></marker></defs>
</svg>
"##;

#[test]
fn other_answers_are_only_replaced_by_force() {
    let crlf = ANSWERS.replace('\n', "\r\n");
    let place = scratch(&[
        ("bad.in", "1"),
        ("new.in", SAMPLE),
        ("same.ans", &crlf),
        ("wrong.out", "7\n"),
        ("words.ans", "notes"),
    ]);
    for name in ["same.in", "wrong.in", "words.in"] {
        place.write(name, SAMPLE);
    }
    let before = place.session(&["solve --write .", "solve --write --json new.in wrong.in"]);
    assert_eq!([place.read("wrong.out"), place.read("words.ans")], ["7\n", "notes"]);
    assert_snapshot!(before + &place.session(&["solve --write --force same.in wrong.in words.in"]));
    assert_eq!(
        ["new.ans", "wrong.out", "words.ans", "same.ans"].map(|name| place.read(name)),
        [ANSWERS, ANSWERS, ANSWERS, &crlf]
    );
    assert_eq!(place.files().len(), 9, "no answer for the faulty input, and no drafts");
}

#[test]
fn inputs_are_never_overwritten_and_never_share_an_answer_file() {
    let place = scratch(&[
        ("a/1.in", SAMPLE),
        ("b/1.in", "1 0"),
        ("b/2.in", "1 0"),
        ("x.in", SAMPLE),
        ("x.ans", "1 0"),
    ]);
    assert_snapshot!(place.session(&["solve --out-dir o a b", "solve --write --force x.in x.ans"]));
    assert_eq!(place.read("x.ans"), "1 0");
    assert_eq!(place.files(), ["a/1.in", "b/1.in", "b/2.in", "o/2.ans", "x.ans", "x.in"]);
    place.feed("solve --write -", SAMPLE).fails_with("it has no answer file");
}

#[test]
fn a_file_is_replaced_only_by_its_own_kind() {
    let files = [
        ("1.in", SAMPLE),
        ("1.txt", "1\n1\n9 5\n"),
        ("1.bad", "1\n1\n0 0\n"),
        ("2.in", "damaged"),
        ("3.ans", "1 1 1 1\n"),
        ("README.md", "# Tests\n<svg></svg>\n"),
        ("page.html", "<!DOCTYPE html><html><svg></svg></html>"),
        ("problem.yaml", "name: x\n"),
        ("b.py", "print(0)"),
        ("program", BINARY),
        ("logo.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\">\n<circle r=\"9\"/>\n</svg>"),
    ];
    let place = scratch(&files);
    for force in ["", "--force"] {
        let command = format!("solve --write {force} 1.in --answer-ext");
        place.run(&format!("{command} txt")).fails_with("1.txt: error: this file is an input");
        place.run(&format!("{command} bad")).fails_with("1.bad: error: this file is not its");
    }
    for (path, text) in files {
        let refusal = format!("{path}: error: this file is ");
        place.run(&format!("explain 1.in --svg {path}")).fails_with(&refusal);
        if !["1.in", "1.txt"].contains(&path) {
            let ran = place.run(&format!("stress --save {path} -- '{}'", *CHECKER));
            ran.fails_with(&refusal);
            assert_eq!(ran.stdout, "", "no work was started");
        }
        assert_eq!(place.read(path), text);
    }
    place.write("empty", "");
    place.write("moves.svg", FIRST_RELEASE_PICTURE.replace('\n', "\r\n"));
    for path in ["moves.svg", "empty", "empty"] {
        place.run(&format!("explain 1.in --svg {path}")).exits(0);
        assert!(place.read(path).contains("<circle"));
    }
}

#[test]
fn an_input_with_the_name_of_an_answer_file_is_not_replaced() {
    for (input, other) in [
        ("1.in", "1.out"),
        ("1.in", "1.ans"),
        ("01", "01.a"),
        ("1i.txt", "1o.txt"),
        ("jump-in.dat", "jump-out.dat"),
        ("in/x", "out/x"),
    ] {
        let place = scratch(&[(input, SAMPLE), (other, SAMPLE)]);
        let ran = place.run("solve --write --force .");
        ran.fails_with(&format!("{other}: error: this file is an input, so it is not overwritten"));
        assert_eq!(place.read(other), SAMPLE);
    }
}

#[test]
fn the_answer_file_of_another_input_is_not_replaced() {
    let place = scratch(&[("1.in", SAMPLE), ("1.ans", ANSWERS), ("1.txt", "1\n1\n9 5\n")]);
    place.run("solve --write --force 1.txt").fails_with("1.ans: error: this file is not its");
    assert_eq!(place.read("1.ans"), ANSWERS);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let files =
        [("1.in", SAMPLE), ("1.ans", WRONG), ("1.svg", FIRST_RELEASE_PICTURE), ("2.in", SAMPLE)];
    let place = scratch(&files);
    for (path, _) in files {
        let mut permissions = place.root.join(path).metadata().unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(place.root.join(path), permissions).unwrap();
    }
    for command in
        ["solve --write --force 1.in", "explain 1.in --svg 1.svg", "stress --save 2.in -- false"]
    {
        place.run(command).fails_with("this file is read-only");
    }
    assert_eq!(files.map(|(path, _)| place.read(path)), files.map(|(_, text)| text));
}

#[test]
fn answers_that_read_as_an_input_stay_replaceable() {
    for text in ["0\n", "1\n0\n", "1 0\n", "1 1 1 1\n", "1\n1\n1\n1\n", ""] {
        for (input, answer) in [("x.in", "x.ans"), ("in/x.txt", "out/x.txt"), ("01", "01.a")] {
            let place = scratch(&[(input, SAMPLE), (answer, text)]);
            place.run("solve --write --force .").exits(0);
            assert_eq!(place.read(answer), ANSWERS);
        }
    }
    let place = scratch(&[("x.in", SAMPLE), ("x.txt", "1\n0\n")]);
    place.run("solve --write --force --answer-ext txt .").exits(0);
    assert_eq!(place.read("x.txt"), ANSWERS);
}

#[cfg(unix)]
#[test]
fn links_do_not_lead_to_overwriting_an_input() {
    let place = scratch(&[("in/a.txt", SAMPLE), ("1.in", SAMPLE), ("2.in", SAMPLE)]);
    place.link("out", "in");
    place.link("1.ans", "2.in");
    place.write("notes.md", "notes");
    place.link("2.ans", "notes.md");
    for path in ["in", "1.in", "2.in"] {
        place.run(&format!("solve --write --force {path}")).fails_with("not overwritten");
    }
    assert_eq!([place.read("in/a.txt"), place.read("2.in")], [SAMPLE; 2]);
}

#[cfg(unix)]
#[test]
fn a_file_that_two_links_lead_to_is_written_once() {
    let place = scratch(&[("v2/1.in", SAMPLE)]);
    place.link("latest", "v2");
    assert!(place.run("solve --write .").exits(0).contains("1 input: 1 written"));
    assert_eq!(place.read("v2/1.ans"), ANSWERS);
}

#[cfg(unix)]
#[test]
fn permissions_are_the_usual_ones_or_the_old_ones() {
    let place = scratch(&[("1.in", SAMPLE), ("2.in", SAMPLE), ("2.ans", "old")]);
    let ran = place.shell("umask 022; chmod 640 2.ans; checker solve --write --force . >/dev/null; ls -l *.ans | cut -c1-10");
    assert_eq!(ran.exits(0), "-rw-r--r--\n-rw-r-----\n");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_too_large_to_write_is_one_error() {
    let many = format!("9000 {}", "0 ".repeat(9000));
    for trap in ["trap '' XFSZ", ":"] {
        let place = scratch(&[("new.in", &many), ("old.in", &many), ("old.ans", "old")]);
        (0..100).for_each(|number| place.write(format!("{number}.in"), SAMPLE));
        let ran = place.shell(&format!("{trap}; ulimit -f 2; checker solve --write --force ."));
        ran.fails_with("new.ans: error: cannot write");
        assert!(ran.stdout.contains("100 written, 0 replaced, 0 unchanged, 0 differing, 2 errors"));
        assert_eq!((place.files().len(), &*place.read("old.ans")), (203, "old"));
    }
}

#[test]
fn a_second_run_does_not_read_its_own_output() {
    let place = scratch(&[("d/in/input1.txt", SAMPLE), ("d/2.in", SAMPLE)]);
    assert!(place.run("solve --out-dir d/res d").exits(0).contains("2 inputs: 2 written"));
    assert!(
        place
            .run("solve --out-dir d/res d")
            .exits(0)
            .contains("2 inputs: 0 written, 0 replaced, 2 un")
    );
}

#[test]
fn no_output_lands_on_an_answer_file_in_use() {
    let place = scratch(&[("d/1.in", SAMPLE), ("d/1.ans", ANSWERS), ("d/2.in", SAMPLE)]);
    for command in [
        "stress --data d --save d/1.ans -- false",
        "stress --data d --save d/../d/2.ans -- false",
        "explain d/1.in --svg d/1.ans",
    ] {
        place.run(command).fails_with("not overwritten");
    }
    assert_eq!((place.files().len(), &*place.read("d/1.ans")), (3, ANSWERS));
}

#[cfg(unix)]
#[test]
fn a_link_to_an_answer_file_that_is_not_written_yet_is_no_error() {
    for folder in ["easy", "zz"] {
        let place = scratch(&[("z/5.in", SAMPLE), (&format!("{folder}/.keep"), "")]);
        place.link(&format!("{folder}/5.in"), "../z/5.in");
        place.link(&format!("{folder}/5.ans"), "../z/5.ans");
        assert!(place.run("solve --write .").exits(0).contains("z/5.ans: written"));
        assert!(place.run("check --strict .").exits(0).contains("2 ok"));
    }
}

#[test]
fn hard_links_keep_the_old_answers() {
    let place = scratch(&[("1.in", SAMPLE), ("1.ans", WRONG)]);
    std::fs::hard_link(place.root.join("1.ans"), place.root.join(".backup")).unwrap();
    place.run("solve --write --force .").exits(0);
    assert_eq!([place.read("1.ans"), place.read(".backup")], [ANSWERS, WRONG]);
}

#[test]
fn a_failing_input_replaces_no_test() {
    for (input, answer, _) in LAYOUTS {
        let place = scratch(&[(input, SAMPLE), (answer, ANSWERS)]);
        let ran = place.run(&format!("stress --runs 1 --save {input} -- '{}'", *CHECKER));
        ran.fails_with(&format!("{input}: error: this file is a test"));
        assert!(ran.stderr.contains(answer), "{ran}");
    }
}

#[test]
fn a_folder_is_refused_before_any_work() {
    for path in ["d", "new/"] {
        let ran = scratch(&[("d/x", "")]).run(&format!("stress --save {path} -- '{}'", *CHECKER));
        ran.fails_with("this is a folder");
        assert_eq!(ran.stdout, "");
    }
}
