//! Tracks as text: one that winds, one of points, and the signs of a race on any board.

use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Ink};
use super::faces::Faces;
use super::grid::junction;
use crate::board::{Shape, Spot};
use crate::language::source::capitalized;
use crate::scene::{Content, Lead, Scene, wound};

const SPECIAL: char = '*';
const SETBACK: char = '!';
const LEADS_ON: char = '»';
/// A round of rolls takes so many more lines to tell than a move does.
const MORE_NEWS: usize = 3;
/// The most pieces that are drawn one above the other on a point.
const POINT_HEIGHT: usize = 5;

/// What an empty spot shows in a race: that a rule singles it out, or on a grid where the track goes on.
pub(super) fn sign(scene: &Scene, spot: Spot) -> Option<char> {
    let (course, at) = (&scene.course, |spot: Spot| scene.plan.sites[spot].position);
    if course.setbacks.contains(spot) {
        return Some(SETBACK);
    } else if course.special.contains(spot) {
        return Some(SPECIAL);
    } else if scene.plan.shape == Shape::Track {
        return None;
    } else if course.leads.iter().any(|lead| lead.from == spot) {
        return Some(LEADS_ON);
    }
    let is_in_slice = |&next: &Spot| scene.plan.sites[next].slice == scene.plan.sites[spot].slice;
    let Some(next) = course.next_after(spot).filter(is_in_slice) else {
        return course.routes.iter().any(|route| route.spots.contains(&spot)).then_some('·');
    };
    let way = |from: f64, to: f64| usize::from(to >= from) + usize::from(to > from);
    Some([['↙', '↓', '↘'], ['←', '·', '→'], ['↖', '↑', '↗']][way(at(spot).1, at(next).1)][way(at(spot).0, at(next).0)])
}

/// Explains the signs, and says what the drawing cannot.
pub(super) fn legend(scene: &Scene) -> Vec<String> {
    let (course, name) = (&scene.course, |spot: Spot| &scene.plan.sites[spot].name);
    let signs = [(&course.special, SPECIAL, "special spot"), (&course.setbacks, SETBACK, "setback")];
    let mut entries: Vec<String> =
        signs.iter().filter(|it| !it.0.is_empty()).map(|(_, sign, meaning)| format!("{sign} {meaning}")).collect();
    if scene.plan.shape != Shape::Track {
        entries
            .extend(course.leads.iter().map(|it| format!("{LEADS_ON} ({}) leads to ({})", name(it.from), name(it.to))));
    } else if let Some(lead) = course.leads.first() {
        entries.push(format!("{}: {} leads to {}", heading(lead.from, Some(lead)), lead.from + 1, lead.to + 1));
    }
    let is_plain = scene.plan.shape == Shape::Track && course.routes.iter().all(|route| route.spots.is_sorted());
    for route in course.routes.iter().filter(|_| !is_plain) {
        let (first, last) = (name(route.spots[0]), name(route.spots[route.spots.len() - 1]));
        entries.push(format!("{} runs from {first} to {last}", capitalized(route.color.name())));
    }
    entries
}

/// The number of a spot of a track, and of the one that it leads to.
fn heading(spot: Spot, lead: Option<&Lead>) -> String {
    let onward = lead.map(|lead| format!("{}{}", if lead.to > spot { '↑' } else { '↓' }, lead.to + 1));
    format!("{}{}", spot + 1, onward.unwrap_or_default())
}

/// Each spot has its number above what stands on it. Rows are shorter than `length` if they must be, and have a wall
/// between them if there is room. Where there is little, a piece stands in place of the number.
pub(super) fn winding(faces: &Faces, length: usize, width: usize, height: usize) -> Canvas {
    let (scene, count) = (faces.scene, faces.scene.faces.len());
    let headings: Vec<String> =
        (0..count).map(|spot| heading(spot, scene.course.leads.iter().find(|lead| lead.from == spot))).collect();
    let slot = headings.iter().map(|it| it.width()).max().unwrap_or(0).max(faces.slot).max(5);
    let length = length.min(width.saturating_sub(1) / (slot + 1)).max(1);
    let (rows, right) = (count.div_ceil(length), length * (slot + 1));
    let lines = if 3 * rows < height { 3 } else { 1 + usize::from(2 * rows + MORE_NEWS <= height) };
    let has_walls = lines == 3;
    let mut canvas = Canvas::default();
    for line in (0..=3 * rows).filter(|_| has_walls) {
        // The wall is open where the track turns into the row above.
        let turn = (line % 3 == 0 && line > 0 && line < 3 * rows).then(|| wound((rows - line / 3) * length, length).0);
        let is_wall = |column: usize| line % 3 == 0 && column < right && Some(column / (slot + 1)) != turn;
        for column in 0..=right {
            let (is_side, comes) = (column == 0 || column == right, column > 0 && is_wall(column - 1));
            let part = junction(is_side && line > 0, is_side && line < 3 * rows, comes, is_wall(column));
            canvas.put(line, column, part, Ink::Board);
        }
    }
    for (spot, heading) in headings.iter().enumerate() {
        let (column, row) = wound(spot, length);
        let (top, left) = (lines * (rows - 1 - row) + usize::from(has_walls), column * (slot + 1));
        for line in (top..top + lines).filter(|_| !has_walls) {
            canvas.fill(line, left..left + slot + 2, ' ', Ink::Board);
        }
        let middle = left + 1 + (slot - 1) / 2;
        let ink = if heading.contains(['↑', '↓']) { Ink::Note } else { Ink::Board };
        if lines > 1 {
            canvas.center(top, middle, heading, ink);
            faces.draw(&mut canvas, (top + 1, middle), spot, faces.slot, '·');
        } else if scene.faces[spot].content == Content::Empty {
            canvas.center(top, middle, &heading.chars().chain(sign(scene, spot)).collect::<String>(), ink);
        } else {
            faces.draw(&mut canvas, (top, middle), spot, faces.slot, '·');
        }
    }
    canvas
}

/// Two rows of points that face each other. The last piece of a tall pile gives way to their number.
pub(super) fn points(faces: &Faces, length: usize) -> Canvas {
    let (scene, mut canvas) = (faces.scene, Canvas::default());
    let (pitch, bottom) = (4, 2 * POINT_HEIGHT + 3);
    let (bar, right) = (length / 2 * pitch + 2, length * pitch + 6);
    for (row, column) in (1..=bottom).flat_map(|row| (0..=right).map(move |column| (row, column))) {
        let (is_wall, is_rim) = ([0, bar, bar + 2, right].contains(&column), row == 1 || row == bottom);
        let part =
            junction(is_wall && row > 1, is_wall && row < bottom, is_rim && column > 0, is_rim && column < right);
        canvas.put(row, column, part, Ink::Board);
    }
    for (spot, face) in scene.faces.iter().enumerate() {
        let (is_above, column) = (spot < length, scene.plan.sites[spot].position.0 as usize);
        let middle = column * pitch + 2;
        let row = |height: usize| if is_above { 2 + height } else { bottom - 1 - height };
        let number = if face.is_in_last_move { format!("({})", spot + 1) } else { (spot + 1).to_string() };
        canvas.center(if is_above { 0 } else { bottom + 1 }, middle, &number, Ink::Margin);
        canvas.put(row(0), middle, sign(scene, spot).unwrap_or('·'), Ink::Board);
        for (figure, count) in scene.pieces_on(face) {
            for height in 0..POINT_HEIGHT.min(count as usize) {
                let is_number = height + 1 == POINT_HEIGHT && count as usize > POINT_HEIGHT;
                let text = if is_number { count.to_string() } else { figure.glyph.clone() };
                canvas.fill(row(height), middle - 1..middle + 2, ' ', Ink::Piece(figure.color));
                canvas.center(row(height), middle, &text, Ink::Piece(figure.color));
            }
        }
    }
    canvas
}

#[cfg(test)]
mod tests {
    use crate::Game;
    use crate::draw::{Medium, picture};
    use crate::scene::Scene;

    #[test]
    fn a_track_gives_up_its_walls_and_then_a_line_to_fit_the_screen() {
        let scene = Scene::of(&Game::bundled("snakes-and-ladders").unwrap().start().revealed());
        let lines = |height| picture(&scene, Medium { height: Some(height), ..Medium::PLAIN }).lines().count();
        assert_eq!([40, 30, 24].map(lines), [32, 21, 11]);
    }
}
