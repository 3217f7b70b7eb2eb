//! Which solutions the words on the command line stand for.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::advice::Adviser;
use super::class_entry::{ClassEntry, Sort, SourceText};
use super::class_reader::ClassReader;
use super::mention::excluded_count;
use super::roster::{HandIn, Roster};
use super::skipping::SkipRules;
use super::spare_words;
use super::unpacked::mark_unpacked_zips;
use crate::cli::args;
use crate::error::{CliError, Code};
use crate::file_tree::{Node, Shape, archive_around};
use crate::notice::{Notice, Topic};
use crate::output::Report;
use crate::process::{LANGUAGES, has_source_name, is_on_path};
use crate::testdata::{Exclusions, Input};

/// A source file or a program, and its arguments.
pub type SolutionWords = Vec<OsString>;

pub enum Selection {
    One(SolutionWords),
    Class(Class),
}

/// Several source files, or those in a folder or a zip.
pub struct Class {
    /// In natural order.
    pub lines: Vec<TableLine>,
    /// How many files or folders `--exclude` has skipped.
    pub excluded: usize,
    /// The archives on the disk, also those that have no line.
    pub archives: Vec<PathBuf>,
}

/// A line before it is judged. Unlike a `HandIn`, it keeps nothing else of the class.
pub struct TableLine {
    pub path: PathBuf,
    pub text: SourceText,
    pub also_here: Vec<PathBuf>,
}

impl Selection {
    pub fn chosen_by(
        args: &args::Stress,
        tests: &[Input],
        report: &mut Report,
    ) -> Result<Self, CliError> {
        let words = args.words();
        let first = Path::new(&words[0]);
        let rules = SkipRules::new(args, tests, args.exclude.matcher()?);
        let mut reader = ClassReader::new(&rules);
        let starts_a_class = is_class_word(first);
        if words.len() == 1 && starts_a_class {
            let entries = reader.only_word(first);
            return Self::class(args, entries, &rules, reader.archives, report);
        }
        if !is_source_word(first) && is_on_path(first) {
            let arguments = reader.words(args.solutions.get(1..).unwrap_or_default());
            spare_words::check_command(args, &arguments)?;
            return Ok(Self::One(words));
        }
        if words.len() == 1 {
            return Ok(Self::One(words));
        }
        let mut entries = reader.words(&args.solutions);
        spare_words::check_files(args, &entries)?;
        // Only a file that stands alone can have arguments.
        let stands_alone = !starts_a_class && args.solutions.len() <= 1;
        if stands_alone && !is_source_word(first) {
            return Ok(Self::One(words));
        }
        if stands_alone {
            // Nothing is excluded yet, because for one solution the patterns would skip tests.
            let rules = SkipRules::new(args, tests, Exclusions::default());
            let mut others = ClassReader::new(&rules).words(&words[1..]);
            others.retain(|entry| entry.path != first && !entry.is_named_by_an_option());
            if !others.iter().flat_map(ClassEntry::walk).any(may_be_a_solution) {
                let message = "this is only an argument of the solution; give tests with --data";
                for argument in others.iter().filter(|it| it.is_packed || it.path.exists()) {
                    report.notices([Notice::new(Topic::NotJudged, &argument.path, message)]);
                }
                return Ok(Self::One(words));
            }
        }
        entries.extend(reader.words(&args.after_dashes));
        Self::class(args, entries, &rules, reader.archives, report)
    }

    fn class(
        args: &args::Stress,
        mut entries: Vec<ClassEntry>,
        rules: &SkipRules,
        archives: Vec<PathBuf>,
        report: &mut Report,
    ) -> Result<Self, CliError> {
        let words = args.words();
        let excluded = excluded_count(&entries);
        mark_unpacked_zips(&mut entries);
        let Roster { hand_ins, notices, .. } = Roster::of(&entries);
        report.notices(notices);
        if hand_ins.is_empty() {
            let mut message = format!("there are no source files in {LANGUAGES} to judge");
            if let Some(summary) = args.exclude.summary(excluded) {
                message += &format!("; {summary}");
            }
            return Err(CliError::new(words[0].as_ref(), Code::Usage, message));
        }
        let mut adviser = Adviser::new(&hand_ins, &entries, &words, rules);
        let mut lines = Vec::new();
        for HandIn { entry, also_here } in hand_ins {
            let text = adviser.text_or_advice(entry);
            lines.push(TableLine { path: entry.path.clone(), text, also_here });
        }
        Ok(Self::Class(Class { lines, excluded, archives }))
    }
}

/// The source file, or else the whole command.
pub fn name_of(words: &SolutionWords) -> OsString {
    if is_source_word(words[0].as_ref()) { words[0].clone() } else { words.join(" ".as_ref()) }
}

/// A missing file counts too, unless it is the name of a program on the `PATH`.
pub fn is_source_word(word: &Path) -> bool {
    has_source_name(word) && (word.is_file() || !is_on_path(word))
}

/// Whether it makes a class even alone: a folder, an archive, or anything in one but a source.
fn is_class_word(word: &Path) -> bool {
    let is_in_archive = archive_around(word).is_some();
    is_in_archive && !has_source_name(word)
        || Node::find(word).is_ok_and(|node| node.shape() == Shape::Folder)
}

/// Whether it is a source that we build, or could hide one. A word that names no file does not.
fn may_be_a_solution(entry: &ClassEntry) -> bool {
    match entry.sort {
        Sort::Source(_) | Sort::ClosedArchive(_) => true,
        Sort::Unreadable(_) => entry.is_packed || entry.shape.is_container(),
        _ => false,
    }
}
