//! Start here: the chessboard cover as a recursion, and again as a loop over an explicit stack.
//!
//! Both functions cover the `size` × `size` sub-board whose top-left cell is (`tr`, `tc`), except
//! for its special square (`dr`, `dc`). They write the same cells in the same order.
//!
//! Three rules turn the first function into the second:
//!
//! | recursion | explicit stack |
//! |---|---|
//! | the arguments and locals of a call | the fields of an [`ActivationRecord`] |
//! | a call | save where to resume, then push a record |
//! | a return | pop the record |
//!
//! Read `machine.rs` next. It is the second function, changed so that it can pause after any step.

/// The state that all calls share: the global variables of the textbook program.
pub struct Chessboard {
    /// The tile number of each cell, indexed by row and then by column.
    pub board: Vec<Vec<u64>>,
    /// The most recently assigned tile number.
    pub tile_counter: u64,
}

/// The state of one call that has not returned yet, also known as a stack frame.
///
/// In a recursive function, the language stores these values on the call stack.
#[derive(Clone, Copy)]
struct ActivationRecord {
    // The arguments.
    tr: usize,
    tc: usize,
    dr: usize,
    dc: usize,
    size: usize,
    /// The local `t`. It must be saved because deeper calls increment the counter. The local `s`
    /// need not be, because it can be recomputed from `size`.
    t: u64,
    /// The return address: the index of the quadrant to process next, or 4 after the last one.
    next_quadrant: usize,
}

impl ActivationRecord {
    /// Creates the record of a call that has not executed any statement yet.
    fn new(tr: usize, tc: usize, dr: usize, dc: usize, size: usize) -> Self {
        Self { tr, tc, dr, dc, size, t: 0, next_quadrant: 0 }
    }
}

impl Chessboard {
    /// Covers the sub-board of side `size` at (`tr`, `tc`), except for (`dr`, `dc`), recursively.
    ///
    /// One of the four quadrants contains the special square. An L-shaped tile at the center covers
    /// one cell of each of the other three, and that cell becomes the quadrant's special square.
    /// Each quadrant is then the same problem with half the side.
    pub fn cover_board(&mut self, tr: usize, tc: usize, dr: usize, dc: usize, size: usize) {
        // Base case: the only cell is the special square.
        if size == 1 {
            return;
        }
        self.tile_counter += 1;
        let t = self.tile_counter; // The number of this call's tile.
        let s = size / 2; // The side of a quadrant.

        // Quadrant 0: top-left.
        if dr < tr + s && dc < tc + s {
            self.cover_board(tr, tc, dr, dc, s);
        } else {
            self.board[tr + s - 1][tc + s - 1] = t;
            self.cover_board(tr, tc, tr + s - 1, tc + s - 1, s);
        }
        // Quadrant 1: top-right.
        if dr < tr + s && dc >= tc + s {
            self.cover_board(tr, tc + s, dr, dc, s);
        } else {
            self.board[tr + s - 1][tc + s] = t;
            self.cover_board(tr, tc + s, tr + s - 1, tc + s, s);
        }
        // Quadrant 2: bottom-left.
        if dr >= tr + s && dc < tc + s {
            self.cover_board(tr + s, tc, dr, dc, s);
        } else {
            self.board[tr + s][tc + s - 1] = t;
            self.cover_board(tr + s, tc, tr + s, tc + s - 1, s);
        }
        // Quadrant 3: bottom-right.
        if dr >= tr + s && dc >= tc + s {
            self.cover_board(tr + s, tc + s, dr, dc, s);
        } else {
            self.board[tr + s][tc + s] = t;
            self.cover_board(tr + s, tc + s, tr + s, tc + s, s);
        }
    }

    /// Covers the same cells as [`Self::cover_board`], in the same order, without recursion.
    ///
    /// Each iteration resumes the call on top of `stack` and runs it until it calls or returns.
    pub fn cover_board_iteratively(
        &mut self,
        tr: usize,
        tc: usize,
        dr: usize,
        dc: usize,
        size: usize,
    ) {
        let mut stack = vec![ActivationRecord::new(tr, tc, dr, dc, size)];
        while let Some(record) = stack.last_mut() {
            let ActivationRecord { tr, tc, dr, dc, size, next_quadrant: quadrant, .. } = *record;

            // Return, from the base case or after the last quadrant. The caller is then on top.
            if size == 1 || quadrant == 4 {
                stack.pop();
                continue;
            }
            // The statements before the first quadrant run on entry, not when the call resumes.
            if quadrant == 0 {
                self.tile_counter += 1;
                record.t = self.tile_counter;
            }
            let t = record.t;
            let s = size / 2;

            // Save the return address. Every branch below pushes exactly one record, and this call
            // resumes at the next quadrant when that record is popped.
            record.next_quadrant += 1;

            // The four `if` statements of `cover_board`, with a push in place of each call.
            match quadrant {
                0 => {
                    if dr < tr + s && dc < tc + s {
                        stack.push(ActivationRecord::new(tr, tc, dr, dc, s));
                    } else {
                        self.board[tr + s - 1][tc + s - 1] = t;
                        stack.push(ActivationRecord::new(tr, tc, tr + s - 1, tc + s - 1, s));
                    }
                }
                1 => {
                    if dr < tr + s && dc >= tc + s {
                        stack.push(ActivationRecord::new(tr, tc + s, dr, dc, s));
                    } else {
                        self.board[tr + s - 1][tc + s] = t;
                        stack.push(ActivationRecord::new(tr, tc + s, tr + s - 1, tc + s, s));
                    }
                }
                2 => {
                    if dr >= tr + s && dc < tc + s {
                        stack.push(ActivationRecord::new(tr + s, tc, dr, dc, s));
                    } else {
                        self.board[tr + s][tc + s - 1] = t;
                        stack.push(ActivationRecord::new(tr + s, tc, tr + s, tc + s - 1, s));
                    }
                }
                _ => {
                    if dr >= tr + s && dc >= tc + s {
                        stack.push(ActivationRecord::new(tr + s, tc + s, dr, dc, s));
                    } else {
                        self.board[tr + s][tc + s] = t;
                        stack.push(ActivationRecord::new(tr + s, tc + s, tr + s, tc + s, s));
                    }
                }
            }
        }
    }
}
