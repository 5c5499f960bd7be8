//! Players' names, passwords and erasure.

use tempfile::tempdir;

use super::{PASSWORD, Seated, own_data, rated_game, seek, sign_up};
use crate::school::{Person, Reply, School, between};

async fn erase(player: &Person, password: &str) -> Reply {
    player
        .post("/onlayn/ya", &[("action", "erase"), ("password", password)])
        .await
}

#[tokio::test]
async fn a_nickname_is_unlike_the_others_and_the_reserved_words() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    assert_eq!(sign_up(&school, "Сорока").await.status, 200);
    for name in ["COPOKA", "с0рока", "Б0Т"] {
        assert_eq!(sign_up(&school, name).await.status, 409, "{name}");
    }
    assert_eq!(sign_up(&school, "Сорока-2").await.status, 200);
}

#[tokio::test]
async fn a_nickname_is_short_and_plain() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let too_long = "я".repeat(21);
    let names = [
        "Ян",
        "Иван Петров",
        "a89161234567",
        "<b>жирный</b>",
        "1й-игрок",
        "Ωмега",
        &too_long,
    ];
    for name in names {
        assert_eq!(sign_up(&school, name).await.status, 400, "{name}");
    }
}

#[tokio::test]
async fn a_player_is_no_teacher_and_a_teacher_no_player() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let mut player = sign_up(&school, "Anna").await;
    let mut owner = school.register("Anna", &school.first_code).await;
    assert_eq!(player.status, 200);
    assert_eq!(owner.status, 200);

    player.cookie = player.cookie.replace("player", "teacher");
    let as_teacher = school.stranger.after(&player);
    assert_eq!(as_teacher.get("/kabinet/onlayn").await.status, 401);
    let new_class = [("action", "create"), ("name", "7А")];
    assert_eq!(as_teacher.post("/kabinet", &new_class).await.status, 401);

    owner.cookie = owner.cookie.replace("teacher", "player");
    let as_player = school.stranger.after(&owner);
    assert_eq!(seek(&as_player).await.status, 401);
}

#[tokio::test]
async fn a_players_password_does_not_open_the_teachers_entrance() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    school.owner().await;
    sign_up(&school, "Игрок").await;
    let fields = [("name", "Игрок"), ("password", PASSWORD)];
    assert_eq!(
        school.stranger.post("/kabinet/vhod", &fields).await.status,
        401
    );
}

#[tokio::test]
async fn a_recovery_code_works_once_and_guesses_are_slowed() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let welcome = sign_up(&school, "Аня").await;
    let recovery = [
        ("action", "recover"),
        ("name", "аня"),
        ("code", between(&welcome.text, "big-code\">", "<")),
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
    let seated = rated_game(&school).await;
    seated.begin().await;
    let Seated { game, players } = seated;
    let [leaver, opponent] = players;
    let data = own_data(&leaver).await;
    let name = data["nickname"].as_str().unwrap();

    assert_eq!(erase(&leaver, "не тот пароль").await.status, 401);
    assert_eq!(erase(&leaver, PASSWORD).await.status, 303);

    let kept = own_data(&opponent).await["games"][0].take();
    assert_eq!(kept["opponent"], "");
    assert_eq!(kept["winner"], 1);
    assert_eq!(leaver.get("/onlayn/ya/dannye.json").await.status, 401);
    for page in [game.as_str(), "/onlayn"] {
        assert!(!school.stranger.get(page).await.text.contains(name));
    }
}
