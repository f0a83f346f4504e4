tiebreak-de = Direct encounter
tiebreak-de-description = Points from the games among the tied players. If they have not all met, it places only a player whom no missing game could catch.
tiebreak-de-p = Direct encounter with forfeits
tiebreak-de-p-description = Points from the games among the tied players, forfeits included.
tiebreak-win = Wins
tiebreak-win-description = Rounds won, including forfeit wins and byes worth a win.
tiebreak-won = Games won
tiebreak-won-description = Games won over the board.
tiebreak-bpg = Games moving second
tiebreak-bpg-description = Games played as the second mover.
tiebreak-bwg = Wins moving second
tiebreak-bwg-description = Games won over the board as the second mover.
tiebreak-ps = Progressive score
tiebreak-ps-description = The running score after each round, added up.
tiebreak-rep = Rounds available
tiebreak-rep-description = All rounds, less requested byes, absences and forfeit losses.
tiebreak-std = Standard points
tiebreak-std-description = The score counted as 1, ½ and 0, whatever the event's scoring.
tiebreak-tpn = Start number
tiebreak-tpn-description = The lower start number goes first.
tiebreak-bh = Buchholz
tiebreak-bh-description = The opponents' points, added up. In a Swiss, an unplayed round counts as a stand-in opponent, by FIDE's rules.
tiebreak-aob = Opponents' Buchholz
tiebreak-aob-description = The mean Buchholz of the opponents met over the board.
tiebreak-fb = Fore Buchholz
tiebreak-fb-description = Buchholz as if every game of the last round had been drawn.
tiebreak-sb = Sonneborn-Berger
tiebreak-sb-description = Each opponent's points times the points scored against them, added up. Byes and forfeits count by FIDE's rules.
tiebreak-ks = Koya
tiebreak-ks-description = Points scored against those who have at least half of the possible points.
tiebreak-aro = Opponents' rating
tiebreak-aro-description = The mean rating of the opponents met over the board.
tiebreak-tpr = Performance
tiebreak-tpr-description = The opponents' mean rating, raised or lowered by the percentage scored.
tiebreak-ptp = Perfect performance
tiebreak-ptp-description = The lowest rating that would be expected to make this score against these opponents.
tiebreak-apro = Opponents' performance
tiebreak-apro-description = The mean performance of the opponents met over the board.
tiebreak-appo = Opponents' perfect performance
tiebreak-appo-description = The mean perfect performance of the opponents met over the board.
tiebreak-rtng = Rating
tiebreak-rtng-description = The higher rating goes first.
tiebreak-h2h = Head to head
tiebreak-h2h-description = A player who beat all the others in the tie goes top (1), and one who lost to them all goes bottom (-1). As at the Olympiad, the tie-breaks then settle only medals: other players on equal points share a place.
tiebreak-spread = Spread
tiebreak-spread-description = Own seeds less the opponents', over all games. Byes and forfeits add nothing.
tiebreak-spread-h1 = Spread without the best game
tiebreak-spread-h1-description = Own seeds less the opponents', leaving out the single best result. Byes and forfeits add nothing.
tiebreak-seeds = Seeds captured
tiebreak-seeds-description = Own seeds over all games. Byes and forfeits add nothing.

tiebreak-cut = { $name } cut { $count }
tiebreak-cut-description = { $text } { $count ->
        [one] The least significant round is left out.
       *[other] The { $count } least significant rounds are left out.
    }
tiebreak-median = { $name } median { $count }
tiebreak-median-description = { $text } { $count ->
        [one] The least and the most significant round are left out.
       *[other] The { $count } least and the { $count } most significant rounds are left out.
    }
tiebreak-moved = { $name }, limit { $by }
tiebreak-moved-description = { $text } That limit is moved by { $by }.
tiebreak-reversed = { $name }, reversed
tiebreak-reversed-description = { $text } Here the order is reversed.

tiebreak-preset-olympiad = Olympiad
tiebreak-preset-olympiad-without-spread = Olympiad without spread (Oware)
tiebreak-preset-swiss = FIDE Swiss
tiebreak-preset-round-robin = FIDE round robin

tiebreak-skipped-seeds = { $name } was skipped: a seed count is missing in this tie.
tiebreak-skipped-ratings = { $name } was skipped: not every player has a rating.
tiebreak-skipped-sides = { $name } was skipped: it is not known who moved first in some games.
tiebreak-skipped-rounds = { $name } was skipped: the round of some games is not known.

tiebreak-note-bye = No opponent. Counted as one with { $value }: the player's own points, but no more than a draw in every round would give.
tiebreak-note-forfeit = Forfeit. Counted as an opponent with { $value }: the player's own points, but no more than the scheduled opponent's.
tiebreak-note-forfeit-as-game = Forfeit. In a round robin it counts as a game.
tiebreak-note-adjusted = The opponent has { $points } but counts as { $value }: the rounds missed at the end are taken as draws.
tiebreak-note-pending = No result yet.
tiebreak-note-pending-opponent = No result yet. The opponent counts with their points so far.
tiebreak-note-unplayed = Not played, so not counted.
tiebreak-note-not-counted = This opponent does not count.
tiebreak-note-unknown = Not recorded.

tiebreak-unknown-code = No tie-break has the code “{ $code }”. The codes are { $codes }; the presets are { $presets }.
tiebreak-no-such-round = There is no round { $round }: the file has { $rounds }.
