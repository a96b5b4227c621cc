//! Who has come to play.

use serde::{Deserialize, Serialize};

use crate::engine::Game;
use crate::language::source::excerpt;

/// A person or a bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Player {
    pub name: String,
    /// The BOT that plays, as it was written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<String>,
}

impl Player {
    pub fn person(name: &str) -> Self {
        Self { name: excerpt(name), bot: None }
    }

    pub fn bot(bot: &str) -> Self {
        Self { name: excerpt(bot), bot: Some(bot.to_owned()) }
    }
}

/// The players that were asked for, before it is known how many a game needs.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    pub listed: Vec<Player>,
    /// The bot for the places left over. Without one they go to people.
    pub opponent: Option<String>,
    /// Whether the players sit as listed.
    pub in_order: bool,
}

impl Roster {
    /// One player for each place of a game, no two of one name.
    pub(super) fn players(&self, game: &Game) -> Result<Vec<Player>, String> {
        let places = places(game);
        if self.listed.len() > places {
            return Err(format!("{} players are named, but the game is for {places}", self.listed.len()));
        }
        let mut players: Vec<Player> = Vec::new();
        for place in 0..places {
            let has_person = players.iter().any(|player| player.bot.is_none());
            let mut player = match (self.listed.get(place), &self.opponent) {
                (Some(listed), _) => listed.clone(),
                (None, Some(bot)) if has_person => Player::bot(bot),
                (None, _) => Player::person(&format!("Player {}", place + 1)),
            };
            let numbered = (2..).map(|number| format!("{} #{number}", player.name));
            let mut names = std::iter::once(player.name.clone()).chain(numbered);
            player.name = names.find(|name| players.iter().all(|other| other.name != *name)).unwrap_or_default();
            players.push(player);
        }
        Ok(players)
    }
}

/// How many seats a game has for people and bots.
pub(crate) fn places(game: &Game) -> usize {
    game.chaos_seat().unwrap_or(game.seats())
}
