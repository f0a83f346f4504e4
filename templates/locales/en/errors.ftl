error-title = { $status ->
    [401] Please sign in
    [403] Not allowed
    [404] Page not found
    [405] Not possible here
    [409] Someone got there first
    [413] Too large
    [422] That did not work
    [429] Too many tries
    [503] Please try again shortly
   *[other] Something went wrong
}
error-to-event = Back to the event
error-try-again = Try again
error-to-home = Home page
error-go-back = Nothing was changed. Your browser’s Back button returns to what you typed.
error-not-found = There is nothing at this address, or it is not public.
error-sign-in = Sign in to do this.
error-forbidden = Your role does not allow this. Ask the event’s organiser.
error-too-many-tries = Too many tries. Wait a quarter of an hour.
error-busy = The server is busy with other people’s requests. Try again in a few seconds.
error-method = This address does not take this kind of request.
error-encoding = The answer can be sent plain or with gzip, and the request accepts neither.
error-too-large = What was sent is larger than the limit of { $megabytes } MB.
error-fault = The program failed, and nothing was changed. The server’s log has the cause.
error-cross-site = This request came from another site, so it was refused.
error-unreadable-request = The request did not arrive whole. Send it again.
error-field-missing = Fill in “{ $field }”.
error-field-invalid = “{ $field }” cannot be “{ $value }”. Check it and try again.

conflict-result = Not saved: { $author } has already entered { $saved }, and you entered { $yours }. Check the slip, and enter it again if yours is right.
conflict-imported = Not saved: an import has already entered { $saved }, and you entered { $yours }. Check the slip, and enter it again if yours is right.
conflict-paired-again = Not saved: other players sit at this table now. Check the pairings.
conflict-round = Round { $round } is no longer the one to pair. This page now shows how things stand.
conflict-draft = The event changed while you were looking at the draft. Look it over again.
conflict-busy = The event kept changing meanwhile. Try again.

store-open = The database cannot be opened. Check its path or address, and that you may write there.
store-unreachable = The database is not answering. Try again in a moment, and check whether your change is there.
store-newer = The database was written by a newer version. Upgrade Mancala Arbiter to open it.
store-full = The disk is full, so nothing was saved. Free some space and try again.
store-read-only = The database is read-only, so nothing was saved. Allow writing to its folder, its file, and the -wal and -shm files beside it.
store-locked = Another program has locked the database, so nothing was saved. Close it and try again.
store-fault = The database reported a fault, and nothing was changed. The server’s log has the cause.
