//! The addresses of online play, shared by its pages and its routes.
//!
//! Under a live page's address, `live.js` finds its stream of snapshots at `potok` and a single one
//! at `snimok`, and posts to `hod`.

use axum_extra::routing::TypedPath;
use live::AccountId;
use serde::Deserialize;

#[derive(Clone, Copy, TypedPath)]
#[typed_path("/onlayn")]
pub struct LobbyPath;

#[derive(Clone, Copy, TypedPath)]
#[typed_path("/onlayn/vhod")]
pub struct EntrancePath;

/// The signed-in player's own account.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/onlayn/ya")]
pub struct AccountPath;

#[derive(Clone, Copy, TypedPath)]
#[typed_path("/onlayn/ya/dannye.json")]
pub struct AccountDataPath;

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/onlayn/igrok/{player}")]
pub struct PlayerPath {
    pub player: AccountId,
}

#[derive(Clone, Copy, TypedPath)]
#[typed_path("/onlayn/ochered")]
pub struct QueuePath;

#[derive(Clone, Copy, TypedPath)]
#[typed_path("/onlayn/ochered/potok")]
pub struct QueueStreamPath;

#[derive(Clone, Copy, TypedPath)]
#[typed_path("/onlayn/ochered/snimok")]
pub struct QueueSnapshotPath;

#[derive(Clone, TypedPath, Deserialize)]
#[typed_path("/onlayn/partiya/{code}")]
pub struct GamePath {
    pub code: String,
}

#[derive(Clone, TypedPath, Deserialize)]
#[typed_path("/onlayn/partiya/{code}/potok")]
pub struct GameStreamPath {
    pub code: String,
}

#[derive(Clone, TypedPath, Deserialize)]
#[typed_path("/onlayn/partiya/{code}/snimok")]
pub struct GameSnapshotPath {
    pub code: String,
}

#[derive(Clone, TypedPath, Deserialize)]
#[typed_path("/onlayn/partiya/{code}/hod")]
pub struct GameMovePath {
    pub code: String,
}

/// Where the server's owner rules online play.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet/onlayn")]
pub struct OwnerPath;

#[cfg(test)]
mod tests {
    use super::{GamePath, LobbyPath};

    #[test]
    fn islands_link_to_the_routes_of_online_play() {
        let game = GamePath { code: "abc".into() };
        assert_eq!(widgets::paths::online_game("abc"), game.to_string());
        assert_eq!(widgets::paths::ONLINE, LobbyPath.to_string());
    }
}
