// A plan in a player's words: what to do, and what speaks for it.
import type { Advice } from '../../../core/tactics';
import { count, percent } from '../../../core/words';
import type { DeedName } from '../../actions';
import { NONE } from '../../rooms/board';
import { escapePoints, killPoints } from '../../rules/scoring';
import { cardOf, isCharacter, isWounded, tokenNamed } from '../../rules/tokens';
import { isExit } from '../../rules/walker';
import type { Token } from '../../state';
import { tokenName } from '../../table';
import { forecastOf } from '../fights';
import type { Figure, Outlook } from '../outlook';
import { exposureOf, Perils } from '../perils';
import type { Act, Plan } from '../plans/planner';
import { after } from '../plans/trials';
import { FAR, POINT } from '../ways/roads';

/** For a choice with no one fact behind it. */
export const BY_TRIAL = 'Of the choices, this one went best when the bot tried them out.';
/** A smaller change in a character's worth is not worth a word. */
const NOTABLE = 0.02;

/** The ways to begin that take a character to the cell that they aim at. */
const CARRYING: readonly DeedName[] = ['jump', 'leap', 'wall-walk'];

const GOALS = { escape: 'an exit', grail: 'the Grail', hunt: 'the nearest Runner' };

/** Each `%` takes a part of the aim. */
const PHRASES: Record<DeedName, string> = {
  move: 'move',
  jump: 'jump to %cell',
  reveal: 'reveal %room',
  rotate: 'turn %room %way',
  attack: 'attack %token',
  'wall-walk': 'walk through the wall to %cell',
  leap: 'leap to %cell',
  stride: 'stride',
  teleport: 'teleport to %cell',
  lockpick: 'work the portcullis towards %cell',
  'break-gate': 'break the portcullis towards %cell',
  'break-wall': 'break the wall towards %cell',
  'far-reveal': 'reveal %room from afar',
  inversion: 'give %room a half turn',
  heal: 'heal %token',
  regenerate: 'regenerate',
  steal: 'steal %token',
  fire: 'fire at %token',
  repulsion: 'push %token',
  haste: 'hasten',
  charm: 'charm %token',
  illusion: 'make the %way illusion on %cell',
  telekinesis: 'fly %token to %cell',
  reconstruction: 'recover %token',
  summon: 'summon on %cell',
  search: 'take what %cell holds',
  bathe: 'use the fountain',
  tap: 'flood %cell',
  pump: 'make %room %way',
};

const GENERAL_REASONS: Partial<Record<DeedName, string>> = {
  haste: 'It has good use for the extra points now.',
  stride: 'One long flight gains more now than the object would later.',
  teleport: 'No walk gets it so far for one point.',
  charm: 'You can then spend points of that enemy’s own against it.',
  search: 'There is still something to be had there.',
  steal: 'It is of more use in your hands than in theirs.',
  telekinesis: 'That puts it into a friend’s hand without a walk.',
  reconstruction: 'Of the lost objects, that one is worth most now.',
  summon: 'That gives you one more character, which can act at once.',
};

const nameOf = ({ table }: Outlook, { id }: Token): string => tokenName(table, id);

export function phraseOf({ table }: Outlook, { deed, source, aim }: Act): string {
  const parts: Record<string, string | undefined> = {
    cell: aim?.cell === undefined ? undefined : table.board.names[aim.cell],
    room: aim?.place === undefined ? undefined : `room ${aim.place + 1}`,
    token: aim?.token && tokenName(table, aim.token),
    way: aim?.way,
  };
  const written = aim?.way === 'remove' ? 'end the illusion on %cell' : PHRASES[deed];
  const filled = written.replace(/%(\w+)/g, (_, part: string) => parts[part]!);
  return source ? `${filled} with ${tokenName(table, source.id)}` : filled;
}

function oddsPhrase(win: number, loss: number): string {
  return `If both sides play their cards well, you win ${percent(win)} of the time and lose ${percent(loss)}.`;
}

/** Where a cell leaves a character, as far as its goal goes. */
export function distancePhrase({ road, ambition }: Figure, cell: number): string | undefined {
  if (!road || road[cell] === FAR) return undefined;
  return `about ${count(Math.max(1, Math.round(road[cell] / POINT)), 'action point')} from ${GOALS[ambition.kind]}`;
}

function reasonToGo(outlook: Outlook, figure: Figure, cell: number): string {
  const { table, atlas, seat } = outlook;
  const { token, kit, road } = figure;
  if (token.owner !== seat)
    return atlas.dungeon.terrain[cell] === 'rocks'
      ? 'It dies there.'
      : 'That is where it does its own side least good.';
  if (isExit(outlook, token, cell))
    return `It escapes there, for ${count(escapePoints(outlook, token, table.board.lineAt[cell]), 'point')}.`;
  if (kit.hasGrail && table.board.lineAt[cell] !== NONE) return 'It brings the Grail home, for a point.';

  const perils = new Perils(outlook);
  const risk = perils.riskFor(figure);
  const facts = [
    atlas.dungeon.terrain[cell] === 'pentacle' &&
      !table.rules.runners &&
      'The pentacle is worth a point while you alone hold it.',
    road && road[cell] < road[token.at] && `It is then ${distancePhrase(figure, cell)}.`,
    risk(cell) < risk(token.at) - NOTABLE && 'It is safer from the enemy there.',
    (perils.posts.get(cell) ?? 0) > NOTABLE && 'It stands in an enemy’s way there.',
    outlook.leverageAt(cell) > 0 && 'On the gear, it is ready to turn that room or its twin.',
  ].filter((fact) => typeof fact === 'string');
  return facts.join(' ') || BY_TRIAL;
}

export function reasonToTake(outlook: Outlook, figure: Figure, item: Token): string {
  if (isCharacter(outlook, item)) return 'A wounded friend who is carried out is nobody’s kill.';
  const laden = figure.withLoad([item]);
  const bare = figure.withLoad([]);
  if (laden.kit.hasGrail) return 'Only the Grail makes an escape score.';
  if (laden.kit.prize > bare.kit.prize) return 'It adds to the points of an escape.';
  if (laden.kit.attack + laden.kit.defence > bare.kit.attack + bare.kit.defence)
    return 'It adds strength in combat.';
  if (laden.road && laden.road[item.at] < bare.road![item.at]) return 'It opens a shorter way.';
  return `This character can use the ${cardOf(outlook, item).name}.`;
}

/** Whom a deed kills, heals, speeds or delays the most. */
function reasonByTrial(outlook: Outlook, figure: Figure, cell: number, act: Act): string {
  const state = after(outlook, figure, cell, act);
  if (!state) return BY_TRIAL;
  const later = outlook.on(state);
  const changes = outlook.figures.map((before) => {
    const [name, now] = [nameOf(outlook, before.token), later.figureOf(before.token) as Figure | undefined];
    if (state.tokens[before.token.index].fate === 'dead') {
      const points = count(killPoints(outlook, before.token), 'point');
      const gain = outlook.deathOf(before.token);
      return {
        gain: gain - outlook.valueOf(before),
        fact: gain > 0 ? `${name} dies, for ${points}.` : `${name} dies.`,
      };
    }
    if (!now) return { gain: 0, fact: BY_TRIAL };
    const gain = later.valueOf(now) - outlook.valueOf(before, before === figure ? cell : before.token.at);
    if (isWounded(before.token)) return { gain, fact: `${name} is then no longer an easy kill.` };
    const way = outlook.isFoe(before.token.owner) ? 'lengthens' : 'shortens';
    return { gain, fact: `That ${way} the way of ${name} to ${GOALS[before.ambition.kind]}.` };
  });
  if (act.deed === 'rotate' && cell === figure.token.at) {
    const gain = exposureOf(outlook) - exposureOf(later);
    changes.push({ gain, fact: 'Your characters are then harder for the enemy to get at.' });
  }
  const best = changes.reduce((a, b) => (a.gain >= b.gain ? a : b));
  return best.gain > 0 ? best.fact : BY_TRIAL;
}

function reasonToDo(outlook: Outlook, figure: Figure, cell: number, act: Act): string {
  const { state, seat } = outlook;
  const { deed, aim } = act;
  if (GENERAL_REASONS[deed]) return GENERAL_REASONS[deed];
  if (deed === 'attack') {
    const foe = outlook.figureOf(tokenNamed(state, aim!.token!));
    const { own, rival, win, loss } = forecastOf(outlook, figure, cell, foe);
    const kills = isWounded(foe.token) ? ' It is wounded, so a win kills it.' : '';
    return `It is ${own} against ${rival} before the cards.${kills} ${oddsPhrase(win, loss)}`;
  }
  if (deed === 'reveal' || deed === 'far-reveal') {
    const own = state.tokens.filter(({ place, owner }) => place === aim!.place && owner === seat);
    return own.some((token) => isCharacter(outlook, token))
      ? 'It brings your own characters there into play, on squares that you choose.'
      : 'Nothing can enter a room while it lies face down, and you choose where its characters stand.';
  }
  return reasonByTrial(outlook, figure, cell, act);
}

function endOf({ figure, errand, cell }: Plan): { last?: string; reason: string } {
  const { outlook } = figure;
  if (errand.kind === 'go') return { reason: reasonToGo(outlook, figure, cell) };
  if (errand.kind === 'deed')
    return { last: phraseOf(outlook, errand), reason: reasonToDo(outlook, figure, cell, errand) };
  return {
    last: `pick up ${nameOf(outlook, errand.item)}`,
    reason: reasonToTake(outlook, figure, errand.item),
  };
}

/** `at` is where its character stands now, which may be some steps into it. */
export function adviceOnPlan(plan: Plan, at = plan.figure.token.at): Advice {
  const { figure, errand, cell, opening } = plan;
  const { outlook } = figure;
  const first = opening.deed !== 'move' && opening !== errand && phraseOf(outlook, opening);
  const landing = first && CARRYING.includes(opening.deed) ? opening.aim!.cell : at;
  const way = landing !== cell && `go to ${outlook.table.board.names[cell]}`;
  const { last, reason } = endOf(plan);
  const steps = [first, way, last].filter(Boolean).join(', then ') || 'stay';
  const advice = `Have ${nameOf(outlook, figure.token)} ${steps}.`;
  return way ? { advice, reason, tile: outlook.table.board.names[cell] } : { advice, reason };
}
