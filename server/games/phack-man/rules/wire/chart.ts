import { type Terrain, TILE, type Tile } from '../maze/terrain.ts';
import { type Channel, readList, writeList } from './channel.ts';

export interface Charted {
  chart: Readonly<Terrain>;
  chartRevision: number;
}

/** A change is one number: the tiles skipped since the last change, above the tile's three bits. */
const TILE_BITS = 3;

function blank(width: number, height: number): Terrain {
  return { width, height, tiles: Array<Tile>(width * height).fill(TILE.unknown) };
}

/** The tiles that have changed. A new floor, which has a new chart, begins from a blank one. */
export function chartChanges(): Channel<Charted> {
  let copy = blank(0, 0);
  let latest: Charted = { chart: copy, chartRevision: 0 };
  let isNew = false;

  return {
    update(now) {
      const before = latest;
      latest = now;
      isNew = now.chart !== before.chart;
      return isNew || now.chartRevision !== before.chartRevision;
    },
    write(out) {
      const { width, height, tiles } = latest.chart;
      out.varint(latest.chartRevision).u8(Number(isNew));
      if (isNew) {
        copy = blank(width, height);
        out.u8(width).u8(height);
      }
      const changes: number[] = [];
      const sent = copy.tiles;
      for (let index = 0, last = 0; index < tiles.length; index++) {
        const tile = tiles[index] as Tile;
        if (tile === sent[index]) continue;
        changes.push(((index - last) << TILE_BITS) | tile);
        sent[index] = tile;
        last = index;
      }
      writeList(changes, out, (change) => out.varint(change));
    },
    read(bytes) {
      const chartRevision = bytes.varint();
      if (bytes.u8()) copy = blank(bytes.u8(), bytes.u8());
      let index = 0;
      for (const change of readList(bytes, () => bytes.varint())) {
        index += change >> TILE_BITS;
        copy.tiles[index] = (change % (1 << TILE_BITS)) as Tile;
      }
      return { chart: copy, chartRevision };
    },
  };
}
