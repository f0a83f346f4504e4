-- An event's settings, but for those that lists of events need. Each is a text, as the program declares it, and one
-- with no row has its default. A list has an item a line.
CREATE TABLE settings (
    event_id INTEGER NOT NULL REFERENCES events (id),
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (event_id, name)
);

INSERT INTO settings SELECT event_id, 'win', CAST(win / 100 AS TEXT) || '.' || SUBSTR(CAST(100 + win % 100 AS TEXT), 2)
FROM regulations;
INSERT INTO settings SELECT event_id, 'draw', CAST(draw / 100 AS TEXT) || '.' || SUBSTR(CAST(100 + draw % 100 AS TEXT), 2)
FROM regulations;
INSERT INTO settings SELECT event_id, 'loss', CAST(loss / 100 AS TEXT) || '.' || SUBSTR(CAST(100 + loss % 100 AS TEXT), 2)
FROM regulations;
INSERT INTO settings SELECT event_id, 'absent', CAST(absent / 100 AS TEXT) || '.' || SUBSTR(CAST(100 + absent % 100 AS TEXT), 2)
FROM regulations;
INSERT INTO settings SELECT event_id, 'missed-round', CAST(missed_round / 100 AS TEXT) || '.' || SUBSTR(CAST(100 + missed_round % 100 AS TEXT), 2)
FROM regulations;
INSERT INTO settings SELECT event_id, 'rounds', CAST(rounds AS TEXT)
FROM regulations;
INSERT INTO settings SELECT event_id, 'match-games', CAST(match_games AS TEXT)
FROM regulations;
INSERT INTO settings SELECT event_id, 'lot', CAST(lot AS TEXT)
FROM regulations;
INSERT INTO settings SELECT event_id, 'team-size', CAST(team_size AS TEXT)
FROM regulations;
INSERT INTO settings SELECT event_id, 'round-minutes', CAST(round_minutes AS TEXT)
FROM regulations WHERE round_minutes IS NOT NULL;
INSERT INTO settings SELECT event_id, 'best-of', CASE WHEN best_of THEN 'on' ELSE '' END
FROM regulations;
INSERT INTO settings SELECT event_id, 'accelerated', CASE WHEN accelerated THEN 'on' ELSE '' END
FROM regulations;
INSERT INTO settings SELECT event_id, 'apart-club', CASE WHEN apart_club THEN 'on' ELSE '' END
FROM regulations;
INSERT INTO settings SELECT event_id, 'apart-country', CASE WHEN apart_country THEN 'on' ELSE '' END
FROM regulations;
INSERT INTO settings SELECT event_id, 'apart-family', CASE WHEN apart_family THEN 'on' ELSE '' END
FROM regulations;
INSERT INTO settings SELECT event_id, 'shared-cancels', CASE WHEN shared_cancels THEN 'on' ELSE '' END
FROM regulations;
INSERT INTO settings SELECT event_id, 'match-scoring', match_scoring
FROM regulations;
INSERT INTO settings SELECT event_id, 'seeding', seeding
FROM regulations;
INSERT INTO settings SELECT event_id, 'drawn-match', drawn_match
FROM regulations;
INSERT INTO settings SELECT event_id, 'third-place', third_place
FROM regulations;
INSERT INTO settings SELECT event_id, 'podiums', podiums
FROM regulations;

-- A bye that is worth the usual for its format follows the format and the win from now on.
INSERT INTO settings SELECT event_id, 'bye', CAST(bye / 100 AS TEXT) || '.' || SUBSTR(CAST(100 + bye % 100 AS TEXT), 2)
FROM regulations JOIN events ON events.id = event_id
WHERE bye <> CASE WHEN format = 'swiss' THEN win ELSE 0 END;

-- Likewise the usual tie-breaks of an event of Oware alone. Every other event keeps the order that it announced.
-- The fourth character of that order is a line break, which a list of one game does not have.
INSERT INTO settings SELECT event_id, 'tiebreaks', CASE WHEN tiebreaks = '' THEN 'none' ELSE tiebreaks END
FROM regulations JOIN events ON events.id = event_id
WHERE NOT (
    tiebreaks LIKE 'H2H_SB'
    AND (games = 'oware' OR games LIKE 'oware %')
    AND games NOT LIKE '%' || SUBSTR(tiebreaks, 4, 1) || '%'
);

-- Round robins that were announced without this rule stay without it.
INSERT INTO settings SELECT event_id, 'annul-early-leavers', ''
FROM regulations;

DROP TABLE regulations;

-- The stages that have begun. Their formats are among the settings.
CREATE TABLE stages (
    event_id INTEGER NOT NULL REFERENCES events (id),
    first_round INTEGER NOT NULL,
    PRIMARY KEY (event_id, first_round)
);
INSERT INTO stages SELECT id, 1 FROM events;

-- A stage with no rows here is one group of the whole field.
CREATE TABLE group_members (
    event_id INTEGER NOT NULL,
    first_round INTEGER NOT NULL,
    group_number INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    entrant_id INTEGER NOT NULL,
    PRIMARY KEY (event_id, first_round, entrant_id),
    FOREIGN KEY (event_id, first_round) REFERENCES stages (event_id, first_round),
    FOREIGN KEY (event_id, entrant_id) REFERENCES entrants (event_id, id) DEFERRABLE INITIALLY DEFERRED
);

-- So that no id is given twice, even after its entry is deleted.
ALTER TABLE events ADD COLUMN last_entrant_id INTEGER NOT NULL DEFAULT 0;
UPDATE events SET last_entrant_id = COALESCE((SELECT MAX(entrants.id) FROM entrants WHERE event_id = events.id), 0);

ALTER TABLE entrants ADD COLUMN entered_late BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE entrants ADD COLUMN starting_rating INTEGER;
ALTER TABLE entrants ADD COLUMN rated_as_junior BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE entrants ADD COLUMN adjustment INTEGER;
ALTER TABLE entrants ADD COLUMN guest BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE entrants ADD COLUMN expelled BOOLEAN NOT NULL DEFAULT FALSE;
-- A play-off or a lot: which of the two, the lowest id among those in it, and this entrant's place.
ALTER TABLE entrants ADD COLUMN tie_settler TEXT;
ALTER TABLE entrants ADD COLUMN tie_id INTEGER;
ALTER TABLE entrants ADD COLUMN tie_place INTEGER;

-- In a line about a game, `player_id` moved first and this player second.
ALTER TABLE log ADD COLUMN opponent_id INTEGER;
