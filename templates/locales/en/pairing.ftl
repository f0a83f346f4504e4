pairing-ready = { $count } { $count ->
    [one] player is
   *[other] players are
} ready. Pairing makes a draft that only organisers see.
pairing-draft = Draft of round { $round }. Players cannot see it yet.
pairing-publish = Publish
pairing-again = Pair again
pairing-discard = Discard
pairing-outdated = Results, entries or settings have changed since this draft was paired. Pair again to take them into account.
pairing-unplaced = With no table or bye:
pairing-why = Why
pairing-breaches = These pairings break the rules. Each breach of a published round is kept in the history.
pairing-impossible = Round { $round } has no legal pairing
pairing-remedy = Pair, and { $remedy }
pairing-no-show = { $name } did not turn up in round { $round }. Leave them out from now on?
pairing-take-back = Take back round { $round }
pairing-take-back-help = Round { $round } has no results yet, so it can go back to being a draft.
pairing-swap = Swap two players
pairing-swap-button = Swap
pairing-late-entry = Late entry
pairing-seat = Add a table to round { $round }
pairing-seat-help = For a latecomer, or someone withdrawn by mistake. No other game moves.
pairing-seat-button = Seat them
field-round = Round
field-swap-one = This player
field-swap-other = With this one
field-seat-first = Moves first
field-seat-second = Moves second
done-published = The round is published.
done-taken-back = The round is a draft again.
done-swapped = Swapped.
done-seated = Seated.

by-hand-title = Pair by hand
by-hand-button = Make this the draft
by-hand-line = Line { $line }: { $problem }
by-hand-two-players = give two players, or one for the bye.
by-hand-unknown = no entrant matches “{ $typed }”.
by-hand-ambiguous = several entrants match “{ $typed }”. Use the start number.
field-boards = A table to a line, first mover first
hint-boards = Start numbers or names: 1 - 7, or Ama - Kofi. One alone has the bye.

attendance-title = Absences
attendance-withdraw = Withdraw
attendance-return = Bring back
field-attendance = Change
field-bye-round = In round
absence-withdraw = Withdraw from the event
absence-half-bye = Half-point bye
absence-absent = Miss one round
absence-full-bye = Full-point bye
bye-bye = Bye
bye-full-bye = Full-point bye
bye-half-bye = Half-point bye
bye-absent = Absent

why-score-group = Both on { $score }.
why-floats-down = { $name } floats down from { $score }{ $again ->
    [0] { "" }
   *[other] { " " }again
}.
why-floats-up = { $name } floats up from { $score }{ $again ->
    [0] { "" }
   *[other] { " " }again
}.
why-unmet-mild = { $name } was due { $side }, to alternate.
why-unmet-strong = { $name } was due { $side }, to even the count.
why-unmet-absolute = { $name } had to have { $side }.
why-rematch = { $first } and { $second } have already met{ $round ->
    [0] { "" }
   *[other] { " " }in round { $round }
}.
why-clash = { $first } and { $second } must both have { $side }.
why-wrong-side = { $name } has the same side three times running, or three times more than the other.
why-kept-apart = { $first } and { $second } are to be kept apart.
why-bye = { $name } has the bye: { $score } is the lowest score that can.
why-bye-not-lowest = { $name } has the bye on { $score }, though someone on { $lowest } could take it.
why-had-bye = { $name } had the bye in round { $round }.
why-won-unplayed = { $name } won round { $round } without playing.
why-needed = { $name } makes a better pairing by playing.
due-first = the first move
due-second = the second move
