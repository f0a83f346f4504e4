-- Events that the first release let an arbiter bring into a wrong state, one fault each. Its people are invented.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE __diesel_schema_migrations (
       version VARCHAR(50) PRIMARY KEY NOT NULL,
       run_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);
INSERT INTO __diesel_schema_migrations VALUES('20270102000000','2027-01-08 13:06:46');
CREATE TABLE site (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    revision BIGINT NOT NULL,
    -- The last revision that could have changed any page, rather than one event's.
    broad_revision BIGINT NOT NULL,
    public_address TEXT,
    -- Signs the addresses printed on result slips.
    secret TEXT NOT NULL
);
INSERT INTO site VALUES(1,117,117,NULL,'56918651412cff7c1bb982a2b442a9a5689994a688f8d5a8b5ceabd99258850f');
CREATE TABLE counters (
    name TEXT NOT NULL PRIMARY KEY,
    last_id INTEGER NOT NULL
);
INSERT INTO counters VALUES('accounts',1);
INSERT INTO counters VALUES('events',12);
INSERT INTO counters VALUES('players',6);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    country TEXT,
    club TEXT,
    -- Never public, and never in the log.
    birth_date DATE,
    search_key TEXT NOT NULL
);
INSERT INTO players VALUES(1,'Ama Example',NULL,NULL,NULL,'ama example');
INSERT INTO players VALUES(2,'Baraka Example',NULL,NULL,NULL,'baraka example');
INSERT INTO players VALUES(3,'Camila Example',NULL,NULL,NULL,'camila example');
INSERT INTO players VALUES(4,'Dana Example',NULL,NULL,NULL,'dana example');
INSERT INTO players VALUES(5,'Elif Example',NULL,NULL,NULL,'elif example');
INSERT INTO players VALUES(6,'Femi Example',NULL,NULL,NULL,'femi example');
CREATE TABLE spellings (
    player_id INTEGER NOT NULL REFERENCES players (id),
    name TEXT NOT NULL,
    match_key TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
);
INSERT INTO spellings VALUES(1,'Ama Example','ama example');
INSERT INTO spellings VALUES(2,'Baraka Example','baraka example');
INSERT INTO spellings VALUES(3,'Camila Example','camila example');
INSERT INTO spellings VALUES(4,'Dana Example','dana example');
INSERT INTO spellings VALUES(5,'Elif Example','elif example');
INSERT INTO spellings VALUES(6,'Femi Example','example femi');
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
INSERT INTO events VALUES(1,'three-bronzes',19,'Three bronzes','2026-08-22',NULL,NULL,'oware','knock-out',1,1,1,0,'three bronzes',6,3,3);
INSERT INTO events VALUES(2,'two-silvers',32,'Two silvers','2026-08-22',NULL,NULL,'oware','knock-out',1,1,1,0,'two silvers',4,2,2);
INSERT INTO events VALUES(3,'absent-bronze',42,'Absent bronze','2026-08-22',NULL,NULL,'oware','knock-out',1,1,1,0,'absent bronze',4,2,2);
INSERT INTO events VALUES(4,'double-forfeit',51,'Double forfeit','2026-08-22',NULL,NULL,'oware','knock-out',1,1,1,0,'double forfeit',4,2,2);
INSERT INTO events VALUES(5,'needless-play-off',58,'Needless play-off','2026-08-22',NULL,NULL,'oware','knock-out',1,1,0,0,'needless play off',2,1,1);
INSERT INTO events VALUES(6,'bye-and-forfeit',64,'Bye and forfeit','2026-08-22',NULL,NULL,'oware','round-robin',1,1,0,0,'bye and forfeit',4,1,3);
INSERT INTO events VALUES(7,'checked-in-late',73,'Checked in late','2026-08-22',NULL,NULL,'oware','swiss',1,1,0,0,'checked in late',6,0,3);
INSERT INTO events VALUES(8,'outside-the-draw',81,'Outside the draw','2026-08-22',NULL,NULL,'oware','round-robin',1,1,0,0,'outside the draw',5,1,3);
INSERT INTO events VALUES(9,'second-bye',89,'Second bye','2026-08-22',NULL,NULL,'oware','swiss',1,1,0,0,'second bye',6,1,3);
INSERT INTO events VALUES(10,'withdrawn-with-a-bye',97,'Withdrawn with a bye','2026-08-22',NULL,NULL,'oware','swiss',1,1,0,0,'withdrawn with a bye',4,1,3);
INSERT INTO events VALUES(11,'entered-after-the-end',109,'Entered after the end','2026-08-22',NULL,NULL,'oware','swiss',1,1,1,0,'entered after the end',5,2,2);
INSERT INTO events VALUES(12,'no-gold',117,'No gold','2026-08-22',NULL,NULL,'oware','swiss',1,1,1,0,'no gold',4,1,1);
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
INSERT INTO regulations VALUES(1,3,100,50,0,0,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',0,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
INSERT INTO regulations VALUES(2,3,100,50,0,0,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',0,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
INSERT INTO regulations VALUES(3,3,100,50,0,0,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',0,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
INSERT INTO regulations VALUES(4,3,100,50,0,0,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',0,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
INSERT INTO regulations VALUES(5,3,100,50,0,0,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',0,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
INSERT INTO regulations VALUES(6,3,100,50,0,0,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',0,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
INSERT INTO regulations VALUES(7,3,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',0,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
INSERT INTO regulations VALUES(8,3,100,50,0,0,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',0,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
INSERT INTO regulations VALUES(9,3,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',0,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
INSERT INTO regulations VALUES(10,3,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',0,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
INSERT INTO regulations VALUES(11,2,100,50,0,100,0,50,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',0,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
INSERT INTO regulations VALUES(12,1,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',0,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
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
INSERT INTO entrants VALUES(1,1,1,1,'Ama Example',NULL,NULL,NULL,2000,NULL,1,0,0,NULL,1,200,'gold',NULL);
INSERT INTO entrants VALUES(1,2,2,2,'Baraka Example',NULL,NULL,NULL,1999,NULL,1,0,0,NULL,2,100,'silver',NULL);
INSERT INTO entrants VALUES(1,6,6,6,'Femi Example',NULL,NULL,NULL,1995,NULL,1,0,0,NULL,3,100,'bronze',NULL);
INSERT INTO entrants VALUES(1,3,3,3,'Camila Example',NULL,NULL,NULL,1998,NULL,1,0,0,NULL,6,0,NULL,NULL);
INSERT INTO entrants VALUES(1,4,4,4,'Dana Example',NULL,NULL,NULL,1997,NULL,1,0,0,NULL,3,100,'bronze',NULL);
INSERT INTO entrants VALUES(1,5,5,5,'Elif Example',NULL,NULL,NULL,1996,NULL,1,0,0,NULL,3,0,'bronze',NULL);
INSERT INTO entrants VALUES(2,3,3,3,'Camila Example',NULL,NULL,NULL,1998,1338,1,0,0,NULL,1,200,'gold',NULL);
INSERT INTO entrants VALUES(2,1,1,1,'Ama Example',NULL,NULL,NULL,2000,1747,1,0,0,NULL,2,0,'silver',NULL);
INSERT INTO entrants VALUES(2,2,2,2,'Baraka Example',NULL,NULL,NULL,1999,1500,1,0,0,NULL,4,0,NULL,NULL);
INSERT INTO entrants VALUES(2,4,4,4,'Dana Example',NULL,NULL,NULL,1997,1662,1,0,0,NULL,2,100,'silver',NULL);
INSERT INTO entrants VALUES(3,1,1,1,'Ama Example',NULL,NULL,NULL,2000,1500,1,0,0,NULL,2,100,'silver',NULL);
INSERT INTO entrants VALUES(3,2,2,2,'Baraka Example',NULL,NULL,NULL,1999,1400,1,0,0,NULL,3,0,'bronze',NULL);
INSERT INTO entrants VALUES(3,3,3,3,'Camila Example',NULL,NULL,NULL,1998,1600,1,0,0,NULL,1,200,'gold',NULL);
INSERT INTO entrants VALUES(3,4,4,4,'Dana Example',NULL,NULL,NULL,1997,1747,1,0,0,NULL,3,0,'bronze',NULL);
INSERT INTO entrants VALUES(4,1,1,1,'Ama Example',NULL,NULL,NULL,2000,1428,1,0,0,NULL,2,0,'silver',NULL);
INSERT INTO entrants VALUES(4,2,2,2,'Baraka Example',NULL,NULL,NULL,1999,1332,1,0,0,NULL,2,0,'silver',NULL);
INSERT INTO entrants VALUES(4,3,3,3,'Camila Example',NULL,NULL,NULL,1998,1716,1,0,0,NULL,1,100,'gold',NULL);
INSERT INTO entrants VALUES(4,4,4,4,'Dana Example',NULL,NULL,NULL,1997,1747,1,0,0,NULL,2,0,'silver',NULL);
INSERT INTO entrants VALUES(5,1,1,1,'Ama Example',NULL,NULL,NULL,2000,1428,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(5,2,2,2,'Baraka Example',NULL,NULL,NULL,1999,1284,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(6,2,2,2,'Baraka Example',NULL,NULL,NULL,1999,1284,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(6,3,3,3,'Camila Example',NULL,NULL,NULL,1998,1753,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(6,4,4,4,'Dana Example',NULL,NULL,NULL,1997,1747,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(6,1,1,1,'Ama Example',NULL,NULL,NULL,2000,1428,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(7,1,1,1,'Ama Example',NULL,NULL,NULL,2000,1428,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(7,2,2,2,'Baraka Example',NULL,NULL,NULL,1999,1284,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(7,3,3,3,'Camila Example',NULL,NULL,NULL,1998,1753,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(7,4,4,4,'Dana Example',NULL,NULL,NULL,1997,1747,1,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(7,5,5,5,'Elif Example',NULL,NULL,NULL,1996,1253,1,1,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(7,6,6,6,'Femi Example',NULL,NULL,NULL,1995,1500,1,1,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(8,1,1,1,'Ama Example',NULL,NULL,NULL,2000,1428,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(8,2,2,2,'Baraka Example',NULL,NULL,NULL,1999,1284,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(8,3,3,3,'Camila Example',NULL,NULL,NULL,1998,1753,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(8,4,4,4,'Dana Example',NULL,NULL,NULL,1997,1747,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(8,5,5,5,'Elif Example',NULL,NULL,NULL,1996,1253,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(9,1,1,1,'Ama Example',NULL,NULL,NULL,2000,1428,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(9,2,2,2,'Baraka Example',NULL,NULL,NULL,1999,1284,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(9,3,3,3,'Camila Example',NULL,NULL,NULL,1998,1753,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(9,4,4,4,'Dana Example',NULL,NULL,NULL,1997,1747,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(9,5,5,5,'Elif Example',NULL,NULL,NULL,1996,1253,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(9,6,6,6,'Femi Example',NULL,NULL,NULL,NULL,1500,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(10,2,2,2,'Baraka Example',NULL,NULL,NULL,1999,1284,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(10,3,3,3,'Camila Example',NULL,NULL,NULL,1998,1753,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(10,4,4,4,'Dana Example',NULL,NULL,NULL,1997,1747,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(10,1,1,1,'Ama Example',NULL,NULL,NULL,2000,1428,1,1,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(11,1,1,1,'Ama Example',NULL,NULL,NULL,2000,1428,1,0,0,NULL,4,100,'bronze',NULL);
INSERT INTO entrants VALUES(11,2,2,2,'Baraka Example',NULL,NULL,NULL,1999,1284,1,0,0,NULL,1,150,'gold',NULL);
INSERT INTO entrants VALUES(11,3,3,3,'Camila Example',NULL,NULL,NULL,1998,1753,1,0,0,NULL,5,50,NULL,NULL);
INSERT INTO entrants VALUES(11,4,4,4,'Dana Example',NULL,NULL,NULL,1997,1747,1,0,0,NULL,2,100,'silver',NULL);
INSERT INTO entrants VALUES(11,5,5,5,'Elif Example',NULL,NULL,NULL,NULL,1253,3,0,0,NULL,2,100,NULL,NULL);
INSERT INTO entrants VALUES(12,1,1,1,'Ama Example',NULL,NULL,NULL,2000,1444,1,0,0,NULL,1,100,NULL,'no-medal');
INSERT INTO entrants VALUES(12,2,2,2,'Baraka Example',NULL,NULL,NULL,1999,1387,1,0,0,NULL,2,50,'silver',NULL);
INSERT INTO entrants VALUES(12,3,3,3,'Camila Example',NULL,NULL,NULL,1998,1653,1,0,0,NULL,4,0,NULL,NULL);
INSERT INTO entrants VALUES(12,4,4,4,'Dana Example',NULL,NULL,NULL,1997,1668,1,0,0,NULL,2,50,'silver',NULL);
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
INSERT INTO byes VALUES(1,1,1,'bye');
INSERT INTO byes VALUES(1,2,1,'bye');
INSERT INTO byes VALUES(4,3,2,'bye');
INSERT INTO byes VALUES(6,1,1,'half-bye');
INSERT INTO byes VALUES(9,5,1,'bye');
INSERT INTO byes VALUES(9,6,1,'bye');
INSERT INTO byes VALUES(10,1,3,'half-bye');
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
INSERT INTO rounds VALUES(1,1,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(1,2,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(1,3,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(2,1,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(2,2,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(3,1,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(3,2,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(4,1,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(4,2,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(5,1,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(6,1,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(8,1,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(9,1,'oware','published',1,0,NULL);
INSERT INTO rounds VALUES(10,1,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(11,1,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(11,2,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(12,1,'oware','published',0,0,NULL);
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
INSERT INTO boards VALUES(1,1,2,6,3,1,NULL);
INSERT INTO boards VALUES(1,2,1,1,5,1,NULL);
INSERT INTO boards VALUES(1,2,2,2,6,1,NULL);
INSERT INTO boards VALUES(1,3,1,1,2,1,NULL);
INSERT INTO boards VALUES(1,1,1,5,4,1,NULL);
INSERT INTO boards VALUES(2,1,2,3,2,1,NULL);
INSERT INTO boards VALUES(2,2,1,3,1,1,NULL);
INSERT INTO boards VALUES(2,1,1,1,4,1,NULL);
INSERT INTO boards VALUES(3,1,1,1,4,1,NULL);
INSERT INTO boards VALUES(3,1,2,3,2,1,NULL);
INSERT INTO boards VALUES(3,2,1,3,1,1,NULL);
INSERT INTO boards VALUES(4,1,1,1,4,1,NULL);
INSERT INTO boards VALUES(4,1,2,3,2,1,NULL);
INSERT INTO boards VALUES(5,1,1,1,2,1,NULL);
INSERT INTO boards VALUES(6,1,1,1,4,1,NULL);
INSERT INTO boards VALUES(6,1,2,2,3,1,NULL);
INSERT INTO boards VALUES(8,1,1,1,4,1,NULL);
INSERT INTO boards VALUES(8,1,2,2,3,1,NULL);
INSERT INTO boards VALUES(9,1,1,1,3,1,NULL);
INSERT INTO boards VALUES(9,1,2,4,2,1,NULL);
INSERT INTO boards VALUES(10,1,1,1,3,1,NULL);
INSERT INTO boards VALUES(10,1,2,4,2,1,NULL);
INSERT INTO boards VALUES(11,1,1,1,3,1,NULL);
INSERT INTO boards VALUES(11,1,2,4,2,1,NULL);
INSERT INTO boards VALUES(11,2,1,2,1,1,NULL);
INSERT INTO boards VALUES(11,2,2,3,4,1,NULL);
INSERT INTO boards VALUES(12,1,1,1,3,1,NULL);
INSERT INTO boards VALUES(12,1,2,4,2,1,NULL);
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
INSERT INTO games VALUES(1,1,2,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(1,2,1,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(1,2,2,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(1,3,1,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(1,1,1,1,0,'0-1',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(2,1,2,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(2,2,1,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(2,1,1,1,0,'0-1',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(3,1,1,1,0,'+-',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(3,1,2,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(3,2,1,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(4,1,1,1,0,'--',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(4,1,2,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(5,1,1,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(5,1,1,2,1,'0-1',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(6,1,1,1,0,'-+',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(6,1,2,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(8,1,1,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(8,1,2,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(9,1,1,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(9,1,2,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(10,1,1,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(10,1,2,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(11,1,1,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(11,1,2,1,0,'1/2-1/2',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(11,2,1,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(11,2,2,1,0,'1/2-1/2',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(12,1,1,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(12,1,2,1,0,'1/2-1/2',NULL,NULL,NULL,0,NULL,0);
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
CREATE TABLE slots (
    event_id INTEGER PRIMARY KEY REFERENCES events (id),
    starts TEXT,
    weight INTEGER NOT NULL,
    category TEXT,
    field_size INTEGER
);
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
INSERT INTO log VALUES(2,0,'2027-01-08 13:06:46','',NULL,'account','administrator',NULL,NULL,NULL,NULL,'','Chief',NULL);
INSERT INTO log VALUES(3,0,'2027-01-08 13:06:47','Chief',1,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(4,0,'2027-01-08 13:06:47','Chief',1,'entered','',1,NULL,NULL,1,'','',NULL);
INSERT INTO log VALUES(4,1,'2027-01-08 13:06:47','Chief',1,'entered','',1,NULL,NULL,2,'','',NULL);
INSERT INTO log VALUES(4,2,'2027-01-08 13:06:47','Chief',1,'entered','',1,NULL,NULL,3,'','',NULL);
INSERT INTO log VALUES(4,3,'2027-01-08 13:06:47','Chief',1,'entered','',1,NULL,NULL,4,'','',NULL);
INSERT INTO log VALUES(4,4,'2027-01-08 13:06:47','Chief',1,'entered','',1,NULL,NULL,5,'','',NULL);
INSERT INTO log VALUES(4,5,'2027-01-08 13:06:47','Chief',1,'entered','',1,NULL,NULL,6,'','',NULL);
INSERT INTO log VALUES(5,0,'2027-01-08 13:06:47','Chief',1,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(6,0,'2027-01-08 13:06:47','Chief',1,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(7,0,'2027-01-08 13:06:47','Chief',1,'result','',1,1,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(8,0,'2027-01-08 13:06:48','Chief',1,'result','',1,2,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(9,0,'2027-01-08 13:06:48','Chief',1,'drafted','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(10,0,'2027-01-08 13:06:48','Chief',1,'published','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(11,0,'2027-01-08 13:06:48','Chief',1,'result','',2,1,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(12,0,'2027-01-08 13:06:48','Chief',1,'result','',2,2,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(13,0,'2027-01-08 13:06:48','Chief',1,'drafted','',3,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(14,0,'2027-01-08 13:06:48','Chief',1,'published','',3,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(15,0,'2027-01-08 13:06:48','Chief',1,'result','',3,1,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(16,0,'2027-01-08 13:06:48','Chief',1,'finished','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(17,0,'2027-01-08 13:06:48','Chief',1,'reopened','',NULL,NULL,NULL,NULL,'','','Invented reason');
INSERT INTO log VALUES(18,0,'2027-01-08 13:06:48','Chief',1,'result','',1,1,1,NULL,'1-0','0-1','Invented reason');
INSERT INTO log VALUES(19,0,'2027-01-08 13:06:48','Chief',1,'finished','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(20,0,'2027-01-08 13:06:48','Chief',2,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(21,0,'2027-01-08 13:06:48','Chief',2,'entered','',1,NULL,NULL,1,'','',NULL);
INSERT INTO log VALUES(21,1,'2027-01-08 13:06:48','Chief',2,'entered','',1,NULL,NULL,2,'','',NULL);
INSERT INTO log VALUES(21,2,'2027-01-08 13:06:48','Chief',2,'entered','',1,NULL,NULL,3,'','',NULL);
INSERT INTO log VALUES(21,3,'2027-01-08 13:06:48','Chief',2,'entered','',1,NULL,NULL,4,'','',NULL);
INSERT INTO log VALUES(22,0,'2027-01-08 13:06:48','Chief',2,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(23,0,'2027-01-08 13:06:48','Chief',2,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(24,0,'2027-01-08 13:06:49','Chief',2,'result','',1,1,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(25,0,'2027-01-08 13:06:49','Chief',2,'result','',1,2,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(26,0,'2027-01-08 13:06:49','Chief',2,'drafted','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(27,0,'2027-01-08 13:06:49','Chief',2,'published','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(28,0,'2027-01-08 13:06:49','Chief',2,'result','',2,1,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(29,0,'2027-01-08 13:06:49','Chief',2,'finished','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(30,0,'2027-01-08 13:06:49','Chief',2,'reopened','',NULL,NULL,NULL,NULL,'','','Invented reason');
INSERT INTO log VALUES(31,0,'2027-01-08 13:06:49','Chief',2,'result','',1,1,1,NULL,'1-0','0-1','Invented reason');
INSERT INTO log VALUES(32,0,'2027-01-08 13:06:49','Chief',2,'finished','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(33,0,'2027-01-08 13:06:49','Chief',3,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(34,0,'2027-01-08 13:06:49','Chief',3,'entered','',1,NULL,NULL,1,'','',NULL);
INSERT INTO log VALUES(34,1,'2027-01-08 13:06:49','Chief',3,'entered','',1,NULL,NULL,2,'','',NULL);
INSERT INTO log VALUES(34,2,'2027-01-08 13:06:49','Chief',3,'entered','',1,NULL,NULL,3,'','',NULL);
INSERT INTO log VALUES(34,3,'2027-01-08 13:06:49','Chief',3,'entered','',1,NULL,NULL,4,'','',NULL);
INSERT INTO log VALUES(35,0,'2027-01-08 13:06:49','Chief',3,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(36,0,'2027-01-08 13:06:49','Chief',3,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(37,0,'2027-01-08 13:06:49','Chief',3,'result','',1,1,1,NULL,'','+-','Invented reason');
INSERT INTO log VALUES(38,0,'2027-01-08 13:06:49','Chief',3,'result','',1,2,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(39,0,'2027-01-08 13:06:49','Chief',3,'drafted','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(40,0,'2027-01-08 13:06:49','Chief',3,'published','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(41,0,'2027-01-08 13:06:50','Chief',3,'result','',2,1,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(42,0,'2027-01-08 13:06:50','Chief',3,'finished','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(43,0,'2027-01-08 13:06:50','Chief',4,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(44,0,'2027-01-08 13:06:50','Chief',4,'entered','',1,NULL,NULL,1,'','',NULL);
INSERT INTO log VALUES(44,1,'2027-01-08 13:06:50','Chief',4,'entered','',1,NULL,NULL,2,'','',NULL);
INSERT INTO log VALUES(44,2,'2027-01-08 13:06:50','Chief',4,'entered','',1,NULL,NULL,3,'','',NULL);
INSERT INTO log VALUES(44,3,'2027-01-08 13:06:50','Chief',4,'entered','',1,NULL,NULL,4,'','',NULL);
INSERT INTO log VALUES(45,0,'2027-01-08 13:06:50','Chief',4,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(46,0,'2027-01-08 13:06:50','Chief',4,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(47,0,'2027-01-08 13:06:50','Chief',4,'result','',1,1,1,NULL,'','--','Invented reason');
INSERT INTO log VALUES(48,0,'2027-01-08 13:06:50','Chief',4,'result','',1,2,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(49,0,'2027-01-08 13:06:50','Chief',4,'drafted','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(50,0,'2027-01-08 13:06:50','Chief',4,'published','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(51,0,'2027-01-08 13:06:50','Chief',4,'finished','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(52,0,'2027-01-08 13:06:50','Chief',5,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(53,0,'2027-01-08 13:06:50','Chief',5,'entered','',1,NULL,NULL,1,'','',NULL);
INSERT INTO log VALUES(53,1,'2027-01-08 13:06:50','Chief',5,'entered','',1,NULL,NULL,2,'','',NULL);
INSERT INTO log VALUES(54,0,'2027-01-08 13:06:50','Chief',5,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(55,0,'2027-01-08 13:06:50','Chief',5,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(56,0,'2027-01-08 13:06:50','Chief',5,'result','',1,1,1,NULL,'','1/2-1/2','Invented reason');
INSERT INTO log VALUES(57,0,'2027-01-08 13:06:50','Chief',5,'result','',1,1,2,NULL,'','0-1','Invented reason');
INSERT INTO log VALUES(58,0,'2027-01-08 13:06:51','Chief',5,'result','',1,1,1,NULL,'1/2-1/2','1-0','Invented reason');
INSERT INTO log VALUES(59,0,'2027-01-08 13:06:51','Chief',6,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(60,0,'2027-01-08 13:06:51','Chief',6,'entered','',1,NULL,NULL,1,'','',NULL);
INSERT INTO log VALUES(60,1,'2027-01-08 13:06:51','Chief',6,'entered','',1,NULL,NULL,2,'','',NULL);
INSERT INTO log VALUES(60,2,'2027-01-08 13:06:51','Chief',6,'entered','',1,NULL,NULL,3,'','',NULL);
INSERT INTO log VALUES(60,3,'2027-01-08 13:06:51','Chief',6,'entered','',1,NULL,NULL,4,'','',NULL);
INSERT INTO log VALUES(61,0,'2027-01-08 13:06:51','Chief',6,'bye','',1,NULL,NULL,1,'','half-bye',NULL);
INSERT INTO log VALUES(62,0,'2027-01-08 13:06:51','Chief',6,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(63,0,'2027-01-08 13:06:51','Chief',6,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(63,1,'2027-01-08 13:06:51','Chief',6,'result','',1,1,1,NULL,'','-+',NULL);
INSERT INTO log VALUES(64,0,'2027-01-08 13:06:51','Chief',6,'result','',1,2,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(65,0,'2027-01-08 13:06:51','Chief',7,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(66,0,'2027-01-08 13:06:51','Chief',7,'entered','',1,NULL,NULL,1,'','',NULL);
INSERT INTO log VALUES(66,1,'2027-01-08 13:06:51','Chief',7,'entered','',1,NULL,NULL,2,'','',NULL);
INSERT INTO log VALUES(66,2,'2027-01-08 13:06:51','Chief',7,'entered','',1,NULL,NULL,3,'','',NULL);
INSERT INTO log VALUES(66,3,'2027-01-08 13:06:51','Chief',7,'entered','',1,NULL,NULL,4,'','',NULL);
INSERT INTO log VALUES(66,4,'2027-01-08 13:06:51','Chief',7,'entered','',1,NULL,NULL,5,'','',NULL);
INSERT INTO log VALUES(66,5,'2027-01-08 13:06:51','Chief',7,'entered','',1,NULL,NULL,6,'','',NULL);
INSERT INTO log VALUES(67,0,'2027-01-08 13:06:51','Chief',7,'entry','checked-in',NULL,NULL,NULL,1,'','✓',NULL);
INSERT INTO log VALUES(68,0,'2027-01-08 13:06:51','Chief',7,'entry','checked-in',NULL,NULL,NULL,2,'','✓',NULL);
INSERT INTO log VALUES(69,0,'2027-01-08 13:06:51','Chief',7,'entry','checked-in',NULL,NULL,NULL,3,'','✓',NULL);
INSERT INTO log VALUES(70,0,'2027-01-08 13:06:51','Chief',7,'entry','checked-in',NULL,NULL,NULL,4,'','✓',NULL);
INSERT INTO log VALUES(71,0,'2027-01-08 13:06:51','Chief',7,'entry','withdrawn',NULL,NULL,NULL,5,'','✓',NULL);
INSERT INTO log VALUES(71,1,'2027-01-08 13:06:51','Chief',7,'entry','withdrawn',NULL,NULL,NULL,6,'','✓',NULL);
INSERT INTO log VALUES(72,0,'2027-01-08 13:06:51','Chief',7,'entry','checked-in',NULL,NULL,NULL,5,'','✓',NULL);
INSERT INTO log VALUES(73,0,'2027-01-08 13:06:51','Chief',7,'entry','checked-in',NULL,NULL,NULL,6,'','✓',NULL);
INSERT INTO log VALUES(74,0,'2027-01-08 13:06:51','Chief',8,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(75,0,'2027-01-08 13:06:52','Chief',8,'entered','',1,NULL,NULL,1,'','',NULL);
INSERT INTO log VALUES(75,1,'2027-01-08 13:06:52','Chief',8,'entered','',1,NULL,NULL,2,'','',NULL);
INSERT INTO log VALUES(75,2,'2027-01-08 13:06:52','Chief',8,'entered','',1,NULL,NULL,3,'','',NULL);
INSERT INTO log VALUES(75,3,'2027-01-08 13:06:52','Chief',8,'entered','',1,NULL,NULL,4,'','',NULL);
INSERT INTO log VALUES(75,4,'2027-01-08 13:06:52','Chief',8,'entered','',1,NULL,NULL,5,'','',NULL);
INSERT INTO log VALUES(76,0,'2027-01-08 13:06:52','Chief',8,'entry','withdrawn',NULL,NULL,NULL,5,'','✓',NULL);
INSERT INTO log VALUES(77,0,'2027-01-08 13:06:52','Chief',8,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(78,0,'2027-01-08 13:06:52','Chief',8,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(79,0,'2027-01-08 13:06:52','Chief',8,'result','',1,1,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(80,0,'2027-01-08 13:06:52','Chief',8,'result','',1,2,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(81,0,'2027-01-08 13:06:52','Chief',8,'entry','withdrawn',NULL,NULL,NULL,5,'✓','',NULL);
INSERT INTO log VALUES(82,0,'2027-01-08 13:06:52','Chief',9,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(83,0,'2027-01-08 13:06:52','Chief',9,'entered','',1,NULL,NULL,1,'','',NULL);
INSERT INTO log VALUES(83,1,'2027-01-08 13:06:52','Chief',9,'entered','',1,NULL,NULL,2,'','',NULL);
INSERT INTO log VALUES(83,2,'2027-01-08 13:06:52','Chief',9,'entered','',1,NULL,NULL,3,'','',NULL);
INSERT INTO log VALUES(83,3,'2027-01-08 13:06:52','Chief',9,'entered','',1,NULL,NULL,4,'','',NULL);
INSERT INTO log VALUES(83,4,'2027-01-08 13:06:52','Chief',9,'entered','',1,NULL,NULL,5,'','',NULL);
INSERT INTO log VALUES(84,0,'2027-01-08 13:06:52','Chief',9,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(85,0,'2027-01-08 13:06:52','Chief',9,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(86,0,'2027-01-08 13:06:52','Chief',9,'result','',1,1,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(87,0,'2027-01-08 13:06:52','Chief',9,'result','',1,2,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(88,0,'2027-01-08 13:06:52','Chief',9,'entered','',2,NULL,NULL,6,'','',NULL);
INSERT INTO log VALUES(89,0,'2027-01-08 13:06:52','Chief',9,'entry','joined',NULL,NULL,NULL,6,'2','1',NULL);
INSERT INTO log VALUES(89,1,'2027-01-08 13:06:52','Chief',9,'bye','',1,NULL,NULL,6,'','bye',NULL);
INSERT INTO log VALUES(90,0,'2027-01-08 13:06:53','Chief',10,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(91,0,'2027-01-08 13:06:53','Chief',10,'entered','',1,NULL,NULL,1,'','',NULL);
INSERT INTO log VALUES(91,1,'2027-01-08 13:06:53','Chief',10,'entered','',1,NULL,NULL,2,'','',NULL);
INSERT INTO log VALUES(91,2,'2027-01-08 13:06:53','Chief',10,'entered','',1,NULL,NULL,3,'','',NULL);
INSERT INTO log VALUES(91,3,'2027-01-08 13:06:53','Chief',10,'entered','',1,NULL,NULL,4,'','',NULL);
INSERT INTO log VALUES(92,0,'2027-01-08 13:06:53','Chief',10,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(93,0,'2027-01-08 13:06:53','Chief',10,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(94,0,'2027-01-08 13:06:53','Chief',10,'result','',1,1,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(95,0,'2027-01-08 13:06:53','Chief',10,'result','',1,2,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(96,0,'2027-01-08 13:06:53','Chief',10,'bye','',3,NULL,NULL,1,'','half-bye',NULL);
INSERT INTO log VALUES(97,0,'2027-01-08 13:06:53','Chief',10,'entry','withdrawn',NULL,NULL,NULL,1,'','✓',NULL);
INSERT INTO log VALUES(98,0,'2027-01-08 13:06:53','Chief',11,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(99,0,'2027-01-08 13:06:53','Chief',11,'entered','',1,NULL,NULL,1,'','',NULL);
INSERT INTO log VALUES(99,1,'2027-01-08 13:06:53','Chief',11,'entered','',1,NULL,NULL,2,'','',NULL);
INSERT INTO log VALUES(99,2,'2027-01-08 13:06:53','Chief',11,'entered','',1,NULL,NULL,3,'','',NULL);
INSERT INTO log VALUES(99,3,'2027-01-08 13:06:53','Chief',11,'entered','',1,NULL,NULL,4,'','',NULL);
INSERT INTO log VALUES(100,0,'2027-01-08 13:06:53','Chief',11,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(101,0,'2027-01-08 13:06:53','Chief',11,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(102,0,'2027-01-08 13:06:53','Chief',11,'result','',1,1,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(103,0,'2027-01-08 13:06:53','Chief',11,'result','',1,2,1,NULL,'','1/2-1/2','Invented reason');
INSERT INTO log VALUES(104,0,'2027-01-08 13:06:53','Chief',11,'drafted','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(105,0,'2027-01-08 13:06:53','Chief',11,'published','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(106,0,'2027-01-08 13:06:53','Chief',11,'result','',2,1,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(107,0,'2027-01-08 13:06:53','Chief',11,'result','',2,2,1,NULL,'','1/2-1/2','Invented reason');
INSERT INTO log VALUES(108,0,'2027-01-08 13:06:53','Chief',11,'entered','',3,NULL,NULL,5,'','',NULL);
INSERT INTO log VALUES(109,0,'2027-01-08 13:06:54','Chief',11,'finished','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(110,0,'2027-01-08 13:06:54','Chief',12,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(111,0,'2027-01-08 13:06:54','Chief',12,'entered','',1,NULL,NULL,1,'','',NULL);
INSERT INTO log VALUES(111,1,'2027-01-08 13:06:54','Chief',12,'entered','',1,NULL,NULL,2,'','',NULL);
INSERT INTO log VALUES(111,2,'2027-01-08 13:06:54','Chief',12,'entered','',1,NULL,NULL,3,'','',NULL);
INSERT INTO log VALUES(111,3,'2027-01-08 13:06:54','Chief',12,'entered','',1,NULL,NULL,4,'','',NULL);
INSERT INTO log VALUES(112,0,'2027-01-08 13:06:54','Chief',12,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(113,0,'2027-01-08 13:06:54','Chief',12,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(114,0,'2027-01-08 13:06:54','Chief',12,'result','',1,1,1,NULL,'','1-0','Invented reason');
INSERT INTO log VALUES(115,0,'2027-01-08 13:06:54','Chief',12,'result','',1,2,1,NULL,'','1/2-1/2','Invented reason');
INSERT INTO log VALUES(116,0,'2027-01-08 13:06:54','Chief',12,'entry','medal-ruling',NULL,NULL,NULL,1,'','no-medal','Invented reason');
INSERT INTO log VALUES(117,0,'2027-01-08 13:06:54','Chief',12,'finished','',NULL,NULL,NULL,NULL,'','',NULL);
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    -- The name in lower case.
    login TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    administrator BOOLEAN NOT NULL,
    disabled BOOLEAN NOT NULL
);
INSERT INTO accounts VALUES(1,'Chief','chief','$argon2id$v=19$m=19456,t=2,p=1$K8MyMusPEdxDAOwOIkBNwg$4UzQdIq/IT/TDqJVwNaYf6FXgMUkvcEwFfxZF8aJZBg',1,0);
CREATE TABLE staff (
    account_id INTEGER NOT NULL REFERENCES accounts (id),
    event_id INTEGER NOT NULL REFERENCES events (id) DEFERRABLE INITIALLY DEFERRED,
    role TEXT NOT NULL,
    PRIMARY KEY (account_id, event_id)
);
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
CREATE TABLE uploads (
    secret_hash TEXT NOT NULL PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts (id),
    name TEXT NOT NULL,
    bytes BYTEA NOT NULL,
    expires TIMESTAMP NOT NULL
);
CREATE INDEX spellings_by_key ON spellings (match_key);
CREATE INDEX events_by_revision ON events (revision);
CREATE INDEX events_by_date ON events (date);
CREATE INDEX events_by_name ON events (search_key);
CREATE INDEX events_by_festival ON events (festival_id);
CREATE INDEX boards_by_first ON boards (event_id, first_id);
CREATE INDEX boards_by_second ON boards (event_id, second_id);
CREATE INDEX log_by_event ON log (event_id, revision);
COMMIT;
