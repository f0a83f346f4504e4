store-connect = Cannot connect to PostgreSQL. Check the address, that the server is running, and that the database has been created there.
store-not-folded = The latest changes are still in the -wal file beside the database, as something else is using it. Keep the two files together, or use the backup command.
player-erase-unfinished = The details are gone from the site, but not yet from its files: another program is using them, or the disk is full. The server tries again every half minute.
