// What is said about the tile that a person points at.
import { capitalised, count, percent } from '../../../../engine/core/words';
import {
  ENTRY,
  isTile,
  perilOf,
  SPAWN_SYMBOLS,
  TARGET,
  TIERS,
} from '../../../../engine/expedition/map/board';
import type { Odds } from '../../../../engine/expedition/queries/odds';
import type { AttackPreview, StepPreview } from '../../../../engine/expedition/queries/step-preview';
import { whyNotStep } from '../../../../engine/expedition/queries/why-not';
import { type Table, unitName } from '../../../../engine/expedition/table';
import type { TokenKind } from '../../../../engine/generated/expedition';
import type { Note } from '../../../play/chart/note';
import type { Aiming } from './aiming.svelte';
import type { Director } from './director.svelte';

export function oddsText({ plain, withEnergy }: Odds): string {
  return percent(plain) === percent(withEnergy)
    ? percent(plain)
    : `${percent(plain)}, or ${percent(withEnergy)} with energy`;
}

export function tokenText({ rules }: Table, token: TokenKind): string {
  const healing = rules.restHealing > 0 ? ` and ${rules.restHealing} health` : '';
  return {
    dungeon: 'A champion who ends a move here draws a dungeon event.',
    ruin: 'Nothing happens here any more.',
    settlement: `A champion who ends a move here gains 1 energy${healing}, may shop, and can hold off attacks.`,
    portal: `A die of ${rules.portalRoll} brings a champion here from the outpost.`,
    hazard: `A champion who passes over it tests against ${rules.hazardRating}, and stops on a failure.`,
  }[token];
}

function attackLines(
  { table, view }: Director,
  { target, damage, defeats, test }: AttackPreview,
): Note['lines'] {
  const name = unitName(table, target);
  const blow = `${damage} damage${defeats ? `, enough to defeat ${name}` : ''}`;
  if (view.turn === 'champions') {
    const lines = [
      `Attack ${name}, rating ${test!.rating}: ${oddsText(test!)}.`,
      `A hit deals ${blow}.${defeats ? '' : ' You stay where you are.'}`,
    ];
    return lines.map((text, index) => ({ text, tone: index === 0 ? 'risk' : undefined }));
  }
  const defence = test
    ? [{ text: `In the settlement, ${name} holds it off: ${oddsText(test)}.`, tone: 'risk' as const }]
    : [];
  return [{ text: `Attack ${name} for ${blow}.`, tone: 'good' }, ...defence];
}

function findLines(table: Table, { finds, endsMove }: StepPreview): Note['lines'] {
  if (finds === 'safety') return [{ text: 'A target tile: the champion is safe.', tone: 'good' }];
  if (finds === 'hazard') return [{ text: 'Ending a step on a hazard needs no test.' }];
  if (finds === 'uncharted')
    return [
      {
        text: endsMove
          ? 'The move ends here, with a tile card.'
          : 'Then comes the next die. If it has only one way to go, it goes at once.',
      },
    ];
  return finds ? [{ text: `${capitalised(finds)}. ${tokenText(table, finds)}` }] : [];
}

function stepNote(director: Director, preview: StepPreview): Note {
  const { table } = director;
  const { names } = table.board;
  const { step, hazards, chanceToArrive, attack } = preview;
  const title = {
    walk: `Walk ${count(step.die, 'tile')} to ${names[step.to]}`,
    jump: `Jump to ${names[step.to]} with the ${step.die}`,
    portal: `Enter by the portal on ${names[step.to]}`,
  }[step.by];
  const lines: Note['lines'] = hazards.map(({ tile, test }) => ({
    text: `Hazard on ${names[tile]}, rating ${test.rating}: ${oddsText(test)}.`,
    tone: 'risk',
  }));
  if (hazards.length > 1)
    lines.push({ text: `All of them without energy: ${percent(chanceToArrive)}.`, tone: 'risk' });
  return {
    title,
    lines: [...lines, ...(attack ? attackLines(director, attack) : findLines(table, preview))],
  };
}

function terrainText({ board }: Table, cell: number): string | undefined {
  const symbol = board.symbols[cell];
  const tier = TIERS.find((each) => SPAWN_SYMBOLS[each] === symbol);
  if (symbol === ENTRY) return 'An entry: champions set out from here.';
  if (symbol === TARGET) return 'A target: a champion who ends a step here is safe.';
  if (perilOf(symbol) > 0) return `Perilous terrain: a die of ${perilOf(symbol)} jumps straight over it.`;
  return tier && `The ${tier} opponent appears here.`;
}

function contentLines({ table, view }: Director, cell: number): Note['lines'] {
  const name = table.board.names[cell];
  const unit = [...view.champions, ...view.enemies].find(({ at }) => at === name);
  const token = view.tokens[name];
  const across = (pairs: [string, string][] = []): string[] =>
    pairs.filter((pair) => pair.includes(name)).map(([a, b]) => (a === name ? b : a));
  const [linked, walled] = [across(table.map.links), across(table.map.walls)];
  const texts = [
    unit &&
      `${unitName(table, unit.id)}: ${unit.health} of ${unit.maxHealth} health${unit.stunned ? ', stunned' : ''}.`,
    token && `${capitalised(token)}. ${tokenText(table, token)}`,
    isTile(table.board.symbols[cell]) ? terrainText(table, cell) : undefined,
    linked.length > 0 && `A link: ${linked.join(', ')} counts as a neighbour.`,
    walled.length > 0 && `A wall bars the way to ${walled.join(' and ')}.`,
    view.explored.includes(name) && !token && 'Explored already.',
  ];
  return texts.flatMap((text) => (text ? { text } : []));
}

export function tileNote(director: Director, aiming: Aiming): Note | null {
  const { cursor: cell, die, preview } = aiming;
  if (cell === null) return null;
  if (preview) return stepNote(director, preview);
  const { table, play } = director;
  const refusal = die === null ? null : whyNotStep(play, die, cell);
  const peril = !refusal && !isTile(table.board.symbols[cell]) && terrainText(table, cell);
  const lines: Note['lines'] = [
    ...(refusal ? [{ text: refusal, tone: 'refusal' as const }] : []),
    ...(peril ? [{ text: peril }] : []),
    ...contentLines(director, cell),
  ];
  return lines.length > 0 ? { title: table.board.names[cell], lines } : null;
}
