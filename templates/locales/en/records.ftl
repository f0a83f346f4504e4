record-verdict-proved = Result proved
record-verdict-legal = Moves legal
record-verdict-contradicted = Result differs
record-verdict-illegal = Faulty move
record-verdict-unreadable = Unreadable
record-verdict-empty = No moves

record-side = { $side ->
   *[first] South
    [second] North
}
record-place = Move { $number }, { record-side }
record-ends = { $plies ->
    [one] The move is legal and ends the game.
   *[other] All { $plies } plies are legal, and the board ends the game.
} { $reason }
record-stops-early = { $plies ->
    [one] The move is legal.
   *[other] All { $plies } plies are legal.
} The record stops before the game is over, so the board does not prove a result.
record-no-moves = The record holds no moves.

record-fault = { $place }, “{ $token }”: { $reason }.
record-garbled = this is not a move in the notation of the rest of the record
record-wrong-turn = it is { record-side }’s turn
record-no-extra-move = the move before it earned no extra move
record-wrong-landing = the last seed falls in { record-side }’s pit { $pit }
record-lands-in-store = the last seed falls in the store
record-no-tuzdyk = it makes no tuzdyk
record-wrong-total = the store then holds { $seeds }
record-wrong-gain = { $seeds ->
    [0] it captures nothing
   *[other] it captures { $seeds }
}
record-not-takasa = it captures, so it is no takasa
record-not-takasia = it blocks no pit by takasia
record-not-winning = it does not win the game
record-too-much-work = the sowings up to here are far longer than any real game’s, so the replay was stopped

record-other-result = The stated result is { $stated }, but the board gives { $board }.
record-other-score = The stated result is { $stated }, but the board’s count is { $south }-{ $north }.
record-impossible-result = The stated result is { $stated }, which the stores, at { $south }-{ $north }, already rule out. If it was a loss on time, a resignation or a ruling, say so.
record-two-results = Two results are stated: { $one } and { $other }.

record-change = { $place }: { $change }
record-change-wrong = read “{ $new }” for “{ $old }”
record-change-missing = “{ $new }” was left out
record-change-doubled = “{ $old }” was written twice
record-change-swapped = “{ $old }” and “{ $new }” changed places
record-change-stray = “{ $old }” was not played
record-many-fit = { $count } different corrections fit this record, so the moves alone cannot tell which is right. Ask the players, or compare the other scoresheet.

record-too-long = The record has more than { $plies } plies, which is the limit.
record-needs-setup = In { $game } the players set out their own seeds, so the record needs a start position.
record-bad-position = The start position cannot be read. Write South’s pits, North’s pits, both stores and S or N for the side to move, as in 6-0-6-0-6-6-5-5-0-5-1-6-0-2-S.
record-bad-json-position = The start position cannot be read. It needs “south” and “north”, each a list of seeds, and may have “stores” and “to_move” (S or N).
record-bad-json = The line is not a record in JSON: { $cause }.
record-bad-result = “{ $result }” is not a result. Write 1-0, 0-1, 1/2-1/2 or the seed score.
record-bad-ending = “{ $ending }” is not an ending. Write resignation, time, agreement, cycle or ruling.
record-no-game = The record does not say which game it is of. Choose the game.
record-name-the-game = The file does not say which game it is of. Name it with --game, as in --game oware.
record-other-game = This is a record of { $found }, but the game here is { $expected }.
record-several-games = The text holds more than one game. Give one at a time.
record-none-in-file = The file holds no game records.
