-- Someone has been erased from the rows, and the files around them have yet to be rewritten.
ALTER TABLE site ADD COLUMN wipe_due BOOLEAN NOT NULL DEFAULT FALSE;

-- Where no whole date is known. Never public, and never in the log.
ALTER TABLE players ADD COLUMN birth_year INTEGER;
