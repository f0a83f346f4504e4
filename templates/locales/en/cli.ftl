cli-unreadable = Cannot read { $path }: { $cause }
cli-too-large = { $path } is larger than the limit of { $megabytes } MB.

recover-link = Open this link to set a new password. It works once.
serve-in-use = Another program is using { $address }. Stop it, or choose another port, as in --listen 127.0.0.1:8081
serve-cannot-listen = Cannot listen on { $address }: { $cause }
serve-first-account = Create the first account with this one-time link: { $link }
serve-no-phones = Only this computer can open the site. To let phones in, start with --listen 0.0.0.0:8080
serve-phones = Phones should use { $address }
serve-listening = Serving at { $address } (Ctrl+C stops)
