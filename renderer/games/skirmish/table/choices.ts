// The buttons of a decision, and where on the table each lies.
import { capitalised, count } from '../../../../engine/core/words';
import { choicesIn } from '../../../../engine/skirmish/abilities/effects/branches';
import { type Action, type ActionOf, type Pace, PACES, PASS } from '../../../../engine/skirmish/actions';
import type { Frame } from '../../../../engine/skirmish/frames';
import { FACINGS } from '../../../../engine/skirmish/map/geometry';
import { ENDS } from '../../../../engine/skirmish/map/zones';
import { luckKey, reactionKey } from '../../../../engine/skirmish/queries/orders';
import { whyNotDeed } from '../../../../engine/skirmish/queries/refusals';
import { waryFacing } from '../../../../engine/skirmish/queries/sight';
import { deedsOf } from '../../../../engine/skirmish/rules/activation';
import { currentOptions } from '../../../../engine/skirmish/rules/machine';
import { costOfPace, moveAt } from '../../../../engine/skirmish/rules/moving';
import { type Play, topFrame } from '../../../../engine/skirmish/rules/play';
import { SEATS } from '../../../../engine/skirmish/table';
import { costText, endName, pieceName, roomName, seatName } from '../../../../engine/skirmish/text/names';
import { abilityText, rowText } from '../../../../engine/skirmish/text/row-text';
import type { Offer } from '../../../play/table/offers';
import { COUNTER_EMBLEMS, MARKER_EMBLEMS, OBJECTIVE_EMBLEMS, TABLE_LOOKS, TERRAIN_EMBLEMS } from '../looks';
import { forkResult, prospectOf } from './choice-words';
import { costFor, costInFullFor, deedName, labelOf, outlookText, weaponName } from './intent-words';
import { aimsFor, type Deed, type Intent, plainIntent, subjectOf } from './intents';
import { medallionOf } from './pieces';

export interface Choice extends Omit<Offer, 'take' | 'point'> {
  /** In the prompt, over the board, or in the panel on the right: in its row of paces, or its list. */
  place: 'prompt' | 'stage' | 'pace' | 'list';
  /** What a press does. With none, it takes up `deed` to be aimed on the board. */
  intent?: Intent;
  deed?: Deed;
  /** The key of the standing order that would answer it for good. */
  order?: string;
}

type Look = Omit<Choice, 'intent'>;

const PACE_KEYS: Record<Pace, string> = { step: 'T', walk: 'W', run: 'U' };
const FACING_KEYS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];

const PASSES: Partial<Record<Frame['kind'], string>> = {
  window: 'Do not react',
  luck: 'Keep the roll',
  plan: 'Roll instead',
  entry: 'Pass',
  arrive: 'Use an entry point',
  redeploy: 'Leave the rest',
  enlist: 'Attack alone',
};

function reactionLook(play: Play, option: ActionOf<'react'>): Look {
  const { table } = play;
  const ability = table.abilities.get(option.ability)!;
  const isAnother = option.piece !== subjectOf(play);
  return {
    place: 'stage',
    label: isAnother ? `${ability.name}, by ${pieceName(table, option.piece)}` : ability.name,
    cost: costText(ability),
    detail: prospectOf(play, option),
    explanation: abilityText(ability),
    emblem: ability.emblem ?? TABLE_LOOKS.skills.emblem,
    order: reactionKey(table, option.piece, option.ability),
  };
}

/** Null for an option that is answered on the board alone. */
function lookOf(play: Play, frame: Frame, option: Action, intent: Intent): Look | null {
  const { table, state } = play;
  const { kind } = frame;
  const staged = (label: string, emblem?: string): Look => ({ place: 'stage', label, emblem });
  switch (option.type) {
    case 'pick':
    case 'target': {
      const detail = kind === 'fork-keep' ? forkResult(play, option.piece) : outlookText(play, intent);
      return {
        place: 'list',
        label: pieceName(table, option.piece),
        detail,
        ...medallionOf(table, option.piece),
      };
    }
    case 'meteor':
      return { place: 'list', label: labelOf(play, intent), emblem: MARKER_EMBLEMS.meteor };
    case 'at':
      return kind === 'stronghold'
        ? {
            place: 'list',
            label: capitalised(roomName(table.board, option.cell)),
            emblem: OBJECTIVE_EMBLEMS.stronghold,
          }
        : null;
    case 'zone':
      return {
        place: 'list',
        label: `The ${endName(table, ENDS[option.end])} end`,
        emblem: MARKER_EMBLEMS.exit,
      };
    case 'face': {
      const primary = kind === 'facing' && option.facing === waryFacing(play, subjectOf(play));
      return {
        place: 'prompt',
        label: capitalised(FACINGS[option.facing]),
        key: FACING_KEYS[option.facing],
        primary,
      };
    }
    case 'react':
      return reactionLook(play, option);
    case 'pass':
      return kind === 'window' || kind === 'luck' || kind === 'plan'
        ? { ...staged(PASSES[kind]!), key: 'X', detail: prospectOf(play, PASS) }
        : { place: 'prompt', label: PASSES[kind] ?? 'Pass', key: 'X' };
    case 'luck': {
      const order = luckKey(table, subjectOf(play));
      return {
        ...staged('Roll again', COUNTER_EMBLEMS.luck),
        cost: '1 Luck',
        detail: prospectOf(play, option),
        order,
      };
    }
    case 'plan':
      return {
        ...staged('Use the planned die'),
        die: state.sides[state.actor!].planned,
        sides: 10,
        detail: prospectOf(play, option),
      };
    case 'with':
      return {
        ...staged(weaponName(table, option.piece, option.weapon), TABLE_LOOKS.weapons.emblem),
        detail: outlookText(play, intent),
      };
    case 'choose':
      return frame.kind === 'choose' ? staged(choicesIn(play, frame)[option.nth].name) : null;
    case 'attacker':
      return staged(`${seatName(SEATS[option.side])} attacks`, TABLE_LOOKS.weapons.emblem);
    case 'roll':
      return {
        ...staged(`Rolled ${option.value}`),
        die: option.value,
        sides: 10,
        key: String(option.value % 10),
      };
    case 'find':
      return staged(capitalised(option.token), MARKER_EMBLEMS[option.token]);
    case 'clear':
      return staged('Clear the rubble', TERRAIN_EMBLEMS.rubble);
    case 'collapse':
      return staged('Collapse the tunnel', TERRAIN_EMBLEMS.wall);
    case 'leave':
      return { place: 'prompt', label: 'Off the board' };
    case 'stop':
      return { place: 'prompt', label: kind === 'move' ? 'Stop here' : 'Stop', key: 'S' };
    case 'hold': {
      const explanation = `Do nothing in this activation, and recover ${table.rules.holdBonus} more Endurance.`;
      return {
        place: 'prompt',
        label: 'Hold',
        detail: `rest, for +${table.rules.holdBonus} Endurance`,
        key: 'E',
        explanation,
      };
    }
    case 'end':
      return { place: 'prompt', label: 'End activation', key: 'E' };
    case 'open':
    case 'close':
    case 'mine': {
      const emblem = option.type === 'mine' ? OBJECTIVE_EMBLEMS.mining : TERRAIN_EMBLEMS['closed-door'];
      return {
        place: 'list',
        label: labelOf(play, intent).replace(' the door on', ''),
        cost: costFor(play, intent),
        emblem,
      };
    }
    default:
      return null;
  }
}

function paceChoices(play: Play, piece: number, options: readonly Action[]): Choice[] {
  return PACES.map((pace) => {
    const { left } = moveAt(play, piece, pace);
    const isOffered = options.some(({ type }) => type === pace);
    return {
      place: 'pace',
      label: capitalised(pace),
      detail: costText({ endurance: costOfPace(play, pace) }) || 'free',
      explanation: `${pace === 'step' ? count(left, 'square') : `${left} movement`}, square by square. For a plain move, just click a dotted square.`,
      key: PACE_KEYS[pace],
      refusal: isOffered
        ? undefined
        : 'A character moves once in an activation, if it can pay and is not fleeing.',
      intent: { actions: [{ type: pace }], cells: [] },
    };
  });
}

function deedChoice(play: Play, deed: Deed): Choice {
  const { table } = play;
  const { weapon, enchantment } = table.members[deed.piece].arms[deed.weapon] ?? {};
  const ability = deed.type === 'use' ? table.abilities.get(deed.ability) : undefined;
  const refusal = whyNotDeed(play, deed) ?? undefined;
  const unaimed = refusal ? undefined : aimsFor(play, deed).find(({ cells }) => cells.length === 0);
  const bare: Intent = { actions: [deed], cells: [], deed };
  const price = costInFullFor(play, bare);
  const armsText = (): string =>
    `${rowText(table.episode, 'weapons', weapon)} ${enchantment ? rowText(table.episode, 'enchantments', enchantment) : ''}`;
  return {
    place: 'list',
    label: deedName(table, deed),
    cost: costFor(play, bare),
    detail: unaimed && outlookText(play, unaimed),
    explanation: `${price ? `For ${price}. ` : ''}${ability ? abilityText(ability) : armsText().trim()}`,
    emblem: (ability ?? weapon).emblem ?? TABLE_LOOKS[ability ? 'skills' : 'weapons'].emblem,
    ...{ refusal, deed, intent: unaimed },
  };
}

/** With no deed taken up. A deed that cannot be used keeps its place, so that its number never changes. */
export function choicesOf(play: Play): Choice[] {
  const [frame, options] = [topFrame(play.state)!, currentOptions(play)];
  const plain = options.flatMap((option): Choice[] => {
    const intent = plainIntent(play, option);
    const look = lookOf(play, frame, option, intent);
    return look ? [{ ...look, intent }] : [];
  });
  if (frame.kind !== 'act') return plain;
  const { piece } = play.state.active!;
  return [
    ...paceChoices(play, piece, options),
    ...deedsOf(play, piece).map((deed) => deedChoice(play, deed)),
    ...plain,
  ];
}

/** The characters that a deed in hand can be aimed at. */
export function targetChoices(play: Play, aims: readonly Intent[]): Choice[] {
  return aims.flatMap((intent): Choice[] => {
    const aim = intent.actions.at(-1)!;
    if (aim.type !== 'target') return [];
    const label = pieceName(play.table, aim.piece);
    return [
      {
        place: 'list',
        label,
        detail: outlookText(play, intent),
        ...medallionOf(play.table, aim.piece),
        intent,
      },
    ];
  });
}

/** The meanings of a click that had several. */
export function menuChoices(play: Play, intents: readonly Intent[]): Choice[] {
  return intents.map((intent) => ({
    place: 'stage',
    label: labelOf(play, intent),
    cost: costFor(play, intent),
    detail: outlookText(play, intent),
    intent,
  }));
}
