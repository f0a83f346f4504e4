-- Someone has been erased from the rows, and the files around them have yet to be rewritten.
ALTER TABLE site ADD COLUMN wipe_due BOOLEAN NOT NULL DEFAULT FALSE;
