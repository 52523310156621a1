import { count } from '../../../../../engine/core/words';
import { cellsOf } from '../../../../../engine/skirmish/building/dungeon/laying';
import type { Move, Piece, Stage } from '../../../../../engine/skirmish/building/dungeon/works';
import type { SettledRules } from '../../../../../engine/skirmish/content/rules';
import type { Board } from '../../../../../engine/skirmish/map/board';

export const STAGE_WORDS: Record<Stage, { name: string; task: string; advice: string }> = {
  rooms: {
    name: 'Rooms',
    task: 'lay a room',
    advice: 'The largest goes first, over the middle. Leave gaps for hallways: rooms that touch become one.',
  },
  hallways: {
    name: 'Hallways',
    task: 'dig a hallway',
    advice:
      'Choose one end and then the other, or drag. Every room must be joined. Two hallways side by side make a room.',
  },
  terrain: {
    name: 'Doors and terrain',
    task: 'place a piece',
    advice: 'Nothing may cut off part of the board. You need not use every square allowed.',
  },
  done: {
    name: 'Done',
    task: '',
    advice: 'Entry points, exits and the Stronghold are chosen when the game begins.',
  },
};

export function pieceWords(rules: SettledRules): Record<Piece, { name: string; effect: string }> {
  return {
    'closed-door': { name: 'Door', effect: `A wall, until it is opened.` },
    obstacle: { name: 'Obstacle', effect: `Counts as ${count(rules.obstacleCost, 'square')} of a move.` },
    cover: { name: 'Cover', effect: 'Slow, and shields those behind it.' },
    impassable: { name: 'Impassable', effect: 'Bars the way, and gives more cover.' },
    hazard: { name: 'Hazard', effect: `A hit of Pow ${rules.hazardPow} on entering.` },
    spring: { name: 'Spring', effect: 'Restores Mana.' },
    level: { name: 'Raised floor', effect: 'One level higher. Height helps attacks.' },
  };
}

const DEEDS: Record<Piece, string> = {
  'closed-door': 'hung a door',
  obstacle: 'put an obstacle',
  cover: 'put cover',
  impassable: 'put an impassable piece',
  hazard: 'put a hazard',
  spring: 'put a spring',
  level: 'raised the floor',
};

/** Follows the name of a side. */
export function deedText(board: Board, move: Move): string {
  switch (move.type) {
    case 'room':
      return `laid a room of ${move.size.join(' by ')}`;
    case 'hallway':
      return `dug a hallway of ${count(cellsOf(board, move).length, 'square')}`;
    case 'piece':
      return `${DEEDS[move.piece]} on ${board.names[move.cell]}`;
    case 'pass':
      return 'passed';
  }
}
