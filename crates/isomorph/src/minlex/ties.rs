//! The columns and stacks whose order is still open.

use super::Row;
use super::lines::members;
use super::prefix::Places;

/// How many columns of each stack, and how many stacks, are blank in all rows so far. Blanks are
/// lowest, so these come first. The next row sorts them: blanks, then labels, then new digits.
///
/// ```text
/// rows so far   . . . | . . . | . . 1      columns: [3, 2, 1]
///               . . . | . . 2 | . 3 .      stacks: 1
/// ```
#[derive(Clone, Copy)]
pub(super) struct Ties {
    /// All those rows, ORed together.
    filled: Row,
    columns: [usize; 3],
    stacks: usize,
}

/// The labels of a row in one stack, four bits each.
pub(super) type MiniRow = u16;

impl Ties {
    pub(super) const ALL: Ties = Ties { filled: 0, columns: [3; 3], stacks: 3 };
    pub(super) const NONE: Ties = Ties { filled: Row::MAX, columns: [0; 3], stacks: 0 };

    /// The ties that are left after one more row.
    pub(super) fn after(self, row: Row) -> Ties {
        let filled = self.filled | row;
        let blanks = |shift: u32| {
            let stack = filled >> shift & 0xfff;
            usize::from(stack < 0x100) + usize::from(stack < 0x10) + usize::from(stack == 0)
        };
        let stacks = usize::from(filled >> 24 == 0) + usize::from(filled >> 12 == 0);
        let columns = [blanks(24), blanks(12), blanks(0)];
        Ties { filled, columns, stacks: stacks + usize::from(filled == 0) }
    }

    /// The least row that these labels can make, with each new digit still marked as such.
    #[inline(always)]
    pub(super) fn sorted_row(self, labels: [MiniRow; 3]) -> Row {
        let [a, b, c] = self.sort_columns(labels);
        let [a, b, c] = sorted([a.labels, b.labels, c.labels], self.stacks);
        Row::from(a) << 24 | Row::from(b) << 12 | Row::from(c)
    }

    /// Visits each order of the columns that gives the labels their sorted row. There are several
    /// if new digits tie, since only later rows can tell which should come first.
    #[inline(always)]
    pub(super) fn arrange(
        self,
        places: Places,
        labels: [MiniRow; 3],
        mut visit: impl FnMut(Places),
    ) {
        let [a, b, c] = self.sort_columns(labels);
        let stack_orders = match self.stacks {
            0 | 1 => 1,
            tied => sorting_orders([a.labels, b.labels, c.labels], tied),
        };
        for left in in_orders(places[0], a.orders) {
            for middle in in_orders(places[1], b.orders) {
                for right in in_orders(places[2], c.orders) {
                    in_orders([left, middle, right], stack_orders).for_each(&mut visit);
                }
            }
        }
    }

    #[inline(always)]
    fn sort_columns(self, labels: [MiniRow; 3]) -> [Sorted; 3] {
        let sort = |stack: usize| {
            SORTED[self.columns[stack].clamp(1, 3) - 1][usize::from(labels[stack] & 0xfff)]
        };
        [sort(0), sort(1), sort(2)]
    }
}

/// The orders of three things. Those before the third leave the last alone.
pub(super) const ORDERS: [[usize; 3]; 6] =
    [[0, 1, 2], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A bit for each of [`ORDERS`].
type OrderSet = u8;

#[derive(Clone, Copy)]
struct Sorted {
    labels: MiniRow,
    orders: OrderSet,
}

/// Every mini-row sorted, with one, two and three columns tied.
static SORTED: [[Sorted; 1 << 12]; 3] = [sort_all(1), sort_all(2), sort_all(3)];

const fn sort_all(tied: usize) -> [Sorted; 1 << 12] {
    let mut table = [Sorted { labels: 0, orders: 0 }; _];
    let mut mini_row = 0;
    while mini_row < 1 << 12 {
        let labels = [mini_row >> 8, mini_row >> 4 & 15, mini_row & 15];
        let [a, b, c] = sorted(labels, tied);
        table[mini_row as usize] =
            Sorted { labels: a << 8 | b << 4 | c, orders: sorting_orders(labels, tied) };
        mini_row += 1;
    }
    table
}

/// Sorts the first `tied` of three.
#[inline(always)]
const fn sorted([a, b, c]: [u16; 3], tied: usize) -> [u16; 3] {
    const fn pair(a: u16, b: u16) -> (u16, u16) {
        if a < b { (a, b) } else { (b, a) }
    }
    if tied < 2 {
        return [a, b, c];
    }
    let (a, b) = pair(a, b);
    let (b, c) = if tied == 3 { pair(b, c) } else { (b, c) };
    let (a, b) = pair(a, b);
    [a, b, c]
}

/// The orders that sort the first `tied` of three. Blanks stay tied, so they keep theirs.
#[inline(always)]
const fn sorting_orders([a, b, c]: [u16; 3], tied: usize) -> OrderSet {
    /// The orders in which each of two may stand where it does.
    const fn allowed(first: u16, second: u16, first_leads: OrderSet) -> OrderSet {
        let (may_lead, may_follow) = (first <= second, (first >= second) & (first != 0));
        (may_lead as u8 * first_leads) | (may_follow as u8 * !first_leads)
    }
    let within_ties = [0b1, 0b1, 0b11, 0b11_1111][tied];
    let of_last = if tied < 3 { !0 } else { allowed(a, c, 0b00_0111) & allowed(b, c, 0b00_1011) };
    within_ties & of_last & if tied < 2 { !0 } else { allowed(a, b, 0b01_0101) }
}

#[inline(always)]
fn in_orders<T: Copy>(three: [T; 3], orders: OrderSet) -> impl Iterator<Item = [T; 3]> {
    members(orders.into()).map(move |order| {
        let [a, b, c] = ORDERS[order];
        [three[a], three[b], three[c]]
    })
}
