tab-overview = Overview
tab-pairings = Pairings
tab-standings = Standings
tab-crosstable = Crosstable
tab-bracket = Bracket
tab-entrants = Entrants
tab-entries = Entries
tab-pairing = Pair
tab-desk = Results
tab-print = Print
tab-finish = Finish
tab-settings = Settings
tab-staff = Staff
tab-history = History

event-new = New event
event-removed = Removed
event-finished = Finished
event-coming = Not started
event-hidden = Not public
event-round-of = Round { $round } of { $rounds }
event-players = { $count } { $count ->
    [one] player
   *[other] players
}
event-rounds = { $count } { $count ->
    [one] round
   *[other] rounds
}
event-games = { $count } { $count ->
    [one] game
   *[other] games
}
event-best-of = Best of { $count }
event-removed-notice = This event is removed. Only its organisers see it, and it counts for no rating or medal.
event-restore = Restore it
event-regulations = Regulations
event-match = Each match
event-scoring = Points
event-scoring-values = Win { $win }, draw { $draw }, loss { $loss }, bye { $bye }
event-no-tiebreaks = None: equal points share a place
event-rating = Rating
event-rated = Rated when finished
event-unrated = Not rated
event-unrated-no-date = Not rated, as it has no date
event-unrated-no-game = Not rated, as it names no game
event-standard-rules = The standard rules.
event-medals = Medals
round-title = Round { $round }
round-unknown = Round not known
table-title = Table { $table }
game-title = Game { $game }

step-title = Next step
step-enter = Add entrants
step-pair = Pair round { $round }
step-publish = Look over round { $round }
step-results = Enter { $count } { $count ->
    [one] result
   *[other] results
}
step-finish = Finish the event

finish-help = Finishing fixes the placings, awards the medals and updates the ratings. You can reopen the event later.
finish-early = Rounds played: { $round } of { $rounds }.
finish-button = Finish and award the medals
finish-reopen = Reopen the event
finish-reopen-help = Its medals and rating changes are withdrawn until you finish it again.
finish-by-rank = As the rank earns
finish-remove = Remove this event
finish-remove-help = For a trial or a mistaken import. The event leaves every list, rating and medal table, and can be restored.
field-reason = Reason
field-medal-ruling = Medal
done-finished = The event is finished and its medals are awarded.
done-reopened = The event is open again.
done-restored = The event is restored.
medal-gold = Gold
medal-silver = Silver
medal-bronze = Bronze
medal-no-medal = No medal
