//! A [`Scene`] and its [`Decor`] as JSON.

use serde_json::{Value, json};

use super::journal::Entry;
use super::naming::respelled;
use super::transfers;
use crate::board::{Side, Spot, SpotSet, join_coordinates};
use crate::engine::{Game, Roll, View};
use crate::rules::Ownership;
use crate::scene::{
    Arrangement, Content, Decor, Dock, Edge, Face, Figure, Goal, Holder, Holding, Scene, Score, Sign, Site, SmallBoard,
    Tray,
};

/// The picture of a view, to which these moves have led.
pub(super) fn of(view: &View, entries: &[Entry]) -> Value {
    let glimpsed = entries.last().map_or(&[][..], |last| &last.glimpsed);
    let scene = Scene::of(view).last_move(last_spots(view.game(), entries)).glimpsing(glimpsed);
    let decor = Decor::of(view.game(), &scene.plan);
    let spots_where = |test: &dyn Fn(&Face) -> bool| -> Vec<Spot> {
        (0..scene.faces.len()).filter(|&spot| test(&scene.faces[spot])).collect()
    };
    let signed = |sign: Sign| spots_where(&|face| face.content == Content::Sign(sign));
    let piece = |(spot, face): (Spot, &Face)| {
        let Content::Piece(figure) = face.content else { return None };
        // The piece that it was tells all, if that can become nothing else.
        let origin = face.origin.filter(|&origin| scene.figures.all[origin].has_one_promotion);
        let (is_promoted, is_captured) = (face.origin.is_some(), face.is_captured);
        Some(
            json!({ "spot": spot, "figure": figure, "origin": origin, "isPromoted": is_promoted, "isCaptured": is_captured, "crowd": face.crowd }),
        )
    };
    let seeds = |face: &Face| if let Content::Seeds(seeds) = face.content { Some(seeds) } else { None };
    let round = entries.last().into_iter().flat_map(|last| &last.round);
    let reserves = scene.standing.reserves.iter().map(|it| json!({ "figure": it.figure, "count": it.count }));
    let scores = scene.standing.scores.iter().map(|(title, scores)| {
        json!({ "title": title, "counts": scores.iter().map(|it| score(view, it)).collect::<Vec<_>>() })
    });
    json!({
        "board": board(view.game(), &scene, &decor),
        "figures": figures(view.game(), &scene, &decor),
        "pieces": scene.faces.iter().enumerate().filter_map(piece).collect::<Vec<_>>(),
        "round": round.map(|&(seat, piece)| [seat, scene.figures.index_of(piece)]).collect::<Vec<_>>(),
        "bonds": bonds(&scene, entries),
        "seeds": scene.faces.iter().filter_map(seeds).collect::<Vec<_>>(),
        "docked": scene.docks.iter().map(|dock| dock.count).collect::<Vec<_>>(),
        "dice": dice(view.game(), &scene, entries),
        "cards": scene.cards,
        "isGlimpse": !glimpsed.is_empty(),
        "last": spots_where(&|face| face.is_in_last_move),
        "deciding": spots_where(&|face| face.is_deciding),
        "checked": spots_where(&|face| face.is_in_check),
        "locked": signed(Sign::Locked),
        "cloaked": signed(Sign::Cloaked),
        "exclusive": signed(Sign::Exclusive),
        "smallBoards": scene.small_boards.iter().map(small_board).collect::<Vec<_>>(),
        "reserves": reserves.collect::<Vec<_>>(),
        "scores": scores.collect::<Vec<_>>(),
        "phase": scene.standing.phase,
        "isReversed": scene.standing.is_reversed,
    })
}

/// What stays the same from move to move.
fn board(game: &Game, scene: &Scene, decor: &Decor) -> Value {
    let plan = &scene.plan;
    let site = |(spot, site): (Spot, &Site)| {
        let (x, y) = site.position;
        game.board().spots().contains(spot).then(|| {
            json!({
                "name": respelled(game, &game.spot_name(spot)).trim_matches(['(', ')']), "x": x, "y": y, "slice": site.slice,
                "column": site.column, "row": site.row, "isLight": site.is_light,
            })
        })
    };
    json!({
        "decor": decor,
        "sites": plan.sites.iter().enumerate().map(site).collect::<Vec<_>>(),
        "slices": plan.slices.iter().map(|beyond| join_coordinates(beyond)).collect::<Vec<_>>(),
        "sizes": plan.sizes,
        "lines": plan.lines,
        "joined": plan.joined,
        "isHexagonal": plan.shape.is_hexagonal(),
        "isLettered": plan.has_letters || plan.is_algebraic,
        "goals": scene.goals.iter().map(goal).collect::<Vec<_>>(),
        "course": (transfers::are_used_in(game) && plan.shape.holds_pieces()).then(|| course(scene)),
        "docks": scene.docks.iter().map(dock).collect::<Vec<_>>(),
        "heapHeight": if let Some(Arrangement::Heaps { height, .. }) = plan.arrangement { height } else { 0 },
    })
}

/// The marks outlast a roll, and the moves of one roll are marked together.
fn last_spots(game: &Game, entries: &[Entry]) -> SpotSet {
    let moves = entries.iter().rev().skip_while(|it| it.throw.is_some()).take_while(|it| it.throw.is_none());
    let most = if game.rules().dice.each_is_a_move { usize::MAX } else { 1 };
    moves.take(most).fold(SpotSet::EMPTY, |all, entry| all | entry.spots)
}

/// The roll in play. Without one the last stays on the table, and before the first the dice are blank.
fn dice(game: &Game, scene: &Scene, entries: &[Entry]) -> Option<Value> {
    let rules = game.rules();
    let blank = Tray::falling(rules.all_dice().pop_first()?, &[]);
    let last = entries.iter().rev().enumerate().find_map(|(age, entry)| Some((age, entry.throw?)));
    let (tray, is_old) = match (&scene.standing.dice, last) {
        (Some(tray), _) if tray.dice[0].face.is_some() => (tray.clone(), false),
        (_, Some((age, throw))) => (Tray::thrown(rules, &Roll::fresh(throw, &rules.dice))?, age > 0),
        (due, None) => (due.clone().unwrap_or(blank), false),
    };
    Some(json!({ "tray": tray, "isOld": is_old, "isNew": matches!(last, Some((0, _))) }))
}

fn course(Scene { course, faces, .. }: &Scene) -> Value {
    let routes = course.routes.iter().map(|route| json!({ "color": route.color.name(), "spots": route.spots }));
    let spots = || (0..faces.len()).filter(|_| !course.routes.is_empty());
    json!({
        "routes": routes.collect::<Vec<_>>(),
        "leads": course.leads,
        "special": course.special.iter().collect::<Vec<_>>(),
        "setbacks": course.setbacks.iter().collect::<Vec<_>>(),
        "steps": spots().filter_map(|spot| Some([spot, course.next_after(spot)?])).collect::<Vec<_>>(),
        "owners": spots().filter_map(|spot| Some((spot, course.owner_of(spot)?.name()))).collect::<Vec<_>>(),
    })
}

fn dock(dock: &Dock) -> Value {
    let target = match (dock.holding, dock.figure) {
        (Holding::Reserve, Some(figure)) => format!("r{figure}"),
        _ => format!("f{}", dock.player),
    };
    let (x, y) = dock.position;
    json!({ "target": target, "color": dock.color.name(), "figure": dock.figure, "x": x, "y": y, "size": dock.size })
}

fn figures(game: &Game, scene: &Scene, decor: &Decor) -> Vec<Value> {
    let (rules, letters) = (game.rules(), game.letters());
    let figure = |(index, figure): (usize, &Figure)| {
        let (color, kind) = (index / rules.pieces.len(), index % rules.pieces.len());
        let side = rules.sides.get(color).filter(|_| rules.ownership == Ownership::Assigned);
        json!({
            "color": figure.color.name(),
            "noun": figure.noun,
            "name": figure.name(),
            "kind": kind,
            "body": decor.bodies[kind],
            "letter": letters[kind],
            "sign": rules.pieces[kind].glyphs[color].map(|_| &figure.glyph),
            "isAtTop": side == Some(&Side::Top),
            "canAppear": figure.can_appear,
        })
    };
    scene.figures.all.iter().enumerate().map(figure).collect()
}

fn goal(goal: &Goal) -> Value {
    let edge = |edge: Edge| match edge {
        Edge::Left => "left",
        Edge::Right => "right",
        Edge::Bottom => "bottom",
        Edge::Top => "top",
    };
    let ends = goal.ends.iter().map(|end| json!({ "spots": end.spots, "edge": end.edge.map(edge) }));
    json!({ "color": goal.color.name(), "ends": ends.collect::<Vec<_>>() })
}

fn small_board(SmallBoard { spots, owner, is_next, can_be_claimed: _ }: &SmallBoard) -> Value {
    let owner = owner.as_ref().map(|(color, mark)| json!({ "color": color.name(), "mark": mark }));
    json!({ "spots": spots, "owner": owner, "isNext": is_next })
}

fn score(view: &View, score: &Score) -> Value {
    let seat = match score.holder {
        Holder::Seat(seat) => Some(seat),
        Holder::Color(color) => {
            view.game().rules().colors.iter().position(|&it| it == color).map(|player| view.known().seat_of(player))
        }
    };
    json!({ "seat": seat, "count": score.count, "extra": score.extra_points })
}

/// The spots of each piece that takes up several, as long as nothing has happened to any of them.
fn bonds(scene: &Scene, entries: &[Entry]) -> Vec<Vec<Spot>> {
    let (mut bonds, mut touched) = (Vec::new(), SpotSet::EMPTY);
    for entry in entries.iter().rev() {
        let spots: Vec<Spot> = entry.spots.iter().collect();
        let content = |spot: &Spot| &scene.faces[*spot].content;
        let is_whole =
            || spots.iter().all(|it| matches!(content(it), Content::Piece(_)) && content(it) == content(&spots[0]));
        if entry.is_one_piece && !entry.spots.intersects(&touched) && is_whole() {
            bonds.push(spots);
        }
        touched |= entry.spots | entry.slides.iter().flatten().copied().collect();
    }
    bonds
}
