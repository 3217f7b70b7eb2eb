//! `--save` for one solution loses no input.

use super::*;

fn save(place: &Place, options: &str) -> Ran {
    stress(place, &format!("--seed 1 {options}"), "single-jumps")
}

#[test]
fn an_old_input_is_kept_under_the_next_number() {
    let typed = utf16(SAMPLE, u16::to_le_bytes);
    let place = scratch(&[]);
    place.write("mine.in", &typed);
    let ran = save(&place, "--save mine.in");
    assert!(ran.exits(1).ends_with("saved in mine.in\nthe old input is kept in mine.in.~1~\n"));
    assert_eq!(std::fs::read(place.root.join("mine.in.~1~")).unwrap(), typed);
    let failing = place.read("mine.in");
    assert!(ran.stdout.contains(&failing), "{ran}");

    place.write("mine.in", ONE_CHECKER);
    place.write("mine.in.~9~", "notes");
    let ran = save(&place, "--save mine.in --json");
    assert_eq!(ran.stderr, "the old input is kept in mine.in.~10~\n");
    let texts = ["mine.in", "mine.in.~9~", "mine.in.~10~"].map(|name| place.read(name));
    assert_eq!(texts, [&failing, "notes", ONE_CHECKER]);
    assert!(place.run("validate .").exits(0).starts_with("1 input: 1 valid"));
}

#[test]
fn nothing_is_kept_of_an_empty_file_or_of_the_same_bytes() {
    let place = scratch(&[("mine.in", "")]);
    for _ in 0..2 {
        assert!(save(&place, "--save mine.in").exits(1).ends_with("saved in mine.in\n"));
        assert_eq!(place.files(), ["mine.in"]);
    }
}

#[cfg(unix)]
#[test]
fn an_input_that_cannot_be_kept_is_not_replaced() {
    // The name of its backup would be too long.
    let name = format!("{}.in", "x".repeat(252));
    let place = scratch(&[(&name, SAMPLE)]);
    let ran = save(&place, &format!("--save {name}"));
    ran.fails_with("so this file is not replaced");
    assert!(ran.stdout.contains("wrong answer: "), "{ran}");
    assert_eq!((place.read(&name), place.files()), (SAMPLE.to_owned(), vec![name]));
}

#[cfg(unix)]
#[test]
fn the_backup_of_a_linked_private_file_lies_beside_it_and_is_private() {
    let place = scratch(&[("own/mine.in", SAMPLE)]);
    place.shell("chmod 600 own/mine.in; ln -s own/mine.in link.in").exits(0);
    assert!(save(&place, "--save link.in").exits(1).ends_with("kept in own/mine.in.~1~\n"));
    assert!(place.shell("ls -l own/mine.in.~1~").stdout.starts_with("-rw-------"));
}

#[cfg(unix)]
#[test]
fn what_is_typed_while_the_input_is_shrunk_is_kept_too() {
    let types = "[ -e mine.in ] && [ ! -e typed ] && cp 1.in typed && cp 1.in mine.in; exit 1";
    let place = scratch(&[("types.sh", types), ("1.in", SAMPLE)]);
    place.run("stress --seed 1 --timeout 60 --save mine.in sh types.sh").exits(1);
    assert_eq!(place.read("mine.in.~1~"), SAMPLE);
}
