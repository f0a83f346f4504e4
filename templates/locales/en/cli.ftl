cli-unreadable = Cannot read { $path }: { $cause }
cli-too-large = { $path } is larger than the limit of { $megabytes } MB.

recover-link = To set a new password, open this link on the computer that runs the site, or over HTTPS. It works once.
serve-in-use = Another program is using { $address }. Stop it, or choose another port, as in --listen 127.0.0.1:8081
serve-cannot-listen = Cannot listen on { $address }: { $cause }
serve-first-account = Create the first account with this one-time link: { $link }
serve-no-phones = Only this computer can open the site. To let phones in, start with --listen 0.0.0.0:8080
serve-phones = Phones should use { $address }
serve-other-devices = Passwords work only on this computer. Other devices sign in by QR code, from your account’s page or an event’s Staff page.
serve-trusted-network = Passwords are accepted from every device, and anyone on the network can read them.
serve-listening = Serving at { $address } (Ctrl+C stops)

cli-name-and-value = write it as NAME=VALUE
demo-sign-in = The demo is invented, and is thrown away when it stops. Sign in on this computer as “{ $name }” with the password { $password }
backup-exists = { $path } exists already. Choose another name, so that no backup is lost.
backup-unwritable = Cannot write { $path }: { $cause }
backup-damaged = { $path } is not a whole backup of Mancala Arbiter.
backup-not-empty = This database is in use. Restore into a new one, as in --database restored.db
check-done = Events checked: { $events }. Differences: { $differences }.
check-damage = The database is damaged: { $cause }
check-in-event = { $event }: { $text }
check-summary = Its line in the list of events differs from the event itself.
check-round = Round { $round } has a board with no game, or a player in two places.
check-placing = The placing of { $name } is not what the games give.
check-player = { $name } cannot be found by name. Save their details again.
