standings-final = Final standings
standings-during-round = Standings during round { $round }
standings-after-round = Standings after round { $round }
standings-after = After round
standings-everyone = Everyone
standings-players = Players
standings-countries = Countries
standings-clubs = Clubs
standings-empty = Standings appear once the first round is published.
standings-how = They apply from left to right, and the one that decided a place is marked. Open a name to see the working.
standings-unplayed = Byes and forfeits add no seeds to the spread. In Buchholz and Sonneborn-Berger they count as FIDE’s rules for unplayed rounds have it.
standings-medals-only = Only ties for a medal are broken; other equal scores share a place.
field-after = After round
crosstable-key = 12○1 is a game against No. 12, moving first (○) or second (●), and the points scored.
crosstable-signs = + and − are forfeits, brackets a bye, and … a game still going.
teams-empty = No entrant has a club or country of this kind yet.
teams-how = A team scores its best { $count } { $count ->
    [one] player’s
   *[other] players’
} points.
bracket-stage = { $ties ->
    [1] Final
    [2] Semi-finals
    [4] Quarter-finals
   *[other] Last { $players }
}
bracket-provisional = The draw can change until round 1 is published.
card-edit = Edit entry
card-decided = Decided the place
card-counts = Counts
card-cut = cut
