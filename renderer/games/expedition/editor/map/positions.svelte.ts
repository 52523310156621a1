import { lookUpIn } from '../../../../../engine/core/ruleset';
import { resolve } from '../../../../../engine/core/toolkit/references';
import { settleRules } from '../../../../../engine/expedition/content/rules';
import { championCard, minionCard, opponentCard } from '../../../../../engine/expedition/content/unit-cards';
import { type Position, scenarioFor } from '../../../../../engine/expedition/editing/map/position';
import { TIERS } from '../../../../../engine/expedition/map/board';
import type { ExpeditionEpisode, MapContent } from '../../../../../engine/generated/expedition';
import type { Editor } from '../../../../editor/editor.svelte';
import { lookOf, type UnitLook } from '../../looks';

/** The pieces that the author has set out on each map, for playtests. They are not saved. */
export class Positions {
  private byMap: ReadonlyMap<string, Position> = $state.raw(new Map());

  on({ id }: Pick<MapContent, 'id'>): Position {
    return this.byMap.get(id) ?? {};
  }

  set({ id }: Pick<MapContent, 'id'>, position: Position): void {
    this.byMap = new Map(this.byMap).set(id, position);
  }
}

export function positionsOf(editor: Editor<ExpeditionEpisode>): Positions {
  return editor.remember('positions', () => new Positions());
}

export interface CastMember extends UnitLook {
  id: string;
  name: string;
}

/** Who can be set out on a map: the party and the opponents of the scenario that a playtest of it would use. */
export function castOn({ episode, file, place }: Editor<ExpeditionEpisode>, map: MapContent): CastMember[] {
  const { party, opponents } = scenarioFor(episode, map, place.indexIn('scenarios'));
  const lookUp = lookUpIn([episode, ...file.library]);
  const cards = [
    ...[...new Set(party)]
      .flatMap((reference) => resolve(episode, 'champions', reference, lookUp) ?? [])
      .map((found) => championCard(found.content, found.id, found.episode)),
    ...[...new Set(opponents)]
      .flatMap((reference) => resolve(episode, 'opponents', reference, lookUp) ?? [])
      .filter(({ content }) => TIERS.includes(content.tier))
      .map((found) => opponentCard(found.content, found.id, found.episode)),
    minionCard(settleRules(episode.rules), episode.id),
  ];
  return cards.map((card, index) => ({ id: card.id, name: card.name || 'Unnamed', ...lookOf(card, index) }));
}
