export-results = Results
export-site = Web pages (zip)
export-no-event = No event has the slug “{ $slug }”. It is the last part of the event’s address.
export-not-public = The event is not public. Make it so in its settings, then export its pages.
export-trf-no-rounds = TRF needs every game’s round, and holds at most { $limit } players. Export the results as CSV instead.
export-trf-matches = TRF has one result a round, so it cannot hold matches scored game by game. Export the results as CSV instead.
export-xlsx = This table does not fit a workbook ({ $cause }). Download it as CSV.
api-bad-body = The request’s JSON cannot be used: { $cause }.
api-ambiguous = These names could be known players, whose ids are in brackets: { $names }. Give “player” or “new” for each.
api-confirm = They are listed in “consequences”. To accept them, send the request again with ?confirm=true.
api-play-off-places = “places” is only for a play-off, and needs one number for each entrant.
admin-backup = Download a backup
