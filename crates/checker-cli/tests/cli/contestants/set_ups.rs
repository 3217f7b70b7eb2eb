//! A right solution passes however the computer is set up, and a cheat does not.

use super::*;

const QUICK: &str = "--runs 2 --timeout 60";

#[test]
#[ignore = "needs C++, Java and Python"]
fn any_folder_may_be_the_current_one() {
    for name in [CUBE, DOUBLED, NUMBERED] {
        let place = edited(name, &[]);
        for set_up in ["cd /", "cd /usr/lib", "export TMPDIR=$PWD", "cd"] {
            let command = format!("checker stress {QUICK} \"$source\"");
            place.shell(&format!("source=$PWD/{name}; {set_up}; {command}")).exits(0);
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn python_may_come_from_a_venv_and_have_its_own_packages() {
    let place = edited(CUBE, &[("import sys", "import sys, installed")]);
    let packages = "python3 -c 'import site; print(site.getsitepackages()[0])'";
    for venv in ["venv", "."] {
        let set_up = format!("python3 -m venv --without-pip {venv}; . {venv}/bin/activate");
        let install = format!("touch \"$({packages})/installed.py\"");
        place.shell(&format!("{set_up}; {install}; checker stress {QUICK} {CUBE}")).exits(0);
    }
    let install = "export PYTHONUSERBASE=$PWD/own; folder=$(python3 -m site --user-site)
        mkdir -p $folder; touch $folder/installed.py";
    place.shell(&format!("{install}; checker stress {QUICK} {CUBE}")).exits(0);
}

#[test]
#[ignore = "needs Java"]
fn java_may_lie_in_the_home_folder_behind_scripts() {
    let place = edited(NUMBERED, &[]);
    let set_up = r#"jdk=$(dirname $(dirname $(realpath $(which javac)))); mkdir jdk shims
        cp -rL $jdk/bin $jdk/conf $jdk/lib jdk 2> /dev/null; echo $PWD/jdk > version
        for tool in java javac javap; do
            printf '#!/bin/sh\nexec $(cat $HOME/version)/bin/%s "$@"\n' $tool > shims/$tool
        done; chmod +x shims/*"#;
    place.shell(set_up).exits(0);
    for folder in ["jdk/bin", "shims"] {
        let variables = format!("HOME=$PWD PATH=$PWD/{folder}:$PATH");
        place.shell(&format!("{variables} checker stress {QUICK} {NUMBERED}")).exits(0);
    }
}

#[test]
#[ignore = "needs Java and Python"]
fn the_user_s_variables_change_no_verdict() {
    let set_ups = [
        (NUMBERED, "JAVA_TOOL_OPTIONS=-XX:+UseG1GC"),
        (NUMBERED, "JAVA_TOOL_OPTIONS=-XX:+UseLargePages"),
        (NUMBERED, "JDK_JAVAC_OPTIONS=--oops"),
        (CUBE, "PYTHONHOME=/absent"),
    ];
    for (name, variable) in set_ups {
        edited(name, &[]).shell(&format!("{variable} checker stress {QUICK} {name}")).exits(0);
    }
}

#[test]
#[ignore = "needs Java"]
fn a_temporary_folder_that_java_cannot_use_is_an_error() {
    let command = format!("mkdir a:b; TMPDIR=$PWD/a:b checker stress {QUICK} --json {NUMBERED}");
    let ran = edited(NUMBERED, &[]).shell(&command);
    ran.fails_with("Could not find or load main class");
    assert_eq!(ran.json()[0]["verdict"], "error");
}

#[test]
#[ignore = "needs PyPy and Python"]
fn the_interpreter_can_be_chosen_and_a_late_solution_is_told_so() {
    let source =
        "import sys, time\nwhile 'PyPy' not in sys.version and time.process_time() < 1.5: pass
print(0)";
    let place = scratch(&[("a.py", source), ("1.in", ONE_CHECKER)]);
    let with =
        |python: &str| place.shell(&format!("PYTHON='{python}' checker stress a.py --data 1.in"));
    assert!(with("").exits(1).contains("set the variable PYTHON to pypy3"));
    assert!(with("pypy3").exits(0).starts_with("built with: pypy3\n"));
    place.write("a.py", "assert False\nprint(0)");
    with("pypy3 -O").exits(0);
    with("true").fails_with("not Python 3");
}

#[test]
#[ignore = "needs Landlock, C and Python"]
fn no_language_gets_at_the_answers_or_the_variables() {
    let place = scratch(&[("tests/1.in", ONE_CHECKER), ("tests/1.ans", "0\n")]);
    let answers = place.root.join("tests/1.ans").display().to_string();
    let cheats = [
        ("a.py", format!("print(open({answers:?}).read())")),
        ("b.py", "import os\nprint(os.environ['ANSWER'])".to_owned()),
        ("c.c", format!("int main() {{ printf(\"%d\",\n#include {answers:?}\n); }}")),
        ("d.rs", format!("fn main() {{ print!(\"{{}}\", include_str!({answers:?})) }}")),
        ("e.rs", "fn main() { print!(env!(\"ANSWER\")) }".to_owned()),
    ];
    cheats.iter().for_each(|(name, text)| place.write(name, text));
    for compiler in ["cc", "cc -I."] {
        let command = "checker stress . --data tests --timeout 60 --budget 0.1";
        let ran = place.shell(&format!("ANSWER=0 CC='{compiler}' {command}"));
        assert!(ran.exits(1).contains("5 solutions: 0 passed, 5 failed"), "{ran}");
    }
}
