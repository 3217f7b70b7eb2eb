//! The zips of real tools, and sources for real compilers.
#![cfg(unix)]

use super::*;

/// Runs a command that packs two solutions and some other files into `$OUT`.
fn packed_by(command: &str) -> Place {
    let place = class(&["zoe.py"]);
    for file in ["作業 3/a.py", "作業 3/essay.pdf", "__MACOSX/._b.py"] {
        place.write(format!("made/{file}"), RIGHT);
    }
    // This is long enough to be compressed.
    place.write("made/b.py", format!("{WRONG}{}", "# a comment\n".repeat(100)));
    let script = format!("export LC_ALL=C.UTF-8; OUT=../d/bo.zip; cd made; {command}");
    place.shell(&script).exits(0);
    place
}

#[test]
#[ignore = "needs zip, 7z, Python and Java"]
fn the_zips_of_real_tools_are_read() {
    let commands = [
        "zip -qr $OUT .",
        "zip -qr -fz -0 $OUT .",
        "zip -qr -s 10m $OUT .",
        "zip -qr - . | cat > $OUT",
        "7z a $OUT .",
        "7z a -mm=Deflate64 $OUT .",
        "python3 -m zipfile -c $OUT *",
        "jar cfM $OUT .",
    ];
    for command in commands {
        let lines = json!({
            "bo.zip/b.py": "wrong-answer",
            "bo.zip/作業 3/a.py": "passed bo.zip/作業 3/essay.pdf",
            "zoe.py": "passed",
        });
        assert_lines(&packed_by(command), "d", lines);
    }
}

#[test]
#[ignore = "needs zip and 7z"]
fn what_real_tools_have_locked_gets_its_cause() {
    for (command, cause) in [
        ("zip -qr -P secret $OUT .", "the file b.py needs a password"),
        ("7z a -psecret -mem=AES256 $OUT .", "the file b.py needs a password"),
        ("7z a -mm=LZMA $OUT .", "the file b.py is compressed with a method"),
        ("7z a -t7z $OUT .", "checker reads only zips"),
        ("ln -s b.py a.py; zip -qry $OUT .", "the file a.py is only a symbolic link"),
    ] {
        let message = error_of(&judge(&packed_by(command), "d"), "bo.zip");
        assert!(message.starts_with(cause), "{command}: {message}");
    }
}

#[test]
#[ignore = "needs C, C++, Java and Python"]
fn each_language_may_end_in_txt() {
    let sources = [
        ("a.c.txt", "#include <stdio.h>\nint main(void) { int new = 0; printf(\"%d\\n\", new); }"),
        ("a.cpp.txt", "#include <iostream>\nint main() { std::cout << 0; }"),
        (
            "a.java.txt",
            "public class A { public static void main(String[] x) { System.out.print(0); } }",
        ),
        ("a.py.txt", "print(0)"),
        ("a.rs.txt", "fn main() { print!(\"0\") }"),
    ];
    let place = class(&[]);
    place.write("d/all.zip", zip(&sources));
    let ran = place.run(&format!("stress {OPTIONS} --no-sanitizers d"));
    assert!(ran.exits(0).contains("5 solutions: 5 passed"), "{ran}");
}

#[test]
#[ignore = "needs C"]
fn a_compiler_s_message_names_the_member() {
    let place = class(&[]);
    place.write("d/bo.zip", zip(&[("src/a.c", "#include \"../util.h\""), ("util.h", "")]));
    let ran = place.run(&format!("stress {OPTIONS} d/bo.zip/src/a.c"));
    ran.fails_with("\nd/bo.zip/src/a.c:1:");
    ran.fails_with("If `../util.h` is in another of your files");
}
