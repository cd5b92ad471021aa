import { expect, test } from 'vitest';
import { builtInHouses, RADLEY } from '../../../server/games/hunt/houses/built-in.ts';
import {
  COSTUME_IDS,
  compileHouse,
  DIFFICULTIES,
  generateHouse,
} from '../../../server/games/hunt/rules/index.ts';
import { sweep } from '../../support/sweep.ts';
import { hintPresser, lastWordsOf, reader, solver } from './players.ts';
import { library } from './showroom.ts';

const LONG = { timeout: 600_000 };
const houseFor = (setup) => compileHouse(generateHouse(library, setup));
const DRESSED = COSTUME_IDS.filter((id) => id !== 'pyjamas');
test('measure', LONG, () => {
  const hs = sweep(12,12).map(seed => [seed, houseFor({seed, difficulty:'normal'})]);
  let out='';
  for (const costume of COSTUME_IDS) { let row=costume;
   for (const p of [solver, reader]) { const t=Date.now();
    const v = hs.map(([seed,c]) => p(c,{seed,difficulty:'normal',costume,costumeActs:true}));
    row+=` | ${p.name} wins ${v.filter(x=>x.ending?.won).length} mean ${Math.round(v.reduce((s,x)=>s+x.score,0)/v.length)} left ${Math.round(v.reduce((s,x)=>s+x.secondsLeft,0)/v.length)} ${Date.now()-t}ms`;
   }
   for (const [id,{content}] of Object.entries(builtInHouses().written)) if (id!==RADLEY) { const v=solver(content,{seed:3,difficulty:'nightmare',costume,costumeActs:true}); row+=v.ending?.won?` ${v.secondsLeft}`:` LOST ${id}`}
   out+=row+'\n';
  }
  console.log(out);
});
