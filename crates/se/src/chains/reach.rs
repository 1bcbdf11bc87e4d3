//! What each candidate implies by fixed links, found for all candidates at once.
//!
//! This is a breadth-first search with a bit for each start, in rounds of one hop. It keeps no
//! paths, so it finds no steps. It tells the few starts and groups that may have one, and the
//! searches that follow the scale's order try no others.

use super::links::Pass;
use crate::bits::Bits;
use crate::board::Board;
use crate::layout::{Candidate, Group, Groups};

/// The candidates of a board are numbered in their order.
type Number = u8;
const CAPACITY: usize = 1 << Number::BITS;

/// A set of candidates by their numbers, each standing for the assumption that it is true.
type Starts = Bits<{ CAPACITY / 64 }>;

/// A candidate that forces another, and so is forced by it. No other can be inside a chain.
#[derive(Clone, Copy)]
struct Node {
    /// The starts that exclude it directly.
    rivals: Starts,
    /// The starts that have made it true, and false, in any round so far.
    true_for: Starts,
    false_for: Starts,
    /// The same for the last round. A start makes it true only once.
    newly_true_for: Starts,
    newly_false_for: Starts,
}

impl Node {
    const UNREACHED: Node = Node {
        rivals: Starts::EMPTY,
        true_for: Starts::EMPTY,
        false_for: Starts::EMPTY,
        newly_true_for: Starts::EMPTY,
        newly_false_for: Starts::EMPTY,
    };
}

pub(super) struct Reach {
    candidates: Vec<Candidate>,
    /// Valid for `candidates`.
    number_of: [Number; Candidate::COUNT],
    members: [Starts; Group::COUNT],
    /// The groups with two members.
    pairs: Vec<(Group, [Number; 2])>,
    pass: Pass,
    /// The candidates that are nodes in this pass.
    linked: Vec<Number>,
    /// Valid for `linked`.
    nodes: [Node; CAPACITY],
    /// The nodes that force each other, and those that exclude each other.
    strong_links: Vec<[Number; 2]>,
    weak_links: Vec<[Number; 2]>,
    /// The starts that have made one of their own rivals true: in any round, and in the last.
    refuted: Starts,
    newly_refuted: Starts,
    /// Whether the last round made anything true.
    is_spreading: bool,
}

impl Default for Reach {
    fn default() -> Reach {
        Reach {
            candidates: Vec::new(),
            number_of: [0; _],
            members: [Starts::EMPTY; _],
            pairs: Vec::new(),
            pass: Pass::X,
            linked: Vec::new(),
            nodes: [Node::UNREACHED; _],
            strong_links: Vec::new(),
            weak_links: Vec::new(),
            refuted: Starts::EMPTY,
            newly_refuted: Starts::EMPTY,
            is_spreading: false,
        }
    }
}

impl Reach {
    /// Turns to a new board. Returns `false` if it has too many candidates to number.
    pub(super) fn load(&mut self, board: &Board) -> bool {
        self.candidates.clear();
        self.candidates.extend(board.candidates().iter());
        if self.candidates.len() > CAPACITY {
            return false;
        }
        self.members = [Starts::EMPTY; _];
        for (number, candidate) in self.candidates.iter().enumerate() {
            self.number_of[candidate.index()] = number as Number;
            for at in candidate.in_groups() {
                self.members[at.group.index()].insert(number);
            }
        }
        self.pairs.clear();
        self.pairs.extend(board.groups_of_two().map(|group| {
            let ends = [board[group].first(), board[group].last()];
            (group, ends.map(|end| self.number_of[group.member(end).index()]))
        }));
        true
    }

    /// Begins a pass, and takes its first hop.
    pub(super) fn start(&mut self, pass: Pass) {
        let links = self.pairs.iter().filter(|&&(group, _)| pass.forces_in(group));
        self.strong_links.clear();
        self.strong_links.extend(links.map(|&(_, link)| link));
        let linked: Starts = self.strong_links.as_flattened().iter().map(|&n| n.into()).collect();
        self.linked.clear();
        self.linked.extend(linked.iter().map(|number| number as Number));
        self.weak_links.clear();
        let mut earlier = Starts::EMPTY;
        for &number in &self.linked {
            let (itself, rivals) = (Starts::only(number.into()), self.rivals(pass, number.into()));
            self.nodes[usize::from(number)] =
                Node { rivals, true_for: itself, newly_false_for: rivals, ..Node::UNREACHED };
            self.weak_links
                .extend((rivals & earlier).iter().map(|rival| [number, rival as Number]));
            earlier |= itself;
        }
        (self.pass, self.refuted) = (pass, Starts::EMPTY);
        self.force();
    }

    /// Takes one more hop, and lists in their order the starts of the steps of that many hops: the
    /// first that has a chain, and all that may have a cycle. `None` once there can be no more.
    pub(super) fn advance(&mut self) -> Option<impl Iterator<Item = Candidate>> {
        if !self.is_spreading {
            return None;
        }
        let chains = match self.pass {
            Pass::X | Pass::Xy => self.newly_refuted | self.newly_proven(),
            Pass::Y => Starts::EMPTY,
        };
        self.exclude();
        let returned = self.force();
        // What a cycle removes is refuted by it, and makes each of its nodes both true and false.
        let may_remove = |&number: &usize| {
            let node = &self.nodes[number];
            !(node.true_for & node.false_for & self.refuted).is_empty()
        };
        let starts: Starts =
            chains.iter().take(1).chain(returned.iter().filter(may_remove)).collect();
        Some(starts.iter().map(|number| self.candidates[number]))
    }

    /// The groups whose members all imply one literal, by links of any kind.
    ///
    /// If that literal is positive, they also all exclude its rivals. And a member excludes just
    /// those candidates that exclude it.
    pub(super) fn groups_that_agree(&mut self, board: &Board) -> Groups {
        self.start(Pass::Xy);
        while self.is_spreading {
            self.exclude();
            self.force();
        }
        let linked: Starts = self.linked.iter().map(|&number| number.into()).collect();
        let excluded = Vec::from_iter((0..self.candidates.len()).map(|number| {
            let rivals = self.rivals(Pass::Xy, number);
            (rivals & linked).iter().fold(rivals, |all, rival| all | self.nodes[rival].true_for)
        }));
        let agrees = |&index: &usize| {
            let members = board.members(Group::from_index(index));
            let sets = members.map(|member| excluded[usize::from(self.number_of[member.index()])]);
            sets.reduce(|common, set| common & set).is_some_and(|common| !common.is_empty())
        };
        (0..Group::COUNT).filter(agrees).collect()
    }

    #[inline]
    fn rivals(&self, pass: Pass, number: usize) -> Starts {
        let groups = pass.excluding(self.candidates[number]).iter();
        groups.fold(Starts::EMPTY, |all, at| all | self.members[at.group.index()])
            - Starts::only(number)
    }

    fn exclude(&mut self) {
        for link in &self.weak_links {
            let [a, b] = link.map(usize::from);
            self.nodes[a].newly_false_for |= self.nodes[b].newly_true_for;
            self.nodes[b].newly_false_for |= self.nodes[a].newly_true_for;
        }
    }

    /// Returns the starts that have come back to themselves, as those on a cycle do.
    fn force(&mut self) -> Starts {
        for &number in &self.linked {
            self.nodes[usize::from(number)].newly_true_for = Starts::EMPTY;
        }
        for link in &self.strong_links {
            let [a, b] = link.map(usize::from);
            self.nodes[a].newly_true_for |= self.nodes[b].newly_false_for;
            self.nodes[b].newly_true_for |= self.nodes[a].newly_false_for;
        }
        let (mut returned, mut spreading) = (Starts::EMPTY, Starts::EMPTY);
        let mut refuted = Starts::EMPTY;
        for number in self.linked.iter().map(|&number| usize::from(number)) {
            let node = &mut self.nodes[number];
            returned |= node.newly_true_for & Starts::only(number);
            node.newly_true_for = node.newly_true_for - node.true_for;
            node.true_for |= node.newly_true_for;
            node.false_for |= std::mem::replace(&mut node.newly_false_for, Starts::EMPTY);
            spreading |= node.newly_true_for;
            refuted |= node.newly_true_for & node.rivals;
        }
        self.is_spreading = !spreading.is_empty();
        self.refuted |= refuted;
        self.newly_refuted = refuted;
        returned
    }

    /// The nodes that have just been made true by a start that they would force if false. Such a
    /// start is refuted too.
    fn newly_proven(&self) -> Starts {
        if self.newly_refuted.is_empty() {
            return Starts::EMPTY;
        }
        let links = self.strong_links.iter().map(|link| link.map(usize::from));
        let both_ways = links.flat_map(|[a, b]| [(a, b), (b, a)]);
        let proofs =
            both_ways.filter(|&(node, start)| self.nodes[node].newly_true_for.contains(start));
        proofs.map(|(node, _)| node).collect()
    }
}
