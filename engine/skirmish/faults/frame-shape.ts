// Whether a step that is still to be done has every field, of the right kind.
import {
  flag,
  list,
  oneOf,
  orNull,
  record,
  type Shape,
  type Shapes,
  text,
  variant,
  whole,
} from '../../core/toolkit/shape';
import {
  type Die,
  type Frame,
  type FrameOf,
  type Intent,
  type Launch,
  type Move,
  PURPOSES,
  type Scope,
  STRIKE_STEPS,
} from '../frames';
import { WAYS } from '../map/geometry';
import { RECOVERY_STEPS } from '../rules/recovery';
import { PHASES } from '../rules/turn';
import { NONE } from '../state';
import { amount, indexOrNone, side, type Vocabulary } from './vocabulary';

export function frameShape(words: Vocabulary, spots: number): Shape {
  const { piece, pieceOrNone, cell, cellOrNone, weapon, ability, script, attack, moment, effect } = words;
  const [use, cells, pieces] = [amount, list(cell), list(piece)];
  const scope = record<Scope>({ use, target: pieceOrNone, strike: indexOrNone });
  const die = record<Die>({
    purpose: oneOf(PURPOSES),
    roller: pieceOrNone,
    against: pieceOrNone,
    needs: amount,
  });
  const launch = record<Launch>({ use, effect: attack, weapon, target: pieceOrNone, cells, repeats: amount });
  const move = record<Move>({
    ...{ piece, left: amount, bySquares: flag, leaping: flag, steps: amount, halted: flag },
    ...{ start: cellOrNone, at: cellOrNone, rest: cellOrNone },
  });
  const fields: { [Kind in Frame['kind']]: Shapes<Omit<FrameOf<Kind>, 'kind'>> } = {
    ...{ roles: {}, stronghold: {}, end: {}, exit: {}, runner: {} },
    entry: { side, passes: side },
    deploy: { piece },
    redeploy: { left: pieces },

    ...{ turn: {}, pick: {}, arrive: {}, act: {}, facing: {}, judge: {} },
    phase: { phase: oneOf(PHASES) },
    activation: { step: oneOf(['start', 'ready', 'abyss']) },
    recovery: { step: oneOf(RECOVERY_STEPS) },
    meteor: { side },

    move: { move },
    step: { move, to: cell },
    flee: { move },
    push: { piece, by: piece, way: whole(NONE, WAYS.length - 1), from: cell, left: amount, use },
    swallow: { piece },
    'bare-hit': {
      piece,
      cause: oneOf(['hazard', 'fall', 'poison', 'knockback']),
      pow: amount,
      use: indexOrNone,
    },
    flip: { spot: whole(0, spots - 1) },

    window: { moment, side, used: list(text) },
    triggers: { moment, from: amount },
    aim: { intent: record<Intent>({ user: piece, ability, weapon, moment: orNull(moment) }), cells },
    perform: { use },
    resolve: { use, wasTargeted: flag },
    effects: { script, at: amount, scope },
    rolled: { effect: effect('roll', 'contest', 'plan'), scope },
    choose: { effect: effect('choose'), scope },
    'turn-about': { piece, side },
    raise: { effect: effect('terrain'), use, cells },
    tunnel: { cell, use },
    abyss: { effect: effect('abyss'), use },
    'fork-over': { use },
    'fork-keep': { use },
    close: { uses: amount, strikes: amount },

    arm: { effect: effect('attack'), scope },
    enlist: { launch, helpers: pieces },
    volley: { launch, base: amount, area: cells },
    strike: { strike: amount, step: oneOf(STRIKE_STEPS) },
    barrage: { launch },
    reckon: { first: pieces },
    fall: { piece, by: pieceOrNone, step: oneOf(['defeated', 'removed']) },

    plan: { die },
    die: { die },
    luck: { die, piece: pieceOrNone },
  };
  return variant(fields);
}
