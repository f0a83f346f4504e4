//! The players of one round as a graph: who may meet whom (C1, C3), and who may have the bye (C2).

use std::cmp::Reverse;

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
        players
            .iter()
            .enumerate()
            .for_each(|(vertex, player)| vertex_of_row[player.row] = Some(vertex));
        Self {
            request,
            players,
            vertex_of_row,
        }
    }

    pub fn bye(&self) -> Option<usize> {
        Some(self.players.len()).filter(|count| count % 2 == 1)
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

    pub fn graph(&self, relax: Relax, apart: &[Vec<usize>]) -> Graph {
        let count = self.players.len();
        let size = count.next_multiple_of(2);
        let those = |test: &dyn Fn(&Player) -> bool| {
            set_of(size, (0..count).filter(|&index| test(&self.players[index])))
        };
        let willing = |side| those(&|other| relax.first_move || other.insists_on() != Some(side));
        let (anybody, willing) = (those(&|_| true), Side::BOTH.map(willing));
        let may_sit_out = those(&|player| relax.second_bye || player.bye_bar.is_none());

        let row = |(vertex, player): (usize, &Player)| -> Set {
            let mut row = player
                .insists_on()
                .map_or(&anybody, |side| &willing[side.index()])
                .clone();
            row.remove(vertex);
            row.extend(self.bye().filter(|_| may_sit_out[vertex]));
            row
        };
        let mut graph: Graph = self
            .players
            .iter()
            .enumerate()
            .map(row)
            .chain(self.bye().map(|_| may_sit_out.clone()))
            .collect();
        for vertex in (0..count).filter(|_| !relax.rematch) {
            self.opponents(vertex)
                .for_each(|opponent| graph.disconnect(vertex, opponent));
        }
        for group in apart {
            let members = set_of(size, group.iter().filter_map(|&row| self.vertex(row)));
            members
                .ones()
                .for_each(|vertex| graph[vertex].difference_with(&members));
        }
        graph
    }

    fn vertex(&self, row: usize) -> Option<usize> {
        self.vertex_of_row.get(row).copied().flatten()
    }
}
