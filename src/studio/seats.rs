//! The keys to a desk: that of its maker, and one for each seat to which a guest is invited.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{Outcome, Refusal};

/// What a key stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Whoever set the game up. They hold the seats of all people who are not guests.
    Maker,
    Guest(usize),
}

impl Role {
    /// Refuses anyone else the right to do this `deed`.
    pub fn must_be_maker(self, deed: &str) -> Outcome<()> {
        let refusal = || Refusal::because(format!("only whoever set up this game can {deed}"));
        (self == Self::Maker).then_some(()).ok_or_else(refusal)
    }
}

pub(super) struct Seats {
    id: String,
    makers_secret: String,
    invitations: Vec<Invitation>,
    /// Whether the maker may go on knowing the keys of the guests, and so could look at their secrets.
    maker_is_trusted: bool,
}

struct Invitation {
    seat: usize,
    secret: String,
    is_taken: bool,
}

/// 128 bits that nobody can guess, as text for a link.
pub(crate) fn secret() -> String {
    URL_SAFE_NO_PAD.encode(rand::random::<[u8; 16]>())
}

/// Compares in a time that does not tell how much was right.
pub(crate) fn is_secret(given: &str, secret: &str) -> bool {
    let differences = given.bytes().zip(secret.bytes()).fold(0, |all, (one, other)| all | one ^ other);
    given.len() == secret.len() && std::hint::black_box(differences) == 0
}

impl Seats {
    pub fn new(maker_is_trusted: bool) -> Self {
        Self { id: secret()[..8].to_owned(), makers_secret: secret(), invitations: Vec::new(), maker_is_trusted }
    }

    fn key(&self, secret: &str) -> String {
        format!("{}.{secret}", self.id)
    }

    pub fn makers_key(&self) -> String {
        self.key(&self.makers_secret)
    }

    pub fn maker_is_trusted(&self) -> bool {
        self.maker_is_trusted
    }

    pub fn role_of(&self, key: &str) -> Option<Role> {
        let guest = self.invitations.iter().find(|it| is_secret(key, &self.key(&it.secret)));
        guest.map(|it| Role::Guest(it.seat)).or_else(|| is_secret(key, &self.makers_key()).then_some(Role::Maker))
    }

    fn invitation(&self, seat: usize) -> Option<&Invitation> {
        self.invitations.iter().find(|it| it.seat == seat)
    }

    pub fn has_guests(&self) -> bool {
        !self.invitations.is_empty()
    }

    /// Who holds the seat of a person.
    pub fn holder(&self, seat: usize) -> Role {
        self.invitation(seat).map_or(Role::Maker, |_| Role::Guest(seat))
    }

    /// Whether a seat's guest has yet to come.
    pub fn is_awaited(&self, seat: usize) -> bool {
        self.invitation(seat).is_some_and(|it| !it.is_taken)
    }

    /// The key to a guest's seat, for as long as the maker may know it.
    pub fn key_to_pass_on(&self, seat: usize) -> Option<String> {
        self.invitation(seat).filter(|it| !it.is_taken || self.maker_is_trusted).map(|it| self.key(&it.secret))
    }

    /// Gives a seat a new key, or none. Its old one no longer holds.
    pub fn invite(&mut self, seat: usize, is_wanted: bool) {
        self.invitations.retain(|it| it.seat != seat);
        self.invitations.extend(is_wanted.then(|| Invitation { seat, secret: secret(), is_taken: false }));
    }

    /// Takes up an invitation, and returns the key that holds from now on.
    pub fn join(&mut self, role: Role) -> String {
        let Some(invitation) = self.invitations.iter_mut().find(|it| Role::Guest(it.seat) == role) else {
            return self.makers_key();
        };
        if !std::mem::replace(&mut invitation.is_taken, true) && !self.maker_is_trusted {
            invitation.secret = secret();
        }
        let secret = invitation.secret.clone();
        self.key(&secret)
    }
}
