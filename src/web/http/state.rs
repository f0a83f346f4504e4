//! What the server's workers share.

use std::sync::Arc;

use tokio::sync::watch;

use super::options::Options;
use super::origin::Origin;
use crate::app::App;
use crate::app::storage::revisions::Watcher;

pub struct State {
    pub app: Arc<App>,
    pub watcher: Watcher,
    pub origin: Origin,
    pub options: Options,
    /// Turns true at shutdown, so that live streams end rather than hold it up.
    pub stopping: watch::Receiver<bool>,
}
