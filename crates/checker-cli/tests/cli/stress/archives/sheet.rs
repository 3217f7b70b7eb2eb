//! The spreadsheet that `--save` writes for a class.

use super::*;

/// The rows below the header.
fn rows(place: &Place) -> Vec<Vec<String>> {
    let text = place.read("out/results.csv");
    let mut reader = csv::Reader::from_reader(text.strip_prefix('\u{feff}').unwrap().as_bytes());
    let headings = ["solution", "verdict", "passed", "also here", "cause", "report"];
    assert_eq!(reader.headers().unwrap(), &headings[..]);
    let cell = |text: &str| if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
    reader.records().map(|row| row.unwrap().iter().map(cell).collect()).collect()
}

#[test]
fn each_line_of_the_table_has_its_row() {
    let place = class(&["ana/a.py", "ana/1.pdf", "ana/2.pdf", "bo.zip/wrong.py", "cy/"]);
    let ran = judge(&place, "d --save out");
    assert!(ran.exits(2).contains("saved 1 report and results.csv in out\n"), "{ran}");
    let unread = "It never reads standard input. If it opens a file, for example with freopen, \
                  remove that. A judge gives the input on standard input.";
    let mut rows = rows(&place);
    // Only Linux can tell this cause.
    if cfg!(target_os = "linux") {
        assert_eq!(rows[1][4], unread);
    }
    rows[1][4].clear();
    let advice = "there is no source file here; ask for one, or skip it with --exclude /cy";
    let expected = [
        ["d/ana/a.py", "passed", "1", "d/ana/1.pdf, d/ana/2.pdf", "", ""],
        ["d/bo.zip/wrong.py", "wrong-answer", "0", "", "", "d_bo.zip_wrong.py.report.txt"],
        ["d/cy", "error", "", "", advice, ""],
    ];
    assert_eq!(rows, expected);
    assert!(place.read(format!("out/{}", rows[1][5])).contains("wrong answer: "));
}

#[test]
fn a_class_that_passes_gets_its_sheet_and_no_run_replaces_that() {
    let place = class(&["ana.py", "bo.py"]);
    judge(&place, "d --save out --json").exits(0);
    assert_eq!(rows(&place).len(), 2);
    let marked = place.read("out/results.csv") + "7 of 10 points";
    place.write("out/results.csv", &marked);
    place.write("d/late.py", RIGHT);
    judge(&place, "d --save out").fails_with("this folder is not empty");
    assert_eq!(place.read("out/results.csv"), marked);
}

#[cfg(unix)]
#[test]
fn no_text_becomes_a_formula_or_a_number() {
    let names = [
        ("\x1b[2J.py", r"./\u{1b}[2J.py"),
        (" =1.py", "./ =1.py"),
        ("+1.py", "./+1.py"),
        ("-1.py", "./-1.py"),
        ("007", "./007"),
        ("=1+1.py", "./=1+1.py"),
        ("@bo.py", "./@bo.py"),
        ("a;=1\n\"@2;b.py", "a; =1\n \"@2;b.py"),
        ("李.py", "李.py"),
    ];
    let place = class_of(&names.map(|(name, _)| (name.to_owned(), WRONG.to_owned())).into());
    place.write("d/1.in", ONE_CHECKER);
    let mut command = command(&place, "--save ../out --");
    Ran::of(command.current_dir(place.root.join("d")).args(names.map(|(name, _)| name))).exits(2);
    let rows = rows(&place);
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row[0])), names.map(|(_, cell)| cell));
    assert_eq!(rows[5][5], "./=1+1.py.report.txt");
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn python_reads_back_names_with_commas_quotes_line_breaks_and_chinese() {
    let names = ["Li, Na.py", "say \"hi\".py", "two\nlines\r\nor three.py", "张三.py"];
    let place = class(&[]);
    place.write("d/all.zip", zip(&names.map(|name| (name, "(\n"))));
    place.run(&format!("stress {OPTIONS} d --save out")).exits(1);
    let reader = "import csv, json
file = open('out/results.csv', encoding='utf-8-sig', newline='')
for row in csv.DictReader(file, strict=True): print(json.dumps(row))";
    let rows = Ran::of(place.command("python3").args(["-c", reader])).json();
    assert_eq!(rows.len(), names.len());
    for (row, name) in rows.iter().zip(names) {
        assert_eq!(row["solution"], format!("d/all.zip/{name}"));
        assert!(row["cause"].as_str().unwrap().contains("SyntaxError"), "{row}");
        let report = place.read(format!("out/{}", row["report"].as_str().unwrap()));
        assert!(report.contains("compile error"), "{report}");
    }
}
