import type { Scorer } from '../../balance/balancing';
import { Counter, mapValues, type Reading } from '../../balance/counters';
import type { GameEvent } from '../../core/game';
import { cellNamed } from '../../core/grid';
import type { Ability } from '../content/vocabulary';
import type { EventOf, SkirmishEvent } from '../events';
import { NONE, type State } from '../state';
import { type Member, SEATS, type Table } from '../table';

export const HEATS = ['walked', 'fought', 'defeated'] as const;
export type Heat = (typeof HEATS)[number];

/** Every counter, by what its slots stand for. The objectives are the major one, then the minor ones. */
const SLOTS = {
  lost: 'member',
  dealt: 'member',
  taken: 'member',
  defeats: 'member',
  attacks: 'member',
  hits: 'member',
  uses: 'talent',
  byAttacker: 'objective',
  byDefender: 'objective',
  byNobody: 'objective',
  walked: 'cell',
  fought: 'cell',
  defeated: 'cell',
} as const;

export type Readings = Record<keyof typeof SLOTS, Reading>;

/** An ability of one character that shows when it is used, as a passive one does not. */
export interface Talent {
  member: Member;
  ability: Ability;
  slot: number;
}

export function talentsOf({ members }: Table): Talent[] {
  const owned = members.flatMap((member) =>
    member.abilities
      .filter(({ triggers }) => triggers.some((trigger) => trigger !== 'passive'))
      .map((ability) => ({ member, ability })),
  );
  return owned.map((talent, slot) => ({ ...talent, slot }));
}

export class SkirmishScorer implements Scorer<State> {
  readonly counters: Record<keyof typeof SLOTS, Counter>;
  private readonly indices: Map<string | null, number>;
  private readonly talents: Map<string, number>;

  constructor(private readonly table: Table) {
    const { members, rules, board } = table;
    this.indices = new Map(members.map(({ id, index }) => [id, index]));
    this.talents = new Map(
      talentsOf(table).map(({ member, ability, slot }) => [`${member.id} ${ability.id}`, slot]),
    );
    const sizes = {
      member: members.length,
      talent: this.talents.size,
      objective: 1 + rules.minors.length,
      cell: board.names.length,
    };
    this.counters = mapValues(SLOTS, (kind) => new Counter(sizes[kind]));
  }

  score(events: readonly GameEvent[], end: State): void {
    for (const event of events as SkirmishEvent[]) this.count(event, end);
  }

  private count(event: SkirmishEvent, end: State): void {
    switch (event.type) {
      case 'moved':
        return this.heat('walked', event.to);
      case 'used': {
        const slot = this.talents.get(`${event.piece} ${event.ability}`);
        return slot === undefined ? undefined : this.counters.uses.add(slot);
      }
      case 'hit-roll':
        if (event.target === null) return;
        this.heat('fought', event.at);
        this.add('attacks', event.attacker);
        return this.add('hits', event.attacker, Number(event.result === 'hit' || event.result === 'crit'));
      case 'injured':
        if (event.target === null || event.queued) return;
        this.add('taken', event.target, event.injuries);
        return this.add('dealt', this.ifEnemy(event.attacker, event.target), event.injuries);
      case 'defeated':
        this.heat('defeated', event.at);
        this.add('lost', event.piece);
        return this.add('defeats', this.ifEnemy(event.by, event.piece));
      case 'ended':
        return this.countVerdicts(event, end);
    }
  }

  private countVerdicts({ verdicts }: EventOf<'ended'>, { attacker }: State): void {
    verdicts.forEach(({ seat }, slot) =>
      this.counters[seat === null ? 'byNobody' : seat === SEATS[attacker] ? 'byAttacker' : 'byDefender'].add(
        slot,
      ),
    );
  }

  private ifEnemy(piece: string | null, of: string): string | null {
    const [side, other] = [piece, of].map((id) => this.table.members[this.indices.get(id) ?? NONE]?.side);
    return side === other ? null : piece;
  }

  private add(counter: keyof typeof SLOTS, piece: string | null, amount = 1): void {
    if (piece !== null) this.counters[counter].add(this.indices.get(piece)!, amount);
  }

  private heat(heat: Heat, square: string | null): void {
    if (square) this.counters[heat].add(cellNamed(this.table.board.grid, square));
  }
}
