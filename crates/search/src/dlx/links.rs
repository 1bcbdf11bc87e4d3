//! The sparse matrix of Knuth's "Dancing Links" (2000).
//!
//! Each item heads a circular list of the options that have it. A node that is unlinked keeps its
//! own links, so it can put itself back, provided that changes are undone in reverse order.
//!
//! ```text
//!  nodes:  | A | B | C |  A  C  |  B  |  B  C  |
//!           the heads   option 0    1      2
//! ```
//!
//! An option's nodes lie side by side and never move, so they need no links to left and right.

use std::ops::Range;

/// An index into the nodes. An item's number is that of its head.
pub(super) type Link = u32;

#[derive(Clone, Copy, Debug)]
struct Node {
    up: Link,
    down: Link,
    item: Link,
    option: u32,
}

#[derive(Clone, Copy, Debug)]
struct Item {
    /// The neighbours in the ring of uncovered primary items. Any other item is a ring of its own.
    left: Link,
    right: Link,
    /// The options in its list.
    len: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Links {
    /// The primary items, the secondary items, and last the root of the ring.
    items: Vec<Item>,
    nodes: Vec<Node>,
    /// The nodes of each option.
    options: Vec<Range<Link>>,
}

impl Links {
    /// A matrix with no options, of whose `count` items the first are `primary`.
    pub(super) fn new(primary: Link, count: Link) -> Links {
        let mut items: Vec<_> = (0..=count).map(|i| Item { left: i, right: i, len: 0 }).collect();
        let mut left = count;
        for right in (0..primary).chain([count]) {
            items[left as usize].right = right;
            items[right as usize].left = left;
            left = right;
        }
        let heads = (0..count).map(|i| Node { up: i, down: i, item: i, option: u32::MAX });
        Links { items, nodes: heads.collect(), options: Vec::new() }
    }

    pub(super) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Appends an option with these distinct items, and returns its number.
    pub(super) fn push_option(&mut self, items: &[usize]) -> usize {
        let (option, first) = (self.options.len(), self.nodes.len() as Link);
        for (node, &item) in (first..).zip(items) {
            let (up, head) = (self.nodes[item].up, item as Link);
            self.nodes.push(Node { up, down: head, item: head, option: option as u32 });
            self.relink(node);
        }
        self.options.push(first..self.nodes.len() as Link);
        option
    }

    pub(super) fn option_of(&self, node: Link) -> usize {
        self.nodes[node as usize].option as usize
    }

    pub(super) fn item_of(&self, node: Link) -> Link {
        self.nodes[node as usize].item
    }

    /// The node after a head or a node in its item's list, unless that ends here.
    pub(super) fn below(&self, node: Link) -> Option<Link> {
        let Node { down, item, .. } = self.nodes[node as usize];
        (down != item).then_some(down)
    }

    /// The uncovered primary items, each with the number of options that it has left.
    pub(super) fn uncovered(&self) -> impl Iterator<Item = (Link, u32)> {
        let root = self.items.len() - 1;
        let mut next = self.items[root].right;
        std::iter::from_fn(move || {
            let (item, Item { right, len, .. }) = (next, self.items[next as usize]);
            (item as usize != root).then(|| {
                next = right;
                (item, len)
            })
        })
    }

    /// Takes an item out of the ring, and its options out of all other lists. Says how many.
    pub(super) fn cover(&mut self, item: Link) -> u32 {
        let Item { left, right, len } = self.items[item as usize];
        self.items[left as usize].right = right;
        self.items[right as usize].left = left;
        let mut node = self.nodes[item as usize].down;
        while node != item {
            self.siblings(node).for_each(|sibling| self.unlink(sibling));
            node = self.nodes[node as usize].down;
        }
        len
    }

    /// Undoes [`Links::cover`].
    pub(super) fn uncover(&mut self, item: Link) {
        let mut node = self.nodes[item as usize].up;
        while node != item {
            self.siblings(node).for_each(|sibling| self.relink(sibling));
            node = self.nodes[node as usize].up;
        }
        let Item { left, right, .. } = self.items[item as usize];
        self.items[left as usize].right = item;
        self.items[right as usize].left = item;
    }

    /// The other nodes of a node's option.
    pub(super) fn siblings(&self, node: Link) -> impl DoubleEndedIterator<Item = Link> + use<> {
        let Range { start, end } = self.options[self.option_of(node)];
        // Stepping over the node by arithmetic spares a branch that no CPU can predict.
        (start..end - 1).map(move |other| other + Link::from(other >= node))
    }

    fn unlink(&mut self, node: Link) {
        let Node { up, down, item, .. } = self.nodes[node as usize];
        self.nodes[up as usize].down = down;
        self.nodes[down as usize].up = up;
        self.items[item as usize].len -= 1;
    }

    fn relink(&mut self, node: Link) {
        let Node { up, down, item, .. } = self.nodes[node as usize];
        self.nodes[up as usize].down = node;
        self.nodes[down as usize].up = node;
        self.items[item as usize].len += 1;
    }
}
