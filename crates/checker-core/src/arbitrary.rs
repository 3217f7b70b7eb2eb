//! Values from a fuzzer's bytes.

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::{Board, Cell, CellSet, Direction, Move};

impl Arbitrary<'_> for Cell {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let index = bytes.choose_index(Self::COUNT)?;
        Ok(Self::from_index(index).expect("an index below the count"))
    }
}

impl Arbitrary<'_> for Direction {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        bytes.choose(&Self::ALL).copied()
    }
}

impl Arbitrary<'_> for CellSet {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let bits = u128::arbitrary(bytes)? & Self::ALL.bits();
        Ok(Self::from_bits(bits).expect("the spare bits are clear"))
    }
}

impl Arbitrary<'_> for Board {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        bytes.arbitrary().map(Self::new)
    }
}

/// Any two cells: the move need not be legal anywhere.
impl Arbitrary<'_> for Move {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        Ok(Self { origin: bytes.arbitrary()?, destination: bytes.arbitrary()? })
    }
}
