-- A site that uses every feature. Its people and games are invented, apart from the nine Olympiad medals.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE __diesel_schema_migrations (
       version VARCHAR(50) PRIMARY KEY NOT NULL,
       run_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);
INSERT INTO __diesel_schema_migrations VALUES('20270102000000','2027-01-04 13:24:59');
CREATE TABLE site (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    revision BIGINT NOT NULL,
    -- The last revision that could have changed any page, rather than one event's.
    broad_revision BIGINT NOT NULL,
    public_address TEXT,
    -- Signs the addresses printed on result slips.
    secret TEXT NOT NULL
);
INSERT INTO site VALUES(1,226,223,'https://results.example.org','e130ebde4dc9838813d1be01899f4518fe4d8acd2d6f24d43a0bafc19a879ac3');
CREATE TABLE counters (
    name TEXT NOT NULL PRIMARY KEY,
    last_id INTEGER NOT NULL
);
INSERT INTO counters VALUES('accounts',2);
INSERT INTO counters VALUES('players',42);
INSERT INTO counters VALUES('events',17);
INSERT INTO counters VALUES('festivals',3);
INSERT INTO counters VALUES('tokens',1);
INSERT INTO counters VALUES('editions',1);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    country TEXT,
    club TEXT,
    -- Never public, and never in the log.
    birth_date DATE,
    search_key TEXT NOT NULL
);
INSERT INTO players VALUES(1,'Yun-Ji Bae','KOR',NULL,NULL,'yun ji bae yun dzhi be');
INSERT INTO players VALUES(2,'Choi Yeon-Woo','KOR',NULL,NULL,'choi yeon woo chkhve en vu');
INSERT INTO players VALUES(3,'Lee Hyo-Seok','KOR',NULL,NULL,'lee hyo seok li khe sok');
INSERT INTO players VALUES(4,'Pavel Noga','CZE',NULL,NULL,'pavel noga pavel noga');
INSERT INTO players VALUES(5,'Maurizio De Leo','ITA',NULL,NULL,'maurizio de leo mauritsio de leo');
INSERT INTO players VALUES(6,'David Alatorre López','MEX',NULL,NULL,'david alatorre lopez david alatorre lopes');
INSERT INTO players VALUES(7,'Daniel Cifuentes','COL',NULL,NULL,'daniel cifuentes daniel sifuentes');
INSERT INTO players VALUES(8,'Peter Kong','HKG',NULL,NULL,'peter kong piter kong');
INSERT INTO players VALUES(9,'Zdeňka Vzorová','CZE',NULL,NULL,'zdenka vzorova');
INSERT INTO players VALUES(10,'Olle Påhittad','SWE',NULL,NULL,'olle pahittad');
INSERT INTO players VALUES(11,'Teun Voorbeeld','NED',NULL,NULL,'teun voorbeeld');
INSERT INTO players VALUES(12,'Нурлан Үлгіев','KAZ',NULL,NULL,'nurlan ulgiev');
INSERT INTO players VALUES(13,'Mert Uydurma','TUR',NULL,NULL,'mert uydurma');
INSERT INTO players VALUES(14,'Пётр Примеров','KGZ',NULL,NULL,'petr primerov');
INSERT INTO players VALUES(15,'Giulia Esempio','ITA',NULL,NULL,'giulia esempio');
INSERT INTO players VALUES(16,'Lukas Beispiel','GER',NULL,NULL,'lukas beispiel');
INSERT INTO players VALUES(17,'Camila Ejemplo','COL',NULL,NULL,'camila ejemplo');
INSERT INTO players VALUES(18,'Эрмек Мисалов','KGZ',NULL,NULL,'ermek misalov');
INSERT INTO players VALUES(19,'Ji-woo Yesi','KOR',NULL,NULL,'ji woo yesi');
INSERT INTO players VALUES(20,'Elif Örnek','TUR',NULL,NULL,'elif ornek');
INSERT INTO players VALUES(21,'Zofia Przykład','POL',NULL,NULL,'zofia przyklad');
INSERT INTO players VALUES(22,'Baraka Mfano','TAN',NULL,NULL,'baraka mfano');
INSERT INTO players VALUES(23,'Айгерім Мысалова','KAZ',NULL,NULL,'aygerim mysalova');
INSERT INTO players VALUES(24,'Kofi Example','GHA',NULL,NULL,'kofi example');
INSERT INTO players VALUES(25,'Kwame Notreal','GHA',NULL,NULL,'kwame notreal');
INSERT INTO players VALUES(26,'Imogen Placeholder','ENG',NULL,NULL,'imogen placeholder');
INSERT INTO players VALUES(27,'Inês Exemplo','CPV',NULL,NULL,'ines exemplo');
INSERT INTO players VALUES(28,'Mateo Inventado','COL',NULL,NULL,'mateo inventado');
INSERT INTO players VALUES(29,'Tomáš Příklad','CZE',NULL,NULL,'tomas priklad');
INSERT INTO players VALUES(30,'Ama Sample','GHA',NULL,NULL,'ama sample');
INSERT INTO players VALUES(31,'Trevor Madeup','ANT',NULL,NULL,'trevor madeup');
INSERT INTO players VALUES(32,'Hamish Fictive','SCO',NULL,NULL,'hamish fictive');
INSERT INTO players VALUES(33,'Siti Contoh','MAS',NULL,NULL,'siti contoh');
INSERT INTO players VALUES(34,'Émile Exemple','CIV',NULL,NULL,'emile exemple');
INSERT INTO players VALUES(35,'Invented Ama','GHA',NULL,NULL,'invented ama');
INSERT INTO players VALUES(36,'Выдуманный Арман','KAZ',NULL,NULL,'vydumannyy arman');
INSERT INTO players VALUES(37,'Invented Morag','SCO',NULL,NULL,'invented morag');
INSERT INTO players VALUES(38,'=Invented Formula','CZE','Invented Club',NULL,'invented formula');
INSERT INTO players VALUES(39,'Invented Twin','ITA',NULL,NULL,'invented twin');
INSERT INTO players VALUES(40,'Invented Leaver','MEX',NULL,NULL,'invented leaver');
INSERT INTO players VALUES(41,'#41',NULL,NULL,NULL,'41');
INSERT INTO players VALUES(42,'Invented Latecomer','COL',NULL,NULL,'invented latecomer');
CREATE TABLE spellings (
    player_id INTEGER NOT NULL REFERENCES players (id),
    name TEXT NOT NULL,
    match_key TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
);
INSERT INTO spellings VALUES(1,'Yun-Ji Bae','bae ji yun');
INSERT INTO spellings VALUES(1,'Юн-Джи Бэ','be dzhi yun');
INSERT INTO spellings VALUES(2,'Choi Yeon-Woo','choi woo yeon');
INSERT INTO spellings VALUES(2,'Чхве Ён-Ву','chkhve en vu');
INSERT INTO spellings VALUES(3,'Lee Hyo-Seok','hyo lee seok');
INSERT INTO spellings VALUES(3,'Ли Хё-Сок','khe li sok');
INSERT INTO spellings VALUES(4,'Pavel Noga','noga pavel');
INSERT INTO spellings VALUES(4,'Павел Нога','noga pavel');
INSERT INTO spellings VALUES(5,'Maurizio De Leo','de leo maurizio');
INSERT INTO spellings VALUES(5,'Маурицио де Лео','de leo mauritsio');
INSERT INTO spellings VALUES(6,'David Alatorre López','alatorre david lopez');
INSERT INTO spellings VALUES(6,'Давид Алаторре Лопес','alatorre david lopes');
INSERT INTO spellings VALUES(7,'Daniel Cifuentes','cifuentes daniel');
INSERT INTO spellings VALUES(7,'Даниель Сифуэнтес','daniel sifuentes');
INSERT INTO spellings VALUES(8,'Peter Kong','kong peter');
INSERT INTO spellings VALUES(8,'Питер Конг','kong piter');
INSERT INTO spellings VALUES(9,'Zdeňka Vzorová','vzorova zdenka');
INSERT INTO spellings VALUES(10,'Olle Påhittad','olle pahittad');
INSERT INTO spellings VALUES(11,'Teun Voorbeeld','teun voorbeeld');
INSERT INTO spellings VALUES(12,'Нурлан Үлгіев','nurlan ulgiev');
INSERT INTO spellings VALUES(13,'Mert Uydurma','mert uydurma');
INSERT INTO spellings VALUES(14,'Пётр Примеров','petr primerov');
INSERT INTO spellings VALUES(15,'Giulia Esempio','esempio giulia');
INSERT INTO spellings VALUES(16,'Lukas Beispiel','beispiel lukas');
INSERT INTO spellings VALUES(17,'Camila Ejemplo','camila ejemplo');
INSERT INTO spellings VALUES(18,'Эрмек Мисалов','ermek misalov');
INSERT INTO spellings VALUES(19,'Ji-woo Yesi','ji woo yesi');
INSERT INTO spellings VALUES(20,'Elif Örnek','elif ornek');
INSERT INTO spellings VALUES(21,'Zofia Przykład','przyklad zofia');
INSERT INTO spellings VALUES(22,'Baraka Mfano','baraka mfano');
INSERT INTO spellings VALUES(23,'Айгерім Мысалова','aygerim mysalova');
INSERT INTO spellings VALUES(24,'Kofi Example','example kofi');
INSERT INTO spellings VALUES(25,'Kwame Notreal','kwame notreal');
INSERT INTO spellings VALUES(26,'Imogen Placeholder','imogen placeholder');
INSERT INTO spellings VALUES(27,'Inês Exemplo','exemplo ines');
INSERT INTO spellings VALUES(28,'Mateo Inventado','inventado mateo');
INSERT INTO spellings VALUES(29,'Tomáš Příklad','priklad tomas');
INSERT INTO spellings VALUES(30,'Ama Sample','ama sample');
INSERT INTO spellings VALUES(31,'Trevor Madeup','madeup trevor');
INSERT INTO spellings VALUES(32,'Hamish Fictive','fictive hamish');
INSERT INTO spellings VALUES(33,'Siti Contoh','contoh siti');
INSERT INTO spellings VALUES(34,'Émile Exemple','emile exemple');
INSERT INTO spellings VALUES(35,'Invented Ama','ama invented');
INSERT INTO spellings VALUES(36,'Выдуманный Арман','arman vydumannyy');
INSERT INTO spellings VALUES(37,'Invented Morag','invented morag');
INSERT INTO spellings VALUES(39,'Invented Twin','invented twin');
INSERT INTO spellings VALUES(40,'Invented Leaver','invented leaver');
INSERT INTO spellings VALUES(38,'=Invented Formula','formula invented');
INSERT INTO spellings VALUES(42,'Invented Latecomer','invented latecomer');
INSERT INTO spellings VALUES(41,'#41','41');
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
INSERT INTO festivals VALUES(1,'invented-mancala-festival-2025','Invented Mancala Festival 2025','2025-01-03','An invented hall. Its players and games are invented too','2025-01-03',18,60,'pentamind',NULL,'');
INSERT INTO festivals VALUES(2,'invented-mancala-festival-2026','Invented Mancala Festival 2026','2026-01-03','An invented hall. Its players and games are invented too','2026-01-03',18,60,'pentamind',NULL,'');
INSERT INTO festivals VALUES(3,'invented-mancala-festival-2027','Invented Mancala Festival 2027','2027-01-03','An invented hall. Its players and games are invented too','2027-01-03',18,60,'pentamind',NULL,'');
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
INSERT INTO events VALUES(1,'mso-mancala-london-2015',3,'MSO Mancala London 2015',NULL,NULL,'MSO Mancala','','swiss',1,1,1,0,'mso mancala london 2015',3,0,5);
INSERT INTO events VALUES(2,'mso-mancala-online-grand-prix-2023',3,'MSO Mancala Online Grand Prix 2023',NULL,NULL,'MSO Mancala','','swiss',1,1,1,0,'mso mancala online grand prix 2023',3,0,5);
INSERT INTO events VALUES(3,'mso-mancala-online-grand-prix-2024',3,'MSO Mancala Online Grand Prix 2024',NULL,NULL,'MSO Mancala','','swiss',1,1,1,0,'mso mancala online grand prix 2024',3,0,5);
INSERT INTO events VALUES(4,'invented-togyzkumalak-masters-2025',17,'Invented Togyzkumalak Masters 2025','2025-01-03',1,'Invented Togyzkumalak Masters','togyzkumalak','round-robin',1,1,1,0,'invented togyzkumalak masters 2025',6,5,5);
INSERT INTO events VALUES(5,'invented-kalah-cup-2025',28,'Invented Kalah Cup 2025','2025-01-03',1,'Invented Kalah Cup','kalah','knock-out',1,1,1,0,'invented kalah cup 2025',12,4,4);
INSERT INTO events VALUES(6,'invented-hybrid-kalah-open-2025',41,'Invented Hybrid Kalah Open 2025','2025-01-04',1,'Invented Hybrid Kalah Open','hybrid_kalah','swiss',1,1,1,0,'invented hybrid kalah open 2025',16,5,5);
INSERT INTO events VALUES(7,'invented-oware-open-2025',54,'Invented Oware Open 2025','2025-01-04',1,'Invented Oware Open','oware','swiss',1,1,1,0,'invented oware open 2025',23,5,5);
INSERT INTO events VALUES(8,'invented-togyzkumalak-masters-2026',69,'Invented Togyzkumalak Masters 2026','2026-01-03',2,'Invented Togyzkumalak Masters','togyzkumalak','round-robin',1,1,1,0,'invented togyzkumalak masters 2026',6,5,5);
INSERT INTO events VALUES(9,'invented-kalah-cup-2026',80,'Invented Kalah Cup 2026','2026-01-03',2,'Invented Kalah Cup','kalah','knock-out',1,1,1,0,'invented kalah cup 2026',12,4,4);
INSERT INTO events VALUES(10,'invented-hybrid-kalah-open-2026',93,'Invented Hybrid Kalah Open 2026','2026-01-04',2,'Invented Hybrid Kalah Open','hybrid_kalah','swiss',1,1,1,0,'invented hybrid kalah open 2026',16,5,5);
INSERT INTO events VALUES(11,'invented-oware-open-2026',106,'Invented Oware Open 2026','2026-01-04',2,'Invented Oware Open','oware','swiss',1,1,1,0,'invented oware open 2026',23,5,5);
INSERT INTO events VALUES(12,'invented-togyzkumalak-masters-2027',121,'Invented Togyzkumalak Masters 2027','2027-01-03',3,'Invented Togyzkumalak Masters','togyzkumalak','round-robin',1,1,1,0,'invented togyzkumalak masters 2027',6,5,5);
INSERT INTO events VALUES(13,'invented-kalah-cup-2027',132,'Invented Kalah Cup 2027','2027-01-03',3,'Invented Kalah Cup','kalah','knock-out',1,1,1,0,'invented kalah cup 2027',12,4,4);
INSERT INTO events VALUES(14,'invented-hybrid-kalah-open-2027',145,'Invented Hybrid Kalah Open 2027','2027-01-04',3,'Invented Hybrid Kalah Open','hybrid_kalah','swiss',1,1,1,0,'invented hybrid kalah open 2027',16,5,5);
INSERT INTO events VALUES(15,'invented-oware-open-2027',226,'Invented Oware Open 2027','2027-01-04',3,'Invented Oware Open','oware','swiss',1,1,0,0,'invented oware open 2027',23,3,5);
INSERT INTO events VALUES(16,'invented-mixed-cup',223,'Invented Mixed Cup','2026-05-09',NULL,NULL,replace('oware\nkalah','\n',char(10)),'swiss',1,1,1,0,'invented mixed cup',8,3,3);
INSERT INTO events VALUES(17,'invented-trial',217,'Invented Trial','2027-01-04',NULL,NULL,'oware','swiss',1,1,0,1,'invented trial',0,0,5);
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
INSERT INTO regulations VALUES(1,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',1813346432,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
INSERT INTO regulations VALUES(2,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',4064894390,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
INSERT INTO regulations VALUES(3,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',76990674,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
INSERT INTO regulations VALUES(4,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSPREAD-H1\nSB','\n',char(10)),'entered-rating',2277237271,0,0,0,0,'play-off','two-bronzes',1,'',3,40);
INSERT INTO regulations VALUES(5,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSPREAD-H1\nSB','\n',char(10)),'entered-rating',1203624867,0,0,0,0,'play-off','two-bronzes',1,'',3,40);
INSERT INTO regulations VALUES(6,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSPREAD-H1\nSB','\n',char(10)),'entered-rating',1313125547,0,0,0,0,'play-off','two-bronzes',1,'',3,40);
INSERT INTO regulations VALUES(7,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',116724130,0,0,0,0,'play-off','two-bronzes',1,'junior',3,40);
INSERT INTO regulations VALUES(8,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSPREAD-H1\nSB','\n',char(10)),'entered-rating',4292023354,0,0,0,0,'play-off','two-bronzes',1,'',3,40);
INSERT INTO regulations VALUES(9,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSPREAD-H1\nSB','\n',char(10)),'entered-rating',3965283406,0,0,0,0,'play-off','two-bronzes',1,'',3,40);
INSERT INTO regulations VALUES(10,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSPREAD-H1\nSB','\n',char(10)),'entered-rating',3054607636,0,0,0,0,'play-off','two-bronzes',1,'',3,40);
INSERT INTO regulations VALUES(11,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',2095409572,0,0,0,0,'play-off','two-bronzes',1,'junior',3,40);
INSERT INTO regulations VALUES(12,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSPREAD-H1\nSB','\n',char(10)),'entered-rating',340852106,0,0,0,0,'play-off','two-bronzes',1,'',3,40);
INSERT INTO regulations VALUES(13,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSPREAD-H1\nSB','\n',char(10)),'entered-rating',354090050,0,0,0,0,'play-off','two-bronzes',1,'',3,40);
INSERT INTO regulations VALUES(14,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSPREAD-H1\nSB','\n',char(10)),'entered-rating',1567551942,0,0,0,0,'play-off','two-bronzes',1,'',3,40);
INSERT INTO regulations VALUES(15,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',2282586511,0,0,0,0,'play-off','two-bronzes',1,'junior',3,40);
INSERT INTO regulations VALUES(16,3,200,100,0,200,0,0,2,0,'by-game',replace('H2H\nSPREAD-H1\nSB','\n',char(10)),'entered-rating',3446899856,1,1,0,1,'play-off','two-bronzes',1,'Students',3,NULL);
INSERT INTO regulations VALUES(17,5,100,50,0,100,0,0,1,0,'by-game',replace('H2H\nSB','\n',char(10)),'entered-rating',1839982859,0,0,0,0,'play-off','two-bronzes',1,'',3,NULL);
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
INSERT INTO entrants VALUES(1,1,1,1,'Yun-Ji Bae','KOR',NULL,NULL,NULL,NULL,1,0,0,NULL,1,NULL,'gold',NULL);
INSERT INTO entrants VALUES(1,2,2,2,'Choi Yeon-Woo','KOR',NULL,NULL,NULL,NULL,1,0,0,NULL,2,NULL,'silver',NULL);
INSERT INTO entrants VALUES(1,3,3,3,'Lee Hyo-Seok','KOR',NULL,NULL,NULL,NULL,1,0,0,NULL,3,NULL,'bronze',NULL);
INSERT INTO entrants VALUES(2,1,1,4,'Pavel Noga','CZE',NULL,NULL,NULL,NULL,1,0,0,NULL,1,NULL,'gold',NULL);
INSERT INTO entrants VALUES(2,2,2,5,'Maurizio De Leo','ITA',NULL,NULL,NULL,NULL,1,0,0,NULL,2,NULL,'silver',NULL);
INSERT INTO entrants VALUES(2,3,3,6,'David Alatorre López','MEX',NULL,NULL,NULL,NULL,1,0,0,NULL,3,NULL,'bronze',NULL);
INSERT INTO entrants VALUES(3,1,1,7,'Daniel Cifuentes','COL',NULL,NULL,NULL,NULL,1,0,0,NULL,1,NULL,'gold',NULL);
INSERT INTO entrants VALUES(3,2,2,4,'Pavel Noga','CZE',NULL,NULL,NULL,NULL,1,0,0,NULL,2,NULL,'silver',NULL);
INSERT INTO entrants VALUES(3,3,3,8,'Peter Kong','HKG',NULL,NULL,NULL,NULL,1,0,0,NULL,3,NULL,'bronze',NULL);
INSERT INTO entrants VALUES(4,5,1,13,'Mert Uydurma','TUR',NULL,NULL,NULL,NULL,1,0,0,NULL,4,200,NULL,NULL);
INSERT INTO entrants VALUES(4,2,2,10,'Olle Påhittad','SWE',NULL,NULL,NULL,NULL,1,0,0,NULL,5,100,NULL,NULL);
INSERT INTO entrants VALUES(4,3,3,11,'Teun Voorbeeld','NED',NULL,NULL,NULL,NULL,1,0,0,NULL,6,0,NULL,NULL);
INSERT INTO entrants VALUES(4,1,4,9,'Zdeňka Vzorová','CZE',NULL,NULL,NULL,NULL,1,0,0,NULL,3,350,'bronze',NULL);
INSERT INTO entrants VALUES(4,4,5,12,'Нурлан Үлгіев','KAZ',NULL,NULL,NULL,NULL,1,0,0,NULL,1,450,'gold',NULL);
INSERT INTO entrants VALUES(4,6,6,14,'Пётр Примеров','KGZ',NULL,NULL,NULL,NULL,1,0,0,NULL,2,400,'silver',NULL);
INSERT INTO entrants VALUES(5,12,1,22,'Baraka Mfano','TAN',NULL,NULL,NULL,NULL,1,0,0,NULL,3,200,'bronze',NULL);
INSERT INTO entrants VALUES(5,7,2,17,'Camila Ejemplo','COL',NULL,NULL,NULL,NULL,1,0,0,NULL,5,100,NULL,NULL);
INSERT INTO entrants VALUES(5,10,3,20,'Elif Örnek','TUR',NULL,NULL,NULL,NULL,1,0,0,NULL,3,250,'bronze',NULL);
INSERT INTO entrants VALUES(5,5,4,15,'Giulia Esempio','ITA',NULL,NULL,NULL,NULL,1,0,0,NULL,5,100,NULL,NULL);
INSERT INTO entrants VALUES(5,9,5,19,'Ji-woo Yesi','KOR',NULL,NULL,NULL,NULL,1,0,0,NULL,9,0,NULL,NULL);
INSERT INTO entrants VALUES(5,6,6,16,'Lukas Beispiel','GER',NULL,NULL,NULL,NULL,1,0,0,NULL,5,100,NULL,NULL);
INSERT INTO entrants VALUES(5,3,7,10,'Olle Påhittad','SWE',NULL,NULL,NULL,NULL,1,0,0,NULL,9,50,NULL,NULL);
INSERT INTO entrants VALUES(5,2,8,11,'Teun Voorbeeld','NED',NULL,NULL,NULL,NULL,1,0,0,NULL,9,0,NULL,NULL);
INSERT INTO entrants VALUES(5,11,9,21,'Zofia Przykład','POL',NULL,NULL,NULL,NULL,1,0,0,NULL,5,100,NULL,NULL);
INSERT INTO entrants VALUES(5,4,10,12,'Нурлан Үлгіев','KAZ',NULL,NULL,NULL,NULL,1,0,0,NULL,1,500,'gold',NULL);
INSERT INTO entrants VALUES(5,1,11,14,'Пётр Примеров','KGZ',NULL,NULL,NULL,NULL,1,0,0,NULL,9,0,NULL,NULL);
INSERT INTO entrants VALUES(5,8,12,18,'Эрмек Мисалов','KGZ',NULL,NULL,NULL,NULL,1,0,0,NULL,2,300,'silver',NULL);
INSERT INTO entrants VALUES(6,10,1,20,'Elif Örnek','TUR',NULL,NULL,NULL,NULL,1,0,0,NULL,4,350,NULL,NULL);
INSERT INTO entrants VALUES(6,13,2,15,'Giulia Esempio','ITA',NULL,NULL,NULL,NULL,1,0,0,NULL,5,300,NULL,NULL);
INSERT INTO entrants VALUES(6,11,3,26,'Imogen Placeholder','ENG',NULL,NULL,NULL,NULL,1,0,0,NULL,5,300,NULL,NULL);
INSERT INTO entrants VALUES(6,12,4,27,'Inês Exemplo','CPV',NULL,NULL,NULL,NULL,1,0,0,NULL,11,200,NULL,NULL);
INSERT INTO entrants VALUES(6,2,5,24,'Kofi Example','GHA',NULL,NULL,NULL,NULL,1,0,0,NULL,3,350,'bronze',NULL);
INSERT INTO entrants VALUES(6,6,6,25,'Kwame Notreal','GHA',NULL,NULL,NULL,NULL,1,0,0,NULL,14,100,NULL,NULL);
INSERT INTO entrants VALUES(6,7,7,16,'Lukas Beispiel','GER',NULL,NULL,NULL,NULL,1,0,0,NULL,7,250,NULL,NULL);
INSERT INTO entrants VALUES(6,16,8,28,'Mateo Inventado','COL',NULL,NULL,NULL,NULL,1,0,0,NULL,7,250,NULL,NULL);
INSERT INTO entrants VALUES(6,3,9,13,'Mert Uydurma','TUR',NULL,NULL,NULL,NULL,1,0,0,NULL,16,50,NULL,NULL);
INSERT INTO entrants VALUES(6,5,10,11,'Teun Voorbeeld','NED',NULL,NULL,NULL,NULL,1,0,0,NULL,7,250,NULL,NULL);
INSERT INTO entrants VALUES(6,15,11,9,'Zdeňka Vzorová','CZE',NULL,NULL,NULL,NULL,1,0,0,NULL,11,200,NULL,NULL);
INSERT INTO entrants VALUES(6,9,12,21,'Zofia Przykład','POL',NULL,NULL,NULL,NULL,1,0,0,NULL,14,100,NULL,NULL);
INSERT INTO entrants VALUES(6,1,13,23,'Айгерім Мысалова','KAZ',NULL,NULL,NULL,NULL,1,0,0,NULL,1,450,'gold',NULL);
INSERT INTO entrants VALUES(6,4,14,12,'Нурлан Үлгіев','KAZ',NULL,NULL,NULL,NULL,1,0,0,NULL,7,250,NULL,NULL);
INSERT INTO entrants VALUES(6,14,15,14,'Пётр Примеров','KGZ',NULL,NULL,NULL,NULL,1,0,0,NULL,11,200,NULL,NULL);
INSERT INTO entrants VALUES(6,8,16,18,'Эрмек Мисалов','KGZ',NULL,NULL,NULL,NULL,1,0,0,NULL,2,400,'silver',NULL);
INSERT INTO entrants VALUES(7,5,1,30,'Ama Sample','GHA',NULL,NULL,NULL,NULL,1,0,0,NULL,2,400,'silver',NULL);
INSERT INTO entrants VALUES(7,12,2,22,'Baraka Mfano','TAN',NULL,NULL,NULL,NULL,1,0,0,NULL,11,250,NULL,NULL);
INSERT INTO entrants VALUES(7,7,3,17,'Camila Ejemplo','COL',NULL,NULL,NULL,NULL,1,0,0,NULL,14,200,NULL,NULL);
INSERT INTO entrants VALUES(7,10,4,20,'Elif Örnek','TUR',NULL,NULL,NULL,NULL,1,0,0,NULL,3,400,'bronze',NULL);
INSERT INTO entrants VALUES(7,21,5,34,'Émile Exemple','CIV',NULL,NULL,NULL,NULL,1,0,0,NULL,20,150,NULL,NULL);
INSERT INTO entrants VALUES(7,13,6,15,'Giulia Esempio','ITA',NULL,NULL,NULL,NULL,1,0,0,NULL,6,300,NULL,NULL);
INSERT INTO entrants VALUES(7,19,7,32,'Hamish Fictive','SCO',NULL,NULL,NULL,NULL,1,0,0,NULL,23,100,NULL,NULL);
INSERT INTO entrants VALUES(7,11,8,26,'Imogen Placeholder','ENG',NULL,NULL,NULL,NULL,1,0,0,NULL,11,250,NULL,NULL);
INSERT INTO entrants VALUES(7,18,9,27,'Inês Exemplo','CPV',NULL,NULL,NULL,NULL,1,0,0,NULL,14,200,NULL,NULL);
INSERT INTO entrants VALUES(7,9,10,19,'Ji-woo Yesi','KOR',NULL,NULL,NULL,NULL,1,0,0,NULL,6,300,NULL,NULL);
INSERT INTO entrants VALUES(7,22,11,25,'Kwame Notreal','GHA',NULL,NULL,NULL,NULL,1,0,0,NULL,14,200,NULL,NULL);
INSERT INTO entrants VALUES(7,17,12,16,'Lukas Beispiel','GER',NULL,NULL,NULL,NULL,1,0,0,NULL,5,350,NULL,NULL);
INSERT INTO entrants VALUES(7,16,13,28,'Mateo Inventado','COL',NULL,NULL,NULL,NULL,1,0,0,NULL,20,150,NULL,NULL);
INSERT INTO entrants VALUES(7,15,14,13,'Mert Uydurma','TUR',NULL,NULL,NULL,NULL,1,0,0,NULL,11,250,NULL,NULL);
INSERT INTO entrants VALUES(7,1,15,10,'Olle Påhittad','SWE',NULL,NULL,NULL,NULL,1,0,0,NULL,20,150,NULL,NULL);
INSERT INTO entrants VALUES(7,20,16,33,'Siti Contoh','MAS',NULL,NULL,NULL,NULL,1,0,0,NULL,14,200,NULL,NULL);
INSERT INTO entrants VALUES(7,23,17,11,'Teun Voorbeeld','NED',NULL,NULL,NULL,NULL,1,0,0,NULL,14,200,NULL,NULL);
INSERT INTO entrants VALUES(7,3,18,29,'Tomáš Příklad','CZE',NULL,NULL,NULL,NULL,1,0,0,NULL,4,400,NULL,NULL);
INSERT INTO entrants VALUES(7,6,19,31,'Trevor Madeup','ANT',NULL,NULL,NULL,NULL,1,0,0,NULL,6,300,NULL,NULL);
INSERT INTO entrants VALUES(7,2,20,21,'Zofia Przykład','POL',NULL,NULL,NULL,NULL,1,0,0,NULL,14,200,NULL,NULL);
INSERT INTO entrants VALUES(7,4,21,12,'Нурлан Үлгіев','KAZ',NULL,NULL,NULL,NULL,1,0,0,NULL,6,300,NULL,NULL);
INSERT INTO entrants VALUES(7,14,22,14,'Пётр Примеров','KGZ',NULL,NULL,NULL,NULL,1,0,0,NULL,6,300,NULL,NULL);
INSERT INTO entrants VALUES(7,8,23,18,'Эрмек Мисалов','KGZ',NULL,NULL,NULL,NULL,1,0,0,NULL,1,450,'gold',NULL);
INSERT INTO entrants VALUES(8,5,1,34,'Émile Exemple','CIV',NULL,NULL,NULL,NULL,1,0,0,NULL,6,0,NULL,NULL);
INSERT INTO entrants VALUES(8,1,2,15,'Giulia Esempio','ITA',NULL,NULL,NULL,NULL,1,0,0,NULL,2,350,'silver',NULL);
INSERT INTO entrants VALUES(8,3,3,19,'Ji-woo Yesi','KOR',NULL,NULL,NULL,NULL,1,0,0,NULL,3,250,'bronze',NULL);
INSERT INTO entrants VALUES(8,4,4,16,'Lukas Beispiel','GER',NULL,NULL,NULL,NULL,1,0,0,NULL,4,200,NULL,NULL);
INSERT INTO entrants VALUES(8,6,5,31,'Trevor Madeup','ANT',NULL,NULL,NULL,NULL,1,0,0,NULL,4,200,NULL,NULL);
INSERT INTO entrants VALUES(8,2,6,18,'Эрмек Мисалов','KGZ',NULL,NULL,NULL,NULL,1,0,0,NULL,1,500,'gold',NULL);
INSERT INTO entrants VALUES(9,12,1,22,'Baraka Mfano','TAN',NULL,NULL,NULL,1500,1,0,0,NULL,5,100,NULL,NULL);
INSERT INTO entrants VALUES(9,10,2,16,'Lukas Beispiel','GER',NULL,NULL,NULL,1500,1,0,0,NULL,3,300,'bronze',NULL);
INSERT INTO entrants VALUES(9,7,3,17,'Camila Ejemplo','COL',NULL,NULL,NULL,1338,1,0,0,NULL,2,350,'silver',NULL);
INSERT INTO entrants VALUES(9,9,4,19,'Ji-woo Yesi','KOR',NULL,NULL,NULL,1338,1,0,0,NULL,5,150,NULL,NULL);
INSERT INTO entrants VALUES(9,5,5,30,'Ama Sample','GHA',NULL,NULL,NULL,NULL,1,0,0,NULL,1,500,'gold',NULL);
INSERT INTO entrants VALUES(9,4,6,32,'Hamish Fictive','SCO',NULL,NULL,NULL,NULL,1,0,0,NULL,9,0,NULL,NULL);
INSERT INTO entrants VALUES(9,3,7,27,'Inês Exemplo','CPV',NULL,NULL,NULL,NULL,1,0,0,NULL,9,0,NULL,NULL);
INSERT INTO entrants VALUES(9,2,8,24,'Kofi Example','GHA',NULL,NULL,NULL,NULL,1,0,0,NULL,3,200,'bronze',NULL);
INSERT INTO entrants VALUES(9,8,9,28,'Mateo Inventado','COL',NULL,NULL,NULL,NULL,1,0,0,NULL,9,0,NULL,NULL);
INSERT INTO entrants VALUES(9,11,10,33,'Siti Contoh','MAS',NULL,NULL,NULL,NULL,1,0,0,NULL,5,150,NULL,NULL);
INSERT INTO entrants VALUES(9,6,11,31,'Trevor Madeup','ANT',NULL,NULL,NULL,NULL,1,0,0,NULL,5,100,NULL,NULL);
INSERT INTO entrants VALUES(9,1,12,23,'Айгерім Мысалова','KAZ',NULL,NULL,NULL,NULL,1,0,0,NULL,9,50,NULL,NULL);
INSERT INTO entrants VALUES(10,1,1,23,'Айгерім Мысалова','KAZ',NULL,NULL,NULL,1789,1,0,0,NULL,1,450,'gold',NULL);
INSERT INTO entrants VALUES(10,10,2,20,'Elif Örnek','TUR',NULL,NULL,NULL,1644,1,0,0,NULL,10,200,NULL,NULL);
INSERT INTO entrants VALUES(10,2,3,24,'Kofi Example','GHA',NULL,NULL,NULL,1644,1,0,0,NULL,4,300,NULL,NULL);
INSERT INTO entrants VALUES(10,13,4,16,'Lukas Beispiel','GER',NULL,NULL,NULL,1500,1,0,0,NULL,8,250,NULL,NULL);
INSERT INTO entrants VALUES(10,4,5,12,'Нурлан Үлгіев','KAZ',NULL,NULL,NULL,1500,1,0,0,NULL,4,300,NULL,NULL);
INSERT INTO entrants VALUES(10,8,6,27,'Inês Exemplo','CPV',NULL,NULL,NULL,1428,1,0,0,NULL,8,250,NULL,NULL);
INSERT INTO entrants VALUES(10,15,7,9,'Zdeňka Vzorová','CZE',NULL,NULL,NULL,1428,1,0,0,NULL,3,400,'bronze',NULL);
INSERT INTO entrants VALUES(10,14,8,14,'Пётр Примеров','KGZ',NULL,NULL,NULL,1428,1,0,0,NULL,10,200,NULL,NULL);
INSERT INTO entrants VALUES(10,5,9,25,'Kwame Notreal','GHA',NULL,NULL,NULL,1284,1,0,0,NULL,15,100,NULL,NULL);
INSERT INTO entrants VALUES(10,3,10,13,'Mert Uydurma','TUR',NULL,NULL,NULL,1211,1,0,0,NULL,13,150,NULL,NULL);
INSERT INTO entrants VALUES(10,12,11,22,'Baraka Mfano','TAN',NULL,NULL,NULL,NULL,1,0,0,NULL,4,300,NULL,NULL);
INSERT INTO entrants VALUES(10,11,12,32,'Hamish Fictive','SCO',NULL,NULL,NULL,NULL,1,0,0,NULL,10,200,NULL,NULL);
INSERT INTO entrants VALUES(10,9,13,19,'Ji-woo Yesi','KOR',NULL,NULL,NULL,NULL,1,0,0,NULL,4,300,NULL,NULL);
INSERT INTO entrants VALUES(10,16,14,10,'Olle Påhittad','SWE',NULL,NULL,NULL,NULL,1,0,0,NULL,16,0,NULL,NULL);
INSERT INTO entrants VALUES(10,7,15,33,'Siti Contoh','MAS',NULL,NULL,NULL,NULL,1,0,0,NULL,13,150,NULL,NULL);
INSERT INTO entrants VALUES(10,6,16,31,'Trevor Madeup','ANT',NULL,NULL,NULL,NULL,1,0,0,NULL,2,450,'silver',NULL);
INSERT INTO entrants VALUES(11,8,1,18,'Эрмек Мисалов','KGZ',NULL,NULL,NULL,1751,1,0,0,NULL,14,200,NULL,NULL);
INSERT INTO entrants VALUES(11,5,2,30,'Ama Sample','GHA',NULL,NULL,NULL,1716,1,0,0,NULL,4,350,NULL,NULL);
INSERT INTO entrants VALUES(11,3,3,29,'Tomáš Příklad','CZE',NULL,NULL,NULL,1716,1,0,0,NULL,8,300,NULL,NULL);
INSERT INTO entrants VALUES(11,17,4,16,'Lukas Beispiel','GER',NULL,NULL,NULL,1644,1,0,0,NULL,21,100,NULL,NULL);
INSERT INTO entrants VALUES(11,13,5,15,'Giulia Esempio','ITA',NULL,NULL,NULL,1572,1,0,0,NULL,8,300,NULL,NULL);
INSERT INTO entrants VALUES(11,9,6,19,'Ji-woo Yesi','KOR',NULL,NULL,NULL,1572,1,0,0,NULL,8,300,NULL,NULL);
INSERT INTO entrants VALUES(11,6,7,31,'Trevor Madeup','ANT',NULL,NULL,NULL,1572,1,0,0,NULL,4,350,NULL,NULL);
INSERT INTO entrants VALUES(11,4,8,12,'Нурлан Үлгіев','KAZ',NULL,NULL,NULL,1572,1,0,0,NULL,8,300,NULL,NULL);
INSERT INTO entrants VALUES(11,14,9,14,'Пётр Примеров','KGZ',NULL,NULL,NULL,1572,1,0,0,NULL,14,200,NULL,NULL);
INSERT INTO entrants VALUES(11,12,10,22,'Baraka Mfano','TAN',NULL,NULL,NULL,1500,1,0,0,NULL,12,250,NULL,NULL);
INSERT INTO entrants VALUES(11,11,11,26,'Imogen Placeholder','ENG',NULL,NULL,NULL,1500,1,0,0,NULL,4,350,NULL,NULL);
INSERT INTO entrants VALUES(11,10,12,13,'Mert Uydurma','TUR',NULL,NULL,NULL,1500,1,0,0,NULL,21,100,NULL,NULL);
INSERT INTO entrants VALUES(11,7,13,17,'Camila Ejemplo','COL',NULL,NULL,NULL,1428,1,0,0,NULL,2,400,'silver',NULL);
INSERT INTO entrants VALUES(11,18,14,27,'Inês Exemplo','CPV',NULL,NULL,NULL,1428,1,0,0,NULL,4,350,NULL,NULL);
INSERT INTO entrants VALUES(11,22,15,25,'Kwame Notreal','GHA',NULL,NULL,NULL,1428,1,0,0,NULL,21,100,NULL,NULL);
INSERT INTO entrants VALUES(11,20,16,33,'Siti Contoh','MAS',NULL,NULL,NULL,1428,1,0,0,NULL,14,200,NULL,NULL);
INSERT INTO entrants VALUES(11,21,17,34,'Émile Exemple','CIV',NULL,NULL,NULL,1356,1,0,0,NULL,20,150,NULL,NULL);
INSERT INTO entrants VALUES(11,23,18,21,'Zofia Przykład','POL',NULL,NULL,NULL,1332,1,0,0,NULL,12,250,NULL,NULL);
INSERT INTO entrants VALUES(11,16,19,28,'Mateo Inventado','COL',NULL,NULL,NULL,1249,1,0,0,NULL,14,200,NULL,NULL);
INSERT INTO entrants VALUES(11,15,20,10,'Olle Påhittad','SWE',NULL,NULL,NULL,1249,1,0,0,NULL,14,200,NULL,NULL);
INSERT INTO entrants VALUES(11,19,21,32,'Hamish Fictive','SCO',NULL,NULL,NULL,1165,1,0,0,NULL,14,200,NULL,NULL);
INSERT INTO entrants VALUES(11,2,22,24,'Kofi Example','GHA',NULL,NULL,NULL,NULL,1,0,0,NULL,3,350,'bronze',NULL);
INSERT INTO entrants VALUES(11,1,23,23,'Айгерім Мысалова','KAZ',NULL,NULL,NULL,NULL,1,0,0,NULL,1,500,'gold',NULL);
INSERT INTO entrants VALUES(12,3,1,18,'Эрмек Мисалов','KGZ',NULL,NULL,NULL,1861,1,0,0,NULL,4,200,NULL,NULL);
INSERT INTO entrants VALUES(12,4,2,12,'Нурлан Үлгіев','KAZ',NULL,NULL,NULL,1789,1,0,0,NULL,2,350,'silver',NULL);
INSERT INTO entrants VALUES(12,6,3,14,'Пётр Примеров','KGZ',NULL,NULL,NULL,1716,1,0,0,NULL,3,250,'bronze',NULL);
INSERT INTO entrants VALUES(12,2,4,16,'Lukas Beispiel','GER',NULL,NULL,NULL,1428,1,0,0,NULL,5,100,NULL,NULL);
INSERT INTO entrants VALUES(12,5,5,27,'Inês Exemplo','CPV',NULL,NULL,NULL,NULL,1,0,0,NULL,5,100,NULL,NULL);
INSERT INTO entrants VALUES(12,1,6,23,'Айгерім Мысалова','KAZ',NULL,NULL,NULL,NULL,1,0,0,NULL,1,500,'gold',NULL);
INSERT INTO entrants VALUES(13,8,1,18,'Эрмек Мисалов','KGZ',NULL,NULL,NULL,1668,1,0,0,NULL,3,200,'bronze',NULL);
INSERT INTO entrants VALUES(13,2,2,24,'Kofi Example','GHA',NULL,NULL,NULL,1609,1,0,0,NULL,2,300,'silver',NULL);
INSERT INTO entrants VALUES(13,6,3,33,'Siti Contoh','MAS',NULL,NULL,NULL,1486,1,0,0,NULL,5,100,NULL,NULL);
INSERT INTO entrants VALUES(13,5,4,10,'Olle Påhittad','SWE',NULL,NULL,NULL,1376,1,0,0,NULL,5,100,NULL,NULL);
INSERT INTO entrants VALUES(13,1,5,23,'Айгерім Мысалова','KAZ',NULL,NULL,NULL,1376,1,0,0,NULL,9,0,NULL,NULL);
INSERT INTO entrants VALUES(13,10,6,15,'Giulia Esempio','ITA',NULL,NULL,NULL,1338,1,0,0,NULL,3,200,'bronze',NULL);
INSERT INTO entrants VALUES(13,7,7,27,'Inês Exemplo','CPV',NULL,NULL,NULL,1338,1,0,0,NULL,5,100,NULL,NULL);
INSERT INTO entrants VALUES(13,12,8,28,'Mateo Inventado','COL',NULL,NULL,NULL,1338,1,0,0,NULL,5,100,NULL,NULL);
INSERT INTO entrants VALUES(13,4,9,11,'Teun Voorbeeld','NED',NULL,NULL,NULL,1338,1,0,0,NULL,9,0,NULL,NULL);
INSERT INTO entrants VALUES(13,9,10,19,'Ji-woo Yesi','KOR',NULL,NULL,NULL,1296,1,0,0,NULL,9,0,NULL,NULL);
INSERT INTO entrants VALUES(13,11,11,26,'Imogen Placeholder','ENG',NULL,NULL,NULL,NULL,1,0,0,NULL,9,0,NULL,NULL);
INSERT INTO entrants VALUES(13,3,12,29,'Tomáš Příklad','CZE',NULL,NULL,NULL,NULL,1,0,0,NULL,1,400,'gold',NULL);
INSERT INTO entrants VALUES(14,1,1,23,'Айгерім Мысалова','KAZ',NULL,NULL,NULL,1834,1,0,0,NULL,8,250,NULL,NULL);
INSERT INTO entrants VALUES(14,8,2,18,'Эрмек Мисалов','KGZ',NULL,NULL,NULL,1716,1,0,0,NULL,3,350,'bronze',NULL);
INSERT INTO entrants VALUES(14,2,3,24,'Kofi Example','GHA',NULL,NULL,NULL,1612,1,0,0,NULL,4,350,NULL,NULL);
INSERT INTO entrants VALUES(14,12,4,22,'Baraka Mfano','TAN',NULL,NULL,NULL,1596,1,0,0,NULL,5,300,NULL,NULL);
INSERT INTO entrants VALUES(14,4,5,12,'Нурлан Үлгіев','KAZ',NULL,NULL,NULL,1592,1,0,0,NULL,10,200,NULL,NULL);
INSERT INTO entrants VALUES(14,13,6,15,'Giulia Esempio','ITA',NULL,NULL,NULL,1572,1,0,0,NULL,10,200,NULL,NULL);
INSERT INTO entrants VALUES(14,9,7,19,'Ji-woo Yesi','KOR',NULL,NULL,NULL,1525,1,0,0,NULL,5,300,NULL,NULL);
INSERT INTO entrants VALUES(14,6,8,11,'Teun Voorbeeld','NED',NULL,NULL,NULL,1500,1,0,0,NULL,8,250,NULL,NULL);
INSERT INTO entrants VALUES(14,15,9,27,'Inês Exemplo','CPV',NULL,NULL,NULL,1466,1,0,0,NULL,13,150,NULL,NULL);
INSERT INTO entrants VALUES(14,10,10,21,'Zofia Przykład','POL',NULL,NULL,NULL,1284,1,0,0,NULL,14,100,NULL,NULL);
INSERT INTO entrants VALUES(14,11,11,33,'Siti Contoh','MAS',NULL,NULL,NULL,1281,1,0,0,NULL,10,200,NULL,NULL);
INSERT INTO entrants VALUES(14,16,12,13,'Mert Uydurma','TUR',NULL,NULL,NULL,1247,1,0,0,NULL,14,100,NULL,NULL);
INSERT INTO entrants VALUES(14,14,13,10,'Olle Påhittad','SWE',NULL,NULL,NULL,1019,1,0,0,NULL,14,100,NULL,NULL);
INSERT INTO entrants VALUES(14,5,14,30,'Ama Sample','GHA',NULL,NULL,NULL,NULL,1,0,0,NULL,2,400,'silver',NULL);
INSERT INTO entrants VALUES(14,7,15,17,'Camila Ejemplo','COL',NULL,NULL,NULL,NULL,1,0,0,NULL,5,300,NULL,NULL);
INSERT INTO entrants VALUES(14,3,16,29,'Tomáš Příklad','CZE',NULL,NULL,NULL,NULL,1,0,0,NULL,1,450,'gold',NULL);
INSERT INTO entrants VALUES(15,1,1,23,'Айгерім Мысалова','KAZ',NULL,NULL,NULL,1860,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,2,2,24,'Kofi Example','GHA',NULL,NULL,NULL,1719,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,10,3,20,'Elif Örnek','TUR',NULL,NULL,NULL,1716,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,5,4,30,'Ama Sample','GHA',NULL,NULL,NULL,1713,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,6,5,31,'Trevor Madeup','ANT',NULL,NULL,NULL,1654,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,3,6,29,'Tomáš Příklad','CZE',NULL,NULL,NULL,1648,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,18,7,27,'Inês Exemplo','CPV',NULL,NULL,NULL,1594,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,9,8,19,'Ji-woo Yesi','KOR',NULL,NULL,NULL,1577,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,13,9,15,'Giulia Esempio','ITA',NULL,NULL,NULL,1576,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,11,10,26,'Imogen Placeholder','ENG',NULL,NULL,NULL,1557,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,12,11,22,'Baraka Mfano','TAN',NULL,NULL,NULL,1532,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,4,12,12,'Нурлан Үлгіев','KAZ',NULL,NULL,NULL,1526,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,8,13,18,'Эрмек Мисалов','KGZ',NULL,NULL,NULL,1519,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,14,14,14,'Пётр Примеров','KGZ',NULL,NULL,NULL,1488,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,20,15,33,'Siti Contoh','MAS',NULL,NULL,NULL,1428,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,23,16,11,'Teun Voorbeeld','NED',NULL,NULL,NULL,1428,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,17,17,16,'Lukas Beispiel','GER',NULL,NULL,NULL,1395,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,7,18,10,'Olle Påhittad','SWE',NULL,NULL,NULL,1266,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,22,19,25,'Kwame Notreal','GHA',NULL,NULL,NULL,1265,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,19,22,32,'Hamish Fictive','SCO',NULL,NULL,NULL,1222,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,15,23,9,'Zdeňka Vzorová','CZE',NULL,NULL,NULL,NULL,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,16,21,28,'Mateo Inventado','COL',NULL,NULL,NULL,1263,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(15,21,20,34,'Émile Exemple','CIV',NULL,NULL,NULL,1264,1,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(16,1,1,35,'Invented Ama','GHA',NULL,NULL,2000,NULL,1,0,0,NULL,4,600,NULL,NULL);
INSERT INTO entrants VALUES(16,2,2,36,'Выдуманный Арман','KAZ',NULL,NULL,1990,NULL,1,0,0,NULL,7,500,NULL,NULL);
INSERT INTO entrants VALUES(16,4,4,38,'=Invented Formula','CZE','Invented Club','A',1970,NULL,1,0,0,3,4,600,NULL,NULL);
INSERT INTO entrants VALUES(16,5,5,39,'Invented Twin','ITA',NULL,NULL,1960,NULL,1,1,0,NULL,8,400,NULL,NULL);
INSERT INTO entrants VALUES(16,6,6,40,'Invented Leaver','MEX',NULL,NULL,1950,NULL,1,0,0,NULL,2,800,'silver',NULL);
INSERT INTO entrants VALUES(16,8,8,42,'Invented Latecomer','COL',NULL,NULL,NULL,NULL,2,0,0,NULL,4,600,NULL,NULL);
INSERT INTO entrants VALUES(16,3,3,37,'Invented Morag','SCO',NULL,NULL,1980,NULL,1,0,0,NULL,3,600,'bronze','bronze');
INSERT INTO entrants VALUES(16,7,7,41,'#41','KOR',NULL,NULL,1940,NULL,1,0,0,NULL,1,900,'gold',NULL);
CREATE TABLE entrant_categories (
    event_id INTEGER NOT NULL,
    entrant_id INTEGER NOT NULL,
    category TEXT NOT NULL,
    medal TEXT,
    PRIMARY KEY (event_id, entrant_id, category),
    FOREIGN KEY (event_id, entrant_id) REFERENCES entrants (event_id, id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO entrant_categories VALUES(4,5,'junior',NULL);
INSERT INTO entrant_categories VALUES(4,2,'senior',NULL);
INSERT INTO entrant_categories VALUES(4,1,'women',NULL);
INSERT INTO entrant_categories VALUES(4,6,'senior',NULL);
INSERT INTO entrant_categories VALUES(5,7,'women',NULL);
INSERT INTO entrant_categories VALUES(5,10,'women',NULL);
INSERT INTO entrant_categories VALUES(5,5,'junior',NULL);
INSERT INTO entrant_categories VALUES(5,5,'women',NULL);
INSERT INTO entrant_categories VALUES(5,9,'junior',NULL);
INSERT INTO entrant_categories VALUES(5,3,'senior',NULL);
INSERT INTO entrant_categories VALUES(5,11,'women',NULL);
INSERT INTO entrant_categories VALUES(5,1,'senior',NULL);
INSERT INTO entrant_categories VALUES(6,10,'women',NULL);
INSERT INTO entrant_categories VALUES(6,13,'junior',NULL);
INSERT INTO entrant_categories VALUES(6,13,'women',NULL);
INSERT INTO entrant_categories VALUES(6,11,'women',NULL);
INSERT INTO entrant_categories VALUES(6,12,'women',NULL);
INSERT INTO entrant_categories VALUES(6,6,'junior',NULL);
INSERT INTO entrant_categories VALUES(6,16,'junior',NULL);
INSERT INTO entrant_categories VALUES(6,3,'junior',NULL);
INSERT INTO entrant_categories VALUES(6,15,'women',NULL);
INSERT INTO entrant_categories VALUES(6,9,'women',NULL);
INSERT INTO entrant_categories VALUES(6,1,'women',NULL);
INSERT INTO entrant_categories VALUES(6,14,'senior',NULL);
INSERT INTO entrant_categories VALUES(7,5,'women',NULL);
INSERT INTO entrant_categories VALUES(7,7,'women',NULL);
INSERT INTO entrant_categories VALUES(7,10,'women',NULL);
INSERT INTO entrant_categories VALUES(7,13,'junior','silver');
INSERT INTO entrant_categories VALUES(7,13,'women',NULL);
INSERT INTO entrant_categories VALUES(7,19,'senior',NULL);
INSERT INTO entrant_categories VALUES(7,11,'women',NULL);
INSERT INTO entrant_categories VALUES(7,18,'women',NULL);
INSERT INTO entrant_categories VALUES(7,9,'junior','gold');
INSERT INTO entrant_categories VALUES(7,22,'junior',NULL);
INSERT INTO entrant_categories VALUES(7,16,'junior',NULL);
INSERT INTO entrant_categories VALUES(7,15,'junior','bronze');
INSERT INTO entrant_categories VALUES(7,1,'senior',NULL);
INSERT INTO entrant_categories VALUES(7,20,'junior',NULL);
INSERT INTO entrant_categories VALUES(7,20,'women',NULL);
INSERT INTO entrant_categories VALUES(7,6,'senior',NULL);
INSERT INTO entrant_categories VALUES(7,2,'women',NULL);
INSERT INTO entrant_categories VALUES(7,14,'senior',NULL);
INSERT INTO entrant_categories VALUES(8,1,'junior',NULL);
INSERT INTO entrant_categories VALUES(8,1,'women',NULL);
INSERT INTO entrant_categories VALUES(8,3,'junior',NULL);
INSERT INTO entrant_categories VALUES(8,6,'senior',NULL);
INSERT INTO entrant_categories VALUES(9,7,'women',NULL);
INSERT INTO entrant_categories VALUES(9,9,'junior',NULL);
INSERT INTO entrant_categories VALUES(9,5,'women',NULL);
INSERT INTO entrant_categories VALUES(9,4,'senior',NULL);
INSERT INTO entrant_categories VALUES(9,3,'women',NULL);
INSERT INTO entrant_categories VALUES(9,8,'junior',NULL);
INSERT INTO entrant_categories VALUES(9,11,'junior',NULL);
INSERT INTO entrant_categories VALUES(9,11,'women',NULL);
INSERT INTO entrant_categories VALUES(9,6,'senior',NULL);
INSERT INTO entrant_categories VALUES(9,1,'women',NULL);
INSERT INTO entrant_categories VALUES(10,1,'women',NULL);
INSERT INTO entrant_categories VALUES(10,10,'women',NULL);
INSERT INTO entrant_categories VALUES(10,8,'women',NULL);
INSERT INTO entrant_categories VALUES(10,15,'women',NULL);
INSERT INTO entrant_categories VALUES(10,14,'senior',NULL);
INSERT INTO entrant_categories VALUES(10,5,'junior',NULL);
INSERT INTO entrant_categories VALUES(10,3,'junior',NULL);
INSERT INTO entrant_categories VALUES(10,11,'senior',NULL);
INSERT INTO entrant_categories VALUES(10,9,'junior',NULL);
INSERT INTO entrant_categories VALUES(10,16,'senior',NULL);
INSERT INTO entrant_categories VALUES(10,7,'junior',NULL);
INSERT INTO entrant_categories VALUES(10,7,'women',NULL);
INSERT INTO entrant_categories VALUES(10,6,'senior',NULL);
INSERT INTO entrant_categories VALUES(11,5,'women',NULL);
INSERT INTO entrant_categories VALUES(11,13,'junior','silver');
INSERT INTO entrant_categories VALUES(11,13,'women',NULL);
INSERT INTO entrant_categories VALUES(11,9,'junior','gold');
INSERT INTO entrant_categories VALUES(11,6,'senior',NULL);
INSERT INTO entrant_categories VALUES(11,14,'senior',NULL);
INSERT INTO entrant_categories VALUES(11,11,'women',NULL);
INSERT INTO entrant_categories VALUES(11,10,'junior',NULL);
INSERT INTO entrant_categories VALUES(11,7,'women',NULL);
INSERT INTO entrant_categories VALUES(11,18,'women',NULL);
INSERT INTO entrant_categories VALUES(11,22,'junior',NULL);
INSERT INTO entrant_categories VALUES(11,20,'junior','bronze');
INSERT INTO entrant_categories VALUES(11,20,'women',NULL);
INSERT INTO entrant_categories VALUES(11,23,'women',NULL);
INSERT INTO entrant_categories VALUES(11,16,'junior',NULL);
INSERT INTO entrant_categories VALUES(11,15,'senior',NULL);
INSERT INTO entrant_categories VALUES(11,19,'senior',NULL);
INSERT INTO entrant_categories VALUES(11,1,'women',NULL);
INSERT INTO entrant_categories VALUES(12,6,'senior',NULL);
INSERT INTO entrant_categories VALUES(12,5,'women',NULL);
INSERT INTO entrant_categories VALUES(12,1,'women',NULL);
INSERT INTO entrant_categories VALUES(13,6,'junior',NULL);
INSERT INTO entrant_categories VALUES(13,6,'women',NULL);
INSERT INTO entrant_categories VALUES(13,5,'senior',NULL);
INSERT INTO entrant_categories VALUES(13,1,'women',NULL);
INSERT INTO entrant_categories VALUES(13,10,'junior',NULL);
INSERT INTO entrant_categories VALUES(13,10,'women',NULL);
INSERT INTO entrant_categories VALUES(13,7,'women',NULL);
INSERT INTO entrant_categories VALUES(13,12,'junior',NULL);
INSERT INTO entrant_categories VALUES(13,9,'junior',NULL);
INSERT INTO entrant_categories VALUES(13,11,'women',NULL);
INSERT INTO entrant_categories VALUES(14,1,'women',NULL);
INSERT INTO entrant_categories VALUES(14,13,'junior',NULL);
INSERT INTO entrant_categories VALUES(14,13,'women',NULL);
INSERT INTO entrant_categories VALUES(14,9,'junior',NULL);
INSERT INTO entrant_categories VALUES(14,15,'women',NULL);
INSERT INTO entrant_categories VALUES(14,10,'women',NULL);
INSERT INTO entrant_categories VALUES(14,11,'junior',NULL);
INSERT INTO entrant_categories VALUES(14,11,'women',NULL);
INSERT INTO entrant_categories VALUES(14,16,'junior',NULL);
INSERT INTO entrant_categories VALUES(14,14,'senior',NULL);
INSERT INTO entrant_categories VALUES(14,5,'women',NULL);
INSERT INTO entrant_categories VALUES(14,7,'women',NULL);
INSERT INTO entrant_categories VALUES(15,1,'women',NULL);
INSERT INTO entrant_categories VALUES(15,10,'women',NULL);
INSERT INTO entrant_categories VALUES(15,5,'women',NULL);
INSERT INTO entrant_categories VALUES(15,6,'senior',NULL);
INSERT INTO entrant_categories VALUES(15,18,'women',NULL);
INSERT INTO entrant_categories VALUES(15,9,'junior',NULL);
INSERT INTO entrant_categories VALUES(15,13,'junior',NULL);
INSERT INTO entrant_categories VALUES(15,13,'women',NULL);
INSERT INTO entrant_categories VALUES(15,11,'women',NULL);
INSERT INTO entrant_categories VALUES(15,14,'senior',NULL);
INSERT INTO entrant_categories VALUES(15,20,'junior',NULL);
INSERT INTO entrant_categories VALUES(15,20,'women',NULL);
INSERT INTO entrant_categories VALUES(15,7,'senior',NULL);
INSERT INTO entrant_categories VALUES(15,22,'junior',NULL);
INSERT INTO entrant_categories VALUES(15,19,'senior',NULL);
INSERT INTO entrant_categories VALUES(15,15,'women',NULL);
INSERT INTO entrant_categories VALUES(15,16,'junior',NULL);
INSERT INTO entrant_categories VALUES(16,4,'Students','gold');
CREATE TABLE byes (
    event_id INTEGER NOT NULL,
    entrant_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (event_id, entrant_id, round),
    FOREIGN KEY (event_id, entrant_id) REFERENCES entrants (event_id, id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO byes VALUES(5,12,1,'bye');
INSERT INTO byes VALUES(5,7,1,'bye');
INSERT INTO byes VALUES(5,10,1,'bye');
INSERT INTO byes VALUES(5,5,1,'bye');
INSERT INTO byes VALUES(7,19,4,'bye');
INSERT INTO byes VALUES(7,16,5,'bye');
INSERT INTO byes VALUES(7,1,3,'bye');
INSERT INTO byes VALUES(7,2,2,'bye');
INSERT INTO byes VALUES(7,8,1,'bye');
INSERT INTO byes VALUES(9,12,1,'bye');
INSERT INTO byes VALUES(9,10,1,'bye');
INSERT INTO byes VALUES(9,7,1,'bye');
INSERT INTO byes VALUES(9,9,1,'bye');
INSERT INTO byes VALUES(11,21,5,'bye');
INSERT INTO byes VALUES(11,16,4,'bye');
INSERT INTO byes VALUES(11,15,3,'bye');
INSERT INTO byes VALUES(11,19,2,'bye');
INSERT INTO byes VALUES(11,1,1,'bye');
INSERT INTO byes VALUES(13,8,1,'bye');
INSERT INTO byes VALUES(13,2,1,'bye');
INSERT INTO byes VALUES(13,6,1,'bye');
INSERT INTO byes VALUES(13,5,1,'bye');
INSERT INTO byes VALUES(15,15,1,'bye');
INSERT INTO byes VALUES(15,16,2,'bye');
INSERT INTO byes VALUES(15,21,3,'bye');
INSERT INTO byes VALUES(16,1,2,'half-bye');
INSERT INTO byes VALUES(16,4,3,'bye');
INSERT INTO byes VALUES(16,8,2,'bye');
INSERT INTO byes VALUES(16,7,1,'bye');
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
INSERT INTO rounds VALUES(4,1,'togyzkumalak','published',0,0,NULL);
INSERT INTO rounds VALUES(4,2,'togyzkumalak','published',0,0,NULL);
INSERT INTO rounds VALUES(4,3,'togyzkumalak','published',0,0,NULL);
INSERT INTO rounds VALUES(4,4,'togyzkumalak','published',0,0,NULL);
INSERT INTO rounds VALUES(4,5,'togyzkumalak','published',0,0,NULL);
INSERT INTO rounds VALUES(5,1,'kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(5,2,'kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(5,3,'kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(5,4,'kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(6,1,'hybrid_kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(6,2,'hybrid_kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(6,3,'hybrid_kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(6,4,'hybrid_kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(6,5,'hybrid_kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(7,1,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(7,2,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(7,3,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(7,4,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(7,5,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(8,1,'togyzkumalak','published',0,0,NULL);
INSERT INTO rounds VALUES(8,2,'togyzkumalak','published',0,0,NULL);
INSERT INTO rounds VALUES(8,3,'togyzkumalak','published',0,0,NULL);
INSERT INTO rounds VALUES(8,4,'togyzkumalak','published',0,0,NULL);
INSERT INTO rounds VALUES(8,5,'togyzkumalak','published',0,0,NULL);
INSERT INTO rounds VALUES(9,1,'kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(9,2,'kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(9,3,'kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(9,4,'kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(10,1,'hybrid_kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(10,2,'hybrid_kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(10,3,'hybrid_kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(10,4,'hybrid_kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(10,5,'hybrid_kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(11,1,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(11,2,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(11,3,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(11,4,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(11,5,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(12,1,'togyzkumalak','published',0,0,NULL);
INSERT INTO rounds VALUES(12,2,'togyzkumalak','published',0,0,NULL);
INSERT INTO rounds VALUES(12,3,'togyzkumalak','published',0,0,NULL);
INSERT INTO rounds VALUES(12,4,'togyzkumalak','published',0,0,NULL);
INSERT INTO rounds VALUES(12,5,'togyzkumalak','published',0,0,NULL);
INSERT INTO rounds VALUES(13,1,'kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(13,2,'kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(13,3,'kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(13,4,'kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(14,1,'hybrid_kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(14,2,'hybrid_kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(14,3,'hybrid_kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(14,4,'hybrid_kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(14,5,'hybrid_kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(15,1,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(15,2,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(15,3,'oware','published',0,0,'2027-01-04 13:25:01');
INSERT INTO rounds VALUES(16,1,'oware','published',0,0,NULL);
INSERT INTO rounds VALUES(16,2,'kalah','published',0,0,NULL);
INSERT INTO rounds VALUES(16,3,'oware','published',0,0,NULL);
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
INSERT INTO boards VALUES(4,1,1,5,6,1,NULL);
INSERT INTO boards VALUES(4,1,2,2,4,1,NULL);
INSERT INTO boards VALUES(4,1,3,3,1,1,NULL);
INSERT INTO boards VALUES(4,2,1,6,1,1,NULL);
INSERT INTO boards VALUES(4,2,2,4,3,1,NULL);
INSERT INTO boards VALUES(4,2,3,5,2,1,NULL);
INSERT INTO boards VALUES(4,3,1,2,6,1,NULL);
INSERT INTO boards VALUES(4,3,2,3,5,1,NULL);
INSERT INTO boards VALUES(4,3,3,1,4,1,NULL);
INSERT INTO boards VALUES(4,4,1,6,4,1,NULL);
INSERT INTO boards VALUES(4,4,2,5,1,1,NULL);
INSERT INTO boards VALUES(4,4,3,2,3,1,NULL);
INSERT INTO boards VALUES(4,5,1,3,6,1,NULL);
INSERT INTO boards VALUES(4,5,2,1,2,1,NULL);
INSERT INTO boards VALUES(4,5,3,4,5,1,NULL);
INSERT INTO boards VALUES(5,1,1,2,11,1,NULL);
INSERT INTO boards VALUES(5,1,2,9,8,1,NULL);
INSERT INTO boards VALUES(5,1,3,3,4,1,NULL);
INSERT INTO boards VALUES(5,1,4,6,1,1,NULL);
INSERT INTO boards VALUES(5,2,1,12,11,1,NULL);
INSERT INTO boards VALUES(5,2,2,8,5,1,NULL);
INSERT INTO boards VALUES(5,2,3,7,4,1,NULL);
INSERT INTO boards VALUES(5,2,4,10,6,1,NULL);
INSERT INTO boards VALUES(5,3,1,8,12,1,NULL);
INSERT INTO boards VALUES(5,3,2,4,10,1,NULL);
INSERT INTO boards VALUES(5,4,1,4,8,1,NULL);
INSERT INTO boards VALUES(6,1,1,3,10,1,NULL);
INSERT INTO boards VALUES(6,1,2,13,5,1,NULL);
INSERT INTO boards VALUES(6,1,3,15,11,1,NULL);
INSERT INTO boards VALUES(6,1,4,12,9,1,NULL);
INSERT INTO boards VALUES(6,1,5,1,2,1,NULL);
INSERT INTO boards VALUES(6,1,6,6,4,1,NULL);
INSERT INTO boards VALUES(6,1,7,14,7,1,NULL);
INSERT INTO boards VALUES(6,1,8,16,8,1,NULL);
INSERT INTO boards VALUES(6,2,1,10,15,1,NULL);
INSERT INTO boards VALUES(6,2,2,4,13,1,NULL);
INSERT INTO boards VALUES(6,2,3,8,12,1,NULL);
INSERT INTO boards VALUES(6,2,4,2,14,1,NULL);
INSERT INTO boards VALUES(6,2,5,7,1,1,NULL);
INSERT INTO boards VALUES(6,2,6,11,3,1,NULL);
INSERT INTO boards VALUES(6,2,7,5,6,1,NULL);
INSERT INTO boards VALUES(6,2,8,9,16,1,NULL);
INSERT INTO boards VALUES(6,3,1,4,10,1,NULL);
INSERT INTO boards VALUES(6,3,2,1,8,1,NULL);
INSERT INTO boards VALUES(6,3,3,13,2,1,NULL);
INSERT INTO boards VALUES(6,3,4,12,15,1,NULL);
INSERT INTO boards VALUES(6,3,5,14,11,1,NULL);
INSERT INTO boards VALUES(6,3,6,6,9,1,NULL);
INSERT INTO boards VALUES(6,3,7,3,7,1,NULL);
INSERT INTO boards VALUES(6,3,8,16,5,1,NULL);
INSERT INTO boards VALUES(6,4,1,10,1,1,NULL);
INSERT INTO boards VALUES(6,4,2,2,4,1,NULL);
INSERT INTO boards VALUES(6,4,3,7,12,1,NULL);
INSERT INTO boards VALUES(6,4,4,8,5,1,NULL);
INSERT INTO boards VALUES(6,4,5,9,13,1,NULL);
INSERT INTO boards VALUES(6,4,6,11,6,1,NULL);
INSERT INTO boards VALUES(6,4,7,15,14,1,NULL);
INSERT INTO boards VALUES(6,4,8,3,16,1,NULL);
INSERT INTO boards VALUES(6,5,1,8,2,1,NULL);
INSERT INTO boards VALUES(6,5,2,1,4,1,NULL);
INSERT INTO boards VALUES(6,5,3,7,10,1,NULL);
INSERT INTO boards VALUES(6,5,4,13,15,1,NULL);
INSERT INTO boards VALUES(6,5,5,12,11,1,NULL);
INSERT INTO boards VALUES(6,5,6,16,6,1,NULL);
INSERT INTO boards VALUES(6,5,7,5,9,1,NULL);
INSERT INTO boards VALUES(6,5,8,14,3,1,NULL);
INSERT INTO boards VALUES(7,1,1,5,17,1,NULL);
INSERT INTO boards VALUES(7,1,2,16,12,1,NULL);
INSERT INTO boards VALUES(7,1,3,7,15,1,NULL);
INSERT INTO boards VALUES(7,1,4,1,10,1,NULL);
INSERT INTO boards VALUES(7,1,5,21,20,1,NULL);
INSERT INTO boards VALUES(7,1,6,23,13,1,NULL);
INSERT INTO boards VALUES(7,1,7,19,3,1,NULL);
INSERT INTO boards VALUES(7,1,8,6,11,1,NULL);
INSERT INTO boards VALUES(7,1,9,18,2,1,NULL);
INSERT INTO boards VALUES(7,1,10,4,9,1,NULL);
INSERT INTO boards VALUES(7,1,11,22,14,1,NULL);
INSERT INTO boards VALUES(7,2,1,12,23,1,NULL);
INSERT INTO boards VALUES(7,2,2,9,7,1,NULL);
INSERT INTO boards VALUES(7,2,3,10,6,1,NULL);
INSERT INTO boards VALUES(7,2,4,17,21,1,NULL);
INSERT INTO boards VALUES(7,2,5,8,18,1,NULL);
INSERT INTO boards VALUES(7,2,6,3,22,1,NULL);
INSERT INTO boards VALUES(7,2,7,14,5,1,NULL);
INSERT INTO boards VALUES(7,2,8,13,1,1,NULL);
INSERT INTO boards VALUES(7,2,9,15,19,1,NULL);
INSERT INTO boards VALUES(7,2,10,11,4,1,NULL);
INSERT INTO boards VALUES(7,2,11,20,16,1,NULL);
INSERT INTO boards VALUES(7,3,1,9,8,1,NULL);
INSERT INTO boards VALUES(7,3,2,12,17,1,NULL);
INSERT INTO boards VALUES(7,3,3,23,10,1,NULL);
INSERT INTO boards VALUES(7,3,4,6,3,1,NULL);
INSERT INTO boards VALUES(7,3,5,5,22,1,NULL);
INSERT INTO boards VALUES(7,3,6,7,20,1,NULL);
INSERT INTO boards VALUES(7,3,7,21,15,1,NULL);
INSERT INTO boards VALUES(7,3,8,2,13,1,NULL);
INSERT INTO boards VALUES(7,3,9,18,4,1,NULL);
INSERT INTO boards VALUES(7,3,10,19,14,1,NULL);
INSERT INTO boards VALUES(7,3,11,16,11,1,NULL);
INSERT INTO boards VALUES(7,4,1,17,8,1,NULL);
INSERT INTO boards VALUES(7,4,2,10,7,1,NULL);
INSERT INTO boards VALUES(7,4,3,5,9,1,NULL);
INSERT INTO boards VALUES(7,4,4,15,12,1,NULL);
INSERT INTO boards VALUES(7,4,5,13,6,1,NULL);
INSERT INTO boards VALUES(7,4,6,3,18,1,NULL);
INSERT INTO boards VALUES(7,4,7,14,23,1,NULL);
INSERT INTO boards VALUES(7,4,8,1,21,1,NULL);
INSERT INTO boards VALUES(7,4,9,22,2,1,NULL);
INSERT INTO boards VALUES(7,4,10,20,11,1,NULL);
INSERT INTO boards VALUES(7,4,11,4,16,1,NULL);
INSERT INTO boards VALUES(7,5,1,8,10,1,NULL);
INSERT INTO boards VALUES(7,5,2,13,5,1,NULL);
INSERT INTO boards VALUES(7,5,3,12,3,1,NULL);
INSERT INTO boards VALUES(7,5,4,15,17,1,NULL);
INSERT INTO boards VALUES(7,5,5,7,6,1,NULL);
INSERT INTO boards VALUES(7,5,6,18,14,1,NULL);
INSERT INTO boards VALUES(7,5,7,2,9,1,NULL);
INSERT INTO boards VALUES(7,5,8,23,4,1,NULL);
INSERT INTO boards VALUES(7,5,9,11,1,1,NULL);
INSERT INTO boards VALUES(7,5,10,21,22,1,NULL);
INSERT INTO boards VALUES(7,5,11,20,19,1,NULL);
INSERT INTO boards VALUES(8,1,1,5,2,1,NULL);
INSERT INTO boards VALUES(8,1,2,1,6,1,NULL);
INSERT INTO boards VALUES(8,1,3,3,4,1,NULL);
INSERT INTO boards VALUES(8,2,1,2,4,1,NULL);
INSERT INTO boards VALUES(8,2,2,6,3,1,NULL);
INSERT INTO boards VALUES(8,2,3,5,1,1,NULL);
INSERT INTO boards VALUES(8,3,1,1,2,1,NULL);
INSERT INTO boards VALUES(8,3,2,3,5,1,NULL);
INSERT INTO boards VALUES(8,3,3,4,6,1,NULL);
INSERT INTO boards VALUES(8,4,1,2,6,1,NULL);
INSERT INTO boards VALUES(8,4,2,5,4,1,NULL);
INSERT INTO boards VALUES(8,4,3,1,3,1,NULL);
INSERT INTO boards VALUES(8,5,1,3,2,1,NULL);
INSERT INTO boards VALUES(8,5,2,4,1,1,NULL);
INSERT INTO boards VALUES(8,5,3,6,5,1,NULL);
INSERT INTO boards VALUES(9,1,1,8,2,1,NULL);
INSERT INTO boards VALUES(9,1,2,1,5,1,NULL);
INSERT INTO boards VALUES(9,1,3,11,3,1,NULL);
INSERT INTO boards VALUES(9,1,4,6,4,1,NULL);
INSERT INTO boards VALUES(9,2,1,2,12,1,NULL);
INSERT INTO boards VALUES(9,2,2,9,5,1,NULL);
INSERT INTO boards VALUES(9,2,3,10,11,1,NULL);
INSERT INTO boards VALUES(9,2,4,7,6,1,NULL);
INSERT INTO boards VALUES(9,3,1,5,2,1,NULL);
INSERT INTO boards VALUES(9,3,2,7,10,1,NULL);
INSERT INTO boards VALUES(9,4,1,5,7,1,NULL);
INSERT INTO boards VALUES(10,1,1,1,5,1,NULL);
INSERT INTO boards VALUES(10,1,2,3,10,1,NULL);
INSERT INTO boards VALUES(10,1,3,2,12,1,NULL);
INSERT INTO boards VALUES(10,1,4,11,13,1,NULL);
INSERT INTO boards VALUES(10,1,5,4,9,1,NULL);
INSERT INTO boards VALUES(10,1,6,16,8,1,NULL);
INSERT INTO boards VALUES(10,1,7,15,7,1,NULL);
INSERT INTO boards VALUES(10,1,8,6,14,1,NULL);
INSERT INTO boards VALUES(10,2,1,8,1,1,NULL);
INSERT INTO boards VALUES(10,2,2,10,15,1,NULL);
INSERT INTO boards VALUES(10,2,3,12,4,1,NULL);
INSERT INTO boards VALUES(10,2,4,13,6,1,NULL);
INSERT INTO boards VALUES(10,2,5,14,11,1,NULL);
INSERT INTO boards VALUES(10,2,6,9,2,1,NULL);
INSERT INTO boards VALUES(10,2,7,5,16,1,NULL);
INSERT INTO boards VALUES(10,2,8,7,3,1,NULL);
INSERT INTO boards VALUES(10,3,1,1,15,1,NULL);
INSERT INTO boards VALUES(10,3,2,4,6,1,NULL);
INSERT INTO boards VALUES(10,3,3,14,10,1,NULL);
INSERT INTO boards VALUES(10,3,4,2,5,1,NULL);
INSERT INTO boards VALUES(10,3,5,12,8,1,NULL);
INSERT INTO boards VALUES(10,3,6,3,13,1,NULL);
INSERT INTO boards VALUES(10,3,7,11,7,1,NULL);
INSERT INTO boards VALUES(10,3,8,16,9,1,NULL);
INSERT INTO boards VALUES(10,4,1,6,1,1,NULL);
INSERT INTO boards VALUES(10,4,2,10,4,1,NULL);
INSERT INTO boards VALUES(10,4,3,15,2,1,NULL);
INSERT INTO boards VALUES(10,4,4,13,12,1,NULL);
INSERT INTO boards VALUES(10,4,5,8,11,1,NULL);
INSERT INTO boards VALUES(10,4,6,5,14,1,NULL);
INSERT INTO boards VALUES(10,4,7,9,3,1,NULL);
INSERT INTO boards VALUES(10,4,8,7,16,1,NULL);
INSERT INTO boards VALUES(10,5,1,1,4,1,NULL);
INSERT INTO boards VALUES(10,5,2,12,6,1,NULL);
INSERT INTO boards VALUES(10,5,3,14,15,1,NULL);
INSERT INTO boards VALUES(10,5,4,2,10,1,NULL);
INSERT INTO boards VALUES(10,5,5,11,9,1,NULL);
INSERT INTO boards VALUES(10,5,6,7,13,1,NULL);
INSERT INTO boards VALUES(10,5,7,5,8,1,NULL);
INSERT INTO boards VALUES(10,5,8,3,16,1,NULL);
INSERT INTO boards VALUES(11,1,1,8,10,1,NULL);
INSERT INTO boards VALUES(11,1,2,7,5,1,NULL);
INSERT INTO boards VALUES(11,1,3,3,18,1,NULL);
INSERT INTO boards VALUES(11,1,4,22,17,1,NULL);
INSERT INTO boards VALUES(11,1,5,13,20,1,NULL);
INSERT INTO boards VALUES(11,1,6,21,9,1,NULL);
INSERT INTO boards VALUES(11,1,7,6,23,1,NULL);
INSERT INTO boards VALUES(11,1,8,16,4,1,NULL);
INSERT INTO boards VALUES(11,1,9,14,15,1,NULL);
INSERT INTO boards VALUES(11,1,10,19,12,1,NULL);
INSERT INTO boards VALUES(11,1,11,11,2,1,NULL);
INSERT INTO boards VALUES(11,2,1,12,3,1,NULL);
INSERT INTO boards VALUES(11,2,2,17,14,1,NULL);
INSERT INTO boards VALUES(11,2,3,10,13,1,NULL);
INSERT INTO boards VALUES(11,2,4,9,7,1,NULL);
INSERT INTO boards VALUES(11,2,5,2,6,1,NULL);
INSERT INTO boards VALUES(11,2,6,4,1,1,NULL);
INSERT INTO boards VALUES(11,2,7,20,8,1,NULL);
INSERT INTO boards VALUES(11,2,8,5,21,1,NULL);
INSERT INTO boards VALUES(11,2,9,23,11,1,NULL);
INSERT INTO boards VALUES(11,2,10,18,16,1,NULL);
INSERT INTO boards VALUES(11,2,11,15,22,1,NULL);
INSERT INTO boards VALUES(11,3,1,13,12,1,NULL);
INSERT INTO boards VALUES(11,3,2,1,9,1,NULL);
INSERT INTO boards VALUES(11,3,3,14,2,1,NULL);
INSERT INTO boards VALUES(11,3,4,6,5,1,NULL);
INSERT INTO boards VALUES(11,3,5,8,18,1,NULL);
INSERT INTO boards VALUES(11,3,6,3,10,1,NULL);
INSERT INTO boards VALUES(11,3,7,7,17,1,NULL);
INSERT INTO boards VALUES(11,3,8,22,4,1,NULL);
INSERT INTO boards VALUES(11,3,9,11,19,1,NULL);
INSERT INTO boards VALUES(11,3,10,16,20,1,NULL);
INSERT INTO boards VALUES(11,3,11,21,23,1,NULL);
INSERT INTO boards VALUES(11,4,1,1,13,1,NULL);
INSERT INTO boards VALUES(11,4,2,2,3,1,NULL);
INSERT INTO boards VALUES(11,4,3,5,12,1,NULL);
INSERT INTO boards VALUES(11,4,4,9,11,1,NULL);
INSERT INTO boards VALUES(11,4,5,4,7,1,NULL);
INSERT INTO boards VALUES(11,4,6,18,14,1,NULL);
INSERT INTO boards VALUES(11,4,7,17,6,1,NULL);
INSERT INTO boards VALUES(11,4,8,19,8,1,NULL);
INSERT INTO boards VALUES(11,4,9,10,15,1,NULL);
INSERT INTO boards VALUES(11,4,10,23,22,1,NULL);
INSERT INTO boards VALUES(11,4,11,20,21,1,NULL);
INSERT INTO boards VALUES(11,5,1,2,1,1,NULL);
INSERT INTO boards VALUES(11,5,2,13,7,1,NULL);
INSERT INTO boards VALUES(11,5,3,11,18,1,NULL);
INSERT INTO boards VALUES(11,5,4,12,6,1,NULL);
INSERT INTO boards VALUES(11,5,5,8,5,1,NULL);
INSERT INTO boards VALUES(11,5,6,3,20,1,NULL);
INSERT INTO boards VALUES(11,5,7,14,9,1,NULL);
INSERT INTO boards VALUES(11,5,8,15,4,1,NULL);
INSERT INTO boards VALUES(11,5,9,10,23,1,NULL);
INSERT INTO boards VALUES(11,5,10,17,16,1,NULL);
INSERT INTO boards VALUES(11,5,11,22,19,1,NULL);
INSERT INTO boards VALUES(12,1,1,3,1,1,NULL);
INSERT INTO boards VALUES(12,1,2,4,5,1,NULL);
INSERT INTO boards VALUES(12,1,3,6,2,1,NULL);
INSERT INTO boards VALUES(12,2,1,1,2,1,NULL);
INSERT INTO boards VALUES(12,2,2,5,6,1,NULL);
INSERT INTO boards VALUES(12,2,3,3,4,1,NULL);
INSERT INTO boards VALUES(12,3,1,4,1,1,NULL);
INSERT INTO boards VALUES(12,3,2,6,3,1,NULL);
INSERT INTO boards VALUES(12,3,3,2,5,1,NULL);
INSERT INTO boards VALUES(12,4,1,1,5,1,NULL);
INSERT INTO boards VALUES(12,4,2,3,2,1,NULL);
INSERT INTO boards VALUES(12,4,3,4,6,1,NULL);
INSERT INTO boards VALUES(12,5,1,6,1,1,NULL);
INSERT INTO boards VALUES(12,5,2,2,4,1,NULL);
INSERT INTO boards VALUES(12,5,3,5,3,1,NULL);
INSERT INTO boards VALUES(13,1,1,4,12,1,NULL);
INSERT INTO boards VALUES(13,1,2,3,1,1,NULL);
INSERT INTO boards VALUES(13,1,3,9,7,1,NULL);
INSERT INTO boards VALUES(13,1,4,11,10,1,NULL);
INSERT INTO boards VALUES(13,2,1,12,8,1,NULL);
INSERT INTO boards VALUES(13,2,2,5,3,1,NULL);
INSERT INTO boards VALUES(13,2,3,7,2,1,NULL);
INSERT INTO boards VALUES(13,2,4,6,10,1,NULL);
INSERT INTO boards VALUES(13,3,1,8,3,1,NULL);
INSERT INTO boards VALUES(13,3,2,10,2,1,NULL);
INSERT INTO boards VALUES(13,4,1,2,3,1,NULL);
INSERT INTO boards VALUES(14,1,1,1,15,1,NULL);
INSERT INTO boards VALUES(14,1,2,10,8,1,NULL);
INSERT INTO boards VALUES(14,1,3,2,11,1,NULL);
INSERT INTO boards VALUES(14,1,4,16,12,1,NULL);
INSERT INTO boards VALUES(14,1,5,4,14,1,NULL);
INSERT INTO boards VALUES(14,1,6,5,13,1,NULL);
INSERT INTO boards VALUES(14,1,7,9,7,1,NULL);
INSERT INTO boards VALUES(14,1,8,3,6,1,NULL);
INSERT INTO boards VALUES(14,2,1,4,1,1,NULL);
INSERT INTO boards VALUES(14,2,2,8,9,1,NULL);
INSERT INTO boards VALUES(14,2,3,5,2,1,NULL);
INSERT INTO boards VALUES(14,2,4,12,3,1,NULL);
INSERT INTO boards VALUES(14,2,5,13,11,1,NULL);
INSERT INTO boards VALUES(14,2,6,6,16,1,NULL);
INSERT INTO boards VALUES(14,2,7,15,14,1,NULL);
INSERT INTO boards VALUES(14,2,8,7,10,1,NULL);
INSERT INTO boards VALUES(14,3,1,1,2,1,NULL);
INSERT INTO boards VALUES(14,3,2,3,8,1,NULL);
INSERT INTO boards VALUES(14,3,3,15,12,1,NULL);
INSERT INTO boards VALUES(14,3,4,11,4,1,NULL);
INSERT INTO boards VALUES(14,3,5,9,5,1,NULL);
INSERT INTO boards VALUES(14,3,6,7,6,1,NULL);
INSERT INTO boards VALUES(14,3,7,16,13,1,NULL);
INSERT INTO boards VALUES(14,3,8,14,10,1,NULL);
INSERT INTO boards VALUES(14,4,1,8,1,1,NULL);
INSERT INTO boards VALUES(14,4,2,2,3,1,NULL);
INSERT INTO boards VALUES(14,4,3,12,5,1,NULL);
INSERT INTO boards VALUES(14,4,4,4,7,1,NULL);
INSERT INTO boards VALUES(14,4,5,13,15,1,NULL);
INSERT INTO boards VALUES(14,4,6,10,9,1,NULL);
INSERT INTO boards VALUES(14,4,7,6,11,1,NULL);
INSERT INTO boards VALUES(14,4,8,14,16,1,NULL);
INSERT INTO boards VALUES(14,5,1,5,8,1,NULL);
INSERT INTO boards VALUES(14,5,2,3,7,1,NULL);
INSERT INTO boards VALUES(14,5,3,1,12,1,NULL);
INSERT INTO boards VALUES(14,5,4,2,4,1,NULL);
INSERT INTO boards VALUES(14,5,5,9,13,1,NULL);
INSERT INTO boards VALUES(14,5,6,15,6,1,NULL);
INSERT INTO boards VALUES(14,5,7,11,14,1,NULL);
INSERT INTO boards VALUES(14,5,8,16,10,1,NULL);
INSERT INTO boards VALUES(15,1,1,4,1,1,NULL);
INSERT INTO boards VALUES(15,1,2,2,8,1,NULL);
INSERT INTO boards VALUES(15,1,3,14,10,1,NULL);
INSERT INTO boards VALUES(15,1,4,5,20,1,NULL);
INSERT INTO boards VALUES(15,1,5,23,6,1,NULL);
INSERT INTO boards VALUES(15,1,6,3,17,1,NULL);
INSERT INTO boards VALUES(15,1,7,7,18,1,NULL);
INSERT INTO boards VALUES(15,1,8,9,22,1,NULL);
INSERT INTO boards VALUES(15,1,9,21,13,1,NULL);
INSERT INTO boards VALUES(15,1,10,11,16,1,NULL);
INSERT INTO boards VALUES(15,1,11,19,12,1,NULL);
INSERT INTO boards VALUES(15,2,1,1,9,1,NULL);
INSERT INTO boards VALUES(15,2,2,18,2,1,NULL);
INSERT INTO boards VALUES(15,2,3,10,11,1,NULL);
INSERT INTO boards VALUES(15,2,4,13,5,1,NULL);
INSERT INTO boards VALUES(15,2,5,6,19,1,NULL);
INSERT INTO boards VALUES(15,2,6,15,3,1,NULL);
INSERT INTO boards VALUES(15,2,7,12,23,1,NULL);
INSERT INTO boards VALUES(15,2,8,17,4,1,NULL);
INSERT INTO boards VALUES(15,2,9,8,7,1,NULL);
INSERT INTO boards VALUES(15,2,10,22,14,1,NULL);
INSERT INTO boards VALUES(15,2,11,20,21,1,NULL);
INSERT INTO boards VALUES(15,3,6,3,20,1,NULL);
INSERT INTO boards VALUES(15,3,7,23,18,1,NULL);
INSERT INTO boards VALUES(15,3,8,16,9,1,NULL);
INSERT INTO boards VALUES(15,3,9,11,17,1,NULL);
INSERT INTO boards VALUES(15,3,10,7,12,1,NULL);
INSERT INTO boards VALUES(15,3,11,4,22,1,NULL);
INSERT INTO boards VALUES(15,3,1,13,1,1,NULL);
INSERT INTO boards VALUES(15,3,2,2,15,1,NULL);
INSERT INTO boards VALUES(15,3,3,19,10,1,NULL);
INSERT INTO boards VALUES(15,3,4,5,8,1,NULL);
INSERT INTO boards VALUES(15,3,5,14,6,1,NULL);
INSERT INTO boards VALUES(16,1,2,5,6,1,NULL);
INSERT INTO boards VALUES(16,1,3,4,2,1,NULL);
INSERT INTO boards VALUES(16,2,1,3,7,1,NULL);
INSERT INTO boards VALUES(16,2,2,2,5,1,NULL);
INSERT INTO boards VALUES(16,2,3,6,4,1,NULL);
INSERT INTO boards VALUES(16,3,1,7,6,1,NULL);
INSERT INTO boards VALUES(16,3,2,8,3,1,NULL);
INSERT INTO boards VALUES(16,3,3,2,1,1,NULL);
INSERT INTO boards VALUES(16,1,1,1,3,1,NULL);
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
INSERT INTO games VALUES(4,1,1,1,0,'0-1',73,89,NULL,0,NULL,0);
INSERT INTO games VALUES(4,1,2,1,0,'0-1',38,84,NULL,0,NULL,0);
INSERT INTO games VALUES(4,1,3,1,0,'0-1',70,82,NULL,0,NULL,0);
INSERT INTO games VALUES(4,2,1,1,0,'1-0',82,23,NULL,0,NULL,0);
INSERT INTO games VALUES(4,2,2,1,0,'1-0',86,24,NULL,0,NULL,0);
INSERT INTO games VALUES(4,2,3,1,0,'1-0',87,45,NULL,0,NULL,0);
INSERT INTO games VALUES(4,3,1,1,0,'0-1',60,82,NULL,0,NULL,0);
INSERT INTO games VALUES(4,3,2,1,0,'0-1',63,82,NULL,0,NULL,0);
INSERT INTO games VALUES(4,3,3,1,0,'1/2-1/2',81,81,NULL,0,NULL,0);
INSERT INTO games VALUES(4,4,1,1,0,'0-1',72,82,NULL,0,NULL,0);
INSERT INTO games VALUES(4,4,2,1,0,'0-1',70,82,NULL,0,NULL,0);
INSERT INTO games VALUES(4,4,3,1,0,'1-0',87,75,NULL,0,NULL,0);
INSERT INTO games VALUES(4,5,1,1,0,'0-1',69,82,NULL,0,NULL,0);
INSERT INTO games VALUES(4,5,2,1,0,'1-0',82,43,NULL,0,NULL,0);
INSERT INTO games VALUES(4,5,3,1,0,'1-0',82,70,NULL,0,NULL,0);
INSERT INTO games VALUES(5,1,1,1,0,'0-1',17,31,NULL,0,NULL,0);
INSERT INTO games VALUES(5,1,2,1,0,'0-1',18,30,NULL,0,NULL,0);
INSERT INTO games VALUES(5,1,3,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(5,1,3,2,1,'1-0',34,14,NULL,0,NULL,0);
INSERT INTO games VALUES(5,1,4,1,0,'1-0',37,11,NULL,0,NULL,0);
INSERT INTO games VALUES(5,2,1,1,0,'1-0',25,23,NULL,0,NULL,0);
INSERT INTO games VALUES(5,2,2,1,0,'1-0',29,19,NULL,0,NULL,0);
INSERT INTO games VALUES(5,2,3,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(5,2,4,1,0,'1-0',29,19,NULL,0,NULL,0);
INSERT INTO games VALUES(5,3,1,1,0,'1-0',33,15,NULL,0,NULL,0);
INSERT INTO games VALUES(5,3,2,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(5,3,2,2,1,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(5,4,1,1,0,'1-0',37,11,NULL,0,NULL,0);
INSERT INTO games VALUES(6,1,1,1,0,'0-1',22,26,NULL,0,NULL,0);
INSERT INTO games VALUES(6,1,2,1,0,'1-0',25,23,NULL,0,NULL,0);
INSERT INTO games VALUES(6,1,3,1,0,'1-0',30,18,NULL,0,NULL,0);
INSERT INTO games VALUES(6,1,4,1,0,'1-0',28,20,NULL,0,NULL,0);
INSERT INTO games VALUES(6,1,5,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(6,1,6,1,0,'0-1',22,26,NULL,0,NULL,0);
INSERT INTO games VALUES(6,1,7,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(6,1,8,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(6,2,1,1,0,'1-0',28,20,NULL,0,NULL,0);
INSERT INTO games VALUES(6,2,2,1,0,'1-0',40,8,NULL,0,NULL,0);
INSERT INTO games VALUES(6,2,3,1,0,'1-0',30,18,NULL,0,NULL,0);
INSERT INTO games VALUES(6,2,4,1,0,'1-0',28,20,NULL,0,NULL,0);
INSERT INTO games VALUES(6,2,5,1,0,'0-1',21,27,NULL,0,NULL,0);
INSERT INTO games VALUES(6,2,6,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(6,2,7,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(6,2,8,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(6,3,1,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(6,3,2,1,0,'1-0',27,21,NULL,0,NULL,0);
INSERT INTO games VALUES(6,3,3,1,0,'0-1',17,31,NULL,0,NULL,0);
INSERT INTO games VALUES(6,3,4,1,0,'1-0',25,23,NULL,0,NULL,0);
INSERT INTO games VALUES(6,3,5,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(6,3,6,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(6,3,7,1,0,'0-1',21,27,NULL,0,NULL,0);
INSERT INTO games VALUES(6,3,8,1,0,'0-1',19,29,NULL,0,NULL,0);
INSERT INTO games VALUES(6,4,1,1,0,'0-1',18,30,NULL,0,NULL,0);
INSERT INTO games VALUES(6,4,2,1,0,'1-0',31,17,NULL,0,NULL,0);
INSERT INTO games VALUES(6,4,3,1,0,'1-0',27,21,NULL,0,NULL,0);
INSERT INTO games VALUES(6,4,4,1,0,'1-0',28,20,NULL,0,NULL,0);
INSERT INTO games VALUES(6,4,5,1,0,'0-1',15,33,NULL,0,NULL,0);
INSERT INTO games VALUES(6,4,6,1,0,'1-0',30,18,NULL,0,NULL,0);
INSERT INTO games VALUES(6,4,7,1,0,'1-0',25,23,NULL,0,NULL,0);
INSERT INTO games VALUES(6,4,8,1,0,'0-1',22,26,NULL,0,NULL,0);
INSERT INTO games VALUES(6,5,1,1,0,'1-0',29,19,NULL,0,NULL,0);
INSERT INTO games VALUES(6,5,2,1,0,'1-0',25,23,NULL,0,NULL,0);
INSERT INTO games VALUES(6,5,3,1,0,'0-1',19,29,NULL,0,NULL,0);
INSERT INTO games VALUES(6,5,4,1,0,'1-0',32,16,NULL,0,NULL,0);
INSERT INTO games VALUES(6,5,5,1,0,'0-1',20,28,NULL,0,NULL,0);
INSERT INTO games VALUES(6,5,6,1,0,'1-0',25,23,NULL,0,NULL,0);
INSERT INTO games VALUES(6,5,7,1,0,'1-0',27,21,NULL,0,NULL,0);
INSERT INTO games VALUES(6,5,8,1,0,'1-0',25,23,NULL,0,NULL,0);
INSERT INTO games VALUES(7,1,1,1,0,'0-1',11,26,NULL,0,NULL,0);
INSERT INTO games VALUES(7,1,2,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(7,1,3,1,0,'1-0',25,16,NULL,0,NULL,0);
INSERT INTO games VALUES(7,1,4,1,0,'0-1',18,25,NULL,0,NULL,0);
INSERT INTO games VALUES(7,1,5,1,0,'1-0',26,6,NULL,0,NULL,0);
INSERT INTO games VALUES(7,1,6,1,0,'1-0',25,21,NULL,0,NULL,0);
INSERT INTO games VALUES(7,1,7,1,0,'0-1',21,25,NULL,0,NULL,0);
INSERT INTO games VALUES(7,1,8,1,0,'1-0',25,23,NULL,0,NULL,0);
INSERT INTO games VALUES(7,1,9,1,0,'1-0',26,4,NULL,0,NULL,0);
INSERT INTO games VALUES(7,1,10,1,0,'0-1',18,26,NULL,0,NULL,0);
INSERT INTO games VALUES(7,1,11,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(7,2,1,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(7,2,2,1,0,'1-0',25,4,NULL,0,NULL,0);
INSERT INTO games VALUES(7,2,3,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(7,2,4,1,0,'1-0',25,23,NULL,0,NULL,0);
INSERT INTO games VALUES(7,2,5,1,0,'1-0',25,2,NULL,0,NULL,0);
INSERT INTO games VALUES(7,2,6,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(7,2,7,1,0,'0-1',22,26,NULL,0,NULL,0);
INSERT INTO games VALUES(7,2,8,1,0,'1-0',26,18,NULL,0,NULL,0);
INSERT INTO games VALUES(7,2,9,1,0,'1-0',25,12,NULL,0,NULL,0);
INSERT INTO games VALUES(7,2,10,1,0,'0-1',14,27,NULL,0,NULL,0);
INSERT INTO games VALUES(7,2,11,1,0,'1-0',31,17,NULL,0,NULL,0);
INSERT INTO games VALUES(7,3,1,1,0,'0-1',12,26,NULL,0,NULL,0);
INSERT INTO games VALUES(7,3,2,1,0,'1/2-1/2',24,24,'cycle',0,NULL,0);
INSERT INTO games VALUES(7,3,3,1,0,'0-1',6,25,NULL,0,NULL,0);
INSERT INTO games VALUES(7,3,4,1,0,'1/2-1/2',24,24,'cycle',0,NULL,0);
INSERT INTO games VALUES(7,3,5,1,0,'1-0',25,20,NULL,0,NULL,0);
INSERT INTO games VALUES(7,3,6,1,0,'1-0',27,12,NULL,0,NULL,0);
INSERT INTO games VALUES(7,3,7,1,0,'0-1',21,27,NULL,0,NULL,0);
INSERT INTO games VALUES(7,3,8,1,0,'0-1',17,25,NULL,0,NULL,0);
INSERT INTO games VALUES(7,3,9,1,0,'1-0',26,22,NULL,0,NULL,0);
INSERT INTO games VALUES(7,3,10,1,0,'0-1',8,25,NULL,0,NULL,0);
INSERT INTO games VALUES(7,3,11,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(7,4,1,1,0,'0-1',20,26,NULL,0,NULL,0);
INSERT INTO games VALUES(7,4,2,1,0,'1-0',25,7,NULL,0,NULL,0);
INSERT INTO games VALUES(7,4,3,1,0,'1-0',27,14,NULL,0,NULL,0);
INSERT INTO games VALUES(7,4,4,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(7,4,5,1,0,'1-0',26,6,NULL,0,NULL,0);
INSERT INTO games VALUES(7,4,6,1,0,'1-0',26,6,NULL,0,NULL,0);
INSERT INTO games VALUES(7,4,7,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(7,4,8,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(7,4,9,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(7,4,10,1,0,'0-1',19,26,NULL,0,NULL,0);
INSERT INTO games VALUES(7,4,11,1,0,'1-0',25,15,NULL,0,NULL,0);
INSERT INTO games VALUES(7,5,1,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(7,5,2,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(7,5,3,1,0,'0-1',5,25,NULL,0,NULL,0);
INSERT INTO games VALUES(7,5,4,1,0,'0-1',17,25,NULL,0,NULL,0);
INSERT INTO games VALUES(7,5,5,1,0,'0-1',9,26,NULL,0,NULL,0);
INSERT INTO games VALUES(7,5,6,1,0,'0-1',18,26,NULL,0,NULL,0);
INSERT INTO games VALUES(7,5,7,1,0,'0-1',3,25,NULL,0,NULL,0);
INSERT INTO games VALUES(7,5,8,1,0,'0-1',19,25,NULL,0,NULL,0);
INSERT INTO games VALUES(7,5,9,1,0,'1-0',31,7,NULL,0,NULL,0);
INSERT INTO games VALUES(7,5,10,1,0,'0-1',11,26,NULL,0,NULL,0);
INSERT INTO games VALUES(7,5,11,1,0,'1-0',27,5,NULL,0,NULL,0);
INSERT INTO games VALUES(8,1,1,1,0,'0-1',76,82,NULL,0,NULL,0);
INSERT INTO games VALUES(8,1,2,1,0,'1-0',85,31,NULL,0,NULL,0);
INSERT INTO games VALUES(8,1,3,1,0,'1-0',84,78,NULL,0,NULL,0);
INSERT INTO games VALUES(8,2,1,1,0,'1-0',82,48,NULL,0,NULL,0);
INSERT INTO games VALUES(8,2,2,1,0,'1-0',82,74,NULL,0,NULL,0);
INSERT INTO games VALUES(8,2,3,1,0,'0-1',55,82,NULL,0,NULL,0);
INSERT INTO games VALUES(8,3,1,1,0,'0-1',73,83,NULL,0,NULL,0);
INSERT INTO games VALUES(8,3,2,1,0,'1-0',83,49,NULL,0,NULL,0);
INSERT INTO games VALUES(8,3,3,1,0,'1-0',83,40,NULL,0,NULL,0);
INSERT INTO games VALUES(8,4,1,1,0,'1-0',82,72,NULL,0,NULL,0);
INSERT INTO games VALUES(8,4,2,1,0,'0-1',35,82,NULL,0,NULL,0);
INSERT INTO games VALUES(8,4,3,1,0,'1/2-1/2',81,81,NULL,0,NULL,0);
INSERT INTO games VALUES(8,5,1,1,0,'0-1',61,82,NULL,0,NULL,0);
INSERT INTO games VALUES(8,5,2,1,0,'0-1',50,82,NULL,0,NULL,0);
INSERT INTO games VALUES(8,5,3,1,0,'1-0',82,73,NULL,0,NULL,0);
INSERT INTO games VALUES(9,1,1,1,0,'0-1',21,27,NULL,0,NULL,0);
INSERT INTO games VALUES(9,1,2,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(9,1,2,2,1,'1-0',25,23,NULL,0,NULL,0);
INSERT INTO games VALUES(9,1,3,1,0,'1-0',26,22,NULL,0,NULL,0);
INSERT INTO games VALUES(9,1,4,1,0,'1-0',29,19,NULL,0,NULL,0);
INSERT INTO games VALUES(9,2,1,1,0,'1-0',26,22,NULL,0,NULL,0);
INSERT INTO games VALUES(9,2,2,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(9,2,2,2,1,'1-0',31,17,NULL,0,NULL,0);
INSERT INTO games VALUES(9,2,3,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(9,2,3,2,1,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(9,2,4,1,0,'1-0',34,14,NULL,0,NULL,0);
INSERT INTO games VALUES(9,3,1,1,0,'1-0',26,22,NULL,0,NULL,0);
INSERT INTO games VALUES(9,3,2,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(9,3,2,2,1,'0-1',22,26,NULL,0,NULL,0);
INSERT INTO games VALUES(9,4,1,1,0,'1-0',34,14,NULL,0,NULL,0);
INSERT INTO games VALUES(10,1,1,1,0,'1-0',35,13,NULL,0,NULL,0);
INSERT INTO games VALUES(10,1,2,1,0,'0-1',22,26,NULL,0,NULL,0);
INSERT INTO games VALUES(10,1,3,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(10,1,4,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(10,1,5,1,0,'1-0',31,17,NULL,0,NULL,0);
INSERT INTO games VALUES(10,1,6,1,0,'0-1',16,32,NULL,0,NULL,0);
INSERT INTO games VALUES(10,1,7,1,0,'1-0',26,22,NULL,0,NULL,0);
INSERT INTO games VALUES(10,1,8,1,0,'1-0',26,22,NULL,0,NULL,0);
INSERT INTO games VALUES(10,2,1,1,0,'0-1',21,27,NULL,0,NULL,0);
INSERT INTO games VALUES(10,2,2,1,0,'0-1',21,27,NULL,0,NULL,0);
INSERT INTO games VALUES(10,2,3,1,0,'0-1',18,30,NULL,0,NULL,0);
INSERT INTO games VALUES(10,2,4,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(10,2,5,1,0,'1-0',33,15,NULL,0,NULL,0);
INSERT INTO games VALUES(10,2,6,1,0,'0-1',14,34,NULL,0,NULL,0);
INSERT INTO games VALUES(10,2,7,1,0,'1-0',29,19,NULL,0,NULL,0);
INSERT INTO games VALUES(10,2,8,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(10,3,1,1,0,'1-0',27,21,NULL,0,NULL,0);
INSERT INTO games VALUES(10,3,2,1,0,'0-1',19,29,NULL,0,NULL,0);
INSERT INTO games VALUES(10,3,3,1,0,'0-1',19,29,NULL,0,NULL,0);
INSERT INTO games VALUES(10,3,4,1,0,'1-0',31,17,NULL,0,NULL,0);
INSERT INTO games VALUES(10,3,5,1,0,'1-0',26,22,NULL,0,NULL,0);
INSERT INTO games VALUES(10,3,6,1,0,'0-1',14,34,NULL,0,NULL,0);
INSERT INTO games VALUES(10,3,7,1,0,'1-0',32,16,NULL,0,NULL,0);
INSERT INTO games VALUES(10,3,8,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(10,4,1,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(10,4,2,1,0,'0-1',17,31,NULL,0,NULL,0);
INSERT INTO games VALUES(10,4,3,1,0,'1-0',28,20,NULL,0,NULL,0);
INSERT INTO games VALUES(10,4,4,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(10,4,5,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(10,4,6,1,0,'0-1',14,34,NULL,0,NULL,0);
INSERT INTO games VALUES(10,4,7,1,0,'1-0',26,22,NULL,0,NULL,0);
INSERT INTO games VALUES(10,4,8,1,0,'1-0',28,20,NULL,0,NULL,0);
INSERT INTO games VALUES(10,5,1,1,0,'1-0',30,18,NULL,0,NULL,0);
INSERT INTO games VALUES(10,5,2,1,0,'0-1',19,29,NULL,0,NULL,0);
INSERT INTO games VALUES(10,5,3,1,0,'0-1',20,28,NULL,0,NULL,0);
INSERT INTO games VALUES(10,5,4,1,0,'1-0',33,15,NULL,0,NULL,0);
INSERT INTO games VALUES(10,5,5,1,0,'0-1',22,26,NULL,0,NULL,0);
INSERT INTO games VALUES(10,5,6,1,0,'0-1',14,34,NULL,0,NULL,0);
INSERT INTO games VALUES(10,5,7,1,0,'0-1',17,31,NULL,0,NULL,0);
INSERT INTO games VALUES(10,5,8,1,0,'1-0',30,18,NULL,0,NULL,0);
INSERT INTO games VALUES(11,1,1,1,0,'0-1',16,25,NULL,0,NULL,0);
INSERT INTO games VALUES(11,1,2,1,0,'1-0',27,21,NULL,0,NULL,0);
INSERT INTO games VALUES(11,1,3,1,0,'1-0',25,18,NULL,0,NULL,0);
INSERT INTO games VALUES(11,1,4,1,0,'0-1',5,25,NULL,0,NULL,0);
INSERT INTO games VALUES(11,1,5,1,0,'1-0',27,16,NULL,0,NULL,0);
INSERT INTO games VALUES(11,1,6,1,0,'0-1',22,26,NULL,0,NULL,0);
INSERT INTO games VALUES(11,1,7,1,0,'1-0',25,20,NULL,0,NULL,0);
INSERT INTO games VALUES(11,1,8,1,0,'0-1',20,25,NULL,0,NULL,0);
INSERT INTO games VALUES(11,1,9,1,0,'1-0',27,11,NULL,0,NULL,0);
INSERT INTO games VALUES(11,1,10,1,0,'0-1',16,25,NULL,0,NULL,0);
INSERT INTO games VALUES(11,1,11,1,0,'0-1',8,25,NULL,0,NULL,0);
INSERT INTO games VALUES(11,2,1,1,0,'1-0',25,20,NULL,0,NULL,0);
INSERT INTO games VALUES(11,2,2,1,0,'0-1',15,26,NULL,0,NULL,0);
INSERT INTO games VALUES(11,2,3,1,0,'0-1',8,26,NULL,0,NULL,0);
INSERT INTO games VALUES(11,2,4,1,0,'1-0',27,10,NULL,0,NULL,0);
INSERT INTO games VALUES(11,2,5,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(11,2,6,1,0,'0-1',14,25,NULL,0,NULL,0);
INSERT INTO games VALUES(11,2,7,1,0,'0-1',17,25,NULL,0,NULL,0);
INSERT INTO games VALUES(11,2,8,1,0,'1-0',25,23,NULL,0,NULL,0);
INSERT INTO games VALUES(11,2,9,1,0,'0-1',21,27,NULL,0,NULL,0);
INSERT INTO games VALUES(11,2,10,1,0,'1-0',26,20,NULL,0,NULL,0);
INSERT INTO games VALUES(11,2,11,1,0,'0-1',7,28,NULL,0,NULL,0);
INSERT INTO games VALUES(11,3,1,1,0,'1-0',25,19,NULL,0,NULL,0);
INSERT INTO games VALUES(11,3,2,1,0,'1-0',26,15,NULL,0,NULL,0);
INSERT INTO games VALUES(11,3,3,1,0,'0-1',0,26,NULL,0,NULL,0);
INSERT INTO games VALUES(11,3,4,1,0,'0-1',4,26,NULL,0,NULL,0);
INSERT INTO games VALUES(11,3,5,1,0,'0-1',3,26,NULL,0,NULL,0);
INSERT INTO games VALUES(11,3,6,1,0,'1-0',27,21,NULL,0,NULL,0);
INSERT INTO games VALUES(11,3,7,1,0,'1-0',26,18,NULL,0,NULL,0);
INSERT INTO games VALUES(11,3,8,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(11,3,9,1,0,'1-0',27,14,NULL,0,NULL,0);
INSERT INTO games VALUES(11,3,10,1,0,'0-1',9,29,NULL,0,NULL,0);
INSERT INTO games VALUES(11,3,11,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(11,4,1,1,0,'1-0',27,14,NULL,0,NULL,0);
INSERT INTO games VALUES(11,4,2,1,0,'1-0',25,19,NULL,0,NULL,0);
INSERT INTO games VALUES(11,4,3,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(11,4,4,1,0,'0-1',20,25,NULL,0,NULL,0);
INSERT INTO games VALUES(11,4,5,1,0,'0-1',12,26,NULL,0,NULL,0);
INSERT INTO games VALUES(11,4,6,1,0,'1-0',25,15,NULL,0,NULL,0);
INSERT INTO games VALUES(11,4,7,1,0,'0-1',21,27,NULL,0,NULL,0);
INSERT INTO games VALUES(11,4,8,1,0,'0-1',9,25,NULL,0,NULL,0);
INSERT INTO games VALUES(11,4,9,1,0,'0-1',10,25,NULL,0,NULL,0);
INSERT INTO games VALUES(11,4,10,1,0,'1-0',26,19,NULL,0,NULL,0);
INSERT INTO games VALUES(11,4,11,1,0,'1-0',27,21,NULL,0,NULL,0);
INSERT INTO games VALUES(11,5,1,1,0,'0-1',21,26,NULL,0,NULL,0);
INSERT INTO games VALUES(11,5,2,1,0,'0-1',5,26,NULL,0,NULL,0);
INSERT INTO games VALUES(11,5,3,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(11,5,4,1,0,'0-1',18,30,NULL,0,NULL,0);
INSERT INTO games VALUES(11,5,5,1,0,'0-1',18,26,NULL,0,NULL,0);
INSERT INTO games VALUES(11,5,6,1,0,'1-0',26,22,NULL,0,NULL,0);
INSERT INTO games VALUES(11,5,7,1,0,'0-1',13,25,NULL,0,NULL,0);
INSERT INTO games VALUES(11,5,8,1,0,'0-1',11,26,NULL,0,NULL,0);
INSERT INTO games VALUES(11,5,9,1,0,'0-1',19,26,NULL,0,NULL,0);
INSERT INTO games VALUES(11,5,10,1,0,'0-1',6,26,NULL,0,NULL,0);
INSERT INTO games VALUES(11,5,11,1,0,'0-1',15,25,NULL,0,NULL,0);
INSERT INTO games VALUES(12,1,1,1,0,'0-1',70,82,NULL,0,NULL,0);
INSERT INTO games VALUES(12,1,2,1,0,'1-0',83,70,NULL,0,NULL,0);
INSERT INTO games VALUES(12,1,3,1,0,'1/2-1/2',81,81,NULL,0,NULL,0);
INSERT INTO games VALUES(12,2,1,1,0,'1-0',84,78,NULL,0,NULL,0);
INSERT INTO games VALUES(12,2,2,1,0,'0-1',58,82,NULL,0,NULL,0);
INSERT INTO games VALUES(12,2,3,1,0,'0-1',80,82,NULL,0,NULL,0);
INSERT INTO games VALUES(12,3,1,1,0,'0-1',76,86,NULL,0,NULL,0);
INSERT INTO games VALUES(12,3,2,1,0,'1-0',82,55,NULL,0,NULL,0);
INSERT INTO games VALUES(12,3,3,1,0,'0-1',71,82,NULL,0,NULL,0);
INSERT INTO games VALUES(12,4,1,1,0,'1-0',83,61,NULL,0,NULL,0);
INSERT INTO games VALUES(12,4,2,1,0,'1-0',82,67,NULL,0,NULL,0);
INSERT INTO games VALUES(12,4,3,1,0,'1-0',82,64,NULL,0,NULL,0);
INSERT INTO games VALUES(12,5,1,1,0,'0-1',74,82,NULL,0,NULL,0);
INSERT INTO games VALUES(12,5,2,1,0,'1/2-1/2',81,81,NULL,0,NULL,0);
INSERT INTO games VALUES(12,5,3,1,0,'0-1',74,83,NULL,0,NULL,0);
INSERT INTO games VALUES(13,1,1,1,0,'0-1',19,29,NULL,0,NULL,0);
INSERT INTO games VALUES(13,1,2,1,0,'1-0',28,20,NULL,0,NULL,0);
INSERT INTO games VALUES(13,1,3,1,0,'0-1',16,32,NULL,0,NULL,0);
INSERT INTO games VALUES(13,1,4,1,0,'0-1',16,32,NULL,0,NULL,0);
INSERT INTO games VALUES(13,2,1,1,0,'0-1',19,29,NULL,0,NULL,0);
INSERT INTO games VALUES(13,2,2,1,0,'0-1',18,30,NULL,0,NULL,0);
INSERT INTO games VALUES(13,2,3,1,0,'0-1',18,30,NULL,0,NULL,0);
INSERT INTO games VALUES(13,2,4,1,0,'0-1',20,28,NULL,0,NULL,0);
INSERT INTO games VALUES(13,3,1,1,0,'0-1',21,27,NULL,0,NULL,0);
INSERT INTO games VALUES(13,3,2,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(13,4,1,1,0,'0-1',18,30,NULL,0,NULL,0);
INSERT INTO games VALUES(14,1,1,1,0,'1-0',29,19,NULL,0,NULL,0);
INSERT INTO games VALUES(14,1,2,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(14,1,3,1,0,'1-0',30,18,NULL,0,NULL,0);
INSERT INTO games VALUES(14,1,4,1,0,'0-1',10,38,NULL,0,NULL,0);
INSERT INTO games VALUES(14,1,5,1,0,'1-0',32,16,NULL,0,NULL,0);
INSERT INTO games VALUES(14,1,6,1,0,'1-0',26,22,NULL,0,NULL,0);
INSERT INTO games VALUES(14,1,7,1,0,'1-0',30,18,NULL,0,NULL,0);
INSERT INTO games VALUES(14,1,8,1,0,'1-0',26,22,NULL,0,NULL,0);
INSERT INTO games VALUES(14,2,1,1,0,'0-1',22,26,NULL,0,NULL,0);
INSERT INTO games VALUES(14,2,2,1,0,'1-0',31,17,NULL,0,NULL,0);
INSERT INTO games VALUES(14,2,3,1,0,'0-1',17,31,NULL,0,NULL,0);
INSERT INTO games VALUES(14,2,4,1,0,'0-1',22,26,NULL,0,NULL,0);
INSERT INTO games VALUES(14,2,5,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(14,2,6,1,0,'1-0',26,22,NULL,0,NULL,0);
INSERT INTO games VALUES(14,2,7,1,0,'1-0',28,20,NULL,0,NULL,0);
INSERT INTO games VALUES(14,2,8,1,0,'1-0',37,11,NULL,0,NULL,0);
INSERT INTO games VALUES(14,3,1,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(14,3,2,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(14,3,3,1,0,'0-1',22,26,NULL,0,NULL,0);
INSERT INTO games VALUES(14,3,4,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(14,3,5,1,0,'0-1',19,29,NULL,0,NULL,0);
INSERT INTO games VALUES(14,3,6,1,0,'1-0',29,19,NULL,0,NULL,0);
INSERT INTO games VALUES(14,3,7,1,0,'0-1',22,26,NULL,0,NULL,0);
INSERT INTO games VALUES(14,3,8,1,0,'0-1',21,27,NULL,0,NULL,0);
INSERT INTO games VALUES(14,4,1,1,0,'1-0',32,16,NULL,0,NULL,0);
INSERT INTO games VALUES(14,4,2,1,0,'0-1',19,29,NULL,0,NULL,0);
INSERT INTO games VALUES(14,4,3,1,0,'0-1',13,35,NULL,0,NULL,0);
INSERT INTO games VALUES(14,4,4,1,0,'0-1',16,32,NULL,0,NULL,0);
INSERT INTO games VALUES(14,4,5,1,0,'1-0',29,19,NULL,0,NULL,0);
INSERT INTO games VALUES(14,4,6,1,0,'0-1',22,26,NULL,0,NULL,0);
INSERT INTO games VALUES(14,4,7,1,0,'1-0',25,23,NULL,0,NULL,0);
INSERT INTO games VALUES(14,4,8,1,0,'1-0',28,20,NULL,0,NULL,0);
INSERT INTO games VALUES(14,5,1,1,0,'1-0',26,22,NULL,0,NULL,0);
INSERT INTO games VALUES(14,5,2,1,0,'1-0',26,22,NULL,0,NULL,0);
INSERT INTO games VALUES(14,5,3,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(14,5,4,1,0,'1-0',28,20,NULL,0,NULL,0);
INSERT INTO games VALUES(14,5,5,1,0,'1-0',29,19,NULL,0,NULL,0);
INSERT INTO games VALUES(14,5,6,1,0,'1/2-1/2',24,24,NULL,0,NULL,0);
INSERT INTO games VALUES(14,5,7,1,0,'1-0',28,20,NULL,0,NULL,0);
INSERT INTO games VALUES(14,5,8,1,0,'1-0',25,23,NULL,0,NULL,0);
INSERT INTO games VALUES(15,1,1,1,0,'0-1',18,25,NULL,0,NULL,0);
INSERT INTO games VALUES(15,1,2,1,0,'1-0',27,5,NULL,0,NULL,0);
INSERT INTO games VALUES(15,1,3,1,0,'0-1',22,25,NULL,0,NULL,0);
INSERT INTO games VALUES(15,1,4,1,0,'1-0',26,11,NULL,0,NULL,0);
INSERT INTO games VALUES(15,1,5,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(15,1,6,1,0,'1-0',28,15,NULL,0,NULL,0);
INSERT INTO games VALUES(15,1,7,1,0,'0-1',20,25,NULL,0,NULL,0);
INSERT INTO games VALUES(15,1,8,1,0,'1-0',26,13,NULL,0,NULL,0);
INSERT INTO games VALUES(15,1,9,1,0,'0-1',13,25,NULL,0,NULL,0);
INSERT INTO games VALUES(15,1,10,1,0,'1-0',26,12,NULL,0,NULL,0);
INSERT INTO games VALUES(15,1,11,1,0,'1-0',25,18,NULL,0,NULL,0);
INSERT INTO games VALUES(15,2,1,1,0,'1-0',25,13,NULL,0,NULL,0);
INSERT INTO games VALUES(15,2,2,1,0,'0-1',18,25,NULL,0,NULL,0);
INSERT INTO games VALUES(15,2,3,1,0,'1-0',25,23,NULL,0,NULL,0);
INSERT INTO games VALUES(15,2,4,1,0,'1-0',29,19,NULL,0,NULL,0);
INSERT INTO games VALUES(15,2,5,1,0,'0-1',4,27,NULL,0,NULL,0);
INSERT INTO games VALUES(15,2,6,1,0,'1-0',26,22,NULL,0,NULL,0);
INSERT INTO games VALUES(15,2,7,1,0,'0-1',21,25,NULL,0,NULL,0);
INSERT INTO games VALUES(15,2,8,1,0,'1-0',25,23,NULL,0,NULL,0);
INSERT INTO games VALUES(15,2,9,1,0,'1-0',27,6,NULL,0,NULL,0);
INSERT INTO games VALUES(15,2,10,1,0,'0-1',23,25,NULL,0,NULL,0);
INSERT INTO games VALUES(15,2,11,1,0,'1-0',26,13,NULL,0,NULL,0);
INSERT INTO games VALUES(15,3,6,1,0,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(15,3,7,1,0,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(15,3,8,1,0,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(15,3,9,1,0,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(15,3,10,1,0,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(15,3,11,1,0,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(15,3,1,1,0,'0-1',18,25,NULL,0,NULL,0);
INSERT INTO games VALUES(15,3,2,1,0,'0-1',16,25,NULL,0,NULL,0);
INSERT INTO games VALUES(15,3,3,1,0,'0-1',13,25,NULL,0,NULL,0);
INSERT INTO games VALUES(15,3,4,1,0,'0-1',16,27,NULL,0,NULL,0);
INSERT INTO games VALUES(15,3,5,1,0,'0-1',11,26,NULL,0,NULL,0);
INSERT INTO games VALUES(16,1,2,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,1,2,2,1,'+-',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,1,3,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,1,3,2,1,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,2,1,1,0,'1/2-1/2',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,2,1,2,1,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,2,2,1,0,'+-',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,2,2,2,1,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,2,3,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,2,3,2,1,'0-1',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,3,1,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,3,1,2,1,'+-',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,3,2,1,0,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,3,2,2,1,'1-0',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,3,3,1,0,'0-1',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,3,3,2,1,'1/2-1/2',NULL,NULL,NULL,0,NULL,0);
INSERT INTO games VALUES(16,1,1,1,0,'0-1',NULL,NULL,NULL,0,'1-0',0);
INSERT INTO games VALUES(16,1,1,2,1,'1/2-1/2',NULL,NULL,NULL,0,NULL,0);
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
INSERT INTO records VALUES(12,1,1,1,3,1,'1. 32 65 2. 77 44 3. 66 91 4. 45 34 5. 79 34 6. 67 58 7. 79 72 8. 86 68 9. 78 85 10. 61 79 11. 53 41 12. 48 27 13. 72 51 14. 92 73 15. 45 37 16. 78 47 17. 87 92 18. 45 45 19. 89 23 20. 34 35 21. 89 15 22. 62 78 23. 89 66 24. 53 47 25. 26 93 26. 73 45 27. 49 57x 28. 61 45 29. 59 81 30. 86 92 31. 89 89 32. 98 72 33. 57 11 34. 47 63 35. 23 12 36. 33 46 37. 34 12 38. 57 21 39. 91 23 40. 64x 12 41. 67 68 42. 16 24 43. 82 37 44. 67 67 45. 56 84 46. 89 97 47. 49 89 48. 95 34 49. 68 34 50. 35 91 51. 45 14 52. 59 91 53. 34 34 54. 81 74 55. 46 89 56. 12 23 57. 12 34 58. 89 78 59. 45 23 60. 93 12 61. 57 89 62. 34 92 63. 12 23 64. 56 23 65. 91 34 66. 29 34 67. 23 12 68. 45 23 69. 45 34 70. 91 12 71. 57 91 72. 12 23 73. 89 34 74. 63 12 75. 67',NULL);
INSERT INTO records VALUES(12,1,2,1,4,5,'1. 98 98 2. 77 34 3. 55 89 4. 78 24 5. 92 35 6. 13 69 7. 79 67 8. 26 34 9. 12 67 10. 23 52 11. 31 67 12. 63 83x 13. 97 45 14. 52 71 15. 75 78 16. 56 47 17. 41 23 18. 95 62 19. 91 45 20. 62x 45 21. 12 93 22. 91 84 23. 86 33 24. 89 58 25. 14 73 26. 58 34 27. 26 61 28. 13 47 29. 73 45 30. 12 84 31. 81 17 32. 56 68 33. 56 96 34. 89 67 35. 96 91 36. 42 51 37. 89 34 38. 26 46 39. 92 14 40. 23 68 41. 67 82 42. 79 89 43. 12 56 44. 89 45 45. 78 92 46. 57 75 47. 25 45 48. 92 34 49. 89 34 50. 67 67 51. 67 12 52. 23 78 53. 47 67 54. 45 89 55. 91 89 56. 71 57 57. 78 93 58. 23 79 59. 13 56 60. 89 12 61. 89 67 62. 93 89 63. 12 12 64. 23 92 65. 57 78 66. 67 89 67. 67 78 68. 56 34 69. 91 67 70. 12 91 71. 79 46 72. 91 67 73. 67 56 74. 12 91 75. 78 67 76. 12 45 77. 89 56 78. 89 79 79. 91 67 80. 91',NULL);
INSERT INTO records VALUES(12,1,3,1,6,2,'1. 43 76 2. 99 89 3. 23 44 4. 91 56 5. 49 45 6. 67 56 7. 91 24 8. 38 12 9. 52 12 10. 91 96 11. 45 91 12. 45 84 13. 91x 59 14. 85 92 15. 12 29 16. 69 83 17. 46 39 18. 77 23 19. 82 71 20. 26 78 21. 35 36 22. 56 96 23. 34 83 24. 56 23 25. 41 23 26. 45 46 27. 18 45 28. 84 23 29. 59 89 30. 67 78 31. 26 38 32. 46 78 33. 89 45 34. 57 58 35. 56 34 36. 36 78 37. 34 68 38. 63 85x 39. 34 34 40. 49 89 41. 89 78 42. 24 89 43. 89 97 44. 23 56 45. 35 91 46. 23 23 47. 97 68 48. 16 67 49. 49 23 50. 78 79 51. 89 56 52. 89 91 53. 62 78 54. 23 47 55. 37 91 56. 12 35 57. 89 34 58. 79 23 59. 45 67 60. 89 67 61. 23 56 62. 67 79 63. 97 56 64. 91 91 65. 78 83 66. 89 34 67. 45 56 68. 35 34 69. 45 49 70. 67 78 71. 91 91 72. 78 23 73. 89 45 74. 34 61 75. 78 78 76. 45 56 77. 89 34 78. 91 45 79. 91 91 80. 12 56 81. 24 91 82. 45 68 83. 23 78 84. 12 85 85. 35 56 86. 34 67 87. 12 89 88. 24 78 89. 47 89 90. 67 67 91. 45 78 92. 23 92 93. 78 89 94. 34 91 95. 45 91 96. 89',NULL);
INSERT INTO records VALUES(12,2,1,1,1,2,'1. 21 32 2. 44 66 3. 34 67 4. 58 56x 5. 56 92 6. 83 56 7. 25 37 8. 72 16 9. 49 63 10. 81 58 11. 89 28 12. 45 56 13. 34 94 14. 89 56 15. 79 91 16. 46 78 17. 89 37 18. 45 23 19. 78 56 20. 27 23 21. 89 91 22. 95x 87 23. 89 23 24. 15 89 25. 93 89 26. 78 45 27. 51 96 28. 56 74 29. 78 25 30. 16 68 31. 45 92 32. 58 91 33. 56 35 34. 23 18 35. 23 49 36. 81 45 37. 71 91 38. 12 84 39. 46 89 40. 95 45 41. 23 12 42. 12 68 43. 39 45 44. 34 73 45. 91 78 46. 12 82 47. 78 67 48. 46 78 49. 34 89 50. 26 28 51. 78 23 52. 59 37 53. 84 95 54. 47 46 55. 78 91 56. 45 34 57. 92 34 58. 13 69 59. 91 46 60. 89 81 61. 78 67 62. 24 89 63. 56 71 64. 89 45 65. 36 93 66. 45 89 67. 91 67 68. 45 91 69. 13 78 70. 58 91 71. 34 89 72. 45 91 73. 24 78 74. 56 12 75. 91 12 76. 34 89 77. 89 91 78. 45 23 79. 89 23 80. 56 34 81. 91 45 82. 91 34 83. 45 45 84. 56',NULL);
INSERT INTO records VALUES(12,2,2,1,5,6,'1. 54 33 2. 99 67 3. 67 57 4. 91 68 5. 67 67 6. 57 46 7. 13 74 8. 57 26 9. 27x 95 10. 23 36 11. 14 51 12. 58 34 13. 68 18 14. 12 12 15. 67 56 16. 73 64 17. 57 43 18. 56 35 19. 28 58 20. 71 45 21. 56 13 22. 37 12 23. 63 69 24. 84 57 25. 79 96 26. 23 34 27. 35 47 28. 23 56 29. 89 83 30. 16 14 31. 49 92 32. 79 26 33. 52 12 34. 67 62 35. 97 36 36. 15 83 37. 47 59 38. 45 69 39. 83 49 40. 67 82 41. 89 45 42. 67 57 43. 74 14 44. 93 56 45. 91 45 46. 37 35 47. 34 34 48. 89 89 49. 91 27 50. 13 34 51. 45 99 52. 91 91x 53. 79 12 54. 78 23 55. 23 61 56. 23 57 57. 36 89 58. 34 48 59. 91 89 60. 81 68 61. 47 67 62. 89 23 63. 78 92 64. 55 89 65. 61 23 66. 93 37 67. 23 46 68. 34 91',NULL);
INSERT INTO records VALUES(12,2,3,1,3,4,'1. 21 32 2. 11 99 3. 12 66 4. 12 91 5. 47 56 6. 71 56 7. 51 24x 8. 28 71 9. 15 37 10. 92 78 11. 57 58 12. 12 78 13. 85 96 14. 26 16 15. 67 79 16. 13 12 17. 59 92 18. 56 25 19. 36 91 20. 56 83 21. 64 14 22. 77 12 23. 85 54 24. 98 78 25. 13 56 26. 89 78 27. 26 13 28. 12 65 29. 92 56 30. 58 48 31. 89 56 32. 56 94 33. 37 13 34. 12 91 35. 34 82 36. 91 78 37. 12 89 38. 71 78 39. 91 69 40. 89 38 41. 63 67 42. 79 93 43. 12 67 44. 67 71 45. 25 23 46. 93 45 47. 57 83 48. 89 45 49. 56 92 50. 24 78 51. 91x 58 52. 91 67 53. 79 81 54. 67 78 55. 34 89 56. 89 92 57. 67 23 58. 14 56 59. 79 89 60. 89 91 61. 78 67 62. 34 23 63. 89 91 64. 23 78 65. 89 34 66. 12 45 67. 23 56 68. 34 34 69. 95 89 70. 34 45 71. 91 23',NULL);
INSERT INTO records VALUES(12,3,1,1,4,1,'1. 19 54 2. 66 67 3. 91 79 4. 36x 46 5. 59 79 6. 34 14 7. 56 26 8. 79 79 9. 28 48 10. 78 45 11. 56 12 12. 56 12 13. 78 79 14. 36 39 15. 78 45 16. 56 92 17. 78 59 18. 48 56 19. 79 84x 20. 38 94 21. 78 12 22. 34 28 23. 88 75 24. 35 48 25. 34 59 26. 18 56 27. 56 56 28. 81 71 29. 28 94 30. 93 16 31. 12 12 32. 36 91 33. 91 28 34. 63 49 35. 57 45 36. 81 83 37. 91 51 38. 56 73 39. 91 23 40. 89 95 41. 68 81 42. 56 89 43. 29 92 44. 68 91 45. 34 35 46. 34 45 47. 76 89 48. 78 91 49. 92 34 50. 91 58 51. 83 45 52. 23 25 53. 34 57 54. 91 89 55. 34 23 56. 89 34 57. 91 91 58. 67 56 59. 78 34 60. 89 71 61. 91 47',NULL);
INSERT INTO records VALUES(12,3,2,1,6,3,'1. 54 33 2. 88 89 3. 12 45 4. 79 58 5. 46 71 6. 26 82 7. 52 18 8. 74 67 9. 65 59 10. 48 13 11. 39 25 12. 98 46 13. 23 83x 14. 68 96 15. 51x 34 16. 73 59 17. 92 63 18. 85 46 19. 11 76 20. 12 78 21. 89 56 22. 45 23 23. 89 45 24. 68 56 25. 94 35 26. 67 94 27. 71 34 28. 91 84 29. 91 89 30. 45 92 31. 59 56 32. 78 23 33. 67 34 34. 78 91 35. 91 47 36. 56 56 37. 67 63 38. 78 45 39. 24 67 40. 56 23 41. 16 34 42. 85',NULL);
INSERT INTO records VALUES(12,3,3,1,2,5,'1. 98 98 2. 77 78 3. 67 68 4. 46 47 5. 36 26 6. 89 23 7. 34 79 8. 26 53 9. 16 96 10. 12 24 11. 37 78 12. 12 23 13. 67 35 14. 83x 86 15. 35 58 16. 89 11 17. 48 13 18. 89 93 19. 45 72 20. 23 69 21. 77 67 22. 23 71 23. 81 45 24. 38 67 25. 78 59 26. 81 45 27. 23 71 28. 99 85 29. 61 13 30. 67 45 31. 92 12 32. 71 58 33. 82 56 34. 48 89 35. 12 89 36. 12 79 37. 36 89 38. 25 93 39. 47 78 40. 71 91 41. 78 23 42. 59 89 43. 61 91 44. 35 61 45. 85 12 46. 23 67 47. 56 56 48. 56 67 49. 78 79 50. 97 67 51. 23 91 52. 89 12 53. 91 45 54. 35 56 55. 78 45 56. 89 91 57. 89 12 58. 34 89 59. 92 67 60. 47 91 61. 69 78 62. 56 89 63. 78 56 64. 45 91 65. 67 56 66. 89 78 67. 92 67 68. 67 78 69. 79 67 70. 91 78 71. 89 23 72. 78 13 73. 56 82 74. 23 23 75. 89 91',NULL);
INSERT INTO records VALUES(12,4,1,1,1,5,'1. 21 43 2. 66 88 3. 35 77 4. 69 89 5. 89 12 6. 67 93 7. 59 13 8. 14 38 9. 69 69 10. 67 67 11. 42 57 12. 21 56 13. 39 83 14. 52 41 15. 89 35 16. 56 34 17. 89 76 18. 24 82 19. 34 78 20. 71 78 21. 56 58 22. 13 83x 23. 89 78 24. 64 14 25. 49 45 26. 56 35 27. 68 45 28. 91 82 29. 45 89 30. 91 97 31. 45 91 32. 58 78 33. 78 51 34. 45 35 35. 23 78 36. 69 46 37. 67 78 38. 91 57 39. 78 56 40. 86 34 41. 56 82 42. 78 89 43. 89 34 44. 23 78 45. 67 12 46. 12 47 47. 78 29 48. 56 45 49. 92 12 50. 89 89 51. 89 45 52. 67 89 53. 92 59 54. 78 79 55. 91x',NULL);
INSERT INTO records VALUES(12,4,2,1,3,2,'1. 65 98 2. 33 91 3. 91 56 4. 13 25 5. 71 15 6. 36 82 7. 93 61 8. 57 48 9. 17 58 10. 29 83 11. 12 69 12. 58 91 13. 24 91 14. 88 46 15. 76 34 16. 61 67 17. 24 92 18. 96 23 19. 79 54 20. 23 56 21. 34 23 22. 78 68 23. 17 67 24. 85 75 25. 36 94 26. 26 31 27. 23 23 28. 15 23 29. 49 59 30. 95 24 31. 23 73 32. 71 78 33. 13 61 34. 78 23 35. 59 86 36. 86x 33x 37. 46 57 38. 89 34 39. 12 79 40. 27 56 41. 58 23 42. 45 43 43. 69 45 44. 12 24 45. 67 23 46. 12 79 47. 25 57 48. 46 91 49. 67 45 50. 23 14 51. 12 84 52. 81 91 53. 98 12 54. 23 46 55. 91 39 56. 89 91 57. 12 45 58. 91 89 59. 59 91 60. 89 45 61. 23 34 62. 91 12 63. 12 25 64. 23 45 65. 56 54 66. 23 34 67. 12 72 68. 67 45 69. 24 45 70. 23 57 71. 77 56 72. 91 89 73. 91 89 74. 89 79 75. 45 45 76. 78 78 77. 67 34 78. 45 23 79. 78 94 80. 45 91 81. 91 56 82. 89 45 83. 89 23 84. 13 56',NULL);
INSERT INTO records VALUES(12,4,3,1,4,6,'1. 32 87 2. 22 54 3. 89 13 4. 79 12 5. 78 83 6. 93 72 7. 16 48 8. 79 63 9. 13 79 10. 78 38 11. 53 34 12. 24 54 13. 96 35 14. 56 34 15. 23 18 16. 67 12 17. 15 89 18. 12 34 19. 37 64 20. 93x 46 21. 51 52 22. 76 56 23. 14 82 24. 78 56 25. 36 12 26. 63 95 27. 43 56 28. 68 25 29. 45 56 30. 96 49 31. 82 45 32. 24 67 33. 91 59 34. 36 56 35. 89 83 36. 72 89 37. 52 19 38. 69 69 39. 81 98 40. 34 75 41. 89 67 42. 49 12 43. 98 91 44. 69 57 45. 91 25 46. 58 67 47. 91 56 48. 25 72 49. 11 67 50. 57 56 51. 77 91 52. 91 91 53. 46 68 54. 61 49 55. 23 45 56. 56 57 57. 12 91 58. 23 81 59. 37 56 60. 45 89 61. 84 73 62. 23 24 63. 92 78 64. 12 92 65. 34 13 66. 91 89 67. 45 89 68. 12 69 69. 89 89 70. 91 45 71. 68 45 72. 67 78 73. 72 89 74. 89 56 75. 58 95 76. 67 56 77. 45 91 78. 91 13',NULL);
INSERT INTO records VALUES(12,5,1,1,6,1,'1. 76 11 2. 78 23 3. 43 46 4. 23 68 5. 92 83 6. 58 73 7. 36 89 8. 49 96 9. 26 29 10. 66 79 11. 47 49 12. 36 55 13. 34 56 14. 24 11 15. 97 96 16. 11x 72 17. 78 34 18. 13 89 19. 82 41 20. 13 72 21. 78 81 22. 31 52 23. 78 34 24. 68 56 25. 59 79 26. 14 65 27. 47 91 28. 13 47 29. 72 35 30. 57 79 31. 36 91 32. 56 84x 33. 78 34 34. 88 68 35. 25 25 36. 99 35 37. 56 53 38. 23 93 39. 56 72 40. 78 56 41. 91 34 42. 89 42 43. 65 61 44. 91 24 45. 67 93 46. 91 23 47. 23 67 48. 89 91 49. 91 84 50. 12 91 51. 89 71 52. 35 35 53. 56 91 54. 91 89 55. 23 56 56. 78 67 57. 23 34 58. 35 48 59. 12 45 60. 67 91 61. 23 67 62. 12 56 63. 89 71 64. 12 91 65. 34 67 66. 23 56 67. 56 78 68. 23 78 69. 78 83 70. 67 91 71. 78 67 72. 23 89 73. 89 91',NULL);
INSERT INTO records VALUES(12,5,2,1,2,4,'1. 76 33 2. 54 99 3. 79 23 4. 78 23 5. 13 78 6. 34 92 7. 91 78 8. 47 23 9. 79 78 10. 45 23 11. 61 69 12. 51 23 13. 67 67 14. 82 12 15. 34 33 16. 89 47 17. 28 73x 18. 97 69 19. 45 54 20. 89 56 21. 89 26 22. 45 69 23. 68 97 24. 93 14 25. 51 82 26. 68 34 27. 78 89 28. 26 41 29. 78 71 30. 56 56 31. 68 94 32. 78 45 33. 23 78 34. 85x 91 35. 13 12 36. 23 45 37. 23 34 38. 12 45 39. 23 26 40. 67 34 41. 56 81 42. 67 45 43. 89 23 44. 93 89 45. 78 91 46. 91 91 47. 12 23 48. 23 69 49. 89 34 50. 78 45 51. 91 45 52. 89 89 53. 91 78',NULL);
INSERT INTO records VALUES(12,5,3,1,5,3,'1. 98 98 2. 91 22 3. 44 89 4. 91 67 5. 68 67 6. 89 93 7. 91 72 8. 67 57 9. 89 67 10. 27 18x 11. 49 46 12. 53 94 13. 38 78 14. 56 59 15. 25 12 16. 72 12 17. 96 12 18. 45 24 19. 78 85 20. 91 89 21. 12 58 22. 26 72 23. 78 96 24. 91 23 25. 47 81 26. 45 78 27. 15 91 28. 68 67 29. 91 23 30. 32 78 31. 24 49 32. 53 45 33. 69 78 34. 92 58 35. 73 78 36. 47 23 37. 12 68 38. 23 34 39. 91 45 40. 23 78 41. 91 92 42. 36 78 43. 12 56 44. 57 91 45. 23 81 46. 91 56 47. 71 91 48. 46 12 49. 45 89 50. 62 91 51. 35 12 52. 23 23 53. 59 68 54. 92 89 55. 56 67 56. 34 34 57. 34 23 58. 79 78 59. 23 91 60. 68 45 61. 34 34 62. 12 45 63. 67 78 64. 47 89 65. 71 91 66. 12 56 67. 56 56 68. 67 67 69. 67 89 70. 79 78 71. 93 12 72. 23 89 73. 34 23 74. 45 91 75. 12 67 76. 91 78 77. 45 34 78. 78 12 79. 23 45 80. 34 56 81. 45 89 82. 23 34 83. 34 45 84. 57 91 85. 78 23 86. 56 56 87. 67 67 88. 78 67 89. 12 91 90. 67 78 91. 12 23 92. 78 34 93. 23 89 94. 23 78 95. 45 91 96. 34 45 97. 34 56 98. 45 67 99. 56 34 100. 56 89 101. 45 91',NULL);
INSERT INTO records VALUES(13,1,1,1,4,12,'1. S1 N2 2. S3 N1 3. S4 N2 4. S5 N6 5. S3 N3 6. S2 N4 7. S2 N2 8. S5 N1 9. S1 N5 10. S4 N1 11. S1 N2 N6 12. S5 S1 N5 13. S3 N6 N4 N6 N3 14. S1 N5 N4 15. S6 S6 S3 N6 16. S2 N2 17. S4 N4 18. S5 N1 19. S1 N3 20. S2 N6 N4 21. S3 N5 22. S1 N6',NULL);
INSERT INTO records VALUES(13,1,2,1,3,1,'1. S4 N1 2. S5 N6 3. S4 N4 4. S2 N6 N3 5. S5 N1 6. S1 N6 N2 7. S5 N5 8. S2 N4 9. S3 N3 10. S5 N4 11. S4 S6 N3 12. S5 S1 N5 13. S2 N6 14. S2 N4 15. S6 S3 N5 16. S5 N1 17. S4 S5 N6 N2 18. S6',NULL);
INSERT INTO records VALUES(13,1,3,1,9,7,'1. S5 N3 N4 2. S2 S6 N1 N6 3. S5 S1 S3 N1 4. S4 N5 5. S2 N6 N4 N6 N1 6. S4 N3 7. S5 N6 N5 N2 8. S4 N4 N1 9. S5 S3 N3 10. S2 N6 11. S4 N5 12. S6 N1 13. S2 N6 14. S4 N5 15. S5 N1 16. S3 N2 17. S5 N5 18. S4 N6 19. S5 N4 20. S6',NULL);
INSERT INTO records VALUES(13,1,4,1,11,10,'1. S5 N1 2. S4 N1 3. S3 S5 S6 N2 4. S3 N3 5. S4 N4 6. S5 S1 N2 7. S5 N6 8. S3 S4 N5 9. S3 N6 N1 10. S2 N3 11. S1 N5 N6 N4 N6 N5 12. S3 N6 N2 13. S5 N1 14. S6 N4 15. S1 N2 16. S2 N4 17. S3 N5 18. S4 N2 19. S1 N3 20. S1 N5 21. S3 N4 22. S5 S4 N1 23. S5 N3 24. S6',NULL);
INSERT INTO records VALUES(13,2,1,1,12,8,'1. S1 N5 2. S1 N1 3. S5 N1 4. S3 N3 5. S5 N4 6. S4 N5 N1 7. S3 N6 8. S1 N2 9. S1 N3 10. S4 S2 N6 N5 11. S6 N4 12. S3 S6 S4 N6 13. S5 N4 14. S1 N2 15. S6',NULL);
INSERT INTO records VALUES(13,2,2,1,5,3,'1. S1 N3 N5 2. S1 N6 3. S6 N1 4. S2 N4 5. S6 S3 N4 6. S4 N2 7. S5 N4 N2 8. S1 N5 9. S5 N6 10. S4 N3 11. S6 N3 12. S4 N2 13. S5 S2 N6 N5 N3 14. S3 N6 N4 15. S1 N1 16. S5 N4 17. S4 S1 N3 18. S2 N5 19. S6 N4 20. S4 N3 21. S5 N1 22. S1 N4 23. S6',NULL);
INSERT INTO records VALUES(13,2,3,1,7,2,'1. S6 N4 2. S3 S4 N5 3. S6 N2 4. S5 N6 5. S4 N3 6. S5 S2 N5 N4 N2 7. S6 N6 8. S1 N4 9. S5 S3 N1 10. S1 N6 N2 11. S3 N5 12. S5 N3 13. S1 N6 14. S4 N1 15. S1 N2 16. S6 N5 17. S5 N4',NULL);
INSERT INTO records VALUES(13,2,4,1,6,10,'1. S3 S1 N1 2. S3 N6 3. S5 N2 4. S6 N6 N4 5. S5 N2 6. S1 N3 7. S1 N6 8. S5 N5 9. S2 N2 10. S5 S3 N6 11. S4 N1 12. S2 N3 13. S6 N6 N2 14. S3 N3 15. S5 N5 16. S6 S4 N1 17. S5 N2 18. S6 S1 N4 19. S1 N6 20. S2 N5 21. S4 N3 22. S3 N4 23. S6 N5 N1 24. S4 N6',NULL);
INSERT INTO records VALUES(13,3,1,1,8,3,'1. S1 N2 2. S4 N2 3. S5 N6 4. S2 N2 5. S4 N4 6. S3 N3 7. S3 N5 8. S2 N6 9. S1 N2 10. S6 N4 N6 11. S1 N5 N2 12. S2 N3 13. S3 N6 N2 14. S6 S5 N4 15. S6',NULL);
INSERT INTO records VALUES(13,3,2,1,10,2,'1. S6 N5 2. S4 N1 N4 3. S5 N3 4. S3 N2 5. S4 N1 6. S5 S6 N5 7. S2 N2 8. S6 S1 N4 9. S4 N1 10. S1 N5 N6 11. S4 N3 12. S5 N4 13. S4 N3 14. S1 N5 N1 15. S2 N2 16. S3 N3 17. S5 N6 18. S1 N4',NULL);
INSERT INTO records VALUES(13,4,1,1,2,3,'1. S1 N1 2. S4 N2 3. S3 N5 4. S2 N6 5. S2 N1 6. S5 N5 7. S4 N2 8. S5 N3 9. S6 N2 10. S3 N2 11. S5 S1 S3 N6 12. S1 N5 N1 13. S6 N4 14. S1 N3 15. S1 N2 16. S2 N4 17. S3 N1 18. S6 N3 19. S5 N5 20. S3 N2 21. S1 N6 22. S3 N1 23. S1 N3 24. S4 N1 25. S6 N3 26. S5',NULL);
INSERT INTO records VALUES(14,1,1,1,1,15,'1. S1 N4 N1 2. S6 N4 3. S5 N4 4. S6 S3 S3 N1 5. S5 N1 6. S5 N3 7. S6 N2 8. S4 N5 9. S3 N2 10. S6 S6 S1 N4 11. S2 N2 12. S3 N6 13. S1 N4 14. S2 N1 15. S4 N6 N1 16. S5 N3 17. S3 N6 N2 18. S1 N2 19. S4 N1 20. S3 N3 21. S6 N1 22. S4 N4 23. S6 S4',NULL);
INSERT INTO records VALUES(14,1,2,1,10,8,'1. S1 N4 N6 2. S5 N4 3. S2 S2 N6 N2 4. S6 N2 5. S5 N1 6. S4 N5 7. S1 N2 8. S5 S4 N6 N4 9. S5 N1 10. S2 N3 11. S6 N5 N5 12. S5 N1 13. S1 N2 14. S6 S6 S3 S4 N6 15. S3 N4 16. S6 S1 N2 17. S5 N4 18. S5',NULL);
INSERT INTO records VALUES(14,1,3,1,2,11,'1. S2 N2 2. S4 N2 3. S4 N1 4. S3 S3 N4 5. S6 N3 6. S1 N1 7. S3 N6 8. S5 N2 9. S2 N1 10. S6 N3 11. S3 N4 N6 N4 12. S3 N2 13. S2 N2 14. S1 N3 15. S6 S5 N3 16. S1 N4 17. S5 N4',NULL);
INSERT INTO records VALUES(14,1,4,1,16,12,'1. S1 N5 2. S3 S3 N6 3. S4 N2 4. S5 N2 5. S3 N3 6. S5 N5 N5 7. S3 N4 8. S4 N2 9. S4 N6 10. S6 N1 N3 11. S5 N6 12. S3 N4 N4 13. S5 N2 14. S4 N3 15. S6 N3 16. S1 N6 N6 N5 17. S2 N6 N5',NULL);
INSERT INTO records VALUES(14,1,5,1,4,14,'1. S4 S4 N4 N4 2. S1 N2 3. S3 S3 N1 4. S6 N4 5. S1 N4 6. S4 N3 7. S2 S3 N3 8. S2 N6 9. S1 N2 10. S6 S5 N3 11. S5 N2 12. S2 N1 13. S2 N5 14. S3 N2 15. S5 N5 16. S1 N1 17. S6 N2 18. S6 S4 N6 N1 19. S4 N1 20. S2 N3 21. S1 N6 N3 22. S2 N5 23. S2',NULL);
INSERT INTO records VALUES(14,1,6,1,5,13,'1. S1 N6 2. S6 N6 N5 3. S6 S3 S5 N5 4. S5 N6 N3 5. S4 N6 N2 6. S1 N6 N4 7. S6 N4 8. S6 S2 N6 N1 9. S5 N2 10. S3 N6 N5 11. S3 N5 12. S4 N3 13. S4 N6 14. S1 N3 15. S5 N4 16. S5',NULL);
INSERT INTO records VALUES(14,1,7,1,9,7,'1. S6 N3 2. S4 S6 S4 N2 3. S5 N6 4. S1 N2 5. S1 N2 6. S6 S3 N6 N5 7. S5 S5 N5 8. S2 N4 9. S5 N4 10. S4 S1 N1 11. S4 N4 12. S5 N6 13. S5 N3 14. S2 N5 N5 15. S3 N2 16. S6 N1 17. S3 N5 18. S6',NULL);
INSERT INTO records VALUES(14,1,8,1,3,6,'1. S5 N3 2. S4 S1 N3 3. S6 N6 4. S6 S4 N2 5. S5 S1 N4 6. S6 S1 N1 7. S5 N3 8. S2 N1 9. S3 N2 10. S2 N2 11. S1 N4 N5 12. S6 S3 N6 13. S3 N6 N4',NULL);
INSERT INTO records VALUES(14,2,1,1,4,1,'1. S5 N6 2. S6 N4 N3 N4 3. S3 N2 4. S2 N1 5. S2 N3 6. S3 N2 7. S5 N2 8. S1 N5 9. S2 N4 N4 10. S4 N4 11. S4 N2 12. S3 N6 13. S1 N3 N6 N5 14. S6 S5 N6 N1 15. S2 N2 16. S5 N6 N2 17. S2 N3 18. S6 N4 19. S6 S3 S5 N3 20. S6 S6 S4 N5 21. S4 N5',NULL);
INSERT INTO records VALUES(14,2,2,1,8,9,'1. S5 N2 2. S5 N2 3. S1 N6 4. S1 N3 5. S6 N5 6. S3 S6 S3 N6 7. S6 S1 N1 8. S5 N3 9. S4 N5 10. S5 N4 11. S3 N2 12. S2 N6 13. S6 S6 S2 N5 14. S4 N2 15. S5 N5 16. S1 N3 17. S5 N6 18. S4',NULL);
INSERT INTO records VALUES(14,2,3,1,5,2,'1. S4 S2 N2 2. S4 N4 3. S1 N4 4. S4 N2 5. S3 N3 6. S4 N6 7. S5 N2 8. S3 N6 N5 9. S1 N5 10. S2 S4 N6 11. S2 N6 N1 12. S5 N5 13. S3 S6 N4 14. S5 N1 15. S4 N2 16. S3 N5 17. S4 N4 18. S4 N2 19. S5 N3 20. S6 N4 21. S5 N3',NULL);
INSERT INTO records VALUES(14,2,4,1,12,3,'1. S2 N4 N6 2. S1 N1 3. S2 N2 4. S6 N6 N4 5. S4 N6 N4 6. S6 S4 N5 7. S3 N5 8. S5 N1 9. S6 S6 S3 N1 10. S4 N5 11. S1 N6 12. S4 N3 13. S2 N5 14. S2 N4 15. S4 N3 16. S4 N6 17. S5 N3 18. S5 N6 N1 19. S6 S6',NULL);
INSERT INTO records VALUES(14,2,5,1,13,11,'1. S1 N4 N2 2. S5 N5 3. S1 N5 4. S1 N4 5. S5 N6 6. S6 N3 7. S4 N5 8. S6 S6 S5 N3 9. S2 N6 10. S1 N2 11. S4 N2 12. S5 N6 N3 13. S3 N4 N5 14. S5 N4 15. S3',NULL);
INSERT INTO records VALUES(14,2,6,1,6,16,'1. S2 N4 N3 2. S4 N1 3. S3 S2 N4 4. S3 N4 5. S6 N5 6. S1 N2 N5 7. S4 N5 8. S1 N1 9. S6 S4 N3 N1 10. S2 N2 11. S3 N5 12. S5 N5 13. S5 N4 14. S6 S6 S2 N2 15. S2 N4 16. S4 N6 17. S5 N1 18. S2 N2 19. S3 N5 N6 20. S4 N2 21. S5 N3 22. S5 N5 23. S6 N1 24. S4 N5 25. S3 N6 26. S2 N6',NULL);
INSERT INTO records VALUES(14,2,7,1,15,14,'1. S2 N6 2. S3 S4 N4 N5 3. S3 N2 4. S6 N3 5. S6 S1 S6 S4 N2 6. S5 N4 7. S5 N4 8. S3 N6 N1 9. S4 N3 10. S2 N5 11. S3 N6 N5',NULL);
INSERT INTO records VALUES(14,2,8,1,7,10,'1. S5 N6 2. S3 N3 3. S6 N1 4. S5 N1 5. S5 N4 6. S2 N5 7. S4 N5 8. S1 N6 9. S4 N2 10. S6 N2 11. S1 N5 12. S2 S6 S3 N6 13. S2 N3 14. S4 N1 15. S3 N3 16. S3 N6 N1 17. S5 N1 18. S6 N3 19. S4 N3 20. S6 S6 S5 N2 21. S4 N5 22. S5 N3 23. S5',NULL);
INSERT INTO records VALUES(14,3,1,1,1,2,'1. S6 N4 N2 2. S3 N5 3. S4 N3 N2 4. S4 N6 5. S4 N6 N5 6. S5 N5 7. S2 S4 N4 N3 8. S5 S3 N1 9. S2 N2 10. S5 N2 11. S6 N6 12. S6 S3 N1 13. S1 N6 N2 14. S3',NULL);
INSERT INTO records VALUES(14,3,2,1,3,8,'1. S2 N6 2. S1 N5 3. S6 N5 4. S3 N6 5. S1 N4 N4 6. S2 N5 7. S2 N3 8. S3 N2 9. S6 S3 N5 N3 10. S6 S5 N6 11. S6 S5 N3 12. S2 N6 N2 13. S3 N4 14. S3',NULL);
INSERT INTO records VALUES(14,3,3,1,15,12,'1. S6 N2 2. S5 N5 3. S6 S4 S1 N2 4. S1 N6 5. S6 S1 N6 N4 6. S1 N4 7. S3 N5 N5 8. S4 S5 N2 9. S3 N6 10. S1 N6 N3 11. S4 N5 12. S1 N6 N4 13. S4 N6 N3 14. S6 N2 15. S6 S5 S5 N1 16. S6 S6',NULL);
INSERT INTO records VALUES(14,3,4,1,11,4,'1. S2 N5 2. S4 N6 3. S5 N2 4. S2 N3 5. S6 N3 6. S2 N2 7. S6 S5 N5 N3 8. S1 S1 N5 9. S5 N2 10. S3 N6 11. S4 N6 N3 12. S6 N1 13. S1 N3',NULL);
INSERT INTO records VALUES(14,3,5,1,9,5,'1. S2 N2 2. S2 N6 3. S3 N2 4. S4 N5 5. S3 N5 6. S5 N1 N1 7. S6 N2 8. S5 N6 9. S6 S1 S5 N2 10. S6 N4 11. S4 N5 12. S2 N5 13. S2 N4 14. S1 N6 15. S3 N3 16. S4 N4 17. S3 N3 18. S1 N5 19. S1 N5 20. S4 N6 21. S1 N6',NULL);
INSERT INTO records VALUES(14,3,6,1,7,6,'1. S6 N4 N4 2. S3 N5 3. S1 N3 4. S4 N5 5. S5 N1 N1 6. S3 N3 7. S1 N3 8. S2 N4 9. S6 N5 10. S5 N1 11. S6 S6 S1 N2 12. S3 N6 13. S3 N2 14. S5 N1 15. S5 N5 16. S2 N6 N1 17. S1 N5 18. S4 N4 19. S3 N4 20. S4 N1 21. S4 N5 22. S2 N3 N2 23. S6 N4 24. S2 N5 25. S6 S5 S6 S1 N6 26. S3 N3 27. S2 N1 28. S4 N6 N3',NULL);
INSERT INTO records VALUES(14,3,7,1,16,13,'1. S1 N5 2. S6 N6 3. S5 N5 4. S1 N6 N3 5. S4 N5 6. S4 N1 7. S2 N6 8. S6 N1 9. S1 N6 N3 10. S4 N4 11. S5 N6 N4 12. S2 N1 13. S3 N1 14. S6 S1 N2 15. S4 N5 N5 16. S6 S1 N3 17. S2 N4 18. S4 N4 19. S3 N6 20. S1 N6',NULL);
INSERT INTO records VALUES(14,3,8,1,14,10,'1. S4 S6 N2 2. S6 S2 N1 3. S1 N4 4. S1 N3 5. S3 N2 6. S3 N5 7. S6 S3 N6 8. S4 N1 9. S1 N3 10. S2 N6 N4 N6 N1 11. S1 N3 12. S4 N5 N4 13. S5 N4 14. S4 N6 N5 N5 15. S6 N6 N3 16. S2 N1 17. S6 S2',NULL);
INSERT INTO records VALUES(14,4,1,1,8,1,'1. S4 S4 N1 2. S2 N4 3. S3 S5 N6 4. S6 N2 5. S1 S1 N5 6. S5 N5 7. S4 N1 8. S4 N2 9. S3 N2 10. S6 N2 11. S6 S5 S6 S5 N4 N4 12. S2 N5 13. S3 N5 14. S4 N6 15. S5 N6',NULL);
INSERT INTO records VALUES(14,4,2,1,2,3,'1. S5 N5 2. S1 N1 3. S1 N3 N6 4. S1 N1 5. S6 N6 N5 N5 6. S6 S2 N6 N4 7. S4 N1 8. S3 N4 9. S5 N2 10. S1 N6 N1 11. S3 N6 N1',NULL);
INSERT INTO records VALUES(14,4,3,1,12,5,'1. S4 S6 N3 N1 2. S4 N3 3. S1 N1 4. S2 N4 5. S3 N4 6. S4 N1 7. S2 N5 8. S5 N6 9. S1 N6 N5',NULL);
INSERT INTO records VALUES(14,4,4,1,4,7,'1. S1 N5 2. S2 N4 N4 3. S3 N6 4. S5 N5 N5 5. S6 N6 6. S2 N1 N6 N2 7. S3 N2 8. S3 N5 N6 9. S2 N6 N3 10. S6 S2 N3 11. S4 N4 12. S4 N4 13. S3 N6 N5 14. S5 N5 15. S3 N1 16. S6',NULL);
INSERT INTO records VALUES(14,4,5,1,13,15,'1. S3 N5 2. S5 N6 3. S2 N3 4. S4 N1 5. S6 N5 6. S3 N4 7. S5 S6 S1 N3 8. S4 N2 9. S5 S4 N6 N4 10. S1 N3 11. S6 N1 12. S3 N5 13. S3 N6 N6 N4 14. S6 S2 N2 15. S2 N1 16. S3 N5 17. S3',NULL);
INSERT INTO records VALUES(14,4,6,1,10,9,'1. S5 N2 2. S5 N1 3. S1 N2 4. S6 N3 5. S2 S6 S1 N3 6. S4 N4 7. S1 N2 8. S4 N4 9. S1 N6 10. S3 N3 11. S4 N4 12. S5 N2 13. S1 N2 14. S3 N6 N1 15. S6 N2 16. S5 N5 17. S3 N6 N3 18. S5 N5 19. S2 N3 20. S6 S2 N1 21. S5 N4 N6 N4 22. S4 N2 23. S5 N5 24. S3 N5 25. S3',NULL);
INSERT INTO records VALUES(14,4,7,1,6,11,'1. S4 S3 N4 N3 2. S5 N1 3. S6 N1 4. S1 N3 5. S1 N4 6. S1 N6 7. S1 N3 8. S6 S4 S5 N6 N2 9. S1 N3 10. S4 N1 11. S6 S3 N4 N5 12. S3 N4 13. S6 S4 N6 14. S1 N6',NULL);
INSERT INTO records VALUES(14,4,8,1,14,16,'1. S6 N1 2. S6 S1 N5 3. S3 S1 N4 4. S6 S3 N3 N1 5. S5 N4 6. S6 S5 N5 N5 7. S4 N6 8. S5 N6 N4 9. S6 N1 10. S1 N1 11. S6 S3 N2 12. S5',NULL);
INSERT INTO records VALUES(14,5,1,1,5,8,'1. S2 N6 2. S4 N3 3. S1 N5 4. S1 N6 5. S4 N2 6. S5 N3 7. S6 N2 8. S4 N5 9. S6 S5 N4 10. S6 S5 N2 11. S5 N6 12. S3 N3 13. S6 S5 N2 14. S4 N4 15. S3 N4 16. S2 N5 17. S1 N5 18. S2 N6 19. S4 N6 N3 20. S4 N3',NULL);
INSERT INTO records VALUES(14,5,2,1,3,7,'1. S2 N1 2. S3 S5 N2 N3 3. S4 N1 4. S3 N6 5. S6 N6 N1 6. S1 N2 7. S6 S5 S6 S3 N2 8. S4 N1 9. S2 N4 10. S2 N6 N5 11. S5 N4 12. S4 N3 13. S4 N3 14. S5 N4 15. S5 N4',NULL);
INSERT INTO records VALUES(14,5,3,1,1,12,'1. S5 N5 2. S4 S6 N3 N5 3. S3 N1 4. S2 N1 5. S6 S1 N3 6. S6 S3 N4 7. S5 N5 N5 8. S2 N6 9. S6 S5 N2 10. S3 S4 N2 11. S6 N4 12. S1 N6 N6 N5 13. S5 S3 N4 14. S5 N1 15. S6 N5 16. S3 N2 17. S6 S2 N5',NULL);
INSERT INTO records VALUES(14,5,4,1,2,4,'1. S5 N6 2. S3 N5 3. S4 N6 N5 4. S2 N2 5. S3 N4 6. S6 N3 7. S6 S5 N6 N5 N5 8. S4 N4 9. S5 N5 10. S5 N4 11. S4 N3 12. S6 N1 13. S6',NULL);
INSERT INTO records VALUES(14,5,5,1,9,13,'1. S3 N4 N6 2. S2 N2 3. S4 N1 4. S6 N6 N3 5. S5 N3 6. S5 N3 7. S4 N1 8. S6 N5 9. S6 S1 N6 N2 10. S5 N6',NULL);
INSERT INTO records VALUES(14,5,6,1,15,6,'1. S5 N2 2. S5 N3 N1 3. S1 N2 4. S2 N2 5. S4 N6 6. S4 N3 7. S5 S3 N4 8. S5 N3 9. S5 N4 10. S1 N4 11. S2 N1 12. S3 N6 13. S6 N2 14. S2 N1 15. S6 S1 N4 16. S3 N2 17. S5 S6 S5 N5 18. S5 N6 19. S6 S6 S2 N6 N5 20. S2 N3 21. S3 N5 22. S3 N4 23. S4 N2 24. S4 N2 25. S6 S5 N3 26. S5',NULL);
INSERT INTO records VALUES(14,5,7,1,11,14,'1. S3 N4 N5 2. S5 N1 3. S5 N5 4. S2 N5 5. S1 N3 N4 6. S2 N4 7. S2 N6 8. S4 N2 9. S6 N6 10. S5 N6 N4 11. S6 S5 N5 12. S6 S6 S3 N2 13. S3 N4 14. S6 S5 N2 15. S4 N3 16. S4 N3 17. S1 N4 18. S5 N4 19. S5',NULL);
INSERT INTO records VALUES(14,5,8,1,16,10,'1. S5 N5 2. S2 N6 3. S4 N2 4. S6 N3 5. S4 N2 6. S1 S3 N2 7. S2 N1 8. S4 N3 9. S2 N5 10. S5 N3 11. S3 N6 12. S4 N5 13. S1 N4 14. S3 N5 15. S6 N1 16. S6 S4 N6 17. S2 N6',NULL);
INSERT INTO records VALUES(15,1,1,1,4,1,'1. C b 2. D f 3. D b 4. E e 5. E a 6. B f 7. D e 8. C+2 b 9. A a 10. F+2 f 11. D d 12. A e 13. D a 14. C c 15. E a 16. B d 17. D+2 f 18. E c 19. F d 20. A+3 e 21. D a 22. E a 23. A f 24. D b 25. A d 26. F c 27. B a 28. C f+3 29. A b 30. D e 31. C c 32. E f+3 33. A b 34. D e 35. A f 36. B c 37. C a 38. D b 39. F c 40. E c 41. F+3 d+8 42. A a 43. E e 44. E c 45. C d 46. B f 47. C a 48. D b+5 49. E+3 e 50. F+3 b 51. A a 52. B c 53. C b 54. D d 55. D f+4 56. E a 57. C c 58. D e 59. F f+2',NULL);
INSERT INTO records VALUES(15,1,2,1,2,8,'1. A c 2. D f 3. B d 4. F+2 c 5. D d 6. F f 7. A a 8. C a 9. D d 10. F a 11. A b 12. F+2 c+2 13. E+2 c 14. D d 15. A b 16. F+2 a 17. B f 18. C+2 e 19. F+5 b 20. E+4 f+3 21. B b 22. C c 23. D+4 c 24. A b 25. F+4',NULL);
INSERT INTO records VALUES(15,1,3,1,14,10,'1. B c 2. A b 3. C+2 d 4. D a+2 5. F f 6. D e 7. E a 8. D f 9. C a 10. D b 11. A e 12. A f 13. F c 14. C f 15. E f 16. B c 17. F d 18. E c 19. C e 20. B f 21. B b 22. F+5 a 23. E d 24. F+2 c 25. B e 26. D d 27. C a 28. D f 29. B e 30. C f 31. A f 32. B e 33. C f+2 34. D c 35. E c 36. C e+6 37. F e 38. D b+2 39. F c 40. C a 41. B f 42. F+2 d 43. D+5 c 44. E b 45. F+2 a 46. C b 47. D c 48. B d 49. A e 50. B f 51. D b 52. C b 53. A c 54. D e 55. E+2 e 56. C c 57. D b 58. B d 59. E e 60. D c 61. E d 62. A a 63. C e 64. B b 65. D d 66. E c 67. F b 68. A f 69. D c 70. C d+2 71. B e+5 72. B a 73. A b 74. C c 75. D f+2 76. A d 77. B e 78. C f 79. E c 80. A b 81. F+2 d 82. D e 83. E f+2 84. A c 85. F d 86. B e 87. C a 88. D f 89. A b 90. E c 91. B d 92. C e 93. D f 94. F a 95. A b 96. B c 97. E d 98. C e 99. F f 100. A a 101. B b 102. D c 103. E d 104. C e 105. D f 106. F a 107. E b 108. F c 109. A d 110. B e 111. C a 112. D f 113. E b 114. A c 115. F a 116. B b 117. C d 118. D e 119. E c 120. F f 121. A a 122. B b 123. C c 124. D d 125. E e 126. F f 127. B a 128. A b 129. B c 130. C d 131. E e 132. D f 133. F a 134. A b 135. E c 136. B d 137. C e 138. D f 139. F a 140. A b 141. B c 142. E d 143. C e 144. D f 145. F a 146. A b 147. B c 148. E d 149. C e 150. D f 151. F a 152. E b 153. F a 154. A b 155. B c 156. C d 157. D e 158. E f+2',NULL);
INSERT INTO records VALUES(15,1,4,1,5,20,'1. D f 2. D e 3. C f 4. A c 5. E c 6. B f 7. E d 8. D b 9. D f 10. E+3 d 11. F+5 a 12. F d 13. B+5 e 14. A b 15. F d 16. E c 17. D b 18. F d+2 19. C e+2 20. F a+2 21. E e 22. B+2 c 23. A f 24. E e+2 25. B c 26. D d 27. F+2 a 28. E b 29. C e+3 30. D a 31. B c 32. F b 33. C a 34. D f 35. E+5 a 36. A b 37. D e 38. B d 39. C e 40. F+2 a 41. E c 42. F+2',NULL);
INSERT INTO records VALUES(15,1,5,1,23,6,'1. E c 2. C e 3. C a 4. A b+2 5. A c 6. D f 7. E+6 e+2 8. D f+3 9. E d 10. F b 11. E e+3 12. C d 13. D a 14. A c 15. C b 16. E a 17. F+4 e 18. A a 19. B+5 d+2 20. D c 21. F a 22. E e 23. C d 24. E e 25. F a 26. A c 27. B b 28. B e+2 29. D c 30. E f+4 31. F+4 e 32. E f 33. A d+2 34. A c 35. D e 36. E f+2 37. F d 38. A b 39. B e 40. C+2 f 41. A c 42. B d 43. C e 44. F f 45. A a 46. B b 47. E c 48. D d 49. C e 50. E f 51. F a 52. D c 53. A d 54. B e 55. E b 56. F f 57. A d 58. B a 59. C e 60. E b 61. F c 62. D a 63. E f 64. A b 65. F e 66. B c 67. C f 68. D d 69. A f 70. A a 71. B e 72. C b 73. D f 74. A c 75. F d 76. E+2 e 77. B f 78. F a 79. A b 80. C c 81. B d 82. C e 83. D f 84. F a 85. A b 86. E c 87. B d 88. C e 89. F a 90. D b 91. E f 92. F c 93. A a 94. B d 95. C b 96. D c 97. E e 98. F f 99. A d 100. B a 101. C b 102. D e 103. E c 104. F f 105. A d 106. B a 107. C b 108. D e 109. E c 110. F f 111. A a 112. B b 113. C d 114. D c 115. E e 116. F f 117. A a 118. B b 119. C d 120. D c 121. E d 122. F e 123. A a 124. B f 125. A b 126. C c 127. D d 128. E e 129. B f 130. F a 131. A b 132. B c 133. C d 134. D e 135. E a 136. F f 137. A b 138. B a 139. C c 140. D d 141. E e 142. F f 143. A b 144. B a 145. C c 146. D b 147. E d 148. F',NULL);
INSERT INTO records VALUES(15,1,6,1,3,17,'1. E e 2. F e 3. B b 4. E d 5. D b 6. B f 7. C a 8. E a 9. F+3 e 10. C c 11. F+3 d 12. C b 13. E d 14. B+4 f 15. D f 16. F+7 e+3 17. B d 18. D e 19. C c 20. D b 21. F b 22. E+3 b 23. F a 24. A+2 f+6 25. E a 26. A e 27. D d+2 28. E c 29. B f+2 30. B b 31. C c 32. F c 33. D e 34. A a 35. C b 36. D f 37. A d 38. D e 39. B c 40. A f+2 41. E+2 c 42. F+4',NULL);
INSERT INTO records VALUES(15,1,7,1,7,18,'1. A a 2. F c 3. D e 4. B+2 a 5. D f 6. F c 7. C f 8. E b 9. C c 10. A b 11. E e 12. D c 13. F a+3 14. B d 15. D+3 e 16. C a 17. F a 18. D c 19. B e 20. D d 21. C f 22. B c 23. E f 24. B e 25. B a 26. A+2 b 27. D f+2 28. B e 29. E+2 f+2 30. D a 31. C+2 c+5 32. C e 33. F e 34. D b 35. B e 36. A c 37. E d 38. F+2 c 39. B d 40. E a 41. D a 42. E b 43. A e 44. A c 45. D d 46. C a 47. D f 48. E c 49. D a 50. A b 51. F+2 d+2 52. C e+2 53. A f 54. B d 55. D c+2 56. F+3 b 57. C e 58. A c 59. E b 60. F+2 c 61. B d+2 62. B f+2 63. D e+3',NULL);
INSERT INTO records VALUES(15,1,8,1,9,22,'1. C b 2. E d 3. C f 4. D b 5. E c 6. B a+3 7. F f+2 8. C c 9. D f 10. F+3 d 11. D e 12. F+2 b 13. D d 14. E e 15. C d 16. F+2 f 17. A+3 d 18. F b 19. D c 20. B+3 c 21. C+3 e 22. B f+3 23. F d 24. D b 25. F e 26. A a+3 27. C b 28. D d 29. A c 30. B d 31. C e 32. A f 33. E d 34. D+2 c 35. E d 36. C b 37. B a 38. E a 39. D e 40. F a 41. B c 42. D e 43. E b 44. F+2 c 45. A e 46. F d+2 47. D f 48. D a 49. E+4 a 50. A b 51. F a 52. B b 53. D c 54. C d 55. E+2',NULL);
INSERT INTO records VALUES(15,1,9,1,21,13,'1. B d 2. F d 3. E d 4. D a+2 5. A f 6. A b+3 7. B a 8. F f+2 9. D a 10. E d 11. B f+2 12. C d 13. E a 14. F b 15. B d 16. A c+2 17. E d 18. B b 19. F f 20. B c 21. D+2 a 22. E c 23. C b 24. E d 25. A a 26. B c 27. D b 28. F c 29. C d 30. F+2 f 31. D b 32. E e 33. B c 34. C e 35. D f 36. B b 37. F+4 b 38. C a 39. D e 40. A+2 a 41. B d+5 42. E b 43. A a 44. F e 45. B a 46. D d 47. C f 48. C c 49. C d 50. D a 51. E a 52. F+3 d 53. B a 54. A e+5 55. A f+2 56. A b 57. C f+2',NULL);
INSERT INTO records VALUES(15,1,10,1,11,16,'1. F d 2. B a 3. D e 4. E d 5. C f 6. F+5 c 7. A+2 c 8. F d 9. D b 10. A c 11. E b 12. D c 13. C f+2 14. C a 15. C c 16. D e 17. A d 18. F f 19. B b 20. D f 21. E b 22. F f 23. B c 24. B e 25. C e 26. E c 27. B b 28. A c 29. C f 30. A e 31. A f 32. E d 33. A b 34. E f 35. F b 36. A e 37. A c 38. B d 39. B f 40. A b 41. F c 42. E d 43. C b 44. D e 45. C d 46. A a+2 47. E d 48. C c 49. E a 50. D b 51. F d 52. E b 53. C f 54. B d 55. E f 56. A c+2 57. E a+2 58. D b 59. F a 60. A b 61. E d 62. A c 63. F e+2 64. F+3 d 65. B+2 c 66. A e 67. C e 68. E+5 d 69. F+2 b 70. B f+2 71. B c 72. E a 73. F+3 d 74. C f 75. F+2 c 76. D e 77. B a 78. F a 79. A d 80. B b 81. E a 82. F b 83. C+2',NULL);
INSERT INTO records VALUES(15,1,11,1,19,12,'1. D b 2. B a 3. E e 4. B a 5. E d 6. F b 7. B f 8. C e 9. E+3 f 10. C d 11. A c 12. C b 13. A e 14. E d 15. F f 16. E c 17. A d 18. D a 19. C b 20. A f+5 21. B+5 f+3 22. C d 23. F+2 d 24. D+2 b 25. A c 26. B e 27. C d 28. E b 29. D e 30. C d 31. E e 32. A b 33. C f 34. F d 35. C b 36. E d 37. A e 38. C f 39. A c+2 40. D+2 f+2 41. E a 42. A b 43. F d 44. B a 45. D b 46. A c 47. F d+2 48. D f 49. A a 50. D e 51. B f+2 52. D a 53. E a 54. F+4 e 55. A b 56. B e 57. A c 58. B d 59. C e 60. F+3 d 61. D c 62. E b 63. F+2 f 64. A c 65. D d 66. C e 67. F a 68. A f 69. D b 70. B c 71. F a 72. C d 73. E c 74. D a 75. A b 76. F c 77. E e 78. B f+2 79. F+2',NULL);
INSERT INTO records VALUES(15,2,1,1,1,9,'1. E a 2. D b 3. A f 4. E e 5. C c+3 6. D e 7. F a 8. C c 9. D d 10. F c 11. C b 12. D a 13. B d 14. C c 15. F b 16. A+6 a 17. F d 18. C a 19. D f 20. B a 21. E e 22. D c+3 23. F+2 f 24. B c 25. E a 26. C+2 f 27. F e 28. A+3 f 29. D b 30. E+3 d 31. F+3 d 32. D f 33. B c 34. A e 35. D d 36. F e 37. E d 38. F a 39. A b 40. C f+2 41. B b 42. E+2 d 43. D e+3 44. B f 45. C c 46. C f 47. F b 48. E d 49. B e 50. C f 51. F+2 c 52. D a 53. A b 54. B a 55. C c 56. D e 57. F b 58. B f+2 59. C a 60. D d 61. E e 62. F+2',NULL);
INSERT INTO records VALUES(15,2,2,1,18,2,'1. A e 2. F d 3. B c 4. A b+3 5. F f 6. B d 7. A f 8. A c 9. C a 10. D e 11. E e 12. C+3 f 13. F c 14. A c 15. E b 16. A d 17. C c 18. A a 19. D c 20. E+5 f 21. E e 22. E f+3 23. D d 24. A e 25. E f 26. F+2 b 27. C c 28. D f+3 29. E e 30. B+2 d 31. D a 32. C b 33. D f 34. E+3 c+3 35. F c 36. A+3 e+5 37. D b 38. E d 39. A f 40. B e 41. E f+2 42. C a 43. E c 44. D b 45. F b 46. E a 47. F e 48. A b 49. B c 50. B d+2 51. C f+2 52. C e+2',NULL);
INSERT INTO records VALUES(15,2,3,1,10,11,'1. D d 2. F b 3. A a 4. B f 5. A b 6. E d 7. D+2 f 8. C a 9. E a 10. B e 11. E+2 d 12. B b 13. D d 14. E a 15. F+2 f 16. D c 17. A c 18. C b 19. B e 20. E f 21. D e 22. B d 23. B a 24. F a 25. A f 26. F+2 b 27. A e 28. E b 29. D d+2 30. F+5 f 31. A c 32. E+2 f+2 33. B c 34. F a 35. E f 36. C a 37. D d+5 38. E a 39. F e 40. D b+3 41. A e 42. B f+5 43. C d 44. B f+2 45. F+3 c+2 46. A d 47. E f 48. B b 49. C c 50. F d 51. A e 52. A f 53. D a 54. C b 55. B c 56. C d 57. F a 58. E b 59. A e 60. B c 61. F+2 d 62. D f+2 63. C a 64. E e 65. D f 66. F+2 a 67. A b 68. E c 69. F d 70. B e 71. C f 72. A a 73. D b 74. E c 75. F d 76. B e 77. C a 78. D f 79. E b 80. F a 81. A b 82. B c 83. C e 84. D d 85. E f 86. F e 87. A a 88. B f 89. C b 90. D c 91. E d 92. A e 93. F a 94. B b 95. C c 96. D f 97. E d 98. A e 99. F a 100. B f 101. A b 102. C c 103. D d 104. B e 105. C f',NULL);
INSERT INTO records VALUES(15,2,4,1,13,5,'1. C d 2. A c 3. D+2 f 4. D b+3 5. C e 6. B+5 f 7. C a+5 8. E+2 c 9. F+2 e+9 10. E b 11. D e 12. E d 13. B e 14. C b 15. E a 16. A f 17. B a 18. C c+2 19. F+4 b 20. D+3 f 21. A b 22. B c 23. C e 24. F+3 d 25. D f 26. F e 27. E c 28. B b 29. F+3 c 30. A d 31. B e 32. C f',NULL);
INSERT INTO records VALUES(15,2,5,1,6,19,'1. A a 2. D e 3. E d+2 4. C c+4 5. A f 6. C e 7. D d 8. F a 9. A e 10. A c 11. B c 12. A d 13. D a 14. B c 15. A b 16. B d+2 17. D+2 e 18. C c 19. F e+4 20. E d+4 21. D e 22. E c 23. A f 24. C e+3 25. F+2 d 26. E c 27. B b 28. B d 29. F f+3 30. D a 31. F b 32. C e+5',NULL);
INSERT INTO records VALUES(15,2,6,1,15,3,'1. A e 2. D b+2 3. F+2 a 4. A b 5. E+2 a 6. B c 7. D b 8. B a 9. E+2 f 10. D b 11. A c 12. A e 13. B d 14. A e 15. C c 16. A b 17. D b 18. E d 19. B f 20. B e 21. A c 22. B f 23. A e 24. F+5 e 25. C d+2 26. B b 27. C c 28. D c 29. F+2 f 30. E a 31. C b 32. E a 33. F c+6 34. D+2 b 35. E d 36. A f+7 37. F+2 b 38. E e 39. D b 40. E f+3 41. F+3 b 42. B c 43. C d 44. E a 45. F c 46. D e 47. E f 48. B a 49. A d 50. C e 51. B f 52. A b 53. F c 54. B d 55. C e 56. E+2 f 57. F a 58. D a 59. A b 60. F a 61. E c 62. F b 63. B c 64. C a 65. D b 66. E c 67. F d 68. A b 69. B e 70. C c 71. D f 72. B d 73. F+2 e 74. C f+2',NULL);
INSERT INTO records VALUES(15,2,7,1,12,23,'1. A a 2. D e 3. F a 4. E+2 a 5. A d 6. D e 7. F b 8. F+3 c 9. A e 10. C e 11. E d 12. F+6 a 13. B b 14. D c 15. A f+3 16. F e 17. C+3 b 18. F c 19. E f 20. F c 21. D e 22. A b 23. F d 24. D c 25. F+2 d 26. A f 27. E a 28. A b 29. E c 30. B c 31. F c 32. A d+5 33. C a 34. A d 35. F e 36. F+3 c 37. A f+8 38. B a 39. F b 40. B f+3 41. E c 42. F+2 d 43. A f 44. D e+4 45. C f 46. E a 47. F b 48. D c 49. A a 50. E d 51. B e 52. C b 53. F a 54. D f 55. E c 56. A d 57. B e 58. C f 59. A b 60. B c 61. F a 62. C d 63. D e 64. E f 65. A b 66. F a 67. B c 68. C d 69. D e 70. E f 71. A b 72. F d 73. B a 74. C b 75. D e 76. E c 77. F f 78. A d 79. B a 80. C b 81. D c 82. E e 83. F f 84. A a 85. B d 86. C e 87. D b 88. E a 89. F f 90. A c 91. B a 92. C b 93. D c 94. E d 95. F e 96. A f+2',NULL);
INSERT INTO records VALUES(15,2,8,1,17,4,'1. F a 2. B d 3. D c 4. B f 5. E b 6. F e 7. D c 8. E f 9. F c 10. C a 11. A b 12. B a 13. E+3 d 14. A a 15. B e 16. E+2 f 17. D b 18. E+2 e 19. C b 20. D f 21. A+2 c 22. E a 23. C c 24. E f+2 25. F c 26. E e 27. A b 28. C a 29. E f 30. B a 31. A e 32. E c+2 33. B f 34. F+2 a 35. C d 36. C f+6 37. F b 38. E d 39. B c 40. F f 41. A a 42. D d+2 43. C+2 f 44. C b 45. D d 46. E c 47. A d 48. F d 49. B+3 f 50. D c 51. E d 52. C e+3 53. B d 54. F+2 f 55. D e 56. E a 57. B e 58. F b 59. C d 60. A c 61. D a 62. B e 63. D f 64. A d 65. C b 66. E c 67. D a 68. B b 69. C e 70. A f 71. F c 72. D f+2 73. F+2 b 74. E a 75. F c 76. B d 77. C a 78. B e+2 79. D f 80. B b 81. E a 82. F+2 c 83. C d 84. E e+2 85. D f 86. A a 87. E b 88. F c 89. B a 90. C b 91. D d 92. E c 93. F f 94. A b 95. B a 96. C d 97. D c 98. E e 99. A f 100. B d 101. F a 102. C b 103. D e 104. E d 105. F f 106. A c 107. C d 108. B a 109. C b 110. D c 111. F e 112. A f 113. E a 114. F a 115. A b 116. B c 117. C d 118. D e 119. A f+2 120. F a 121. A b 122. B c 123. C d 124. E e 125. D f 126. F a 127. E b 128. F a 129. A b 130. B c 131. C e 132. D f 133. E d 134. F a 135. A b 136. B c 137. C e 138. D f 139. A d 140. B e 141. C f',NULL);
INSERT INTO records VALUES(15,2,9,1,8,7,'1. C e 2. F e 3. E f+2 4. B b 5. E f 6. F c 7. A d 8. F+3 e 9. C a 10. C e 11. D d 12. C f 13. B+3 a 14. D c 15. F a 16. B d 17. D f 18. A b 19. B d 20. D+2 e 21. E b 22. A d 23. F+3 c 24. C a 25. F f 26. B b 27. C c 28. D c 29. A f+4 30. D d 31. D a 32. F+7 e 33. E f 34. D a 35. B d 36. A e 37. B c 38. E+3 d 39. F+6',NULL);
INSERT INTO records VALUES(15,2,10,1,22,14,'1. F e 2. B c 3. B b 4. A b 5. D a 6. A b 7. B d 8. F f 9. B d 10. D b 11. A f 12. C e 13. A c 14. A e 15. E+5 a 16. C e+3 17. D f 18. F e+3 19. B+3 e 20. E a 21. A b+2 22. A f 23. D a 24. F a 25. A d 26. F+2 e 27. D c 28. A f 29. E e 30. D b+2 31. C+8 a 32. F c 33. D f 34. E d 35. A e 36. B+3 c 37. E d 38. C e+2 39. D a 40. E f 41. A c 42. F a 43. B c 44. C e 45. D b 46. C f+4 47. D d 48. C c 49. F e+2 50. E+2 b 51. D f+2 52. F a 53. E c 54. A b 55. F c 56. B a 57. C d 58. D f+2 59. E b 60. F',NULL);
INSERT INTO records VALUES(15,2,11,1,20,21,'1. F b 2. A e 3. F a+2 4. C e 5. B+5 d 6. A e 7. B f 8. B d 9. C+4 c 10. A e 11. F e 12. A a 13. D e 14. A c 15. F e 16. E a 17. F a 18. B c 19. F+2 e 20. C b+5 21. A d 22. A f 23. C+3 d 24. D e 25. B a 26. E+2 a 27. C c 28. D e 29. F e 30. E+2 b+4 31. A f 32. F+3 d+2 33. E+3 e 34. F a 35. B b 36. D f 37. F+2',NULL);
INSERT INTO records VALUES(15,3,1,1,13,1,'1. D e 2. E c 3. A b 4. A d+4 5. F b 6. A e 7. C f 8. B a 9. E a 10. A d 11. C a 12. F c 13. C b 14. C f+2 15. B e 16. C f 17. F+4 a 18. E f+2 19. A+8 d+4 20. A f 21. D+6 f+3 22. E d 23. C a 24. B e+5 25. F c 26. B e 27. C b 28. A f+2 29. A c 30. D e 31. B d 32. A f+3',NULL);
INSERT INTO records VALUES(15,3,3,1,19,10,'1. D c 2. F d 3. D e 4. D b 5. C+3 b 6. E d 7. D f 8. D e 9. B+2 e 10. F e 11. D c 12. B b 13. C e 14. D c 15. F d 16. D e 17. B a 18. C b 19. E f 20. A e 21. E d 22. C f 23. E e 24. F e 25. C c 26. E e 27. A d 28. F b 29. B e 30. E d 31. B e 32. D b 33. E f 34. F+3 d+2 35. C a 36. F c 37. A b 38. E e 39. B d 40. F f 41. F e 42. D+2 a+3 43. F e 44. C a 45. A a 46. C d+2 47. F e+2 48. E c+2 49. E e 50. A f+2 51. D b+5 52. B f+3 53. D d 54. C e+2 55. F+3 f 56. D b 57. A c 58. E a 59. F d 60. B f 61. C b 62. B a 63. C b 64. D a 65. F b 66. A d 67. C c+2',NULL);
INSERT INTO records VALUES(15,3,4,1,5,8,'1. E d 2. F e 3. E b 4. B c+2 5. B e 6. F+2 f 7. D a+3 8. F d 9. B f 10. B a 11. C a 12. B b+2 13. E f+2 14. D+4 e 15. C c+2 16. E f 17. F+2 a 18. A+3 b 19. F b 20. C d 21. D d 22. B a 23. C b 24. A f 25. D c+5 26. C d 27. E+3 b 28. A c 29. D a 30. E b 31. F a 32. B b 33. C e 34. D d+4 35. E+2 f 36. A b 37. F e 38. C b 39. B f 40. A c+7',NULL);
INSERT INTO records VALUES(15,3,5,1,14,6,'1. E e 2. C b 3. A e 4. E a+2 5. B d+2 6. C a 7. E f 8. C a 9. A b 10. D a 11. F+2 b 12. D d 13. E f 14. A a 15. E c 16. B f 17. B a 18. C c 19. F+2 e 20. E+3 b 21. A e 22. D a 23. C c 24. D b 25. E b 26. B e 27. F d+6 28. F a 29. C d 30. E e 31. F+2 c+6 32. D f+4 33. F a 34. D c 35. E b 36. C f+2 37. B c 38. E+2 e+2 39. D f+2',NULL);
INSERT INTO records VALUES(15,3,2,1,2,15,'1. B c 2. F b 3. C c 4. D b 5. E b 6. A e 7. D d 8. C b 9. F d 10. A f 11. C a 12. B f+3 13. E e 14. F c 15. D a 16. B d+3 17. E b 18. E a 19. C+3 e+2 20. F b 21. D c+4 22. C f 23. D a 24. C c 25. A a 26. E+2 d+5 27. A b 28. F+4 a 29. B c 30. A f+4 31. A d 32. D a 33. E a 34. B f 35. F e 36. C a 37. F a 38. B c 39. E d 40. F+2 b 41. E d 42. B e 43. A c 44. D a 45. E f 46. C+5 d 47. B e 48. D f+2 49. E b 50. F f 51. C e 52. D c 53. A d 54. B f 55. E e+2','1. B c 2. F b 3. C c 4. D b 5. E b 6. A e 7. D d 8. C b 9. F d 10. A f 11. C a 12. B f+3 13. E e 14. F c 15. D a 16. B d+3 17. E b 18. E a 19. C+3 e+2 20. F b 21. D c+4 22. C f 23. D a 24. C c 25. A a 26. E+2 d+5 27. A b 28. F+4 a 29. B c 30. A f+4 31. A d 32. D a 33. E a 34. B f 35. F e 36. C a 37. F a 38. B c 39. E d 40. F+2 b 41. E d 42. B e 43. A c 44. D a 45. E f 46. C+5 d 47. B e 48. D f+2 49. E b 50. F f 51. C e 52. D c 53. A d 54. B f 55. E e+2');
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
INSERT INTO submissions VALUES(15,3,6,1,'first',3,20,'1-0',26,13,NULL,'1. C a 2. F e 3. E d 4. E a 5. B e 6. A c+3 7. C d 8. F+3 b 9. A d 10. B c 11. E f+2 12. B d 13. D d 14. E b 15. C d 16. E a 17. D b 18. E a 19. B f+5 20. B d 21. C b 22. D e 23. B b 24. E+2 d 25. C f 26. B c 27. A e 28. A f 29. E d 30. F+12 a 31. C b 32. E+2 c 33. B a 34. E e+3 35. C d 36. D+5 a 37. F e 38. E d 39. F+2',NULL,157);
INSERT INTO submissions VALUES(15,3,6,1,'second',3,20,'1-0',26,13,NULL,NULL,NULL,159);
INSERT INTO submissions VALUES(15,3,7,1,'first',23,18,'1-0',25,6,NULL,'1. D f 2. E a 3. F+2 d 4. A b+3 5. B+2 a 6. A d 7. F+3 c 8. A f 9. D+2 c 10. A d 11. F+2 a 12. B b 13. D e 14. A d 15. F+5 f 16. C c+3 17. E b 18. F+3 e 19. D b 20. C a 21. D f 22. B+2 a 23. C d 24. F+2 f 25. A a 26. D+2',NULL,161);
INSERT INTO submissions VALUES(15,3,7,1,'second',23,18,'1-0',25,6,NULL,NULL,NULL,163);
INSERT INTO submissions VALUES(15,3,8,1,'first',16,9,'0-1',13,27,NULL,'1. D d 2. B b 3. C d 4. A c+2 5. C f 6. C a 7. A d 8. E e 9. A c 10. C+3 f+3 11. D f+3 12. F a 13. E f+2 14. C c 15. D f 16. E+2 d 17. E f+3 18. D e 19. D f+2 20. E b 21. A f 22. C e 23. F f 24. A a 25. C c 26. D+3 a 27. B f 28. C b 29. E d 30. C a 31. A e+2 32. D b 33. F+5 a 34. E f 35. B b 36. A d 37. D c+6 38. C a 39. E b 40. B d 41. D a 42. A b 43. B c 44. C d 45. D e 46. F f+4',NULL,165);
INSERT INTO submissions VALUES(15,3,8,1,'second',16,9,'-+',NULL,NULL,NULL,NULL,NULL,167);
CREATE TABLE slots (
    event_id INTEGER PRIMARY KEY REFERENCES events (id),
    starts TEXT,
    weight INTEGER NOT NULL,
    category TEXT,
    field_size INTEGER
);
INSERT INTO slots VALUES(4,'10:00:00',100,NULL,NULL);
INSERT INTO slots VALUES(5,'14:00:00',100,NULL,NULL);
INSERT INTO slots VALUES(6,'10:00:00',100,NULL,NULL);
INSERT INTO slots VALUES(7,'14:00:00',100,NULL,NULL);
INSERT INTO slots VALUES(8,'10:00:00',100,NULL,NULL);
INSERT INTO slots VALUES(9,'14:00:00',100,NULL,NULL);
INSERT INTO slots VALUES(10,'10:00:00',100,NULL,NULL);
INSERT INTO slots VALUES(11,'14:00:00',100,NULL,NULL);
INSERT INTO slots VALUES(12,'10:00:00',100,NULL,NULL);
INSERT INTO slots VALUES(13,'14:00:00',100,NULL,NULL);
INSERT INTO slots VALUES(14,'10:00:00',100,NULL,NULL);
INSERT INTO slots VALUES(15,'14:00:00',100,NULL,NULL);
CREATE TABLE rating_systems (
    list TEXT NOT NULL PRIMARY KEY,
    system TEXT NOT NULL
);
INSERT INTO rating_systems VALUES('','whole-history');
CREATE TABLE starting_ratings (
    list TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players (id),
    rating INTEGER NOT NULL,
    PRIMARY KEY (list, player_id)
);
INSERT INTO starting_ratings VALUES('oware',35,1800);
CREATE TABLE editions (
    id INTEGER PRIMARY KEY,
    list TEXT NOT NULL,
    date DATE NOT NULL,
    system TEXT NOT NULL,
    UNIQUE (list, date)
);
INSERT INTO editions VALUES(1,'','2026-12-31','whole-history');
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
INSERT INTO edition_lines VALUES(1,0,23,1849,102,16,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,1,30,1773,104,16,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,2,24,1688,96,18,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,3,18,1677,95,23,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,4,39,1663,179,2,'2026-05-09',1,0);
INSERT INTO edition_lines VALUES(1,5,41,1636,165,3,'2026-05-09',1,0);
INSERT INTO edition_lines VALUES(1,6,31,1633,88,22,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,7,12,1601,88,31,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,8,17,1588,100,15,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,9,9,1585,106,15,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,10,35,1584,155,4,'2026-05-09',1,0);
INSERT INTO edition_lines VALUES(1,11,20,1570,100,18,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,12,15,1558,94,21,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,13,29,1543,135,10,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,14,19,1535,89,23,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,15,22,1518,96,18,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,16,40,1496,152,4,'2026-05-09',1,0);
INSERT INTO edition_lines VALUES(1,17,26,1490,106,15,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,18,42,1477,180,2,'2026-05-09',1,0);
INSERT INTO edition_lines VALUES(1,19,27,1451,95,21,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,20,37,1437,141,6,'2026-05-09',1,0);
INSERT INTO edition_lines VALUES(1,21,16,1415,80,31,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,22,14,1400,89,26,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,23,36,1379,149,5,'2026-05-09',1,0);
INSERT INTO edition_lines VALUES(1,24,38,1329,152,4,'2026-05-09',1,0);
INSERT INTO edition_lines VALUES(1,25,11,1299,112,16,'2025-01-04',0,0);
INSERT INTO edition_lines VALUES(1,26,33,1297,96,18,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,27,21,1261,104,16,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,28,28,1257,109,14,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,29,32,1240,108,14,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,30,13,1224,95,25,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,31,25,1172,100,20,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,32,34,1122,117,14,'2026-01-04',0,0);
INSERT INTO edition_lines VALUES(1,33,10,1088,106,20,'2026-01-04',0,0);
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
INSERT INTO log VALUES(2,0,'2027-01-04 13:24:59','mancala-arbiter',NULL,'account','administrator',NULL,NULL,NULL,NULL,'','demo',NULL);
INSERT INTO log VALUES(3,0,'2027-01-04 13:24:59','mancala-arbiter',1,'created','',NULL,NULL,NULL,NULL,'','','ru.wikipedia.org: Манкала');
INSERT INTO log VALUES(3,1,'2027-01-04 13:24:59','mancala-arbiter',2,'created','',NULL,NULL,NULL,NULL,'','','ru.wikipedia.org: Манкала');
INSERT INTO log VALUES(3,2,'2027-01-04 13:24:59','mancala-arbiter',3,'created','',NULL,NULL,NULL,NULL,'','','ru.wikipedia.org: Манкала');
INSERT INTO log VALUES(4,0,'2027-01-04 13:24:59','mancala-arbiter',NULL,'festival','',NULL,NULL,NULL,NULL,'','Invented Mancala Festival 2025',NULL);
INSERT INTO log VALUES(55,0,'2027-01-04 13:25:00','mancala-arbiter',NULL,'festival','',NULL,NULL,NULL,NULL,'Invented Mancala Festival 2025','Invented Mancala Festival 2025',NULL);
INSERT INTO log VALUES(56,0,'2027-01-04 13:25:00','mancala-arbiter',NULL,'festival','',NULL,NULL,NULL,NULL,'','Invented Mancala Festival 2026',NULL);
INSERT INTO log VALUES(107,0,'2027-01-04 13:25:00','mancala-arbiter',NULL,'festival','',NULL,NULL,NULL,NULL,'Invented Mancala Festival 2026','Invented Mancala Festival 2026',NULL);
INSERT INTO log VALUES(108,0,'2027-01-04 13:25:00','mancala-arbiter',NULL,'festival','',NULL,NULL,NULL,NULL,'','Invented Mancala Festival 2027',NULL);
INSERT INTO log VALUES(109,0,'2027-01-04 13:25:00','mancala-arbiter',12,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(110,0,'2027-01-04 13:25:00','mancala-arbiter',12,'entered','',1,NULL,NULL,18,'','',NULL);
INSERT INTO log VALUES(110,1,'2027-01-04 13:25:00','mancala-arbiter',12,'entered','',1,NULL,NULL,12,'','',NULL);
INSERT INTO log VALUES(110,2,'2027-01-04 13:25:00','mancala-arbiter',12,'entered','',1,NULL,NULL,14,'','',NULL);
INSERT INTO log VALUES(110,3,'2027-01-04 13:25:00','mancala-arbiter',12,'entered','',1,NULL,NULL,16,'','',NULL);
INSERT INTO log VALUES(110,4,'2027-01-04 13:25:00','mancala-arbiter',12,'entered','',1,NULL,NULL,27,'','',NULL);
INSERT INTO log VALUES(110,5,'2027-01-04 13:25:00','mancala-arbiter',12,'entered','',1,NULL,NULL,23,'','',NULL);
INSERT INTO log VALUES(111,0,'2027-01-04 13:25:00','mancala-arbiter',12,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(112,0,'2027-01-04 13:25:00','mancala-arbiter',12,'record','attached',1,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(112,1,'2027-01-04 13:25:00','mancala-arbiter',12,'record','attached',1,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(112,2,'2027-01-04 13:25:00','mancala-arbiter',12,'record','attached',1,3,1,NULL,'','',NULL);
INSERT INTO log VALUES(112,3,'2027-01-04 13:25:00','mancala-arbiter',12,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(112,4,'2027-01-04 13:25:00','mancala-arbiter',12,'result','',1,1,1,NULL,'','0-1 (70:82)',NULL);
INSERT INTO log VALUES(112,5,'2027-01-04 13:25:00','mancala-arbiter',12,'result','',1,2,1,NULL,'','1-0 (83:70)',NULL);
INSERT INTO log VALUES(112,6,'2027-01-04 13:25:00','mancala-arbiter',12,'result','',1,3,1,NULL,'','1/2-1/2 (81:81)',NULL);
INSERT INTO log VALUES(113,0,'2027-01-04 13:25:00','mancala-arbiter',12,'drafted','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(114,0,'2027-01-04 13:25:00','mancala-arbiter',12,'record','attached',2,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(114,1,'2027-01-04 13:25:00','mancala-arbiter',12,'record','attached',2,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(114,2,'2027-01-04 13:25:00','mancala-arbiter',12,'record','attached',2,3,1,NULL,'','',NULL);
INSERT INTO log VALUES(114,3,'2027-01-04 13:25:00','mancala-arbiter',12,'published','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(114,4,'2027-01-04 13:25:00','mancala-arbiter',12,'result','',2,1,1,NULL,'','1-0 (84:78)',NULL);
INSERT INTO log VALUES(114,5,'2027-01-04 13:25:00','mancala-arbiter',12,'result','',2,2,1,NULL,'','0-1 (58:82)',NULL);
INSERT INTO log VALUES(114,6,'2027-01-04 13:25:00','mancala-arbiter',12,'result','',2,3,1,NULL,'','0-1 (80:82)',NULL);
INSERT INTO log VALUES(115,0,'2027-01-04 13:25:00','mancala-arbiter',12,'drafted','',3,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(116,0,'2027-01-04 13:25:00','mancala-arbiter',12,'record','attached',3,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(116,1,'2027-01-04 13:25:00','mancala-arbiter',12,'record','attached',3,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(116,2,'2027-01-04 13:25:00','mancala-arbiter',12,'record','attached',3,3,1,NULL,'','',NULL);
INSERT INTO log VALUES(116,3,'2027-01-04 13:25:00','mancala-arbiter',12,'published','',3,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(116,4,'2027-01-04 13:25:00','mancala-arbiter',12,'result','',3,1,1,NULL,'','0-1 (76:86)',NULL);
INSERT INTO log VALUES(116,5,'2027-01-04 13:25:00','mancala-arbiter',12,'result','',3,2,1,NULL,'','1-0 (82:55)',NULL);
INSERT INTO log VALUES(116,6,'2027-01-04 13:25:00','mancala-arbiter',12,'result','',3,3,1,NULL,'','0-1 (71:82)',NULL);
INSERT INTO log VALUES(117,0,'2027-01-04 13:25:00','mancala-arbiter',12,'drafted','',4,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(118,0,'2027-01-04 13:25:00','mancala-arbiter',12,'record','attached',4,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(118,1,'2027-01-04 13:25:00','mancala-arbiter',12,'record','attached',4,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(118,2,'2027-01-04 13:25:00','mancala-arbiter',12,'record','attached',4,3,1,NULL,'','',NULL);
INSERT INTO log VALUES(118,3,'2027-01-04 13:25:00','mancala-arbiter',12,'published','',4,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(118,4,'2027-01-04 13:25:00','mancala-arbiter',12,'result','',4,1,1,NULL,'','1-0 (83:61)',NULL);
INSERT INTO log VALUES(118,5,'2027-01-04 13:25:00','mancala-arbiter',12,'result','',4,2,1,NULL,'','1-0 (82:67)',NULL);
INSERT INTO log VALUES(118,6,'2027-01-04 13:25:00','mancala-arbiter',12,'result','',4,3,1,NULL,'','1-0 (82:64)',NULL);
INSERT INTO log VALUES(119,0,'2027-01-04 13:25:00','mancala-arbiter',12,'drafted','',5,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(120,0,'2027-01-04 13:25:00','mancala-arbiter',12,'record','attached',5,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(120,1,'2027-01-04 13:25:00','mancala-arbiter',12,'record','attached',5,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(120,2,'2027-01-04 13:25:00','mancala-arbiter',12,'record','attached',5,3,1,NULL,'','',NULL);
INSERT INTO log VALUES(120,3,'2027-01-04 13:25:00','mancala-arbiter',12,'published','',5,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(120,4,'2027-01-04 13:25:00','mancala-arbiter',12,'result','',5,1,1,NULL,'','0-1 (74:82)',NULL);
INSERT INTO log VALUES(120,5,'2027-01-04 13:25:00','mancala-arbiter',12,'result','',5,2,1,NULL,'','1/2-1/2 (81:81)',NULL);
INSERT INTO log VALUES(120,6,'2027-01-04 13:25:00','mancala-arbiter',12,'result','',5,3,1,NULL,'','0-1 (74:83)',NULL);
INSERT INTO log VALUES(121,0,'2027-01-04 13:25:00','mancala-arbiter',12,'finished','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(122,0,'2027-01-04 13:25:00','mancala-arbiter',13,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(123,0,'2027-01-04 13:25:00','mancala-arbiter',13,'entered','',1,NULL,NULL,18,'','',NULL);
INSERT INTO log VALUES(123,1,'2027-01-04 13:25:00','mancala-arbiter',13,'entered','',1,NULL,NULL,24,'','',NULL);
INSERT INTO log VALUES(123,2,'2027-01-04 13:25:00','mancala-arbiter',13,'entered','',1,NULL,NULL,33,'','',NULL);
INSERT INTO log VALUES(123,3,'2027-01-04 13:25:00','mancala-arbiter',13,'entered','',1,NULL,NULL,10,'','',NULL);
INSERT INTO log VALUES(123,4,'2027-01-04 13:25:00','mancala-arbiter',13,'entered','',1,NULL,NULL,23,'','',NULL);
INSERT INTO log VALUES(123,5,'2027-01-04 13:25:00','mancala-arbiter',13,'entered','',1,NULL,NULL,15,'','',NULL);
INSERT INTO log VALUES(123,6,'2027-01-04 13:25:00','mancala-arbiter',13,'entered','',1,NULL,NULL,27,'','',NULL);
INSERT INTO log VALUES(123,7,'2027-01-04 13:25:00','mancala-arbiter',13,'entered','',1,NULL,NULL,28,'','',NULL);
INSERT INTO log VALUES(123,8,'2027-01-04 13:25:00','mancala-arbiter',13,'entered','',1,NULL,NULL,11,'','',NULL);
INSERT INTO log VALUES(123,9,'2027-01-04 13:25:00','mancala-arbiter',13,'entered','',1,NULL,NULL,19,'','',NULL);
INSERT INTO log VALUES(123,10,'2027-01-04 13:25:00','mancala-arbiter',13,'entered','',1,NULL,NULL,26,'','',NULL);
INSERT INTO log VALUES(123,11,'2027-01-04 13:25:00','mancala-arbiter',13,'entered','',1,NULL,NULL,29,'','',NULL);
INSERT INTO log VALUES(124,0,'2027-01-04 13:25:00','mancala-arbiter',13,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(125,0,'2027-01-04 13:25:00','mancala-arbiter',13,'record','attached',1,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(125,1,'2027-01-04 13:25:00','mancala-arbiter',13,'record','attached',1,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(125,2,'2027-01-04 13:25:00','mancala-arbiter',13,'record','attached',1,3,1,NULL,'','',NULL);
INSERT INTO log VALUES(125,3,'2027-01-04 13:25:00','mancala-arbiter',13,'record','attached',1,4,1,NULL,'','',NULL);
INSERT INTO log VALUES(125,4,'2027-01-04 13:25:00','mancala-arbiter',13,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(125,5,'2027-01-04 13:25:00','mancala-arbiter',13,'result','',1,1,1,NULL,'','0-1 (19:29)',NULL);
INSERT INTO log VALUES(125,6,'2027-01-04 13:25:00','mancala-arbiter',13,'result','',1,2,1,NULL,'','1-0 (28:20)',NULL);
INSERT INTO log VALUES(125,7,'2027-01-04 13:25:00','mancala-arbiter',13,'result','',1,3,1,NULL,'','0-1 (16:32)',NULL);
INSERT INTO log VALUES(125,8,'2027-01-04 13:25:00','mancala-arbiter',13,'result','',1,4,1,NULL,'','0-1 (16:32)',NULL);
INSERT INTO log VALUES(126,0,'2027-01-04 13:25:00','mancala-arbiter',13,'drafted','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(127,0,'2027-01-04 13:25:00','mancala-arbiter',13,'record','attached',2,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(127,1,'2027-01-04 13:25:00','mancala-arbiter',13,'record','attached',2,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(127,2,'2027-01-04 13:25:00','mancala-arbiter',13,'record','attached',2,3,1,NULL,'','',NULL);
INSERT INTO log VALUES(127,3,'2027-01-04 13:25:00','mancala-arbiter',13,'record','attached',2,4,1,NULL,'','',NULL);
INSERT INTO log VALUES(127,4,'2027-01-04 13:25:00','mancala-arbiter',13,'published','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(127,5,'2027-01-04 13:25:00','mancala-arbiter',13,'result','',2,1,1,NULL,'','0-1 (19:29)',NULL);
INSERT INTO log VALUES(127,6,'2027-01-04 13:25:00','mancala-arbiter',13,'result','',2,2,1,NULL,'','0-1 (18:30)',NULL);
INSERT INTO log VALUES(127,7,'2027-01-04 13:25:00','mancala-arbiter',13,'result','',2,3,1,NULL,'','0-1 (18:30)',NULL);
INSERT INTO log VALUES(127,8,'2027-01-04 13:25:00','mancala-arbiter',13,'result','',2,4,1,NULL,'','0-1 (20:28)',NULL);
INSERT INTO log VALUES(128,0,'2027-01-04 13:25:00','mancala-arbiter',13,'drafted','',3,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(129,0,'2027-01-04 13:25:00','mancala-arbiter',13,'record','attached',3,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(129,1,'2027-01-04 13:25:00','mancala-arbiter',13,'record','attached',3,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(129,2,'2027-01-04 13:25:00','mancala-arbiter',13,'published','',3,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(129,3,'2027-01-04 13:25:00','mancala-arbiter',13,'result','',3,1,1,NULL,'','0-1 (21:27)',NULL);
INSERT INTO log VALUES(129,4,'2027-01-04 13:25:00','mancala-arbiter',13,'result','',3,2,1,NULL,'','0-1 (23:25)',NULL);
INSERT INTO log VALUES(130,0,'2027-01-04 13:25:00','mancala-arbiter',13,'drafted','',4,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(131,0,'2027-01-04 13:25:00','mancala-arbiter',13,'record','attached',4,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(131,1,'2027-01-04 13:25:00','mancala-arbiter',13,'published','',4,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(131,2,'2027-01-04 13:25:00','mancala-arbiter',13,'result','',4,1,1,NULL,'','0-1 (18:30)',NULL);
INSERT INTO log VALUES(132,0,'2027-01-04 13:25:00','mancala-arbiter',13,'finished','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(133,0,'2027-01-04 13:25:00','mancala-arbiter',14,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(134,0,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,23,'','',NULL);
INSERT INTO log VALUES(134,1,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,18,'','',NULL);
INSERT INTO log VALUES(134,2,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,24,'','',NULL);
INSERT INTO log VALUES(134,3,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,22,'','',NULL);
INSERT INTO log VALUES(134,4,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,12,'','',NULL);
INSERT INTO log VALUES(134,5,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,15,'','',NULL);
INSERT INTO log VALUES(134,6,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,19,'','',NULL);
INSERT INTO log VALUES(134,7,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,11,'','',NULL);
INSERT INTO log VALUES(134,8,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,27,'','',NULL);
INSERT INTO log VALUES(134,9,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,21,'','',NULL);
INSERT INTO log VALUES(134,10,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,33,'','',NULL);
INSERT INTO log VALUES(134,11,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,13,'','',NULL);
INSERT INTO log VALUES(134,12,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,10,'','',NULL);
INSERT INTO log VALUES(134,13,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,30,'','',NULL);
INSERT INTO log VALUES(134,14,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,17,'','',NULL);
INSERT INTO log VALUES(134,15,'2027-01-04 13:25:00','mancala-arbiter',14,'entered','',1,NULL,NULL,29,'','',NULL);
INSERT INTO log VALUES(135,0,'2027-01-04 13:25:00','mancala-arbiter',14,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(136,0,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',1,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(136,1,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',1,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(136,2,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',1,3,1,NULL,'','',NULL);
INSERT INTO log VALUES(136,3,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',1,4,1,NULL,'','',NULL);
INSERT INTO log VALUES(136,4,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',1,5,1,NULL,'','',NULL);
INSERT INTO log VALUES(136,5,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',1,6,1,NULL,'','',NULL);
INSERT INTO log VALUES(136,6,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',1,7,1,NULL,'','',NULL);
INSERT INTO log VALUES(136,7,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',1,8,1,NULL,'','',NULL);
INSERT INTO log VALUES(136,8,'2027-01-04 13:25:01','mancala-arbiter',14,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(136,9,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',1,1,1,NULL,'','1-0 (29:19)',NULL);
INSERT INTO log VALUES(136,10,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',1,2,1,NULL,'','0-1 (23:25)',NULL);
INSERT INTO log VALUES(136,11,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',1,3,1,NULL,'','1-0 (30:18)',NULL);
INSERT INTO log VALUES(136,12,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',1,4,1,NULL,'','0-1 (10:38)',NULL);
INSERT INTO log VALUES(136,13,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',1,5,1,NULL,'','1-0 (32:16)',NULL);
INSERT INTO log VALUES(136,14,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',1,6,1,NULL,'','1-0 (26:22)',NULL);
INSERT INTO log VALUES(136,15,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',1,7,1,NULL,'','1-0 (30:18)',NULL);
INSERT INTO log VALUES(136,16,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',1,8,1,NULL,'','1-0 (26:22)',NULL);
INSERT INTO log VALUES(137,0,'2027-01-04 13:25:01','mancala-arbiter',14,'drafted','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(138,0,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',2,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(138,1,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',2,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(138,2,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',2,3,1,NULL,'','',NULL);
INSERT INTO log VALUES(138,3,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',2,4,1,NULL,'','',NULL);
INSERT INTO log VALUES(138,4,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',2,5,1,NULL,'','',NULL);
INSERT INTO log VALUES(138,5,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',2,6,1,NULL,'','',NULL);
INSERT INTO log VALUES(138,6,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',2,7,1,NULL,'','',NULL);
INSERT INTO log VALUES(138,7,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',2,8,1,NULL,'','',NULL);
INSERT INTO log VALUES(138,8,'2027-01-04 13:25:01','mancala-arbiter',14,'published','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(138,9,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',2,1,1,NULL,'','0-1 (22:26)',NULL);
INSERT INTO log VALUES(138,10,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',2,2,1,NULL,'','1-0 (31:17)',NULL);
INSERT INTO log VALUES(138,11,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',2,3,1,NULL,'','0-1 (17:31)',NULL);
INSERT INTO log VALUES(138,12,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',2,4,1,NULL,'','0-1 (22:26)',NULL);
INSERT INTO log VALUES(138,13,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',2,5,1,NULL,'','0-1 (23:25)',NULL);
INSERT INTO log VALUES(138,14,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',2,6,1,NULL,'','1-0 (26:22)',NULL);
INSERT INTO log VALUES(138,15,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',2,7,1,NULL,'','1-0 (28:20)',NULL);
INSERT INTO log VALUES(138,16,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',2,8,1,NULL,'','1-0 (37:11)',NULL);
INSERT INTO log VALUES(139,0,'2027-01-04 13:25:01','mancala-arbiter',14,'drafted','',3,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(140,0,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',3,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(140,1,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',3,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(140,2,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',3,3,1,NULL,'','',NULL);
INSERT INTO log VALUES(140,3,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',3,4,1,NULL,'','',NULL);
INSERT INTO log VALUES(140,4,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',3,5,1,NULL,'','',NULL);
INSERT INTO log VALUES(140,5,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',3,6,1,NULL,'','',NULL);
INSERT INTO log VALUES(140,6,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',3,7,1,NULL,'','',NULL);
INSERT INTO log VALUES(140,7,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',3,8,1,NULL,'','',NULL);
INSERT INTO log VALUES(140,8,'2027-01-04 13:25:01','mancala-arbiter',14,'published','',3,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(140,9,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',3,1,1,NULL,'','1/2-1/2 (24:24)',NULL);
INSERT INTO log VALUES(140,10,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',3,2,1,NULL,'','1/2-1/2 (24:24)',NULL);
INSERT INTO log VALUES(140,11,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',3,3,1,NULL,'','0-1 (22:26)',NULL);
INSERT INTO log VALUES(140,12,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',3,4,1,NULL,'','0-1 (23:25)',NULL);
INSERT INTO log VALUES(140,13,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',3,5,1,NULL,'','0-1 (19:29)',NULL);
INSERT INTO log VALUES(140,14,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',3,6,1,NULL,'','1-0 (29:19)',NULL);
INSERT INTO log VALUES(140,15,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',3,7,1,NULL,'','0-1 (22:26)',NULL);
INSERT INTO log VALUES(140,16,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',3,8,1,NULL,'','0-1 (21:27)',NULL);
INSERT INTO log VALUES(141,0,'2027-01-04 13:25:01','mancala-arbiter',14,'drafted','',4,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(142,0,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',4,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(142,1,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',4,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(142,2,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',4,3,1,NULL,'','',NULL);
INSERT INTO log VALUES(142,3,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',4,4,1,NULL,'','',NULL);
INSERT INTO log VALUES(142,4,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',4,5,1,NULL,'','',NULL);
INSERT INTO log VALUES(142,5,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',4,6,1,NULL,'','',NULL);
INSERT INTO log VALUES(142,6,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',4,7,1,NULL,'','',NULL);
INSERT INTO log VALUES(142,7,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',4,8,1,NULL,'','',NULL);
INSERT INTO log VALUES(142,8,'2027-01-04 13:25:01','mancala-arbiter',14,'published','',4,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(142,9,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',4,1,1,NULL,'','1-0 (32:16)',NULL);
INSERT INTO log VALUES(142,10,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',4,2,1,NULL,'','0-1 (19:29)',NULL);
INSERT INTO log VALUES(142,11,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',4,3,1,NULL,'','0-1 (13:35)',NULL);
INSERT INTO log VALUES(142,12,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',4,4,1,NULL,'','0-1 (16:32)',NULL);
INSERT INTO log VALUES(142,13,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',4,5,1,NULL,'','1-0 (29:19)',NULL);
INSERT INTO log VALUES(142,14,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',4,6,1,NULL,'','0-1 (22:26)',NULL);
INSERT INTO log VALUES(142,15,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',4,7,1,NULL,'','1-0 (25:23)',NULL);
INSERT INTO log VALUES(142,16,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',4,8,1,NULL,'','1-0 (28:20)',NULL);
INSERT INTO log VALUES(143,0,'2027-01-04 13:25:01','mancala-arbiter',14,'drafted','',5,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(144,0,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',5,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(144,1,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',5,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(144,2,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',5,3,1,NULL,'','',NULL);
INSERT INTO log VALUES(144,3,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',5,4,1,NULL,'','',NULL);
INSERT INTO log VALUES(144,4,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',5,5,1,NULL,'','',NULL);
INSERT INTO log VALUES(144,5,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',5,6,1,NULL,'','',NULL);
INSERT INTO log VALUES(144,6,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',5,7,1,NULL,'','',NULL);
INSERT INTO log VALUES(144,7,'2027-01-04 13:25:01','mancala-arbiter',14,'record','attached',5,8,1,NULL,'','',NULL);
INSERT INTO log VALUES(144,8,'2027-01-04 13:25:01','mancala-arbiter',14,'published','',5,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(144,9,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',5,1,1,NULL,'','1-0 (26:22)',NULL);
INSERT INTO log VALUES(144,10,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',5,2,1,NULL,'','1-0 (26:22)',NULL);
INSERT INTO log VALUES(144,11,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',5,3,1,NULL,'','0-1 (23:25)',NULL);
INSERT INTO log VALUES(144,12,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',5,4,1,NULL,'','1-0 (28:20)',NULL);
INSERT INTO log VALUES(144,13,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',5,5,1,NULL,'','1-0 (29:19)',NULL);
INSERT INTO log VALUES(144,14,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',5,6,1,NULL,'','1/2-1/2 (24:24)',NULL);
INSERT INTO log VALUES(144,15,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',5,7,1,NULL,'','1-0 (28:20)',NULL);
INSERT INTO log VALUES(144,16,'2027-01-04 13:25:01','mancala-arbiter',14,'result','',5,8,1,NULL,'','1-0 (25:23)',NULL);
INSERT INTO log VALUES(145,0,'2027-01-04 13:25:01','mancala-arbiter',14,'finished','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(146,0,'2027-01-04 13:25:01','mancala-arbiter',15,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(147,0,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,23,'','',NULL);
INSERT INTO log VALUES(147,1,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,24,'','',NULL);
INSERT INTO log VALUES(147,2,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,20,'','',NULL);
INSERT INTO log VALUES(147,3,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,30,'','',NULL);
INSERT INTO log VALUES(147,4,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,31,'','',NULL);
INSERT INTO log VALUES(147,5,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,29,'','',NULL);
INSERT INTO log VALUES(147,6,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,27,'','',NULL);
INSERT INTO log VALUES(147,7,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,19,'','',NULL);
INSERT INTO log VALUES(147,8,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,15,'','',NULL);
INSERT INTO log VALUES(147,9,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,26,'','',NULL);
INSERT INTO log VALUES(147,10,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,22,'','',NULL);
INSERT INTO log VALUES(147,11,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,12,'','',NULL);
INSERT INTO log VALUES(147,12,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,18,'','',NULL);
INSERT INTO log VALUES(147,13,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,14,'','',NULL);
INSERT INTO log VALUES(147,14,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,33,'','',NULL);
INSERT INTO log VALUES(147,15,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,11,'','',NULL);
INSERT INTO log VALUES(147,16,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,16,'','',NULL);
INSERT INTO log VALUES(147,17,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,10,'','',NULL);
INSERT INTO log VALUES(147,18,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,25,'','',NULL);
INSERT INTO log VALUES(147,19,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,34,'','',NULL);
INSERT INTO log VALUES(147,20,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,28,'','',NULL);
INSERT INTO log VALUES(147,21,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,32,'','',NULL);
INSERT INTO log VALUES(147,22,'2027-01-04 13:25:01','mancala-arbiter',15,'entered','',1,NULL,NULL,9,'','',NULL);
INSERT INTO log VALUES(148,0,'2027-01-04 13:25:01','mancala-arbiter',15,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(149,0,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',1,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(149,1,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',1,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(149,2,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',1,3,1,NULL,'','',NULL);
INSERT INTO log VALUES(149,3,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',1,4,1,NULL,'','',NULL);
INSERT INTO log VALUES(149,4,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',1,5,1,NULL,'','',NULL);
INSERT INTO log VALUES(149,5,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',1,6,1,NULL,'','',NULL);
INSERT INTO log VALUES(149,6,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',1,7,1,NULL,'','',NULL);
INSERT INTO log VALUES(149,7,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',1,8,1,NULL,'','',NULL);
INSERT INTO log VALUES(149,8,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',1,9,1,NULL,'','',NULL);
INSERT INTO log VALUES(149,9,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',1,10,1,NULL,'','',NULL);
INSERT INTO log VALUES(149,10,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',1,11,1,NULL,'','',NULL);
INSERT INTO log VALUES(149,11,'2027-01-04 13:25:01','mancala-arbiter',15,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(149,12,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',1,1,1,NULL,'','0-1 (18:25)',NULL);
INSERT INTO log VALUES(149,13,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',1,2,1,NULL,'','1-0 (27:5)',NULL);
INSERT INTO log VALUES(149,14,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',1,3,1,NULL,'','0-1 (22:25)',NULL);
INSERT INTO log VALUES(149,15,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',1,4,1,NULL,'','1-0 (26:11)',NULL);
INSERT INTO log VALUES(149,16,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',1,5,1,NULL,'','0-1 (23:25)',NULL);
INSERT INTO log VALUES(149,17,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',1,6,1,NULL,'','1-0 (28:15)',NULL);
INSERT INTO log VALUES(149,18,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',1,7,1,NULL,'','0-1 (20:25)',NULL);
INSERT INTO log VALUES(149,19,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',1,8,1,NULL,'','1-0 (26:13)',NULL);
INSERT INTO log VALUES(149,20,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',1,9,1,NULL,'','0-1 (13:25)',NULL);
INSERT INTO log VALUES(149,21,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',1,10,1,NULL,'','1-0 (26:12)',NULL);
INSERT INTO log VALUES(149,22,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',1,11,1,NULL,'','1-0 (25:18)',NULL);
INSERT INTO log VALUES(150,0,'2027-01-04 13:25:01','mancala-arbiter',15,'drafted','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(151,0,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',2,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(151,1,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',2,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(151,2,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',2,3,1,NULL,'','',NULL);
INSERT INTO log VALUES(151,3,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',2,4,1,NULL,'','',NULL);
INSERT INTO log VALUES(151,4,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',2,5,1,NULL,'','',NULL);
INSERT INTO log VALUES(151,5,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',2,6,1,NULL,'','',NULL);
INSERT INTO log VALUES(151,6,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',2,7,1,NULL,'','',NULL);
INSERT INTO log VALUES(151,7,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',2,8,1,NULL,'','',NULL);
INSERT INTO log VALUES(151,8,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',2,9,1,NULL,'','',NULL);
INSERT INTO log VALUES(151,9,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',2,10,1,NULL,'','',NULL);
INSERT INTO log VALUES(151,10,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',2,11,1,NULL,'','',NULL);
INSERT INTO log VALUES(151,11,'2027-01-04 13:25:01','mancala-arbiter',15,'published','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(151,12,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',2,1,1,NULL,'','1-0 (25:13)',NULL);
INSERT INTO log VALUES(151,13,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',2,2,1,NULL,'','0-1 (18:25)',NULL);
INSERT INTO log VALUES(151,14,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',2,3,1,NULL,'','1-0 (25:23)',NULL);
INSERT INTO log VALUES(151,15,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',2,4,1,NULL,'','1-0 (29:19)',NULL);
INSERT INTO log VALUES(151,16,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',2,5,1,NULL,'','0-1 (4:27)',NULL);
INSERT INTO log VALUES(151,17,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',2,6,1,NULL,'','1-0 (26:22)',NULL);
INSERT INTO log VALUES(151,18,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',2,7,1,NULL,'','0-1 (21:25)',NULL);
INSERT INTO log VALUES(151,19,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',2,8,1,NULL,'','1-0 (25:23)',NULL);
INSERT INTO log VALUES(151,20,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',2,9,1,NULL,'','1-0 (27:6)',NULL);
INSERT INTO log VALUES(151,21,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',2,10,1,NULL,'','0-1 (23:25)',NULL);
INSERT INTO log VALUES(151,22,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',2,11,1,NULL,'','1-0 (26:13)',NULL);
INSERT INTO log VALUES(152,0,'2027-01-04 13:25:01','mancala-arbiter',15,'drafted','',3,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(153,0,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',3,1,1,NULL,'','',NULL);
INSERT INTO log VALUES(153,1,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',3,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(153,2,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',3,3,1,NULL,'','',NULL);
INSERT INTO log VALUES(153,3,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',3,4,1,NULL,'','',NULL);
INSERT INTO log VALUES(153,4,'2027-01-04 13:25:01','mancala-arbiter',15,'record','attached',3,5,1,NULL,'','',NULL);
INSERT INTO log VALUES(153,5,'2027-01-04 13:25:01','mancala-arbiter',15,'published','',3,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(153,6,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',3,1,1,NULL,'','0-1 (18:25)',NULL);
INSERT INTO log VALUES(153,7,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',3,2,1,NULL,'','0-1 (16:25)',NULL);
INSERT INTO log VALUES(153,8,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',3,3,1,NULL,'','0-1 (13:25)',NULL);
INSERT INTO log VALUES(153,9,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',3,4,1,NULL,'','0-1 (16:27)',NULL);
INSERT INTO log VALUES(153,10,'2027-01-04 13:25:01','mancala-arbiter',15,'result','',3,5,1,NULL,'','0-1 (11:26)',NULL);
INSERT INTO log VALUES(154,0,'2027-01-04 13:25:01','mancala-arbiter',15,'clock','',3,NULL,NULL,NULL,'','✓',NULL);
INSERT INTO log VALUES(155,0,'2027-01-04 13:25:01','mancala-arbiter',15,'record','replaced',3,2,1,NULL,'','',NULL);
INSERT INTO log VALUES(168,0,'2027-01-04 13:25:01','mancala-arbiter',NULL,'festival','',NULL,NULL,NULL,NULL,'Invented Mancala Festival 2027','Invented Mancala Festival 2027',NULL);
INSERT INTO log VALUES(174,0,'2027-01-04 13:25:01','demo',NULL,'account','password',NULL,NULL,NULL,NULL,'','demo',NULL);
INSERT INTO log VALUES(175,0,'2027-01-04 13:25:01','demo',NULL,'site','public-address',NULL,NULL,NULL,NULL,'','https://results.example.org',NULL);
INSERT INTO log VALUES(176,0,'2027-01-04 13:25:01','demo',NULL,'account','token',NULL,NULL,NULL,NULL,'','Scoreboard',NULL);
INSERT INTO log VALUES(178,0,'2027-01-04 13:25:02','demo',16,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(179,0,'2027-01-04 13:25:02','demo',16,'entered','',1,NULL,NULL,35,'','',NULL);
INSERT INTO log VALUES(179,1,'2027-01-04 13:25:02','demo',16,'entered','',1,NULL,NULL,36,'','',NULL);
INSERT INTO log VALUES(179,2,'2027-01-04 13:25:02','demo',16,'entered','',1,NULL,NULL,37,'','',NULL);
INSERT INTO log VALUES(179,3,'2027-01-04 13:25:02','demo',16,'entered','',1,NULL,NULL,38,'','',NULL);
INSERT INTO log VALUES(179,4,'2027-01-04 13:25:02','demo',16,'entered','',1,NULL,NULL,39,'','',NULL);
INSERT INTO log VALUES(179,5,'2027-01-04 13:25:02','demo',16,'entered','',1,NULL,NULL,40,'','',NULL);
INSERT INTO log VALUES(179,6,'2027-01-04 13:25:02','demo',16,'entered','',1,NULL,NULL,41,'','',NULL);
INSERT INTO log VALUES(181,0,'2027-01-04 13:25:02','',16,'staff','helper',NULL,NULL,NULL,NULL,'','Invented Helper',NULL);
INSERT INTO log VALUES(183,0,'2027-01-04 13:25:02','demo',16,'entry','club',NULL,NULL,NULL,38,'','Invented Club',NULL);
INSERT INTO log VALUES(183,1,'2027-01-04 13:25:02','demo',16,'entry','family',NULL,NULL,NULL,38,'','A',NULL);
INSERT INTO log VALUES(183,2,'2027-01-04 13:25:02','demo',16,'entry','categories',NULL,NULL,NULL,38,'','Students',NULL);
INSERT INTO log VALUES(183,3,'2027-01-04 13:25:02','demo',16,'entry','fixed-table',NULL,NULL,NULL,38,'','3',NULL);
INSERT INTO log VALUES(184,0,'2027-01-04 13:25:02','demo',16,'bye','',2,NULL,NULL,35,'','half-bye',NULL);
INSERT INTO log VALUES(185,0,'2027-01-04 13:25:02','demo',16,'drafted','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(186,0,'2027-01-04 13:25:02','demo',16,'published','',1,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(187,0,'2027-01-04 13:25:02','demo',16,'result','',1,1,1,NULL,'','0-1',NULL);
INSERT INTO log VALUES(188,0,'2027-01-04 13:25:02','demo',16,'result','',1,1,2,NULL,'','1/2-1/2',NULL);
INSERT INTO log VALUES(189,0,'2027-01-04 13:25:02','demo',16,'result','',1,2,1,NULL,'','1-0',NULL);
INSERT INTO log VALUES(190,0,'2027-01-04 13:25:02','demo',16,'result','',1,2,2,NULL,'','+-',NULL);
INSERT INTO log VALUES(191,0,'2027-01-04 13:25:02','demo',16,'result','',1,3,1,NULL,'','1-0',NULL);
INSERT INTO log VALUES(192,0,'2027-01-04 13:25:02','demo',16,'result','',1,3,2,NULL,'','1-0',NULL);
INSERT INTO log VALUES(193,0,'2027-01-04 13:25:02','demo',16,'entered','',2,NULL,NULL,42,'','',NULL);
INSERT INTO log VALUES(194,0,'2027-01-04 13:25:02','demo',16,'drafted','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(195,0,'2027-01-04 13:25:02','demo',16,'published','',2,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(196,0,'2027-01-04 13:25:02','demo',16,'result','',2,1,1,NULL,'','1/2-1/2',NULL);
INSERT INTO log VALUES(197,0,'2027-01-04 13:25:03','demo',16,'result','',2,1,2,NULL,'','1-0',NULL);
INSERT INTO log VALUES(198,0,'2027-01-04 13:25:03','demo',16,'result','',2,2,1,NULL,'','+-',NULL);
INSERT INTO log VALUES(199,0,'2027-01-04 13:25:03','demo',16,'result','',2,2,2,NULL,'','1-0',NULL);
INSERT INTO log VALUES(200,0,'2027-01-04 13:25:03','demo',16,'result','',2,3,1,NULL,'','1-0',NULL);
INSERT INTO log VALUES(201,0,'2027-01-04 13:25:03','demo',16,'result','',2,3,2,NULL,'','0-1',NULL);
INSERT INTO log VALUES(202,0,'2027-01-04 13:25:03','demo',16,'entry','withdrawn',NULL,NULL,NULL,39,'','✓',NULL);
INSERT INTO log VALUES(203,0,'2027-01-04 13:25:03','demo',16,'drafted','',3,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(204,0,'2027-01-04 13:25:03','demo',16,'published','',3,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(205,0,'2027-01-04 13:25:03','demo',16,'result','',3,1,1,NULL,'','1-0',NULL);
INSERT INTO log VALUES(206,0,'2027-01-04 13:25:03','demo',16,'result','',3,1,2,NULL,'','+-',NULL);
INSERT INTO log VALUES(207,0,'2027-01-04 13:25:03','demo',16,'result','',3,2,1,NULL,'','1-0',NULL);
INSERT INTO log VALUES(208,0,'2027-01-04 13:25:03','demo',16,'result','',3,2,2,NULL,'','1-0',NULL);
INSERT INTO log VALUES(209,0,'2027-01-04 13:25:03','demo',16,'result','',3,3,1,NULL,'','0-1',NULL);
INSERT INTO log VALUES(210,0,'2027-01-04 13:25:03','demo',16,'result','',3,3,2,NULL,'','1/2-1/2',NULL);
INSERT INTO log VALUES(211,0,'2027-01-04 13:25:03','demo',16,'finished','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(212,0,'2027-01-04 13:25:03','demo',16,'reopened','',NULL,NULL,NULL,NULL,'','','A slip was misread');
INSERT INTO log VALUES(213,0,'2027-01-04 13:25:03','demo',16,'finished','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(214,0,'2027-01-04 13:25:03','demo',16,'entry','medal-ruling',NULL,NULL,NULL,37,'','bronze','Appeal upheld');
INSERT INTO log VALUES(215,0,'2027-01-04 13:25:03','demo',16,'rated-as','',1,1,1,NULL,'','1-0','Found late');
INSERT INTO log VALUES(216,0,'2027-01-04 13:25:03','demo',17,'created','',NULL,NULL,NULL,NULL,'','',NULL);
INSERT INTO log VALUES(217,0,'2027-01-04 13:25:03','demo',17,'removed','',NULL,NULL,NULL,NULL,'','','A trial');
INSERT INTO log VALUES(219,0,'2027-01-04 13:25:04','demo',NULL,'ratings','imported',NULL,NULL,NULL,NULL,'','oware: 1','Pasted cells');
INSERT INTO log VALUES(221,0,'2027-01-04 13:25:04','demo',NULL,'ratings','system',NULL,NULL,NULL,NULL,'all: glicko2','whole-history',NULL);
INSERT INTO log VALUES(222,0,'2027-01-04 13:25:04','demo',NULL,'ratings','published',NULL,NULL,NULL,NULL,'','all: 2026-12-31',NULL);
INSERT INTO log VALUES(223,0,'2027-01-04 13:25:04','demo',NULL,'player','erased',NULL,NULL,NULL,41,'','',NULL);
INSERT INTO log VALUES(225,0,'2027-01-04 13:25:04','demo',15,'record','replaced',3,2,1,NULL,'','',NULL);
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    -- The name in lower case.
    login TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    administrator BOOLEAN NOT NULL,
    disabled BOOLEAN NOT NULL
);
INSERT INTO accounts VALUES(1,'demo','demo','$argon2id$v=19$m=19456,t=2,p=1$e4GtU68CDJm/Pap70VJ18g$jz4haFCJL9USVWJ7NZ7uAFZLYSdBFr3gI7dJbSshO/E',1,0);
INSERT INTO accounts VALUES(2,'Invented Helper','invented helper','$argon2id$v=19$m=19456,t=2,p=1$lIpMjfeyljtc3aEtuYg7sA$XgfNgDbCuFf7c2EH+UI4sC87JTEjbCYCIBa1m+3Xhws',0,0);
CREATE TABLE staff (
    account_id INTEGER NOT NULL REFERENCES accounts (id),
    event_id INTEGER NOT NULL REFERENCES events (id) DEFERRABLE INITIALLY DEFERRED,
    role TEXT NOT NULL,
    PRIMARY KEY (account_id, event_id)
);
INSERT INTO staff VALUES(2,16,'helper');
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
INSERT INTO invitations VALUES('a2248ff3ab0de8e4bdcef94439acd72acf27ea4b0acf2a51f8aadb477194c5c9','administrator',NULL,NULL,1,'2027-01-11 13:25:01');
CREATE TABLE tokens (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    secret_hash TEXT NOT NULL UNIQUE,
    role TEXT NOT NULL,
    -- NULL for every event.
    event_id INTEGER REFERENCES events (id),
    created TIMESTAMP NOT NULL
);
INSERT INTO tokens VALUES(1,'Scoreboard','d2e88fda3c5e7ac545bb159360ce9e9eb15c4944b656f82fc9d0aa05a7d2146a','helper',15,'2027-01-04 13:25:01');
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
