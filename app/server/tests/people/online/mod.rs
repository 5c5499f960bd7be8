//! Online play, as its players meet it.

mod accounts;
mod games;
mod leaving;
mod network;
mod owner;
mod set_clock;
mod time;

use serde_json::{Value, json};

use crate::school::{Person, Reply, School};

const PASSWORD: &str = "длинный пароль";

/// A game's address, and its two players in the order of their seats.
struct Seated {
    game: String,
    players: [Person; 2],
}

impl Seated {
    async fn new(game: String, mut players: [Person; 2]) -> Self {
        let seat = players[0].state(&game).await["seat"].as_u64().unwrap();
        players.rotate_left(seat as usize);
        Self { game, players }
    }

    /// Each draws a first line, after which the game can be lost.
    async fn begin(&self) {
        for (number, player) in self.players.iter().enumerate() {
            assert_eq!(draw(player, &self.game, number, number).await.status, 200);
        }
    }
}

async fn sign_up(school: &School, name: &str) -> Reply {
    let fields = [
        ("action", "register"),
        ("name", name),
        ("password", PASSWORD),
    ];
    school.stranger.post("/onlayn/vhod", &fields).await
}

async fn new_player(school: &School, name: &str) -> Person {
    school.stranger.after(&sign_up(school, name).await)
}

async fn seek(player: &Person) -> Reply {
    player.post("/onlayn/ochered", &[("action", "join")]).await
}

async fn invite(school: &School, board: &str) -> Reply {
    school.stranger.post("/onlayn", &[("board", board)]).await
}

/// A new guest presses the button that takes a seat.
async fn sit_down(school: &School, game: &str) -> Person {
    school
        .stranger
        .after(&school.stranger.post(game, &[]).await)
}

async fn draw(player: &Person, game: &str, number: usize, line: usize) -> Reply {
    player
        .act(game, json!({ "line": { "number": number, "line": line } }))
        .await
}

async fn own_data(player: &Person) -> Value {
    serde_json::from_str(&player.get("/onlayn/ya/dannye.json").await.text).unwrap()
}

fn record_of(state: &Value) -> dots::Record {
    state["record"].as_str().unwrap().parse().unwrap()
}

async fn rated_game(school: &School) -> Seated {
    let first = new_player(school, "Аня").await;
    let second = new_player(school, "Боря").await;
    seek(&first).await;
    let queue = first.get("/onlayn/ochered").await;
    assert!(queue.text.contains("никто больше не ищет"));
    seek(&second).await;
    let game = first.get("/onlayn/ochered").await.location;
    Seated::new(game, [first, second]).await
}

async fn game_by_link(school: &School) -> Seated {
    let invitation = invite(school, "4x4").await;
    let host = school.stranger.after(&invitation);
    let friend = sit_down(school, &invitation.location).await;
    Seated::new(invitation.location, [host, friend]).await
}
