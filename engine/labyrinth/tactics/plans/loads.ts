// What is worth picking up, and what is better left behind.
import { has } from '../../content/cards';
import { FOOTINGS } from '../../rooms/terrain';
import { isPortable } from '../../rules/carrying';
import { adjacentCells } from '../../rules/dungeon';
import { isCarried, isWounded } from '../../rules/tokens';
import type { Token } from '../../state';
import type { Figure, Outlook } from '../outlook';

/** A smaller gain is not worth bending down for. */
const TRIFLE = 0.02;

export interface Exchange {
  readonly gain: number;
  /** What it must put down first. */
  readonly dropped?: Token;
}

function isBesideFountain(outlook: Outlook, cell: number): boolean {
  return adjacentCells(outlook, cell).some((far) => outlook.atlas.dungeon.terrain[far] === 'fountain');
}

/** Whether a token lies there for the taking, and would not do better where it is. */
export function isUpForGrabs(outlook: Outlook, { token, kit }: Figure, item: Token): boolean {
  const { state, atlas, table } = outlook;
  if (item.at < 0 || !isPortable(outlook, token, item)) return false;
  if (isCarried(item) && (!isWounded(state.tokens[item.holder]) || item.holder === token.index)) return false;
  if (FOOTINGS[atlas.dungeon.terrain[item.at]] === 'obstacle') return false;
  if (!isWounded(item)) return true;
  if (has(kit.traits, 'heal')) return false;
  return !has(table.cards[item.card].traits, 'regenerate') && !isBesideFountain(outlook, item.at);
}

/** The best way for a character to take something where that lies, if any pays. */
export function exchangeFor(figure: Figure, item: Token): Exchange | undefined {
  const { load, kit, outlook } = figure;
  const now = figure.worthAt(item.at);
  let best: Exchange | undefined;
  for (const dropped of kit.hasFreeHand ? [undefined] : load) {
    if (dropped && (dropped.card === item.card || isWounded(dropped) || item.at === outlook.table.board.hole))
      continue;
    const gain = figure.withLoad([...load.filter((held) => held !== dropped), item]).worthAt(item.at) - now;
    if (gain > (best?.gain ?? TRIFLE)) best = { gain, dropped };
  }
  return best;
}

/** What the seat would rather that a character put down where it stands, if anything. */
export function burdenOf(outlook: Outlook, figure: Figure): Token | undefined {
  const { token, load } = figure;
  if (load.length === 0 || isWounded(token)) return undefined;
  const footing = FOOTINGS[outlook.atlas.dungeon.terrain[token.at]];
  const isShared = outlook.state.tokens.some(
    (other) => other.at === token.at && other.index !== token.index && other.holder !== token.index,
  );
  if (footing !== 'ground' || isShared || token.at === outlook.table.board.hole) return undefined;
  return load.find((held) => {
    if (isWounded(held)) return token.owner === outlook.seat && isBesideFountain(outlook, token.at);
    const lighter = figure.withLoad(load.filter((other) => other !== held));
    return outlook.valueOf(lighter) > outlook.valueOf(figure) + TRIFLE;
  });
}
