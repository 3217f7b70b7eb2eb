//! `checker explain`.

use std::slice;

use checker_core::{Board, Cell};
use checker_format::{CONTEST_CASES, Scanner};
use serde::Serialize;

use super::args;
use crate::error::{CliError, Code};
use crate::output::picture::{Scene, label, svg::Svg, terminal};
use crate::output::{Destination, Report};
use crate::testdata::{Exclusions, Input, Placement, Purpose, discover};
use crate::text::{counted, is_dash};

pub fn run(args: &args::Explain, report: &mut Report) -> Result<(), CliError> {
    let boards = chosen_boards(args)?;
    let first_case = args.case.map_or(1, |case| case as usize);
    let scenes = || {
        boards.iter().zip(first_case..).map(|(&board, case)| Scene {
            case,
            board,
            focus: args.from,
        })
    };
    if let Some(origin) = args.from
        && !boards.iter().any(|board| board.checkers().contains(origin))
    {
        let cases = args.case.map_or("any case".to_owned(), |case| format!("case {case}"));
        return Err(CliError::new(
            &args.file,
            Code::Usage,
            format!("there is no checker on {} in {cases}", label(origin)),
        ));
    }
    if let Some(path) = &args.svg {
        if !(1..=CONTEST_CASES as usize).contains(&boards.len()) {
            let message = format!(
                "a picture holds 1 to {CONTEST_CASES} cases, not {}; choose one with --case",
                boards.len()
            );
            return Err(CliError::new(&args.file, Code::Usage, message));
        }
        if is_dash(path) && args.json {
            return Err(CliError::new(
                &args.file,
                Code::Usage,
                "--svg - and --json cannot both be printed",
            ));
        }
        let inputs = discover(
            slice::from_ref(&args.file),
            &Exclusions::default(),
            Some(Placement::default()),
        )
        .inputs;
        report.write_to(
            Destination::choose(path, Purpose::Picture, &inputs, &[])?,
            Svg(&scenes().collect::<Vec<_>>()),
        )?;
        if is_dash(path) {
            return Ok(());
        }
    }
    for scene in scenes() {
        if report.is_closed() {
            break;
        } else if report.json {
            report.json_line(CaseJson::new(&scene));
        } else {
            let gap = if scene.case == first_case { "" } else { "\n" };
            report.print(|out| {
                out.write_all(gap.as_bytes()).and_then(|()| terminal::draw(out, &scene))
            });
        }
    }
    Ok(())
}

/// The whole input is read even for one case, so that a faulty file explains nothing.
fn chosen_boards(args: &args::Explain) -> Result<Vec<Board>, CliError> {
    let mut cases = 0;
    let mut chosen = Vec::new();
    let input = Input::named(&args.file);
    input.read_boards(input.open()?, &mut vec![0; 64 << 10], &mut Scanner::new(), |boards| {
        for &board in boards {
            cases += 1;
            if args.case.is_none_or(|case| case == cases) {
                chosen.push(board);
            }
        }
    })?;
    match args.case {
        Some(case) if case > cases => {
            let message = format!(
                "there is no case {case}; the input has {}",
                counted(cases as usize, "case")
            );
            Err(CliError::new(&args.file, Code::Usage, message))
        }
        _ => Ok(chosen),
    }
}

#[derive(Serialize)]
struct CaseJson {
    case: usize,
    answer: u16,
    checkers: Vec<CheckerJson>,
}

#[derive(Serialize)]
struct CheckerJson {
    from: [u8; 2],
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    to: [u8; 2],
    path: Vec<[u8; 2]>,
}

impl CaseJson {
    fn new(scene: &Scene) -> Self {
        let pair = |cell: Cell| [cell.row(), cell.column()];
        let checkers = scene.moves().map(|(origin, paths)| {
            let moves = paths.iter().map(|path| MoveJson {
                to: pair(path.destination()),
                path: path.cells().iter().copied().map(pair).collect(),
            });
            CheckerJson { from: pair(origin), moves: moves.collect() }
        });
        Self { case: scene.case, answer: scene.board.count_moves(), checkers: checkers.collect() }
    }
}
