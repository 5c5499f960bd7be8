//! Signing in: a name, a password and a recovery code.

use std::time::Duration;

use axum::{http::StatusCode, response::IntoResponse};
use book::paths;
use i18n::message;
use live::{AccountId, Millis};
use store::{Account, Db, Login, Role, Secrets, Store};

use crate::{
    refusal::{Outcome, Refusal},
    secrets,
    throttle::Limit,
    visitor::{CookieName, Visitor},
};

const SESSION_LIFETIME: Millis = 30 * 24 * 3_600_000;
/// For one name from one address: five tries at once, then two a minute.
const GUESSES_AT_A_NAME: Limit = Limit {
    cost: Duration::from_secs(30),
    free: Duration::from_secs(120),
};
/// For one address, which may be a whole school: 300 at once, then one a second.
const GUESSES_FROM_AN_ADDRESS: Limit = Limit {
    cost: Duration::from_secs(1),
    free: Duration::from_secs(300),
};
/// For one name from everywhere.
const GUESSES_IN_ALL: Limit = Limit {
    cost: Duration::from_secs(3),
    free: Duration::from_secs(300),
};
pub(crate) const TOO_MANY: Refusal =
    Refusal::new(StatusCode::TOO_MANY_REQUESTS, message!("account-too-many"));

pub(crate) fn cookie(role: Role) -> CookieName<'static> {
    match role {
        Role::Teacher => CookieName {
            name: "teacher",
            path: paths::CABINET,
        },
        Role::Player => CookieName {
            name: "player",
            path: paths::ONLINE,
        },
    }
}

/// Names that differ only in case, or in letters that look alike in Cyrillic and Latin,
/// are one name.
pub(crate) fn name_key(name: &str) -> String {
    roster::tidy(name)
        .to_lowercase()
        .chars()
        .map(first_look_alike)
        .collect()
}

fn first_look_alike(letter: char) -> char {
    const ALIKE: [&str; 19] = [
        "aа", "bвь", "cс", "eеё", "hнnп", "kк", "mм", "oо0", "pр", "tт", "xх", "yу", "3з", "6б",
        "il1", "uи", "rг", "wш", "-_",
    ];
    let group = ALIKE.iter().find(|group| group.contains(letter));
    group
        .and_then(|group| group.chars().next())
        .unwrap_or(letter)
}

/// An account whose password has just been set, and the code to show its owner once.
pub(crate) struct Credentials {
    pub(crate) account: AccountId,
    pub(crate) recovery_code: String,
}

struct NewSecrets {
    recovery_code: String,
    hashes: Secrets,
}

impl NewSecrets {
    fn for_password(password: &str) -> Outcome<Self> {
        if !(8..=200).contains(&password.chars().count()) {
            return Err(Refusal::bad(message!("account-short-password")));
        }
        let recovery_code = secrets::readable_code();
        let digits = secrets::only_digits(&recovery_code);
        let hashes = Secrets {
            password: secrets::hash(password).map_err(Refusal::internal)?,
            recovery: secrets::hash(&digits).map_err(Refusal::internal)?,
        };
        Ok(Self {
            recovery_code,
            hashes,
        })
    }
}

/// Gives a teacher a new recovery code, with which a new password can be set.
/// `None` if there is no such teacher.
pub async fn new_recovery_code(store: &Store, name: &str) -> Result<Option<String>, store::Error> {
    let key = name_key(name);
    let code = secrets::readable_code();
    let Ok(hash) = secrets::hash(&secrets::only_digits(&code)) else {
        return Ok(None);
    };
    let replace = move |db: &Db| -> store::Result<Option<String>> {
        let Some(mut login) = db.login(Role::Teacher, &key)? else {
            return Ok(None);
        };
        login.secrets.recovery = hash;
        db.set_secrets(login.account.id, &login.secrets)?;
        Ok(Some(code))
    };
    store.run(replace).await
}

/// What somebody offers to show that an account is theirs.
enum Proof {
    Password(String),
    RecoveryCode(String),
}

impl Proof {
    fn check(&self, login: Option<Login>) -> Outcome<Account> {
        let (Self::Password(typed) | Self::RecoveryCode(typed)) = self;
        let Some(login) = login else {
            // An unknown name takes as long to refuse as a wrong password.
            let _ = secrets::hash(typed);
            return Err(self.refusal());
        };
        let hash = match self {
            Self::Password(_) => &login.secrets.password,
            Self::RecoveryCode(_) => &login.secrets.recovery,
        };
        if !secrets::verify(typed, hash) {
            return Err(self.refusal());
        }
        Ok(login.account)
    }

    fn refusal(&self) -> Refusal {
        let message = match self {
            Self::Password(_) => message!("account-wrong-password"),
            Self::RecoveryCode(_) => message!("account-wrong-code"),
        };
        Refusal::new(StatusCode::UNAUTHORIZED, message)
    }
}

impl Visitor {
    /// The account of this role that the visitor is signed in to.
    pub(crate) async fn account(&self, role: Role) -> Outcome<Option<Account>> {
        let session = self.session(cookie(role).name);
        let now = self.now;
        let account = self
            .app
            .store
            .read(move |db| db.signed_in(role, &session, now));
        Ok(account.await?)
    }

    async fn prove(&self, role: Role, name: &str, proof: Proof) -> Outcome<Account> {
        let key = name_key(name);
        let throttle = &self.app.throttle;
        let name_from_here = (role, key.clone(), self.address);
        // A guess is counted before it is checked, so that guesses sent together are counted too.
        let is_admitted = throttle.admit(&name_from_here, GUESSES_AT_A_NAME)
            && throttle.admit(self.address, GUESSES_FROM_AN_ADDRESS)
            && throttle.admit((role, &key), GUESSES_IN_ALL);
        if !is_admitted {
            return Err(TOO_MANY);
        }
        let login = self.app.store.read(move |db| db.login(role, &key)).await?;
        let account = self
            .app
            .queues
            .passwords
            .run(move || proof.check(login))
            .await??;
        throttle.forgive(&name_from_here, GUESSES_AT_A_NAME);
        Ok(account)
    }

    pub(crate) async fn check_password(
        &self,
        role: Role,
        name: &str,
        password: &str,
    ) -> Outcome<Account> {
        self.prove(role, name, Proof::Password(password.into()))
            .await
    }

    async fn new_secrets(&self, password: String) -> Outcome<NewSecrets> {
        let hashing = move || NewSecrets::for_password(&password);
        self.app.queues.passwords.run(hashing).await?
    }

    /// Sets a new password for one who knows the recovery code.
    pub(crate) async fn recover(
        &self,
        role: Role,
        name: &str,
        code: &str,
        password: String,
    ) -> Outcome<Credentials> {
        let proof = Proof::RecoveryCode(secrets::only_digits(code));
        let account = self.prove(role, name, proof).await?.id;
        let NewSecrets {
            recovery_code,
            hashes,
        } = self.new_secrets(password).await?;
        self.app
            .store
            .run(move |db| db.set_secrets(account, &hashes))
            .await?;
        Ok(Credentials {
            account,
            recovery_code,
        })
    }

    /// `is_allowed` is asked inside the transaction.
    pub(crate) async fn register(
        &self,
        role: Role,
        name: String,
        password: String,
        is_allowed: impl FnOnce(&Db) -> Outcome<()> + Send + 'static,
    ) -> Outcome<Credentials> {
        if !self
            .app
            .throttle
            .admit(self.address, GUESSES_FROM_AN_ADDRESS)
        {
            return Err(TOO_MANY);
        }
        let NewSecrets {
            recovery_code,
            hashes,
        } = self.new_secrets(password).await?;
        let add = move |db: &Db| -> Outcome<AccountId> {
            is_allowed(db)?;
            let added = db.add_account(role, &name, &name_key(&name), &hashes)?;
            added.ok_or(Refusal::new(
                StatusCode::CONFLICT,
                message!("account-taken"),
            ))
        };
        let account = self.app.store.run(add).await?;
        Ok(Credentials {
            account,
            recovery_code,
        })
    }

    /// Opens a session, and adds its cookie to the response.
    pub(crate) async fn sign_in(
        &self,
        role: Role,
        account: AccountId,
        response: impl IntoResponse,
    ) -> Outcome {
        let token = secrets::token();
        let session = secrets::digest(&token);
        let expires = self.now + SESSION_LIFETIME;
        self.app
            .store
            .run(move |db| db.sign_in(&session, account, expires))
            .await?;
        Ok(self.with_cookie(cookie(role), &token, SESSION_LIFETIME, response))
    }

    /// Ends the session in this cookie, and takes the cookie away with the response.
    pub(crate) async fn sign_out(
        &self,
        cookie: CookieName<'_>,
        response: impl IntoResponse,
    ) -> Outcome {
        let session = self.session(cookie.name);
        self.app.store.run(move |db| db.sign_out(&session)).await?;
        Ok(self.with_cookie(cookie, "", 0, response))
    }
}
