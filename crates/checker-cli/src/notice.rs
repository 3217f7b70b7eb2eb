//! Something that a user should know, but that changes no verdict without `--strict`.

use std::path::{Path, PathBuf};

/// Many notices on one topic are shortened together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    UnreadInput,
    UnreadAnswers,
    Archive,
    RivalAnswers,
    JudgeRejects,
    Duplicate,
    Coverage,
    OutsideLimits,
    /// A file that may be a solution. These notices are never shortened.
    NotJudged,
    SkippedFile,
    NameEncoding,
    NotConfined,
}

#[derive(Clone)]
pub struct Notice {
    pub topic: Topic,
    pub path: Option<PathBuf>,
    /// Safe for a terminal.
    pub message: String,
}

impl Notice {
    pub fn new(topic: Topic, path: &Path, message: impl Into<String>) -> Self {
        Self { topic, path: Some(path.to_owned()), message: message.into() }
    }
}

impl Topic {
    /// Further notices on the topic are only counted.
    pub fn most_shown(self) -> usize {
        if self == Self::NotJudged { usize::MAX } else { 5 }
    }

    /// What to call one of those that are only counted.
    pub fn noun(self) -> &'static str {
        match self {
            Self::UnreadInput => "unread input",
            Self::UnreadAnswers => "unread answer file",
            Self::Archive => "archive",
            Self::RivalAnswers => "disagreeing answer file",
            Self::JudgeRejects => "badly saved answer file",
            Self::Duplicate => "repeated input",
            Self::Coverage => "gap",
            Self::OutsideLimits => "unusual test",
            Self::NotJudged => "unjudged file",
            Self::SkippedFile => "skipped file",
            Self::NameEncoding | Self::NotConfined => "warning",
        }
    }
}
