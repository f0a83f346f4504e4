//! Edmonds' search for alternating paths, with odd cycles (blossoms) shrunk as they are met.

use super::graph::{Graph, Set, first_common, set_of};

/// Each vertex's partner.
pub type Mates = Vec<Option<usize>>;

/// An alternating tree. A vertex is outer if swapping edges along some path would free it and match the root.
/// One value serves many searches, as an entry is reset only when its vertex is reached.
pub struct Tree {
    pub outer: Set,
    pub unreached: Set,
    root: usize,
    queue: Vec<usize>,
    /// The unmatched edge that leads towards the root.
    parent: Vec<usize>,
    /// A union-find forest whose roots are the bases of blossoms.
    base: Vec<usize>,
    /// Kept at the base of each blossom.
    blossom: Vec<Option<Set>>,
    last_visit: Vec<usize>,
    visits: usize,
    pending: Set,
}

impl Tree {
    pub fn new(size: usize) -> Self {
        let empty = Set::with_capacity(size);
        Self {
            outer: empty.clone(),
            unreached: empty.clone(),
            root: 0,
            queue: Vec::new(),
            parent: vec![0; size],
            base: vec![0; size],
            blossom: vec![None; size],
            last_visit: vec![0; size],
            visits: 0,
            pending: empty,
        }
    }

    /// Grows from `root`, whose own mate is ignored, through the pairs in `matched`.
    /// `goal` sees each outer vertex before its edges are followed, and all outer vertices so far.
    pub fn grow<T>(
        &mut self,
        graph: &Graph,
        mates: &Mates,
        matched: &Set,
        root: usize,
        goal: impl Fn(usize, &Set) -> Option<T>,
    ) -> Option<T> {
        self.root = root;
        self.outer.clear();
        self.queue.clear();
        self.unreached.clone_from(matched);
        self.reach(root);
        self.make_outer(root);
        let mut next = 0;
        while let Some(&vertex) = self.queue.get(next) {
            next += 1;
            if let Some(found) = goal(vertex, &self.outer) {
                return Some(found);
            }
            while let Some(inner) = first_common(&graph[vertex], &self.unreached) {
                self.reach(inner);
                self.parent[inner] = vertex;
                if let Some(mate) = mates[inner] {
                    self.reach(mate);
                    self.make_outer(mate);
                }
            }
            if let Some(found) = goal(vertex, &self.outer) {
                return Some(found);
            }
            self.shrink_cycles(vertex, &graph[vertex], mates);
        }
        None
    }

    /// The pairs that match `newcomer` with an outer vertex, and so every vertex from there to the root.
    pub fn pairs_through(&self, newcomer: usize, outer: usize, mates: &Mates) -> Vec<[usize; 2]> {
        let step = |&[_, outer]: &[usize; 2]| {
            self.mate(outer, mates)
                .map(|inner| [inner, self.parent[inner]])
        };
        std::iter::successors(Some([newcomer, outer]), step).collect()
    }

    /// The largest blossoms of the last search.
    pub fn take_blossoms(&mut self) -> impl Iterator<Item = Set> {
        self.queue
            .iter()
            .filter_map(|&vertex| self.blossom[vertex].take())
    }

    fn mate(&self, vertex: usize, mates: &Mates) -> Option<usize> {
        if vertex == self.root {
            None
        } else {
            mates[vertex]
        }
    }

    fn reach(&mut self, vertex: usize) {
        self.unreached.remove(vertex);
        self.base[vertex] = vertex;
        self.blossom[vertex] = None;
    }

    fn make_outer(&mut self, vertex: usize) {
        if !self.outer.put(vertex) {
            self.queue.push(vertex);
        }
    }

    fn base_of(&mut self, mut vertex: usize) -> usize {
        while self.base[vertex] != vertex {
            self.base[vertex] = self.base[self.base[vertex]];
            vertex = self.base[vertex];
        }
        vertex
    }

    /// An edge between outer vertices of different blossoms closes an odd cycle.
    fn shrink_cycles(&mut self, vertex: usize, neighbours: &Set, mates: &Mates) {
        self.pending.clone_from(&self.outer);
        loop {
            let own = self.base_of(vertex);
            if let Some(blossom) = &self.blossom[own] {
                self.pending.difference_with(blossom);
            }
            let Some(other) = first_common(neighbours, &self.pending) else {
                return;
            };
            let base = self.common_base(vertex, other, mates);
            self.absorb(vertex, other, base, mates);
            self.absorb(other, vertex, base, mates);
        }
    }

    fn common_base(&mut self, one: usize, other: usize, mates: &Mates) -> usize {
        self.visits += 1;
        let mut climbers = [Some(one), Some(other)];
        while climbers != [None, None] {
            if let Some(vertex) = climbers[0] {
                let base = self.base_of(vertex);
                if self.last_visit[base] == self.visits {
                    return base;
                }
                self.last_visit[base] = self.visits;
                climbers[0] = self.mate(base, mates).map(|inner| self.parent[inner]);
            }
            climbers.swap(0, 1);
        }
        self.root
    }

    /// Takes one side of a cycle into the blossom at `base`, noting the way round the other side.
    fn absorb(&mut self, mut vertex: usize, mut across: usize, base: usize, mates: &Mates) {
        let size = self.base.len();
        let mut blossom = self.blossom[base]
            .take()
            .unwrap_or_else(|| set_of(size, [base]));
        while self.base_of(vertex) != base
            && let Some(mate) = mates[vertex]
        {
            self.parent[vertex] = across;
            self.make_outer(mate);
            for part in [vertex, mate] {
                if self.base[part] == part {
                    self.base[part] = base;
                    blossom.insert(part);
                    if let Some(members) = self.blossom[part].take() {
                        blossom.union_with(&members);
                    }
                }
            }
            vertex = self.parent[mate];
            across = mate;
        }
        self.blossom[base] = Some(blossom);
    }
}

pub fn join(mates: &mut Mates, pairs: &[[usize; 2]]) {
    for &[one, other] in pairs {
        mates[one] = Some(other);
        mates[other] = Some(one);
    }
}
