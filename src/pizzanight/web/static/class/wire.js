// Made from the Python types, which explain them, by `python -m tools.wire_types`. Do not edit.

/** @typedef {{number: number, phase: "finished" | "gathering" | "playing", eyes_on_me: boolean, timer_ms: number | null, timer_runs: boolean, game_id: string}} LessonCard */
/** @typedef {{id: number, name: string, chef: number}} NameTag */
/** @typedef {{type: "pupil-view", class_name: string, lesson: LessonCard, mine: NameTag[], table: number | null, free_names: NameTag[], last_used: number[], room_for_more: boolean, locked: boolean, made_up_names: boolean}} PupilView */
/** @typedef {{type: "projector-view", class_name: string, lesson: LessonCard, locked: boolean, pupils: NameTag[], tables: Record<string, number[]>, pizzas: number, sums: number, talk: string[]}} ProjectorView */
/** @typedef {{game_id: string, level: number, say_count: boolean, hints: boolean, open_hands: boolean, table_size: number, grouping: "random" | "similar"}} Plan */
/** @typedef {{id: string, title: string, levels: number[]}} GameChoice */
/** @typedef {{level: number | null, say_count: boolean | null, hints: boolean | null, open_hands: boolean | null}} Differences */
/** @typedef {{id: number, name: string, made_up_name: string | null, chef: number, joined: boolean, away: boolean, stuck: boolean, table: number | null, shares_with: number | null, differences: Differences, tried: number, right: number}} PupilCard */
/** @typedef {{pupil: number | null, name: string, score: number, to_move: boolean}} TableSeat */
/** @typedef {{number: number, differences: Differences, seats: TableSeat[], filled: number, slices: number, pizzas: number, over: boolean}} TableCard */
/** @typedef {{type: "teacher-view", class_name: string, lesson: LessonCard, locked: boolean, made_up_names: boolean, plan: Plan, games: GameChoice[], pupils: PupilCard[], tables: TableCard[], other_devices: number}} TeacherView */
/** @typedef {{type: "key-needed"}} KeyNeeded */
/** @typedef {{type: "teacher-key", key: string}} TeacherKey */
/**
 * @typedef {PupilView
 *   | ProjectorView
 *   | TeacherView
 *   | KeyNeeded
 *   | TeacherKey} ClassNotice
 */
/**
 * @typedef {{type: "move", match: number, number: number, move: Record<string, number | string>, wrong_answers?: number[] | null, sum_ms?: number | null}
 *   | {type: "miss", match: number, number: number, move: Record<string, number | string>, wrong_answers: number[], sum_ms?: number | null}
 *   | {type: "hint", match: number, number: number}
 *   | {type: "press", seat: number, card?: number | null, ms?: number | null}
 *   | {type: "pause", paused: boolean}
 *   | {type: "pong", ping: number}
 *   | {type: "join-as", pupil: number}
 *   | {type: "join", name?: string}
 *   | {type: "sign-out", pupil: number}
 *   | {type: "use-teacher-key", key: string}
 *   | {type: "make-teacher-key"}
 *   | {type: "forget-other-devices"}
 *   | {type: "rename-class", name: string}
 *   | {type: "lock", locked: boolean}
 *   | {type: "make-up-names", on: boolean}
 *   | {type: "delete-class"}
 *   | {type: "add-pupils", names: string[]}
 *   | {type: "rename-pupil", pupil: number, name: string}
 *   | {type: "remove-pupil", pupil: number}
 *   | {type: "set-plan", plan: Plan}
 *   | {type: "vary-table", table: number, differences: Differences}
 *   | {type: "vary-pupil", pupil: number, differences: Differences}
 *   | {type: "move-pupil", pupil: number, table: number}
 *   | {type: "regroup"}
 *   | {type: "set-phase", phase: "finished" | "gathering" | "playing"}
 *   | {type: "eyes-on-me", on: boolean}
 *   | {type: "set-timer", minutes: number | null}} ClassCommand
 */

export {};
