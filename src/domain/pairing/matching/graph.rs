//! Graphs as rows of bits, so that one machine word deals with many edges.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

/// A set of vertices. Sets that are used together have the same length.
pub type Set = fixedbitset::FixedBitSet;

/// Each vertex's neighbours. Whoever changes a row keeps the graph symmetric.
#[derive(Clone)]
pub struct Graph(Vec<Set>);

impl Graph {
    /// Rows take no memory until they are assigned.
    pub fn unassigned(size: usize) -> Self {
        Self(vec![Set::new(); size])
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn disconnect(&mut self, one: usize, other: usize) {
        self[one].remove(other);
        self[other].remove(one);
    }

    /// Everything adjacent to any of these vertices.
    pub fn neighbours(&self, vertices: &Set) -> Set {
        let mut neighbours = Set::with_capacity(self.size());
        for vertex in vertices.ones() {
            neighbours.union_with(&self[vertex]);
        }
        neighbours
    }
}

impl FromIterator<Set> for Graph {
    fn from_iter<I: IntoIterator<Item = Set>>(rows: I) -> Self {
        Self(rows.into_iter().collect())
    }
}

impl Index<usize> for Graph {
    type Output = Set;

    fn index(&self, vertex: usize) -> &Set {
        &self.0[vertex]
    }
}

impl IndexMut<usize> for Graph {
    fn index_mut(&mut self, vertex: usize) -> &mut Set {
        &mut self.0[vertex]
    }
}

pub fn set_of(size: usize, vertices: impl IntoIterator<Item = usize>) -> Set {
    let mut set = Set::with_capacity(size);
    for vertex in vertices.into_iter() {
        set.insert(vertex);
    }
    set
}

pub fn first_common(one: &Set, other: &Set) -> Option<usize> {
    let words = one
        .as_slice()
        .iter()
        .zip(other.as_slice())
        .map(|(one, other)| one & other);
    let (index, word) = words.enumerate().find(|&(_, word)| word != 0)?;
    Some(index * usize::BITS as usize + word.trailing_zeros() as usize)
}

/// The vertices with each key, in order of the keys.
pub fn partition<K: Ord>(vertices: &Set, key: impl Fn(usize) -> K) -> Vec<(K, Set)> {
    let mut parts = BTreeMap::new();
    for vertex in vertices.ones() {
        parts
            .entry(key(vertex))
            .or_insert_with(|| Set::with_capacity(vertices.len()))
            .insert(vertex);
    }
    parts.into_iter().collect()
}
