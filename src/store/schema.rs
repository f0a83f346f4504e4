//! The tables of `migrations/`, as diesel sees them. Each comes after those that it refers to.

super::copy::tables! {
    site (id) {
        id -> Integer,
        revision -> BigInt,
        broad_revision -> BigInt,
        public_address -> Nullable<Text>,
        secret -> Text,
        wipe_due -> Bool,
    }

    counters (name) {
        name -> Text,
        last_id -> Integer,
    }

    players (id) {
        id -> Integer,
        name -> Text,
        country -> Nullable<Text>,
        club -> Nullable<Text>,
        birth_date -> Nullable<Date>,
        search_key -> Text,
        birth_year -> Nullable<Integer>,
    }

    spellings (player_id, name) {
        player_id -> Integer,
        name -> Text,
        match_key -> Text,
    }

    festivals (id) {
        id -> Integer,
        slug -> Text,
        name -> Text,
        starts -> Date,
        venue -> Nullable<Text>,
        ages_on -> Date,
        junior_up_to -> Nullable<Integer>,
        senior_from -> Nullable<Integer>,
        contest -> Nullable<Text>,
        best -> Nullable<Integer>,
        place_points -> Text,
    }

    events (id) {
        id -> Integer,
        slug -> Text,
        revision -> BigInt,
        name -> Text,
        date -> Nullable<Date>,
        festival_id -> Nullable<Integer>,
        series -> Nullable<Text>,
        games -> Text,
        format -> Text,
        rated -> Bool,
        public -> Bool,
        finished -> Bool,
        removed -> Bool,
        search_key -> Text,
        entrant_count -> Integer,
        current_round -> Integer,
        planned_rounds -> Integer,
        last_entrant_id -> Integer,
    }

    settings (event_id, name) {
        event_id -> Integer,
        name -> Text,
        value -> Text,
    }

    entrants (event_id, id) {
        event_id -> Integer,
        id -> Integer,
        start_number -> Integer,
        player_id -> Integer,
        name -> Text,
        country -> Nullable<Text>,
        club -> Nullable<Text>,
        family -> Nullable<Text>,
        rating -> Nullable<Integer>,
        site_rating -> Nullable<Integer>,
        joined -> Integer,
        withdrawn -> Bool,
        checked_in -> Bool,
        fixed_table -> Nullable<BigInt>,
        place -> Nullable<BigInt>,
        points -> Nullable<Integer>,
        medal -> Nullable<Text>,
        medal_ruling -> Nullable<Text>,
        entered_late -> Bool,
        starting_rating -> Nullable<Integer>,
        rated_as_junior -> Bool,
        adjustment -> Nullable<Integer>,
        guest -> Bool,
        expelled -> Bool,
        tie_settler -> Nullable<Text>,
        tie_id -> Nullable<Integer>,
        tie_place -> Nullable<Integer>,
    }

    stages (event_id, first_round) {
        event_id -> Integer,
        first_round -> Integer,
    }

    group_members (event_id, first_round, entrant_id) {
        event_id -> Integer,
        first_round -> Integer,
        group_number -> Integer,
        seed -> Integer,
        entrant_id -> Integer,
    }

    entrant_categories (event_id, entrant_id, category) {
        event_id -> Integer,
        entrant_id -> Integer,
        category -> Text,
        medal -> Nullable<Text>,
    }

    byes (event_id, entrant_id, round) {
        event_id -> Integer,
        entrant_id -> Integer,
        round -> Integer,
        kind -> Text,
    }

    rounds (event_id, number) {
        event_id -> Integer,
        number -> Integer,
        ruleset -> Nullable<Text>,
        state -> Text,
        by_hand -> Bool,
        outdated -> Bool,
        started -> Nullable<Timestamp>,
    }

    boards (event_id, round, number) {
        event_id -> Integer,
        round -> Integer,
        number -> BigInt,
        first_id -> Integer,
        second_id -> Integer,
        sides_known -> Bool,
        date -> Nullable<Date>,
    }

    games (event_id, round, board, number) {
        event_id -> Integer,
        round -> Integer,
        board -> BigInt,
        number -> Integer,
        reversed -> Bool,
        result -> Nullable<Text>,
        first_seeds -> Nullable<Integer>,
        second_seeds -> Nullable<Integer>,
        ending -> Nullable<Text>,
        provisional -> Bool,
        rated_as -> Nullable<Text>,
        unrated -> Bool,
    }

    records (event_id, round, board, game) {
        event_id -> Integer,
        round -> Integer,
        board -> BigInt,
        game -> Integer,
        first_id -> Integer,
        second_id -> Integer,
        moves -> Text,
        original -> Nullable<Text>,
    }

    submissions (event_id, round, board, game, side) {
        event_id -> Integer,
        round -> Integer,
        board -> BigInt,
        game -> Integer,
        side -> Text,
        first_id -> Integer,
        second_id -> Integer,
        result -> Text,
        first_seeds -> Nullable<Integer>,
        second_seeds -> Nullable<Integer>,
        ending -> Nullable<Text>,
        moves -> Nullable<Text>,
        original -> Nullable<Text>,
        revision -> BigInt,
    }

    slots (event_id) {
        event_id -> Integer,
        starts -> Nullable<Text>,
        weight -> Integer,
        category -> Nullable<Text>,
        field_size -> Nullable<Integer>,
    }

    rating_systems (list) {
        list -> Text,
        system -> Text,
    }

    starting_ratings (list, player_id) {
        list -> Text,
        player_id -> Integer,
        rating -> Integer,
    }

    published_lists (id) {
        id -> Integer,
        list -> Text,
        date -> Date,
        system -> Text,
        withdrawn -> Bool,
    }

    published_lines (edition_id, line) {
        edition_id -> Integer,
        line -> Integer,
        player_id -> Integer,
        rating -> Integer,
        deviation -> Nullable<Integer>,
        games -> BigInt,
        last_played -> Nullable<Date>,
        provisional -> Bool,
        inactive -> Bool,
        country -> Nullable<Text>,
    }

    published_categories (edition_id, line, category) {
        edition_id -> Integer,
        line -> Integer,
        category -> Text,
    }

    merged_players (gone_id) {
        gone_id -> Integer,
        kept_id -> Integer,
    }

    log (revision, line) {
        revision -> BigInt,
        line -> Integer,
        at -> Timestamp,
        author -> Text,
        event_id -> Nullable<Integer>,
        topic -> Text,
        field -> Text,
        round -> Nullable<Integer>,
        board -> Nullable<BigInt>,
        game -> Nullable<Integer>,
        player_id -> Nullable<Integer>,
        old_value -> Text,
        new_value -> Text,
        reason -> Nullable<Text>,
        opponent_id -> Nullable<Integer>,
    }

    accounts (id) {
        id -> Integer,
        name -> Text,
        login -> Text,
        password_hash -> Text,
        administrator -> Bool,
        disabled -> Bool,
    }

    staff (account_id, event_id) {
        account_id -> Integer,
        event_id -> Integer,
        role -> Text,
    }

    sign_ins (secret_hash) {
        secret_hash -> Text,
        account_id -> Integer,
        expires -> Timestamp,
        address -> Nullable<Text>,
    }

    invitations (secret_hash) {
        secret_hash -> Text,
        purpose -> Text,
        event_id -> Nullable<Integer>,
        account_id -> Nullable<Integer>,
        inviter_id -> Nullable<Integer>,
        expires -> Timestamp,
    }

    tokens (id) {
        id -> Integer,
        name -> Text,
        secret_hash -> Text,
        role -> Text,
        event_id -> Nullable<Integer>,
        created -> Timestamp,
    }

    attempts (subject) {
        subject -> Text,
        tries -> Integer,
        expires -> Timestamp,
    }

    uploads (secret_hash) {
        secret_hash -> Text,
        account_id -> Integer,
        name -> Text,
        bytes -> Binary,
        expires -> Timestamp,
    }
}

diesel::allow_tables_to_appear_in_same_query!(accounts, staff);
