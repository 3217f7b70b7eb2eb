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
