//! Games on the screen: their rules, their records, and a board to replay or enter one on.

mod attached;
mod batch;
mod bench;
mod drawing;
mod library;
mod viewer;

use crate::web::view::page::Routes;

pub fn routes(routes: &mut Routes) {
    library::routes(routes);
    attached::routes(routes);
    batch::routes(routes);
}
