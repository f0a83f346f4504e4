//! The players of one round as a graph: who may meet whom (C1, C3), and who may have the bye (C2).

use std::cmp::Reverse;

use itertools::Itertools;

use super::player::{Player, met};
use super::{Relax, Request};
use crate::domain::outcome::Side;
use crate::domain::pairing::matching::{Graph, Set, set_of};

/// A player's vertex is their place in rank order [1.2]. In an odd field one more vertex stands for the bye.
pub struct Field<'a> {
    request: &'a Request<'a>,
    pub players: Vec<Player>,
    vertex_of_row: Vec<Option<usize>>,
}

impl<'a> Field<'a> {
    pub fn new(request: &'a Request<'a>) -> Self {
        let mut players = Player::all(request);
        players.retain(|player| request.in_field.get(player.row) == Some(&true));
        players.sort_by_cached_key(|player| Reverse(player.score));
        let mut vertex_of_row = vec![None; request.sheet.rows.len()];
        for (vertex, player) in players.iter().enumerate() {
            vertex_of_row[player.row] = Some(vertex);
        }
        Self {
            request,
            players,
            vertex_of_row,
        }
    }

    pub fn bye(&self) -> Option<usize> {
        let count = self.players.len();
        if count.is_multiple_of(2) {
            None
        } else {
            Some(count)
        }
    }

    /// With a repeat for each further game between the two.
    pub fn opponents(&self, vertex: usize) -> impl Iterator<Item = usize> {
        let row = self
            .players
            .get(vertex)
            .map(|player| &self.request.sheet.rows[player.row]);
        row.into_iter()
            .flat_map(|row| row.cells().filter_map(|cell| self.vertex(met(cell)?)))
    }

    /// By vertex, the groups of [`Request::apart`] that it is in, in rising order.
    pub fn groups_kept_apart(&self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.size()];
        for (group, rows) in self.request.apart.iter().enumerate() {
            for vertex in self.vertices(rows).ones() {
                groups[vertex].push(group);
            }
        }
        groups
    }

    pub fn graph(&self, relax: Relax) -> Graph {
        let mut graph = self.by_sides_and_byes(relax);
        if !relax.rematch {
            for vertex in 0..self.players.len() {
                for opponent in self.opponents(vertex) {
                    graph.disconnect(vertex, opponent);
                }
            }
        }
        if !relax.kept_apart {
            for rows in &self.request.apart {
                let members = self.vertices(rows);
                for vertex in members.ones() {
                    graph[vertex].difference_with(&members);
                }
            }
        }
        graph
    }

    /// The graph under C2 and C3 alone.
    fn by_sides_and_byes(&self, relax: Relax) -> Graph {
        let anybody = self.those(|_| true);
        let would_give_up = Side::BOTH
            .map(|side| self.those(|other| relax.first_move || other.insists_on() != Some(side)));
        let may_sit_out = self.those(|player| relax.second_bye || player.bye_bar.is_none());

        let mut neighbours = Vec::with_capacity(self.size());
        for (vertex, player) in self.players.iter().enumerate() {
            let mut partners = match player.insists_on() {
                Some(side) => would_give_up[side.index()].clone(),
                None => anybody.clone(),
            };
            partners.remove(vertex);
            if let Some(bye) = self.bye()
                && may_sit_out[vertex]
            {
                partners.insert(bye);
            }
            neighbours.push(partners);
        }
        if self.bye().is_some() {
            neighbours.push(may_sit_out);
        }
        neighbours.into_iter().collect()
    }

    fn size(&self) -> usize {
        self.players.len().next_multiple_of(2)
    }

    fn those(&self, test: impl Fn(&Player) -> bool) -> Set {
        set_of(self.size(), self.players.iter().positions(test))
    }

    fn vertices(&self, rows: &[usize]) -> Set {
        set_of(self.size(), rows.iter().filter_map(|&row| self.vertex(row)))
    }

    fn vertex(&self, row: usize) -> Option<usize> {
        self.vertex_of_row.get(row).copied().flatten()
    }
}
