//! Whole-process times of `checker` beside other programs, with every answer cross-checked.

mod folder;
mod timing;
mod workloads;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::{Result, cargo, succeed, target_dir};
use timing::{Contender, Feed};
use workloads::{SAMPLE_BOARDS, WORKLOADS, Workload};

/// Rounds interleave the programs, so that a busy spell on the machine hits them all.
const ROUNDS: usize = 41;
/// A program that takes longer than this runs in every tenth round only.
const SLOW: Duration = Duration::from_millis(400);
/// A program that would take longer than this is timed on a sample of the workload.
const PATIENCE: Duration = Duration::from_secs(8);

pub fn run(peers: &[String], baseline: Option<&str>, only: &str) -> Result {
    succeed(cargo().args(["build", "--release", "-p", "checker-cli", "-p", "checker-reference"]))?;
    let built =
        |name| target_dir().join(format!("release/{name}{EXE_SUFFIX}")).display().to_string();
    let checker = built("checker");
    let mut solvers = vec![("reference".to_owned(), vec![built("checker-reference")])];
    for peer in peers {
        let words = shlex::split(peer).filter(|words| !words.is_empty());
        solvers.push((peer.clone(), words.ok_or(format!("`{peer}` is no command"))?));
    }
    let directory = target_dir().join("bench");
    for workload in WORKLOADS.iter().filter(|workload| workload.name.contains(only)) {
        let mut contenders = workload.prepare(&checker, &directory)?;
        if let Some(baseline) = baseline {
            let theirs = workload
                .prepare(baseline, &directory)?
                .into_iter()
                .map(|theirs| Contender { name: "  the baseline".to_owned(), ..theirs });
            contenders = contenders.into_iter().zip(theirs).flat_map(<[_; 2]>::from).collect();
        }
        for (name, command) in &solvers {
            contenders.push(on_whole_or_sample(name, command, workload, &directory)?);
        }
        let floor = Feed::Redirect(workload.file(&directory));
        contenders.push(Contender {
            answers: false,
            ..Contender::new("wc -l", &["wc", "-l"], floor, workload.boards)
        });
        race(&mut contenders, &directory.join("output"))?;
        let Workload { name, boards, checkers } = workload;
        println!("\n{name}: {boards} boards of {checkers} checkers; all answers agree");
        print_table("µs a board", &contenders);
    }
    if "folder".contains(only) {
        let mut contenders = folder::prepare(&checker, baseline, &directory)?;
        race(&mut contenders, &directory.join("output"))?;
        println!("\nfolder: {} tests of three small boards; all are right", folder::TESTS);
        print_table("µs a test", &contenders);
    }
    if "first-write".contains(only) {
        let mut contenders = folder::prepare_first_write(&checker, baseline, &directory)?;
        race(&mut contenders, &directory.join("output"))?;
        println!("\nfirst-write: {} tests of 100 small boards, without answers", folder::NEW_TESTS);
        print_table("µs a test", &contenders);
    }
    Ok(())
}

fn on_whole_or_sample(
    name: &str,
    command: &[String],
    workload: &Workload,
    directory: &Path,
) -> Result<Contender> {
    if workload.boards > SAMPLE_BOARDS {
        let feed = Feed::Redirect(workload.sample(directory));
        let on_sample = Contender::new(
            &format!("{name} (first {SAMPLE_BOARDS})"),
            command,
            feed,
            SAMPLE_BOARDS,
        );
        if on_sample.time(&directory.join("output"))? * (workload.boards / SAMPLE_BOARDS) as u32
            > PATIENCE
        {
            return Ok(on_sample);
        }
    }
    Ok(Contender::new(name, command, Feed::Redirect(workload.file(directory)), workload.boards))
}

fn race(contenders: &mut [Contender], output: &Path) -> Result {
    let mut agreed: Option<Vec<String>> = None;
    for round in 0..ROUNDS {
        for contender in &mut *contenders {
            if round % 10 != 0 && contender.times[0] > SLOW {
                continue;
            }
            contender.times.push(contender.time(output)?);
            if round > 0 {
                continue;
            }
            contender.measure_memory(output.with_extension("again").as_path());
            if !contender.answers {
                continue;
            }
            let text = fs::read_to_string(output)?;
            let answers = text
                .lines()
                .filter(|line| !line.starts_with("==>"))
                .flat_map(str::split_whitespace);
            let agreed = agreed.get_or_insert_with(|| answers.clone().map(String::from).collect());
            if agreed.get(..contender.boards).is_none_or(|agreed| !answers.eq(agreed)) {
                return Err(
                    format!("`{}` disagrees with `checker solve -j1`", contender.name).into()
                );
            }
        }
    }
    Ok(())
}

fn print_table(heading: &str, contenders: &[Contender]) {
    println!("{heading:<40} {:>9} {:>9} {:>9} {:>9}", "best", "median", "ratio", "peak MiB");
    let (_, unit) = contenders[0].per_board();
    for contender in contenders {
        let (best, median) = contender.per_board();
        let memory =
            contender.peak_kib.map_or("-".to_owned(), |kib| format!("{:.1}", kib / 1024.0));
        println!(
            "{:<40} {best:>9.3} {median:>9.3} {:>9.2} {memory:>9}",
            contender.name,
            median / unit
        );
    }
}
