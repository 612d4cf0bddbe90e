/** The words that head a table's columns and name a form's fields. Where a heading has several, the earliest here wins. */
export const FIELDS = {
  movement: `move, moves, movement, movements, go, goes, where, route, destination, position, objective, location, mvt, mov,
    mv, place, march, path, direction, heading, whither`,
  action: 'action, actions, do, does, doing, act, stance, posture, mode, attitude',
  name: 'name, names, title, designation',
  description: `troops, troop, type, types, class, figures, figs, fig, strength, str, size, weapons, weapon, wpns, wpn, arms,
    armament, equipment, morale, grade, description, composition, training, armour, armor, kit, profile, stands, bases,
    elements, qty, quantity, count, men, models, quality, details, cls, nos, are, rated, carrying`,
  cost: 'points, pts, cost, value, total',
  label: 'no, nr, num, number, ref, id, letter, serial, ser, sl, sno, label, code',
  group: 'wing, command, group, division, brigade, corps, cmd',
  unit: 'unit, units, who, regiment, applies',
  condition: 'condition, situation, trigger, event, case, circumstance',
  other: `orders, order, instructions, instruction, task, plan, notes, note, remarks, comments, targets, target, priority,
    priorities, signal, signals, meaning, effect, response, reaction, when, if, then, general, leader, commander, role, roll,
    rating, turn, what`,
} as const;

/** May stand in a heading without changing what it heads. */
export const FIELD_GLUE =
  'of, and, to, the, or, its, their, they, it, will, s, initial, opening, battlefield, battle, per, each';
