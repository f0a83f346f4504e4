//! The cheapest perfect matchings, by Edmonds' primal-dual method.
//!
//! Every vertex, and some odd sets of vertices, have a price. An edge is tight if it costs exactly the prices of the
//! vertices and sets that it leaves, and none costs less. While the tight edges hold no perfect matching, the
//! obstruction says which prices to move. In the end the cheapest matchings are exactly those that use tight edges
//! only and leave each priced set once.
//!
//! Vertices of one kind and one price have the same slack to everything, so work is done by group, not by edge.

use itertools::Itertools;

use super::costs::{Costs, Kind};
use super::graph::{Graph, Set, first_common, partition};
use super::maximum::{Obstruction, complete};
use super::tree::{Mates, Tree, join};

/// Returns the tight edges and the priced sets, and leaves a cheapest matching in `mates`.
/// `open` must have a perfect matching.
pub fn cheapest(
    graph: &Graph,
    open: &Set,
    costs: &Costs,
    mates: &mut Mates,
    tree: &mut Tree,
) -> (Graph, Vec<Set>) {
    let size = graph.size();
    let mut prices = Prices {
        graph,
        open,
        costs,
        of_vertex: vec![0; size],
        sets: Vec::new(),
    };
    let mut matcher = Matcher {
        tight: Graph::unassigned(size),
        shrunk: Graph::unassigned(size),
        mates,
        tree,
    };
    loop {
        prices.find_tight(&mut matcher.tight);
        let Err(obstruction) = matcher.match_shrunk(open, &prices.sets.iter().collect_vec()) else {
            break;
        };
        if prices.adjust(obstruction).is_none() {
            break;
        }
    }
    matcher.match_inside(&prices.sets.iter().collect_vec());

    let mut priced = Vec::new();
    let mut nested = prices.sets;
    while let Some(set) = nested.pop() {
        priced.push(set.members);
        nested.extend(set.parts);
    }
    (matcher.tight, priced)
}

/// Whichever member is matched outside, the others can be matched along tight edges.
struct OddSet {
    members: Set,
    /// The member that stands for the set when it is shrunk.
    delegate: usize,
    price: i64,
    parts: Vec<OddSet>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trend {
    Falling = -1,
    Steady = 0,
    Rising = 1,
}

struct Prices<'a> {
    graph: &'a Graph,
    open: &'a Set,
    costs: &'a Costs,
    /// With the prices of the sets around the vertex added in.
    of_vertex: Vec<i64>,
    /// The outermost sets.
    sets: Vec<OddSet>,
}

/// Vertices that have the same slack to everything.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    kind: Kind,
    price: i64,
}

impl Prices<'_> {
    fn group(&self, vertex: usize) -> Group {
        Group {
            kind: self.costs.kind(vertex),
            price: self.of_vertex[vertex],
        }
    }

    /// Of an edge that no set contains. Costs are doubled so that prices stay whole.
    fn slack(&self, one: Group, other: Group) -> i64 {
        2 * self.costs.between(one.kind, other.kind) - one.price - other.price
    }

    fn surroundings(&self) -> Vec<Option<&Set>> {
        let mut around = vec![None; self.graph.size()];
        for set in &self.sets {
            for vertex in set.members.ones() {
                around[vertex] = Some(&set.members);
            }
        }
        around
    }

    /// An edge inside a set keeps its slack for as long as the set lasts.
    fn find_tight(&self, tight: &mut Graph) {
        let groups = partition(self.open, |vertex| self.group(vertex));
        let around = self.surroundings();
        // Where there are many groups, most have one member, and a bit is set far faster than a row is merged.
        let loners = groups
            .iter()
            .map(|(_, members)| members.ones().exactly_one().ok())
            .collect_vec();
        for (group, members) in &groups {
            let mut no_slack = Set::with_capacity(self.graph.size());
            for ((_, others), loner) in groups
                .iter()
                .zip(&loners)
                .filter(|((other, _), _)| self.slack(*group, *other) == 0)
            {
                match loner {
                    Some(loner) => no_slack.insert(*loner),
                    None => no_slack.union_with(others),
                }
            }
            for vertex in members.ones() {
                let row = &mut tight[vertex];
                let edges = &self.graph[vertex];
                if let Some(set) = around[vertex] {
                    let sources = edges
                        .as_slice()
                        .iter()
                        .zip(no_slack.as_slice())
                        .zip(set.as_slice());
                    for (word, ((edges, no_slack), inside)) in
                        row.as_mut_slice().iter_mut().zip(sources)
                    {
                        *word = (*word & inside) | (edges & no_slack & !inside);
                    }
                } else {
                    row.clone_from(edges);
                    row.intersect_with(&no_slack);
                }
            }
        }
    }

    /// Raises the obstruction's odd parts and lowers their neighbours, until an edge turns tight or a set's price is
    /// zero. `None` if nothing would ever stop that, which means that there is no perfect matching.
    fn adjust(&mut self, obstruction: Obstruction) -> Option<()> {
        let Obstruction {
            mut outer,
            mut inner,
            blossoms,
        } = obstruction;
        for set in &self.sets {
            for side in [&mut outer, &mut inner]
                .into_iter()
                .filter(|side| side.contains(set.delegate))
            {
                side.union_with(&set.members);
            }
        }
        for mut members in blossoms {
            let parts = self
                .sets
                .extract_if(.., |set| members[set.delegate])
                .collect_vec();
            for part in &parts {
                members.union_with(&part.members);
            }
            self.sets.push(OddSet {
                delegate: members.minimum()?,
                members,
                price: 0,
                parts,
            });
        }
        let trend = |vertex| match (outer[vertex], inner[vertex]) {
            (true, _) => Trend::Rising,
            (_, true) => Trend::Falling,
            _ => Trend::Steady,
        };

        let falling = self
            .sets
            .iter()
            .filter(|set| inner[set.delegate])
            .map(|set| set.price);
        let step = falling.chain(self.step_to_next_edge(trend)).min()?;
        for vertex in self.open.ones() {
            self.of_vertex[vertex] += step * trend(vertex) as i64;
        }
        for set in &mut self.sets {
            set.price += step * trend(set.delegate) as i64;
        }
        let freed = self
            .sets
            .extract_if(.., |set| set.price == 0)
            .flat_map(|set| set.parts)
            .collect_vec();
        self.sets.extend(freed);
        Some(())
    }

    fn step_to_next_edge(&self, trend: impl Fn(usize) -> Trend) -> Option<i64> {
        let mut groups = partition(self.open, |vertex| (trend(vertex), self.group(vertex)));
        groups.retain(|((trend, _), _)| *trend != Trend::Falling);
        let around = self.surroundings();
        let mut least = None;
        for ((_, group), members) in groups
            .iter()
            .filter(|((trend, _), _)| *trend == Trend::Rising)
        {
            let mut reached = Set::with_capacity(self.graph.size());
            let mut leaving = Set::new();
            for vertex in members.ones() {
                leaving.clone_from(&self.graph[vertex]);
                if let Some(set) = around[vertex] {
                    leaving.difference_with(set);
                }
                reached.union_with(&leaving);
            }
            for ((trend, other), others) in &groups {
                let step = self.slack(*group, *other) / (1 + *trend as i64);
                if step > 0
                    && least.is_none_or(|least| step < least)
                    && !reached.is_disjoint(others)
                {
                    least = Some(step);
                }
            }
        }
        least
    }
}

struct Matcher<'a> {
    tight: Graph,
    shrunk: Graph,
    mates: &'a mut Mates,
    tree: &'a mut Tree,
}

impl Matcher<'_> {
    /// Matches along tight edges, with each set standing as its delegate.
    fn match_shrunk(&mut self, within: &Set, sets: &[&OddSet]) -> Result<(), Obstruction> {
        if sets.is_empty() {
            return complete(&self.tight, within, self.mates, self.tree);
        }
        let mut nodes = within.clone();
        for set in sets {
            nodes.difference_with(&set.members);
        }
        for vertex in nodes.ones() {
            self.shrunk[vertex].clone_from(&self.tight[vertex]);
        }
        for set in sets {
            let mut row = self.tight.neighbours(&set.members);
            for vertex in row.intersection(&nodes) {
                self.shrunk[vertex].insert(set.delegate);
            }
            row.difference_with(&set.members);
            for other in sets {
                row.set(other.delegate, !row.is_disjoint(&other.members));
            }
            self.shrunk[set.delegate] = row;
        }
        nodes.extend(sets.iter().map(|set| set.delegate));
        complete(&self.shrunk, &nodes, self.mates, self.tree)
    }

    /// Turns the delegates' pairs into real edges, then matches the other members of each set.
    fn match_inside(&mut self, sets: &[&OddSet]) {
        let exits = sets
            .iter()
            .filter_map(|set| Some((*set, self.exit(set, sets)?)))
            .collect_vec();
        for (set, edge) in exits {
            join(self.mates, &[edge]);
            let mut around_exit = Some(set);
            while let Some(set) = around_exit {
                let (holding, others): (Vec<_>, Vec<_>) =
                    set.parts.iter().partition(|part| part.members[edge[0]]);
                around_exit = holding.first().copied();
                let mut rest = set.members.clone();
                rest.remove(edge[0]);
                if let Some(part) = around_exit {
                    rest.difference_with(&part.members);
                }
                if self.match_shrunk(&rest, &others).is_ok() {
                    self.match_inside(&others);
                }
            }
        }
    }

    /// A tight edge from a set to its delegate's mate, the same from whichever end it is asked for.
    fn exit(&self, set: &OddSet, sets: &[&OddSet]) -> Option<[usize; 2]> {
        let mate = self.mates[set.delegate]?;
        let edge = |from: &OddSet, to: &OddSet| {
            from.members
                .ones()
                .find_map(|start| Some([start, first_common(&self.tight[start], &to.members)?]))
        };
        match sets.iter().find(|other| other.delegate == mate) {
            None => Some([first_common(&self.tight[mate], &set.members)?, mate]),
            Some(other) if set.delegate < mate => edge(set, other),
            Some(other) => edge(other, set).map(|[theirs, ours]| [ours, theirs]),
        }
    }
}
