//! Repairs a matching until it is perfect, or shows why it cannot be.

use super::graph::{Graph, Set, first_common, set_of};
use super::tree::{Mates, Tree, join};

/// The Gallai-Edmonds decomposition. Without `inner`, `outer` falls into more odd parts than `inner` has vertices,
/// and each part needs a partner from `inner`.
pub struct Obstruction {
    pub outer: Set,
    pub inner: Set,
    /// The parts of `outer` that are more than a single vertex.
    pub blossoms: Vec<Set>,
}

/// Matches as many of `within` as can be, among themselves. Whatever in `mates` is still valid is the starting point.
pub fn complete(
    graph: &Graph,
    within: &Set,
    mates: &mut Mates,
    tree: &mut Tree,
) -> Result<(), Obstruction> {
    let size = graph.size();
    let is_valid = |vertex: usize| {
        mates[vertex]
            .is_some_and(|mate| within[mate] && graph[vertex][mate] && mates[mate] == Some(vertex))
    };
    let mut free = set_of(size, within.ones().filter(|&vertex| !is_valid(vertex)));
    for vertex in free.ones() {
        mates[vertex] = None;
    }
    let mut matched = within.clone();
    matched.difference_with(&free);

    let mut outer = Set::with_capacity(size);
    let mut blossoms = Vec::new();
    while let Some(root) = free.minimum() {
        free.remove(root);
        let free_neighbour =
            |vertex: usize, _: &Set| Some((first_common(&graph[vertex], &free)?, vertex));
        if let Some((end, vertex)) = tree.grow(graph, mates, &matched, root, free_neighbour) {
            let pairs = tree.pairs_through(end, vertex, mates);
            join(mates, &pairs);
            free.remove(end);
            matched.extend([root, end]);
        } else {
            // No later path can pass through a tree that led nowhere.
            matched.clone_from(&tree.unreached);
            outer.union_with(&tree.outer);
            blossoms.extend(tree.take_blossoms());
        }
    }
    if outer.is_clear() {
        return Ok(());
    }
    let mut inner = within.clone();
    inner.difference_with(&matched);
    inner.difference_with(&outer);
    Err(Obstruction {
        outer,
        inner,
        blossoms,
    })
}
