// Follows what has been pointed at along the ways to make each legal move.

/**
 * @typedef {object} Stand
 * @property {string[]} path What has been pointed at.
 * @property {Set<string>} next What may be pointed at now.
 * @property {Choice | null} done The move that the path makes.
 * @property {Choice[]} choices Those that it can still lead to.
 */

/**
 * What may follow a path on one way, which is nothing at its end, or `null` if the path is off it.
 * @param {Choice} choice
 * @param {string[]} way
 * @param {string[]} path
 */
function rest(choice, way, path) {
  const fixed = choice.isInAnyOrder ? way.findIndex(isSpot) : way.length;
  if (!path.every((target, index) => (index < fixed ? way[index] === target : way.includes(target, fixed))))
    return null;
  return path.length < fixed ? way.slice(path.length, path.length + 1) : way.filter((target) => !path.includes(target));
}

/** @param {string} target */
export function isSpot(target) {
  return target.startsWith("s");
}

/**
 * Whether a piece can be taken there: to a spot, or to the end of its track.
 * @param {string} target
 */
export function isGoal(target) {
  return isSpot(target) || target.startsWith("f");
}

/**
 * The number in a target: its spot or its figure.
 * @param {string} target
 */
export function numberOf(target) {
  return Number(target.slice(1));
}

/**
 * Where a path stands. A question that has only one answer is not asked.
 * @param {Choice[]} among
 * @param {string[]} path
 * @returns {Stand}
 */
export function follow(among, path) {
  /** @type {Stand} */
  const stand = { path, next: new Set(), done: null, choices: [] };
  for (const choice of among) {
    const rests = choice.ways.map((way) => rest(choice, way, path)).filter((it) => it !== null);
    if (rests.length > 0) stand.choices.push(choice);
    if (rests.some((it) => it.length === 0)) stand.done = choice;
    for (const target of rests.flat()) stand.next.add(target);
  }
  const [only = "s", ...others] = stand.next;
  return path.length > 0 && others.length === 0 && !isGoal(only) ? follow(stand.choices, [...path, only]) : stand;
}

/**
 * Each target that may be pointed at next, with the move that this would complete, if any.
 * @param {Stand} stand
 */
export function options({ path, choices }) {
  /** @type {Map<string, Choice[]>} */
  const groups = new Map();
  for (const choice of choices) {
    for (const target of new Set(choice.ways.flatMap((way) => rest(choice, way, path) ?? []))) {
      if (!groups.get(target)?.push(choice)) groups.set(target, [choice]);
    }
  }
  return new Map([...groups].map(([target, group]) => [target, follow(group, [...path, target]).done]));
}
