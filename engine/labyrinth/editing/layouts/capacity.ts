// How many tokens a layout holds, and how many its games hide.
import type { LabyrinthEpisode, Layout, Line, Place, Scenario } from '../../../generated/labyrinth';
import { settleRules } from '../../content/rules';
import { scenariosOf } from '../../content/shelves';
import { contact, lineBox, roomBox } from './parts';

const levelOf = ({ level = 1 }: Place | Line): number => level;

export const capacityOf = ({ places }: Layout): number =>
  places.reduce((sum, { capacity }) => sum + capacity, 0);

export function scenariosOn(episode: LabyrinthEpisode, { id }: Layout): Scenario[] {
  return scenariosOf(episode).filter(({ layout }) => layout === id || layout === `${episode.id}/${id}`);
}

/** All that the seats place face down. Without a scenario, by the episode's rules. */
export function tokensToHide(episode: LabyrinthEpisode, { lines }: Layout, scenario?: Scenario): number {
  const { characters, objects, startingCharacters } = settleRules(episode.rules, scenario?.rules);
  const fixed = scenario?.fixtures?.filter(({ token, fromEachTeam }) => token && fromEachTeam).length ?? 0;
  return lines.length * Math.max(0, characters + objects - startingCharacters - fixed);
}

/** Shares the tokens evenly among the rooms of each level. What is left over goes to those that no line touches. */
export function shareOut({ places, lines }: Layout, tokens: number, most: number): void {
  const exposure = (place: Place): number =>
    lines.filter((line) => contact(lineBox(line), roomBox(place)) > 0).length;
  for (const level of new Set(places.map(levelOf))) {
    const rooms = places.filter((place) => levelOf(place) === level);
    const share = (tokens * lines.filter((line) => levelOf(line) === level).length) / (lines.length || 1);
    rooms
      .sort((a, b) => exposure(a) - exposure(b))
      .forEach(
        (place, rank) => (place.capacity = Math.min(most, Math.ceil((share - rank) / rooms.length) + 0)),
      );
  }
}
