//! The school exercise, written on the library: `cargo run --example noughts_and_crosses`.
//!
//! A [`Game`] is a rule file, compiled. A [`State`] is a position of it, which knows whose turn it is, refuses illegal
//! moves and ends the game. The exercise's own board is a 3x3 array that is read from the state.

use std::io::{self, BufRead, Write};

use redscience::{DEFAULT_RULES, Game, Move, State};

const EMPTY: i32 = -1;
const O: i32 = 0;
const X: i32 = 10;

/// By row from the top, then by column from the left.
type Board = [[i32; 3]; 3];

/// Reads the array from a position. The library counts from 1 at the bottom left.
fn board_of(state: &State) -> Board {
    let mut board = [[EMPTY; 3]; 3];
    for piece in state.pieces() {
        if let &[x, y] = piece.coordinates() {
            board[3 - y as usize][x as usize - 1] = if piece.color() == "black" { X } else { O };
        }
    }
    board
}

/// Asks for a position, column then row from 0, until it is a legal move. Gives `None` at the end of the input.
fn get_move(state: &State, input: &mut impl BufRead, output: &mut impl Write) -> io::Result<Option<Move>> {
    loop {
        write!(output, "Enter xy position: ")?;
        output.flush()?;
        let mut line = Vec::new();
        if input.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        let &[column @ b'0'..=b'2', row @ b'0'..=b'2'] = line.trim_ascii() else {
            writeln!(output, "Invalid move: type two digits from 0 to 2.")?;
            continue;
        };
        match state.parse_move(&format!("{},{}", column - b'0' + 1, 3 - (row - b'0'))) {
            Ok(legal) => return Ok(Some(legal)),
            Err(_) => writeln!(output, "Invalid move: that position is taken.")?,
        }
    }
}

/// The letter for a cell of the board.
fn letter(cell: i32) -> &'static str {
    match cell {
        X => "X",
        O => "O",
        _ => " ",
    }
}

/// Prints the board with its column and row numbers.
fn draw_board(board: &Board, output: &mut impl Write) -> io::Result<()> {
    let rows: Vec<String> = (0..3).map(|row| format!("{row} {}", board[row].map(letter).join("|"))).collect();
    writeln!(output, "  0 1 2\n{}", rows.join("\n---------\n"))
}

/// The player who has three in a line, if one has. The values are chosen so that only three Xs add up to 30, and
/// only three Os to 0.
fn won(board: &Board) -> Option<i32> {
    let line = |cell: &dyn Fn(usize) -> i32| cell(0) + cell(1) + cell(2);
    let straights = (0..3).flat_map(|at| [line(&|i| board[at][i]), line(&|i| board[i][at])]);
    let sums: Vec<i32> = straights.chain([line(&|i| board[i][i]), line(&|i| board[i][2 - i])]).collect();
    [X, O].into_iter().find(|player| sums.contains(&(3 * player)))
}

/// Plays one game: X and O move in turn until the rules end it.
fn play_game(input: &mut impl BufRead, output: &mut impl Write) -> Result<(), Box<dyn std::error::Error>> {
    let mut state = Game::parse(DEFAULT_RULES)?.start();
    draw_board(&board_of(&state), output)?;
    while state.outcome().is_none() {
        let Some(chosen) = get_move(&state, input, output)? else { return Ok(()) };
        state.play(chosen)?;
        draw_board(&board_of(&state), output)?;
    }
    match won(&board_of(&state)) {
        Some(player) => writeln!(output, "{} wins.", letter(player))?,
        None => writeln!(output, "Draw.")?,
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    play_game(&mut io::stdin().lock(), &mut io::stdout())
}

#[cfg(test)]
mod tests {
    /// Plays the positions, and asserts how the output ends.
    fn assert_ends(positions: &str, ending: &str) {
        let mut output = Vec::new();
        super::play_game(&mut positions.replace(' ', "\n").as_bytes(), &mut output).unwrap();
        let output = String::from_utf8(output).unwrap();
        assert!(output.ends_with(ending), "{output}");
    }

    #[test]
    fn a_draw() {
        assert_ends("11 00 20 02 01 21 10 12 22", "0 O|X|X\n---------\n1 X|X|O\n---------\n2 O|O|X\nDraw.\n");
    }

    #[test]
    fn an_invalid_move() {
        assert_ends("11 11", "Invalid move: that position is taken.\nEnter xy position: ");
        assert_ends("11 30", "Invalid move: type two digits from 0 to 2.\nEnter xy position: ");
        assert_ends("11 11 21 20 02 00 10 22", "X wins.\n");
    }

    #[test]
    fn x_wins_in_a_row() {
        assert_ends("00 01 10 11 20", "X wins.\n");
    }

    #[test]
    fn x_wins_in_a_column() {
        assert_ends("00 10 01 11 02", "X wins.\n");
    }

    #[test]
    fn x_wins_in_a_diagonal() {
        assert_ends("11 21 20 02 00 10 22", "0 X|O|X\n---------\n1  |X|O\n---------\n2 O| |X\nX wins.\n");
    }

    #[test]
    fn o_wins_in_a_row() {
        assert_ends("00 01 10 11 22 21", "O wins.\n");
    }

    #[test]
    fn o_wins_in_a_column() {
        assert_ends("00 20 11 22 10 21", "O wins.\n");
    }

    #[test]
    fn o_wins_in_a_diagonal() {
        assert_ends("00 20 10 11 22 02", "O wins.\n");
    }
}
