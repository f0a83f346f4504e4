//! What is asked of PostgreSQL. Nothing outlives its transaction, so a pooler may share the connections out.

use std::time::Duration;

use diesel::connection::{CacheSize, SimpleConnection};
use diesel::{Connection, PgConnection};

use super::{Error, Result};

/// Without these, libpq waits for a server that has vanished for a quarter of an hour or for ever.
const NETWORK_TIMEOUTS: &str = "connect_timeout=5&tcp_user_timeout=10000\
    &keepalives_idle=5&keepalives_interval=2&keepalives_count=3";

/// Fails while `pg_restore` is at work, which adds the keys only after the last row.
const IS_WHOLE: &str = "SELECT 'site_pkey'::regclass";

pub fn connect(url: &str) -> Result<PgConnection> {
    let mut connection = PgConnection::establish(&with_timeouts(url))
        .map_err(|error| Error::Connect(error.to_string()))?;
    // A named statement belongs to one server process, and a pooler may hand over another.
    connection.set_prepared_statement_cache_size(CacheSize::Disabled);
    Ok(connection)
}

/// Ours come first, as libpq takes the last value that it is given for a setting.
fn with_timeouts(url: &str) -> String {
    // A password may hold a question mark.
    let host = url.find('@').map_or(0, |at| at + 1);
    let has_password = url[..host].matches('/').count() == 2;
    let (credentials, rest) = url.split_at(if has_password { host } else { 0 });
    match rest.split_once('?') {
        Some((place, "")) => format!("{credentials}{place}?{NETWORK_TIMEOUTS}"),
        Some((place, theirs)) => format!("{credentials}{place}?{NETWORK_TIMEOUTS}&{theirs}"),
        None => format!("{url}?{NETWORK_TIMEOUTS}"),
    }
}

pub fn begin_reading(connection: &mut PgConnection, patience: Duration) -> Result<()> {
    Ok(connection.batch_execute(&format!(
        "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; {}; {IS_WHOLE}",
        lock_timeout(patience)
    ))?)
}

/// Whatever the server's defaults, a writer that waited for the lock must see what its holder wrote, and a commit must
/// be on disk.
pub fn begin_writing(connection: &mut PgConnection, patience: Duration) -> Result<()> {
    Ok(connection.batch_execute(&format!(
        "SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL synchronous_commit = on; {}; {IS_WHOLE}",
        lock_timeout(patience)
    ))?)
}

/// Instances that start together take turns. The lock's number only has to be the same in each.
pub fn begin_migrating(connection: &mut PgConnection) -> Result<()> {
    Ok(connection.batch_execute(&format!(
        "SET TRANSACTION ISOLATION LEVEL READ COMMITTED; {}; SELECT pg_advisory_xact_lock(6274626202)",
        lock_timeout(Duration::from_secs(60))
    ))?)
}

fn lock_timeout(patience: Duration) -> String {
    // Zero would mean no limit.
    format!("SET LOCAL lock_timeout = {}", patience.as_millis().max(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_timeouts_go_before_the_operators_own_settings() {
        for (url, expected) in [
            ("postgres://db/site", "postgres://db/site?…"),
            ("postgres://me:w?y@db/site", "postgres://me:w?y@db/site?…"),
            (
                "postgres://me@db/site?connect_timeout=60",
                "postgres://me@db/site?…&connect_timeout=60",
            ),
            (
                "postgres:///site?user=me@work",
                "postgres:///site?…&user=me@work",
            ),
        ] {
            assert_eq!(with_timeouts(url).replace(NETWORK_TIMEOUTS, "…"), expected);
        }
    }
}
