//! Naming the misreading that a solution has.

use crate::boards::{Case, boards_of};
use crate::comparison::Comparison;
use crate::error::Error;
use crate::generator::{Random, Shape, random_cases, usual_checkers};
use crate::judge::{Counterexample, Judge, Symptom};
use crate::misreading::Misreading;

/// The misreading that gives the solution's every answer, on the failing input and 400 more boards.
pub fn diagnose(example: &Counterexample, judge: &Judge<'_>) -> Result<Option<Misreading>, Error> {
    if !matches!(example.symptom, Symptom::WrongAnswer(_)) {
        return Ok(None);
    }
    let mut suspects = Vec::from(Misreading::ALL);
    suspects.retain(|&suspect| explains(suspect, &example.cases, &example.output));
    let mut random = Random::new(0, 0);
    let kinds = [
        (Shape::Uniform, 2..=20),
        (Shape::Uniform, usual_checkers(Shape::Uniform)),
        (Shape::Lines, usual_checkers(Shape::Lines)),
        (Shape::Uniform, 21..=60),
    ];
    for (shape, checkers) in kinds {
        if suspects.is_empty() {
            break;
        }
        let cases = random_cases(&mut random, 100, shape, checkers);
        let output = judge.run(&cases, judge.timeout)?.output;
        suspects.retain(|&suspect| explains(suspect, &cases, &output));
    }
    Ok(suspects.pop())
}

fn explains(misreading: Misreading, cases: &[Case], output: &[u8]) -> bool {
    let answers: Vec<u16> =
        boards_of(cases).into_iter().map(|board| misreading.count_moves(board)).collect();
    Comparison::of(output, &answers).is_ok_and(|comparison| comparison.agrees())
}
