//! A board of lines, drawn with its lines.

use std::collections::HashSet;

use super::canvas::{Canvas, Ink};
use super::faces::{Faces, column_letter};
use super::{Medium, flow};
use crate::board::Spot;
use crate::scene::Site;

const EMPTY: char = '+';
/// A board that spans more is drawn without its unused rows and columns.
const TRUE_TO_SCALE: u32 = 19;
/// A board with more rows or columns is written out line by line.
const LARGEST_MAP: usize = 40;
const MOST_NOTES: usize = 12;

/// A spot's column and row on the map, from the top left.
type Place = (isize, isize);

pub(super) fn draw(faces: &Faces, medium: Medium) -> String {
    let (xs, mut ys) = (axis(faces, |site| site.column), axis(faces, |site| site.row));
    if xs.len().max(ys.len()) > LARGEST_MAP {
        return write_out(faces, medium);
    }
    ys.reverse();
    let plan = faces.plan;
    let spots = || (0..plan.sites.len()).filter(|&spot| !faces.is_missing(spot));
    let rank = |axis: &[u32], value| axis.iter().position(|&at| at == value).unwrap_or(0) as isize;
    let places: Vec<Place> = plan.sites.iter().map(|site| (rank(&xs, site.column), rank(&ys, site.row))).collect();
    let slot = faces.slot.max(plan.sizes[0].to_string().len());
    let margin = plan.sizes[1].to_string().len() + 1;
    let mut map = Map {
        canvas: Canvas::default(),
        taken: spots().map(|spot| places[spot]).collect(),
        left: margin + slot / 2,
        across: (slot + 1).next_multiple_of(2),
    };

    let (bottom, right) = (2 * ys.len() - 1, map.at((xs.len() as isize - 1, 0)).1 + slot / 2 + 1);
    (0..bottom).for_each(|row| map.canvas.fill(row, margin..right, ' ', Ink::Board));
    let mut crooked = Vec::new();
    for line in &plan.lines {
        let steps: Vec<_> = line.windows(2).map(|pair| map.join(places[pair[0]], places[pair[1]])).collect();
        if steps.iter().any(|step| step.is_none() || *step != steps[0]) {
            crooked.push(line.as_slice());
        }
    }
    for spot in spots() {
        let at = map.at(places[spot]);
        faces.draw(&mut map.canvas, at, spot, slot, EMPTY);
    }
    for (index, y) in ys.iter().enumerate() {
        map.canvas.right_align(2 * index, margin - 1, &y.to_string());
    }
    for (index, &x) in xs.iter().enumerate() {
        let (_, column) = map.at((index as isize, 0));
        map.canvas.center(bottom, column, &x.to_string(), Ink::Margin);
        if faces.plan.has_letters {
            map.canvas.center(bottom + 1, column, &column_letter(x), Ink::Margin);
        }
    }
    map.canvas.render(medium.color) + &notes(faces, &crooked, medium.width)
}

/// The coordinates that get a column or a row, in rising order.
fn axis(faces: &Faces, coordinate: fn(&Site) -> u32) -> Vec<u32> {
    let mut used: Vec<u32> = faces.plan.sites.iter().map(coordinate).collect();
    used.sort_unstable();
    used.dedup();
    match used[..] {
        [first, .., last] if last - first < TRUE_TO_SCALE => (first..=last).collect(),
        _ => used,
    }
}

struct Map {
    canvas: Canvas,
    taken: HashSet<Place>,
    /// The canvas column of the first spots, and the distance to the next.
    left: usize,
    across: usize,
}

impl Map {
    fn at(&self, (x, y): Place) -> (usize, usize) {
        (2 * y as usize, self.left + x as usize * self.across)
    }

    /// Draws a step and returns its direction, if it is a plain stroke that runs through no other spot.
    fn join(&mut self, from: Place, to: Place) -> Option<Place> {
        let (run, drop) = (to.0 - from.0, to.1 - from.1);
        let (length, step) = (run.abs().max(drop.abs()), (run.signum(), drop.signum()));
        let is_clear = (1..length).all(|done| !self.taken.contains(&(from.0 + done * step.0, from.1 + done * step.1)));
        if (step.0 * length, step.1 * length) != (run, drop) {
            self.dot(from, run * self.across as isize, drop * 2);
            return None;
        }
        if !is_clear {
            return None;
        }
        let (stroke, cells, stride) = match step {
            (_, 0) => ('─', length * self.across as isize, 1),
            (0, _) => ('│', length * 2, 0),
            _ => (if step.0 == step.1 { '\\' } else { '/' }, length * 2, self.across as isize / 2),
        };
        let (row, column) = self.at(from);
        for done in 1..cells {
            let row = row.saturating_add_signed(done * step.1);
            let column = column.saturating_add_signed(done * step.0 * stride);
            let crossed = match (self.canvas.letter_at(row, column), stroke) {
                (Some('/'), '\\') | (Some('\\'), '/') => '╳',
                _ => stroke,
            };
            self.canvas.put(row, column, crossed, Ink::Board);
        }
        Some(step)
    }

    /// Traces a step of an odd slope with dots, where nothing else is drawn.
    fn dot(&mut self, from: Place, columns: isize, rows: isize) {
        let (row, column) = self.at(from);
        let count = rows.abs().max(columns.abs() / 2);
        let part = |whole: isize, done: isize| (2 * whole * done + whole.signum() * count) / (2 * count);
        for done in 1..count {
            let (row, column) =
                (row.saturating_add_signed(part(rows, done)), column.saturating_add_signed(part(columns, done)));
            if self.canvas.letter_at(row, column) == Some(' ') {
                self.canvas.put(row, column, '·', Ink::Board);
            }
        }
    }
}

/// Names the lines that the map cannot show as one straight stroke.
fn notes(faces: &Faces, crooked: &[&[Spot]], width: usize) -> String {
    let note = |line: &&[Spot]| {
        let spots = line.iter().map(|&spot| format!("({})", faces.plan.sites[spot].name));
        flow(std::iter::once("A line runs".to_owned()).chain(spots), " ", width)
    };
    let mut notes: String = crooked.iter().take(MOST_NOTES).map(note).collect();
    if crooked.len() > MOST_NOTES {
        notes += &format!("The rules give {} more such lines\n", crooked.len() - MOST_NOTES);
    }
    notes
}

/// Each line that has a spot not shown yet, as its spots' coordinates and what stands on them.
fn write_out(faces: &Faces, medium: Medium) -> String {
    let show = |&spot: &Spot| {
        let mut canvas = Canvas::default();
        let name = format!("({})", faces.plan.sites[spot].name);
        canvas.write(0, 0, &name, Ink::Margin);
        canvas.fill(0, name.len()..name.len() + faces.slot, ' ', Ink::Board);
        faces.draw(&mut canvas, (0, name.len() + (faces.slot - 1) / 2), spot, faces.slot, EMPTY);
        canvas.render(medium.color).trim_end().to_owned()
    };
    let mut shown = HashSet::new();
    let has_news = |line: &&Vec<Spot>| line.iter().filter(|&&spot| shown.insert(spot)).count() > 0;
    faces.plan.lines.iter().filter(has_news).map(|line| flow(line.iter().map(show), " ─ ", medium.width)).collect()
}
