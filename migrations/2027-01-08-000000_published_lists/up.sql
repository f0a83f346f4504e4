-- A published list holds each line's country and categories, and can be withdrawn.
-- The tables are new ones because SQLite cannot drop the constraint that gave each date a single list.
CREATE TABLE published_lists (
    id INTEGER PRIMARY KEY,
    list TEXT NOT NULL,
    date DATE NOT NULL,
    system TEXT NOT NULL,
    withdrawn BOOLEAN NOT NULL
);
CREATE UNIQUE INDEX published_lists_in_force ON published_lists (list, date) WHERE NOT withdrawn;

CREATE TABLE published_lines (
    edition_id INTEGER NOT NULL REFERENCES published_lists (id),
    line INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players (id),
    rating INTEGER NOT NULL,
    deviation INTEGER,
    games BIGINT NOT NULL,
    last_played DATE,
    provisional BOOLEAN NOT NULL,
    inactive BOOLEAN NOT NULL,
    country TEXT,
    PRIMARY KEY (edition_id, line)
);

CREATE TABLE published_categories (
    edition_id INTEGER NOT NULL,
    line INTEGER NOT NULL,
    category TEXT NOT NULL,
    PRIMARY KEY (edition_id, line, category),
    FOREIGN KEY (edition_id, line) REFERENCES published_lines (edition_id, line)
);

-- Lists published before this are frozen as they read now: by the register and each player's latest finished event.
-- An event with no date goes by a year in its name.
CREATE TABLE latest_entries AS
WITH RECURSIVE years (number) AS (SELECT 1800 UNION ALL SELECT number + 1 FROM years WHERE number < 2200),
archived AS (
    SELECT id, COALESCE(
        CAST(date AS TEXT),
        (SELECT CAST(MIN(number) AS TEXT) || '-01-01' FROM years
         WHERE events.name LIKE '%' || CAST(number AS TEXT) || '%'),
        ''
    ) AS held
    FROM events
    WHERE finished AND public AND NOT removed
),
entries AS (
    SELECT entrants.player_id, entrants.event_id, entrants.id AS entrant_id, entrants.country,
           ROW_NUMBER() OVER (PARTITION BY entrants.player_id ORDER BY archived.held DESC, archived.id DESC) AS recency
    FROM entrants JOIN archived ON archived.id = entrants.event_id
    WHERE entrants.place IS NOT NULL AND entrants.player_id IN (SELECT player_id FROM edition_lines)
)
SELECT player_id, event_id, entrant_id, country FROM entries WHERE recency = 1;

INSERT INTO published_lists SELECT id, list, date, system, FALSE FROM editions;

INSERT INTO published_lines
SELECT edition_id, line, edition_lines.player_id, rating, deviation, games, last_played, provisional, inactive,
       COALESCE(players.country, latest_entries.country)
FROM edition_lines
JOIN players ON players.id = edition_lines.player_id
LEFT JOIN latest_entries ON latest_entries.player_id = edition_lines.player_id;

INSERT INTO published_categories
SELECT edition_id, line, category
FROM edition_lines
JOIN latest_entries ON latest_entries.player_id = edition_lines.player_id
JOIN entrant_categories ON entrant_categories.event_id = latest_entries.event_id
                       AND entrant_categories.entrant_id = latest_entries.entrant_id;

DROP TABLE latest_entries;
DROP TABLE edition_lines;
DROP TABLE editions;

-- Where the address of a merged record leads. Its row in `players` stays, blank, if a removed event refers to it.
CREATE TABLE merged_players (
    gone_id INTEGER PRIMARY KEY,
    kept_id INTEGER NOT NULL REFERENCES players (id)
);

-- The history has each earlier merge as "#gone", about the record that now stands for it.
INSERT INTO merged_players
SELECT CAST(SUBSTR(old_value, 2) AS INTEGER), player_id
FROM log
WHERE topic = 'player' AND field = 'merged' AND event_id IS NULL AND player_id IN (SELECT id FROM players);
