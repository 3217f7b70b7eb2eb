//! From a [`Listing`] to tests, and to the files that belong to no test.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::Path;

use super::input::Input;
use super::listing::{Entry, Folder, Listing, Visit};
use super::matching::answer_files;
use super::name::{self, Kind, Neighbours};
use super::sniff::{Content, Look};

pub struct Pairing<'a> {
    /// Each input, with the index of its folder's visit.
    pub tests: Vec<(usize, Input)>,
    /// The role of each entry, by its id.
    roles: Vec<Role>,
    listing: &'a Listing,
}

/// A later role outranks an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Unused,
    SecondAnswer,
    BestAnswer,
    Input,
}

impl<'a> Pairing<'a> {
    pub fn of(listing: &'a Listing, look: Look<'_>) -> Self {
        let roles = vec![Role::Unused; listing.entry_count];
        let mut pairing = Self { tests: Vec::new(), roles, listing };
        // `in/01` must take `out/01` as its answer before that file is taken for an input. For the
        // same reason, clear names go before doubtful names.
        let mut searched = Vec::from_iter(listing.searched());
        searched.sort_by_key(|(_, visit)| Reverse(visit.answer_folders.len()));
        for takes_clear_names in [true, false] {
            for &(index, visit) in &searched {
                pairing.search(index, visit, takes_clear_names, look);
            }
        }
        for &(index, visit) in &searched {
            pairing.add_damaged_inputs(index, visit, look);
        }
        pairing.add_named_files(look);
        for (_, input) in &mut pairing.tests {
            let best = input.answers.first().map(|file| file.id);
            input.answers.retain(|file| {
                let is_ours = Some(file.id) == best || pairing.roles[file.id] == Role::SecondAnswer;
                is_ours && !listing.excluded.contains(&file.id)
            });
        }
        pairing
    }

    /// The files that belong to no test. The flag says that an input beside one has its extension.
    pub fn unused(&self) -> Vec<(&'a Folder, &'a Entry, bool)> {
        let mut found = Vec::new();
        for (_, Visit { folder, .. }) in self.listing.searched() {
            let Some((unused, neighbours)) = self.unused_in(folder) else { continue };
            for entry in unused.into_iter().filter(|it| !self.listing.excluded.contains(&it.id)) {
                found.push((folder, entry, neighbours.have_extension_of(&entry.name)));
            }
        }
        found
    }

    /// The unused files of a folder, if it has any, and the inputs beside them.
    fn unused_in<'f>(&self, folder: &'f Folder) -> Option<(Vec<&'f Entry>, Neighbours<'f>)> {
        let with_role = |role| folder.files().filter(move |entry| self.roles[entry.id] == role);
        let unused = Vec::from_iter(with_role(Role::Unused));
        let inputs = with_role(Role::Input).map(|entry| &*entry.name);
        (!unused.is_empty()).then(|| (unused, Neighbours::new(&folder.name, inputs)))
    }

    fn search(&mut self, index: usize, visit: &Visit, takes_clear_names: bool, look: Look<'_>) {
        let folder = &visit.folder;
        for entry in folder.files() {
            if self.roles[entry.id] == Role::BestAnswer {
                continue;
            }
            let kind = name::kind(&folder.name, &entry.name);
            if takes_clear_names != matches!(kind, Kind::Input | Kind::Number) {
                continue;
            }
            let answers = answer_files(visit, &entry.name, look);
            let input = Input::found(folder.path.join(&entry.name), entry.is_plain, answers);
            if is_input(kind, folder, &input, look) {
                self.add(index, entry, input);
            }
        }
    }

    /// A damaged input cannot be known by its text. So its place, or the inputs beside it, decide.
    fn add_damaged_inputs(&mut self, index: usize, visit: &Visit, look: Look<'_>) {
        let folder = &visit.folder;
        let Some((unused, neighbours)) = self.unused_in(folder) else { return };
        for entry in unused {
            let path = folder.path.join(&entry.name);
            if self.roles[entry.id] == Role::Unused
                && neighbours.suggest_input(&entry.name)
                && !has_namesake(folder, &entry.name)
                && look(&path).is_ok_and(|content| content != Content::Binary)
            {
                let answers = answer_files(visit, &entry.name, look);
                self.add(index, entry, Input::found(path, entry.is_plain, answers));
            }
        }
    }

    /// An excluded input gets its roles too, so that its answers are left out with it.
    fn add(&mut self, index: usize, entry: &Entry, input: Input) {
        self.give_roles(Some(entry), &input);
        if !self.listing.excluded.contains(&entry.id) {
            self.tests.push((index, input));
        }
    }

    /// A named file is an input, whatever it is called. It counts once, even if it was also found.
    fn add_named_files(&mut self, look: Look<'_>) {
        let visits = &self.listing.visits;
        let nearby = self.tests.iter().filter(|(index, _)| !visits[*index].named.is_empty());
        let mut known: HashSet<_> =
            nearby.map(|(index, input)| (*index, input.name().to_owned())).collect();
        for (index, visit) in visits.iter().enumerate() {
            for mut input in visit.named.iter().map(|path| Input::named(path)) {
                if known.insert((index, input.name().to_owned())) {
                    input.answers = answer_files(visit, input.name(), look);
                    self.give_roles(visit.folder.get(input.name()), &input);
                    self.tests.push((index, input));
                }
            }
        }
    }

    fn give_roles(&mut self, entry: Option<&Entry>, input: &Input) {
        if let Some(entry) = entry {
            self.roles[entry.id] = Role::Input;
        }
        for (index, file) in input.answers.iter().enumerate() {
            let role = if index == 0 { Role::BestAnswer } else { Role::SecondAnswer };
            self.roles[file.id] = role.max(self.roles[file.id]);
        }
    }
}

/// It looks inside a file only if the names leave a doubt.
fn is_input(kind: Kind, folder: &Folder, file: &Input, look: Look<'_>) -> bool {
    let holds = |content: Content| look(&file.path).is_ok_and(|found| found == content);
    let has_answers = !file.answers.is_empty();
    match kind {
        Kind::Input => true,
        Kind::Number => has_answers || !holds(Content::Binary),
        Kind::SampleCopy => holds(Content::Input),
        // Its answers show that it is an input, even if it is damaged.
        Kind::Doubtful if has_answers => {
            holds(Content::Input) || file.answers.iter().any(|answer| answer.holds_numbers(look))
        }
        Kind::Doubtful => !has_namesake(folder, file.name()) && holds(Content::Input),
        Kind::Unknown => has_answers && holds(Content::Input),
        Kind::Archive | Kind::NotData => false,
    }
}

/// The name `x.ans` belongs to `x.in`, so `x.txt` beside it could never get answers.
fn has_namesake(folder: &Folder, name: &OsStr) -> bool {
    folder.get(Path::new(name).with_extension("in").as_os_str()).is_some()
}
