//! Signing in: a name, a password and a recovery code.

use axum::{http::StatusCode, response::IntoResponse};
use book::paths;
use live::{Id, Millis};
use store::{Account, Role, Secrets, Store};

use crate::{
    problem::{Outcome, Problem},
    secrets,
    throttle::Limit,
    visitor::Visitor,
};

const SESSION: Millis = 30 * 24 * 3_600_000;
/// For one name from one address: five tries at once, then two a minute.
const GUESSES_AT_A_NAME: Limit = Limit {
    cost: 30_000,
    free: 120_000,
};
/// For one address, which may be a whole school: 300 at once, then one a second.
const GUESSES_FROM_AN_ADDRESS: Limit = Limit {
    cost: 1000,
    free: 300_000,
};
/// For one name from everywhere.
const GUESSES_IN_ALL: Limit = Limit {
    cost: 3000,
    free: 300_000,
};
pub(crate) const TOO_MANY: Problem = Problem(StatusCode::TOO_MANY_REQUESTS, "account-too-many");

/// Its name and its path.
pub(crate) fn cookie(role: Role) -> (&'static str, &'static str) {
    if role == Role::Teacher {
        ("teacher", paths::CABINET)
    } else {
        ("player", paths::ONLINE)
    }
}

/// Names that differ only in case, or in letters that look alike in Cyrillic and Latin, are one name.
pub(crate) fn name_key(name: &str) -> String {
    const ALIKE: [&str; 19] = [
        "aа", "bвь", "cс", "eеё", "hнnп", "kк", "mм", "oо0", "pр", "tт", "xх", "yу", "3з", "6б",
        "il1", "uи", "rг", "wш", "-_",
    ];
    let fold = |letter: char| {
        ALIKE
            .iter()
            .find(|group| group.contains(letter))
            .and_then(|group| group.chars().next())
            .unwrap_or(letter)
    };
    roster::tidy(name)
        .to_lowercase()
        .chars()
        .map(fold)
        .collect()
}

/// A new recovery code, and the hashes to keep.
fn new_secrets(password: &str) -> Outcome<(String, Secrets)> {
    if !(8..=200).contains(&password.chars().count()) {
        return Err(Problem::bad("account-short-password"));
    }
    let code = secrets::readable_code();
    let [password, recovery] = [password, &secrets::only_digits(&code)]
        .map(|secret| secrets::hash(secret).map_err(Problem::internal));
    Ok((
        code,
        Secrets {
            password: password?,
            recovery: recovery?,
        },
    ))
}

/// Gives a teacher a new recovery code, with which a new password can be set. `None` if there is no such teacher.
pub async fn new_recovery_code(store: &Store, name: &str) -> Result<Option<String>, store::Error> {
    let (key, code) = (name_key(name), secrets::readable_code());
    let Ok(recovery) = secrets::hash(&secrets::only_digits(&code)) else {
        return Ok(None);
    };
    store
        .run(move |db| {
            let Some((account, old)) = db.account_named(Role::Teacher, &key)? else {
                return Ok(None);
            };
            db.set_secrets(account.id, &Secrets { recovery, ..old })
                .map(|()| Some(code))
        })
        .await
}

impl Visitor {
    pub(crate) async fn account(&self, role: Role) -> Outcome<Option<Account>> {
        let (session, now) = (self.session(cookie(role).0), self.now);
        self.app
            .store
            .run(move |db| Ok(db.signed_in(role, &session, now)?))
            .await
    }

    /// Counts a guess before it is checked, so that guesses sent together are counted too.
    fn admit_guess(&self, key: (Role, &str)) -> Outcome<()> {
        let throttle = &self.app.throttle;
        let is_admitted = throttle.admit((key, self.address), GUESSES_AT_A_NAME, self.now)
            && throttle.admit(self.address, GUESSES_FROM_AN_ADDRESS, self.now)
            && throttle.admit(key, GUESSES_IN_ALL, self.now);
        is_admitted.then_some(()).ok_or(TOO_MANY)
    }

    /// The account whose secret this is; `pick` says which of its two.
    async fn prove(
        &self,
        (role, name): (Role, &str),
        secret: String,
        pick: fn(Secrets) -> String,
        complaint: &'static str,
    ) -> Outcome<Account> {
        let key = name_key(name);
        self.admit_guess((role, &key))?;
        let named = key.clone();
        let found = self
            .app
            .store
            .run(move |db| db.account_named(role, &named))
            .await?;
        // An unknown name takes as long to refuse as a wrong password.
        let check = move || match found {
            Some((account, secrets)) => secrets::verify(&secret, &pick(secrets)).then_some(account),
            None => secrets::hash(&secret).ok().and(None),
        };
        let account = self
            .app
            .heavy(check)
            .await?
            .ok_or(Problem(StatusCode::UNAUTHORIZED, complaint))?;
        self.app
            .throttle
            .forgive(((role, &key), self.address), GUESSES_AT_A_NAME);
        Ok(account)
    }

    pub(crate) async fn check_password(
        &self,
        role: Role,
        name: &str,
        password: &str,
    ) -> Outcome<Account> {
        self.prove(
            (role, name),
            password.into(),
            |secrets| secrets.password,
            "account-wrong-password",
        )
        .await
    }

    /// Sets a new password, and returns the new recovery code.
    pub(crate) async fn recover(
        &self,
        role: Role,
        name: &str,
        code: &str,
        password: String,
    ) -> Outcome<(Id, String)> {
        let id = self
            .prove(
                (role, name),
                secrets::only_digits(code),
                |secrets| secrets.recovery,
                "account-wrong-code",
            )
            .await?
            .id;
        let (code, secrets) = self.app.heavy(move || new_secrets(&password)).await??;
        self.app
            .store
            .run(move |db| Ok(db.set_secrets(id, &secrets).map(|()| (id, code))?))
            .await
    }

    /// `is_allowed` is asked inside the transaction. Returns the recovery code.
    pub(crate) async fn register(
        &self,
        role: Role,
        name: String,
        password: String,
        is_allowed: impl FnOnce(&store::Db) -> Outcome<()> + Send + 'static,
    ) -> Outcome<(Id, String)> {
        self.app
            .throttle
            .admit(self.address, GUESSES_FROM_AN_ADDRESS, self.now)
            .then_some(())
            .ok_or(TOO_MANY)?;
        let (code, secrets) = self.app.heavy(move || new_secrets(&password)).await??;
        let add = move |db: &store::Db| {
            is_allowed(db)?;
            Ok((
                db.add_account(role, &name, &name_key(&name), &secrets)?
                    .ok_or(Problem(StatusCode::CONFLICT, "account-taken"))?,
                code,
            ))
        };
        self.app.store.run(add).await
    }

    pub(crate) async fn signed_in(
        &self,
        role: Role,
        id: Id,
        response: impl IntoResponse,
    ) -> Outcome {
        let token = secrets::token();
        let (kept, expires) = (secrets::digest(&token), self.now + SESSION);
        self.app
            .store
            .run(move |db| db.sign_in(&kept, id, expires))
            .await?;
        Ok(self.with_cookie(cookie(role), &token, SESSION, response))
    }

    pub(crate) async fn signed_out(
        &self,
        cookie: (&str, &str),
        response: impl IntoResponse,
    ) -> Outcome {
        let session = self.session(cookie.0);
        self.app.store.run(move |db| db.sign_out(&session)).await?;
        Ok(self.with_cookie(cookie, "", 0, response))
    }
}
