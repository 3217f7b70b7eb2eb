//! A compiler that is a shell script, for sources that are shell scripts.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::examples::FLAWED;
use crate::harness::*;

/// A source that prints the right answers. The program is installed beside the stand-in.
pub const RIGHT: &str = "right";

/// Runs the source's own `#build` lines, which may refuse it. They see the options as `$OPTIONS`,
/// and the name of the source as `$SOURCE`.
/// The program that it makes has `$SANITIZED` set if sanitizers were asked for, and then names
/// AddressSanitizer's code. It leaves out lines with a `main` function, so that an empty program
/// does nothing.
const COMPILER: &str = r#"#!/bin/sh
OPTIONS="$*"
case $OPTIONS in *-fsanitize*) SANITIZED=yes ASAN=__asan_init ;; esac
while [ "$1" != -o ]; do shift; done
SOURCE=$3
eval "$(sed -n 's/^#build //p' "$3")"
{ echo '#!/bin/sh'; echo "SANITIZED=$SANITIZED HERE='$HERE' # $ASAN"; grep -v 'main(' "$3"; } > "$2"
chmod +x "$2"
"#;

/// A folder with these files, in which `stress` below builds C, C++ and Rust with the stand-in.
pub fn with_stand_in(files: &[(&str, &str)]) -> Place {
    let place = scratch(files);
    for name in [".tools/bin/gcc", ".tools/bin/g++", ".tools/bin/rustc"] {
        place.write(format!("{name}.text"), COMPILER);
        // A file that this process has had open for writing may still be busy in another test's child.
        place.shell(&format!("cp {name}.text {name}")).exits(0);
        fs::set_permissions(place.root.join(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    place.shell(&format!("cp '{}' .tools/bin/right", *FLAWED)).exits(0);
    place
}

/// The shell command that runs `checker stress` with the stand-in. `$HERE` is its folder.
pub fn stress_command(arguments: &str) -> String {
    format!("HERE=$PWD PATH=\"$PWD/.tools/bin:$PATH\" exec \"$CHECKER\" stress {arguments}")
}

pub fn stress(place: &Place, arguments: &str) -> Ran {
    place.shell(&stress_command(arguments))
}
