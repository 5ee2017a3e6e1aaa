//! The program as data. The machine runs the same value that the listing prints.

use super::{Args, Cell, Quadrant, Relation};

/// A parameter that can be the base of a coordinate expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CoordinateVariable {
    Tr,
    Tc,
    Dr,
    Dc,
}

impl CoordinateVariable {
    pub const ALL: [Self; 4] = [Self::Tr, Self::Tc, Self::Dr, Self::Dc];
}

/// A coordinate such as `tr+s-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CoordinateExpression {
    pub base: CoordinateVariable,
    /// Whether `s` is added to `base`.
    pub has_half_size: bool,
    pub offset: i8,
}

impl CoordinateExpression {
    pub const fn from_variable(base: CoordinateVariable) -> Self {
        Self { base, has_half_size: false, offset: 0 }
    }

    /// Creates the expression `base+s`.
    pub const fn plus_half_size(base: CoordinateVariable) -> Self {
        Self { base, has_half_size: true, offset: 0 }
    }

    /// Returns the value of this expression in the call with `args`.
    pub fn evaluate(self, args: Args) -> i64 {
        let s = if self.has_half_size { args.half_size() } else { 0 };
        let base = match self.base {
            CoordinateVariable::Tr => args.tr,
            CoordinateVariable::Tc => args.tc,
            CoordinateVariable::Dr => args.dr,
            CoordinateVariable::Dc => args.dc,
        };
        base + s + i64::from(self.offset)
    }
}

/// The condition `dr < tr+s and dc < tc+s`, with the two operators as data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QuadrantTest {
    pub row_relation: Relation,
    pub column_relation: Relation,
}

impl QuadrantTest {
    pub fn evaluate(self, args: Args) -> bool {
        let s = args.half_size();
        self.row_relation.evaluate(args.dr, args.tr + s)
            && self.column_relation.evaluate(args.dc, args.tc + s)
    }
}

/// The statement `board[row][col] = t`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MarkStatement {
    /// The row and the column.
    pub coordinates: [CoordinateExpression; 2],
    /// Whether it writes the shared counter instead of the local `t`, which is a bug.
    pub has_shared_counter: bool,
}

impl MarkStatement {
    /// Returns the cell that this statement writes in the call with `args`.
    pub fn evaluate_cell(self, args: Args) -> Cell {
        let [row, col] = self.coordinates;
        Cell::new(row.evaluate(args), col.evaluate(args))
    }
}

/// A branch of a quadrant's `if` statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Branch {
    Then,
    Else,
}

impl Branch {
    pub const ALL: [Self; 2] = [Self::Then, Self::Else];
}

/// The `if` statement of one quadrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QuadrantArm {
    pub test: QuadrantTest,
    /// `None` if a bug has deleted the statement.
    pub mark: Option<MarkStatement>,
    /// The arguments `tr, tc, dr, dc`, indexed by [`Branch`]. The size argument is always `s`.
    pub call_arguments: [[CoordinateExpression; 4]; 2],
}

impl QuadrantArm {
    /// Creates the correct code for `quadrant`.
    const fn from_quadrant(quadrant: Quadrant) -> Self {
        use CoordinateVariable::{Dc, Dr, Tc, Tr};
        let is_bottom = quadrant.row_offset() == 1;
        let is_right = quadrant.column_offset() == 1;
        // The top-left cell of the quadrant.
        let top = CoordinateExpression { base: Tr, has_half_size: is_bottom, offset: 0 };
        let left = CoordinateExpression { base: Tc, has_half_size: is_right, offset: 0 };
        // The cell of the quadrant that touches the center.
        let row =
            CoordinateExpression { base: Tr, has_half_size: true, offset: is_bottom as i8 - 1 };
        let col =
            CoordinateExpression { base: Tc, has_half_size: true, offset: is_right as i8 - 1 };
        let dr = CoordinateExpression::from_variable(Dr);
        let dc = CoordinateExpression::from_variable(Dc);
        Self {
            test: QuadrantTest {
                row_relation: if is_bottom { Relation::GreaterOrEqual } else { Relation::Less },
                column_relation: if is_right { Relation::GreaterOrEqual } else { Relation::Less },
            },
            mark: Some(MarkStatement { coordinates: [row, col], has_shared_counter: false }),
            call_arguments: [[top, left, dr, dc], [top, left, row, col]],
        }
    }

    pub fn get_call_arguments(&self, branch: Branch) -> [CoordinateExpression; 4] {
        self.call_arguments[branch as usize]
    }

    /// Returns the arguments that `branch` passes to the callee in the call with `args`.
    pub fn evaluate_call_arguments(&self, branch: Branch, args: Args) -> Args {
        let [tr, tc, dr, dc] =
            self.get_call_arguments(branch).map(|argument| argument.evaluate(args));
        Args { tr, tc, dr, dc, size: args.half_size() }
    }
}

/// The order in which the quadrants are visited. An index into it, 0 to 3, is called a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QuadrantOrder {
    /// The quadrant at each slot.
    quadrants: [Quadrant; 4],
    /// The inverse permutation: the slot of each quadrant.
    slots: [u8; 4],
}

impl QuadrantOrder {
    pub const TEXTBOOK: Self = Self { quadrants: Quadrant::ALL, slots: [0, 1, 2, 3] };

    pub const LAST_SLOT: u8 = 3;

    /// Creates the order `quadrants`, or returns `None` if it contains a duplicate.
    pub fn new(quadrants: [Quadrant; 4]) -> Option<Self> {
        let mut slots = [0; 4];
        for quadrant in Quadrant::ALL {
            slots[quadrant as usize] =
                quadrants.iter().position(|&candidate| candidate == quadrant)? as u8;
        }
        Some(Self { quadrants, slots })
    }

    /// Iterates over all 24 orders, starting with the textbook's.
    pub fn iter_permutations() -> impl Iterator<Item = Self> {
        // Each byte encodes four quadrants in two bits each. `new` rejects those with a duplicate.
        (0..256).filter_map(|bits| {
            Self::new([6, 4, 2, 0].map(|shift| Quadrant::ALL[bits >> shift & 3]))
        })
    }

    pub fn quadrants(self) -> [Quadrant; 4] {
        self.quadrants
    }

    #[inline]
    pub fn get_quadrant(self, slot: u8) -> Quadrant {
        self.quadrants[usize::from(slot)]
    }

    #[inline]
    pub fn get_slot(self, quadrant: Quadrant) -> u8 {
        self.slots[quadrant as usize]
    }
}

/// When the three cells of a tile are marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MarkTiming {
    /// Each cell is marked just before the call for its quadrant.
    Textbook,
    /// All three cells are marked before the first call, as in the inductive proof.
    BeforeCalls,
}

impl MarkTiming {
    pub const ALL: [Self; 2] = [Self::Textbook, Self::BeforeCalls];
}

/// The size at which a call returns immediately, or `None` if the base case is missing.
pub type BaseCaseSize = Option<i64>;

/// Identifies a line of the program, independently of the listing language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LineId {
    Entry,
    BaseCase,
    Tile,
    Test(Quadrant),
    Mark(Quadrant),
    Call(Quadrant, Branch),
    End,
    /// A line of a user program, numbered from 1.
    UserLine(usize),
}

impl LineId {
    /// Returns the quadrant whose `if` statement contains this line, if any.
    pub fn quadrant(self) -> Option<Quadrant> {
        match self {
            Self::Test(quadrant) | Self::Mark(quadrant) | Self::Call(quadrant, _) => Some(quadrant),
            _ => None,
        }
    }
}

/// The built-in tiling function. The names `order`, `marks` and `first` are also `set` keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Program {
    /// Indexed by [`Quadrant`], not by slot.
    pub arms: [QuadrantArm; 4],
    pub base_case_size: BaseCaseSize,
    pub order: QuadrantOrder,
    pub marks: MarkTiming,
    /// The number of the first tile.
    pub first: u64,
}

impl Program {
    pub const TEXTBOOK: Self = Self {
        arms: [
            QuadrantArm::from_quadrant(Quadrant::TopLeft),
            QuadrantArm::from_quadrant(Quadrant::TopRight),
            QuadrantArm::from_quadrant(Quadrant::BottomLeft),
            QuadrantArm::from_quadrant(Quadrant::BottomRight),
        ],
        base_case_size: Some(1),
        order: QuadrantOrder::TEXTBOOK,
        marks: MarkTiming::Textbook,
        first: 1,
    };

    pub const MAX_FIRST_TILE_NUMBER: u64 = 1_000_000;

    pub fn get_arm(&self, quadrant: Quadrant) -> &QuadrantArm {
        &self.arms[quadrant as usize]
    }

    /// Returns the arguments that the call with `args` passes for `quadrant`, including any bug.
    pub fn compute_child_args(&self, args: Args, quadrant: Quadrant) -> Args {
        let arm = self.get_arm(quadrant);
        let branch = if arm.test.evaluate(args) { Branch::Then } else { Branch::Else };
        arm.evaluate_call_arguments(branch, args)
    }

    /// Returns whether the quadrant at `slot` has a mark statement. Only a bug removes one.
    pub(super) fn has_mark(&self, slot: u8) -> bool {
        self.get_arm(self.order.get_quadrant(slot)).mark.is_some()
    }

    /// Returns whether the call with `args` returns immediately.
    #[inline]
    pub(super) fn is_base_case(&self, args: Args) -> bool {
        self.base_case_size == Some(args.size)
    }

    /// Returns whether this program has no bug. The quadrant order, the mark timing and the first
    /// tile number are conventions, and any other difference from the textbook is a bug.
    pub fn is_correct(&self) -> bool {
        self.arms == Self::TEXTBOOK.arms && self.base_case_size == Self::TEXTBOOK.base_case_size
    }

    /// Returns the correct program with the same conventions.
    pub fn without_bugs(&self) -> Self {
        Self { arms: Self::TEXTBOOK.arms, base_case_size: Self::TEXTBOOK.base_case_size, ..*self }
    }
}
