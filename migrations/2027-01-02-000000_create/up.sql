-- One script serves SQLite and PostgreSQL: it keeps to the types both know, and ids come from `counters`.
-- Foreign keys within an event are checked at commit, as a changed row is deleted and written again.
-- Points are whole hundredths. Times are UTC.

-- One row. Raising its revision is the lock that every write takes first.
CREATE TABLE site (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    revision BIGINT NOT NULL,
    -- The last revision that could have changed any page, rather than one event's.
    broad_revision BIGINT NOT NULL,
    public_address TEXT,
    -- Signs the addresses printed on result slips.
    secret TEXT NOT NULL
);
INSERT INTO site (id, revision, broad_revision, secret) VALUES (1, 0, 0, '');

CREATE TABLE counters (
    name TEXT NOT NULL PRIMARY KEY,
    last_id INTEGER NOT NULL
);

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    country TEXT,
    club TEXT,
    -- Never public, and never in the log.
    birth_date DATE,
    search_key TEXT NOT NULL
);

-- A player's own name and each alias.
CREATE TABLE spellings (
    player_id INTEGER NOT NULL REFERENCES players (id),
    name TEXT NOT NULL,
    match_key TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
);
CREATE INDEX spellings_by_key ON spellings (match_key);

CREATE TABLE festivals (
    id INTEGER PRIMARY KEY,
    slug TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    starts DATE NOT NULL,
    venue TEXT,
    ages_on DATE NOT NULL,
    junior_up_to INTEGER,
    senior_from INTEGER,
    -- How its events add up to overall standings, if they do.
    contest TEXT,
    best INTEGER,
    -- From first place down, a value a line.
    place_points TEXT NOT NULL
);

CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    slug TEXT NOT NULL UNIQUE,
    -- The site's revision when this event last changed.
    revision BIGINT NOT NULL,
    name TEXT NOT NULL,
    date DATE,
    festival_id INTEGER REFERENCES festivals (id),
    series TEXT,
    -- A ruleset a line.
    games TEXT NOT NULL,
    format TEXT NOT NULL,
    rated BOOLEAN NOT NULL,
    public BOOLEAN NOT NULL,
    finished BOOLEAN NOT NULL,
    removed BOOLEAN NOT NULL,
    -- Derived, so that lists of events need no other table.
    search_key TEXT NOT NULL,
    entrant_count INTEGER NOT NULL,
    current_round INTEGER NOT NULL,
    planned_rounds INTEGER NOT NULL
);
CREATE INDEX events_by_revision ON events (revision);
CREATE INDEX events_by_date ON events (date);
CREATE INDEX events_by_name ON events (search_key);
CREATE INDEX events_by_festival ON events (festival_id);

CREATE TABLE regulations (
    event_id INTEGER PRIMARY KEY REFERENCES events (id),
    rounds INTEGER NOT NULL,
    win INTEGER NOT NULL,
    draw INTEGER NOT NULL,
    loss INTEGER NOT NULL,
    bye INTEGER NOT NULL,
    absent INTEGER NOT NULL,
    missed_round INTEGER NOT NULL,
    match_games INTEGER NOT NULL,
    best_of BOOLEAN NOT NULL,
    match_scoring TEXT NOT NULL,
    -- A code a line.
    tiebreaks TEXT NOT NULL,
    seeding TEXT NOT NULL,
    lot BIGINT NOT NULL,
    accelerated BOOLEAN NOT NULL,
    apart_club BOOLEAN NOT NULL,
    apart_country BOOLEAN NOT NULL,
    apart_family BOOLEAN NOT NULL,
    drawn_match TEXT NOT NULL,
    third_place TEXT NOT NULL,
    shared_cancels BOOLEAN NOT NULL,
    -- A category a line.
    podiums TEXT NOT NULL,
    team_size INTEGER NOT NULL,
    round_minutes INTEGER
);

CREATE TABLE entrants (
    event_id INTEGER NOT NULL REFERENCES events (id),
    id INTEGER NOT NULL,
    start_number INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players (id),
    name TEXT NOT NULL,
    country TEXT,
    club TEXT,
    family TEXT,
    rating INTEGER,
    site_rating INTEGER,
    joined INTEGER NOT NULL,
    withdrawn BOOLEAN NOT NULL,
    checked_in BOOLEAN NOT NULL,
    fixed_table BIGINT,
    -- The placing, which counts only while the event is finished.
    place BIGINT,
    points INTEGER,
    medal TEXT,
    medal_ruling TEXT,
    PRIMARY KEY (event_id, id),
    UNIQUE (player_id, event_id)
);

CREATE TABLE entrant_categories (
    event_id INTEGER NOT NULL,
    entrant_id INTEGER NOT NULL,
    category TEXT NOT NULL,
    medal TEXT,
    PRIMARY KEY (event_id, entrant_id, category),
    FOREIGN KEY (event_id, entrant_id) REFERENCES entrants (event_id, id) DEFERRABLE INITIALLY DEFERRED
);

CREATE TABLE byes (
    event_id INTEGER NOT NULL,
    entrant_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (event_id, entrant_id, round),
    FOREIGN KEY (event_id, entrant_id) REFERENCES entrants (event_id, id) DEFERRABLE INITIALLY DEFERRED
);

-- Round 0 holds imported games whose round is not known.
CREATE TABLE rounds (
    event_id INTEGER NOT NULL REFERENCES events (id),
    number INTEGER NOT NULL,
    ruleset TEXT,
    state TEXT NOT NULL,
    by_hand BOOLEAN NOT NULL,
    outdated BOOLEAN NOT NULL,
    started TIMESTAMP,
    PRIMARY KEY (event_id, number)
);

CREATE TABLE boards (
    event_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    number BIGINT NOT NULL,
    first_id INTEGER NOT NULL,
    second_id INTEGER NOT NULL,
    sides_known BOOLEAN NOT NULL,
    date DATE,
    PRIMARY KEY (event_id, round, number),
    CHECK (first_id <> second_id),
    FOREIGN KEY (event_id, round) REFERENCES rounds (event_id, number) DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (event_id, first_id) REFERENCES entrants (event_id, id) DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (event_id, second_id) REFERENCES entrants (event_id, id) DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX boards_by_first ON boards (event_id, first_id);
CREATE INDEX boards_by_second ON boards (event_id, second_id);

CREATE TABLE games (
    event_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    board BIGINT NOT NULL,
    number INTEGER NOT NULL,
    -- The board's second seat moved first. The result and the seeds name the first mover first.
    reversed BOOLEAN NOT NULL,
    result TEXT,
    first_seeds INTEGER,
    second_seeds INTEGER,
    ending TEXT,
    provisional BOOLEAN NOT NULL,
    rated_as TEXT,
    unrated BOOLEAN NOT NULL,
    PRIMARY KEY (event_id, round, board, number),
    FOREIGN KEY (event_id, round, board) REFERENCES boards (event_id, round, number) DEFERRABLE INITIALLY DEFERRED
);

-- A record belongs to the two entrants who sat at the board, and is passed over if the board is paired again.
CREATE TABLE records (
    event_id INTEGER NOT NULL REFERENCES events (id),
    round INTEGER NOT NULL,
    board BIGINT NOT NULL,
    game INTEGER NOT NULL,
    first_id INTEGER NOT NULL,
    second_id INTEGER NOT NULL,
    moves TEXT NOT NULL,
    -- As it was sent, once a correction has been accepted.
    original TEXT,
    PRIMARY KEY (event_id, round, board, game)
);

-- What a player has sent from a phone, until an arbiter deals with it.
CREATE TABLE submissions (
    event_id INTEGER NOT NULL REFERENCES events (id),
    round INTEGER NOT NULL,
    board BIGINT NOT NULL,
    game INTEGER NOT NULL,
    -- The sender's side in this game.
    side TEXT NOT NULL,
    first_id INTEGER NOT NULL,
    second_id INTEGER NOT NULL,
    result TEXT NOT NULL,
    first_seeds INTEGER,
    second_seeds INTEGER,
    ending TEXT,
    moves TEXT,
    original TEXT,
    -- The site's revision when it was sent, by which an arbiter says which one they saw.
    revision BIGINT NOT NULL,
    PRIMARY KEY (event_id, round, board, game, side)
);

-- An event's place in its festival.
CREATE TABLE slots (
    event_id INTEGER PRIMARY KEY REFERENCES events (id),
    starts TEXT,
    weight INTEGER NOT NULL,
    category TEXT,
    field_size INTEGER
);

-- `list` is a game's id, or empty for the list across all games. A list without a row uses the default system.
CREATE TABLE rating_systems (
    list TEXT NOT NULL PRIMARY KEY,
    system TEXT NOT NULL
);

CREATE TABLE starting_ratings (
    list TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players (id),
    rating INTEGER NOT NULL,
    PRIMARY KEY (list, player_id)
);

CREATE TABLE editions (
    id INTEGER PRIMARY KEY,
    list TEXT NOT NULL,
    date DATE NOT NULL,
    system TEXT NOT NULL,
    UNIQUE (list, date)
);

CREATE TABLE edition_lines (
    edition_id INTEGER NOT NULL REFERENCES editions (id),
    line INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players (id),
    rating INTEGER NOT NULL,
    deviation INTEGER,
    games BIGINT NOT NULL,
    last_played DATE,
    provisional BOOLEAN NOT NULL,
    inactive BOOLEAN NOT NULL,
    PRIMARY KEY (edition_id, line)
);

CREATE TABLE log (
    revision BIGINT NOT NULL,
    line INTEGER NOT NULL,
    at TIMESTAMP NOT NULL,
    author TEXT NOT NULL,
    event_id INTEGER REFERENCES events (id),
    topic TEXT NOT NULL,
    field TEXT NOT NULL,
    round INTEGER,
    board BIGINT,
    game INTEGER,
    player_id INTEGER,
    old_value TEXT NOT NULL,
    new_value TEXT NOT NULL,
    reason TEXT,
    PRIMARY KEY (revision, line)
);
CREATE INDEX log_by_event ON log (event_id, revision);

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    -- The name in lower case.
    login TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    administrator BOOLEAN NOT NULL,
    disabled BOOLEAN NOT NULL
);

CREATE TABLE staff (
    account_id INTEGER NOT NULL REFERENCES accounts (id),
    event_id INTEGER NOT NULL REFERENCES events (id) DEFERRABLE INITIALLY DEFERRED,
    role TEXT NOT NULL,
    PRIMARY KEY (account_id, event_id)
);

-- Secrets are stored as their SHA-256, so a copy of the database signs nobody in.
CREATE TABLE sign_ins (
    secret_hash TEXT NOT NULL PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts (id),
    expires TIMESTAMP NOT NULL
);

CREATE TABLE invitations (
    secret_hash TEXT NOT NULL PRIMARY KEY,
    purpose TEXT NOT NULL,
    event_id INTEGER REFERENCES events (id),
    account_id INTEGER REFERENCES accounts (id),
    -- An invitation lasts only while whoever made it could make it again.
    inviter_id INTEGER REFERENCES accounts (id),
    expires TIMESTAMP NOT NULL
);

CREATE TABLE tokens (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    secret_hash TEXT NOT NULL UNIQUE,
    role TEXT NOT NULL,
    -- NULL for every event.
    event_id INTEGER REFERENCES events (id),
    created TIMESTAMP NOT NULL
);

CREATE TABLE attempts (
    subject TEXT NOT NULL PRIMARY KEY,
    tries INTEGER NOT NULL,
    expires TIMESTAMP NOT NULL
);

-- A file between its preview and its import.
CREATE TABLE uploads (
    secret_hash TEXT NOT NULL PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts (id),
    name TEXT NOT NULL,
    bytes BYTEA NOT NULL,
    expires TIMESTAMP NOT NULL
);
