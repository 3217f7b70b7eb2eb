//! Files of other users, which only root can set up.

use std::os::unix::fs::{MetadataExt, chown};

use crate::harness::*;

#[test]
#[ignore = "needs root"]
fn a_replaced_file_keeps_its_owner() {
    let place = scratch(&[("1.in", SAMPLE), ("1.ans", WRONG)]);
    let path = place.root.join("1.ans");
    chown(&path, Some(1234), Some(5678)).unwrap();
    place.run("solve --write --force .").exits(0);
    let found = path.metadata().unwrap();
    assert_eq!((found.uid(), found.gid(), &*place.read("1.ans")), (1234, 5678, ANSWERS));
}

#[test]
#[ignore = "needs root"]
fn a_file_of_another_user_is_replaced_whole_and_keeps_its_group() {
    let place = scratch(&[("1.in", SAMPLE), ("1.ans", WRONG)]);
    let shared = "chmod 777 . ..; chown 1234:5678 1.ans; chmod 664 1.ans; ln 1.ans .backup";
    place.shell(&format!("{shared}; cp \"$CHECKER\" .checker")).exits(0);
    let colleague = "setpriv --reuid 4321 --regid 4321 --groups 5678";
    place.shell(&format!("{colleague} ./.checker solve --write --force .")).exits(0);
    assert_eq!([place.read("1.ans"), place.read(".backup")], [ANSWERS, WRONG]);
    let found = place.root.join("1.ans").metadata().unwrap();
    assert_eq!((found.uid(), found.gid(), found.mode() & 0o777), (4321, 5678, 0o664));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs root, and C"]
fn a_user_who_is_not_root_can_judge_below_a_folder_that_cannot_be_listed() {
    let place = scratch(&[("home/a.c", &package("tests/solutions").read("slanted.c"))]);
    place.shell("chmod 711 . ..; cp \"$CHECKER\" home; chown -R 4321 home").exits(0);
    let user = "HOME=$PWD setpriv --reuid 4321 --regid 4321 --clear-groups";
    let ran = place.shell(&format!("cd home; {user} ./checker stress --runs 2 --timeout 60 a.c"));
    assert!(ran.exits(0).contains("found nothing in 2 runs"), "{ran}");
}

#[test]
#[ignore = "needs root"]
fn a_folder_that_cannot_be_listed_takes_many_files() {
    let place = scratch(&[]);
    (0..40).for_each(|number| place.write(format!("t/{number}.in"), SAMPLE));
    place.shell("chmod 755 . ..; mkdir -m 333 box; cp \"$CHECKER\" .checker").exits(0);
    let user = "setpriv --reuid 4321 --regid 4321 --clear-groups";
    let ran = place.shell(&format!("{user} ./.checker solve --out-dir box t"));
    assert!(ran.exits(0).contains("40 written"));
}
