//! Links and runs the core with no `std` and no allocator. If the core pulled in `std`, the two
//! panic handlers would clash; if it pulled in `alloc`, an allocator would be missing.

#![no_std]
#![no_main]

use checker_core::{Board, Cell, count_moves_batch};

// The C library supplies the start-up code and `memcpy`. `abort` has no preconditions.
#[link(name = "c")]
unsafe extern "C" {
    safe fn abort() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    abort()
}

// With `no_main`, this is the only symbol of that name.
#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    // Case 3 of the official sample.
    let board: Board = [4, 6].into_iter().flat_map(|column| Cell::new(9, column)).collect();
    let mut counts = [0; 300];
    count_moves_batch(&[core::hint::black_box(board); 300], &mut counts);
    assert!(board.count_moves() == 2 && counts == [2; 300]);
    0
}
