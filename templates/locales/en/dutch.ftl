dutch-names = { $more ->
    [0] { $names }
   *[other] { $names } and { $more } more
}
dutch-blocked-alone = Nobody is left whom { $name } may meet, and a bye is not possible.
dutch-blocked-closed = These players may meet only each other, there is an odd number of them, and a bye is not possible: { $names }.
dutch-blocked-crowded = These players cannot all be paired: { $names }. Among themselves at least { $left } are left over, and { $outlets }.
dutch-outlets-bye = only one can have the bye
dutch-outlets-players = the only others they may meet are: { $names }
dutch-outlets-both = apart from the bye, the only others they may meet are: { $names }
dutch-remedy-first-move = relax the first-move rule
dutch-remedy-second-bye = allow a second bye
dutch-remedy-drop-apart = let players who are kept apart meet
dutch-remedy-rematch = allow a rematch
dutch-remedy-both = { $one } and { $other }
dutch-remedy-none = change nothing
dutch-no-pairing = Round { $round } has no legal pairing. { $cause }
dutch-would-help = There would be one if you were to { $remedy }.
dutch-all-rounds-paired = The file plans { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}, and none is left to pair. Raise the number on line 142 to add one, or use --check.
dutch-round-robin = The file describes a round robin, and this command pairs by the Swiss system.
dutch-assumed-rounds = The file does not say how many rounds there are (line 142), so this one is not paired as the last.
dutch-assumed-side = The file does not give the initial side (line 152), so the top player moves first.
dutch-pending = { $games ->
    [one] One game has no result and counts
   *[other] { $games } games have no result and count
} as a draw.
dutch-check-done = Rounds checked: { $rounds }. Rounds that differ from the Dutch system: { $differing }.
dutch-check-differs = Round { $round }: the file has { $recorded }; the Dutch system gives { $paired }.
