//! What joined edges, boxes, small boards and the goals of groups refuse.

use super::assert_page;
use crate::language::{check, render};

const MISTAKES: &[&str] = &[
    "Played on a hexagon of side 3; The left and right edges join; Unlimited pieces",
    "Played on squares (2,4); The left and right edges join; Unlimited pieces",
    "Played on squares (4,4); The left and right edges join; Starts on own row 1; Moves adjacent; Captures by jumping",
    "Played on squares (4,4); The left and right edges join; Unlimited pieces; First to form a ring wins",
    "Played on squares (4,4); The left and right edges join; Unlimited pieces; First to connect 2 edges wins",
    "Played on squares (4,4); Unlimited pieces; First to connect 5 corners wins",
    "Played on squares (2,9); Unlimited pieces; First to form a ring wins",
    "Played on a star of side 40; Unlimited pieces",
    "Played on 9x9 boards of hash (3,3)",
    "Played on 3x3 boards of hexagons (3,3); Unlimited pieces",
    "Played on 2x2 boards of hash (3,3); The spot played picks the next board",
    "Played on 3x3 boards of hash (3,3); First 3 boards in a row wins",
    "Played on 3x3 boards of hash (3,3); First 4-in-a-row wins",
    "Played on 3x3 boards of hash (3,3); 3-in-a-row claims a board; First 4 boards in a row wins",
    "Played on 3x3 boards of hash (3,3); 3-in-a-row claims a board; Unlimited pieces; Moves adjacent",
    "Played on hash (3,3); 3-in-a-row claims a board",
    "Played on hash (3,3); After claiming a board, go again",
    "Played on hash (3,3); After completing a box, go again",
    "Played on hash (3,3); Most boxes wins",
    "Played on boxes (40,40)",
    "Played on boxes (3,3); Moves adjacent",
    "Played on boxes (3,3); Simultaneous",
    "Played on boxes (3,3); Shared Color",
    "Played on boxes (3,3); After landing on the center, go again",
    "Played on boxes (3,3); After completing a box, remove 1 enemy piece",
];

#[test]
fn mistakes_are_explained() {
    let mut page = String::new();
    for text in MISTAKES {
        let found = check(text).diagnostics;
        let error = found.iter().find(|it| it.is_error());
        let error = error.unwrap_or_else(|| panic!("{text}\n{}", render(&found, "test", text, false)));
        page += &format!("{text}\n    {}: {}\n    {}\n", error.code(), error.message(), error.help().unwrap());
    }
    assert_page("boards-refused", &page);
}
