//! The processor time and the memory that a solution has used, together with its children.

#[cfg(unix)]
use std::fs;
use std::time::Duration;

use checker_judge::solution::Memory;
#[cfg(unix)]
use rustix::process::Pid;

#[cfg(unix)]
use super::peak::size_in;

/// Each figure is `None` where the system does not tell it.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processor_time: Option<Duration>,
    /// Memory that is reserved but never touched does not count.
    pub memory: Option<Memory>,
    /// Whether a thread of the first process is running now, or is waiting for a processor.
    pub leader_wants_processor: bool,
    /// The same for all other processes.
    pub child_wants_processor: bool,
}

impl Usage {
    /// `other` is the later measurement.
    pub fn max(self, other: Self) -> Self {
        Self {
            processor_time: self.processor_time.max(other.processor_time),
            memory: self.memory.max(other.memory),
            ..other
        }
    }

    pub fn has_more_memory_than(self, bytes: u64) -> bool {
        self.memory.is_some_and(|memory| memory.bytes > bytes)
    }
}

/// The present usage of the `leader`, its `orphans` and all below them. It needs Linux's `/proc`.
#[cfg(unix)]
pub fn of_family(leader: Pid, orphans: Vec<Pid>, memory_limit: u64) -> Usage {
    let mut usage = Usage { leader_wants_processor: wants_processor(leader), ..Usage::default() };
    let mut processes = [orphans, vec![leader]].concat();
    // A parent is read before its children. So a child that it reaps meanwhile never counts twice.
    let mut next = 0;
    while let Some(&pid) = processes.get(next) {
        if let Some(time) = processor_time(pid) {
            *usage.processor_time.get_or_insert_default() += time;
        }
        usage.child_wants_processor =
            usage.child_wants_processor || pid != leader && wants_processor(pid);
        processes.extend(children(pid));
        next += 1;
    }
    let total = |file, name| {
        let size = |&pid: &Pid| size_in(proc_file(pid, file)?.as_bytes(), name);
        processes.iter().filter_map(size).reduce(|total, size| total + size).map(Memory::measured)
    };
    usage.memory = total("status", "VmRSS:");
    // That sum counts a shared page several times. The exact figure is slow to get.
    if processes.len() > 1 && usage.has_more_memory_than(memory_limit) {
        usage.memory = total("smaps_rollup", "Pss:");
    }
    usage
}

#[cfg(unix)]
pub fn children(parent: Pid) -> Vec<Pid> {
    let lists: String = thread_files(parent, "children").collect();
    lists.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}

/// The state `R` follows the name, which ends with `)`. Linux also counts the time of waiting in
/// `schedstat`, but that figure is lost when a child ends.
#[cfg(unix)]
fn wants_processor(pid: Pid) -> bool {
    thread_files(pid, "stat")
        .any(|stat| stat.rsplit_once(") ").is_some_and(|(_, fields)| fields.starts_with('R')))
}

/// The text of this file for each thread of the process.
#[cfg(unix)]
fn thread_files(pid: Pid, file: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    threads.filter_map(move |thread| {
        proc_file(pid, &format!("task/{}/{file}", thread.file_name().display()))
    })
}

/// It includes the children that the process has waited for.
#[cfg(unix)]
fn processor_time(pid: Pid) -> Option<Duration> {
    let stat = proc_file(pid, "stat")?;
    // Fields 14 to 17 count hundredths of a second. Field 2 is the name, which ends with `)`.
    let fields = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    let hundredths: u64 = fields.filter_map(|field| field.parse::<u64>().ok()).sum();
    Some(Duration::from_millis(10 * hundredths))
}

/// The name of a process need not be UTF-8.
#[cfg(unix)]
fn proc_file(pid: Pid, file: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(format!("/proc/{pid}/{file}")).ok()?).into_owned())
}
