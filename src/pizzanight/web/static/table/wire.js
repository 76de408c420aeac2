// Made from the Python types, which explain them, by `python -m tools.wire_types`. Do not edit.

/** @typedef {{label: string, help: string, rules: Record<string, any>, usually: string}} Pick */
/** @typedef {{label: string, picks: Pick[]}} Option */
/** @typedef {{id: string, title: string, fewest: number, most: number, real_time: boolean, bots: Record<string, string>, options: Option[]}} GameCard */
/** @typedef {{id: number, name: string, chef: number, colour: number, bot: string | null, mine: boolean, host: boolean, away: boolean, stand_in: boolean, head_start_ms: number, say_count: boolean, shares_with: number[], was_mine: boolean, sums_to: number | null, chose_look: boolean, joined: boolean}} Seat */
/** @typedef {{id: number, name: string, chef: number, colour: number, wins: number}} Standing */
/** @typedef {{type: "table", code: string, phase: "lobby" | "over" | "playing", match: number, game: GameCard, games: Record<string, string>, rules: Record<string, any>, changes: string[], seats: Seat[], waiting: Seat[], watchers: number, hosting: boolean, paused: "host" | "idle" | "learning" | "waiting" | null, can_stop: boolean, hints: boolean | null, waits: boolean, even: boolean, awaited: number[], arriving: number, claims: number[], claimed: number | null, in_class: boolean, standings: Standing[], games_finished: number, lab_bots: Record<string, string>}} Room */
/** @typedef {{type: "cheered", id: number, picture: "good-luck" | "oops" | "thanks" | "well-played" | "wow" | "yum", rest_ms: number}} Cheered */
/** @typedef {{type: "seat-key", key: string}} SeatKey */
/**
 * @template [Move=any]
 * @typedef {{move: Move, wrong_answers: number[]}} Tried
 */
/**
 * @template [View=any], [Move=any]
 * @typedef {{seat: number | null, view: View, legal: Move[], tried?: Tried<Move> | null}} SeatView
 */
/**
 * @template [View=any], [Move=any], [Effect=any]
 * @typedef {{type: "position", match: number, number: number, seat_views: SeatView<View, Move>[], effects: Effect[], told: string[], limit_ms: number | null, card_gone: boolean, chosen_for: number | null}} Position
 */
/** @typedef {{type: "hint", match: number, number: number, move: any, why: string}} Hint */
/** @typedef {{type: "show", card: number, ms: number, seats: number[]}} Show */
/** @typedef {{type: "pressed", seat: number, result: "false-start" | "late" | "not-yours" | "slap"}} Pressed */
/** @typedef {{seat: number, ms: number, head_start_ms: number}} Finisher */
/** @typedef {{type: "photo", card: number, hands: Finisher[], margin_ms: number}} Photo */
/** @typedef {{seat: number, best_ms: number, median_ms: number}} Reactions */
/** @typedef {{before: number, after: number, answers: number[]}} Missed */
/** @typedef {{seat: number, missed: Missed[]}} SumsReport */
/** @typedef {{type: "result", winners: number[], reactions: Reactions[], sums: SumsReport[], record: string, rung: string | null}} Result */
/** @typedef {{type: "refused", reason: string, text: string}} Refused */
/** @typedef {{type: "turned-away", text: string, no_table?: boolean}} TurnedAway */
/** @typedef {{type: "ping", ping: number}} Ping */
/**
 * @typedef {Room
 *   | Cheered
 *   | SeatKey
 *   | Position
 *   | Hint
 *   | Show
 *   | Pressed
 *   | Photo
 *   | Result
 *   | Refused
 *   | TurnedAway
 *   | Ping} Notice
 */
/**
 * @typedef {{type: "sit", name: string}
 *   | {type: "sit-as-bot", name: string}
 *   | {type: "rename", id: number, name: string}
 *   | {type: "unseat", id: number}
 *   | {type: "leave"}
 *   | {type: "adjust", id: number, bot?: string | null, head_start_ms?: number | null, say_count?: boolean | null}
 *   | {type: "add-bot", bot?: string | null}
 *   | {type: "set-rules", changes: Record<string, boolean | number | string | string[] | Record<string, number> | null>}
 *   | {type: "load-rules", settings: Record<string, boolean | number | string | string[] | Record<string, number> | null>}
 *   | {type: "choose-look", id: number, chef?: number | null, colour?: number | null}
 *   | {type: "cheer", id: number, picture: "good-luck" | "oops" | "thanks" | "well-played" | "wow" | "yum"}
 *   | {type: "clear-standings"}
 *   | {type: "claim", id: number}
 *   | {type: "answer-claim", id: number, granted: boolean}
 *   | {type: "make-seat-key", id: number}
 *   | {type: "use-seat-key", key: string}
 *   | {type: "open-lobby", game?: string | null}
 *   | {type: "start"}
 *   | {type: "pause", paused: boolean}
 *   | {type: "learn", learning: boolean}
 *   | {type: "stop"}
 *   | {type: "allow-hints", allowed: boolean}
 *   | {type: "wait-for-players", waits: boolean}
 *   | {type: "even-it-out", even: boolean}
 *   | {type: "move", match: number, number: number, move: Record<string, number | string>, wrong_answers?: number[] | null, sum_ms?: number | null}
 *   | {type: "miss", match: number, number: number, move: Record<string, number | string>, wrong_answers: number[], sum_ms?: number | null}
 *   | {type: "hint", match: number, number: number}
 *   | {type: "press", seat: number, card?: number | null, ms?: number | null}
 *   | {type: "pong", ping: number}} Command
 */
/** @typedef {{notice: Position | Show, hold_ms: number}} TimedNotice */
/** @typedef {{notices: TimedNotice[], say: string, waits_for: "button" | "move" | "press", button: string, praise: string, slip: string}} PracticeHandPage */
/** @typedef {{room: Room, pages: PracticeHandPage[]}} PracticeHandScript */
/** @typedef {{position: Position, hold_ms: number}} Frame */
/** @typedef {{topic: string, step: number, text: string}} Moment */
/** @typedef {{room: Room, frames: Frame[], moments: Moment[] | null}} ReplayFrames */
/** @typedef {{move: any, position: Position, cost: number, verdict: string}} TriedMove */
/** @typedef {{step: number, seat: number, against_chart: string, position: Position, moves: TriedMove[], played: number, better: number, advice: string}} Regret */
/** @typedef {{chances: number[][], regrets: Regret[]}} ReviewInWords */
/** @typedef {{levels: string[][], daily: string}} PuzzleList */
/** @typedef {{idea: string, card: string, why: string, move: any}} Hints */
/** @typedef {{level: number, room: Room, frames: Frame[], on_track: boolean, task: string | null, hints: Hints | null, verdict: string | null}} PuzzleTurn */

export {};
