import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import { FLOORS } from '../../../server/games/phack-man/rules/tables/floors.ts';
import { createKeyedPool, type Sprite } from '../../arena/sprite.ts';
import type { Camera } from './camera.ts';
import { angleOf } from './motion.ts';

/** The gate, the nodes, and whatever is in the air. */
export function createThings(arena: Sprite, camera: Camera): (view: View) => void {
  const gate = arena.part('.bay-gate');
  const shots = arena.part('.bay__shots');
  const nodes = arena.part('.bay__nodes');
  const drawNodes = createKeyedPool(
    () => nodes.add('bay-node'),
    (sprite, node: View['nodes'][number]) => {
      sprite.attribute('data-art', node.kind);
      camera.place(sprite, node);
    },
  );
  const drawShots = createKeyedPool(
    () => shots.add('bay-shot'),
    (sprite, shot: View['shots'][number]) => {
      sprite.attribute('data-kind', shot.kind);
      camera.place(sprite, shot, angleOf(shot.facing));
    },
  );

  return (view) => {
    gate.show(view.gate !== undefined);
    gate.attribute('data-art', view.floor === FLOORS.length ? 'vault' : 'gate');
    if (view.gate) camera.place(gate, view.gate);
    // Industry is plentiful and still, so it is one of the deck's markings.
    drawNodes(camera.near(view.nodes, 1).filter(({ kind }) => kind !== 'industry'));
    drawShots(camera.near(view.shots));
  };
}
