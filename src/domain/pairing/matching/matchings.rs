//! All the perfect matchings that are still in the running.

use itertools::Itertools;

use super::costs::Costs;
use super::graph::{Graph, Set, first_common, partition, set_of};
use super::maximum::{Obstruction, complete};
use super::tree::{Mates, Tree, join};
use super::weighted::cheapest;

/// Shortcuts change how long an answer takes, never the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcuts {
    Taken,
    Avoided,
}

/// The perfect matchings of `open` that use only edges of `graph` and leave each of `odd_sets` exactly once.
/// The cheapest of them under any edge costs can be described in the same way, so criteria never share a weight.
pub struct Matchings {
    graph: Graph,
    /// The vertices whose partner is not settled.
    open: Set,
    odd_sets: Vec<Set>,
    /// One of the matchings, with the settled pairs.
    witness: Mates,
    tree: Tree,
    shortcuts: Shortcuts,
}

impl Matchings {
    pub fn of(graph: Graph, shortcuts: Shortcuts) -> Result<Self, Obstruction> {
        let size = graph.size();
        Self::new(graph, set_of(size, 0..size), vec![None; size], shortcuts)
    }

    fn new(
        graph: Graph,
        open: Set,
        mut witness: Mates,
        shortcuts: Shortcuts,
    ) -> Result<Self, Obstruction> {
        let mut tree = Tree::new(graph.size());
        complete(&graph, &open, &mut witness, &mut tree)?;
        Ok(Self {
            graph,
            open,
            odd_sets: Vec::new(),
            witness,
            tree,
            shortcuts,
        })
    }

    pub fn copy(&self) -> Self {
        Self {
            graph: self.graph.clone(),
            open: self.open.clone(),
            odd_sets: self.odd_sets.clone(),
            witness: self.witness.clone(),
            tree: Tree::new(self.graph.size()),
            shortcuts: self.shortcuts,
        }
    }

    /// A smaller and looser problem: the open vertices before `end`, then `stand_ins` that will pair with anything.
    /// Its vertices are numbered from the returned offset. `None` if the stand-ins are too few.
    pub fn excerpt(&self, end: usize, stand_ins: usize) -> Option<(usize, Self)> {
        let skipped_words = self.open.minimum()? / usize::BITS as usize;
        let offset = skipped_words * usize::BITS as usize;
        let end = end - offset;
        let size = end + stand_ins;
        let everything = set_of(size, 0..size);
        let cut = |set: &Set| {
            let mut part = Set::with_capacity_and_blocks(
                size,
                set.as_slice().iter().skip(skipped_words).copied(),
            );
            part.insert_range(end..);
            // The last word came with the bits beyond the excerpt.
            part.intersect_with(&everything);
            part
        };
        let open = cut(&self.open);
        let mut graph = Graph::unassigned(size);
        for vertex in open.ones() {
            graph[vertex] = if vertex < end {
                cut(&self.graph[vertex + offset])
            } else {
                open.clone()
            };
            graph[vertex].remove(vertex);
        }
        let mates = self.witness[offset..offset + end]
            .iter()
            .map(|&mate| mate?.checked_sub(offset));
        let mates = mates
            .map(|mate| mate.filter(|&mate| mate < end))
            .pad_using(size, |_| None)
            .collect();
        Some((offset, Self::new(graph, open, mates, self.shortcuts).ok()?))
    }

    pub const fn shortcuts(&self) -> Shortcuts {
        self.shortcuts
    }

    pub fn size(&self) -> usize {
        self.graph.size()
    }

    pub fn open(&self) -> impl Iterator<Item = usize> {
        self.open.ones()
    }

    /// In the witness.
    pub fn partner(&self, vertex: usize) -> usize {
        self.witness[vertex].unwrap_or(vertex)
    }

    /// The witness's pairs, settled or not, with the smaller vertex first.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.size())
            .map(|vertex| [vertex, self.partner(vertex)])
            .filter(|[vertex, partner]| vertex < partner)
    }

    /// Keeps the matchings of least total cost. `cost` is symmetric, and the fewer the classes, the less the work.
    pub fn minimise<K: Ord + Copy>(
        &mut self,
        class: impl Fn(usize) -> K,
        cost: impl Fn(K, K) -> usize,
    ) {
        let (keys, classes): (Vec<K>, Vec<Set>) = partition(&self.open, class).into_iter().unzip();
        self.minimise_by_class(&classes, &|one, other| cost(keys[one], keys[other]));
    }

    /// Keeps the matchings with the fewest pairs that have one end of each kind.
    pub fn minimise_between(&mut self, one: impl Fn(usize) -> bool, other: impl Fn(usize) -> bool) {
        if self.open().any(&one) && self.open().any(&other) {
            self.minimise(
                |vertex| (one(vertex), other(vertex)),
                |a, b| usize::from((a.0 && b.1) || (a.1 && b.0)),
            );
        }
    }

    /// Keeps the matchings in which the partner of `vertex` has the least key.
    pub fn prefer<K: Ord>(&mut self, vertex: usize, key: impl Fn(usize) -> K) {
        let choices = partition(&self.options(vertex), key)
            .into_iter()
            .map(|(_, partners)| partners)
            .collect_vec();
        for partners in &choices {
            if partners[self.partner(vertex)] || self.rematch(vertex, partners) {
                let others = self.options(vertex);
                for other in others.difference(partners) {
                    self.graph.disconnect(vertex, other);
                }
                return;
            }
        }
    }

    /// Settles `vertex` with the first partner that it has in any of the matchings.
    pub fn settle_with_first(&mut self, vertex: usize) {
        let mut options = self.options(vertex);
        options.remove_range(self.partner(vertex)..);
        if let Some(first) = options.minimum() {
            self.explore(vertex, |outer| outer[first]);
            if let Some(best) = first_common(&options, &self.tree.outer)
                && !self.swap_to(vertex, best)
            {
                // The search knew nothing of the odd sets, so its answer is only a bound.
                options.remove_range(..best);
                options.insert(self.partner(vertex));
                let choices = options
                    .ones()
                    .map(|option| set_of(self.size(), [option]))
                    .collect_vec();
                self.choose_by_weight(vertex, &choices);
            }
        }
        self.settle(vertex);
    }

    /// Keeps the matchings that give `vertex` the partner that the witness does.
    pub fn settle(&mut self, vertex: usize) {
        let pair = [vertex, self.partner(vertex)];
        for end in pair {
            self.open.remove(end);
        }
        self.odd_sets.retain_mut(|set| {
            let leaves = set[pair[0]] != set[pair[1]];
            for end in pair {
                set.remove(end);
            }
            if leaves {
                for other in self.open.ones() {
                    if set[other] {
                        self.graph[other].intersect_with(set)
                    } else {
                        self.graph[other].difference_with(set)
                    }
                }
            }
            !leaves
        });
    }

    /// Looks for a witness with all these pairs, which must be edges. With odd sets, it may miss one.
    pub fn adopt(&mut self, pairs: &[[usize; 2]]) -> bool {
        let mut mates = self.witness.clone();
        let mut rest = self.open.clone();
        join(&mut mates, pairs);
        for &vertex in pairs.as_flattened() {
            rest.remove(vertex);
        }
        let found = complete(&self.graph, &rest, &mut mates, &mut self.tree).is_ok()
            && self
                .odd_sets
                .iter()
                .all(|set| exits(set, set.ones(), &mates) == 1);
        if found {
            self.witness = mates;
        }
        found
    }

    /// Takes the witness of a copy that has been narrowed.
    pub fn follow(&mut self, copy: &Self) {
        self.witness.clone_from(&copy.witness);
    }

    fn options(&self, vertex: usize) -> Set {
        let mut options = self.graph[vertex].clone();
        options.intersect_with(&self.open);
        options
    }

    /// Grows the tree whose outer vertices are the possible partners of `vertex`, odd sets aside.
    fn explore(&mut self, vertex: usize, is_enough: impl Fn(&Set) -> bool) {
        let root = self.partner(vertex);
        self.open.remove(vertex);
        self.tree
            .grow(&self.graph, &self.witness, &self.open, root, |_, outer| {
                if is_enough(outer) { Some(()) } else { None }
            });
        self.open.insert(vertex);
    }

    /// Moves the witness so that `vertex` has one of these partners, if any of the matchings does.
    fn rematch(&mut self, vertex: usize, partners: &Set) -> bool {
        let options = self.options(vertex);
        let partners = set_of(self.size(), options.intersection(partners));
        self.explore(vertex, |outer| !outer.is_disjoint(&partners));
        let Some(partner) = first_common(&partners, &self.tree.outer) else {
            return false;
        };
        if !self.swap_to(vertex, partner) {
            self.choose_by_weight(vertex, std::slice::from_ref(&partners));
        }
        partners[self.partner(vertex)]
    }

    /// Swaps edges round the cycle that `explore` found, unless that would leave an odd set three times or more.
    fn swap_to(&mut self, vertex: usize, partner: usize) -> bool {
        let pairs = self.tree.pairs_through(vertex, partner, &self.witness);
        let keeps_one_exit = |set: &Set| {
            let before = exits(set, pairs.as_flattened().iter().copied(), &self.witness);
            before
                == pairs
                    .iter()
                    .filter(|&&[one, other]| set[one] != set[other])
                    .count()
        };
        let is_allowed =
            self.shortcuts == Shortcuts::Taken && self.odd_sets.iter().all(keeps_one_exit);
        if is_allowed {
            join(&mut self.witness, &pairs);
        }
        is_allowed
    }

    /// Keeps the matchings in which the partner of `vertex` is in the earliest possible of `choices`.
    fn choose_by_weight(&mut self, vertex: usize, choices: &[Set]) {
        let rank = |other: usize| {
            choices
                .iter()
                .position(|choice| choice[other])
                .unwrap_or(choices.len())
        };
        self.minimise(
            |other| (other != vertex).then(|| rank(other)),
            |one, other| one.xor(other).unwrap_or_default(),
        );
    }

    fn minimise_by_class(&mut self, classes: &[Set], cost: &dyn Fn(usize, usize) -> usize) {
        let mut class = vec![0; self.size()];
        for (index, members) in classes.iter().enumerate() {
            for vertex in members.ones() {
                class[vertex] = index;
            }
        }
        let doubled: usize = self
            .open()
            .map(|vertex| cost(class[vertex], class[self.partner(vertex)]))
            .sum();
        if doubled == 0 && self.shortcuts == Shortcuts::Taken {
            return self.keep_free_edges(classes, cost);
        }

        // Leaving an odd set costs more than the whole witness does, so no cheapest matching leaves one twice.
        let costs = Costs::new(&class, classes.len(), cost, &self.odd_sets, doubled + 1);
        (self.graph, self.odd_sets) = cheapest(
            &self.graph,
            &self.open,
            &costs,
            &mut self.witness,
            &mut self.tree,
        );
    }

    /// The witness costs nothing, so the cheapest matchings are those without a costly edge.
    fn keep_free_edges(&mut self, classes: &[Set], cost: &dyn Fn(usize, usize) -> usize) {
        for (index, members) in classes.iter().enumerate() {
            let mut costly = Set::with_capacity(self.size());
            let others = classes
                .iter()
                .enumerate()
                .filter(|&(other, _)| cost(index, other) > 0);
            for (_, others) in others {
                costly.union_with(others);
            }
            if !costly.is_clear() {
                for vertex in members.ones() {
                    self.graph[vertex].difference_with(&costly);
                }
            }
        }
    }
}

/// How many of these vertices are in the set and matched outside it.
fn exits(set: &Set, vertices: impl Iterator<Item = usize>, mates: &Mates) -> usize {
    vertices
        .filter(|&vertex| set[vertex] && mates[vertex].is_some_and(|mate| !set[mate]))
        .count()
}
