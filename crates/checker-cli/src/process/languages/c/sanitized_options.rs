//! The user's options, without those that would spoil a sanitized build.

/// These make the linker remove the names and lines that a report needs.
const STRIPPING: [&str; 4] = ["-s", "-S", "--strip-all", "--strip-debug"];

pub fn sanitized_options(options: &[&str]) -> Vec<String> {
    let mut kept: Vec<String> = Vec::new();
    for &option in options {
        if let Some(list) = option.strip_prefix("-Wl,") {
            let rest = Vec::from_iter(list.split(',').filter(|option| !spoils(option)));
            if !rest.is_empty() {
                kept.push(format!("-Wl,{}", rest.join(",")));
            }
        } else if spoils(option) {
            kept.pop_if(|before| before == "-Xlinker");
        } else {
            kept.push(option.to_owned());
        }
    }
    kept
}

fn spoils(option: &str) -> bool {
    // The sanitizers cannot be linked statically, except with `-static-libasan` and its kin.
    let is_static = option.starts_with("-static") || option.starts_with("--static");
    is_static && !option.ends_with("san") || STRIPPING.contains(&option)
}
