//! The processor time and the memory that a solution has used, together with its children.

#[cfg(unix)]
use std::fs;
use std::time::Duration;

#[cfg(unix)]
use rustix::process::Pid;

/// Each figure is `None` where the system does not tell it.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processor_time: Option<Duration>,
    /// In bytes. Memory that is reserved but never touched does not count.
    pub memory: Option<u64>,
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
    let total = |file, name| processes.iter().filter_map(|&pid| size_in(pid, file, name)).sum();
    usage.memory = Some(total("status", "VmRSS:"));
    // That sum counts a shared page several times. The exact figure is slow to get.
    if processes.len() > 1 && usage.memory > Some(memory_limit) {
        usage.memory = Some(total("smaps_rollup", "Pss:"));
    }
    usage
}

/// Our own peak memory. On Linux, the peak of a new process starts at this figure.
pub fn inherited_peak() -> u64 {
    #[cfg(unix)]
    return size_in(rustix::process::getpid(), "status", "VmHWM:").unwrap_or(0);
    #[cfg(windows)]
    return 0;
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

#[cfg(unix)]
fn size_in(pid: Pid, file: &str, name: &str) -> Option<u64> {
    let text = proc_file(pid, file)?;
    let size = text.lines().find_map(|line| line.strip_prefix(name))?;
    Some(size.trim_end_matches("kB").trim().parse::<u64>().ok()? << 10)
}

/// The name of a process need not be UTF-8.
#[cfg(unix)]
fn proc_file(pid: Pid, file: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(format!("/proc/{pid}/{file}")).ok()?).into_owned())
}
