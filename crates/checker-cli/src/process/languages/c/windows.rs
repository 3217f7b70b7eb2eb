//! What a program needs to run on Windows as it does on a judge.

use std::ffi::OsString;

use crate::error::CliError;
use crate::process::compiler::Build;
use crate::process::stack;

/// Without this, a crash may open a dialog that waits for a click. The 3 stands for
/// `SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX`.
const NO_DIALOG: &str = r#"
#ifdef __cplusplus
extern "C"
#endif
__declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned);
__attribute__((constructor(101))) static void no_dialog(void) { SetErrorMode(3); }
"#;

/// The words that end the compiler's command. `target` is what it prints for `-dumpmachine`.
pub fn link_words(
    build: &Build<'_>,
    extension: &str,
    target: &str,
) -> Result<Vec<OsString>, CliError> {
    let mut words = vec![build.add(&format!("no_dialog.{extension}"), NO_DIALOG)?.into()];
    // The stack's size is part of the program. MinGW's libraries are not on every `PATH`.
    if target.contains("msvc") {
        words.push(format!("-Wl,/STACK:{}", stack::size()).into());
    } else {
        words.extend([format!("-Wl,--stack,{}", stack::size()).into(), "-static".into()]);
    }
    Ok(words)
}
