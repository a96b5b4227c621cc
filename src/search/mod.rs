//! Looks ahead: playouts, bots, the solver and the analysis of a game.

pub(crate) mod playouts;
