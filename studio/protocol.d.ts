// What passes between the page and the library. `src/studio/request.rs` reads the requests.

type Spot = number;
/** From and to, in UTF-16 units. */
type Span = [number, number];
type Verdict = "win" | "draw" | "loss";
type Lane = "move" | "advice" | "evaluation" | "review" | "analysis" | "practice";

type Source =
  | { bundled: { name: string } }
  | { rules: { name: string; text: string; position: string | null } }
  | { record: { text: string } }
  | { link: { code: string } }
  | { file: { name: string; bytes: string } };

/** Each request by its name: what it takes, and what comes back. */
interface Requests {
  games: [{ words: string }, Family[]];
  picture: [{ name: string }, Picture];
  examples: [null, { family: string; sentences: Gloss[] }[]];
  check: [{ text: string }, Checked];
  advise: [{ text: string }, Fault[]];
  complete: [{ text: string; at: number }, { span: Span; sentences: Gloss[] }];
  point: [{ text: string; at: number }, Pointed | null];
  format: [{ text: string }, string];
  open: [{ source: Source }, Opened];
  desk: [{ key: string; seat: number | null; act: object }, unknown];
}

/** The same for what is done at a desk. */
interface Acts {
  look: [{ at: number | null }, Look];
  about: [null, About];
  move: [{ stamp: string; text: string }, Look];
  why: [{ targets: string[] }, string];
  advance: [null, null];
  practise: [null, boolean];
  undo: [null, Look];
  resign: [null, Look];
  new: [null, Look];
  seat: [{ seat: number; occupant: string }, Look];
  join: [null, string];
  edit: [{ text: string }, Checked];
  record: [null, string];
  link: [{ withMoves: boolean }, string];
  evaluate: [{ at: number | null }, Evaluation | null];
  review: [null, Review];
  /** `typical` is the record of a typical game. */
  analyze: [null, { report: AnalysisReport; typical: string | null }];
  compare: [{ patterns: string[] }, Comparison];
}

/** And for what only a server does. */
interface Errands {
  studio: [object, unknown];
  hello: [null, Hello];
  cancel: [Lane, null];
  code: [string, string[]];
  readFile: [null, string];
  saveFile: [{ base: string; text: string }, boolean];
}

/** A request that takes long names its lane. It replaces any other in that lane. */
interface JobOptions {
  lane?: Lane;
  progress?: (progress: never) => void;
}

/** The library, behind a socket or in workers. */
interface Backend {
  hello: Hello;
  /** Is told of what has changed, other than by this page's own requests. */
  listener: (news: News) => void;
  ask<K extends keyof Requests>(name: K, request: Requests[K][0], options?: JobOptions): Promise<Requests[K][1]>;
  errand<K extends keyof Errands>(name: K, errand: Errands[K][0]): Promise<Errands[K][1]>;
  cancel(lane: Lane): void;
}

interface Hello {
  isHost: boolean;
  mostBytes: number;
  guestAddress: string | null;
  start: Start | null;
  file: string | null;
}

interface Start {
  name: string;
  text: string;
  position: string | null;
  record?: string;
}

interface News {
  desk?: string | null;
  file?: boolean;
  isReconnected?: boolean;
}

interface Envelope {
  id: number;
  reply?: unknown;
  error?: { kind: string; message: string };
  progress?: unknown;
  job?: string;
  news?: News;
}

interface Opened {
  name: string;
  text: string;
  key: string | null;
  notice: string | null;
  isDraft: boolean;
}

interface Family {
  title: string;
  games: { name: string; title: string; company: string; summary: string }[];
}

interface About {
  text: string;
  description: string;
  sections: { title: string; points: string[] }[];
}

interface Look {
  stamp: string;
  title: string;
  picture: Picture;
  seats: Seat[];
  moves: { seat: number; label: string; isRoll: boolean; startsLine: boolean | null }[];
  at: number;
  words: string | null;
  slides: [Spot, Spot][];
  transfers: Transfer[];
  due: number | null;
  /** What is due, if nobody has to ask for it. */
  automatic: "roll" | "deal" | "pass" | "move" | "thought" | null;
  turn: Turn | null;
  millisecondsLeft: number | null;
  result: string[] | null;
  /** Counts the times that the desk was started again. */
  game: number;
  /** Whether a change of the rules has cut moves off, which can still come back. */
  isCutShort: boolean;
  isMaker: boolean;
  canUndo: boolean;
  keepsSecrets: boolean;
  handOverTo: number | null;
  record: string | null;
}

interface Seat {
  name: string;
  occupant: string;
  color: string | null;
  isMine: boolean;
  isAtTop: boolean;
  isAwaited: boolean;
  isOut: boolean;
  verdict: Verdict | null;
  key: string | null;
}

/** Seeds or a piece that went from one target to another. Without one, seeds are in the hand, and a piece is gone. */
interface Transfer {
  from: string | null;
  to: string | null;
  count: number;
  figure: number | null;
}

/**
 * A target is `s` and a spot, `r` and a figure in reserve, `p` and a figure to become, `w` and a word, `c` and a card,
 * `f` and the player whose store or end of the track it is, or `t`, a heap, a dot and how many to take.
 */
interface Turn {
  isRoll: boolean;
  task: string | null;
  choices: Choice[];
  lifted: string | null;
  proxies: [Spot, Spot][];
}

interface Choice {
  text: string;
  label: string;
  ways: string[][];
  isInAnyOrder: boolean;
}

interface Picture {
  board: Plan;
  figures: Figure[];
  pieces: Piece[];
  /** Each seat that placed a piece in the simultaneous round just ended, with the figure. */
  round: [number, number][];
  bonds: Spot[][];
  /** By spot, on heaps and pits. */
  seeds: number[];
  /** By dock, how many it holds, unless they never run out. */
  docked: (number | null)[];
  dice: Dice | null;
  cards: Spread | null;
  /** Whether it shows a pair that has already been turned back or captured. */
  isGlimpse: boolean;
  last: Spot[];
  deciding: Spot[];
  checked: Spot[];
  locked: Spot[];
  cloaked: Spot[];
  exclusive: Spot[];
  smallBoards: { spots: Spot[]; owner: { color: string; mark: string } | null; isNext: boolean }[];
  reserves: { figure: number; count: number | null }[];
  scores: { title: string; counts: { seat: number | null; count: number; extra: number }[] }[];
  phase: [number, number] | null;
  isReversed: boolean;
}

/** `src/scene/cards.rs` says what each part is. One that the game does not have is `null`. */
interface Spread {
  hands: HeldCards[];
  viewer: number | null;
  areFaceDown: boolean;
  hasPartners: boolean;
  trick: [number, CardFace | null][] | null;
  lastTrick: { plays: [number, CardFace][]; taker: number | null; isFresh: boolean } | null;
  table: { title: string; cards: CardFace[]; value: number | null } | null;
  pile: { top: CardFace | null; size: number; named: string | null } | null;
  trumps: string | null;
  turnedUp: CardFace | null;
  stake: number;
  deck: number | null;
  draw: string | null;
  pot: number | null;
  deal: [number, number | null] | null;
}

interface HeldCards {
  cards: CardFace[];
  unseen: number;
  chosen: number[];
  won: number | null;
  tricks: number | null;
  value: number | null;
  wager: number | null;
  hasFolded: boolean;
}

interface CardFace {
  card: number;
  name: string;
  rank: string;
  index: string;
  suit: string | null;
  suitNumber: number;
  code: string;
}

interface Dice {
  tray: Tray;
  /** Whether the roll has been played, and whether it has only just fallen. */
  isOld: boolean;
  isNew: boolean;
}

interface Tray {
  dice: { face: number | null; isUsed: boolean }[];
  sides: number;
  areCoins: boolean;
  total: number | null;
}

type Surface =
  | "paper"
  | "checkered"
  | "wood"
  | "felt"
  | "grid"
  | "lines"
  | "hexagons"
  | "holes"
  | "rack"
  | "boxes"
  | "track"
  | "points"
  | "heaps"
  | "pits"
  | "table";
type Edge = "left" | "right" | "bottom" | "top";

interface Plan {
  decor: {
    surface: Surface;
    landmarks: { spots: Spot[]; color: string | null }[];
    blocks: Spot[][];
    river: number | null;
    diagonals: [Spot, Spot][];
  };
  sites: (Site | null)[];
  slices: string[];
  sizes: number[];
  lines: Spot[][];
  joined: [boolean, boolean];
  isHexagonal: boolean;
  isLettered: boolean;
  goals: { color: string; ends: { spots: Spot[]; edge: Edge | null }[] }[];
  course: Course | null;
  docks: Dock[];
  heapHeight: number;
}

interface Course {
  routes: { color: string; spots: Spot[] }[];
  leads: { from: Spot; to: Spot; isForward: boolean }[];
  special: Spot[];
  setbacks: Spot[];
  /** Each spot from which all go on to the same one, with that. */
  steps: [Spot, Spot][];
  owners: [Spot, string][];
}

/** A store, which has no figure, or where pieces wait or go at the end. */
interface Dock {
  target: string;
  color: string;
  figure: number | null;
  x: number;
  y: number;
  size: number;
}

interface Site {
  name: string;
  x: number;
  y: number;
  slice: number;
  column: number;
  row: number;
  isLight: boolean;
}

interface Figure {
  color: string;
  noun: string;
  name: string;
  kind: number;
  body: "mark" | "stone" | "disc" | "crowned" | "token" | "tile" | "block" | "picture" | "back";
  letter: string;
  sign: string | null;
  isAtTop: boolean;
  canAppear: boolean;
}

interface Piece {
  spot: Spot;
  figure: number;
  origin?: number | null;
  isPromoted?: boolean;
  isCaptured?: boolean;
  /** If the spot has several pieces, each figure with how many. */
  crowd?: [number, number][];
}

interface Gloss {
  words: string;
  meaning: string;
}

interface Checked {
  marks: { span: Span; role: string }[];
  faults: Fault[];
  isValid: boolean;
  reading: Reading | null;
  look?: Look;
  notice?: string | null;
}

/** What a draft is read as. */
interface Reading {
  /** Without comments. */
  rules: string;
  /** The same as a file that keeps the draft as comments. There is none if the draft is another file. */
  file: string | null;
}

interface Fault {
  span: Span;
  line: number;
  isError: boolean;
  isQuestion: boolean;
  message: string;
  help: string | null;
  fixes: { span: Span; text: string; title: string }[];
}

interface Pointed {
  span: Span;
  gloss: Gloss;
  subject: Subject | null;
}

interface Subject {
  spots: Spot[];
  kinds: number[];
  colors: string[];
}

interface Evaluation {
  seat: number;
  value: number | null;
  exact: Verdict | null;
  isDuel: boolean;
  line: string[];
  moves: Valued[];
}

interface Valued {
  label: string;
  from: Spot | null;
  to: Spot | null;
  value: number | null;
  exact: Verdict | null;
}

interface ReviewPoint {
  at: number;
  seat: number;
  value: number | null;
}

interface Review {
  points: ReviewPoint[];
  turns: {
    at: number;
    seat: number;
    played: string;
    better: string;
    before: number;
    after: number;
    exact: [Verdict, Verdict] | null;
  }[];
}

/** The fields of `analyze --json` that are plotted. */
interface Sample {
  games: number;
  bot: string;
  wins: number[];
  draws: number;
  win_intervals: Span[];
  draw_interval: Span;
  mean_length: number;
  mean_branching: number;
  lengths: { from: number; to: number; games: number }[];
  ending_rules: { text: string; games: number }[];
}

interface AnalysisReport extends Sample {
  self_play: Sample | null;
  first_moves: { move: string; score: number; interval: Span; value: Verdict | null; same_as: string | null }[];
  ladder: { bot: string; against: string; score: number; interval: Span }[];
  findings: string[];
  /** A report that was kept by an earlier version has none. */
  study?: Study | null;
}

interface Study {
  bot: string;
  games: number;
  margins: { measure: string; mean: number; mean_gap: number; bins: Sample["lengths"] } | null;
  half_time: { measure: string | null; games: number; lost: number; interval: Span } | null;
  pieces: { piece: string; moves: number; captured: number }[];
  spots: { spot: string; moves: number }[];
}

interface Comparison {
  variants: { name: string; sample: Sample; players: number; isFairest: boolean; rules: string; isDraft: boolean }[];
  /** The heads of its table, and a row for each variant. */
  cells: string[][];
  caption: string;
  findings: string[];
  csv: string;
  html: string;
}

type WorkerTask =
  { call: "answer"; request: string } | { call: "run"; job: string } | { call: "conclude"; job: string; found: string };
type WorkerCall = (WorkerTask & { id: number }) | { call: "load"; module: WebAssembly.Module };

/** What `src/web.rs` exports. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  answer(request: string): string;
  run(job: string, listener: (progress: string) => void): string;
  conclude(job: string, found: string): string;
};
