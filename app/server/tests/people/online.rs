use serde_json::{Value, json};
use tempfile::tempdir;

use crate::school::{Person, Reply, School, between, id_of};

const PASSWORD: &str = "длинный пароль";

async fn sign_up(school: &School, name: &str) -> Reply {
    school
        .stranger
        .post(
            "/onlayn/vhod",
            &[
                ("action", "register"),
                ("name", name),
                ("password", PASSWORD),
            ],
        )
        .await
}

async fn seek(player: &Person) -> Reply {
    player.post("/onlayn/ochered", &[("action", "join")]).await
}

async fn draw(player: &Person, game: &str, number: usize, line: usize) -> u16 {
    player
        .act(game, json!({ "line": { "number": number, "line": line } }))
        .await
        .status
}

async fn own_data(player: &Person) -> Value {
    serde_json::from_str(&player.get("/onlayn/ya/dannye.json").await.text).unwrap()
}

async fn by_seats(game: &str, mut players: [Person; 2]) -> [Person; 2] {
    let seat = players[0].state(game).await["seat"].as_u64().unwrap();
    players.rotate_left(seat as usize);
    players
}

/// The game's path, and its players by their seats.
async fn rated_game(school: &School) -> (String, [Person; 2]) {
    let players = [sign_up(school, "Аня").await, sign_up(school, "Боря").await]
        .map(|reply| school.stranger.after(&reply));
    seek(&players[0]).await;
    assert!(
        players[0]
            .get("/onlayn/ochered")
            .await
            .text
            .contains("никто больше не ищет")
    );
    seek(&players[1]).await;
    let game = players[0].get("/onlayn/ochered").await.location;
    let players = by_seats(&game, players).await;
    (game, players)
}

async fn begin(game: &str, players: &[Person; 2]) {
    assert_eq!(
        [
            draw(&players[0], game, 0, 0).await,
            draw(&players[1], game, 1, 1).await
        ],
        [200, 200]
    );
}

#[tokio::test]
async fn only_the_player_on_turn_moves_and_a_repeated_move_counts_once() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let (game, [first, second]) = rated_game(&school).await;
    let onlooker = school.stranger.after(&sign_up(&school, "Вера").await);
    let tries = [
        (&school.stranger, 0, 0),
        (&onlooker, 0, 0),
        (&second, 0, 0),
        (&first, 0, 99),
        (&first, 0, 0),
        (&first, 0, 0),
    ];
    let mut statuses = Vec::new();
    for (player, number, line) in
        tries
            .into_iter()
            .chain([(&first, 0, 5), (&second, 0, 5), (&second, 1, 0)])
    {
        statuses.push(draw(player, &game, number, line).await);
    }
    assert_eq!(statuses, [403, 403, 409, 409, 200, 200, 409, 409, 409]);
    let seen = school.stranger.state(&game).await;
    assert!(
        seen["record"].as_str().unwrap().ends_with("moves=0") && seen["seat"].is_null(),
        "{seen}"
    );
}

#[tokio::test]
async fn a_late_move_loses_and_the_ratings_change_once() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let (game, players) = rated_game(&school).await;
    begin(&game, &players).await;
    let let_an_hour_pass = |db: &store::Db| {
        let mut game = db.open_games()?.remove(0);
        game.state
            .resume(game.state.deadline().unwrap() - 3_600_000);
        db.save_online_game(&game, None)
    };
    school.store.run(let_an_hour_pass).await.unwrap();
    assert_eq!(
        [
            draw(&players[0], &game, 2, 2).await,
            draw(&players[0], &game, 2, 2).await
        ],
        [409, 409]
    );
    assert_eq!(players[1].act(&game, json!("resign")).await.status, 409);
    let end = players[0].state(&game).await;
    assert_eq!(
        (&end["ending"], &end["ratings"]),
        (
            &json!({ "out_of_time": 0 }),
            &json!([[1500, 1338], [1500, 1662]])
        )
    );
    let winner = own_data(&players[1]).await;
    assert_eq!(
        (
            winner["rating"].as_f64().unwrap().round(),
            winner["games"].as_array().unwrap().len()
        ),
        (1662.0, 1)
    );
}

#[tokio::test]
async fn eight_boxes_each_is_a_tie_and_a_rematch_swaps_sides() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let (game, players) = rated_game(&school).await;
    // With every horizontal line drawn, each row of four goes whole to the player who does not open it.
    for number in 0..40 {
        let record: dots::Record = school.stranger.state(&game).await["record"]
            .as_str()
            .unwrap()
            .parse()
            .unwrap();
        assert_eq!(
            draw(&players[record.game.turn().unwrap()], &game, number, number).await,
            200
        );
    }
    let end = players[0].state(&game).await;
    assert_eq!(
        (&end["is_over"], &end["winner"], &end["ratings"][0][1]),
        (&json!(true), &Value::Null, &json!(1500))
    );
    for player in &players {
        player.act(&game, json!("rematch")).await;
    }
    let next = format!(
        "/onlayn/partiya/{}",
        players[0].state(&game).await["next"].as_str().unwrap()
    );
    assert_eq!(players[0].state(&next).await["seat"], 1);
    players[0].act(&next, json!("abort")).await;
    assert_eq!(
        own_data(&players[0]).await["games"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[tokio::test]
async fn a_link_seats_only_those_who_ask_and_the_rest_watch() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    assert_eq!(
        school
            .stranger
            .post("/onlayn", &[("board", "13x13")])
            .await
            .status,
        400
    );
    let invitation = school
        .stranger
        .post("/onlayn", &[("board", "triangles-3")])
        .await;
    let (game, host) = (&invitation.location, school.stranger.after(&invitation));
    let preview = school.stranger.get(&format!("{game}.")).await;
    assert_eq!((preview.status, preview.cookie.as_str()), (200, ""));
    let friend = host.after(&school.stranger.post(game, &[]).await);
    let latecomer = host.after(&school.stranger.post(game, &[]).await);
    assert_eq!(draw(&latecomer, game, 0, 0).await, 403);
    begin(game, &by_seats(game, [host, friend]).await).await;
    assert_eq!(
        school.stranger.get("/onlayn/partiya/0000").await.status,
        404
    );
}

#[tokio::test]
async fn nicknames_are_short_plain_and_unlike_each_other() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let names = [
        ("Сорока", 200),
        ("COPOKA", 409),
        ("с0рока", 409),
        ("Б0Т", 409),
        ("Сорока-2", 200),
    ];
    let refused = [
        "Ян",
        "Иван Петров",
        "a89161234567",
        "<b>жирный</b>",
        "1й-игрок",
        "Ωмега",
        &"я".repeat(21),
    ];
    for (name, status) in names.into_iter().chain(refused.map(|name| (name, 400))) {
        assert_eq!(sign_up(&school, name).await.status, status, "{name}");
    }
}

#[tokio::test]
async fn a_player_is_no_teacher_and_a_teacher_no_player() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let (mut player, mut owner) = (
        sign_up(&school, "Anna").await,
        school.register("Anna", &school.first_code).await,
    );
    assert_eq!((player.status, owner.status), (200, 200));
    (player.cookie, owner.cookie) = (
        player.cookie.replace("player", "teacher"),
        owner.cookie.replace("teacher", "player"),
    );
    let (as_teacher, as_player) = (
        school.stranger.after(&player),
        school.stranger.after(&owner),
    );
    assert_eq!(as_teacher.get("/kabinet/onlayn").await.status, 401);
    assert_eq!(
        as_teacher
            .post("/kabinet", &[("action", "create"), ("name", "7А")])
            .await
            .status,
        401
    );
    assert_eq!(seek(&as_player).await.status, 401);
    sign_up(&school, "Игрок").await;
    assert_eq!(
        school
            .stranger
            .post(
                "/kabinet/vhod",
                &[("name", "Игрок"), ("password", PASSWORD)]
            )
            .await
            .status,
        401
    );
}

#[tokio::test]
async fn a_recovery_code_works_once_and_guesses_are_slowed() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let code = between(&sign_up(&school, "Аня").await.text, "big-code\">", "<").to_string();
    let recovery = [
        ("action", "recover"),
        ("name", "аня"),
        ("code", &code),
        ("password", "другой пароль"),
    ];
    let mut statuses = Vec::new();
    for _ in 0..7 {
        statuses.push(school.stranger.post("/onlayn/vhod", &recovery).await.status);
    }
    assert_eq!(statuses, [200, 401, 401, 401, 401, 401, 429]);
}

#[tokio::test]
async fn an_erased_player_resigns_and_leaves_no_name() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let (game, players) = rated_game(&school).await;
    begin(&game, &players).await;
    let name = own_data(&players[0]).await["nickname"]
        .as_str()
        .unwrap()
        .to_string();
    for (password, status) in [("не тот пароль", 401), (PASSWORD, 303)] {
        assert_eq!(
            players[0]
                .post("/onlayn/ya", &[("action", "erase"), ("password", password)])
                .await
                .status,
            status
        );
    }
    let kept = own_data(&players[1]).await["games"][0].take();
    assert_eq!(
        (&kept["opponent"], &kept["winner"]),
        (&json!(""), &json!(1))
    );
    assert_eq!(players[0].get("/onlayn/ya/dannye.json").await.status, 401);
    for page in [&game, "/onlayn"] {
        assert!(!school.stranger.get(page).await.text.contains(&name));
    }
}

#[tokio::test]
async fn only_the_owner_renames_bans_and_switches_play_off() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let owner = school.owner().await;
    owner
        .post("/kabinet", &[("action", "open_registration")])
        .await;
    let colleague = owner.after(&school.register("Коллега", "").await);
    let (game, players) = rated_game(&school).await;
    begin(&game, &players).await;
    let id = id_of(between(
        &players[0].get("/onlayn").await.text,
        "/onlayn/igrok",
        "\"",
    ))
    .to_string();
    let ban = [("action", "ban"), ("player", &id)];
    assert_eq!(colleague.post("/kabinet/onlayn", &ban).await.status, 404);
    owner
        .post(
            "/kabinet/onlayn",
            &[("action", "rename"), ("player", &id), ("name", "Ёжик")],
        )
        .await;
    owner.post("/kabinet/onlayn", &ban).await;
    let end = players[1].state(&game).await;
    assert_eq!(
        (
            &end["names"][0],
            &end["winner"],
            seek(&players[0]).await.status
        ),
        (&json!("Ёжик"), &json!(1), 403)
    );
    assert!(!school.stranger.get("/onlayn").await.text.contains("Ёжик"));

    let friendly = school
        .stranger
        .post("/onlayn", &[("board", "3x3")])
        .await
        .location;
    owner
        .post(
            "/kabinet/onlayn",
            &[("action", "off"), ("switch", "online")],
        )
        .await;
    assert_eq!(school.stranger.state(&friendly).await["ending"], "aborted");
    let invitation = school.stranger.post("/onlayn", &[("board", "3x3")]).await;
    assert_eq!(
        [
            invitation,
            seek(&players[1]).await,
            sign_up(&school, "Вера").await
        ]
        .map(|reply| reply.status),
        [403; 3]
    );
}

#[tokio::test]
async fn in_a_schools_network_friends_play_and_sign_up_waits_for_the_owner() {
    let folder = tempdir().unwrap();
    let school = School::with(
        folder.path(),
        server::Options {
            is_lan: true,
            ..Default::default()
        },
    );
    assert_eq!(
        school
            .stranger
            .post("/onlayn", &[("board", "3x3")])
            .await
            .status,
        303
    );
    assert_eq!(sign_up(&school, "Аня").await.status, 403);
    let owner = school.owner().await;
    owner
        .post(
            "/kabinet/onlayn",
            &[("action", "on"), ("switch", "sign_up")],
        )
        .await;
    let player = owner.after(&sign_up(&school, "Аня").await);
    assert_eq!(seek(&player).await.status, 403);
    owner
        .post(
            "/kabinet/onlayn",
            &[("action", "on"), ("switch", "ratings")],
        )
        .await;
    assert_eq!(seek(&player).await.status, 303);
}

#[tokio::test]
async fn a_whole_school_opens_games_at_once_and_no_more() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let invitations = (0..700).map(|_| school.stranger.post("/onlayn", &[("board", "1x1")]));
    let statuses: Vec<u16> = futures::future::join_all(invitations)
        .await
        .iter()
        .map(|reply| reply.status)
        .collect();
    assert_eq!((&statuses[..600], statuses[699]), (&[303; 600][..], 429));
}
