//! The folders that may hold the answers to another: `out` for `in`, or `out/small` for `in/small`.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::folders::{Folder, Folders};
use super::layouts;
use super::location::{name_of, openable, parent_of};

pub(super) struct AnswerFolder {
    pub folder: Rc<Folder>,
    /// How many folders at the end of its path differ from the other's, or lie below one that does.
    pub levels: usize,
    /// Whether its name has a doubtful answer word, as `sol` has.
    pub is_doubtful: bool,
    /// Whether new answers belong in it.
    pub takes_new_answers: bool,
}

/// `depth` is how far `path` lies below the folder that the user named. Above that one, only a
/// whole name such as `in` counts, so that it does not matter where the tests are kept.
///
/// What a command writes to its `out_dir` must not change where it writes the next time. So no
/// folder that leads to `out_dir` counts, and none below it takes new answers.
pub(super) fn answer_folders(
    folders: &mut Folders,
    path: &Path,
    depth: usize,
    out_dir: Option<&Path>,
) -> Vec<AnswerFolder> {
    let mut found = Vec::new();
    let spelled = path.ancestors().skip(1).take_while(|above| above.file_name().is_some());
    for (above, levels) in [path].into_iter().chain(spelled).zip(1..) {
        let (name, is_above_named) = (name_of(above), levels > depth + 1);
        let counts =
            if is_above_named { layouts::is_plain_input_folder } else { layouts::is_input_folder };
        let Some(usual) = layouts::counterpart(&name).filter(|_| counts(&name)) else { continue };
        let parent = folders.open(&parent_of(above));
        for sibling in parent.listing.like(&name) {
            let top = parent.path.join(&sibling.name);
            let mut whole = top.clone();
            whole.extend(path.strip_prefix(above).into_iter().flatten());
            if let Some(distance) = layouts::distance(&name, &sibling.name)
                && distance.swaps > 0
                && whole.is_dir()
                && !out_dir.is_some_and(|out_dir| lies_in(out_dir, &top))
            {
                let takes_new_answers = sibling.name.eq_ignore_ascii_case(&usual)
                    && !out_dir.is_some_and(|out_dir| lies_in(&top, out_dir));
                found.push(AnswerFolder {
                    folder: folders.open(&whole),
                    levels,
                    is_doubtful: distance.is_doubtful,
                    takes_new_answers,
                });
            }
        }
    }
    found
}

/// Whether `path` is `folder` or lies below it. It need not exist yet.
fn lies_in(path: &Path, folder: &Path) -> bool {
    let real = |path: &Path| -> Option<PathBuf> { openable(path).canonicalize().ok() };
    path.ancestors()
        .find_map(real)
        .zip(real(folder))
        .is_some_and(|(path, folder)| path.starts_with(folder))
}
