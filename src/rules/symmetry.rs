//! The turns and reflections of the board under which every rule stays the same.

mod effects;

use std::collections::{HashMap, HashSet};

use super::{
    Ban, Capture, Cause, Check, Condition, Fact, Fate, Flank, Footprint, GroupGoal, Measure, Method, MoveLimit,
    Movement, NeighborLimit, Phase, Piece, PlacingLimit, Power, Promotion, Region, Row, Rules, Test, TurnOption, Way,
};
use crate::board::{Board, Directions, Shape, Spot, SpotSet};

/// As many as a cube has. Each one makes every key dearer, and any subset of them is sound.
pub(crate) const MOST_SYMMETRIES: usize = 48;
/// Six dimensions have 46,080.
const MOST_CANDIDATES: usize = 384;

/// For each new coordinate, its factors of the old ones.
type Matrix = Vec<Vec<i64>>;

impl Rules {
    /// For each symmetry, where it takes each spot. The first is the identity.
    pub fn symmetries(&self) -> Vec<Vec<Spot>> {
        self.symmetries_where(|_| true)
    }

    /// The symmetries that also leave every piece as it starts.
    pub fn symmetries_of_the_start(&self) -> Vec<Vec<Spot>> {
        let starts = || self.pieces.iter().flat_map(|piece| &piece.start);
        self.symmetries_where(|symmetry| starts().all(|spots| symmetry.keeps_spots(spots)))
    }

    fn symmetries_where(&self, is_wanted: impl Fn(&Symmetry) -> bool) -> Vec<Vec<Spot>> {
        let mut maps: Vec<Vec<Spot>> = Vec::new();
        for matrix in candidates(&self.board).into_iter().filter(|matrix| keeps_joins_and_cuts(&self.board, matrix)) {
            let Some(map) = spot_map(&self.board, &matrix) else { continue };
            let symmetry = Symmetry { rules: self, map: &map };
            if maps.is_empty() || !maps.contains(&map) && symmetry.keeps_rules() && is_wanted(&symmetry) {
                maps.push(map);
            }
            if maps.len() == MOST_SYMMETRIES {
                break;
            }
        }
        maps
    }
}

/// The linear maps that take steps to steps of the same kind, beginning with the identity.
fn candidates(board: &Board) -> Vec<Matrix> {
    let dimensions = board.dimensions();
    let identity: Matrix = (0..dimensions).map(|row| (0..dimensions).map(|at| (at == row).into()).collect()).collect();
    let hexagonal = board.shape().is_hexagonal() && dimensions == 2;
    // The height of stacks stays as it is.
    let free = dimensions - usize::from(board.shape() == Shape::Stacks);
    let mut found = vec![identity];
    let mut done = 0;
    while done < found.len() && found.len() < MOST_CANDIDATES {
        for axis in 0..free {
            let mut next = found[done].clone();
            if axis > 0 {
                next.swap(0, axis);
            } else if hexagonal {
                next[0] = (0..2).map(|at| -next[0][at] - next[1][at]).collect();
            } else {
                next[0].iter_mut().for_each(|factor| *factor = -*factor);
            }
            let opposite = hexagonal.then(|| next.iter().map(|row| row.iter().map(|it| -it).collect()).collect());
            for matrix in [Some(next), opposite].into_iter().flatten() {
                if !found.contains(&matrix) {
                    found.push(matrix);
                }
            }
        }
        done += 1;
    }
    found
}

/// Whether a matrix takes joined edges to joined edges, and small boards to small boards.
fn keeps_joins_and_cuts(board: &Board, matrix: &Matrix) -> bool {
    let (joined, cut, sizes) = (board.joined(), board.cut(), board.sizes());
    if !board.has_joined_edges() && cut.is_none() {
        return true;
    }
    // A board with gaps may be slid back onto itself in a way that shifts the cuts.
    let may_turn = cut.is_none() || *board.spots() == board.all();
    matrix.iter().enumerate().all(|(new, factors)| {
        let mut sources = (0..factors.len()).filter(|&old| factors[old] != 0);
        let (Some(old), None) = (sources.next(), sources.next()) else { return false };
        let is_alike =
            (joined[old], sizes[old], cut.map(|it| it[old])) == (joined[new], sizes[new], cut.map(|it| it[new]));
        is_alike && (may_turn || factors[new] == 1)
    })
}

/// Where a matrix takes each spot, if the board can be slid back onto itself afterwards. Missing spots stay.
fn spot_map(board: &Board, matrix: &Matrix) -> Option<Vec<Spot>> {
    let coordinate = |spot: Spot, axis: usize| -> i64 {
        matrix[axis].iter().zip(board.coordinates(spot)).map(|(factor, &at)| factor * i64::from(at)).sum()
    };
    let slide = |axis: usize| {
        let lowest = board.spots().iter().map(|spot| board.coordinates(spot)[axis]).min()?;
        Some(i64::from(lowest) - board.spots().iter().map(|spot| coordinate(spot, axis)).min()?)
    };
    let slides: Vec<i64> = (0..matrix.len()).map(|axis| slide(axis).unwrap_or(0)).collect();
    let mut map: Vec<Spot> = (0..board.spot_count()).collect();
    for spot in board.spots().iter() {
        let at = slides.iter().enumerate().map(|(axis, slide)| u32::try_from(coordinate(spot, axis) + slide).ok());
        map[spot] = board.spot_at(&at.collect::<Option<Vec<_>>>()?).filter(|&image| board.spots().contains(image))?;
    }
    Some(map)
}

fn keeps_measure(measure: Measure) -> bool {
    match measure {
        Measure::Finished | Measure::Roll | Measure::Cards(_) | Measure::Team(_) => true,
        // All the counted regions are tried by themselves.
        Measure::PiecesOn(..) | Measure::Groups(_) | Measure::LargestGroup(_) | Measure::Boxes | Measure::Boards => {
            true
        }
        Measure::Pieces(_) | Measure::Captures | Measure::LongestRow | Measure::RowsOf(_) | Measure::Area => true,
        Measure::Counter(_) => true,
    }
}

struct Symmetry<'a> {
    rules: &'a Rules,
    map: &'a [Spot],
}

impl Symmetry<'_> {
    fn keeps_rules(&self) -> bool {
        let Rules {
            pieces,
            pieces_by_player,
            phases,
            rankings,
            hostile,
            stake,
            counted_regions,
            seeds,
            sharing,
            cards,
            shuffles,
            // `has_tracks` reads it.
            tracks: _,
            // The map is made to fit the board's spots and steps, and regions are tried from each side.
            board: _,
            claiming: _,
            sides: _,
            // These know no spot and no direction.
            title: _,
            description: _,
            statements: _,
            classroom: _,
            players: _,
            chaos: _,
            partners: _,
            ownership: _,
            colors: _,
            first_turn_moves: _,
            swap: _,
            try_again: _,
            stalemate: _,
            extra_points: _,
            counters: _,
            option_names: _,
            check_after_effects: _,
            clears_who_is_out: _,
            dice: _,
        } = self.rules;
        // Counts and what lies face down are no planes, so no image is made of them.
        !(seeds.is_some() || cards.is_some() || shuffles.is_some() || sharing.is_some() || self.rules.has_tracks())
            && self.keeps_drawn_lines()
            && self.keeps_spots(hostile)
            && counted_regions.iter().all(|region| self.keeps_region(region))
            && pieces.iter().chain(pieces_by_player.iter().flatten()).all(|piece| self.keeps_piece(piece))
            && phases.iter().all(|phase| self.keeps_phase(phase))
            && rankings.iter().all(|ranking| keeps_measure(ranking.measure))
            && stake.is_none_or(|stake| keeps_measure(stake.measure))
    }

    fn is_identity(&self) -> bool {
        self.map.iter().enumerate().all(|(spot, &image)| spot == image)
    }

    fn image(&self, spots: &SpotSet) -> SpotSet {
        spots.iter().map(|spot| self.map[spot]).collect()
    }

    fn keeps_spots(&self, spots: &SpotSet) -> bool {
        self.image(spots) == *spots
    }

    fn keeps_region(&self, region: &Region) -> bool {
        self.rules.sides.iter().all(|&side| self.keeps_spots(region.seen_from(side)))
    }

    fn keeps_drawn_lines(&self) -> bool {
        let board = &self.rules.board;
        if board.shape() != Shape::Lines {
            return true;
        }
        let lines: HashSet<&[Spot]> = board.lines(Directions::ANY).collect();
        lines.iter().all(|line| {
            let mut image: Vec<Spot> = line.iter().map(|&spot| self.map[spot]).collect();
            lines.contains(&image[..]) || {
                image.reverse();
                lines.contains(&image[..])
            }
        })
    }

    /// `forward` and its kin go by rows, so they need every spot to stay in its row. `left` or `right` alone needs it
    /// to stay in its column too.
    fn keeps_directions(&self, directions: Directions) -> bool {
        let board = &self.rules.board;
        let row = |spot: Spot| board.coordinates(spot).get(1);
        let is_lopsided = directions.intersects(Directions::LEFT) != directions.intersects(Directions::RIGHT);
        [Directions::NONE, Directions::ORTHOGONAL, Directions::DIAGONAL, Directions::ANY].contains(&directions)
            || board
                .spots()
                .iter()
                .all(|spot| row(spot) == row(self.map[spot]) && (!is_lopsided || spot == self.map[spot]))
    }

    /// Where it starts makes no difference: that is a matter of the position.
    fn keeps_piece(&self, piece: &Piece) -> bool {
        let Piece {
            // No map is kept by a track.
            racing: _,
            placing,
            moves,
            stops_on,
            safe_on,
            enclosed_on,
            footprint,
            captures,
            captives,
            promotions,
            powers,
            start: _,
            reserve: _,
            name: _,
            glyphs: _,
            costs: _,
        } = piece;
        let keeps_promotion =
            |Promotion { on, into: _, optional: _, when_moving: _, timing: _ }: &Promotion| self.keeps_region(on);
        placing.iter().all(|limit| self.keeps_placing(limit))
            && moves.iter().all(|Movement { way, limits }| self.keeps_way(*way) && self.keeps_limits(limits))
            && stops_on.iter().chain(safe_on).chain(enclosed_on).all(|region| self.keeps_region(region))
            && footprint.iter().all(|footprint| self.keeps_footprint(footprint))
            && captures.iter().all(|capture| self.keeps_capture(capture))
            && promotions.iter().all(keeps_promotion)
            && powers.iter().all(|power| match power {
                // Which pairs may castle is a matter of the position.
                Power::Castles { steps: _, with: _ } => self.keeps_directions(Directions::SIDEWAYS),
                Power::MovesWhileInReserve | Power::MustCapture | Power::Beats(_) | Power::Through(_) => true,
                Power::Royal | Power::EnPassant | Power::LongestCapture | Power::CaptivesStay => true,
                Power::NeverTurnsBack | Power::KeepsDirection | Power::MayStop | Power::Neutral => true,
                Power::ChangesDirection | Power::NeverRevisits | Power::CapturesOn => true,
                Power::Pushes(_) => self.has_plain_lines(),
            })
            && match captives {
                Fate::Removed
                | Fate::Converted
                | Fate::Reincarnated
                | Fate::Demoted
                | Fate::Returned
                | Fate::Swapped => true,
            }
    }

    fn keeps_footprint(&self, footprint: &Footprint) -> bool {
        footprint.places().all(|(_, spots)| {
            let image: Vec<Spot> = self.image(&spots.iter().copied().collect()).iter().collect();
            footprint.pose_on(&image).is_some()
        })
    }

    /// Whether just one straight way leads from a spot to another. Of several, the first would be followed, and its image
    /// need not be the first.
    fn has_plain_lines(&self) -> bool {
        let board = &self.rules.board;
        let is_plain = |from: Spot| {
            let spots = || board.rays(from, Directions::ANY).flatten().copied();
            spots().count() == spots().collect::<SpotSet>().len()
        };
        self.is_identity() || board.spots().iter().all(is_plain)
    }

    fn keeps_placing(&self, limit: &PlacingLimit) -> bool {
        match *limit {
            PlacingLimit::If(ref test) => self.keeps_test(test),
            PlacingLimit::On(ref region) => self.keeps_region(region),
            PlacingLimit::NextTo(NeighborLimit { directions, required: _, whose: _ }) => {
                self.keeps_directions(directions)
            }
            PlacingLimit::NoColumnWith(_) => self.keeps_columns(),
            PlacingLimit::NoCheckmate => true,
        }
    }

    /// Whether spots that share a column still do.
    fn keeps_columns(&self) -> bool {
        let (board, mut images) = (&self.rules.board, HashMap::new());
        let column = |spot: Spot| board.coordinates(spot)[0];
        board
            .spots()
            .iter()
            .all(|spot| *images.entry(column(spot)).or_insert(column(self.map[spot])) == column(self.map[spot]))
    }

    fn keeps_way(&self, way: Way) -> bool {
        match way {
            Way::Track => false,
            Way::Straight { directions, fewest: _, most: _ }
            | Way::Line { directions, distance: _, over: _ }
            | Way::Beyond(directions)
            | Way::ChainHop(directions) => self.keeps_directions(directions),
            Way::Bent(first, second) => {
                self.keeps_directions(first.directions) && self.keeps_directions(second.directions)
            }
            Way::AimedLeap { forward: _, sideways: _ } => self.keeps_directions(Directions::FORWARD),
            Way::Leap(_, _) | Way::RepeatedLeap(_, _) | Way::Anywhere => true,
        }
    }

    fn keeps_limits(&self, limits: &[MoveLimit]) -> bool {
        limits.iter().all(|limit| match limit {
            MoveLimit::From(region) | MoveLimit::Onto(region) => self.keeps_region(region),
            MoveLimit::If(test) => self.keeps_test(test),
            MoveLimit::DownTo(_) | MoveLimit::FirstMove => true,
        })
    }

    fn keeps_test(&self, Test { facts, any: _, negated: _ }: &Test) -> bool {
        facts.iter().all(|fact| self.keeps_fact(fact))
    }

    fn keeps_fact(&self, fact: &Fact) -> bool {
        match fact {
            Fact::Roll(_) | Fact::CanPlay(_) | Fact::Deal(_) => true,
            Fact::Compared(fact, measure) => keeps_measure(*measure) && self.keeps_fact(fact),
            Fact::PitHas { .. } | Fact::SideIsEmpty { .. } => false,
            Fact::Has { measure, next: _, count: _ } => keeps_measure(*measure),
            Fact::Pieces { on, kinds: _, count: _ } => on.as_ref().is_none_or(|region| self.keeps_region(region)),
            Fact::On(region) => self.keeps_region(region),
            Fact::NextTo { directions, count: _, whose: _, kinds: _ } => self.keeps_directions(*directions),
            Fact::InCheck | Fact::Turn(_) | Fact::Phase(_) => true,
        }
    }

    fn keeps_capture(&self, Capture { method, limits, prey: _ }: &Capture) -> bool {
        self.keeps_limits(limits)
            && match *method {
                Method::Cover(way) => self.keeps_way(way),
                Method::Jump { directions, chains: _, flies: _ }
                | Method::Flank(Flank { directions, exactly: _ })
                | Method::Touch(directions) => self.keeps_directions(directions),
                Method::Surround | Method::Row(_) | Method::PushOff | Method::Enclose => true,
                Method::Run { ahead: _ } => self.has_plain_lines(),
            }
    }

    fn keeps_phase(&self, phase: &Phase) -> bool {
        let Phase {
            locked,
            cloaked,
            options,
            bans,
            checks,
            stalemates,
            reactions,
            forbidden,
            moves_per_turn: _,
            seconds_per_turn: _,
            plays: _,
            simultaneous: _,
        } = phase;
        locked.iter().chain([cloaked]).all(|spots| self.keeps_spots(spots))
            && reactions.iter().all(|reaction| self.keeps_reaction(reaction))
            && forbidden.iter().all(|test| self.keeps_test(test))
            && checks.iter().all(|check| self.keeps_check(check))
            && options.iter().all(|option| match option {
                TurnOption::Pass | TurnOption::OfferDraw => true,
            })
            && bans.iter().all(|ban| match ban {
                Ban::Placing
                | Ban::Moving
                | Ban::QuietMove
                | Ban::RepeatedBoard
                | Ban::Capture
                | Ban::PreviousBoard => true,
            })
            && stalemates.iter().all(|rule| match &rule.cause {
                Cause::If(test) => self.keeps_test(test),
                Cause::Occurs(_) | Cause::CannotMove | Cause::Lull(_) => true,
                Cause::RepeatedMove | Cause::AllPass | Cause::Turns(_) | Cause::QuietTurns(_) => true,
            })
    }

    fn keeps_check(&self, check: &Check) -> bool {
        let Check { condition, ruling: _, only_for: _, in_phase: _, statement: _ } = check;
        match condition {
            Condition::AllFinished => true,
            // The items may trade places.
            Condition::Connect { items, directions } => {
                self.keeps_directions(*directions)
                    && self.rules.sides.iter().all(|&side| {
                        let items: HashSet<&SpotSet> = items.iter().map(|item| item.seen_from(side)).collect();
                        items.iter().all(|item| items.contains(&self.image(item)))
                    })
            }
            Condition::Reach { region, piece: _ } | Condition::Fill(region) => self.keeps_region(region),
            // A pattern counts in every turn and reflection of the board.
            Condition::Form(_) => true,
            Condition::Group { goal: GroupGoal::Touches { parts, least: _, are_corners: _ }, directions: _ } => {
                parts.iter().all(|part| parts.contains(&self.image(part)))
            }
            Condition::Group { goal: GroupGoal::Whole | GroupGoal::Ring, directions: _ } => true,
            Condition::BoardsInARow(_) => true,
            Condition::Holds(test) => self.keeps_test(test),
            Condition::Row(Row { directions, length: _, exactly: _, same_shape: _ }) => {
                self.keeps_directions(*directions)
            }
            Condition::Captured(_)
            | Condition::Fewer { than: _, piece: _, on_board_only: _ }
            | Condition::Checkmated
            | Condition::NoLegalMove => true,
        }
    }
}
