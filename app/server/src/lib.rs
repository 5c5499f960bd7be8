//! The web server: routes, sessions, live streams, caching and the embedded assets.

mod accounts;
mod app;
mod assets;
mod authoring;
mod chores;
mod classroom;
mod edition;
mod export;
mod hub;
mod lan;
mod listen;
mod online;
mod prepared;
mod problem;
mod render;
mod routes;
mod secrets;
mod throttle;
mod visitor;

pub use accounts::new_recovery_code;
pub use app::Options;
pub use assets::{Asset, AssetSource, Compressed};
pub use export::export;
pub use listen::{Ready, ServeError, serve};
pub use routes::router;

fn now() -> live::Millis {
    jiff::Timestamp::now().as_millisecond()
}
