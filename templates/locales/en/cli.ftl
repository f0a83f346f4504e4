cli-unreadable = Cannot read { $path }: { $cause }
cli-too-large = { $path } is larger than the limit of { $megabytes } MB.
