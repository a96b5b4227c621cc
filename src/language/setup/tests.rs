//! Pieces that start on shared spots.

use crate::language::{check, format};

#[test]
fn shared_spots_on_stacks_are_refused() {
    let text = "Played on stacks (3,3)\nPieces may share a spot\nBlack starts on a1\nWhite starts on b1\n";
    assert!(check(text).diagnostics.iter().any(|error| error.code() == "incompatible"));
}

#[test]
fn formatting_keeps_the_number_on_a_shared_spot() {
    let text = "Played on a track of 12\nOwn pieces may share a spot\nEach turn starts with a roll of 4 coins\n\
        3 black start on spot 1\n2 white start on (2)\nMoves along the track\nFirst to reach spot 12 wins\n";
    assert_eq!(format(text).as_deref(), Some(text));
}

#[test]
fn formatting_keeps_the_number_on_a_spot_with_a_name() {
    let text = "Played on squares (3,3)\nOwn pieces may share a spot\n3 black start on the center\nWhite starts on a1\n\
        Moves adjacent\nFirst to reach c3 wins\n";
    assert_eq!(format(text).as_deref(), Some(text));
}
