// What each cell is to one character now, with the tokens on it and the exits.
import { has } from '../../content/cards';
import { FOOTINGS } from '../../rooms/terrain';
import { adjacentCells } from '../../rules/dungeon';
import { isCarried, isCharacter, isObjectWith, isWounded } from '../../rules/tokens';
import { hasRoomAt, isExit, walkerOf } from '../../rules/walker';
import type { Figure, Outlook } from '../outlook';
import { BARRED, FATAL, GROUND, PASSAGE, ROPED } from '../ways/gaits';
import { EXIT } from '../ways/reach';

/** Flight fails around an unwounded character with anti-magic. */
function groundedCells(outlook: Outlook): number[] {
  return outlook.figures
    .filter(({ token, kit }) => !isWounded(token) && has(kit.card.traits, 'anti-magic'))
    .flatMap(({ token }) => [token.at, ...adjacentCells(outlook, token.at)]);
}

/** A close likeness of `entryTo` and `stopAt` for the whole board at once. `winged` lends it flight. */
export function treadsFor(outlook: Outlook, figure: Figure, winged: boolean): number[] {
  const { table, state, atlas, lore } = outlook;
  const { token, load, kit } = figure;
  const gait = winged ? lore.gaitOf(outlook, token, load, true, 0) : kit.gait;
  const treads = atlas.chartOf(gait).treads.slice();
  const { terrain } = atlas.dungeon;
  const isHazard = (cell: number): boolean => FOOTINGS[terrain[cell]] === 'obstacle';

  for (const { cells } of table.board.lines) {
    if (!isExit(outlook, token, cells[0]) && !kit.hasGrail) continue;
    for (const cell of cells) treads[cell] = token.owner === outlook.seat ? EXIT : BARRED;
  }
  const grounded = gait.flies ? groundedCells(outlook) : [];
  for (const cell of grounded)
    if (isHazard(cell) || FOOTINGS[terrain[cell]] === 'solid') treads[cell] = BARRED;

  const isFull = !kit.hasFreeHand;
  for (const other of state.tokens) {
    const { at } = other;
    if (at < 0 || isCarried(other) || isCharacter(outlook, other)) continue;
    if (isHazard(at) && isObjectWith(outlook, other, 'rope')) treads[at] = PASSAGE;
    else if (treads[at] === GROUND && isFull && load.length > 0) treads[at] = PASSAGE;
  }
  for (const other of outlook.figures) {
    const { at, owner } = other.token;
    if (other.token.index === token.index) continue;
    const tread = treads[at];
    const isCrossed = tread === GROUND || tread === PASSAGE || tread === ROPED;
    if (isWounded(other.token)) {
      const isPickedUp =
        owner === token.owner && hasRoomAt(outlook, walkerOf(outlook, token, false, load), at);
      if (tread !== EXIT && !isPickedUp) treads[at] = isCrossed ? PASSAGE : BARRED;
    } else if (owner === token.owner) {
      const disarms = terrain[at] === 'pit' && has(other.kit.traits, 'disarm');
      const helps = isHazard(at) && tread !== FATAL && (disarms || has(other.kit.traits, 'rope'));
      treads[at] = isCrossed || helps ? PASSAGE : BARRED;
    } else {
      const passes = gait.isIncorporeal || (gait.flies && !grounded.includes(at));
      treads[at] = passes && isCrossed ? PASSAGE : BARRED;
    }
  }
  return treads;
}
